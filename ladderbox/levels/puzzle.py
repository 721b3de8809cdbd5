"""A puzzle: its starting board, and what its author says about it."""

from dataclasses import dataclass

from ladderbox.core.board import Board
from ladderbox.core.errors import Problem
from ladderbox.core.grid import Fill
from ladderbox.core.space import DOWN, Cell, beside, parse_presses
from ladderbox.platformer.climb import climbs_out


@dataclass(frozen=True)
class Puzzle:
    start: Board
    title: str = ""
    author: str = ""
    note: str = ""
    theme: str = ""
    solution: str | None = None
    par: int | None = None
    schema: str = ""

    @property
    def sandbox(self) -> bool:
        return self.start.room.sandbox


def place_of(cell: Cell) -> str:
    """A cell as an author finds it in the file, counting from 1."""
    x, y, z = cell
    return f"layers, layer {y + 1}, row {z + 1}, column {x + 1}"


def unfinished(puzzle: Puzzle) -> list[Problem]:
    """What keeps a well-formed puzzle from being played."""
    board, room = puzzle.start, puzzle.start.room
    grid = board.grid()
    problems = []
    if not board.crates and not board.gold:
        problems.append(Problem("layers", "there is no box; add a crate (c) or a gold box (g)"))
    for cell in sorted(board.crates | board.gold):
        if grid[beside(cell, DOWN)] == Fill.AIR:
            text = f"the box at {list(cell)} is in mid-air; lower it, or put stone or a box under it"
            problems.append(Problem(place_of(cell), text))
    if board.gold and not room.windows:
        example = '"windows": [{"wall": "east", "at": 0, "y": 0}]'
        problems.append(Problem("windows", f"the gold box has no window to leave by; add {example}"))
    for cell in sorted(room.targets):
        if grid[cell] == Fill.STONE:
            problems.append(Problem("targets", f"the target {list(cell)} is in stone; move one of them"))
    if len(room.targets) > len(board.crates):
        text = f"there are more targets ({len(room.targets)}) than crates ({len(board.crates)})"
        problems.append(Problem("targets", f"{text}; add crates or remove targets"))
    if board.won:
        problems.append(Problem("targets", "the puzzle is won at the start; move a crate off its target"))
    if room.climb and (len(board.gold) != 1 or room.targets):
        text = "a climb puzzle has one gold box and no targets; change the room, or remove this key"
        problems.append(Problem("climb", text))
    return problems


def winning_length(start: Board, presses: str) -> int | None:
    """How many of the presses count as moves, if they win or leave a climb that the rule allows."""
    board, count = start, 0
    for press in parse_presses(presses):
        if ticks := list(board.steps(press)):
            board, count = board.moved(ticks), count + 1
    return count if board.won or climbs_out(board) else None


def remarks(puzzle: Puzzle) -> list[str]:
    """What is allowed, but may not be what the author meant."""
    room = puzzle.start.room
    found = []
    if room.sandbox:
        found.append("a sandbox: with no gold box and no target it plays, and is never won")
    if room.windows and not puzzle.start.gold:
        found.append("there is a window, but no gold box to leave by it")
    for window in room.windows:
        if room.grid[beside(window.cell(room.size), window.wall.turned(2).step)] == Fill.STONE:
            found.append(f"the {window.wall.word} window at {window.at}, y {window.y} is behind stone")
    return found

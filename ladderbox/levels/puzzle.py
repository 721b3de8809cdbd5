"""A puzzle: a level that starts as a board."""

from dataclasses import dataclass, replace
from typing import Any, Self

from ladderbox.core.board import Board
from ladderbox.core.errors import Problem
from ladderbox.core.grid import IS_BLOCK
from ladderbox.core.layers import layers_of, place_of
from ladderbox.core.pieces import BOXES, BY_FILL, MARKERS, Fill
from ladderbox.core.space import DOWN, beside, parse_presses
from ladderbox.core.words import either
from ladderbox.levels.level import Level
from ladderbox.platformer.climb import climbs_out


@dataclass(frozen=True)
class Puzzle(Level):
    """A room of boxes to slide. `solution` is presses that win, and `par` the fewest that do."""

    start: Board
    par: int | None = None

    @property
    def sandbox(self) -> bool:
        return self.start.room.sandbox

    @property
    def stored_par(self) -> int | None:
        return self.par

    @property
    def shortest_solution(self) -> str:
        return self.solution or ""

    def with_shortest_solution(self, moves: str) -> Self:
        par = winning_length(self.start, moves)
        return replace(self, solution=moves, par=par) if par else self

    def without_solution(self) -> Self:
        return replace(self, solution=None, par=None)

    def after_edit(self, before: Level) -> Self:
        return self if self.start == before.start else self.without_solution()

    def problems(self) -> list[Problem]:
        board, room = self.start, self.start.room
        grid = board.grid()
        problems = []
        if not board.placed:
            boxes = either([f"{piece.one} ({piece.mark})" for piece in BOXES])
            problems.append(Problem("layers", "there is no box", f"add {boxes}"))
        for cell in sorted(board.box_cells):
            if grid[beside(cell, DOWN)] == Fill.AIR:
                fix = "lower it, or put stone or a box under it"
                problems.append(Problem(place_of(cell), f"the box at {list(cell)} is in mid-air", fix))
        if board.gold and not room.windows:
            fix = 'add "windows": [{"wall": "east", "at": 0, "y": 0}]'
            problems.append(Problem("windows", "the gold box has no window to leave by", fix))
        for marker in MARKERS:
            for cell in sorted(board.cells_of(marker)):
                if IS_BLOCK[grid[cell]]:
                    text = f"the {marker.name} {list(cell)} is in {BY_FILL[grid[cell]].one}"
                    problems.append(Problem(marker.key, text, "move one of them"))
        if len(room.targets) > (crates := sum(piece.fills_targets for _, piece in board.placed)):
            text = f"there are more targets ({len(room.targets)}) than crates ({crates})"
            problems.append(Problem("targets", text, "add crates or remove targets"))
        if board.won:
            problems.append(
                Problem("targets", "the puzzle is won at the start", "move a crate off its target")
            )
        if room.climb and (len(board.gold) != 1 or room.targets):
            text = "a climb puzzle has one gold box and no targets"
            problems.append(Problem("climb", text, "change the room, or remove this key"))
        return problems

    def remarks(self) -> list[str]:
        room = self.start.room
        found = []
        if room.sandbox:
            found.append("a sandbox: with no gold box and no target it plays, and is never won")
        if room.windows and not self.start.gold:
            found.append("there is a window, but no gold box to leave by it")
        for window in room.windows:
            if room.grid[beside(window.cell(room.size), window.wall.turned(2).step)] == Fill.STONE:
                found.append(f"the {window.wall.word} window at {window.at}, y {window.y} is behind stone")
        return found

    def _start_keys(self) -> dict[str, Any]:
        board, room = self.start, self.start.room
        return {
            "size": list(room.size),
            "layers": layers_of(board.grid()),
            "windows": [{"wall": wall.word, "at": at, "y": y} for wall, at, y in room.windows] or None,
            **{
                piece.key: [list(cell) for cell in sorted(board.cells_of(piece))] or None for piece in MARKERS
            },
            "headroom": room.headroom if room.headroom != 1 else None,
            "climb": room.climb or None,
        }


def winning_length(start: Board, presses: str) -> int | None:
    """Return how many of the presses count as moves, or None unless they win or leave a climb out."""
    board, count = start, 0
    for press in parse_presses(presses):
        if ticks := list(board.steps(press)):
            board, count = board.moved(ticks), count + 1
    return count if board.won or climbs_out(board) else None

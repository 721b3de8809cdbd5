"""A puzzle: a level that starts as a board."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from ladderbox.core import board as rules
from ladderbox.core.arguments import ROOM_KEYS
from ladderbox.core.checks import Check, unchecked
from ladderbox.core.errors import Problem, PuzzleError, items_of, require_type, suggestion, whole_number
from ladderbox.core.events import parse_event, parse_milestone
from ladderbox.core.grid import IS_BLOCK
from ladderbox.core.layers import layers_of, place_of
from ladderbox.core.moves import Walk, parse_moves, written
from ladderbox.core.pieces import BOXES, BY_FILL, MARKERS, Fill, Piece
from ladderbox.core.room import Room
from ladderbox.core.space import DOWN, Cell, beside
from ladderbox.core.words import either
from ladderbox.levels.board import Board
from ladderbox.levels.level import TEXT_KEYS, Level
from ladderbox.levels.limits import FORMAT, MOST_NEEDS
from ladderbox.platformer.walking.walks import climb_of, route_of

# These keys of a file are fields of the puzzle, and the rest make its board.
OWN_KEYS = (*TEXT_KEYS, "id", "hint", "needs", "catch", "intended", "solution", "par", "exact")
_FILE_KEYS = (*OWN_KEYS, *ROOM_KEYS, "size", "format")


@dataclass(frozen=True, repr=False)
class Puzzle(Level):
    """A room of boxes to slide. Get one from `load`, `loads`, `generate` or `Puzzle.from_layers`.

    start: the `Board` before the first press.
    title, author, note, theme: as in its file, or "".
    solution, par: moves that win, and the fewest that do, if its file gives them. Otherwise None.
    exact: False if its file says that a daring walk or climb might beat that par.
    hint: a sentence that names the room's idea, or "".
    needs: the events, such as "gold.ride", that its file says every solution must have.
    catch: the milestone, such as "gates", at which its file says that it has a catch, or "".
    intended: its author's own moves, if they are kept beside the solution. Otherwise None.
    """

    start: Board
    par: int | None = None
    exact: bool = field(default=True, kw_only=True)
    needs: tuple[str, ...] = field(default=(), kw_only=True)
    catch: str = field(default="", kw_only=True)
    intended: str | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        super().__post_init__()
        require_type("start", self.start, Board, "a Board")
        require_type("exact", self.exact, bool, "True or False")
        refuse_too_many_needs(len(needs := items_of("needs", self.needs, 'a list, such as ["gold.ride"]')))
        tidy = {
            "needs": tuple(dict.fromkeys(map(parse_event, needs))),
            "catch": parse_milestone("" if self.catch is None else self.catch),
            "par": None if self.par is None else whole_number("par", self.par, 0),
            "exact": self.exact or self.par is None,
            "solution": _tidy_moves(self.solution),
            "intended": _tidy_moves(self.intended),
        }
        vars(self).update(tidy)

    @classmethod
    def from_layers(cls, layers: Sequence[Sequence[str]], height: int | None = None, **keys: Any) -> "Puzzle":
        """Return a puzzle from its layers, the floor's first, each a list of rows from the north.

        The room is as high as the layers, unless `height` says more. Other keywords are as in a file:
        `windows`, `targets`, `title` and so on. Raise PuzzleError if it is malformed or unfinished.

        >>> Puzzle.from_layers([["g.", ".."]], windows=[{"wall": "east", "at": 1, "y": 0}]).wins("SE")
        True
        """
        if unknown := sorted(keys.keys() - {*_FILE_KEYS}):
            raise TypeError(f"unknown keyword {unknown[0]!r}; {suggestion(unknown[0], _FILE_KEYS)}")
        whole_number("format", keys.pop("format", FORMAT), 1, FORMAT)
        own = {key: keys.pop(key) for key in OWN_KEYS if key in keys}
        return cls(Board.from_layers(layers, height, **keys), **own).finished()

    def __repr__(self) -> str:
        par = "" if self.par is None else f", par {self.par}"
        return f"<Puzzle {self.title!r}, {' x '.join(map(str, self.start.size))}{par}>"

    def _repr_png_(self) -> bytes:
        return self.start._repr_png_()

    @property
    def sandbox(self) -> bool:
        return self.start.room.sandbox

    @property
    def stored_par(self) -> int | None:
        return self.par

    @property
    def shortest_solution(self) -> str:
        return self.solution or ""

    @property
    def intended_line(self) -> str | None:
        """The moves that its author meant. Unless they are kept apart, they are the stored solution."""
        return self.solution if self.intended is None else self.intended

    def without_spoilers(self) -> Self:
        return replace(self.without_solution(), intended=None)

    def with_shortest_solution(self, moves: str) -> Self:
        par = winning_length(self.start, moves)
        return replace(self, solution=moves, par=par) if par else self

    def without_solution(self) -> Self:
        return replace(self, solution=None, par=None)

    def problems(self) -> list[Problem]:
        board, room = self.start, self.start.room
        grid = board.grid()
        problems = []
        if not board.placed:
            boxes = either([f"{piece.one} ({piece.mark})" for piece in BOXES])
            problems.append(Problem("layers", "there is no box", f"add {boxes}"))
        for cell, piece in sorted(board.placed):
            if grid[beside(cell, DOWN)] == Fill.AIR and not piece.floats:
                fix = "lower it, or put stone or a box under it"
                problems.append(Problem(place_of(cell), f"the box at {list(cell)} is in mid-air", fix))
        if board.gold and not room.windows:
            fix = 'add "windows": [{"wall": "east", "at": 0, "y": 0}]'
            problems.append(Problem("windows", "the gold box has no window to leave by", fix))
        problems += _misplaced_markers(room)
        if room.buttons and room.buttons <= board.box_cells:
            problems.append(Problem("buttons", "there is a box on every button at the start", "move one off"))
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
        if room.beds and room.climb:
            problems.append(Problem("beds", "a climb puzzle has no beds", 'remove them, or "climb"'))
        if room.beds and len(board.gold) != 1:
            text = f"a room with beds has one gold box, not {len(board.gold)}"
            problems.append(Problem("beds", text, "change the room, or remove this key"))
        return problems

    def remarks(self) -> list[str]:
        room = self.start.room
        found = []
        if room.sandbox:
            found.append("a sandbox: with no gold box and no target it plays, and is never won")
        if room.windows and not self.start.gold:
            found.append("there is a window, but no gold box to leave by it")
        if room.has_gates and not room.buttons:
            found.append("there is a gate but no button, so it never opens")
        if room.buttons and not room.has_gates:
            found.append("there is a button, but no gate for it to open")
        for window in room.windows:
            if room.grid[beside(window.cell(room.size), window.wall.turned(2).step)] == Fill.STONE:
                found.append(f"the {window.wall.word} window at {window.at}, y {window.y} is behind stone")
        return found

    def _wins(self, moves: str) -> bool:
        return winning_length(self.start, moves) is not None

    def _score_keys(self) -> dict[str, Any]:
        return {"par": self.par, "exact": None if self.exact else False}

    def _idea_keys(self) -> dict[str, Any]:
        return {"needs": list(self.needs) or None, "catch": self.catch or None, "intended": self.intended}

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


def refuse_too_many_needs(count: int) -> None:
    if count > MOST_NEEDS:
        raise PuzzleError(
            Problem("needs", f"{count:,} events, over the limit of {MOST_NEEDS}", "remove some")
        )


def _tidy_moves(moves: str | None) -> str | None:
    return None if moves is None else written(parse_moves(moves))


def _misplaced_markers(room: Room) -> Iterator[Problem]:
    on_ground: dict[Cell, Piece] = {}
    for marker in MARKERS:
        for cell in sorted(room.cells_marked(marker)):
            name, fill = f"the {marker.name} {list(cell)}", room.grid[cell]
            # A crate can reach a target in a gate, once that has opened.
            if fill == Fill.STONE or (marker.on_ground and IS_BLOCK[fill]):
                yield Problem(marker.key, f"{name} is in {BY_FILL[fill].one}", "move one of them")
            elif marker.on_ground and room.grid[beside(cell, DOWN)] != Fill.STONE:
                yield Problem(
                    marker.key, f"{name} is not on the floor or on stone", "put stone under it, or move it"
                )
            elif marker.on_ground and (other := on_ground.setdefault(cell, marker)) is not marker:
                yield Problem(marker.key, f"{name} shares its cell with {other.one}", "move one of them")


def winning_length(start: rules.Board, moves: str, check: Check = unchecked) -> int | None:
    """Return how many of the moves count, or None unless they can be made, and win or leave a climb out."""
    board, count = start, 0
    for move in parse_moves(moves):
        check()
        if isinstance(move, Walk) and not board.won and not (board.beds and route_of(board, move, check)):
            return None
        before, board = board, board.made(move)
        count += board != before
    return count if board.won or climb_of(board, check) else None

"""A room's moves, and how they are written: "EN(1,2,3)W(out)" is three presses and two walks."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ladderbox.core.errors import Problem, PuzzleError, require_type
from ladderbox.core.space import Cell, Direction

_MOVE = re.compile(r"\([^()]*\)|\S")
_BED = re.compile(r"\(\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*\)")


class Walk(NamedTuple):
    """The gold box wakes and walks to a bed, where it sleeps. With no bed, it walks out of a window."""

    bed: Cell | None

    @property
    def name(self) -> str:
        """The walk as it is written. A press has its letter under the same name."""
        return "(out)" if self.bed is None else "({},{},{})".format(*self.bed)


OUT = Walk(None)
Move = Direction | Walk


def parse_moves(text: str) -> list[Move]:
    """Read presses and walks, in any letter case, ignoring white space."""
    require_type("presses", text, str, 'text, such as "NEES"')
    return [_move(match[0], match.start() + 1) for match in _MOVE.finditer(text)]


def written(moves: Iterable[Move]) -> str:
    return "".join(move.name for move in moves)


def count_moves(text: str | None) -> int:
    return len(parse_moves(text or ""))


def parse_press(text: str) -> Direction:
    """Read exactly one press."""
    moves = parse_moves(text)
    if len(moves) != 1:
        raise PuzzleError(Problem("", f"this takes one press, not {len(moves)}"))
    if isinstance(moves[0], Walk):
        raise PuzzleError(Problem("", "this takes a press, and a walk has no ticks", "make it with after()"))
    return moves[0]


def _move(word: str, column: int) -> Move:
    if word in "NESWnesw":
        return Direction[word.upper()]
    if bed := _BED.fullmatch(word):
        return Walk((int(bed[1]), int(bed[2]), int(bed[3])))
    if word[1:-1].strip().lower() == "out":
        return OUT
    if word[0] in "()":
        text = f"{word[:30]!r} is not a walk; write a bed's cell, as in (1,0,3), or (out)"
    else:
        text = f"{word!r} is not a press; use N, E, S and W"
    raise PuzzleError(Problem(f"letter {column}", text))

"""The results that searches return."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypedDict

from ladderbox.search.reasons import Reason


class Climb(NamedTuple):
    """How a climb puzzle ends: the axis that the lane runs along, "x" or "z", and a side-view replay."""

    axis: str
    moves: str


class Par(NamedTuple):
    """The fewest moves that were confirmed to win, and whether it is proved that none are fewer."""

    moves: int
    exact: bool = True

    def __str__(self) -> str:
        return str(self.moves) if self.exact else f"\u2264{self.moves}"


class UnknownPar(NamedTuple):
    """No win was confirmed, though a daring jump might give one."""

    moves: None = None
    exact: bool = False

    def __str__(self) -> str:
        return "?"


# This is the par of a room that was tried with a change. None means that it is proved unsolvable.
TrialPar = Par | UnknownPar | None


class Parting(TypedDict):
    """An author's line beside a shortest solution: the moves that they share, and the rest of each."""

    shared: str
    intended: str
    shortest: str


def parting_text(parting: Parting) -> str:
    start = f"after {parting['shared']}" if parting["shared"] else "at the start"
    wins = parting["shortest"] or "a climb"
    return f"they part {start}: the line goes on {parting['intended']}, but {wins} wins"


@dataclass(frozen=True)
class Result:
    """What a search found.

    status: "solved"; "unsolvable", which is proved; or "gave_up", which proves nothing.
    moves, par: the solution and its length, if it was solved. A side level has no par.
    positions: how many the search saw.
    reason: why it gave up, or "".
    climb: how a climb puzzle ends after `moves`, with an `axis` and `moves` of its own, or None.
    exact: False only if a daring walk or climb, which the navigator could not make, might beat `par`.
    """

    status: Literal["solved", "unsolvable", "gave_up"]
    moves: str | None
    positions: int
    reason: str = ""
    par: int | None = None  # a side level has none
    climb: Climb | None = None
    exact: bool = True


def gave_up(reason: Reason, positions: int = 0) -> Result:
    """Return the result of a search that proved nothing. The public API gives its reason as text."""
    return Result("gave_up", None, positions, str(reason))


@dataclass(frozen=True)
class Advice:
    """The result of solving from the player's position, and how far to undo if it is lost."""

    result: Result
    # Undoing this many moves reaches the last position that could be won, if that is known.
    rewind: int | None = None

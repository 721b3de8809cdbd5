"""The results that searches return."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypedDict

from ladderbox.core.space import Cell
from ladderbox.core.words import counted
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


class Catch(NamedTuple):
    """A proved catch.

    soonest: the fewest moves that reach the milestone.
    safe: the fewest that reach it and leave a win, or None if none do.
    line: the tempting line, which takes `soonest` moves.
    lost_at: how many of its moves have been made when the room is first lost.
    """

    soonest: int
    safe: int | None
    line: str
    lost_at: int

    @property
    def gap(self) -> int | None:
        return None if self.safe is None else self.safe - self.soonest

    def __str__(self) -> str:
        safe = "never safely" if self.safe is None else f"safely in {self.safe}"
        return f"reached in {self.soonest}, {safe}; {self.line} is lost at move {self.lost_at}"


class NoCatch(NamedTuple):
    """Why a milestone has no catch or, unless that is `proved`, why it cannot be told."""

    why: str
    proved: bool = True
    line: str = ""  # moves that reach it soonest and are safe, if that is why


class Nearness(TypedDict):
    """How near one can get, in a room that cannot be won."""

    highest: int | None  # the greatest y at which a gold box stands, if there is one
    gold_stays: int  # the fewest gold boxes that are left in the room
    targets: list[Cell]  # those on which no crate ever rests
    gates_open: bool | None  # whether they ever do, if there are any
    buttons: list[Cell]  # if the gates never open, those on which no box ever rests


class LosingMove(TypedDict):
    """The move after which a room could no longer be won, and its number in the line, from 1."""

    number: int
    move: str


@dataclass(frozen=True)
class Result:
    """What a search found.

    status: "solved"; "unsolvable", which is proved; or "gave_up", which proves nothing.
    moves, par: the solution and its length, if it was solved. A side level has no par.
    positions: how many the search saw.
    reason: why it gave up, or "".
    climb: how a climb puzzle ends after `moves`, with an `axis` and `moves` of its own, or None.
    exact: False only if a daring walk or climb, which the navigator could not make, might beat `par`.
    how_near: if a room is unsolvable, the most that can be achieved in it. Otherwise None.
    lost_by: if the moves given as `after` have lost the room, the one that did. Otherwise None.
    """

    status: Literal["solved", "unsolvable", "gave_up"]
    moves: str | None
    positions: int
    reason: str = ""
    par: int | None = None  # a side level has none
    climb: Climb | None = None
    exact: bool = True
    how_near: Nearness | None = field(default=None, hash=False)
    lost_by: LosingMove | None = field(default=None, hash=False)


def gave_up(reason: Reason, positions: int = 0) -> Result:
    """Return the result of a search that proved nothing. The public API gives its reason as text."""
    return Result("gave_up", None, positions, str(reason))


def why_not(result: Result) -> str:
    """Return a line that says why a search found no solution."""
    positions = counted(result.positions, "position")
    if result.status == "gave_up":
        return f"gave up after {positions}: {result.reason}"
    return f"unsolvable: {result.reason or f'there is no win in its {positions}'}"


@dataclass(frozen=True)
class Advice:
    """The result of solving from the player's position, and how far to undo if it is lost."""

    result: Result
    # Undoing this many moves reaches the last position that could be won, if that is known.
    rewind: int | None = None
    missed_win: str = ""  # a shortest solution from that position

"""Why a search ended with no solution, and how far a running one has got.

These stay as values, and `str` turns them into text only for display or for the public API.
"""

from enum import Enum
from typing import NamedTuple

from ladderbox.core.pieces import Piece
from ladderbox.core.words import counted
from ladderbox.levels.puzzle import Puzzle
from ladderbox.platformer.walking import walks


class Limit(Enum):
    """A part of a budget. The value is its unit."""

    SECONDS = "second"
    POSITIONS = "position"
    MEGABYTES = "MB"


class OverLimit(NamedTuple):
    """A search reached one of its limits."""

    limit: Limit
    amount: float

    def __str__(self) -> str:
        if self.limit is Limit.POSITIONS:
            return f"the limit of {counted(int(self.amount), self.limit.value)} was reached"
        plural = "s" * (self.limit is Limit.SECONDS and self.amount != 1)
        return f"the limit of {self.amount:g} {self.limit.value}{plural} was reached"


class Cause(Enum):
    """Any other reason for having no solution."""

    CANCELLED = "it was cancelled"
    OUT_OF_MEMORY = "the machine ran out of memory"
    SANDBOX = "a sandbox is never won"
    NO_FLIGHT = walks.NO_FLIGHT
    NO_ROUTE = "no route found"
    ROUTE_SPOILED = "a falling crate spoiled the route that was found"
    ROUTE_TOO_LONG = "the route that was found takes over an hour, which is the limit of a replay"
    KERNEL_DISAGREES = "the solver's moves did not win when they were replayed, which is a fault in Ladderbox"
    PROCESS_ENDED = "the solver stopped"

    def __str__(self) -> str:
        return self.value


class Failure(NamedTuple):
    """An unexpected error in the solver's process, with its message."""

    message: str

    def __str__(self) -> str:
        return f"the solver failed: {self.message}"


Reason = OverLimit | Cause | Failure


class Unit(Enum):
    """What a long piece of work counts."""

    POSITIONS = "{done:,} positions"
    PLACES = "{done:,} places"
    PIECES = "taking out piece {done:,} of {total:,}"
    FRAMES = "frame {done:,}"
    PICTURES = "drawing level {done:,} of {total:,}"


class WorkDone(NamedTuple):
    """How far a long piece of work has got."""

    unit: Unit
    done: int
    total: int = 0

    def __str__(self) -> str:
        return self.unit.value.format(done=self.done, total=self.total)


class NearestRoom(NamedTuple):
    """How near the generator has come to what was asked. With no par, no room so far could be solved."""

    par: int | None = None
    lacking: tuple[str, ...] = ()
    hidden: Piece | None = None
    good_enough: bool = False
    puzzle: Puzzle | None = None  # the room itself, once the generator has given up

    def __str__(self) -> str:
        if self.par is None:
            return "no solvable room was found"
        if self.good_enough:
            return "a room was found, but an earlier attempt, which would come first, had not finished"
        faults = [f"lacked {mechanic}" for mechanic in self.lacking]
        if self.hidden:
            faults.append(f"hid {self.hidden.one}")
        return " and ".join([f"the nearest room had par {self.par}", *faults])

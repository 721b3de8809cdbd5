"""What a search comes back with."""

from dataclasses import dataclass
from typing import Literal, NamedTuple


class Climb(NamedTuple):
    """How a climb puzzle ends: the axis that the lane runs along, "x" or "z", and a side-view replay."""

    axis: str
    moves: str


@dataclass(frozen=True)
class Result:
    """`unsolvable` is proved. `gave_up` proves nothing, and `reason` says why."""

    status: Literal["solved", "unsolvable", "gave_up"]
    moves: str | None
    positions: int
    reason: str = ""
    par: int | None = None  # a side level has none
    climb: Climb | None = None


@dataclass(frozen=True)
class Advice:
    result: Result
    # From a lost position: how many moves back the last one that could be won is, if that is known.
    rewind: int | None = None

"""What a search comes back with."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ladderbox.core.pieces import Piece
from ladderbox.core.room import Window
from ladderbox.core.space import Cell
from ladderbox.platformer.course import Ability, Spot
from ladderbox.search.mechanics import Mechanic
from ladderbox.search.reasons import Reason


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


def gave_up(reason: Reason, positions: int = 0) -> Result:
    """Return the result of a search that proved nothing. The public API gives its reason as text."""
    return Result("gave_up", None, positions, str(reason))


@dataclass(frozen=True)
class Advice:
    result: Result
    # From a lost position: how many moves back the last one that could be won is, if that is known.
    rewind: int | None = None


@dataclass
class Analysis:
    """What is None does not apply, or was not reached before the budget ran out; `cut_short` says which."""

    result: Result
    hidden: list[tuple[Piece, Cell]]
    mechanics: list[Mechanic] = field(default_factory=list)
    positions: int | None = None
    shortest_solutions: int | None = None
    lost_share: float | None = None
    random_win_chance: float | None = None
    difficulty: float | None = None
    needless_stones: list[Cell] | None = None
    needless_crates: list[Cell] | None = None
    window_pars: dict[Window, int | None] | None = None
    cut_short: Reason | None = None


@dataclass
class RouteReport:
    """What is None was not reached before the budget ran out."""

    result: Result
    ticks: int | None = None
    path: list[tuple[int, int]] = field(default_factory=list)
    needed_abilities: list[Ability] | None = None
    reachable: list[Spot] | None = None
    cut_short: Reason | None = None

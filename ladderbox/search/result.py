"""The results that searches return."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ladderbox.core.moves import count_moves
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


class Parting(NamedTuple):
    """An author's line beside a shortest solution: the moves that they share, and the rest of each."""

    shared: str
    intended: str
    shortest: str

    @property
    def move(self) -> int:
        """The number of the first move that differs."""
        return count_moves(self.shared) + 1

    def __str__(self) -> str:
        start = f"after {self.shared}" if self.shared else "at the start"
        return f"they part {start}: the line goes on {self.intended}, but {self.shortest or 'a climb'} wins"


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


@dataclass
class Analysis:
    """The author's report on a puzzle.

    A field is None if it does not apply, or if the budget ran out first, in which case `cut_short` is set.
    """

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
    needless_pieces: list[tuple[Piece, Cell]] | None = None  # of every kind, the two above included
    events: list[str] = field(default_factory=list)
    # This has the search without each event that the solution has, or that the file needs.
    without: dict[str, Result] | None = None
    parting: Parting | None = None
    line_loses: bool = False  # The author's own moves do not win.
    window_pars: dict[Window, TrialPar] | None = None
    cut_short: Reason | None = None


@dataclass
class RouteReport:
    """The author's report on a side level. A field is None if it does not apply or was not worked out."""

    result: Result
    ticks: int | None = None
    path: list[tuple[int, int]] = field(default_factory=list)
    needed_abilities: list[Ability] | None = None
    reachable: list[Spot] | None = None
    stored_solution_loses: bool = False
    cut_short: Reason | None = None

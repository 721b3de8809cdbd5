"""What `analyze` finds, for a program, the command and the editor alike. docs/solver.md has the figures."""

from dataclasses import dataclass, field, fields
from typing import Any, NotRequired, TypedDict

from ladderbox.core.space import Cell
from ladderbox.platformer.course import Spot
from ladderbox.search.result import Catch, NoCatch, Parting, Result

# This marks a field that is for the editor or the printed report, and is not a key of the JSON.
_NO_KEY = {"key": False}
_IF_ANY = "climb", "how_near", "lost_by"


class PieceAt(TypedDict):
    """A piece that a report points out, by its name and its cell."""

    what: str
    cell: Cell


class CatchFigures(TypedDict):
    """The fewest moves that reach a milestone, and the fewest that do and leave a win, if any do."""

    soonest: int
    safe: int | None


class WindowPar(TypedDict):
    """Par if the room's only window were in this place, or None if no win was then found."""

    wall: str
    at: int
    y: int
    par: int | None
    exact: NotRequired[bool]  # It is there, and False, only if a daring jump might do better.


@dataclass(frozen=True, kw_only=True, repr=False)
class PuzzleReport(Result):
    """The author's report on a puzzle: a `Result` with the other keys of `analyze --json`.

    `positions` counts all that can be reached. A figure is None if it does not apply, or if the budget ran
    out first, and then `cut_short` says why.
    """

    positions: int | None  # type: ignore[assignment]
    shortest_solutions: int | None = None
    lost_share: float | None = None
    random_win_chance: float | None = None
    blind_tries: int | None = None
    fatal_moves: list[list[str]] | None = None
    difficulty: float | None = None
    mechanics: list[str] = field(default_factory=list)
    needless_stones: list[Cell] | None = None
    needless_crates: list[Cell] | None = None
    needless_pieces: list[PieceAt] | None = None  # of every kind, the two above included
    cut_short: str = ""
    hidden: list[PieceAt]
    window_pars: list[WindowPar] | None = None
    events: list[str] = field(default_factory=list)
    par_without: dict[str, int | None] | None = None
    parting: Parting | None = None
    # This is how many positions were seen in the search for a solution.
    searched: int = field(metadata=_NO_KEY)
    # This has the search without each event that the solution has, or that the file needs.
    without: dict[str, Result] | None = field(default=None, metadata=_NO_KEY)
    # This has the catch at each milestone, or why there is none. It is empty if the room cannot be won.
    milestones: dict[str, Catch | NoCatch] | None = field(default=None, metadata=_NO_KEY)
    line_loses: bool = field(default=False, metadata=_NO_KEY)

    @property
    def traps(self) -> dict[str, Catch]:
        """The milestones that have a catch, each with its tempting line."""
        return {name: found for name, found in (self.milestones or {}).items() if isinstance(found, Catch)}

    @property
    def catches(self) -> dict[str, CatchFigures] | None:
        """The figures of each catch, as the JSON has them."""
        if self.milestones is None:
            return None
        return {name: CatchFigures(soonest=each.soonest, safe=each.safe) for name, each in self.traps.items()}

    def __repr__(self) -> str:
        return _summary(self, "status", "par", "moves", "positions", "difficulty", "mechanics")


@dataclass(frozen=True, kw_only=True, repr=False)
class SideReport(Result):
    """The author's report on a side level: a `Result` with the other keys of `analyze --json`.

    A figure is None if there is no route, or if the budget ran out first, and then `cut_short` says why.
    """

    ticks: int | None = None
    needed_abilities: list[str] | None = None
    reachable: list[Spot] | None = None
    cut_short: str = ""
    path: list[tuple[int, int]] = field(default_factory=list, metadata=_NO_KEY)  # the hero at each tick
    stored_solution_loses: bool = field(default=False, metadata=_NO_KEY)

    def __repr__(self) -> str:
        return _summary(self, "status", "ticks", "needed_abilities")


def as_json(result: Result) -> dict[str, Any]:
    """Return the keys that a command prints with --json. Those in `_IF_ANY` are left out if None."""
    keys = {name: getattr(result, name) for name in ("status", "moves", "par", "positions", "reason")}
    keys |= {each.name: getattr(result, each.name) for each in fields(result) if each.metadata != _NO_KEY}
    if isinstance(result, PuzzleReport):
        keys["catches"] = result.catches
    keys["climb"] = result.climb and result.climb._asdict()
    return {name: value for name, value in keys.items() if value is not None or name not in _IF_ANY}


def _summary(report: Result, *names: str) -> str:
    return (
        f"<{type(report).__name__} {', '.join(f'{name}={getattr(report, name)!r}' for name in names)}, ...>"
    )

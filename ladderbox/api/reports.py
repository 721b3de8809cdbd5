"""What `analyze` gives a program. The command's JSON is made from the same reports."""

from dataclasses import dataclass, fields
from typing import Any, NotRequired, Self, TypedDict

from ladderbox.core.pieces import Piece
from ladderbox.core.room import Window
from ladderbox.core.space import Cell
from ladderbox.search.result import Analysis, Result, RouteReport, TrialPar


class PieceAt(TypedDict):
    """A piece that a report points out, by its name and its cell."""

    what: str
    cell: Cell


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
    shortest_solutions: int | None
    lost_share: float | None
    random_win_chance: float | None
    difficulty: float | None
    mechanics: list[str]
    needless_stones: list[Cell] | None
    needless_crates: list[Cell] | None
    needless_pieces: list[PieceAt] | None
    cut_short: str
    hidden: list[PieceAt]
    window_pars: list[WindowPar] | None
    events: list[str]
    par_without: dict[str, int | None] | None
    parting: dict[str, str] | None

    @classmethod
    def _of(cls, analysis: Analysis) -> Self:
        values = _shared_fields(cls, analysis)
        values["mechanics"] = [mechanic.value for mechanic in analysis.mechanics]
        values["hidden"] = _pieces_at(analysis.hidden)
        if analysis.needless_pieces is not None:
            values["needless_pieces"] = _pieces_at(analysis.needless_pieces)
        if analysis.window_pars is not None:
            values["window_pars"] = [_window_par(*place) for place in analysis.window_pars.items()]
        if analysis.without is not None:
            known = {event: analysis.without.get(event) for event in analysis.events}
            values["par_without"] = {e: r.par for e, r in known.items() if r and r.status != "gave_up"}
        values["parting"] = analysis.parting and analysis.parting._asdict()
        return cls(**values)

    def __repr__(self) -> str:
        return _summary(self, "status", "par", "moves", "positions", "difficulty", "mechanics")


@dataclass(frozen=True, kw_only=True, repr=False)
class SideReport(Result):
    """The author's report on a side level: a `Result` with the other keys of `analyze --json`.

    A figure is None if there is no route, or if the budget ran out first, and then `cut_short` says why.
    """

    ticks: int | None
    needed_abilities: list[str] | None
    reachable: list[tuple[int, int]] | None
    cut_short: str

    @classmethod
    def _of(cls, report: RouteReport) -> Self:
        values = _shared_fields(cls, report)
        if report.needed_abilities:
            values["needed_abilities"] = [ability.value for ability in report.needed_abilities]
        return cls(**values)

    def __repr__(self) -> str:
        return _summary(self, "status", "ticks", "needed_abilities")


def report_of(found: Analysis | RouteReport) -> PuzzleReport | SideReport:
    """Return what a search found, as plain values."""
    return PuzzleReport._of(found) if isinstance(found, Analysis) else SideReport._of(found)


def as_json(result: Result) -> dict[str, Any]:
    """Return the keys that a command prints with --json. `climb` is there only if there is one."""
    keys = {name: getattr(result, name) for name in ("status", "moves", "par", "positions", "reason")}
    if result.climb:
        keys["climb"] = result.climb._asdict()
    return keys | {name: value for name, value in vars(result).items() if name != "climb"}


def _pieces_at(pieces: list[tuple[Piece, Cell]]) -> list[PieceAt]:
    return [PieceAt(what=piece.name, cell=cell) for piece, cell in pieces]


def _window_par(window: Window, par: TrialPar) -> WindowPar:
    entry = WindowPar(wall=window.wall.word, at=window.at, y=window.y, par=par.moves if par else None)
    if par and not par.exact:
        entry["exact"] = False
    return entry


def _shared_fields(kind: type[Result], found: Analysis | RouteReport) -> dict[str, Any]:
    values = vars(found.result) | vars(found) | {"cut_short": str(found.cut_short or "")}
    return {field.name: values.get(field.name) for field in fields(kind)}


def _summary(report: Result, *names: str) -> str:
    return (
        f"<{type(report).__name__} {', '.join(f'{name}={getattr(report, name)!r}' for name in names)}, ...>"
    )

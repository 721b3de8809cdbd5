"""`ladderbox analyze`."""

import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING

import typer

from ladderbox.cli.arguments import JsonOption, LevelArgument
from ladderbox.cli.output import Status, say, say_json
from ladderbox.cli.searching import Megabytes, Positions, Seconds, watched
from ladderbox.cli.solve import STATUSES, result_json, why_not
from ladderbox.core.space import Cell, Direction
from ladderbox.levels.text import plain
from ladderbox.search.budget import DEFAULT_MEGABYTES, DEFAULT_POSITIONS, DEFAULT_SECONDS, Budget

if TYPE_CHECKING:
    from ladderbox.core.room import Room, Window
    from ladderbox.search.analysis import Analysis

_LABEL = 22
_FIGURES = (
    *("positions", "shortest_solutions", "lost_share", "random_win_chance", "difficulty"),
    *("mechanics", "needless_stones", "needless_crates", "cut_short"),
)


def analyze(
    file: LevelArgument,
    seconds: Seconds = DEFAULT_SECONDS,
    positions: Positions = DEFAULT_POSITIONS,
    megabytes: Megabytes = DEFAULT_MEGABYTES,
    as_json: JsonOption = False,
) -> None:
    """Report on a level: par, difficulty, needless and hidden pieces, and where the window could go."""
    from ladderbox.levels.loader import load
    from ladderbox.search import analysis

    puzzle = load(file)
    with watched(file, Budget(seconds, positions, megabytes)) as budget:
        report = analysis.analyze(puzzle, budget)
    if as_json:
        say_json(_as_json(report))
    else:
        say(plain(puzzle.title or str(file)))
        say_rows(_rows(report))
        if report.window_pars:
            say("\nPar with a single window in each place ( . unsolvable, * the present window)")
            say("\n".join(_walls(report.window_pars, puzzle.start.room)))
    status = Status.YES if puzzle.start.room.sandbox else STATUSES[report.result.status]
    raise typer.Exit(Status.GAVE_UP if report.cut_short and status is Status.YES else status)


def say_rows(rows: Iterator[tuple[str, str]]) -> None:
    for label, value in rows:
        say(
            textwrap.fill(
                value, 100, initial_indent=f"  {label}".ljust(_LABEL), subsequent_indent=" " * _LABEL
            )
        )


def _as_json(report: "Analysis") -> dict[str, object]:
    windows = report.window_pars and [
        {"wall": wall.word, "at": at, "y": y, "par": par} for (wall, at, y), par in report.window_pars.items()
    ]
    hidden = [{"what": name, "cell": cell} for name, cell in report.hidden]
    figures = {name: getattr(report, name) for name in _FIGURES}
    return result_json(report.result) | figures | {"hidden": hidden, "window_pars": windows}


def _rows(report: "Analysis") -> Iterator[tuple[str, str]]:
    from ladderbox.search.analysis import RANDOM_PRESSES

    result = report.result
    yield "Par", why_not(result) if result.moves is None else f"{result.par}  {result.moves}"
    if report.shortest_solutions:
        yield "Shortest solutions", f"{report.shortest_solutions:,}"
    if report.positions:
        yield "Positions", f"{report.positions:,}"
    if report.lost_share is not None:
        yield "Lost positions", f"{report.lost_share:.0%}"
    if report.random_win_chance is not None:
        yield "Random play wins", f"{100 * report.random_win_chance:.3g}% of games of {RANDOM_PRESSES} moves"
    if report.difficulty is not None:
        yield "Difficulty", f"{report.difficulty} of 10"
    if result.moves:
        yield (
            "The solution uses",
            ", ".join(name.replace("_", " ") for name in report.mechanics) or "sliding alone",
        )
    for label, cells in (
        ("Needless stones", report.needless_stones),
        ("Needless crates", report.needless_crates),
    ):
        if cells is not None:
            yield label, " ".join(map(_shown, cells)) or "none"
    yield (
        "Hidden at the start",
        ", ".join(f"{name} {_shown(cell)}" for name, cell in report.hidden) or "nothing",
    )
    if report.cut_short:
        yield "Cut short", f"{report.cut_short}; what is missing here was not worked out"


def _shown(cell: Cell) -> str:
    return "[{},{},{}]".format(*cell)


def _walls(pars: "dict[Window, int | None]", room: "Room") -> Iterator[str]:
    from ladderbox.core.room import Window

    top = max([window.y for window, par in pars.items() if par or window in room.windows], default=0)
    for wall in Direction:
        places = range(room.size[wall.across])
        yield f"\n  {wall.word:<6} at" + "".join(f"{at:>4} " for at in places).rstrip()
        for y in reversed(range(top + 1)):
            windows = [Window(wall, at, y) for at in places]
            marks = (
                f"{pars[window] or '.':>4}{'*' if window in room.windows else ' '}" for window in windows
            )
            yield f"{f'y {y}':>11}" + "".join(marks).rstrip()

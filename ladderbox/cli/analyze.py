"""`ladderbox analyze`."""

import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import singledispatch
from pathlib import Path
from typing import Annotated, Any

import typer

from ladderbox.api.commands import analyzed
from ladderbox.cli.arguments import JsonOption, LevelArgument
from ladderbox.cli.output import ExitCode, complain, say, say_json, worst, write_output
from ladderbox.cli.pack_table import Row, table_lines
from ladderbox.cli.searching import Megabytes, Positions, Seconds, showing_progress
from ladderbox.cli.solve import STATUSES
from ladderbox.cli.source import Source
from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.core.events import LEAVE
from ladderbox.core.room import Room, Window
from ladderbox.core.space import Direction
from ladderbox.core.words import cell_text, par_text
from ladderbox.levels.level import Level
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.schema import WALLS
from ladderbox.levels.side_level import SideLevel
from ladderbox.levels.text import LONGEST, printable
from ladderbox.search import reports
from ladderbox.search.analysis import OTHERS, RANDOM_PRESSES, analyze_level
from ladderbox.search.budget import DEFAULT_MEGABYTES, DEFAULT_POSITIONS, DEFAULT_SECONDS, Budget
from ladderbox.search.nearness import nearness_in_words
from ladderbox.search.reports import PieceAt, PuzzleReport, SideReport, WindowPar
from ladderbox.search.result import Par, Result, parting_text, why_not

_LABEL_WIDTH = 22


def analyze(
    file: LevelArgument,
    seconds: Seconds = DEFAULT_SECONDS,
    positions: Positions = DEFAULT_POSITIONS,
    megabytes: Megabytes = DEFAULT_MEGABYTES,
    picture: Annotated[
        Path | None,
        typer.Option("--picture", "-o", help="A PNG of a room's positions, or of a side level's route."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Report on a room's par, catches and needless pieces, a side level's route, or a pack, in a table."""
    limits = Budget(seconds, positions, megabytes)
    (budget := replace(limits)).start()
    if isinstance(found := file.open(), Pack):
        if picture:
            raise PuzzleError(Problem("--picture", "it draws one level", "for a pack, use render"))
        raise typer.Exit(_analyze_pack(file, found, limits, as_json))
    with showing_progress(file, budget):
        report, png = analyzed(found, budget, picture, "--picture")
    if as_json:
        say_json(reports.as_json(report))
    else:
        _say_report(found, report, printable(found.title, LONGEST["title"]) or str(file))
    if picture and png:
        write_output(picture, png)
    elif picture:
        complain(f"{picture} was not drawn, since the search gave up.")
    raise typer.Exit(_status(found, report))


def _analyze_pack(file: Source, pack: Pack, limits: Budget, as_json: bool) -> ExitCode:
    statuses, entries, rows = [], [], list[Row]()
    for index, (name, level) in enumerate(file.levels_in(pack)):
        if isinstance(level, PuzzleError):
            complain(level)
            statuses.append(ExitCode.BAD_INPUT)
            entries.append({"file": name, "status": "bad_input", "problems": [*map(str, level.problems)]})
            rows.append((pack.title_of(index), None, None))
        else:
            with showing_progress(name, replace(limits)) as budget:
                report = analyze_level(level, budget)
            statuses.append(_status(level, report))
            entries.append({"file": name} | reports.as_json(report))
            rows.append((level.title, level, report))
    if as_json:
        say_json(entries)
    else:
        say(*table_lines(rows))
    return worst(statuses)


def _status(level: Level, report: PuzzleReport | SideReport) -> ExitCode:
    status = ExitCode.YES if level.sandbox else STATUSES[report.status]
    return ExitCode.GAVE_UP if report.cut_short and status is ExitCode.YES else status


@singledispatch
def _say_report(level: Level, report: Any, title: str) -> None:
    """Print a level's report as text."""
    raise NotImplementedError


@_say_report.register
def _say_puzzle_report(puzzle: Puzzle, report: PuzzleReport, title: str) -> None:
    _say_table(title, _rows(report, puzzle), report.cut_short)
    if report.window_pars:
        say("", "Par with a single window in each place ( . no way, ? none found, * the present window)")
        say(*_wall_tables(report.window_pars, puzzle.start.room))


@_say_report.register
def _say_side_report(level: SideLevel, report: SideReport, title: str) -> None:
    rows = [("Route", report.moves or why_not(report))]
    if report.ticks is not None:
        rows.append(("It takes", f"{report.ticks:,} ticks"))
    if (needed := report.needed_abilities) is not None and level.start.abilities:
        rows.append(("Seems to need", ", ".join(needed) or "no one ability"))
        rows.append(("Can do without", ", ".join(sorted(level.start.abilities.difference(needed))) or "none"))
    if report.reachable is not None:
        rows.append(("Reachable places", f"{len(report.reachable):,}"))
    _say_table(title, rows, report.cut_short)


def _say_table(title: str, rows: Iterable[tuple[str, str]], cut_short: str) -> None:
    say(title)
    ending = [("Cut short", f"{cut_short}; what is missing here was not worked out")] if cut_short else []
    for label, value in [*rows, *ending]:
        say(
            *textwrap.wrap(
                value,
                100,
                initial_indent=f"  {label}".ljust(_LABEL_WIDTH),
                subsequent_indent=" " * _LABEL_WIDTH,
            )
        )


def _rows(report: PuzzleReport, puzzle: Puzzle) -> Iterator[tuple[str, str]]:
    if report.moves is None:
        yield "Par", why_not(replace(report, positions=report.searched))
    else:
        yield "Par", f"{par_text(report.par, report.exact)}  {report.moves}"
    if report.how_near:
        yield "How near", "; ".join(nearness_in_words(report.how_near, puzzle.start))
    if report.climb:
        yield "Then climb", f"along {report.climb.axis}: {report.climb.moves}"
    if report.shortest_solutions:
        yield "Shortest solutions", f"{report.shortest_solutions:,}"
    if report.positions:
        yield "Positions", f"{report.positions:,}"
    if report.lost_share is not None:
        yield "Lost positions", f"{report.lost_share:.0%}"
    if report.random_win_chance is not None:
        yield "Random play wins", f"{100 * report.random_win_chance:.3g}% of games of {RANDOM_PRESSES} moves"
    if report.blind_tries is not None:
        yield "Blind tries", f"{report.blind_tries:,}"
    for milestone, catch in report.traps.items():
        yield "Catch", f"{milestone}: {catch}"
    if report.moves is not None and report.catches is not None and puzzle.catch not in ("", *report.catches):
        yield "Catch", f"none is proved at {puzzle.catch}, which the file names"
    elif report.moves and report.catches == {}:
        yield "Catch", "none"
    if report.fatal_moves:
        fatal = (
            f"{' '.join(moves)} at move {number}"
            for number, moves in enumerate(report.fatal_moves, 1)
            if moves
        )
        yield "Fatal moves", "; ".join(fatal) or "none along the solution"
    if report.difficulty is not None:
        yield "Difficulty", f"{report.difficulty} of 10"
    if report.moves:
        yield (
            "The solution uses",
            ", ".join(name.replace("_", " ") for name in report.mechanics) or "sliding alone",
        )
    if report.without:
        yield from _idea_rows(report.without, report.events)
    if report.parting:
        yield "Your line is longer", parting_text(report.parting)
    for label, cells in (
        ("Needless stones", report.needless_stones),
        ("Needless crates", report.needless_crates),
    ):
        if cells is not None:
            yield label, " ".join(map(cell_text, cells)) or "none"
    if report.needless_pieces is not None:
        names = {piece.name for piece in OTHERS}
        others = [piece for piece in report.needless_pieces if piece["what"] in names]
        yield "Needless others", _pieces_text(others) or "none"
    yield "Hidden at the start", _pieces_text(report.hidden) or "nothing"


def _pieces_text(pieces: list[PieceAt]) -> str:
    return ", ".join(f"{piece['what']} {cell_text(piece['cell'])}" for piece in pieces)


def _idea_rows(without: dict[str, Result], events: list[str]) -> Iterator[tuple[str, str]]:
    by_status: dict[str, list[str]] = {"unsolvable": [], "solved": [], "gave_up": []}
    # Every win has the gold box leave, so that goes without saying.
    for event, found in ((event, found) for event, found in without.items() if event != LEAVE):
        note = "" if found.par is None else f" {par_text(found.par, found.exact)}"
        by_status[found.status].append(event + note + ("" if event in events else " (but it is in needs)"))
    yield "It forces", ", ".join(by_status["unsolvable"]) or "no event"
    for label, status in ("Par without", "solved"), ("Not proved", "gave_up"):
        if by_status[status]:
            yield label, ", ".join(by_status[status])


def _par_mark(place: WindowPar) -> str:
    if place["par"] is None:
        return "." if place.get("exact", True) else "?"
    return str(Par(place["par"], place.get("exact", True)))


def _wall_tables(pars: list[WindowPar], room: Room) -> Iterator[str]:
    """Yield the lines of a table for each wall, with the par for a window in each place."""
    texts = {Window(WALLS[each["wall"]], each["at"], each["y"]): _par_mark(each) for each in pars}
    top = max(
        [window.y for window, text in texts.items() if text != "." or window in room.windows], default=0
    )
    for wall in Direction:
        places = range(room.size[wall.across])
        yield ""
        yield f"  {wall.word:<6} at" + "".join(f"{at:>4} " for at in places).rstrip()
        for y in reversed(range(top + 1)):
            windows = [Window(wall, at, y) for at in places]
            marks = (f"{texts[window]:>4}{'*' if window in room.windows else ' '}" for window in windows)
            yield f"{f'y {y}':>11}" + "".join(marks).rstrip()

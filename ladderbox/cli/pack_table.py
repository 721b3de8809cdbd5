"""The table that `analyze` prints for a pack: a row to a level, to show its curve and any repeated idea."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len, set_cell_size

from ladderbox.core.events import LEAVE
from ladderbox.core.words import both
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.text import printable
from ladderbox.platformer.tuning import TICKS_PER_SECOND
from ladderbox.search.reports import PuzzleReport, SideReport
from ladderbox.search.result import Par

# A level that cannot be read has only its title.
Row = tuple[str, Level | None, PuzzleReport | SideReport | None]

_HEADINGS = "", "Title", "Par", "Lost", "Blind tries", "Difficulty", "Catch (soonest/safe)", "Idea"
_NUMBERS = {"", "Par", "Lost", "Blind tries"}
_LONGEST_TITLE, _MOST_EVENTS = 28, 4


def table_lines(rows: Sequence[Row]) -> Iterator[str]:
    table = [list(_HEADINGS)]
    for number, (title, level, report) in enumerate(rows, 1):
        table.append([str(number), printable(title, _LONGEST_TITLE), *_cells(level, report)])
    widths = [max(cell_len(row[column]) for row in table) for column in range(len(_HEADINGS))]
    for row in table:
        columns = zip(_HEADINGS, row, widths, strict=True)
        cells = (
            cell.rjust(width) if name in _NUMBERS else set_cell_size(cell, width)
            for name, cell, width in columns
        )
        yield "  ".join(cells).rstrip()
    alike: dict[tuple[str, ...], list[str]] = {}
    for number, (_, level, report) in enumerate(rows, 1):
        if isinstance(level, Puzzle) and isinstance(report, PuzzleReport) and (idea := _idea(level, report)):
            alike.setdefault((*sorted(idea), "", *report.traps), []).append(str(number))
    yield from (f"Levels {both(numbers)} have the same idea." for numbers in alike.values() if numbers[1:])


def _cells(level: Level | None, report: PuzzleReport | SideReport | None) -> list[str]:
    if report is None or report.moves is None:
        why = "cannot be read" if report is None else report.reason or "unsolvable"
        return ["", "", "", "", "", f"({why})"]
    cut_short = [f"(cut short: {report.cut_short})"] if report.cut_short else []
    if isinstance(report, SideReport):
        seconds = "" if report.ticks is None else f"{report.ticks / TICKS_PER_SECOND:.0f} s"
        return [
            seconds,
            "",
            "",
            "",
            "",
            ", ".join(["side level", *(report.needed_abilities or ()), *cut_short]),
        ]
    assert isinstance(level, Puzzle)
    idea, rating = _idea(level, report), report.difficulty
    catches = [f"{name} {catch.soonest}/{catch.safe or 'never'}" for name, catch in report.traps.items()]
    if level.catch and level.catch not in report.traps:
        catches.insert(0, f"(none proved at {level.catch})")
    return [
        str(Par(report.par or 0, report.exact)),
        "" if report.lost_share is None else f"{report.lost_share:.0%}",
        "" if report.blind_tries is None else f"{report.blind_tries:,}",
        "" if rating is None else f"{rating:4} {'#' * round(rating)}",
        ", ".join(catches),
        ", ".join([*idea[:_MOST_EVENTS], *["..."] * (len(idea) > _MOST_EVENTS), *cut_short]),
    ]


def _idea(puzzle: Puzzle, report: PuzzleReport) -> list[str]:
    """Return the events of `needs` that are proved, or with none, all that the room forces."""
    forced = [event for event, found in (report.without or {}).items() if found.status == "unsolvable"]
    return [event for event in puzzle.needs if event in forced] or [
        event for event in forced if event != LEAVE
    ]

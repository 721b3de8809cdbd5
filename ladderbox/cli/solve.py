"""`ladderbox solve`."""

from typing import Annotated

import typer

from ladderbox.cli.arguments import JsonOption, LevelArgument
from ladderbox.cli.output import ExitCode, complain, say, say_json
from ladderbox.cli.searching import Megabytes, Positions, Seconds, showing_progress
from ladderbox.core.board import Board
from ladderbox.core.errors import errors_from
from ladderbox.core.words import counted, par_text
from ladderbox.search import reports
from ladderbox.search.advice import solve_after
from ladderbox.search.budget import DEFAULT_MEGABYTES, DEFAULT_POSITIONS, DEFAULT_SECONDS, Budget
from ladderbox.search.nearness import nearness_in_words
from ladderbox.search.result import why_not

STATUSES = {"solved": ExitCode.YES, "unsolvable": ExitCode.NO, "gave_up": ExitCode.GAVE_UP}


def solve(
    file: LevelArgument,
    after: Annotated[str, typer.Option(metavar="MOVES", help="Solve from where these moves lead.")] = "",
    seconds: Seconds = DEFAULT_SECONDS,
    positions: Positions = DEFAULT_POSITIONS,
    megabytes: Megabytes = DEFAULT_MEGABYTES,
    as_json: JsonOption = False,
) -> None:
    """Find a shortest solution, or prove that there is none. For a side level, find a route."""
    with showing_progress(file, Budget(seconds, positions, megabytes)) as budget:
        level = file.load()
        with errors_from("--after"):
            result = solve_after(level, after, budget)
    if as_json:
        say_json(reports.as_json(result))
    elif result.moves is None:
        lost_by = result.lost_by
        say(
            f"lost: move {lost_by['number']}, {lost_by['move']}, left no way to win"
            if lost_by
            else why_not(result)
        )
        if result.how_near and isinstance(level.start, Board):
            say(*(f"  {clause}" for clause in nearness_in_words(result.how_near, level.start)))
    else:
        say(result.moves)
        if result.climb:
            say(f"then wake the gold box along {result.climb.axis}: {result.climb.moves}")
        found = (
            "a route, confirmed by replay"
            if result.par is None
            else f"par {par_text(result.par, result.exact)}"
        )
        say(f"{found}, after {counted(result.positions, 'position')}")
    if result.status == "gave_up":
        complain(f"{file}: the search gave up, so nothing is proved.")
    raise typer.Exit(STATUSES[result.status])

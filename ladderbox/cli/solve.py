"""`ladderbox solve`."""

import typer

from ladderbox.cli.arguments import JsonOption, LevelArgument
from ladderbox.cli.output import ExitCode, complain, say, say_json
from ladderbox.cli.searching import Megabytes, Positions, Seconds, showing_progress
from ladderbox.core.words import counted, par_text
from ladderbox.search import reports
from ladderbox.search.budget import DEFAULT_MEGABYTES, DEFAULT_POSITIONS, DEFAULT_SECONDS, Budget
from ladderbox.search.result import Result
from ladderbox.search.solver import solve_level

STATUSES = {"solved": ExitCode.YES, "unsolvable": ExitCode.NO, "gave_up": ExitCode.GAVE_UP}


def solve(
    file: LevelArgument,
    seconds: Seconds = DEFAULT_SECONDS,
    positions: Positions = DEFAULT_POSITIONS,
    megabytes: Megabytes = DEFAULT_MEGABYTES,
    as_json: JsonOption = False,
) -> None:
    """Find a shortest solution, or prove that there is none. For a side level, find a route."""
    with showing_progress(file, Budget(seconds, positions, megabytes)) as budget:
        result = solve_level(file.load(), budget)
    if as_json:
        say_json(reports.as_json(result))
    elif result.moves is None:
        say(why_not(result))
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


def why_not(result: Result) -> str:
    """Return a line that says why a search found no solution."""
    positions = counted(result.positions, "position")
    if result.status == "gave_up":
        return f"gave up after {positions}: {result.reason}"
    return f"unsolvable: {result.reason or f'there is no win in its {positions}'}"

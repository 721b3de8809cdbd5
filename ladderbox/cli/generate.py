"""`ladderbox generate`."""

from pathlib import Path
from typing import Annotated

import typer

from ladderbox.cli.arguments import JsonOption
from ladderbox.cli.output import ExitCode, complain, say, say_json, write_output
from ladderbox.cli.searching import Seconds, showing_progress
from ladderbox.cli.source import Source
from ladderbox.core.errors import FileError, Problem, PuzzleError
from ladderbox.core.events import MILESTONES
from ladderbox.levels.files import require_writable
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.sharing import share_code
from ladderbox.levels.writing import dumps
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.generating import generator
from ladderbox.search.generating.generator_spec import REQUIRABLE, GeneratorSpec

# The other parameters describe the room, and go to the generator by name.
_OWN = "output", "source", "seconds", "jobs", "as_json"


def generate(
    output: Annotated[Path, typer.Option("--output", "-o", help="The puzzle file to write.")],
    size: Annotated[
        str | None, typer.Option(metavar="WxHxD", help="Width, height and depth. Default: 6x6x6.")
    ] = None,
    crates: Annotated[
        int | None, typer.Option(min=0, help="How many, beside the gold box. Default: 3, or 2 with --catch.")
    ] = None,
    iron: Annotated[int, typer.Option(min=0, help="How many iron boxes.")] = 0,
    clouds: Annotated[int, typer.Option(min=0, help="How many clouds.")] = 0,
    glue: Annotated[int, typer.Option(min=0, help="How many cells of glue.")] = 0,
    gates: Annotated[int, typer.Option(min=0, help="How many. With buttons, at least 1.")] = 0,
    buttons: Annotated[int, typer.Option(min=0, help="How many. With gates, at least 1.")] = 0,
    beds: Annotated[int, typer.Option(min=0, help="How many. The solution uses each.")] = 0,
    targets: Annotated[int, typer.Option(min=0, help="How many. Each has a crate.")] = 0,
    gold: Annotated[int, typer.Option(min=1, help="How many gold boxes.")] = 1,
    min_par: Annotated[int | None, typer.Option(min=1, help="Default: 10, or --max-par if lower.")] = None,
    max_par: Annotated[int | None, typer.Option(min=1, help="Default: none.")] = None,
    require: Annotated[
        list[str] | None, typer.Option(help=f"The solution must use: {', '.join(REQUIRABLE)}.")
    ] = None,
    force: Annotated[
        list[str] | None,
        typer.Option(
            metavar="EVENT",
            help="An event that no solution can avoid, such as gold.ride. It can be repeated.",
        ),
    ] = None,
    catch: Annotated[
        str | None,
        typer.Option(metavar="EVENT", help=f"A milestone that tempts too soon: {', '.join(MILESTONES)}."),
    ] = None,
    min_tries: Annotated[int, typer.Option(min=0, help="The fewest blind tries, such as 300.")] = 0,
    source: Annotated[
        Source | None,
        typer.Option(
            "--from", parser=Source, metavar="FILE", help="Keep this room's pieces, and build round them."
        ),
    ] = None,
    headroom: Annotated[
        int | None, typer.Option(min=1, max=2, help="As in a puzzle file. Default: 1.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same puzzle. Default: a new one.")
    ] = None,
    seconds: Seconds = 20,
    jobs: Annotated[int, typer.Option(min=1, max=64, help="Threads. They do not change the puzzle.")] = 2,
    as_json: JsonOption = False,
) -> None:
    """Make a puzzle to order, with its solution and par."""
    options = {name: value for name, value in locals().items() if name not in _OWN and value is not None}
    kept = source and source.load_unfinished()
    if not isinstance(kept, Puzzle | None):
        raise PuzzleError(Problem("--from", "it builds on a room, and this is a side level"))
    try:
        spec = GeneratorSpec.from_options(from_=kept, **options)
    except PuzzleError as error:
        flags = (problem._replace(place=f"--{problem.place.replace('_', '-')}") for problem in error.problems)
        raise PuzzleError(*flags) from None
    require_writable(output)

    try:
        with showing_progress("generating", Budget(seconds)) as budget:
            puzzle = generator.generate(spec, budget, jobs)
    except GaveUpError as limit:
        _say_gave_up(limit, spec, as_json)
        raise typer.Exit(ExitCode.GAVE_UP) from None
    try:
        write_output(output, dumps(puzzle).encode())
    except FileError as error:
        complain(error, f"To take the room all the same: ladderbox edit {share_code(puzzle)}")
        raise typer.Exit(ExitCode.BAD_INPUT) from None
    if as_json:
        say_json(
            {
                "status": "solved",
                "seed": spec.seed,
                "file": str(output),
                "par": puzzle.par,
                "moves": puzzle.solution,
            }
        )
    else:
        say(f"{output}: par {puzzle.par}, from seed {spec.seed}")


def _say_gave_up(limit: GaveUpError, spec: GeneratorSpec, as_json: bool) -> None:
    """Say how near the generator came, and offer that room as a code, since it is not the one asked for."""
    complain(f"gave up: {limit}. Allow more --seconds, or ask for less.")
    offer = None
    if (nearest := limit.nearest) and nearest.puzzle:
        offer = {"code": share_code(nearest.puzzle), "lacking": nearest.lacking}
        complain(f"To take the nearest room as it is: ladderbox edit {offer['code']}")
    if as_json:
        say_json({"status": "gave_up", "seed": spec.seed, "reason": str(limit), "nearest": offer})

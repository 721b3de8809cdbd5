"""`ladderbox generate`."""

import os
import re
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from ladderbox.cli.arguments import JsonOption
from ladderbox.cli.output import ExitCode, complain, say, say_json
from ladderbox.cli.searching import Seconds, showing_progress
from ladderbox.core.errors import Problem, PuzzleError, suggestion
from ladderbox.core.space import Size
from ladderbox.levels.files import first_unused_path, write_file
from ladderbox.levels.writing import dumps
from ladderbox.search import generator
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.generator_spec import GeneratorSpec
from ladderbox.search.mechanics import Mechanic

_MECHANICS = [mechanic.value for mechanic in Mechanic if mechanic is not Mechanic.ODDITY]


def generate(
    output: Annotated[Path, typer.Option("--output", "-o", help="The puzzle file to write.")],
    size: Annotated[str, typer.Option(metavar="WxHxD", help="Width, height and depth.")] = "6x6x6",
    crates: Annotated[int, typer.Option(min=0, help="How many, beside the gold box.")] = 3,
    min_par: Annotated[int | None, typer.Option(min=1, help="Default: 10, or --max-par if lower.")] = None,
    max_par: Annotated[int | None, typer.Option(min=1, help="Default: none.")] = None,
    require: Annotated[
        list[str] | None, typer.Option(help=f"The solution must use: {', '.join(_MECHANICS)}.")
    ] = None,
    headroom: Annotated[int, typer.Option(min=1, max=2, help="As in a puzzle file.")] = 1,
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same puzzle. Default: a new one.")
    ] = None,
    seconds: Seconds = 20,
    jobs: Annotated[int, typer.Option(min=1, max=64, help="Threads. They do not change the puzzle.")] = 2,
    as_json: JsonOption = False,
) -> None:
    """Make a puzzle to order, with its solution and par."""

    seed = secrets.randbelow(1_000_000) if seed is None else seed
    least = min(10, max_par or 10) if min_par is None else min_par
    spec = GeneratorSpec(_size(size), crates, least, max_par, _mechanics(require or []), headroom, seed)
    spec.check()
    if os.path.isdir(output) or not os.path.isdir(output.parent):
        raise PuzzleError(
            Problem("", "cannot be written: name a file in a folder that exists"), source=str(output)
        )

    try:
        with showing_progress("generating", Budget(seconds)) as budget:
            puzzle = generator.generate(spec, budget, jobs)
    except GaveUpError as limit:
        complain(f"gave up: {limit}. Allow more --seconds, or ask for less.")
        if as_json:
            say_json({"status": "gave_up", "seed": seed, "reason": str(limit)})
        raise typer.Exit(ExitCode.GAVE_UP) from None
    text = dumps(puzzle).encode()
    with suppress(OSError):
        if (old := output.read_bytes()) and old != text:
            spare = first_unused_path(lambda number: Path(f"{output}.{number}.bak"))
            write_file(spare, old)
            complain(f"What was in {output} is kept in {spare}.")
    write_file(output, text)
    if as_json:
        say_json(
            {
                "status": "solved",
                "seed": seed,
                "file": str(output),
                "par": puzzle.par,
                "moves": puzzle.solution,
            }
        )
    else:
        say(f"{output}: par {puzzle.par}, from seed {seed}")


def _size(text: str) -> Size:
    if not (
        match := re.fullmatch(r"\s*(\d{1,9})\s*[xX\u00d7,]\s*(\d{1,9})\s*[xX\u00d7,]\s*(\d{1,9})\s*", text)
    ):
        raise PuzzleError(
            Problem("--size", f"{text!r} is not a size; write width, height and depth as 6x6x6")
        )
    return int(match[1]), int(match[2]), int(match[3])


def _mechanics(lists: list[str]) -> frozenset[Mechanic]:
    names = [re.sub("[- ]", "_", name.strip().lower()) for names in lists for name in names.split(",")]
    for name in names:
        if name not in _MECHANICS:
            raise PuzzleError(
                Problem("--require", f"{name!r} is not a mechanic; {suggestion(name, _MECHANICS)}")
            )
    return frozenset(map(Mechanic, names))

"""`ladderbox unpack`."""

from pathlib import Path
from typing import Annotated

import typer

from ladderbox.cli.arguments import JsonOption
from ladderbox.cli.output import complain, say, say_json, say_kept
from ladderbox.cli.source import Source
from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.core.words import counted
from ladderbox.levels.packs.pack import BadLevel, Pack
from ladderbox.levels.packs.unpacking import unpack_into


def unpack(
    source: Annotated[
        Source,
        typer.Argument(parser=Source, metavar="PACK", help="A pack's file or code.", show_default=False),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write in.")],
    as_json: JsonOption = False,
) -> None:
    """Take a pack apart into numbered files, which `pack` makes into the same pack again."""
    if not isinstance(pack := source.open(), Pack):
        raise PuzzleError(Problem("", "this is one level, and not a pack"), source=str(source))
    files = unpack_into(output, pack, say_kept)
    for file, level in zip(files, pack.levels, strict=True):
        if isinstance(level, BadLevel):
            why = PuzzleError(*level.error.problems, source=str(file))
            complain(why, "That level is written as it was, but cannot be played.")
    if as_json:
        say_json({"folder": str(output), "files": list(map(str, files))})
    else:
        say(f"{output}: {counted(len(files), 'level')}. To pack them, run: ladderbox pack {output} -o FILE")

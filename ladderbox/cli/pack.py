"""`ladderbox pack`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from ladderbox.cli.arguments import JsonOption
from ladderbox.cli.output import ExitCode, complain, say, say_json, write_output
from ladderbox.cli.source import name_what_is_left_out
from ladderbox.core.errors import Problem, PuzzleError, errors_from
from ladderbox.core.words import counted
from ladderbox.levels.catalog import level_files, name_of
from ladderbox.levels.level import Level
from ladderbox.levels.packs.opening import open_file
from ladderbox.levels.packs.pack import Pack, refuse_too_many_levels


def pack(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder of levels.", show_default=False)],
    output: Annotated[Path, typer.Option("--output", "-o", help="The pack file to write.")],
    title: Annotated[str | None, typer.Option(help="Default: the folder's name.")] = None,
    author: Annotated[
        str | None, typer.Option(help="Default: the levels' author, if they share one.")
    ] = None,
    note: Annotated[str, typer.Option(help="Shown with the pack's levels.")] = "",
    as_json: JsonOption = False,
) -> None:
    """Make one file of a folder's levels, in the order of their names, with 2 before 10."""
    if not os.path.isdir(folder):
        raise PuzzleError(Problem("", "this is not a folder"), source=str(folder))
    levels = _levels_in(folder, output)
    authors = {level.author for level in levels}
    made = Pack(
        tuple(levels),
        name_of(folder.resolve()) if title is None else title,
        author if author is not None else authors.pop() if len(authors) == 1 else "",
        note,
    )
    with errors_from(str(output)):
        text = made.dumps()
    write_output(output, text.encode())
    if as_json:
        say_json({"file": str(output), "levels": len(levels)})
    else:
        say(f"{output}: {counted(len(levels), 'level')}. To prove them, run: ladderbox check {output}")


def _levels_in(folder: Path, output: Path) -> list[Level]:
    """Return a folder's levels. If any is bad, name them all, and exit."""
    name_what_is_left_out(folder)
    files = [file for file in level_files(folder) if os.path.realpath(file) != os.path.realpath(output)]
    with errors_from(str(folder)):
        refuse_too_many_levels(len(files))
    levels, bad = [], 0
    for file in files:
        try:
            with errors_from(str(file)):
                if isinstance(found := open_file(file), Pack):
                    complain(f"{file}: this is a pack, so it is left out")
                else:
                    levels.append(found.finished())
        except PuzzleError as error:
            complain(error)
            bad += 1
    if bad or not levels:
        why = f"{counted(bad, 'level')} cannot be played" if bad else "there is no level in it"
        complain(f"{folder}: nothing was written, since {why}.")
        raise typer.Exit(ExitCode.BAD_INPUT)
    return levels

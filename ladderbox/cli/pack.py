"""`ladderbox pack`."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from ladderbox.cli.arguments import JsonOption
from ladderbox.cli.output import ExitCode, complain, say, say_json, write_output
from ladderbox.cli.source import name_what_is_left_out
from ladderbox.core.errors import Problem, PuzzleError, errors_from
from ladderbox.core.words import counted
from ladderbox.levels.catalog import PACK_DETAILS, level_files, name_of
from ladderbox.levels.level import Level
from ladderbox.levels.limits import MOST_LEVELS
from ladderbox.levels.loader import read_file
from ladderbox.levels.packs.details import PackDetails, checksum_of, details_in
from ladderbox.levels.packs.opening import holds_a_pack, open_file
from ladderbox.levels.packs.pack import BadLevel, Pack, read_item, refuse_too_many_levels


def pack(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder of levels.", show_default=False)],
    output: Annotated[Path, typer.Option("--output", "-o", help="The pack file to write.")],
    title: Annotated[str | None, typer.Option(help="Default: pack.toml's, or the folder's name.")] = None,
    author: Annotated[
        str | None, typer.Option(help="Default: pack.toml's, or the levels' author if they share one.")
    ] = None,
    note: Annotated[str | None, typer.Option(help="Shown with the levels. Default: pack.toml's.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Make one file of a folder's levels, in the order of their names, with 2 before 10."""
    if not os.path.isdir(folder):
        raise PuzzleError(Problem("", "this is not a folder"), source=str(folder))
    made = pack_of(folder, output, title, author, note)
    with errors_from(str(output)):
        text = made.dumps()
    write_output(output, text.encode())
    if as_json:
        say_json({"file": str(output), "levels": len(made.items)})
    else:
        say(f"{output}: {counted(len(made.items), 'level')}. To prove them, run: ladderbox check {output}")


def pack_of(
    folder: Path,
    output: Path | None = None,
    title: str | None = None,
    author: str | None = None,
    note: str | None = None,
) -> Pack:
    """Return the pack of a folder's levels. `output` is the file that it is to be written to, if any."""
    details = details_in(folder)
    levels = _levels_in(folder, output, details.bad_levels)
    authors = {level.author for level in levels if isinstance(level, Level)}
    made = Pack(
        levels,
        _first_given(title, details.title, name_of(folder.resolve())),
        _first_given(author, details.author, authors.pop() if len(authors) == 1 else ""),
        _first_given(note, details.note),
        schema=details.schema or "",
    )
    with errors_from(str(output or folder)):
        return _with_its_id(made, details, output)


def _first_given(*texts: str | None) -> str:
    return next((text for text in texts if text is not None), "")


def _with_its_id(made: Pack, details: PackDetails, output: Path | None) -> Pack:
    """Give a pack the id in its details, or else that of the earlier version which it is to overwrite."""
    if details.id:
        unchanged = made.lasting_id == details.id and details.checksum == checksum_of(made)
        return made if unchanged else made.with_id(details.id)
    with suppress(PuzzleError):
        earlier = open_file(output) if output and os.path.isfile(output) else None
        if isinstance(earlier, Pack) and (earlier.title == made.title or earlier.shares_a_level_with(made)):
            if earlier.title != made.title:
                complain(f'{output}: it is a revision of "{earlier.title}", and takes its place when shared.')
            return made.revising(earlier)
    return made


def _levels_in(folder: Path, output: Path | None, bad_levels: list[str]) -> list[Level | BadLevel]:
    """Return a folder's levels. If any is bad, and is not one of `bad_levels`, name them all and exit."""
    name_what_is_left_out(folder)
    written = output and os.path.realpath(output)
    files = [file for file in level_files(folder) if os.path.realpath(file) != written]
    if len(files) > MOST_LEVELS:
        with errors_from(str(folder)):
            refuse_too_many_levels(sum(not holds_a_pack(file) for file in files))
    known_bad = {file for file in files if file.relative_to(folder).as_posix() in bad_levels}
    levels: list[Level | BadLevel] = []
    bad = 0
    for file in files:
        try:
            with errors_from(str(file)):
                found = (_as_it_is(file) if file in known_bad else None) or open_file(file)
                if isinstance(found, Pack):
                    complain(f"{file}: this is a pack, so it is left out")
                else:
                    levels.append(found if isinstance(found, BadLevel) else found.finished())
        except PuzzleError as error:
            complain(error)
            bad += 1
    if bad or not levels:
        why = f"{counted(bad, 'level')} cannot be played" if bad else "there is no level in it"
        complain(f"{folder}: nothing was written, since {why}.")
        raise typer.Exit(ExitCode.BAD_INPUT)
    return levels


def _as_it_is(file: Path) -> Level | BadLevel | None:
    """Read a file as a pack would hold it, or return None if it is not JSON, which no pack can hold."""
    data = read_file(file)
    try:
        json.loads(text := data.decode(json.detect_encoding(data)).strip())
    except (ValueError, RecursionError):
        return None
    if isinstance(found := read_item(text), BadLevel):
        complain(f"{file}: it cannot be played, and is packed as it is, since {PACK_DETAILS} lists it")
    return found

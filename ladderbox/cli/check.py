"""`ladderbox check`."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated

import typer

from ladderbox.api.checking import Checked, bad_input, check_level
from ladderbox.bundle import PUZZLES
from ladderbox.cli.arguments import JsonOption
from ladderbox.cli.output import ExitCode, complain, say, say_json, worst
from ladderbox.cli.searching import Megabytes, Positions, Seconds, showing_progress
from ladderbox.cli.source import Source
from ladderbox.core.errors import LadderboxError, Problem, PuzzleError, errors_from
from ladderbox.core.words import par_text
from ladderbox.levels.decoding import holds_code
from ladderbox.levels.files import replace_file, require_writable
from ladderbox.levels.level import Level
from ladderbox.levels.loader import read_file
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.writing import dumps
from ladderbox.search.budget import DEFAULT_MEGABYTES, DEFAULT_POSITIONS, DEFAULT_SECONDS, Budget

_EXIT_CODES = {
    "ok": ExitCode.YES,
    "failed": ExitCode.NO,
    "bad_input": ExitCode.BAD_INPUT,
    "gave_up": ExitCode.GAVE_UP,
}


def check(
    paths: Annotated[
        list[str] | None, typer.Argument(metavar="[FILE|DIR|CODE]...", help="Default: the bundled levels.")
    ] = None,
    write: Annotated[bool, typer.Option("--write", help="Store the solution and par in each file.")] = False,
    seconds: Seconds = DEFAULT_SECONDS,
    positions: Positions = DEFAULT_POSITIONS,
    megabytes: Megabytes = DEFAULT_MEGABYTES,
    as_json: JsonOption = False,
) -> None:
    """Validate levels and packs, and prove each level's solution, par and needs. Each has its own budget."""
    everything = []
    for source in map(Source, paths or [str(PUZZLES)]):
        for checked in _check_each(source, Budget(seconds, positions, megabytes), write):
            everything.append(checked)
            if not as_json and checked.status != "bad_input":
                fine = "ok" if checked.par is None else f"ok, par {par_text(checked.par, checked.exact)}"
                if checked.written:
                    fine += ", written"
                say(f"{checked.file}: {'; '.join(checked.problems) or fine}")
                for remark in checked.remarks:
                    say(f"  remark: {remark}")
    if as_json:
        say_json(list(map(asdict, everything)))
    raise typer.Exit(worst(_EXIT_CODES[checked.status] for checked in everything))


def _check_each(source: Source, limits: Budget, write: bool) -> Iterator[Checked]:
    """Check each level in a file, folder, pack or code. Bad input is reported, and does not stop the rest."""
    try:
        for file in source.each():
            try:
                yield from _check_file(file, limits, write)
            except LadderboxError as error:
                yield _report_bad_input(error)
    except PuzzleError as error:
        yield _report_bad_input(error)


def _report_bad_input(error: LadderboxError) -> Checked:
    complain(error)
    return bad_input(error.source, error.problems)


def _check_file(file: Source, limits: Budget, write: bool) -> Iterator[Checked]:
    if write and not file.path:
        raise PuzzleError(Problem("--write", "a code cannot be written to; give a file"), source=str(file))
    # The time to load a level is a part of its budget.
    (first := replace(limits)).start()
    with errors_from(str(file)):
        contents = read_file(file.path) if file.path and write else b""
    if isinstance(found := file.open(), Pack):
        yield from _check_pack(file, found, limits, contents)
        return
    checked, better = _check(str(file), found, first, write, can_write=bool(file.path))
    if file.path and better:
        with errors_from(str(file)):
            checked.remarks += _rewrite(file.path, contents, dumps(better), _replaces_solution(found, better))
    yield checked


def _check_pack(file: Source, pack: Pack, limits: Budget, contents: bytes) -> Iterator[Checked]:
    """Check a pack's levels. Given its file's `contents`, correct them too, and write it once, at the end."""
    items, waiting, lost = list(pack.levels), [], False
    for index, (name, level) in enumerate(file.levels_in(pack)):
        if isinstance(level, PuzzleError):
            checked = _report_bad_input(level)
        else:
            checked, better = _check(name, level, replace(limits), bool(contents), bool(file.path))
            if file.path and better:
                require_writable(file.path)
                items[index], lost = better, lost or _replaces_solution(level, better)
        if contents:
            waiting.append(checked)
        else:
            yield checked
    if file.path and (written := [checked for checked in waiting if checked.written]):
        with errors_from(str(file)):
            written[-1].remarks += _rewrite(file.path, contents, Pack(items, **pack.keywords()).dumps(), lost)
    yield from waiting


def _check(
    name: str, level: Level, budget: Budget, write: bool, can_write: bool
) -> tuple[Checked, Level | None]:
    with showing_progress(name, budget):
        return check_level(name, level, budget, write, can_write)


def _replaces_solution(old: Level, new: Level) -> bool:
    return old.solution not in (None, new.solution)


def _rewrite(path: Path, contents: bytes, text: str, replaces_solution: bool) -> list[str]:
    """Replace a file's `contents`. If that would lose something, keep a backup, and return a remark."""
    if read_file(path) != contents:
        raise PuzzleError(Problem("", "it changed during the search, so nothing was written"))
    lost = None
    if replaces_solution:
        lost = "the stored solution was replaced"
    elif holds_code(contents):
        lost = "the share code was replaced by JSON"
    spare = replace_file(path, text.encode(), None if lost else contents)
    return [f"{lost or 'it had just been changed'}; the file as it was is kept in {spare}"] if spare else []

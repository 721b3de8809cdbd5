"""`ladderbox check`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Annotated

import typer

from ladderbox.bundle import PUZZLES
from ladderbox.cli.arguments import JsonOption
from ladderbox.cli.output import ExitCode, complain, say, say_json, worst
from ladderbox.cli.searching import Megabytes, Positions, Seconds, showing_progress
from ladderbox.cli.solve import STATUSES, why_not
from ladderbox.cli.source import Source
from ladderbox.core.errors import Problem, PuzzleError, errors_from
from ladderbox.core.words import par_text
from ladderbox.levels.backups import keep_backup
from ladderbox.levels.decoding import holds_code
from ladderbox.levels.files import write_file
from ladderbox.levels.level import Level
from ladderbox.levels.loader import loads, read_file
from ladderbox.levels.text import LONGEST
from ladderbox.levels.writing import dumps
from ladderbox.scene.themes import THEMES
from ladderbox.search.budget import DEFAULT_MEGABYTES, DEFAULT_POSITIONS, DEFAULT_SECONDS, Budget
from ladderbox.search.verdict import Fault, Remark, Verdict, corrected, judge

_STATUS_NAMES = {
    ExitCode.YES: "ok",
    ExitCode.NO: "failed",
    ExitCode.BAD_INPUT: "bad_input",
    ExitCode.GAVE_UP: "gave_up",
}
_FINDINGS = {
    Fault.SOLUTION_LOSES: "the stored solution does not win{why}",
    Fault.WRONG_PAR: "par is given as {given}, but it is {par}",
    Fault.SOLUTION_BEATS_PAR: "par is given as {given}, but the stored solution wins in {length}",
    Fault.SANDBOX_HAS_PAR: "a sandbox has no par",
    Remark.NO_PRESS_NEEDED: "the gold box can climb out without a press",
    Remark.SOLUTION_IS_LONG: "the stored solution takes {length} moves, where {par} are enough",
    Remark.SOLUTION_IS_DARING: "the stored solution has a jump that the navigator could not make",
    Remark.CAUTIOUS_PAR: "par is given as {given}, which counts only easy jumps; it is {par}",
    Remark.PAR_IS_NOT_EXACT: "par is not exact, since a daring jump might beat it",
}


@dataclass
class Checked:
    """The outcome of checking one level. Its fields are the keys of the --json output."""

    file: str
    status: ExitCode
    problems: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    par: int | None = None
    written: bool = False
    exact: bool = True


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
    """Validate levels, prove them solvable, and verify their solution and par. Each has its own budget."""
    everything = []
    for source in map(Source, paths or [str(PUZZLES)]):
        for checked in _check_each(
            source, lambda file: _check(file, Budget(seconds, positions, megabytes), write)
        ):
            everything.append(checked)
            if not as_json and checked.status is not ExitCode.BAD_INPUT:
                fine = "ok" if checked.par is None else f"ok, par {par_text(checked.par, checked.exact)}"
                if checked.written:
                    fine += ", written"
                say(f"{checked.file}: {'; '.join(checked.problems) or fine}")
                for remark in checked.remarks:
                    say(f"  remark: {remark}")
    if as_json:
        say_json([asdict(checked) | {"status": _STATUS_NAMES[checked.status]} for checked in everything])
    raise typer.Exit(worst(checked.status for checked in everything))


def _check_each(source: Source, check_one: Callable[[Source], Checked]) -> Iterator[Checked]:
    """Check each level in a file, folder or code. Bad input is reported, and does not stop the rest."""
    try:
        for file in source.each():
            try:
                yield check_one(file)
            except PuzzleError as error:
                yield _report_bad_input(error)
    except PuzzleError as error:
        yield _report_bad_input(error)


def _report_bad_input(error: PuzzleError) -> Checked:
    complain(error)
    return Checked(error.source, ExitCode.BAD_INPUT, [str(problem) for problem in error.problems])


def _check(file: Source, budget: Budget, write: bool) -> Checked:
    if write and not file.path:
        raise PuzzleError(Problem("--write", "a code cannot be written to; give a file"), source=str(file))
    with showing_progress(file, budget):
        verdict = judge(level := file.load(), budget)
    result, faults = verdict.result, _in_words(verdict.faults, verdict, level)
    if write and file.path and result.status == "solved" and (better := corrected(level, result)) != level:
        fixed = [f"corrected: {fault}" for fault in faults] + _rewrite(file.path, level, better)
        return Checked(
            str(file), ExitCode.YES, [], fixed + _remarks_on(level), result.par, True, result.exact
        )

    checked = Checked(
        str(file),
        ExitCode.YES,
        faults,
        _in_words(verdict.remarks, verdict, level) + _remarks_on(level),
        result.par,
        exact=result.exact,
    )
    if not verdict.proved or (result.status == "unsolvable" and not level.sandbox):
        checked.status, checked.problems = STATUSES[result.status], [*faults, why_not(result)]
    if verdict.faults:
        checked.status = ExitCode.NO
        if result.status == "solved" and file.path:
            checked.remarks.append("--write would correct this")
    return checked


def _rewrite(path: Path, old: Level, new: Level) -> list[str]:
    """Replace a level's file. If that would lose something, keep a backup, and return a remark about it."""
    with errors_from(str(path)):
        contents, text = read_file(path), dumps(new).encode()
        if loads(contents) != old:
            raise PuzzleError(Problem("", "it changed during the search, so nothing was written"))
    lost = None
    if old.solution not in (None, new.solution):
        lost = "the stored solution was replaced"
    elif holds_code(contents):
        lost = "the share code was replaced by JSON"
    spare = keep_backup(path, text) if lost else None
    write_file(path, text)
    return [f"{lost}; the file as it was is kept in {spare}"] if spare else []


def _in_words(findings: Iterable[Fault | Remark], verdict: Verdict, level: Level) -> list[str]:
    figures = {
        "given": level.stored_par,
        "par": par_text(verdict.result.par, verdict.result.exact),
        "length": verdict.stored_length,
        "why": f": {verdict.refusal}" if verdict.refusal else "",
    }
    return [_FINDINGS[finding].format(**figures) for finding in findings]


def _remarks_on(level: Level) -> list[str]:
    """Return the remarks that need no search."""
    found = level.remarks()
    if level.theme and level.theme.lower() not in THEMES:
        found.append(f"the theme is not one of {', '.join(THEMES)}, so the first is used")
    for key, most in LONGEST.items():
        if len(getattr(level, key)) > most:
            found.append(f"only the first {most} characters of the {key} are shown")
    return found

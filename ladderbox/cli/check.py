"""`ladderbox check`."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Annotated

import typer

from ladderbox.bundle import PUZZLES
from ladderbox.cli.arguments import JsonOption
from ladderbox.cli.output import ExitCode, complain, say, say_json, worst
from ladderbox.cli.searching import Megabytes, Positions, Seconds, showing_progress
from ladderbox.cli.solve import STATUSES, why_not
from ladderbox.cli.source import Source
from ladderbox.core.errors import LadderboxError, Problem, PuzzleError, errors_from
from ladderbox.core.words import par_text
from ladderbox.levels.decoding import holds_code
from ladderbox.levels.files import replace_file
from ladderbox.levels.level import Level
from ladderbox.levels.loader import read_file
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.text import LONGEST, LONGEST_HINT
from ladderbox.levels.writing import dumps
from ladderbox.scene.themes import THEMES
from ladderbox.search.budget import DEFAULT_MEGABYTES, DEFAULT_POSITIONS, DEFAULT_SECONDS, Budget
from ladderbox.search.result import parting_text
from ladderbox.search.verdict import FalseClaim, Remark, Verdict, corrected, judge

_STATUS_NAMES = {
    ExitCode.YES: "ok",
    ExitCode.NO: "failed",
    ExitCode.BAD_INPUT: "bad_input",
    ExitCode.GAVE_UP: "gave_up",
}
_FINDINGS = {
    FalseClaim.SOLUTION_LOSES: "the stored solution does not win{why}",
    FalseClaim.WRONG_PAR: "par is given as {given}, but it is {par}",
    FalseClaim.SOLUTION_BEATS_PAR: "par is given as {given}, but the stored solution wins in {length}",
    FalseClaim.SANDBOX_HAS_PAR: "a sandbox has no par",
    Remark.NO_PRESS_NEEDED: "the gold box can climb out without a press",
    Remark.SOLUTION_IS_LONG: "the stored solution takes {length} moves, where {par} are enough{parting}",
    Remark.INTENDED_IS_LONG: "the intended line is longer than par{parting}",
    FalseClaim.INTENDED_LOSES: "the intended line does not win",
    Remark.SOLUTION_IS_DARING: "the stored solution has a jump that the navigator could not make",
    Remark.INTENDED_IS_DARING: "the intended line has a jump that the navigator could not make",
    Remark.PAR_IS_LOWER: "par is given as {given} or less, and it is {par}",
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
    ways_round: dict[str, str] = field(default_factory=dict)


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
    return Checked(error.source, ExitCode.BAD_INPUT, [str(problem) for problem in error.problems])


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
    items, waiting, lost = list(pack.items), [], False
    for index, (name, level) in enumerate(file.levels_in(pack)):
        if isinstance(level, PuzzleError):
            checked = _report_bad_input(level)
        else:
            checked, better = _check(name, level, replace(limits), bool(contents), bool(file.path))
            if better:
                items[index], lost = better, lost or _replaces_solution(level, better)
        if contents:
            waiting.append(checked)
        else:
            yield checked
    if file.path and (written := [checked for checked in waiting if checked.written]):
        with errors_from(str(file)):
            written[-1].remarks += _rewrite(
                file.path, contents, replace(pack, items=tuple(items)).dumps(), lost
            )
    yield from waiting


def _check(
    name: str, level: Level, budget: Budget, write: bool, can_write: bool
) -> tuple[Checked, Level | None]:
    """Return the outcome for one level, and with `write`, what to store in its place, if anything."""
    with showing_progress(name, budget):
        verdict = judge(level, budget)
    result, better = verdict.result, None
    mendable = [fault for fault in verdict.false_claims if fault is not FalseClaim.INTENDED_LOSES]
    checked = Checked(name, ExitCode.YES, par=result.par, exact=result.exact)
    if write and result.status == "solved" and (new := corrected(level, result)) != level:
        better, checked.written = new, True
        checked.remarks += [f"corrected: {fault}" for fault in _in_words(mendable, verdict, level)]
        if verdict.parting:
            checked.remarks.append(f'your own line is kept as "intended"; {parting_text(verdict.parting)}')
        verdict.false_claims = [fault for fault in verdict.false_claims if fault not in mendable]
    else:
        checked.remarks += _in_words(verdict.remarks, verdict, level)
    checked.problems += _in_words(verdict.false_claims, verdict, level)
    checked.remarks += _remarks_on(level)
    if not verdict.proved or (result.status == "unsolvable" and not level.sandbox):
        checked.status = STATUSES[result.status]
        checked.problems.append(why_not(result))
    if verdict.par_in_doubt and not checked.written:
        checked.status = ExitCode.GAVE_UP
        checked.problems.append(
            f"par is given as {level.stored_par}, but no win under {result.par} was found"
        )
    _add_ways_round(checked, verdict)
    if verdict.false_claims:
        checked.status = ExitCode.NO
        if mendable and result.status == "solved" and can_write and not write:
            checked.remarks.append("--write would correct this")
    return checked, better


def _add_ways_round(checked: Checked, verdict: Verdict) -> None:
    for event, found in verdict.ways_round.items():
        if found.moves is None:
            checked.problems.append(f"it is not proved that {event} is needed: {found.reason}")
            checked.status = worst([checked.status, ExitCode.GAVE_UP])
        else:
            way = " and ".join(filter(None, [found.moves, found.climb and "a climb"]))
            checked.problems.append(f"{event} is not needed: the way round is {way}")
            checked.status, checked.ways_round[event] = ExitCode.NO, found.moves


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


def _in_words(findings: Iterable[FalseClaim | Remark], verdict: Verdict, level: Level) -> list[str]:
    figures = {
        "given": level.stored_par,
        "par": par_text(verdict.result.par, verdict.result.exact),
        "length": verdict.stored_length,
        "parting": f"; {parting_text(verdict.parting)}" if verdict.parting else "",
        "why": f": {verdict.refusal}" if verdict.refusal else "",
    }
    return [_FINDINGS[finding].format(**figures) for finding in findings]


def _remarks_on(level: Level) -> list[str]:
    """Return the remarks that need no search."""
    found = level.remarks()
    if level.theme and level.theme.lower() not in THEMES:
        found.append(f"the theme is not one of {', '.join(THEMES)}, so the first is used")
    for key, most in (LONGEST | {"hint": LONGEST_HINT}).items():
        if len(getattr(level, key)) > most:
            found.append(f"only the first {most} characters of the {key} are shown")
    return found

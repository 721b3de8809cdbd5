"""Checking a level: its verdict in words, as `ladderbox check` prints it and `check` returns it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from ladderbox.core.errors import Problem
from ladderbox.core.words import par_text
from ladderbox.levels.level import Level
from ladderbox.levels.packs.pack import BadLevel
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.text import LONGEST, LONGEST_HINT
from ladderbox.scene.themes import THEMES
from ladderbox.search.budget import Budget
from ladderbox.search.nearness import nearness_in_words
from ladderbox.search.result import NoCatch, parting_text, why_not
from ladderbox.search.verdict import FalseClaim, Remark, Verdict, corrected, judge

Status = Literal["ok", "gave_up", "failed", "bad_input"]
# Each status outranks those before it.
_STATUSES: tuple[Status, ...] = "ok", "gave_up", "failed", "bad_input"
_FINDINGS = {
    FalseClaim.SOLUTION_LOSES: "the stored solution does not win{why}",
    FalseClaim.WRONG_PAR: "par is given as {given}, but it is {par}",
    FalseClaim.SOLUTION_BEATS_PAR: "par is given as {given}, but the stored solution wins in {length}",
    FalseClaim.SANDBOX_HAS_PAR: "a sandbox has no par",
    Remark.NO_PRESS_NEEDED: "the gold box can climb out without a press",
    Remark.SOLUTION_IS_LONG: "the stored solution takes {length} moves, where {par} {are} enough{parting}",
    Remark.INTENDED_IS_LONG: "the intended line is longer than par{parting}",
    FalseClaim.INTENDED_LOSES: "the intended line does not win",
    Remark.SOLUTION_IS_DARING: "the stored solution has a jump that the navigator could not make",
    Remark.INTENDED_IS_DARING: "the intended line has a jump that the navigator could not make",
    Remark.PAR_IS_LOWER: "par is given as {given} or less, and it is {par}",
    Remark.PAR_IS_NOT_EXACT: "par is not exact, since a daring jump might beat it",
}


@dataclass
class Checked:
    """The outcome of checking one level. It is true only if its status is "ok".

    file: what the level is called, such as "level 2 (A leg up)".
    status: "ok"; "failed", which is proved; "gave_up", which proves nothing; or "bad_input".
    problems, remarks: what keeps it from being "ok", and what is allowed but may not be meant.
    par, exact: the par that the search found, if any, and whether it is proved that none is lower.
    written: whether `check --write` stored a correction.
    ways_round: the moves that avoid each event of `needs` that can be avoided.
    """

    file: str
    status: Status = "ok"
    problems: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    par: int | None = None
    written: bool = False
    exact: bool = True
    ways_round: dict[str, str] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return self.status == "ok"

    def add(self, status: Status, *problems: str) -> None:
        """Note some problems, and take their status if it is worse."""
        self.problems += problems
        if problems:
            self.status = max(self.status, status, key=_STATUSES.index)


class CheckedPack(list[Checked]):
    """A `Checked` for each level of a pack, in order. Unlike a list, it is true only if they all are."""

    def __bool__(self) -> bool:
        return all(self)


def bad_input(name: str, problems: Iterable[Problem]) -> Checked:
    return Checked(name, "bad_input", list(map(str, problems)))


def outcome(name: str, level: Level | BadLevel, budget: Budget) -> Checked:
    """Return the outcome for a level that a program holds, which may not be playable."""
    if isinstance(level, BadLevel):
        return bad_input(name, level.error.problems)
    return bad_input(name, found) if (found := level.problems()) else check_level(name, level, budget)[0]


def check_level(
    name: str, level: Level, budget: Budget, write: bool = False, can_write: bool = False
) -> tuple[Checked, Level | None]:
    """Return the outcome for one level, and with `write`, what to store in its place, if anything."""
    verdict = judge(level, budget)
    result, better = verdict.result, None
    mendable = [fault for fault in verdict.false_claims if fault is not FalseClaim.INTENDED_LOSES]
    checked = Checked(name, par=result.par, exact=result.exact)
    if write and result.status == "solved" and (new := corrected(level, result)) != level:
        better, checked.written = new, True
        checked.remarks += [f"corrected: {fault}" for fault in _in_words(mendable, verdict, level)]
        if verdict.parting:
            checked.remarks.append(f'your own line is kept as "intended"; {parting_text(verdict.parting)}')
        verdict.false_claims = [fault for fault in verdict.false_claims if fault not in mendable]
    else:
        checked.remarks += _in_words(verdict.remarks, verdict, level)
    checked.add("failed", *_in_words(verdict.false_claims, verdict, level))
    checked.remarks += _remarks_on(level)
    if result.status == "unsolvable" and not level.sandbox:
        near = (
            nearness_in_words(result.how_near, level.start)
            if result.how_near and isinstance(level, Puzzle)
            else []
        )
        checked.add("failed", why_not(result), *near)
    elif not verdict.proved:
        checked.add("gave_up", why_not(result))
    if verdict.par_in_doubt and not checked.written:
        checked.add("gave_up", f"par is given as {level.stored_par}, but no win under {result.par} was found")
    _add_ways_round(checked, verdict)
    if isinstance(no_catch := verdict.catch, NoCatch) and isinstance(level, Puzzle):
        claim = "there is no catch" if no_catch.proved else "it is not proved that there is a catch"
        checked.add("failed" if no_catch.proved else "gave_up", f"{claim} at {level.catch}: {no_catch.why}")
    if mendable and result.status == "solved" and can_write and not write:
        whole = len(checked.problems) == len(mendable)
        checked.remarks.append(f"--write would correct {'this' if whole else 'only the par and solution'}")
    return checked, better


def _add_ways_round(checked: Checked, verdict: Verdict) -> None:
    for event, found in verdict.ways_round.items():
        if found.moves is None:
            checked.add("gave_up", f"it is not proved that {event} is needed: {found.reason}")
        else:
            way = " and ".join(filter(None, [found.moves, found.climb and "a climb"]))
            checked.add("failed", f"{event} is not needed: the way round is {way}")
            checked.ways_round[event] = found.moves


def _in_words(findings: Iterable[FalseClaim | Remark], verdict: Verdict, level: Level) -> list[str]:
    figures = {
        "given": level.stored_par,
        "par": par_text(verdict.result.par, verdict.result.exact),
        "are": "is" if verdict.result.par == 1 else "are",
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

"""The solver's answers and the state of saving, put into words for the author."""

from typing import NamedTuple

from ladderbox.core.moves import count_moves
from ladderbox.core.words import counted, par_text
from ladderbox.editing.editor import Editor
from ladderbox.editing.ideas import missing_catch, ways_round
from ladderbox.editing.saving import BackupReason, line_of
from ladderbox.interaction.notice import Notice
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.levels.text import printable
from ladderbox.platformer.replay import Hold, parse_replay
from ladderbox.play.side_game import timer_text
from ladderbox.scene.cues.guides import HIDDEN, NEEDLESS
from ladderbox.scene.themes import Tint
from ladderbox.search.mechanics import FINE_JUMP
from ladderbox.search.nearness import nearness_in_words
from ladderbox.search.reports import PuzzleReport, SideReport
from ladderbox.search.result import NoCatch, Result

_MOST_PROBLEMS = 3
_GOALS: dict[type[Level], str] = {Puzzle: "a gold box or a target", SideLevel: "a window"}
_WILL_GO = {
    BackupReason.LOSES: "The stored solution does not win.",
    BackupReason.LONGER: "The stored solution is longer than the solver's.",
}
_HAS_GONE = {
    BackupReason.LOSES: "The old solution did not win.",
    BackupReason.LONGER: "The solver's solution has replaced a longer one.",
    BackupReason.REPLACED: "The old solution has been replaced.",
    BackupReason.LINE_GONE: "Your old line has gone from the file.",
    BackupReason.OVERWRITTEN: "The file had been changed elsewhere.",
    BackupReason.WRONG_PAR: "The old par could not be confirmed.",
}
_MEANINGS = {
    "Difficulty": "A rule of thumb from the blind tries, the catches and par.",
    "Blind tries": "Moves and undos to win without thinking. A lesson has about 30, a hard room 300.",
    "Needless": "Par would be the same without any one of the pieces with a pink dot.",
    "Hidden": "What has blue corners is hard for a player to see at the start.",
    "Your line": "It leaves every shortest solution there. N chooses it, for J and K to step through.",
    "Jumps": "The solution has a jump that leaves little room for error.",
}


class Fact(NamedTuple):
    """A line of the report. If the pieces that it counts are marked in the room, it has their colour."""

    label: str
    value: str
    colour: Tint | None = None

    @property
    def tip(self) -> str:
        return _MEANINGS[self.label]


class Findings(NamedTuple):
    """The editor's report on a level: a verdict, and the facts listed under it."""

    verdict: Notice
    facts: tuple[Fact, ...] = ()


def findings(editor: Editor) -> Findings:
    """Return the report on the level being edited, from the answers that are known so far."""
    answers, level = editor.answers, editor.level
    if problems := answers.problems:
        # Each problem's suggested fix is left out, since it is about the text of the file.
        texts = [problem.text for problem in problems[:_MOST_PROBLEMS]]
        if len(problems) > _MOST_PROBLEMS:
            texts.append(f"and {len(problems) - _MOST_PROBLEMS} more")
        return Findings(Notice("Not finished yet", _sentences(texts), warning=True))
    if level.sandbox:
        return Findings(Notice("Nothing to win yet", f"Add {_GOALS[type(level)]}."))
    if (result := answers.result) is None:
        return Findings(Notice("Thinking\u2026"))
    remark = _sentences(level.remarks()[:1])
    if route := answers.route:
        return Findings(_route_verdict(route, level.solution, remark))
    if result.how_near and isinstance(level, Puzzle):
        remark = _sentences(nearness_in_words(result.how_near, level.start)) + f" {remark}"
    facts = _facts(answers.review) if answers.review else ()
    for event, moves in ways_round(editor).items():
        text = f"Par is {par_text(result.par, result.exact)}. A win in {count_moves(moves)} avoids {event}."
        return Findings(Notice("There is a way round", text, warning=True), facts)
    return Findings(_catch_verdict(editor, result) or _verdict(result, remark), facts)


def solution_warning(editor: Editor) -> str:
    """Return what saving will do, or has done, to the author's solution, or "" if it leaves that alone."""
    level, solutions, review = editor.level, editor.solutions, editor.answers.review
    if line_of(level) not in (None, *solutions.backed_up) and review and review.line_loses:
        return "Your line does not win. Saving will move it to a backup."
    if level.solution not in solutions.backed_up and (
        reason := solutions.reason_to_drop(level, editor.answers)
    ):
        if reason is BackupReason.LONGER and line_of(level) is None:
            return "The stored solution is longer than par. Saving will keep it as your line."
        return f"{_WILL_GO[reason]} Saving will move it to a backup."
    if backup := solutions.backup:
        names = " and ".join(printable(file.name[::-1], 40)[::-1] for file in backup.files)
        return f"{_HAS_GONE[backup.reason]} The old version is beside the file, in {names}."
    return ""


def save_status(editor: Editor) -> Notice:
    """Return a line that says whether the work is saved, kept as a draft, or at risk."""
    name = printable(editor.file.path.name, 60) if editor.file.path else ""
    if editor.modified and (failure := editor.draft.writer.failure):
        return Notice(f"Not saved, and a draft {failure.problems[0].text}", warning=True)
    if editor.failed_save:
        return Notice(
            f"Still trying to save. The file {editor.failed_save[1].problems[0].text}", warning=True
        )
    if editor.file.is_gone:
        return Notice(f"{name} is not there  \u00b7  the level is kept as a draft", warning=True)
    if editor.file.outside_change:
        return Notice(f"{name} was changed outside the editor", warning=True)
    if editor.modified:
        return Notice(f"{name or 'Not saved yet'}  \u00b7  changes are kept as a draft")
    return Notice(
        f"Saved as {name}" if editor.file.digest else f"{name or 'New'}  \u00b7  nothing to save yet"
    )


def _catch_verdict(editor: Editor, result: Result) -> Notice | None:
    """Return what is wrong with the room's `catch`, if anything."""
    level, review = editor.level, editor.answers.review
    if not (isinstance(level, Puzzle) and level.catch and review and result.status == "solved"):
        return None
    par = f"Par is {par_text(result.par, result.exact)}"
    missing = missing_catch(editor) or (NoCatch(review.cut_short, False) if review.catches is None else None)
    if not missing:
        return None
    why = missing.why
    if missing.line:
        why = f"the quickest way to {level.catch}, in {counted(count_moves(missing.line), 'move')}, is safe"
    return Notice("There is no catch" if missing.proved else "Catch not proved", _sentences([par, why]), True)


def _verdict(result: Result, remark: str) -> Notice:
    if result.status == "solved":
        ending = "Then the gold box climbs. " if result.climb else ""
        doubt = "" if result.exact else "A daring jump might beat it. "
        return Notice(f"Solvable, par {par_text(result.par, result.exact)}", ending + doubt + remark)
    if result.status == "unsolvable":
        return Notice("Cannot be solved", remark or _sentences([result.reason]), True)
    return Notice("No solution found", _sentences([result.reason]), warning=True)


def _route_verdict(route: SideReport, solution: str | None, remark: str) -> Notice:
    if not route.ticks:
        return Notice(
            "No route found", remark or "If there is one, win a test, and it is kept as proof.", True
        )
    whose = "The stored solution" if route.moves == solution else "The route found"
    # The game's timer starts at the first button.
    first = parse_replay(route.moves or "")[0]
    waited = first.ticks if isinstance(first, Hold) and not first.buttons else 0
    return Notice("Can be won", f"{whose} takes {timer_text(route.ticks - waited, 2)}. {remark}")


def _facts(review: PuzzleReport) -> tuple[Fact, ...]:
    facts = []
    if review.difficulty is not None:
        facts.append(Fact("Difficulty", f"{review.difficulty} of 10"))
    if review.blind_tries is not None:
        facts.append(Fact("Blind tries", f"{review.blind_tries:,}"))
    if review.needless_pieces:
        facts.append(Fact("Needless", counted(len(review.needless_pieces), "piece"), NEEDLESS))
    if parting := review.parting:
        facts.append(Fact("Your line", f"strays at move {count_moves(parting['shared']) + 1}"))
    if FINE_JUMP in review.mechanics:
        facts.append(Fact("Jumps", "one may be hard"))
    names = {piece["what"] for piece in review.hidden}
    if hidden := counted(len(review.hidden), "piece") if len(names) > 1 else "".join(names):
        facts.append(Fact("Hidden", hidden, HIDDEN))
    return tuple(facts)


def _sentences(texts: list[str]) -> str:
    return " ".join(f"{text[:1].upper()}{text[1:]}." for text in texts)

"""The words and the icon that show the player's result on a level."""

from functools import singledispatch

from ladderbox.core.words import par_text
from ladderbox.levels.level import Level
from ladderbox.levels.playlist import Entry
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.play.side_game import timer_text
from ladderbox.profile.progress import Completion, Progress

COMPLETION_ICONS = {
    Completion.SOLVED: "tick",
    Completion.HINTED_PAR: "hollow_star",
    Completion.AT_PAR: "star",
    Completion.CHANGED: "pencil",
}


def score_line(entry: Entry, progress: Progress) -> str:
    """Return a line with a level's par and the player's best, or else what is wrong or has changed."""
    if entry.error:
        return "Has a mistake"
    if progress.completion(entry) is Completion.CHANGED:
        return "Changed since solved"
    return _score(entry.level, progress.best(entry))


@singledispatch
def _score(level: Level | None, best: int | None) -> str:
    return ""


@_score.register
def _time(level: SideLevel, best: int | None) -> str:
    target = "Side level" if level.target is None else f"Target {timer_text(level.target)[:-2]}"
    return target if best is None else f"{target}  \u00b7  best {timer_text(best)}"


@_score.register
def _moves(level: Puzzle, best: int | None) -> str:
    par = "Puzzle" if level.par is None else f"Par {par_text(level.par, level.exact)}"
    return par if best is None else f"{par}  \u00b7  best {best}"

"""How a level stands with the player, in a line."""

from ladderbox.levels.playlist import Entry
from ladderbox.levels.puzzle import Puzzle
from ladderbox.play.side_game import timer_text
from ladderbox.profile.progress import Completion, Progress

COMPLETION_ICONS = {Completion.SOLVED: "tick", Completion.AT_PAR: "star", Completion.CHANGED: "pencil"}


def score_line(entry: Entry, progress: Progress) -> str:
    if entry.error:
        return "Has a mistake"
    if progress.completion(entry) is Completion.CHANGED:
        return "Changed since solved"
    best = progress.best(entry)
    if not isinstance(entry.level, Puzzle):
        return "Side level" if best is None else f"Best {timer_text(best, 2)}"
    facts = ["Puzzle" if entry.level.par is None else f"Par {entry.level.par}"]
    return "  \u00b7  ".join(facts + [f"best {best}"] * (best is not None))

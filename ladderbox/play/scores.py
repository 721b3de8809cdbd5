"""How a level stands with the player, in a line."""

from ladderbox.levels.puzzle import Puzzle
from ladderbox.play.playlist import Entry
from ladderbox.play.progress import Progress, Standing
from ladderbox.play.side_game import timer_text

STANDING_ICONS = {Standing.SOLVED: "tick", Standing.AT_PAR: "star", Standing.CHANGED: "pencil"}


def score_line(entry: Entry, progress: Progress) -> str:
    if entry.error:
        return "Has a mistake"
    if progress.standing(entry) is Standing.CHANGED:
        return "Changed since solved"
    best = progress.best(entry)
    if not isinstance(entry.level, Puzzle):
        return "Side level" if best is None else f"Best {timer_text(best, 2)}"
    facts = ["Puzzle" if entry.level.par is None else f"Par {entry.level.par}"]
    return "  \u00b7  ".join(facts + [f"best {best}"] * (best is not None))

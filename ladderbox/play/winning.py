"""What a win comes to: the result, in words, and what it has earned in the house."""

from typing import NamedTuple

from ladderbox.core.words import counted, par_text
from ladderbox.levels.world_map import Floor
from ladderbox.play.side_game import timer_text
from ladderbox.profile.progress import Completion
from ladderbox.scene.faces import Face
from ladderbox.scene.send_off import Occasion
from ladderbox.search.result import Par

_NEW_BEST = "A new best!"
_HOLLOW = "Win it without help, to fill the star."


class Earned(NamedTuple):
    """What a win has brought, besides its record."""

    occasion: Occasion = Occasion.LEVEL
    floor: Floor | None = None  # that it has opened
    finale: bool = False  # It has opened the finale.
    face: Face | None = None


class Outcome(NamedTuple):
    """How well a level was won, this time."""

    score: str
    remark: str
    mark: Completion = Completion.SOLVED


def room_outcome(moves: int, par: Par | None, best: int | None, helped: bool) -> Outcome:
    """Return the outcome of a win in a room. `best` is the player's from before this win."""
    score, news = counted(moves, "move"), _NEW_BEST if best is not None and moves < best else ""
    if par is None:
        return Outcome(score, news)
    score, over = f"{score}  \u00b7  par {par_text(*par)}", moves - par.moves
    if over > 0:
        return Outcome(score, f"{news} {counted(over, 'move')} over par.".strip())
    return _starred(score, f"{news} {'Under par: a daring jump!' if over else 'That is par.'}", helped)


def race_outcome(ticks: int, target: int | None, best: int | None, helped: bool) -> Outcome:
    """Return the outcome of a timed run of a side level. `best` is the player's from before this win."""
    score = timer_text(ticks, 2) + (f"  \u00b7  target {timer_text(target)[:-2]}" if target else "")
    remark = "" if best is None else _NEW_BEST if ticks < best else f"Your best is {timer_text(best, 2)}."
    return _starred(score, remark, helped) if target and ticks <= target else Outcome(score, remark)


def clicked_outcome(pushes: int) -> Outcome:
    """Return the outcome of a side level that was won with the mouse, which sets no time."""
    score = f"Solved in {pushes} push{'es' * (pushes > 1)}" if pushes else "You found the way"
    return Outcome(score, "For a race against the clock, steer it yourself.")


def _starred(score: str, remark: str, helped: bool) -> Outcome:
    if helped:
        return Outcome(score, f"{remark} {_HOLLOW}".strip(), Completion.HINTED_PAR)
    return Outcome(score, remark.strip(), Completion.AT_PAR)

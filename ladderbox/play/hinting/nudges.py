"""The first hint in a room. It is the same in every position, so it gives none of them away."""

from ladderbox.core.events import DELIVER, GATES, IRON_FALL, LEAVE, SLEEP
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.text import LONGEST_HINT, printable

_FOR_A_CATCH = {
    GATES: "Think about when the gates should open.",
    SLEEP: "Think about when to change beds.",
    IRON_FALL: "Think about when the iron box should fall.",
    LEAVE: "Think about when a gold box should leave.",
    DELIVER: "Think about when a crate should reach its target.",
}
_FOR_ANY_ROOM = "Work back from the end. What must be in place for the last move?"


def nudge_of(puzzle: Puzzle) -> str:
    """Return the room's own hint, or else a general one. A sandbox with no hint has none."""
    general = "" if puzzle.start.room.sandbox else _FOR_A_CATCH.get(puzzle.catch, _FOR_ANY_ROOM)
    return printable(puzzle.hint, LONGEST_HINT) or general

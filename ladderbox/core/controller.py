"""The idle/move/jump/fall controller, for every body in the game.

It knows nothing of who is asking. A puzzle box senses whole cells and intends what the press says;
a side-view hero senses fractions of a cell and intends what the buttons say.
"""

from enum import StrEnum
from typing import NamedTuple


class State(StrEnum):
    """What a body does in one tick. A state equals its name: `State.JUMP == "jump"`."""

    IDLE = "idle"
    MOVE = "move"
    JUMP = "jump"
    FALL = "fall"

    def __repr__(self) -> str:
        return repr(self.value)


class Senses(NamedTuple):
    """What a body finds around it in the grid.

    supported: something holds it up.
    way_free: nothing is in the way that it is going.
    can_jump: it could start a jump now.
    rising: it is still going up from an earlier jump, as only the side view's hero can be.
    """

    supported: bool
    way_free: bool
    can_jump: bool
    rising: bool = False


class Intent(NamedTuple):
    """What a body is trying to do.

    going: it wants to go ahead.
    wants_jump: it wants to jump. A puzzle box does when it is going, supported and blocked.
    """

    going: bool
    wants_jump: bool


def next_state(senses: Senses, intent: Intent) -> State:
    """Return a body's state for this tick: the first of jump, fall, move and idle that fits."""
    if not (isinstance(senses, Senses) and isinstance(intent, Intent)):
        raise TypeError("next_state() takes a Senses and then an Intent")
    if (intent.wants_jump and senses.can_jump) or senses.rising:
        return State.JUMP
    if not senses.supported:
        return State.FALL
    if intent.going and senses.way_free:
        return State.MOVE
    return State.IDLE

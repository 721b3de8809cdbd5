"""The idle/move/jump/fall controller, for every body in the game.

It knows nothing of who is asking. A puzzle box senses whole cells and intends what the press says;
a side-view hero senses fractions of a cell and intends what the buttons say.
"""

from enum import StrEnum
from typing import NamedTuple


class State(StrEnum):
    IDLE = "idle"
    MOVE = "move"
    JUMP = "jump"
    FALL = "fall"


class Senses(NamedTuple):
    """What a body finds around it in the grid."""

    supported: bool
    way_free: bool
    can_jump: bool
    rising: bool = False


class Intent(NamedTuple):
    """What a body is trying to do."""

    going: bool
    wants_jump: bool


def next_state(senses: Senses, intent: Intent) -> State:
    if (intent.wants_jump and senses.can_jump) or senses.rising:
        return State.JUMP
    if not senses.supported:
        return State.FALL
    if intent.going and senses.way_free:
        return State.MOVE
    return State.IDLE

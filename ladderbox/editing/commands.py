"""What an author can ask of the editor, besides the actions of play."""

from collections.abc import Hashable
from enum import Enum, auto


class Command(Enum):
    """An editor command, given by a key or a button."""

    NEW = auto()
    OPEN = auto()
    SAVE = auto()
    SHARE = auto()
    PICTURE = auto()
    COPY = auto()
    CUT = auto()
    PASTE = auto()
    DELETE = auto()
    SELECT_ALL = auto()
    PICK = auto()
    IDEA = auto()
    BUILD = auto()
    RESIZE = auto()
    NEXT_LINE = auto()
    TEST = auto()
    TEST_FROM_POINTER = auto()
    DETAILS = auto()
    LAYER_UP = auto()
    LAYER_DOWN = auto()
    ALL_LAYERS = auto()
    FIT = auto()
    ROTATE = auto()
    ROTATE_BACK = auto()
    MIRROR = auto()
    FLIP = auto()
    FILL = auto()
    EARLIER = auto()
    LATER = auto()
    SCRUB = auto()
    NARROWER = auto()
    WIDER = auto()
    SLOWER = auto()
    FASTER = auto()
    # Only the compact layout needs these.
    PALETTE = auto()
    ANSWERS = auto()
    PLATFORM = auto()
    ERASE = auto()
    ADD = auto()


QUARTER_TURNS: dict[Hashable, int] = {Command.ROTATE: 1, Command.ROTATE_BACK: 3}

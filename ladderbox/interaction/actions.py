"""What a player can ask for, by whatever key, button or gesture."""

from enum import Enum, auto


class Action(Enum):
    """A command from the player, whichever control gave it."""

    UP = auto()
    RIGHT = auto()
    DOWN = auto()
    LEFT = auto()
    UNDO = auto()
    REDO = auto()
    RESTART = auto()
    TURN_LEFT = auto()
    TURN_RIGHT = auto()
    SWITCH_VIEW = auto()
    TOP_VIEW = auto()
    HINT = auto()
    WARNINGS = auto()
    WATCH = auto()
    NEW = auto()
    PASTE = auto()
    COPY = auto()
    KEEP = auto()
    PACK = auto()
    BEST = auto()
    TEST = auto()
    MEASURE = auto()
    TICK_BACK = auto()
    TICK_ON = auto()
    PAUSE = auto()
    WAKE = auto()
    SLEEP = auto()
    LOOK = auto()
    JUMP = auto()
    ROLL = auto()
    GRAPPLE = auto()
    CONFIRM = auto()
    BACK = auto()
    HELP = auto()
    MENU = auto()
    SETTINGS = auto()


# The arrows go clockwise from Up, as `Viewpoint` counts them.
ARROWS = (Action.UP, Action.RIGHT, Action.DOWN, Action.LEFT)
CAMERA_ACTIONS = (Action.TURN_LEFT, Action.TURN_RIGHT, Action.SWITCH_VIEW, Action.TOP_VIEW)

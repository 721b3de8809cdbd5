"""The sounds, by name. `assets/sounds.py` makes them."""

from enum import StrEnum, auto


class Sound(StrEnum):
    """A sound effect."""

    SLIDE = auto()
    HOP = auto()
    KNOCK = auto()
    CLANG = auto()
    PUFF = auto()
    SQUELCH = auto()
    CLICK = auto()
    GATES = auto()
    WAKE = auto()
    SLEEP = auto()
    BLOCKED = auto()
    UNDO = auto()
    OUT = auto()
    WIN = auto()
    EXAM = auto()
    FINALE = auto()
    NEW_FACE = auto()
    CHAPTER = auto()
    JUMP = auto()
    LAND = auto()
    BOUNCE = auto()
    SPLASH = auto()
    HURT = auto()
    GRAPPLE = auto()
    TICK = auto()

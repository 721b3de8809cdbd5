"""Keys and mouse buttons as a host reports them. `bindings.py` says what each asks for.

A key is its name, such as "A", "_1", "LEFT", "PAGEUP" or "NUM_8". The names are in saved settings.
"""

from enum import Flag, auto
from typing import NamedTuple

SHIFTS = "LSHIFT", "RSHIFT"
MODIFIER_KEYS = tuple(side + name for name in ("SHIFT", "CTRL", "ALT", "OPTION", "COMMAND") for side in "LR")
ENTERS = "ENTER", "RETURN", "NUM_ENTER"


class Modifiers(NamedTuple):
    """The keys that are held with another. A Mac's Option is `alt`."""

    shift: bool = False
    ctrl: bool = False
    alt: bool = False
    command: bool = False

    @property
    def shortcut(self) -> bool:
        """Whether Ctrl or a Mac's Command is held without Alt. Windows reports AltGr as Ctrl+Alt."""
        return (self.ctrl or self.command) and not self.alt


class Mouse(Flag):
    """Any number of the mouse's buttons."""

    NONE = 0
    LEFT = auto()
    MIDDLE = auto()
    RIGHT = auto()


NO_MODIFIERS = Modifiers()
CAMERA_BUTTONS = Mouse.MIDDLE | Mouse.RIGHT

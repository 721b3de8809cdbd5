"""A browser's gamepads, which report their whole state and have no events for single buttons."""

import math
from collections.abc import Sequence

from ladderbox.ui.app import App
from ladderbox.ui.input.gamepad import Gamepad

# This is the order of the Gamepad API's standard mapping.
_BUTTONS = (
    *("a", "b", "x", "y", "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger"),
    *("back", "start", "leftstick", "rightstick", "up", "down", "left", "right"),
)
_TREMBLE = 0.25


class Gamepads:
    """Passes the state of each gamepad to a `Gamepad` of the game's."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._pads: dict[int, Gamepad] = {}

    def changed(self, index: int, buttons: Sequence[float], across: float, down: float) -> None:
        pad = self._pads.get(index) or self._pads.setdefault(index, self._app.gamepad_plugged())
        for name, depth in zip(_BUTTONS, buttons, strict=False):
            pad.trigger(name, depth)
        pad.stick(across, -down)
        # A stick at rest trembles, which is no reason to draw.
        if math.hypot(across, down) > _TREMBLE:
            self._app.wake()

    def unplugged(self, index: int) -> None:
        if pad := self._pads.pop(index, None):
            self._app.gamepad_unplugged(pad)

"""A gamepad's sticks, D-pad and triggers as buttons that go down and up."""

import math
from collections.abc import Callable

_WAYS = "RIGHT", "UP", "LEFT", "DOWN"
# The two thresholds differ so that a control held near one of them does not flicker on and off.
_PRESS_DEPTH, _RELEASE_DEPTH = 0.55, 0.35
# Up moves the boxes up and to the right on screen, so the sectors are turned to count that diagonal as Up.
_FLICK_ROTATION = math.pi / 8


class Gamepad:
    """Turns a gamepad's events into named controls, and calls `report(name, down)` when one changes.

    The stick gives two kinds of control. Only one FLICK direction is down at a time, while TILT treats
    each axis separately.
    """

    def __init__(self, report: Callable[[str, bool], object]) -> None:
        self._report = report
        self._down: set[str] = set()

    def button(self, name: str, down: bool) -> None:
        self._set(f"PAD_{name.upper()}", down)

    def trigger(self, name: str, depth: float) -> None:
        self._push(f"PAD_{name.upper()}", depth)

    def dpad(self, x: float, y: float) -> None:
        for way, push in zip(_WAYS, (x, y, -x, -y), strict=True):
            self._push(f"PAD_{way}", push)

    def stick(self, x: float, y: float) -> None:
        for way, push in zip(_WAYS, (x, y, -x, -y), strict=True):
            self._push(f"TILT_{way}", push)
        held = next((control for control in self._down if control.startswith("FLICK_")), None)
        way = _WAYS[round((math.atan2(y, x) + _FLICK_ROTATION) / (math.pi / 2)) % 4]
        self._push(held or f"FLICK_{way}", math.hypot(x, y))

    def unplug(self) -> None:
        """Release every control that is down."""
        for control in sorted(self._down):
            self._set(control, False)

    def _push(self, control: str, depth: float) -> None:
        """Press or release an analogue control, according to how far it is pushed."""
        self._set(control, depth > (_RELEASE_DEPTH if control in self._down else _PRESS_DEPTH))

    def _set(self, control: str, down: bool) -> None:
        if down != (control in self._down):
            self._down ^= {control}
            self._report(control, down)

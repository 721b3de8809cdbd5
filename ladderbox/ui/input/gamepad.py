"""A gamepad's sticks, D-pad and triggers as buttons that go down and up."""

import math
from collections.abc import Callable

_WAYS = "RIGHT", "UP", "LEFT", "DOWN"
# The two thresholds differ so that a control held near one of them does not flicker on and off.
_PRESS_DEPTH, _RELEASE_DEPTH = 0.55, 0.35
# Up moves the boxes up and to the right on screen, so the sectors are turned to count that diagonal as Up.
_FLICK_ROTATION = math.pi / 8
_REBOUND_SECONDS = 0.08


class Gamepad:
    """Turns a gamepad's events into named controls, and calls `report(name, down)` when one changes.

    The stick gives two kinds of control. Only one FLICK direction is down at a time, while TILT treats
    each axis separately.
    """

    def __init__(self, report: Callable[[str, bool], object]) -> None:
        self._report = report
        self._down: set[str] = set()
        self._stick = 0.0, 0.0
        self._unjudged_for: int | None = None  # in frames
        self._last_flick, self._since_flick = "UP", math.inf

    def button(self, name: str, down: bool) -> None:
        self._set(f"PAD_{name.upper()}", down)

    def trigger(self, name: str, depth: float) -> None:
        self._push(f"PAD_{name.upper()}", depth)

    def dpad(self, x: float, y: float) -> None:
        for way, push in zip(_WAYS, (x, y, -x, -y), strict=True):
            self._push(f"PAD_{way}", push)

    def stick(self, x: float, y: float) -> None:
        """Note where the stick is. Its x and y arrive as two events, so `advance` judges them together."""
        self._stick = x, y
        if self._unjudged_for is None:
            self._unjudged_for = 0

    def advance(self, seconds: float) -> None:
        """Let time pass. Call this in each frame."""
        self._since_flick += seconds
        if self._unjudged_for is not None:
            # The first frame may have come between x and y, so the stick is judged in the second.
            self._unjudged_for += 1
            if self._unjudged_for == 2:
                self._unjudged_for = None
                self._judge(*self._stick)

    def release_all(self) -> None:
        """Release every control that is down."""
        self._unjudged_for = None
        for control in sorted(self._down):
            self._set(control, False)

    def _judge(self, x: float, y: float) -> None:
        pushes = dict(zip(_WAYS, (x, y, -x, -y), strict=True))
        for way, push in pushes.items():
            self._push(f"TILT_{way}", push)
        depth, last = math.hypot(x, y), self._last_flick
        way = _WAYS[round((math.atan2(y, x) + _FLICK_ROTATION) / (math.pi / 2)) % 4]
        opposite = way == _WAYS[_WAYS.index(last) - 2]
        if f"FLICK_{last}" in self._down:
            # A flick lasts while the stick rolls round its rim, but not once it has crossed the middle.
            if depth > _RELEASE_DEPTH and not opposite:
                return
            self._set(f"FLICK_{last}", False)
            self._since_flick = 0
        if depth > _PRESS_DEPTH and opposite and self._since_flick < _REBOUND_SECONDS:
            # A stick that is let go springs past the middle. If it stays there, it was meant.
            self._unjudged_for = 0
        elif depth > _PRESS_DEPTH:
            self._last_flick = way
            self._set(f"FLICK_{way}", True)

    def _push(self, control: str, depth: float) -> None:
        """Press or release an analogue control, according to how far it is pushed."""
        self._set(control, depth > (_RELEASE_DEPTH if control in self._down else _PRESS_DEPTH))

    def _set(self, control: str, down: bool) -> None:
        if down != (control in self._down):
            self._down ^= {control}
            self._report(control, down)

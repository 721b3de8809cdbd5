"""Turning scroll events into steps: one for each notch of a wheel, and one for a trackpad's whole swipe."""

import math

# A swipe's events, and those of the glide after it, come closer together than this.
_PAUSE_SECONDS = 0.25


class Wheel:
    """Tells a wheel from a trackpad, which reports dozens of uneven amounts where a notch is exactly 1."""

    def __init__(self) -> None:
        self._last = -math.inf
        self._swiping = self._stepped = False

    def is_step(self, across: float, up: float, now: float) -> bool:
        """Take a scroll event, with its time in seconds, and say whether it counts as a step up or down."""
        if now - self._last > _PAUSE_SECONDS:
            self._swiping = self._stepped = False
        self._last = now
        self._swiping |= (abs(across), abs(up)) != (0, 1)
        step = abs(up) > abs(across) and not (self._swiping and self._stepped)
        self._stepped |= step
        return step

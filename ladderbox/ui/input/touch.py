"""Fingers on a screen. One acts as the mouse, and any number can hold the hero's buttons."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

# A finger that begins on this holds it until it is lifted, so that one thumb can swing and then jump.
_STICKY = "TOUCH_GRAPPLE"


class Held(NamedTuple):
    """The name of a button on the screen that is held down, as a gamepad's is."""

    control: str


class Fingers:
    """Which finger is doing what. `on_control` is told when a held button goes down or up."""

    def __init__(self, on_control: Callable[[str, bool], None]) -> None:
        self._on_control = on_control
        self.pointing: int | None = None  # the finger that is the mouse
        # A finger that began on a held button may slide to another, or off them all.
        self._holding: dict[int, set[str]] = {}

    def down(self, finger: int, button: Hashable) -> None:
        if isinstance(button, Held):
            self._hold(finger, {button.control})
        elif self.pointing is None:
            self.pointing = finger

    def moved(self, finger: int, button: Hashable) -> None:
        if finger in self._holding:
            under = {button.control} if isinstance(button, Held) else set()
            self._hold(finger, under | (self._holding[finger] & {_STICKY}))

    def up(self, finger: int) -> None:
        if finger in self._holding:
            self._hold(finger, set())
            del self._holding[finger]
        elif finger == self.pointing:
            self.pointing = None

    def _hold(self, finger: int, controls: set[str]) -> None:
        before = set().union(*self._holding.values())
        self._holding[finger] = controls
        after = set().union(*self._holding.values())
        for changed, down in (before - after, False), (after - before, True):
            for control in changed:
                self._on_control(control, down)

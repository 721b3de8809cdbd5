"""A held key that repeats, faster and faster."""

from collections.abc import Callable

_DELAY = 0.35
_SLOWEST, _FASTEST, _SPEED_UP = 0.13, 0.03, 0.88
# After a slow frame, no more repeats than this come at once, so a stall cannot run away with an undo.
_MOST_AT_ONCE = 2


class KeyRepeat:
    """Repeats the control that was pressed last, until it is let go."""

    def __init__(self) -> None:
        self.held: str | None = None
        self._again: Callable[[], object] = lambda: None
        self._wait = self._gap = 0.0

    def hold(self, control: str, again: Callable[[], object]) -> None:
        """Start calling `again`, after a pause."""
        self.held, self._again, self._wait, self._gap = control, again, _DELAY, _SLOWEST

    def release(self, control: str | None = None) -> None:
        """Stop if this is the control that repeats, or in any case if none is given."""
        if control in (None, self.held):
            self.held = None

    def advance(self, seconds: float) -> None:
        self._wait -= min(seconds, _DELAY / 3)
        for _ in range(_MOST_AT_ONCE):
            if self.held is not None and self._wait <= 0:
                self._wait += self._gap
                self._gap = max(_FASTEST, self._gap * _SPEED_UP)
                self._again()
        self._wait = max(0, self._wait)

"""When to draw a frame, and how soon to look again, so that a game at rest leaves the processor alone."""

FULL_RATE, AT_REST, HIDDEN = 1 / 60, 1 / 20, 1 / 2
# The full rate lasts this long after a change, since one change is usually followed by more.
_ALERT_SECONDS = 0.08


class FramePacer:
    """Draws only after input, or when the screen's appearance has changed."""

    def __init__(self) -> None:
        self.hidden = False
        self._drawn: object = None
        self._must_draw = True
        self._quiet = 0.0

    @property
    def interval(self) -> float:
        """The seconds from one frame to the next."""
        return HIDDEN if self.hidden else FULL_RATE if self._quiet < _ALERT_SECONDS else AT_REST

    def wake(self) -> None:
        """Draw the next frame whatever it shows, as after a key or a resize."""
        self._must_draw, self._quiet = True, 0

    def should_draw(self, appearance: object, seconds: float) -> bool:
        """Say whether to draw a frame that has this appearance, and comes so long after the last."""
        self._quiet += seconds
        if self.hidden or not (self._must_draw or appearance != self._drawn):
            return False
        self._drawn, self._must_draw, self._quiet = appearance, False, 0
        return True

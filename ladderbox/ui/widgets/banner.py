"""News about the player's files, shown for a while over whatever screen is up."""

from collections.abc import Callable
from functools import partial

from ladderbox.interaction.notice import Notice
from ladderbox.scene.projection import Area
from ladderbox.ui.widgets.hud import lay_out_notice
from ladderbox.ui.widgets.panel import CARD, Panel

_SECONDS, _WIDTH = 10, 480


class Banner:
    """Shows one notice at a time at the top of the window, and takes the next when its time is up."""

    def __init__(self, panel: Panel) -> None:
        self.panel = panel
        self.notice: Notice | None = None
        self._seconds_left = 0.0

    def advance(self, seconds: float, take_notice: Callable[[], Notice | None]) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.notice = take_notice()
            self._seconds_left = _SECONDS if self.notice else 0

    def draw(self) -> None:
        if notice := self.notice:
            self.panel.show(partial(_lay_out, notice))


def _lay_out(notice: Notice, panel: Panel) -> None:
    width = min(_WIDTH, panel.width - 24)
    lay_out_notice(panel, notice, Area((panel.width - width) / 2, 0, width, panel.height - 12), CARD)

"""The size of a layout unit, which follows the window's size and the player's size of text."""

from ladderbox.hosts.seams import HostWindow
from ladderbox.profile.settings import Settings

# At the usual size of text, a layout has at least this much room, in units.
USUAL_ROOM = 960, 660
# Every screen fits in this room, either way up.
LEAST_ROOM = 340, 620
# A window with fewer units than this, across or up, has smaller margins and headings.
SMALL = 520


class Scale:
    """How many pixels there are in a unit. Larger text makes larger units, so that a layout has fewer."""

    def __init__(self, window: HostWindow, settings: Settings) -> None:
        self._window, self._settings = window, settings

    @property
    def unit(self) -> float:
        return self.unit_for(self._settings.data.text_size)

    def unit_for(self, text_size: float) -> float:
        """Return the unit for a size of text, as far as the window has room for it."""
        size = self._window.size
        usual = min(side / least for side, least in zip(size, USUAL_ROOM, strict=True))
        largest = min(side / least for side, least in zip(sorted(size), LEAST_ROOM, strict=True))
        return min(max(usual, self._window.least_unit) * text_size / 100, largest)

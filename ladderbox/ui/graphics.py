"""What every screen draws with."""

from collections.abc import Callable

from ladderbox.hosts.seams import Host, Picture
from ladderbox.ui.input.bindings import Bindings
from ladderbox.ui.pictures.thumbnails import Thumbnails
from ladderbox.ui.widgets.panel import Panel
from ladderbox.ui.widgets.scale import Scale


class CachedPicture:
    """A picture of the whole window, painted again only when `key`, which describes its content, changes.

    In software rendering the cost is in filling pixels, and copying a finished picture is the cheapest fill.
    """

    def __init__(self, host: Host, style: Callable[[], object]) -> None:
        """`style` returns what every layout depends on, such as the size of text."""
        self._window, self._painter, self._style = host.window, host.painter, style
        self._picture: Picture | None = None
        self._shows: object = None

    def forget(self) -> None:
        """Make the next `refresh` paint the picture again."""
        self._shows = None

    def refresh(self, key: object, paint: Callable[[], object]) -> Picture:
        """Return the picture, first calling `paint` on it if `key` or the window's size has changed."""
        if self._picture is None or self._picture.size != self._window.size:
            self._picture, self._shows = self._painter.new_picture(self._window.size), None
        if (key := (key, self._style(), self._painter.losses)) != self._shows:
            with self._painter.onto(self._picture):
                paint()
            self._shows = key
        return self._picture

    def draw(self, key: object, paint: Callable[[], object]) -> None:
        self._painter.copy(self.refresh(key, paint))


class Graphics:
    """A window's painter, panels and cached pictures. They are costly to make, so screens share them."""

    def __init__(self, host: Host, scale: Scale, bindings: Bindings) -> None:
        self.window, self.painter, self.scale = host.window, host.painter, scale
        self.hud, self.readout, self.card, self.dialog_panel = (
            Panel(host, scale, bindings) for _ in range(4)
        )
        # Each of these pictures includes the one before it.
        self.room_cache, self.hud_cache, self.card_cache = (
            CachedPicture(host, lambda: (scale.unit, bindings.device)) for _ in range(3)
        )
        # The painter keeps the depth of only the last room, which a thumbnail would replace.
        self.thumbnails = Thumbnails(host.painter, self.room_cache.forget)
        self.drawn: object = None  # the screen that drew the last frame

"""A picture of the whole window that is painted again only when what it shows has changed.

In software rendering the cost is in filling pixels, and copying a finished picture is the cheapest fill.
"""

from collections.abc import Callable

from ladderbox.hosts.seams import Host, Picture


class CachedPicture:
    """A kept picture of the window. `key` is its cache key: any value that describes its content."""

    def __init__(self, host: Host) -> None:
        self._window, self._painter = host.window, host.painter
        self._picture: Picture | None = None
        self._shows: object = None

    def forget(self) -> None:
        """Make the next `refresh` paint the picture again."""
        self._shows = None

    def refresh(self, key: object, paint: Callable[[], object]) -> Picture:
        """Return the picture, first calling `paint` on it if `key` or the window's size has changed."""
        if self._picture is None or self._picture.size != self._window.size:
            self._picture, self._shows = self._painter.new_picture(self._window.size), None
        if key != self._shows:
            with self._painter.onto(self._picture):
                paint()
            self._shows = key
        return self._picture

    def draw(self, key: object, paint: Callable[[], object]) -> None:
        self._painter.copy(self.refresh(key, paint))

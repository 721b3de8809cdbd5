"""A picture of the whole window that is painted again only when what it shows has changed.

In software rendering the cost is in filling pixels, and copying a finished picture is the cheapest fill.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import arcade
from arcade.gl import Framebuffer

from ladderbox.scene.projection import Area


class CachedPicture:
    """An offscreen picture of the window. `key` is its cache key: any value that describes its content."""

    def __init__(self, window: arcade.Window) -> None:
        self._window = window
        self._picture: Framebuffer | None = None
        self._shows: object = None

    def forget(self) -> None:
        """Make the next `refresh` paint the picture again."""
        self._shows = None

    def refresh(self, key: object, paint: Callable[[], object]) -> Framebuffer:
        """Return the picture, first calling `paint` on it if `key` or the window's size has changed."""
        context, size = self._window.ctx, self._window.get_framebuffer_size()
        if self._picture is None or self._picture.size != size:
            self._picture = context.framebuffer(color_attachments=[context.texture(size)])
            self._shows = None
        if key != self._shows:
            with self._picture.activate():
                paint()
            context.flush()
            self._shows = key
        return self._picture

    def draw(self, key: object, paint: Callable[[], object]) -> None:
        """Refresh the picture, and copy it to the active framebuffer."""
        self.copy(self.refresh(key, paint))

    def copy(self, picture: Framebuffer) -> None:
        """Copy a picture to the active framebuffer."""
        target = self._window.ctx.fbo
        self._window.ctx.copy_framebuffer(picture, target, depth=False)
        # The copy binds other framebuffers without arcade's knowledge, so the target is bound again.
        target.use(force=True)


@contextmanager
def clipped(window: arcade.Window, pixels: Area) -> Iterator[None]:
    """Paint only within an area of the active framebuffer."""
    target = window.ctx.fbo
    left, bottom, width, height = map(round, pixels)
    target.scissor = left, bottom, width, height
    try:
        yield
    finally:
        target.scissor = None

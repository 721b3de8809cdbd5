"""A picture of the whole window that is painted again only when what it shows has changed.

In software rendering the cost is in filling pixels, and copying a finished picture is the cheapest fill.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import arcade
from arcade.gl import Framebuffer
from pyglet import gl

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
        copy_picture(self.refresh(key, paint))


def copy_picture(picture: Framebuffer) -> None:
    """Copy a picture to the active framebuffer."""
    target = picture.ctx.fbo
    # Arcade's own copy takes the depth along, even when told not to.
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, picture.glo)  # type: ignore[attr-defined]
    whole = 0, 0, *picture.size
    gl.glBlitFramebuffer(*whole, *whole, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
    # Arcade does not know that another framebuffer was bound, so the target is bound again.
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

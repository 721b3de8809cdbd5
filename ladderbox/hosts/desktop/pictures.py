"""Making pictures, and copying them quickly.

Most of a frame is one copy of a picture. Mesa's software renderer runs a shader for each pixel of that,
unless the two hold their pixels alike: then it copies the bytes, over ten times as fast. A window holds
blue first, and its top row first. So pictures hold blue first too, and each keeps an upside-down twin.
"""

from typing import Any
from weakref import WeakKeyDictionary, WeakSet

from arcade import gl
from pyglet import gl as opengl

from ladderbox.scene.projection import Area

CLAMPED: dict[str, Any] = {"wrap_x": gl.CLAMP_TO_EDGE, "wrap_y": gl.CLAMP_TO_EDGE}


class Pictures:
    """The maker of a context's pictures, which are framebuffers, and the keeper of their twins."""

    def __init__(self, context: gl.Context) -> None:
        self._context = context
        self._twins: WeakKeyDictionary[gl.Framebuffer, gl.Framebuffer] = WeakKeyDictionary()
        self._fresh: WeakSet[gl.Framebuffer] = WeakSet()

    def new(self, size: tuple[int, int], depth: gl.Texture2D | None = None) -> gl.Framebuffer:
        (colour := self._context.texture(size, **CLAMPED)).use()
        # Arcade has no way to ask for blue first.
        layout = opengl.GL_BGRA, opengl.GL_UNSIGNED_BYTE
        opengl.glTexImage2D(opengl.GL_TEXTURE_2D, 0, opengl.GL_RGBA, *size, 0, *layout, None)
        return self._context.framebuffer(color_attachments=[colour], depth_attachment=depth)

    def changed(self, picture: gl.Framebuffer) -> None:
        self._fresh.discard(picture)

    def upside_down(self, picture: gl.Framebuffer) -> gl.Framebuffer:
        """Return a picture's twin, which is copied from it again only after it has `changed`."""
        if picture not in self._twins:
            self._twins[picture] = self.new(picture.size)
        if picture not in self._fresh:
            with self._twins[picture].activate():
                self.copy(picture, turn_over=True)
            self._fresh.add(picture)
        return self._twins[picture]

    def copy(self, source: Any, left: int = 0, bottom: int = 0, turn_over: bool = False) -> None:
        """Copy a picture to the active framebuffer. Arcade's own copy would take the depth along."""
        target: Any = self._context.fbo
        # A copy that the renderer has to clip takes the slow way.
        shown = Area(left, bottom, *source.size).within(Area(0, 0, *target.size))
        x, y, width, height = map(int, shown.within(Area(*target.scissor)) if target.scissor else shown)
        row = source.height - (y - bottom) - height if turn_over else y - bottom
        taken = x - left, row, x - left + width, row + height
        place = (x, y + height, x + width, y) if turn_over else (x, y, x + width, y + height)
        opengl.glBindFramebuffer(opengl.GL_READ_FRAMEBUFFER, source.glo)
        opengl.glBlitFramebuffer(*taken, *place, opengl.GL_COLOR_BUFFER_BIT, opengl.GL_NEAREST)
        opengl.glBindFramebuffer(opengl.GL_READ_FRAMEBUFFER, target.glo)

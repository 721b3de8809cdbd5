"""A side level's still tiles, as square pictures that are painted once and then only copied.

So a frame costs the same however large the level is, and however much of the view is tiles.
"""

from itertools import product
from typing import cast

import arcade
from arcade.gl import Framebuffer
from arcade.gl.backends.opengl.framebuffer import OpenGLFramebuffer
from pyglet import gl

from ladderbox.app.render.painter import Painter
from ladderbox.platformer.course import Course, Spot
from ladderbox.scene.projection import Area, Projection
from ladderbox.scene.side.camera import extent, flat_projection
from ladderbox.scene.side.tiles import still_tiles
from ladderbox.scene.themes import Theme, tint

_SIDE = 256


class TileCache:
    """The cached squares of tiles that are in or near the view. Lengths are in the framebuffer's pixels."""

    def __init__(self, window: arcade.Window, painter: Painter) -> None:
        self._window, self._painter = window, painter
        self._squares: dict[Spot, Framebuffer] = {}
        self._spare: list[Framebuffer] = []
        self._key: object = None

    def draw(self, course: Course, theme: Theme, projection: Projection, view: Area) -> None:
        """Copy the visible squares into place, within the active framebuffer's scissor."""
        context = self._window.ctx
        x, y = (round(edge) for edge in projection.origin)
        seen = Area(view.left - x, view.bottom - y, view.width, view.height)
        level = extent(course, projection.scale)
        shown, near = _covering(seen, level), _covering(seen.grown(_SIDE / 2), level)
        # A tuple compares its items by identity first, so the grid is not compared in every frame.
        changed, self._key = self._key != (course, theme, projection.scale), (course, theme, projection.scale)
        self._spare += [
            self._squares.pop(spot) for spot in list(self._squares) if changed or spot not in near
        ]

        # One square is painted early in each frame, so that scrolling never has a whole column to paint.
        missing = [spot for spot in shown if spot not in self._squares]
        for spot in missing or [spot for spot in near if spot not in self._squares][:1]:
            self._squares[spot] = self._paint(course, theme, projection.scale, spot)

        target = context.fbo
        for column, row in shown:
            gl.glBindFramebuffer(
                gl.GL_READ_FRAMEBUFFER, cast(OpenGLFramebuffer, self._squares[column, row]).glo
            )
            left, bottom = x + column * _SIDE, y + row * _SIDE
            whole, place = (0, 0, _SIDE, _SIDE), (left, bottom, left + _SIDE, bottom + _SIDE)
            gl.glBlitFramebuffer(*whole, *place, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        target.use(force=True)

    def _paint(self, course: Course, theme: Theme, scale: float, spot: Spot) -> Framebuffer:
        context = self._window.ctx
        square = (
            self._spare.pop()
            if self._spare
            else context.framebuffer(color_attachments=[context.texture((_SIDE, _SIDE))])
        )
        projection = flat_projection(scale, (-spot[0] * _SIDE, -spot[1] * _SIDE))
        with square.activate():
            square.clear(color_normalized=tint(theme.wall))
            tiles = still_tiles(course, theme, projection, Area(0, 0, _SIDE, _SIDE))
            self._painter.paint_flat(tiles, projection, feather=False)
        return square


def _covering(one: Area, other: Area) -> list[Spot]:
    """Return the column and row of each square that covers the overlap of two areas."""
    left, bottom, width, height = one.within(other)
    columns = range(int(left // _SIDE), int((left + width - 1) // _SIDE) + 1)
    return list(product(columns, range(int(bottom // _SIDE), int((bottom + height - 1) // _SIDE) + 1)))

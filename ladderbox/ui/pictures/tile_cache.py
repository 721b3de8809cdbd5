"""A side level's still tiles, as square pictures that are painted once and then only copied.

So a frame costs the same however large the level is, and however much of the view is tiles.
"""

from itertools import product

from ladderbox.hosts.seams import Painter, Picture
from ladderbox.platformer.course import Course, Spot
from ladderbox.scene.projection import Area, Projection
from ladderbox.scene.side.camera import extent, flat_projection
from ladderbox.scene.side.tiles import still_tiles
from ladderbox.scene.themes import Theme, tint
from ladderbox.ui.pictures.sharp_painting import paint_sharply

_SIDE = 256


class TileCache:
    """The cached squares of tiles that are in or near the view."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._squares: dict[Spot, Picture] = {}
        self._spare: list[Picture] = []
        self._key: object = None

    def draw(self, course: Course, theme: Theme, projection: Projection, view: Area) -> None:
        """Copy the visible squares into place."""
        x, y = (round(edge) for edge in projection.origin)
        seen = Area(view.left - x, view.bottom - y, view.width, view.height)
        level = extent(course, projection.scale)
        shown, near = _covering(seen, level), _covering(seen.grown(_SIDE / 2), level)
        # A tuple compares its items by identity first, so the grid is not compared in every frame.
        key = course, theme, projection.scale, self._painter.losses
        changed, self._key = self._key != key, key
        self._spare += [
            self._squares.pop(spot) for spot in list(self._squares) if changed or spot not in near
        ]

        # One square is painted early in each frame, so that scrolling never has a whole column to paint.
        missing = [spot for spot in shown if spot not in self._squares]
        for spot in missing or [spot for spot in near if spot not in self._squares][:1]:
            self._squares[spot] = self._paint(course, theme, projection.scale, spot)

        for column, row in shown:
            self._painter.copy(self._squares[column, row], x + column * _SIDE, y + row * _SIDE)

    def _paint(self, course: Course, theme: Theme, scale: float, spot: Spot) -> Picture:
        square = self._spare.pop() if self._spare else self._painter.new_picture((_SIDE, _SIDE))
        projection = flat_projection(scale, (-spot[0] * _SIDE, -spot[1] * _SIDE))
        with self._painter.onto(square, fill=tint(theme.wall)):
            tiles = still_tiles(course, theme, projection, Area(0, 0, _SIDE, _SIDE))
            paint_sharply(self._painter, tiles, projection)
        return square


def _covering(one: Area, other: Area) -> list[Spot]:
    """Return the column and row of each square that covers the overlap of two areas."""
    left, bottom, width, height = one.within(other)
    columns = range(int(left // _SIDE), int((left + width - 1) // _SIDE) + 1)
    return list(product(columns, range(int(bottom // _SIDE), int((bottom + height - 1) // _SIDE) + 1)))

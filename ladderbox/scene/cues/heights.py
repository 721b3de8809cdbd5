"""The numbers that give heights: of the top of stone, and of a window's sill."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ladderbox.core.grid import IS_BLOCK
from ladderbox.core.room import Room, Window
from ladderbox.core.sight import SIDES
from ladderbox.core.space import UP, Direction
from ladderbox.scene.art import Art
from ladderbox.scene.projection import WALL_DEPTH, Floats, Projection
from ladderbox.scene.quads import DepthTest, Quads, billboards, joined, quads
from ladderbox.scene.solids import in_wall, is_edge_on
from ladderbox.scene.themes import tint

_DIGITS = tint("#ffffff", 0.9)
# With fewer pixels than this to a cell, a digit cannot be read.
_LEAST_SCALE_FOR_NUMBERS = 20
_MOST_PLATES = 12


def numbers(
    values: ArrayLike, centres: Floats, u: Floats, v: Floats, projection: Projection, show: DepthTest
) -> Quads:
    """Return the digits of numbers below 100. `u` and `v` are the edges of one digit's square."""
    if projection.scale < _LEAST_SCALE_FOR_NUMBERS or not len(centres):
        return joined()
    tens, units = np.divmod(values, 10)
    corners, aside = centres - (u + v) / 2, (tens > 0)[:, None] * 0.3 * u
    return joined(
        quads((corners - aside)[tens > 0], u, v, Art.DIGIT_0 + tens[tens > 0], _DIGITS, show),
        quads(corners + aside, u, v, Art.DIGIT_0 + units, _DIGITS, show),
    )


def bare_tops(room: Room) -> NDArray[np.bool_]:
    """Return, for each cell, whether it is a block with no block on it."""
    tops: NDArray[np.bool_] = IS_BLOCK[room.grid.cells]
    tops[:, :-1] &= ~tops[:, 1:]
    return tops


def stone_heights(
    room: Room,
    among: NDArray[np.bool_],
    projection: Projection,
    show: DepthTest,
    on_sides: bool = False,
) -> Quads:
    """Return the height of each bare top `among` the cells, written on it or just below it."""
    if not (tops := bare_tops(room) & among).any():
        return joined()
    # From the side a top is only a sliver, and from a corner a marker would cover its number.
    below = tops & (projection.sideness > 0.5 or (on_sides and not projection.overhead))
    for (x, y, z), _ in () if projection.overhead else room.markers:
        below[x, y - 1, z] |= y > 0 and tops[x, y - 1, z]
    cells = np.argwhere(tops & ~below)
    # The digits turn with the camera, and are stretched like road markings, so that they read upright.
    u = projection.axes[0] * 0.38
    v = np.array([u[2], 0, -u[0]]) / max(0.62, projection.axes[2][1])
    parts = [numbers(cells[:, 1] + 1, cells + (0.5, 1, 0.5), u, v, projection, show)]
    cells, side = np.argwhere(below), 0.4 - 0.1 * projection.sideness
    # Each goes on the side that faces the viewer most squarely, of those that no stone covers.
    for way in sorted(Direction, key=projection.facing, reverse=True):
        if len(cells) and projection.facing(way) > 0.3:
            covered = IS_BLOCK[np.pad(room.grid.cells, 1)[*(cells + way.step + 1).T]]
            bare, cells = cells[~covered], cells[covered]
            u, v = np.multiply(SIDES[way].u, side), np.multiply(UP, side)
            centres = bare + np.multiply(way.step, 0.5) + (0.5, 0.95 - side / 2, 0.5)
            parts.append(numbers(bare[:, 1] + 1, centres, u, v, projection, show))
    return joined(*parts)


def sill_plates(room: Room, projection: Projection) -> Quads:
    """Return the sills' heights. They go over the figures, since a gate or a box may stand before one."""
    windows = () if projection.overhead else room.windows[:_MOST_PLATES]
    return joined(*(_window_height(room, window, projection) for window in windows))


def _window_height(room: Room, window: Window, projection: Projection) -> Quads:
    """Return a plate on a window's sill with its height, unless the sill is on the floor."""
    wall, at, y = window
    if not y or projection.scale < _LEAST_SCALE_FOR_NUMBERS:
        return joined()
    centre = in_wall(room.size, wall, at + 0.5, y, WALL_DEPTH + 0.3 if is_edge_on(wall, projection) else 0)
    return plate(y, centre, projection)


def plate(number: int, centre: Floats, projection: Projection) -> Quads:
    u, v = projection.axes[:2] * 0.27
    return joined(
        billboards(centre, 0.42, projection, Art.PLAQUE, show=DepthTest.ALWAYS),
        numbers([number], centre[None], u, v, projection, DepthTest.ALWAYS),
    )

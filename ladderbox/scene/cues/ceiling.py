"""The ceiling, and the sign of a room in which a hop needs more headroom."""

import numpy as np

from ladderbox.core.board import Board
from ladderbox.core.grid import IS_BLOCK
from ladderbox.core.room import Room, Window
from ladderbox.core.sight import SIDES
from ladderbox.core.space import UP, Direction, beside
from ladderbox.scene.art import Art
from ladderbox.scene.projection import WALL_DEPTH, Projection
from ladderbox.scene.quads import Quads, joined, quads
from ladderbox.scene.solids import TRELLIS_WOOD, blocks_between, in_wall
from ladderbox.scene.themes import Theme, tint

# Each course of the cornice has its foot and its top above the wall, and how far it juts into the room.
_COURSES = (0.1, 0.17, 0.04), (0.17, 0.27, 0.13)
_PLASTER = tint("#fff3e4")
_SIGN_WIDTH = 0.76


def ceiling_matters(board: Board) -> bool:
    """Say whether the ceiling might ever refuse a hop. It can be wrongly true, but never wrongly false.

    A box rises out of a layer only by hopping at stone in that layer, at a window just above it, or at
    another box in it. So where a layer has no such stone or window, one box always stays behind.
    """
    room, height = board.room, board.room.size[1]
    has_step = np.asarray(IS_BLOCK[room.grid.cells].any(axis=(0, 2)))
    has_step[[window.y - 1 for window in room.windows if window.y]] = True
    most = len(board.box_cells)  # No more boxes than this can be in the layer or above it at once.
    for y in range(height):
        hoppers = most if has_step[y] else most - 1
        if hoppers > 0 and y >= height - room.headroom:
            return True
        most = max(hoppers, sum(cell[1] > y for cell in board.box_cells))
    return False


def cornice(room: Room, theme: Theme, projection: Projection) -> Quads:
    """Return the moulding on the standing walls, which is all that is left of a ceiling that is cut away."""
    height = room.size[1]
    ends = [
        (
            in_wall(room.size, wall, -WALL_DEPTH, height + foot, -jut),
            in_wall(room.size, wall, room.size[wall.across] + WALL_DEPTH, height + top, WALL_DEPTH),
        )
        for wall in Direction
        if projection.facing(wall) < -0.3 and not projection.overhead
        for foot, top, jut in _COURSES
    ]
    colour = TRELLIS_WOOD if theme.outdoors else np.add(tint(theme.slab), _PLASTER) / 2
    return blocks_between(ends, projection, colour).ravel()


def headroom_sign(room: Room, projection: Projection) -> Quads:
    """Return a sign high on a standing wall if a hop needs two free cells, and otherwise no quads."""
    if room.headroom != 2:
        return joined()
    for wall in sorted(Direction, key=projection.facing):
        face, length = SIDES[wall.turned(2)], room.size[wall.across]
        for at in sorted(range(length), key=lambda at: abs(at - length // 2)):
            cell = (place := Window(wall, at, room.size[1] - 1)).cell(room.size)
            bare = place not in room.windows and not IS_BLOCK[room.grid[beside(cell, face.normal)]]
            if bare and projection.facing(wall) < 0:
                u, v = np.multiply(face.u, _SIGN_WIDTH), np.multiply(UP, _SIGN_WIDTH)
                corner = np.add(cell, face.corner) + np.add(face.u, UP) * (1 - _SIGN_WIDTH) / 2
                return quads(corner, u, v, Art.HEADROOM_SIGN)
    return joined()

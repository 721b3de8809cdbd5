"""The ceiling, and the marks that show where a box has no room to hop."""

import numpy as np

from ladderbox.core.board import Board
from ladderbox.core.grid import IS_BLOCK
from ladderbox.core.room import Room, Window
from ladderbox.core.sight import SIDES, TOP
from ladderbox.core.space import DOWN, UP, Direction, beside
from ladderbox.scene.art import Art
from ladderbox.scene.projection import Projection
from ladderbox.scene.quads import DepthTest, Quads, face_quads, faded, joined, quads
from ladderbox.scene.solids import in_wall, standing_height
from ladderbox.scene.themes import WHITE, tint

_GLASS = tint("#e8f6ff")
_TAPE_WIDTH = 0.1
_BAR_WIDTH = 0.06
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


def ceiling(room: Room, projection: Projection) -> Quads:
    """Return a glass ceiling, and tape along the walls at the height above which no box can hop."""
    parts = [_tape(room, wall, projection) for wall in Direction]
    return joined(*parts, *(_glass(room, wall, projection) for wall in Direction))


def no_hop_marks(room: Room, under_ceiling: bool) -> Quads:
    """Return a striped border on each surface that has too little room over it for a hop."""
    blocks = IS_BLOCK[room.grid.with_shell[1:-1, :, 1:-1]]
    # Two more layers stand for the ceiling, so that even the top layer has two above it.
    blocks = np.concatenate([blocks[:, :-1], np.full_like(blocks[:, :2], under_ceiling)], axis=1)
    low = blocks[:, 2:-1] | (blocks[:, 3:] & (room.headroom == 2))
    cells = np.argwhere(blocks[:, :-3] & ~blocks[:, 1:-2] & low)
    return face_quads(cells + DOWN, TOP, Art.NO_HOP, faded(WHITE, 0.7), DepthTest.ON)


def headroom_signs(room: Room, projection: Projection) -> Quads:
    """Return a sign high on each standing wall if a hop needs two free cells, and otherwise no quads."""
    if room.headroom != 2:
        return joined()
    parts, top = [], room.size[1] - 1
    for wall in Direction:
        if projection.facing(wall) >= 0:
            continue
        face, length = SIDES[wall.turned(2)], room.size[wall.across]
        places = [Window(wall, at, top) for at in sorted(range(length), key=lambda at: abs(at - length // 2))]
        for place in places:
            cell = place.cell(room.size)
            if place not in room.windows and not IS_BLOCK[room.grid[beside(cell, face.normal)]]:
                u, v = np.multiply(face.u, _SIGN_WIDTH), np.multiply(UP, _SIGN_WIDTH)
                corner = np.add(cell, face.corner) + np.add(face.u, UP) * (1 - _SIGN_WIDTH) / 2
                parts.append(quads(corner, u, v, Art.HEADROOM_SIGN))
                break
    return joined(*parts)


def _tape(room: Room, wall: Direction, projection: Projection) -> Quads:
    y = room.size[1] - room.headroom
    if projection.facing(wall) >= 0 or y < 0:
        return joined()
    places = [Window(wall, at, y) for at in range(room.size[wall.across])]
    cells = [place.cell(room.size) for place in places if place not in room.windows]
    made = face_quads(cells, SIDES[wall.turned(2)], Art.TAPE, faded(WHITE, 0.6), DepthTest.ON)
    made["v"] *= _TAPE_WIDTH
    return made


def _glass(room: Room, wall: Direction, projection: Projection) -> Quads:
    """Return the ceiling's edge along one wall. Its middle is left clear, so as not to veil the room."""
    length, height = room.size[wall.across], room.size[1]
    start = in_wall(room, wall, 0, height)
    along, inwards = in_wall(room, wall, length, height) - start, np.negative(wall.step)
    standing = standing_height(room, wall, projection) / height
    if not standing:
        return joined()
    reach = min(1, room.size[2 - wall.across] / 2)
    bars = start + np.arange(1, length)[:, None] * along / length - along / length * _BAR_WIDTH / 2
    # From above, the glass would lie between the viewer and the cells along the walls.
    alpha = standing * min(1, 1.2 * projection.axes[1][1])
    return joined(
        quads(start, along, inwards * reach, Art.CEILING, faded(_GLASS, 0.7 * alpha)),
        quads(bars, along / length * _BAR_WIDTH, inwards * reach, Art.CEILING, faded(WHITE, alpha)),
    )

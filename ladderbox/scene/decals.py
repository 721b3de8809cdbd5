"""What is laid over a room's solids and does not move: shadows, daylight, targets, hidden windows."""

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.grid import IS_BLOCK
from ladderbox.core.pieces import MARKERS, Piece
from ladderbox.core.room import Room, Window
from ladderbox.core.space import DOWN, UP, Cell, beside, inside
from ladderbox.scene.art import LOOKS, Art
from ladderbox.scene.projection import WALL_DEPTH, Floats, Projection
from ladderbox.scene.quads import (
    SIDES,
    TOP,
    DepthTest,
    Face,
    Quads,
    billboards,
    cuboids,
    face_quads,
    faded,
    joined,
    quads,
)
from ladderbox.scene.solids import in_wall, standing_height
from ladderbox.scene.themes import DAYLIGHT, SHADE, WHITE, tint

_HIDDEN_WINDOW = tint("#c9efff")
# Past this many, beams would only fog the room.
_MOST_BEAMS = 12


def decals(room: Room, ground: NDArray[np.int8], projection: Projection) -> Quads:
    """Return the quads of a room's decals, in the order in which to paint them."""
    parts = [_stone_shadows(room, ground)]
    parts += [_daylight(room, window, projection) for window in room.windows[:_MOST_BEAMS]]
    parts += [_markers(room, marker, ground, projection) for marker in MARKERS if not marker.on_ground]
    parts += [_window(room, window, projection) for window in room.windows]
    return joined(*parts)


def ground_heights(room: Room) -> NDArray[np.int8]:
    """Return, for each cell, the height of the floor or stone that a box dropped from it would land on."""
    tops = IS_BLOCK[room.grid.cells] * np.arange(1, room.size[1] + 1, dtype=np.int8)[:, None]
    return np.maximum.accumulate(tops, axis=1)


def shadows(low: Floats, height: NDArray[np.int8], strength: Floats) -> Quads:
    """Return soft squares on the surfaces at these heights, under cubes whose low corners are given."""
    corner = np.add(low, (-0.24, 0, 1.24))
    corner[:, 1] = height
    return quads(corner, (1.48, 0, 0), (0, 0, -1.48), Art.SHADOW, faded(SHADE, strength), DepthTest.ON)


def _stone_shadows(room: Room, ground: NDArray[np.int8]) -> Quads:
    stone = IS_BLOCK[room.grid.cells]
    under = np.argwhere(stone[:, 1:] & ~stone[:, :-1])
    return shadows(under.astype(float), ground[tuple(under.T)], np.full(len(under), 0.3))


def marker_corners(cells: Floats, marker: Piece, projection: Projection) -> Quads:
    """Return the corners of these cells, in a marker's colour."""
    low, size = cells + (0.02, 0, 0.02), (0.96, 0.98, 0.96)
    return cuboids(low, size, projection, Art.CORNERS, LOOKS[marker].colour, DepthTest.ALWAYS)


def _markers(room: Room, marker: Piece, ground: NDArray[np.int8], projection: Projection) -> Quads:
    cells, look = np.array(sorted(room.cells_marked(marker)), int).reshape(-1, 3), LOOKS[marker]
    # A marker in the air stands on a dotted line, which shows the cell that it is over.
    dots = [
        (x + 0.5, height, z + 0.5)
        for x, y, z in cells.tolist()
        for height in np.arange(ground[x, y, z], y, 0.25) + 0.03
    ]
    return joined(
        billboards(dots, 0.1, projection, Art.PUFF, tint("#12a88c")),
        face_quads(cells + DOWN, TOP, look.top, look.colour),
        face_quads(cells + DOWN, TOP, look.top, faded(look.colour, 0.55), DepthTest.BEHIND),
        marker_corners(cells.astype(float), marker, projection),
    )


def _sunlit_face(room: Room, window: Window) -> tuple[Cell, Face, int] | None:
    """Return the cell and face that a window's light lands on, and how far it fell, or None if blocked.

    Light falls at 45 degrees, so it lands on one whole face.
    """
    inwards = window.wall.turned(2).step
    cell = beside(window.cell(room.size), inwards)
    if IS_BLOCK[room.grid[cell]]:
        return None
    for fall in range(room.size[1]):
        below = beside(cell, DOWN)
        if IS_BLOCK[room.grid[below]]:
            return below, TOP, fall
        cell = beside(below, inwards)
        if not inside(cell, room.size) or IS_BLOCK[room.grid[cell]]:
            return cell, SIDES[window.wall], fall + 1
    return None


def _daylight(room: Room, window: Window, projection: Projection) -> Quads:
    if not (lit := _sunlit_face(room, window)):
        return joined()
    cell, face, fall = lit
    ray = np.add(window.wall.turned(2).step, DOWN)
    sill = in_wall(room, window.wall, window.at, window.y)
    across = in_wall(room, window.wall, window.at + 1, window.y) - sill
    foot = sill + ray * fall
    # The top of the beam has a cell farther to go when it lands on a floor.
    reach = fall + (face is TOP)
    sheets = [(sill + UP + ray * reach, across, -ray * reach), (foot, across, -ray * fall)]
    sheets += [(side, np.array(UP), -ray * fall) for side in (foot, foot + across)]
    corner, u, v = np.array(sheets).transpose(1, 0, 2)
    return joined(
        face_quads(cell, face, Art.SUNLIGHT, faded(tint("#fff8cf"), 0.92), DepthTest.ON),
        quads(corner, u, v, Art.BEAM, faded(DAYLIGHT, 0.17)),
        quads([foot, foot + across], (ray + UP) * (face is TOP), UP, Art.BEAM_FOOT, faded(DAYLIGHT, 0.17)),
    )


def _window(room: Room, window: Window, projection: Projection) -> Quads:
    wall, at, y = window
    face, cell = SIDES[wall.turned(2)], window.cell(room.size)
    if abs(projection.facing(wall)) < 0.3 and projection.sideness:
        # Seen edge on, a window is shown turned to the viewer, beside its wall.
        centre = in_wall(room, wall, at + 0.5, y + 0.5, WALL_DEPTH + 0.3)
        alpha = 1 - abs(projection.facing(wall)) / 0.3
        return billboards(centre, 1, projection, Art.WINDOW, faded(WHITE, alpha), DepthTest.ALWAYS)
    if y < standing_height(room, wall, projection):
        # The outline is moved clear of the frame, or the frame itself would count as hiding it.
        outline = face_quads(cell, face, Art.OUTLINE, _HIDDEN_WINDOW, DepthTest.BEHIND)
        outline["corner"] += np.multiply(face.normal, 0.05)
        return joined(face_quads(cell, face, Art.GLOW, faded(DAYLIGHT, 0.25)), outline)
    # The wall is cut away. A faint strip of it stays, so that the window's height can be counted.
    strip = [Window(wall, at, below).cell(room.size) for below in range(y)]
    return joined(
        face_quads(strip, face, Art.OUTLINE, faded(WHITE, 0.55)),
        face_quads(cell, face, Art.PANE, faded(WHITE, 0.5)),
    )

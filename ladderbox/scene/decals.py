"""What is laid over a room's solids and does not move: shadows, numbers, daylight, targets and windows."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.grid import IS_BLOCK
from ladderbox.core.pieces import MARKERS, Piece
from ladderbox.core.room import Room, Window
from ladderbox.core.sight import SIDES, TOP
from ladderbox.core.space import DOWN, UP, Direction, beside, inside
from ladderbox.scene.art import LOOKS, Art
from ladderbox.scene.cues.ceiling import headroom_sign
from ladderbox.scene.cues.heights import plate, stone_heights
from ladderbox.scene.decor import wall_props
from ladderbox.scene.projection import WALL_DEPTH, Floats, Projection
from ladderbox.scene.quads import DepthTest, Quads, billboards, cuboids, face_quads, faded, joined, quads
from ladderbox.scene.solids import in_wall, is_edge_on, standing_height
from ladderbox.scene.themes import DAYLIGHT, SHADE, WHITE, Theme, Tint, tint
from ladderbox.scene.trellis import trellis

_HIDDEN_WINDOW = tint("#c9efff")
# Past this many, beams or plumb lines would only fog the room.
_MOST_BEAMS, MOST_MARKS = 12, 48
_LINE_WIDTH = 0.07
_LONGEST_BEAM, _BEAM_WIDTH = 3, 1.5


def decals(
    room: Room,
    theme: Theme,
    ground: NDArray[np.int8],
    plain: NDArray[np.bool_],
    projection: Projection,
    beams: Sequence[float],
) -> Quads:
    """Return a room's decals, in the order in which to paint them.

    `plain` stone is not faded or hidden, and `beams` has the strength of the light through each window.
    """
    parts = [_tints_from_above(ground)] if projection.overhead else []
    parts += [trellis(room, projection)] if theme.outdoors else []
    parts += [wall_props(room, theme, tuple(standing_height(room, wall, projection) for wall in Direction))]
    parts += [
        _daylight(room, window, tint(theme.daylight, beam))
        for window, beam in zip(room.windows, beams[:_MOST_BEAMS], strict=False)
    ]
    parts += [_floating_stone(room, ground, projection), headroom_sign(room, projection)]
    parts += [stone_heights(room, plain, projection, DepthTest.ON)]
    parts += [_markers(room, marker, ground, projection) for marker in MARKERS if not marker.on_ground]
    parts += [_window(room, window, projection) for window in room.windows]
    return joined(*parts, _windows_from_above(room, projection)) if projection.overhead else joined(*parts)


def ground_heights(room: Room) -> NDArray[np.int8]:
    """Return, for each cell, the height of the floor or stone that a box dropped from it would land on."""
    tops = IS_BLOCK[room.grid.cells] * np.arange(1, room.size[1] + 1, dtype=np.int8)[:, None]
    return np.maximum.accumulate(tops, axis=1)


def shadows(low: Floats, height: NDArray[np.int8], strength: Floats) -> Quads:
    """Return soft squares on the surfaces at these heights, under cubes whose low corners are given."""
    corner = np.add(low, (-0.24, 0, 1.24))
    corner[:, 1] = height
    return quads(corner, (1.48, 0, 0), (0, 0, -1.48), Art.SHADOW, faded(SHADE, strength), DepthTest.ON)


def plumb_lines(cells: NDArray[np.intp], ground: NDArray[np.intp], projection: Projection) -> Quads:
    """Return a dashed line from each of some cells down to the ground under it, with a spot at its foot."""
    links = [(x, y, z) for (x, top, z), foot in zip(cells, ground, strict=True) for y in range(foot, top)]
    feet, u = np.column_stack([cells[:, 0], ground, cells[:, 2]]), projection.axes[0] * _LINE_WIDTH
    return joined(
        face_quads(feet[ground < cells[:, 1]] + DOWN, TOP, Art.FOOTPRINT),
        quads(np.reshape(links, (-1, 3)) + (0.5, 0, 0.5) - u / 2, u, UP, Art.DASHES),
    )


def _floating_stone(room: Room, ground: NDArray[np.int8], projection: Projection) -> Quads:
    """Return a shadow and a line under each floating stone. Where there are many, each has only a shadow."""
    stone = IS_BLOCK[room.grid.cells]
    cells = np.argwhere(stone[:, 1:] & ~stone[:, :-1]) + UP
    if not len(cells):
        return joined()
    heights = ground[*(cells + DOWN).T].astype(np.intp)
    if len(cells) <= MOST_MARKS:
        return plumb_lines(cells, heights, projection)
    cells[:, 1] = heights - 1
    return face_quads(cells, TOP, Art.FOOTPRINT)


def marker_corners(cells: Floats, marker: Piece, projection: Projection) -> Quads:
    """Return the corners of these cells, in a marker's colour."""
    low, size = cells + (0.02, 0, 0.02), (0.96, 0.98, 0.96)
    return cuboids(low, size, projection, Art.CORNERS, LOOKS[marker].colour, DepthTest.ALWAYS)


def _markers(room: Room, marker: Piece, ground: NDArray[np.int8], projection: Projection) -> Quads:
    cells, look = np.array(sorted(room.cells_marked(marker)), int), LOOKS[marker]
    if not len(cells):
        return joined()
    return joined(
        plumb_lines(cells, ground[*cells.T].astype(np.intp), projection),
        face_quads(cells + DOWN, TOP, look.top, look.colour),
        face_quads(cells + DOWN, TOP, look.top, faded(look.colour, 0.55), DepthTest.BEHIND),
        marker_corners(cells.astype(float), marker, projection),
    )


def _daylight(room: Room, window: Window, colour: Tint) -> Quads:
    """Return a soft shaft of light from a window. It fades in the air, since a lit cell looks marked."""
    wall, at, y = window
    inwards = wall.turned(2).step
    cell, clear = beside(window.cell(room.size), inwards), 0
    while clear < _LONGEST_BEAM and inside(cell, room.size) and not IS_BLOCK[room.grid[cell]]:
        clear += 1
        cell = beside(beside(cell, inwards), DOWN)
    if not clear:
        return joined()
    ray = np.add(inwards, np.multiply(DOWN, 0.7)) * clear
    middle = in_wall(room.size, wall, at + 0.5, y + 0.55)
    # Two sheets cross, so that one of them shows from any side.
    widths = _BEAM_WIDTH * np.array([np.eye(3)[wall.across], UP])
    return quads(middle + ray - widths / 2, widths, -ray, Art.SUNLIGHT, faded(colour, 0.5))


def _window(room: Room, window: Window, projection: Projection) -> Quads:
    wall, at, y = window
    face, cell = SIDES[wall.turned(2)], window.cell(room.size)
    if is_edge_on(wall, projection):
        # Seen edge on, a window is shown turned to the viewer, beside its wall.
        centre = in_wall(room.size, wall, at + 0.5, y + 0.5, WALL_DEPTH + 0.3)
        alpha = 1 - abs(projection.facing(wall)) / 0.3
        return billboards(centre, 1, projection, Art.WINDOW, faded(WHITE, alpha), DepthTest.ALWAYS)
    if y < standing_height(room, wall, projection):
        # The outline is moved clear of the frame, or the frame itself would count as hiding it.
        outline = face_quads(cell, face, Art.OUTLINE, _HIDDEN_WINDOW, DepthTest.BEHIND)
        outline["corner"] += np.multiply(face.normal, 0.05)
        return joined(face_quads(cell, face, Art.GLOW, faded(DAYLIGHT, 0.25)), outline)
    return face_quads(cell, face, Art.PANE, faded(WHITE, 0.5 + 0.5 * projection.sideness))


def _tints_from_above(ground: NDArray[np.int8]) -> Quads:
    """Return a tint for the top of each column of stone, which is lighter the higher it is."""
    x, z = np.nonzero(ground[:, -1])
    y = ground[x, -1, z] - 1
    shade = np.where(y[:, None], faded(WHITE, np.clip(0.1 * y - 0.05, 0, 0.35)), faded(SHADE, 0.14))
    return face_quads(np.column_stack([x, y, z]), TOP, Art.PLAIN, shade, DepthTest.ON)


def _windows_from_above(room: Room, projection: Projection) -> Quads:
    """Return each window turned to the viewer beside its wall, with a plate for the height of its sill."""
    parts = []
    for wall, at, y in room.windows:
        # A window lies level with the floor, and so in line with its lane, unless its wall would hide it.
        level = room.size[1] if projection.facing(wall) < -0.1 else 0
        centre = in_wall(room.size, wall, at + 0.5, level, WALL_DEPTH + 0.4)
        # Windows above one another share a picture, and each has its own plate.
        sills = sorted(other.y for other in room.windows if (other.wall, other.at) == (wall, at))
        if y == sills[0]:
            parts.append(billboards(centre, 0.8, projection, Art.WINDOW, show=DepthTest.ALWAYS))
        rise = 0.4 * (sills.index(y) - (len(sills) - 1) / 2)
        parts.append(plate(y, centre + rise * projection.axes[1], projection))
    return joined(*parts)

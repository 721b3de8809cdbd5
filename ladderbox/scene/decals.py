"""What is laid over a room's solids and does not move: shadows, heights, daylight, targets and windows."""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ladderbox.core.grid import IS_BLOCK
from ladderbox.core.pieces import MARKERS, Piece
from ladderbox.core.room import Room, Window
from ladderbox.core.sight import ISO_PITCH, SIDES, TOP, hidden_stone
from ladderbox.core.space import DOWN, UP, Direction, beside, inside
from ladderbox.scene.art import LOOKS, Art
from ladderbox.scene.cues.ceiling import ceiling, headroom_signs, no_hop_marks
from ladderbox.scene.decor import wall_props
from ladderbox.scene.projection import TOP_PITCH, WALL_DEPTH, Floats, Projection, Viewpoint
from ladderbox.scene.quads import DepthTest, Quads, billboards, cuboids, face_quads, faded, joined, quads
from ladderbox.scene.solids import in_wall, standing_height
from ladderbox.scene.themes import DAYLIGHT, SHADE, WHITE, Theme, Tint, tint

_DIGITS = tint("#ffffff", 0.9)
_HIDDEN_WINDOW = tint("#c9efff")
# Past this many, beams and plates, or marks for stone, would only fog the room.
_MOST_BEAMS, MOST_MARKS = 12, 48
# With fewer pixels than this to a cell, a digit cannot be read.
_LEAST_SCALE_FOR_NUMBERS = 20
_LINE_WIDTH = 0.025
_HIDDEN_SIZE = 0.62
_LONGEST_BEAM, _BEAM_WIDTH = 3, 1.5


def decals(
    room: Room, theme: Theme, ground: NDArray[np.int8], projection: Projection, with_ceiling: bool = False
) -> Quads:
    """Return the quads of a room's decals, in the order in which to paint them."""
    parts = [_tints_from_above(ground)] if projection.overhead else []
    parts += [wall_props(room, theme, {wall: standing_height(room, wall, projection) for wall in Direction})]
    parts += [_daylight(room, window, tint(theme.daylight)) for window in room.windows[:_MOST_BEAMS]]
    parts += [_floating_stone(room, ground, projection), no_hop_marks(room, with_ceiling)]
    parts += [_wall_strip(room, window, projection) for window in room.windows]
    if with_ceiling:
        parts += [ceiling(room, projection)]
    parts += [headroom_signs(room, projection)]
    parts += [_stone_heights(room, projection), _hidden_stone(room, projection)]
    parts += [_markers(room, marker, ground, projection) for marker in MARKERS if not marker.on_ground]
    parts += [_window(room, window, projection) for window in room.windows]
    return joined(*parts, _windows_from_above(room, projection)) if projection.overhead else joined(*parts)


def sill_plates(room: Room, projection: Projection) -> Quads:
    """Return the sills' heights. They go over the figures, since a gate or a box may stand before one."""
    windows = () if projection.overhead else room.windows[:_MOST_BEAMS]
    return joined(*(_window_height(room, window, projection) for window in windows))


def ground_heights(room: Room) -> NDArray[np.int8]:
    """Return, for each cell, the height of the floor or stone that a box dropped from it would land on."""
    tops = IS_BLOCK[room.grid.cells] * np.arange(1, room.size[1] + 1, dtype=np.int8)[:, None]
    return np.maximum.accumulate(tops, axis=1)


def shadows(low: Floats, height: NDArray[np.int8], strength: Floats) -> Quads:
    """Return soft squares on the surfaces at these heights, under cubes whose low corners are given."""
    corner = np.add(low, (-0.24, 0, 1.24))
    corner[:, 1] = height
    return quads(corner, (1.48, 0, 0), (0, 0, -1.48), Art.SHADOW, faded(SHADE, strength), DepthTest.ON)


def _floating_stone(room: Room, ground: NDArray[np.int8], projection: Projection) -> Quads:
    """Return a sharp shadow under each floating stone, and lines that join their corners."""
    stone = IS_BLOCK[room.grid.cells]
    under = np.argwhere(stone[:, 1:] & ~stone[:, :-1])
    if not len(under):
        return joined()
    feet = under.copy()
    feet[:, 1] = ground[*under.T]
    prints = face_quads(feet + DOWN, TOP, Art.FOOTPRINT, faded(SHADE, 0.7), DepthTest.ON)
    if len(under) > MOST_MARKS:
        return prints
    # Neighbours share a line at each corner that they share.
    corners = (feet[:, None] + [(x, 0, z) for x in (0, 1) for z in (0, 1)]).reshape(-1, 3)
    gaps = np.repeat(under + UP - feet, 4, axis=0)
    corners, gaps = np.hsplit(np.unique(np.hstack([corners, gaps]), axis=0), 2)
    u = projection.axes[0] * _LINE_WIDTH
    lines = quads(corners - u / 2, u, gaps, Art.PLAIN, faded(SHADE, 0.55))
    # A gap that stone hides would pass for a solid mass, so its floor shows through. From above, all would.
    alpha = 0.4 * min(1, 1.2 * projection.axes[1][1])
    hidden = face_quads(feet + DOWN, TOP, Art.FOOTPRINT, faded(WHITE, alpha), DepthTest.BEHIND)
    return joined(prints, lines, hidden)


def numbers(
    values: ArrayLike, centres: Floats, u: Floats, v: Floats, projection: Projection, show: DepthTest
) -> Quads:
    """Return the digits of numbers below 100. `u` and `v` are the edges of one digit's square."""
    if projection.scale < _LEAST_SCALE_FOR_NUMBERS:
        return joined()
    tens, units = np.divmod(values, 10)
    corners, aside = centres - (u + v) / 2, (tens > 0)[:, None] * 0.3 * u
    return joined(
        quads((corners - aside)[tens > 0], u, v, Art.DIGIT_0 + tens[tens > 0], _DIGITS, show),
        quads(corners + aside, u, v, Art.DIGIT_0 + units, _DIGITS, show),
    )


def _bare_tops(room: Room) -> NDArray[np.bool_]:
    """Return, for each cell, whether it is a block with no block on it."""
    tops: NDArray[np.bool_] = IS_BLOCK[room.grid.cells]
    tops[:, :-1] &= ~tops[:, 1:]
    return tops


def _stone_heights(room: Room, projection: Projection) -> Quads:
    """Return the height above the floor of each bare top of stone, written on it or just below it."""
    tops = _bare_tops(room)
    # From the side a top is only a sliver, and from a corner a marker would cover its number.
    below = tops & (projection.sideness > 0.5)
    for (x, y, z), _ in () if projection.overhead else room.markers:
        below[x, y - 1, z] |= y > 0 and tops[x, y - 1, z]
    cells = np.argwhere(tops & ~below)
    # The digits turn with the camera, and are stretched like road markings, so that they read upright.
    u = projection.axes[0] * 0.38
    v = np.cross(UP, u) / max(0.62, projection.axes[2][1])
    parts = [numbers(cells[:, 1] + 1, cells + (0.5, 1, 0.5), u, v, projection, DepthTest.ON)]
    cells, side = np.argwhere(below), 0.4 - 0.1 * projection.sideness
    # Each goes on the side that faces the viewer most squarely, of those that no stone covers.
    for way in sorted(Direction, key=projection.facing, reverse=True):
        if len(cells) and projection.facing(way) > 0.3:
            covered = IS_BLOCK[np.pad(room.grid.cells, 1)[*(cells + way.step + 1).T]]
            bare, cells = cells[~covered], cells[covered]
            u, v = np.multiply(SIDES[way].u, side), np.multiply(UP, side)
            centres = bare + np.multiply(way.step, 0.5) + (0.5, 0.95 - side / 2, 0.5)
            parts.append(numbers(bare[:, 1] + 1, centres, u, v, projection, DepthTest.ON))
    return joined(*parts)


def stone_to_mark(room: Room, projection: Projection) -> NDArray[np.intp]:
    """Return the cells of the hidden stone that is nearest to the viewer, from back to front."""
    # The marks are chosen for the nearest resting camera, so that they do not flicker during a swing.
    side, top = projection.sideness > 0.5, projection.pitch > (ISO_PITCH + TOP_PITCH) / 2
    camera = Viewpoint(round((projection.yaw - (0 if side or top else 45)) / 90) % 4, side, top).projection
    return _nearest_hidden(room, camera)


@lru_cache(maxsize=8)
def _nearest_hidden(room: Room, camera: Projection) -> NDArray[np.intp]:
    cells = hidden_stone(room.grid, camera.towards_viewer)
    return cells[np.argsort(cells @ camera.axes[2])[-MOST_MARKS:]]


def _hidden_stone(room: Room, projection: Projection) -> Quads:
    """Return a small dashed cube for each hidden stone, with the height of its top if that is bare."""
    cells = stone_to_mark(room, projection)
    # At full size it would line up with the edges of the stone in front, and pass for a pattern on that.
    low, size = cells + (1 - _HIDDEN_SIZE) / 2, [_HIDDEN_SIZE] * 3
    cubes = cuboids(low, size, projection, Art.HIDDEN_STONE, WHITE, DepthTest.BEHIND)
    # A number says where a box would stand, so stone that is under more stone has none.
    cells = cells[_bare_tops(room)[*cells.T]]
    u, v = projection.axes[:2] * 0.28
    # A dark patch keeps the number apart from the cube's nearest edges, which meet behind it.
    patches = billboards(cells + 0.5, 0.46, projection, Art.SHADOW, faded(SHADE, 0.85), DepthTest.BEHIND)
    return joined(cubes, patches, numbers(cells[:, 1] + 1, cells + 0.5, u, v, projection, DepthTest.BEHIND))


def _wall_strip(room: Room, window: Window, projection: Projection) -> Quads:
    """Return faint outlines of the wall under a window, which lead down to the lane that it ends."""
    wall, at, y = window
    stands = y < standing_height(room, wall, projection)
    if _is_edge_on(wall, projection) or (stands and len(room.windows) > _MOST_BEAMS):
        return joined()
    strip = [Window(wall, at, below).cell(room.size) for below in range(y)]
    return face_quads(strip, SIDES[wall.turned(2)], Art.OUTLINE, faded(WHITE, 0.4 if stands else 0.55))


def _window_height(room: Room, window: Window, projection: Projection) -> Quads:
    """Return a plate on a window's sill with its height, unless the sill is on the floor."""
    wall, at, y = window
    if not y or projection.scale < _LEAST_SCALE_FOR_NUMBERS:
        return joined()
    centre = in_wall(room, wall, at + 0.5, y, WALL_DEPTH + 0.3 if _is_edge_on(wall, projection) else 0)
    return _plate(y, centre, projection)


def _plate(number: int, centre: Floats, projection: Projection) -> Quads:
    u, v = projection.axes[:2] * 0.27
    return joined(
        billboards(centre, 0.42, projection, Art.PLAQUE, show=DepthTest.ALWAYS),
        numbers([number], centre[None], u, v, projection, DepthTest.ALWAYS),
    )


def _is_edge_on(wall: Direction, projection: Projection) -> bool:
    return abs(projection.facing(wall)) < 0.3 and projection.sideness > 0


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
    middle = in_wall(room, wall, at + 0.5, y + 0.55)
    # Two sheets cross, so that one of them shows from any side.
    widths = _BEAM_WIDTH * np.array([np.eye(3)[wall.across], UP])
    return quads(middle + ray - widths / 2, widths, -ray, Art.SUNLIGHT, faded(colour, 0.5))


def _window(room: Room, window: Window, projection: Projection) -> Quads:
    wall, at, y = window
    face, cell = SIDES[wall.turned(2)], window.cell(room.size)
    if _is_edge_on(wall, projection):
        # Seen edge on, a window is shown turned to the viewer, beside its wall.
        centre = in_wall(room, wall, at + 0.5, y + 0.5, WALL_DEPTH + 0.3)
        alpha = 1 - abs(projection.facing(wall)) / 0.3
        return billboards(centre, 1, projection, Art.WINDOW, faded(WHITE, alpha), DepthTest.ALWAYS)
    if y < standing_height(room, wall, projection):
        # The outline is moved clear of the frame, or the frame itself would count as hiding it.
        outline = face_quads(cell, face, Art.OUTLINE, _HIDDEN_WINDOW, DepthTest.BEHIND)
        outline["corner"] += np.multiply(face.normal, 0.05)
        return joined(face_quads(cell, face, Art.GLOW, faded(DAYLIGHT, 0.25)), outline)
    return face_quads(cell, face, Art.PANE, faded(WHITE, 0.5))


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
        centre = in_wall(room, wall, at + 0.5, level, WALL_DEPTH + 0.4)
        # Windows above one another share a picture, and each has its own plate.
        sills = sorted(other.y for other in room.windows if (other.wall, other.at) == (wall, at))
        if y == sills[0]:
            parts.append(billboards(centre, 0.8, projection, Art.WINDOW, show=DepthTest.ALWAYS))
        rise = 0.4 * (sills.index(y) - (len(sills) - 1) / 2)
        parts.append(_plate(y, centre + rise * projection.axes[1], projection))
    return joined(*parts)

"""The opaque parts of a room: the slab, the walls that are not cut away, stone and window frames."""

import math
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.grid import IS_BLOCK
from ladderbox.core.pieces import Fill
from ladderbox.core.room import Room, Window
from ladderbox.core.sight import SIDES, TOP, Face
from ladderbox.core.space import Direction
from ladderbox.scene.art import SIDE_ART, TOP_ART, Art
from ladderbox.scene.decor import decor_of
from ladderbox.scene.projection import SLAB_DEPTH, WALL_DEPTH, Floats, Projection
from ladderbox.scene.quads import Quads, brightness, cuboids, face_quads, joined, visible_faces
from ladderbox.scene.themes import Theme, tint

_FRAME = tint("#fffaf0")
_FRAME_BAR, _POST = 0.085, 0.04
_BAY_LIGHT = 1.17
HEDGE_ROWS = 1
TRELLIS_WOOD, _TRELLIS_POST = tint("#f2d6a4"), 0.1
_COURSE_LIGHT = np.array([1, 1.21, 1.41, 1.54, 1.62])


def solids(room: Room, theme: Theme, projection: Projection) -> Quads:
    """Return the opaque quads of a room but for its windows, in no particular order."""
    # These cells darken their neighbours: the room's stone, the floor, and the walls that stand.
    blocks = IS_BLOCK[room.grid.with_shell]
    blocks[:, -1, :] = False
    for wall in Direction:
        height = standing_height(room, wall, projection)
        blocks[_wall_cells(wall)][:, 1 + (min(height, HEDGE_ROWS) if theme.outdoors else height) :] = False

    parts = [_stone(room, blocks, face, theme, projection) for face in visible_faces(projection)]
    parts += [_floor(room, blocks, theme), _slab(room, theme, projection)]
    parts += [_wall(room, wall, blocks, theme, projection) for wall in Direction]
    return joined(*parts)


def windows(room: Room, theme: Theme, projection: Projection) -> Quads:
    """Return the windows' frames, and the view through each that is in a standing wall."""
    parts = []
    for window in room.windows:
        wall = window.wall
        parts.append(_window_frame(room, window, projection))
        if window.y < standing_height(room, wall, projection):
            parts.append(face_quads(window.cell(room.size), SIDES[wall.turned(2)], decor_of(theme).view))
            # From the side, the frame would hide a view that was set deep in the wall.
            recess = WALL_DEPTH * 0.6 * max(0, 1 - 1.3 * projection.sideness)
            parts[-1]["corner"] += np.multiply(wall.step, recess)
    return joined(*parts)


def standing_height(room: Room, wall: Direction, projection: Projection) -> int:
    """Return how many rows of a wall are drawn. It sinks into the floor as the camera comes behind it."""
    return round(room.size[1] * min(1, max(0, 1 - projection.facing(wall) / 0.2)))


def is_edge_on(wall: Direction, projection: Projection) -> bool:
    return abs(projection.facing(wall)) < 0.3 and projection.sideness > 0


def stone_light(cells: NDArray[np.intp], face: Face) -> Floats:
    """Return a column with the light on a face of each stone. Each course is lighter than the one below."""
    light: Floats = _COURSE_LIGHT.take(cells[:, 1:2], mode="clip")
    return light + 0.16 if face is TOP else light * 0.93


def in_wall(room: Room, wall: Direction, at: float, y: float, out: float = 0) -> Floats:
    """Return a point on a wall's inner face, or `out` beyond it."""
    along = 2 - wall.across
    point = np.array([at, y, at], float)
    point[along] = room.size[along] + out if wall.step[along] > 0 else -out
    return point


def _wall_cells(wall: Direction) -> tuple[slice, slice, slice]:
    x, _, z = ({-1: slice(0, 1), 0: slice(None), 1: slice(-1, None)}[step] for step in wall.step)
    return x, slice(None), z


def _block(one: Floats, other: Floats, projection: Projection, colour: tuple[float, ...]) -> Quads:
    return cuboids(np.minimum(one, other), np.abs(other - one), projection, Art.PLAIN, colour)


def _corner_light(blocks: NDArray[np.bool_], cells: NDArray[np.intp], face: Face) -> Floats:
    """Return the light at each corner of a face, darkened by the blocks beside it (ambient occlusion)."""
    before = cells + 1 + face.normal
    light = np.empty((len(cells), 4))
    for corner, (across, up) in enumerate([(-1, -1), (1, -1), (-1, 1), (1, 1)]):
        u, v = np.multiply(face.u, across), np.multiply(face.v, up)
        neighbour_count = sum(blocks[tuple((before + step).T)].astype(float) for step in (u, v, u + v))
        light[:, corner] = 1 - 0.075 * neighbour_count
    return light


def _stone(room: Room, blocks: NDArray[np.bool_], face: Face, theme: Theme, projection: Projection) -> Quads:
    stone = IS_BLOCK[room.grid.cells]
    covered = np.roll(np.pad(stone, 1), np.negative(face.normal), (0, 1, 2))[1:-1, 1:-1, 1:-1]
    cells = np.argwhere(stone & ~covered)
    made = face_quads(
        cells, face, (TOP_ART if face is TOP else SIDE_ART)[room.grid.cells[*cells.T]], tint(theme.stone)
    )
    made["light"] = (
        _corner_light(blocks, cells, face) * brightness(face, projection) * stone_light(cells, face)
    )
    return made


def _floor(room: Room, blocks: NDArray[np.bool_], theme: Theme) -> Quads:
    cells = np.argwhere(~IS_BLOCK[room.grid.cells[:, :1, :]]) - (0, 1, 0)
    made = face_quads(cells, TOP, decor_of(theme).floor, tint(theme.floor))
    made["light"] = _corner_light(blocks, cells, TOP) * (
        0.96 - 0.045 * (cells.sum(axis=1, keepdims=True) % 2)
    )
    return made


def _slab(room: Room, theme: Theme, projection: Projection) -> Quads:
    parts = []
    for wall, face in SIDES.items():
        length = room.size[wall.across]
        edges = np.array([-WALL_DEPTH, *range(1, length), length + WALL_DEPTH])
        low = np.array([in_wall(room, wall, at, -SLAB_DEPTH) for at in edges[:-1]])
        high = np.array([in_wall(room, wall, at, 0, WALL_DEPTH) for at in edges[1:]])
        rim = cuboids(np.minimum(low, high), np.abs(high - low), projection, Art.SLAB, tint(theme.slab))
        rim["art"][:, -1] = Art.PLAIN
        rim["light"][:, -1] = 1.28
        parts += [
            rim[:, column] for column, seen in enumerate(visible_faces(projection)) if seen in (face, TOP)
        ]
    return joined(*parts)


def _wall(
    room: Room, wall: Direction, blocks: NDArray[np.bool_], theme: Theme, projection: Projection
) -> Quads:
    height, length = standing_height(room, wall, projection), room.size[wall.across]
    if not height:
        return joined()
    if theme.outdoors:
        return _hedge(room, wall, height, projection)
    face = SIDES[wall.turned(2)]
    places = [Window(wall, at, y) for at in range(length) for y in range(height)]
    cells = np.array([place.cell(room.size) for place in places])
    bricks = face_quads(cells, face, decor_of(theme).wall, tint(theme.wall))
    banded = (1 - 0.05 * (cells[:, 1:2] % 2)) * (
        0.32 + 0.75 * brightness(face, projection) + 0.14 * projection.sideness
    )
    bricks["light"] = _corner_light(blocks, cells, face) * banded
    is_window = room.grid.with_shell[tuple((cells + 1).T)] == Fill.WINDOW
    # The bay under a window is paler, which leads the eye down to the window's lane.
    for window in room.windows:
        if window.wall is wall:
            bricks["light"][window.at * height :][: min(height, window.y)] *= _BAY_LIGHT

    # The wall's cut edges are a strip along the top and a post at each end.
    cut = tuple(np.multiply(tint(theme.slab), (1.28, 1.28, 1.28, 1)))
    start, end = -WALL_DEPTH, length + WALL_DEPTH
    spans = [(start, height, end, height + 0.1), (start, 0, 0, height), (length, 0, end, height)]
    edges = [
        _block(in_wall(room, wall, at, y), in_wall(room, wall, to, top, WALL_DEPTH), projection, cut)
        for at, y, to, top in spans
    ]
    if projection.facing(wall) > 0:
        # For a moment, in a turn, the wall is seen from outside.
        outer = in_wall(room, wall, length, height, WALL_DEPTH)
        return joined(_block(in_wall(room, wall, 0, 0), outer, projection, cut), *edges)
    return joined(bricks[~is_window], *edges)


def _hedge(room: Room, wall: Direction, height: int, projection: Projection) -> Quads:
    """Return the solids of a wall that is outdoors: a hedge, and the frame of the trellis above it."""
    length, post = room.size[wall.across], _TRELLIS_POST
    edges = [-WALL_DEPTH, *range(length + 1), length + WALL_DEPTH]
    ends = [
        (in_wall(room, wall, at, 0), in_wall(room, wall, to, HEDGE_ROWS, WALL_DEPTH))
        for at, to in pairwise(edges)
        if Window(wall, math.floor(at), 0) not in room.windows
    ]
    one, other = np.swapaxes(ends, 0, 1)
    hedge = cuboids(np.minimum(one, other), np.abs(other - one), projection, Art.HEDGE)
    hedge["light"][:, :-1, :2] *= 0.72
    hedge["light"][:, -1] = 1.2
    spans = [
        (-post, height, length + post, height + post),
        (-post, HEDGE_ROWS, 0, height),
        (length, HEDGE_ROWS, length + post, height),
    ]
    frame = [
        _block(in_wall(room, wall, at, y), in_wall(room, wall, to, top, post), projection, TRELLIS_WOOD)
        for at, y, to, top in spans
    ]
    return joined(hedge, *frame)


def _window_frame(room: Room, window: Window, projection: Projection) -> Quads:
    wall, at, y = window
    bar = _FRAME_BAR
    inset = 0.015  # This makes the frame, and not the bricks' edge, line the opening.
    stands = y < standing_height(room, wall, projection)
    depth = WALL_DEPTH * 0.62 if stands else bar
    spans = [
        (at - bar * 1.6, y - bar, at + 1 + bar * 1.6, y + 0.001),
        (at - bar, y + 1, at + 1 + bar, y + 1 + bar),
        (at - bar, y, at + inset, y + 1),
        (at + 1 - inset, y, at + 1 + bar, y + 1),
    ]
    # Where the wall is cut away, two posts carry the frame down to its lane.
    posts = [] if stands or not y else [at - _POST, at + 1]
    return joined(
        *(
            _block(in_wall(room, wall, a, 0), in_wall(room, wall, a + _POST, y, _POST), projection, _FRAME)
            for a in posts
        ),
        *(
            _block(in_wall(room, wall, a, b, -0.035), in_wall(room, wall, c, d, depth), projection, _FRAME)
            for a, b, c, d in spans
        ),
    )

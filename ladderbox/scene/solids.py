"""The opaque parts of a room: the slab, the walls that are not cut away, stone and window frames."""

import math
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ladderbox.core.grid import IS_BLOCK
from ladderbox.core.pieces import Fill
from ladderbox.core.room import Room, Window
from ladderbox.core.sight import SIDES, TOP, Face
from ladderbox.core.space import Direction, Size
from ladderbox.scene.art import SIDE_ART, TOP_ART, Art
from ladderbox.scene.decor import decor_of
from ladderbox.scene.projection import SLAB_DEPTH, WALL_DEPTH, Floats, Projection
from ladderbox.scene.quads import Quads, brightness, cuboids, face_quads, joined, visible_faces
from ladderbox.scene.themes import WHITE, Theme, tint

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


def in_wall(size: Size, wall: Direction, at: float, y: float, out: float = 0) -> Floats:
    """Return a point on a wall's inner face, or `out` beyond it."""
    along = 2 - wall.across
    point = np.array([at, y, at], float)
    point[along] = size[along] + out if wall.step[along] > 0 else -out
    return point


def _wall_cells(wall: Direction) -> tuple[slice, slice, slice]:
    x, _, z = ({-1: slice(0, 1), 0: slice(None), 1: slice(-1, None)}[step] for step in wall.step)
    return x, slice(None), z


def blocks_between(
    corners: ArrayLike, projection: Projection, colour: ArrayLike, art: Art = Art.PLAIN
) -> Quads:
    """Return the faces of blocks, each given by two opposite corners."""
    one, other = np.reshape(corners, (-1, 2, 3)).swapaxes(0, 1)
    return cuboids(np.minimum(one, other), np.abs(other - one), projection, art, colour)


def _corner_light(blocks: NDArray[np.bool_], cells: NDArray[np.intp], face: Face) -> Floats:
    """Return the light at each corner of a face, darkened by the blocks beside it (ambient occlusion)."""
    beside = cells[:, None, None] + _round_the_corners(face)
    return np.asarray(1 - 0.075 * blocks[beside[..., 0], beside[..., 1], beside[..., 2]].sum(axis=2))


@cache
def _round_the_corners(face: Face) -> NDArray[np.intp]:
    """Return the steps from a cell to the three that shade each corner of a face, allowing for the shell."""
    corners = [(np.multiply(face.u, across), np.multiply(face.v, up)) for up in (-1, 1) for across in (-1, 1)]
    return np.add([(u, v, u + v) for u, v in corners], np.add(face.normal, 1))


def _stone(room: Room, blocks: NDArray[np.bool_], face: Face, theme: Theme, projection: Projection) -> Quads:
    stone = IS_BLOCK[room.grid.cells]
    cells = np.argwhere(stone)
    ahead = cells + face.normal
    cells = cells[((ahead < 0) | (ahead >= room.size)).any(axis=1) | ~blocks[*(ahead + 1).T]]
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
    low, size, outwards = _rim(room.size)
    rim = cuboids(low, size, projection, Art.SLAB, tint(theme.slab))
    rim["art"][:, -1] = Art.PLAIN
    rim["light"][:, -1] = 1.28
    shown = outwards @ np.transpose([face.normal for face in visible_faces(projection)]) > 0
    shown[:, -1] = True
    return joined(rim[shown])


@lru_cache(maxsize=4)
def _rim(size: Size) -> tuple[Floats, Floats, Floats]:
    """Return the blocks of the slab's rim: the low corner and the size of each, and its way outwards."""
    blocks = [
        (in_wall(size, wall, at, -SLAB_DEPTH), in_wall(size, wall, to, 0, WALL_DEPTH), wall.step)
        for wall in Direction
        for at, to in pairwise([-WALL_DEPTH, *range(1, size[wall.across]), size[wall.across] + WALL_DEPTH])
    ]
    one, other, outwards = np.array(blocks).swapaxes(0, 1)
    return np.minimum(one, other), np.abs(other - one), outwards


def _wall(
    room: Room, wall: Direction, blocks: NDArray[np.bool_], theme: Theme, projection: Projection
) -> Quads:
    height, length = standing_height(room, wall, projection), room.size[wall.across]
    if not height:
        return joined()
    if theme.outdoors:
        return _hedge(room, wall, height, projection)
    face = SIDES[wall.turned(2)]
    cells = np.tile(Window(wall, 0, 0).cell(room.size), (length * height, 1))
    cells[:, wall.across], cells[:, 1] = np.divmod(np.arange(len(cells)), height)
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
        (in_wall(room.size, wall, at, y), in_wall(room.size, wall, to, top, WALL_DEPTH))
        for at, y, to, top in spans
    ]
    if projection.facing(wall) > 0:
        # For a moment, in a turn, the wall is seen from outside.
        outer = in_wall(room.size, wall, length, height, WALL_DEPTH)
        return blocks_between([(in_wall(room.size, wall, 0, 0), outer), *edges], projection, cut)
    return joined(bricks[~is_window], blocks_between(edges, projection, cut))


def _hedge(room: Room, wall: Direction, height: int, projection: Projection) -> Quads:
    """Return the solids of a wall that is outdoors: a hedge, and the frame of the trellis above it."""
    length, post = room.size[wall.across], _TRELLIS_POST
    edges = [-WALL_DEPTH, *range(length + 1), length + WALL_DEPTH]
    ends = [
        (in_wall(room.size, wall, at, 0), in_wall(room.size, wall, to, HEDGE_ROWS, WALL_DEPTH))
        for at, to in pairwise(edges)
        if Window(wall, math.floor(at), 0) not in room.windows
    ]
    hedge = blocks_between(ends, projection, WHITE, Art.HEDGE)
    hedge["light"][:, :-1, :2] *= 0.72
    hedge["light"][:, -1] = 1.2
    spans = [
        (-post, height, length + post, height + post),
        (-post, HEDGE_ROWS, 0, height),
        (length, HEDGE_ROWS, length + post, height),
    ]
    frame = [
        (in_wall(room.size, wall, at, y), in_wall(room.size, wall, to, top, post)) for at, y, to, top in spans
    ]
    return joined(hedge, blocks_between(frame, projection, TRELLIS_WOOD))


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
    corners = [(in_wall(room.size, wall, a, 0), in_wall(room.size, wall, a + _POST, y, _POST)) for a in posts]
    corners += [
        (in_wall(room.size, wall, a, b, -0.035), in_wall(room.size, wall, c, d, depth))
        for a, b, c, d in spans
    ]
    return blocks_between(corners, projection, _FRAME)

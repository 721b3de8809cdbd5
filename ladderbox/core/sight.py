"""Lines of sight from a cell to a far camera, by which to judge how much of it is hidden."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ladderbox.core.grid import Grid
from ladderbox.core.pieces import Fill
from ladderbox.core.space import UP, Cell, Direction, Size

# This is a unit vector.
Way = tuple[float, float, float]
# 30 degrees makes the floor's tiles twice as wide as they are high.
ISO_PITCH = 30.0
# Stone is hidden when less than this share of one face shows, counting all its faces together.
_LEAST_SHOWN = 0.3


class Face(NamedTuple):
    """One face of the unit cube."""

    normal: Cell
    corner: Cell
    u: Cell
    v: Cell = UP


TOP = Face(UP, (0, 1, 1), (1, 0, 0), (0, 0, -1))
SIDES = {
    Direction.N: Face(Direction.N.step, (1, 0, 0), (-1, 0, 0)),
    Direction.E: Face(Direction.E.step, (1, 0, 1), (0, 0, -1)),
    Direction.S: Face(Direction.S.step, (0, 0, 1), (1, 0, 0)),
    Direction.W: Face(Direction.W.step, (0, 0, 0), (0, 0, 1)),
}


def way_to_camera(yaw: float = 45, pitch: float = ISO_PITCH) -> Way:
    """Return the way to a camera at these angles. The default is isometric, in the south-east."""
    yaw, pitch = math.radians(yaw), math.radians(pitch)
    return math.sin(yaw) * math.cos(pitch), math.sin(pitch), math.cos(yaw) * math.cos(pitch)


def faces_seen(camera: Way) -> tuple[Face, ...]:
    return tuple(face for face in (*SIDES.values(), TOP) if np.dot(camera, face.normal) > 1e-9)


def sight_lines(face: Face, camera: Way, reach: int) -> Iterator[NDArray[np.intp]]:
    """Yield, for each of nine points on a cell's face, the steps to the cells between it and the camera.

    A line is followed for `reach` cells along each axis, and has a row for each cell, the nearest first.
    """
    towards = np.array(camera)
    moving, planes = np.abs(towards) > 1e-9, np.arange(-reach, reach + 1)[:, None]
    for s, t in product((0.18, 0.5, 0.82), (0.16, 0.48, 0.8)):
        point = face.corner + np.multiply(face.u, s) + np.multiply(face.v, t)
        # A line enters a new cell at each whole number on each axis that it moves along.
        crossings = ((planes - point[moving]) / towards[moving]).ravel()
        crossings = np.sort(crossings[crossings > -1e-9])
        yield np.floor(point + (crossings[:, None] + 1e-6) * towards).astype(np.intp)


def hidden_stone(grid: Grid, camera: Way) -> NDArray[np.intp]:
    """Return the cells of the stone that other stone hides from the camera, as sorted rows.

    Stone is left out if every face that it turns to the camera touches more stone. It is the inside of a
    mass, and the eye takes that to be solid anyway.
    """
    stone = grid.cells == Fill.STONE
    cells = np.argwhere(stone)
    if not len(cells):
        return cells
    # Each column is one number with a bit for each height, so a shift tests a whole column at once.
    width, height, depth = size = grid.size[0], int(cells[:, 1].max()) + 1, grid.size[2]
    columns = np.zeros((3 * width, 3 * depth), np.uint32)
    bits = np.uint32(1) << np.arange(height, dtype=np.uint32)
    columns[width : 2 * width, depth : 2 * depth] = bits @ stone[:, :height]
    shifted = sliding_window_view(columns, (width, depth))
    x, y, z = cells.T
    padded = np.zeros(grid.with_shell.shape, bool)
    padded[1:-1, 1:-1, 1:-1] = stone

    bare, shown, largest = np.zeros(len(cells)), np.zeros(len(cells)), 0.0
    for face in faces_seen(camera):
        area = float(np.dot(camera, face.normal))
        blockers = np.array(
            [
                np.bitwise_or.reduce(shifted[width + dx, depth + dz] >> dy.astype(np.uint32)[:, None, None])
                for dx, dy, dz in _sight_lines(face, camera, size)
            ]
        )
        shown += area * (blockers[:, x, z] & bits[y] == 0).mean(axis=0)
        bare += area * ~padded[*(cells + face.normal + 1).T]
        largest = max(largest, area)
    return cells[shown < _LEAST_SHOWN * np.minimum(bare, largest)]


@lru_cache(maxsize=128)
def _sight_lines(face: Face, camera: Way, size: Size) -> list[NDArray[np.intp]]:
    """Return a face's sight lines as far as they could run in a room of this size, as rows of x, y and z."""
    lines = sight_lines(face, camera, max(size))
    return [steps[(np.abs(steps) < size).all(axis=1)].T for steps in lines]

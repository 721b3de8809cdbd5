"""Finding the cell under a screen position."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ladderbox.core.grid import Grid
from ladderbox.core.pieces import Fill
from ladderbox.core.room import Room, Window
from ladderbox.core.space import Cell, inside
from ladderbox.scene.projection import Projection
from ladderbox.scene.solids import in_wall


class Hit(NamedTuple):
    """A picked cell, which may be in the floor or a far wall, and the normal of the face that was hit."""

    cell: Cell
    normal: Cell


def pick(grid: Grid, projection: Projection, x: float, y: float) -> Hit | None:
    """Return the first thing seen at a screen position, or None if the line of sight misses the room."""
    start, sight = projection.unproject(x, y), -projection.axes[2]
    sight = np.where(np.abs(sight) < 1e-12, 1e-12, sight)
    crossings = np.sort([-start / sight, (grid.size - start) / sight], axis=0)
    enter, leave = crossings[0].max(), crossings[1].min()
    if enter >= leave:
        return None

    axis = int(crossings[0].argmax())
    steps = np.sign(sight).astype(int)
    at = np.clip(np.floor(start + sight * enter).astype(int), 0, np.subtract(grid.size, 1))
    while True:
        cell: Cell = tuple(at.tolist())
        if not inside(cell, grid.size) or grid[cell] != Fill.AIR:
            return Hit(cell, tuple((-steps * (np.arange(3) == axis)).tolist()))
        axis = int(((at + (steps > 0) - start) / sight).argmin())
        at[axis] += steps[axis]


def nearest_on_screen(cells: Iterable[Cell], projection: Projection, x: float, y: float) -> Cell | None:
    """Return the one of some cells whose middle is nearest to a screen position, if it is on that cell."""

    def distance(cell: Cell) -> float:
        return math.dist(projection.project(np.add(cell, (0.5, 0.35, 0.5)))[:2], (x, y))

    cell = min(sorted(cells), key=distance, default=None)
    return cell if cell and distance(cell) < 0.62 * projection.scale else None


def window_under(room: Room, projection: Projection, x: float, y: float) -> Window | None:
    """Return the window whose frame is round a screen position, if there is one."""
    # A window in the near wall hangs over the whole room, and would take its clicks.
    for window in (each for each in room.windows if projection.facing(each.wall) < 0.5):
        middle = projection.pixel(in_wall(room.size, window.wall, window.at + 0.5, window.y + 0.5))
        edges = projection.matrix[[window.wall.across, 1], :2].T
        if np.abs(np.linalg.lstsq(edges, np.subtract((x, y), middle))[0]).max() < 0.65:
            return window
    return None

"""From a screen position back to the cell under it."""

from typing import NamedTuple

import numpy as np

from ladderbox.core.board import Board
from ladderbox.core.grid import Grid
from ladderbox.core.pieces import Fill
from ladderbox.core.space import Cell, inside
from ladderbox.scene.art import Art
from ladderbox.scene.projection import Projection
from ladderbox.scene.quads import NO_QUADS, SIDES, TOP, DepthTest, Quads, face_quads, faded, joined
from ladderbox.scene.themes import WHITE


class Hit(NamedTuple):
    """A cell, which may be part of the floor or of a far wall, and which way the face seen of it looks."""

    cell: Cell
    normal: Cell


def pick(grid: Grid, projection: Projection, x: float, y: float) -> Hit | None:
    """Follow the line of sight into the room, a cell at a time, to the first thing that it meets."""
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


def pointer_mark(board: Board, projection: Projection, x: float, y: float) -> Quads:
    """Light the face under the pointer, and the floor below it, which tells a high cell from a far one."""
    hit = pick(board.grid(), projection, x, y)
    if hit is None:
        return NO_QUADS
    face = next(face for face in (TOP, *SIDES.values()) if face.normal == hit.normal)
    marks = [face_quads(hit.cell, face, Art.OUTLINE, faded(WHITE, 0.7), DepthTest.ALWAYS)]
    if inside(hit.cell, board.room.size):
        floor = hit.cell[0], -1, hit.cell[2]
        marks.append(face_quads(floor, TOP, Art.OUTLINE, faded(WHITE, 0.45), DepthTest.ALWAYS))
    return joined(*marks)

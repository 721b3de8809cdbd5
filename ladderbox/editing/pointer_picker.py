"""What the pointer means in a room: where a piece would go, and what would be removed."""

from typing import NamedTuple

import numpy as np

from ladderbox.core.board import Board
from ladderbox.core.grid import Grid
from ladderbox.core.pieces import MARKERS, Fill
from ladderbox.core.room import Placed, Window
from ladderbox.core.space import UP, Cell, beside, inside
from ladderbox.scene.picking import pick
from ladderbox.scene.projection import Projection


class PointerTargets(NamedTuple):
    """What is under the pointer: the places where a piece could go, and the pieces already there."""

    free: Cell | None  # where a block or a marker would go
    wall: Window | None  # where a window would go
    block: Cell | None
    marker: Placed | None
    window: Window | None


class PointerPicker:
    """Finds what is under the pointer, for one board and one projection.

    With a `layer`, blocks are placed in that layer and removed from it alone.
    """

    def __init__(self, board: Board, projection: Projection, layer: int | None) -> None:
        self._room, self._projection, self._layer = board.room, projection, layer
        self._grid, self._empty = up_to(board, layer).grid(), Grid(board.room.size)

    def aim(self, x: float, y: float) -> PointerTargets:
        """Return the targets under a pixel of the window."""
        room, size, layer = self._room, self._room.size, self._layer
        hit, shell = (pick(grid, self._projection, x, y) for grid in (self._grid, self._empty))
        block = hit.cell if hit and inside(hit.cell, size) else None
        free = beside(*hit) if hit else None
        if layer is not None:
            if hit and block and block[1] == layer:
                free = block if hit.normal == UP else free
            else:
                block, free = None, self.on_plane(1, layer, layer, x, y)
        free = free if free and inside(free, size) else None
        wall = shell and Window.in_cell(shell.cell, size)
        # A window in a wall that is cut away hangs in front of everything.
        near = (w for w in room.windows if self._projection.facing(w.wall) > 0 and self._covers(w, x, y))
        window = next(near, wall if wall in room.windows and not block else None)
        here = ((cell, piece) for cell in (free, block) if cell for piece in MARKERS)
        marker = next((placed for placed in here if placed in room.markers), None)
        return PointerTargets(free, wall, block, marker, window)

    def _covers(self, window: Window, x: float, y: float) -> bool:
        axis, cell = 2 - window.wall.across, window.cell(self._room.size)
        return self.on_plane(axis, max(0, cell[axis]), cell[axis], x, y) == cell

    def on_plane(self, axis: int, plane: int, index: int, x: float, y: float) -> Cell:
        """Return the cell, at `index` on this axis, in which the line of sight crosses a plane."""
        start, sight = self._projection.unproject(x, y), self._projection.axes[2]
        cell = np.floor(start + sight * (plane - start[axis]) / (sight[axis] or 1e-9)).astype(int).tolist()
        cell[axis] = index
        return cell[0], cell[1], cell[2]


def up_to(board: Board, layer: int | None) -> Board:
    """Return the board without anything above a layer, or the whole board if `layer` is None."""
    if layer is None:
        return board
    grid = board.grid()
    grid.cells[:, layer + 1 :] = Fill.AIR
    return board.changed(
        grid, markers=[(cell, piece) for cell, piece in board.room.markers if cell[1] <= layer]
    )

"""The occupancy grid: what fills each cell of a room or a side level."""

import zlib

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.pieces import BLOCKS, BOXES, BY_FILL, Fill
from ladderbox.core.space import Cell, Size

# Each is indexed by a fill. Indexed by a whole grid, it gives a mask.
IS_BLOCK = np.isin(np.arange(256), [piece.fill for piece in BLOCKS])
IS_BOX = np.isin(np.arange(256), [piece.fill for piece in BOXES])


class Grid:
    """A block of cells inside a shell of stone one cell thick.

    The shell is the floor, the walls and the ceiling. It is indexed like any other cell, at -1 and at
    the size, so the rules need no test for the edge and a window is simply a cell of the shell.
    """

    def __init__(self, size: Size) -> None:
        self.size = size
        self.with_shell: NDArray[np.uint8] = np.pad(np.zeros(size, np.uint8), 1, constant_values=Fill.STONE)

    @property
    def cells(self) -> NDArray[np.uint8]:
        """The cells inside the shell, indexed [x, y, z]. It is a view, so writing to it changes the grid."""
        return self.with_shell[1:-1, 1:-1, 1:-1]

    def __getitem__(self, cell: Cell) -> int:
        return self.with_shell.item(cell[0] + 1, cell[1] + 1, cell[2] + 1)

    def __setitem__(self, cell: Cell, fill: int) -> None:
        self.with_shell[cell[0] + 1, cell[1] + 1, cell[2] + 1] = fill

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and np.array_equal(self.with_shell, other.with_shell)

    def checksum(self) -> int:
        """Return a number that differs for nearly any two grids, and is the same in every process."""
        return zlib.crc32(self.with_shell.tobytes())

    def find(self, fill: int) -> list[Cell]:
        """Return the cells inside the shell that hold this fill, sorted."""
        places = np.unravel_index(np.flatnonzero(self.cells == int(fill)), self.size)
        return list(zip(*(axis.tolist() for axis in places), strict=True))

    def find_boxes(self) -> list[Cell]:
        """Return the cells that hold a box of any kind, one kind after another."""
        return [cell for piece in BOXES for cell in self.find(piece.fill)]

    def settle(self) -> None:
        """Drop every box that falls to rest."""
        # The lowest go first, or a box would come to rest on one that has yet to drop.
        for x, y, z in sorted(self.find_boxes()):
            while self[x, y - 1, z] == Fill.AIR and not BY_FILL[self[x, y, z]].floats:
                self[x, y - 1, z], self[x, y, z] = self[x, y, z], Fill.AIR
                y -= 1

    def copy(self) -> "Grid":
        twin = Grid.__new__(Grid)
        twin.size, twin.with_shell = self.size, self.with_shell.copy()
        return twin

    def resized(self, size: Size, shift: Cell = (0, 0, 0)) -> "Grid":
        """Return a grid of another size, with these cells moved by `shift`, or cut off."""
        grid, kept = (
            Grid(size),
            self.cells[
                tuple(slice(max(0, -by), max(0, side - by)) for side, by in zip(size, shift, strict=True))
            ],
        )
        grid.cells[
            tuple(slice(max(0, by), max(0, by) + side) for side, by in zip(kept.shape, shift, strict=True))
        ] = kept
        return grid

    def frozen(self) -> "Grid":
        """Return a copy that can never be written to."""
        twin = self.copy()
        twin.with_shell = read_only(self.with_shell)
        return twin


def read_only(array: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Return a copy of an array on top of `bytes`, so that not even its flags can make it writable."""
    return np.frombuffer(array.tobytes(), np.uint8).reshape(array.shape)

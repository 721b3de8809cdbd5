"""A grid as text: a list of layers from the floor up, each a list of rows from the north, of marks."""

from collections.abc import Sequence

import numpy as np

from ladderbox.core.grid import Grid
from ladderbox.core.pieces import MARKS, PIECES
from ladderbox.core.space import Cell, Size
from ladderbox.core.words import either

LEGEND = either([". for air", *(f"{piece.mark} for {piece.one}" for piece in PIECES if piece.mark)])
_MARK_OF = {int(fill): mark for mark, fill in MARKS.items()}


def grid_of(layers: Sequence[Sequence[str]], size: Size) -> Grid:
    """Return the grid that well-formed layers draw. A layer with no rows is empty."""
    grid = Grid(size)
    for y, layer in enumerate(layers):
        if layer:
            grid.cells[:, y, :] = np.transpose([[MARKS[mark] for mark in row.lower()] for row in layer])
    return grid


def layers_of(grid: Grid) -> list[list[str]]:
    """Return the layers that draw a grid, without the empty ones at the top."""
    by_layer = grid.cells.transpose(1, 2, 0).tolist()
    layers = [["".join(_MARK_OF[fill] for fill in row) for row in layer] for layer in by_layer]
    while layers and not "".join(layers[-1]).strip("."):
        layers.pop()
    return layers


def place_of(cell: Cell) -> str:
    """Return where an author finds a cell in the layers, counting from 1."""
    x, y, z = cell
    return f"layers, layer {y + 1}, row {z + 1}, column {x + 1}"

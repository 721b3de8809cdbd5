"""A grid as text: a list of layers from the floor up, each a list of rows from the north, of marks."""

from collections.abc import Collection, Iterator, Sequence

import numpy as np

from ladderbox.core.grid import Grid
from ladderbox.core.pieces import MARKS, PIECES
from ladderbox.core.room import Window
from ladderbox.core.space import Cell, Size
from ladderbox.core.words import either

LEGEND = either([". for air", *(f"{piece.mark} for {piece.one}" for piece in PIECES if piece.mark)])
_ODD_MARKS = {" ": "a space", "\u2026": "an ellipsis (three dots in one character)"}
_MARK_OF = {int(fill): mark for mark, fill in MARKS.items()}


def grid_of(layers: Sequence[Sequence[str]], size: Size) -> Grid:
    """Return the grid that well-formed layers draw. A layer with no rows is empty."""
    grid = Grid(size)
    for y, layer in enumerate(layers):
        if layer:
            grid.cells[:, y, :] = np.transpose([[MARKS[mark] for mark in row.lower()] for row in layer])
    return grid


def layers_of(grid: Grid, least: int = 0) -> list[list[str]]:
    """Return the layers that draw a grid, without empty ones above the `least` lowest."""
    by_layer = grid.cells.transpose(1, 2, 0).tolist()
    layers = [["".join(_MARK_OF[fill] for fill in row) for row in layer] for layer in by_layer]
    while len(layers) > least and not "".join(layers[-1]).strip("."):
        layers.pop()
    return layers


def place_of(cell: Cell) -> str:
    """Return where an author finds a cell in the layers, counting from 1."""
    x, y, z = cell
    return f"layers, layer {y + 1}, row {z + 1}, column {x + 1}"


def unknown_marks(
    row: str, marks: Collection[str] = MARKS, legend: str = LEGEND
) -> Iterator[tuple[int, str]]:
    """Yield the column, from 1, and a message for each different mark in a row that is not one of `marks`."""
    known = {*marks, *(mark.upper() for mark in marks)}
    for mark in dict.fromkeys(mark for mark in row if mark not in known):
        yield row.index(mark) + 1, f"unknown mark: {_ODD_MARKS.get(mark, repr(mark))}; use {legend}"


def window_faults(window: Window, size: Size) -> Iterator[str]:
    """Yield a message for each coordinate of a window that is outside its wall."""
    for key, value, axis in ("at", window.at, window.wall.across), ("y", window.y, 1):
        if value >= size[axis]:
            yield f'"{key}" is {value}, outside the room; use 0 to {size[axis] - 1} on the {window.wall} wall'


def outside_the_room(cell: Sequence[float], size: Size) -> str:
    """Return the message for a cell that is not in a room."""
    return f"{list(cell)} is outside the room; use [0, 0, 0] to {[side - 1 for side in size]}"

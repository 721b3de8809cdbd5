"""A grid as text: a list of layers from the floor up, each a list of rows from the north, of marks."""

from collections.abc import Collection, Iterator, Sequence

import numpy as np

from ladderbox.core.grid import Grid
from ladderbox.core.pieces import MARKS, PIECES
from ladderbox.core.space import Cell, Size
from ladderbox.core.words import either

LEGEND = either([". for air", *(f"{piece.mark} for {piece.one}" for piece in PIECES if piece.mark)])
_ODD_MARKS = {" ": "a space", "\u2026": "an ellipsis (three dots in one character)"}
_FILLS = bytes.maketrans("".join(MARKS).encode(), bytes(MARKS.values()))
_MARKS = bytes.maketrans(bytes(MARKS.values()), "".join(MARKS).encode())


def grid_of(layers: Sequence[Sequence[str]], size: Size) -> Grid:
    """Return the grid that well-formed layers draw. A layer with no rows is empty."""
    grid = Grid(size)
    for y, layer in enumerate(layers):
        if layer:
            fills = "".join(layer).lower().encode().translate(_FILLS)
            grid.cells[:, y, :] = np.frombuffer(fills, np.uint8).reshape(-1, size[0]).T
    return grid


def layers_of(grid: Grid, least: int = 0) -> list[list[str]]:
    """Return the layers that draw a grid, without empty ones above the `least` lowest."""
    used = np.flatnonzero(grid.cells.any(axis=(0, 2)))
    layers = grid.cells.transpose(1, 2, 0)[: max([least, *(used + 1)])]
    return [[row.tobytes().translate(_MARKS).decode() for row in layer] for layer in layers]


def place_of(cell: Cell) -> str:
    """Return where an author finds a cell in the layers, counting from 1."""
    x, y, z = cell
    return f"layers, layer {y + 1}, row {z + 1}, column {x + 1}"


def unknown_marks(
    row: str, marks: Collection[str] = MARKS, legend: str = LEGEND
) -> Iterator[tuple[int, str]]:
    """Yield the column, from 1, and a message for each different mark in a row that is not one of `marks`."""
    for mark in sorted(
        {mark for mark in set(row) if not (mark.isascii() and mark.lower() in marks)}, key=row.index
    ):
        yield row.index(mark) + 1, f"unknown mark: {_ODD_MARKS.get(mark, repr(mark))}; use {legend}"


def outside_the_room(cell: Sequence[float], size: Size) -> str:
    """Return the message for a cell that is not in a room."""
    return f"{list(cell)} is outside the room; use [0, 0, 0] to {[side - 1 for side in size]}"

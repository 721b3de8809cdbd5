"""How much of each piece the default camera can see."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.board import Board
from ladderbox.core.grid import Grid
from ladderbox.core.pieces import BOXES, MARKERS, STONE, WINDOW, Fill, Piece
from ladderbox.core.sight import SIDES, TOP, Face, faces_seen, hidden_stone, sight_lines, way_to_camera
from ladderbox.core.space import DOWN, Cell, Direction, beside

MIN_VISIBLE_SHARE = 0.5
CAMERA = way_to_camera()
_CUBE = faces_seen(CAMERA)


def hidden_things(board: Board) -> list[tuple[Piece, Cell]]:
    """Return the boxes, markers and windows of which less than half can be seen, and stone behind stone."""
    grid, room = board.grid(), board.room
    hidden = [
        (box, cell)
        for box in reversed(BOXES)
        for cell in sorted(board.cells_of(box))
        if visible_share(grid, cell) < MIN_VISIBLE_SHARE
    ]
    # A marker is drawn on the top of the cell below it. One with a box on it shows on the box.
    hidden += [
        (marker, cell)
        for marker in MARKERS
        for cell in sorted(board.cells_of(marker) - board.box_cells)
        if visible_share(grid, beside(cell, DOWN), (TOP,)) < MIN_VISIBLE_SHARE
    ]
    for window in room.windows:
        if not is_window_visible(grid, window.wall, window.cell(room.size)):
            hidden.append((WINDOW, window.cell(room.size)))
    return hidden + [(STONE, (x, y, z)) for x, y, z in hidden_stone(grid, CAMERA).tolist()]


def is_window_visible(grid: Grid, wall: Direction, cell: Cell) -> bool:
    """Return whether enough of a window can be seen. One in a near wall is in front of everything."""
    return SIDES[wall] in _CUBE or visible_share(grid, cell, (SIDES[wall.turned(2)],)) >= MIN_VISIBLE_SHARE


def visible_share(grid: Grid, cell: Cell, faces: tuple[Face, ...] = _CUBE) -> float:
    """Return the share of sample points on these faces of a cell that the camera can see."""
    passed = _sight_lines(faces, grid.size[1]) + cell
    within = (passed - grid.size).max(axis=2) < 0
    x, y, z = np.moveaxis(passed * within[..., None], 2, 0)
    blocked = (grid.cells[x, y, z] != Fill.AIR) & within
    return 1 - np.count_nonzero(blocked.any(axis=1)) / len(blocked)


@cache
def _sight_lines(faces: tuple[Face, ...], height: int) -> NDArray[np.intp]:
    """Return the faces' sight lines, all cut to a length that is enough to leave a room of this height."""
    lines = (line for face in faces for line in sight_lines(face, CAMERA, 2 * height + 2))
    return np.array([line[: 4 * height + 3] for line in lines])

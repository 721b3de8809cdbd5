"""Lanes: the upright slices of a room in which the gold box walks, and each as a side level."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.board import Board
from ladderbox.core.grid import IS_BLOCK, IS_BOX, Grid
from ladderbox.core.pieces import Fill
from ladderbox.core.room import Room
from ladderbox.core.space import Cell
from ladderbox.platformer.course import Course, Spot

# A lane runs along one of these axes.
AXES = {"x": 0, "z": 2}


class Lane(NamedTuple):
    """An upright slice of a room along `axis`. `at` is its place on the other horizontal axis."""

    axis: int
    at: int

    @classmethod
    def through(cls, cell: Cell, axis: int) -> "Lane":
        return cls(axis, cell[2 - axis])

    @property
    def axis_name(self) -> str:
        return "xyz"[self.axis]

    def cell(self, along: int, y: int) -> Cell:
        """Return the room's cell at this distance along the lane and this height."""
        return (along, y, self.at) if self.axis == 0 else (self.at, y, along)

    def holds(self, cell: Cell) -> bool:
        return cell[2 - self.axis] == self.at

    def spot(self, cell: Cell) -> Spot:
        """Return a cell's place in the lane's side level, which has a column of wall at each end."""
        return cell[self.axis] + 1, cell[1]

    def fills(self, grid: Grid) -> NDArray[np.uint8]:
        """Return the lane's part of a grid with its shell, indexed [along + 1, y + 1]."""
        return grid.with_shell[:, :, self.at + 1] if self.axis == 0 else grid.with_shell[self.at + 1].T

    def has_window(self, room: Room) -> bool:
        """Return whether there is a window at either end of the lane."""
        return any(window.wall.across != self.axis and window.at == self.at for window in room.windows)


def walking_grid(board: Board) -> Grid:
    """Return a room as the hero meets it: without the gold box, and with all else that is solid as stone."""
    grid = board.grid()
    for cell in board.gold:
        grid[cell] = Fill.AIR
    grid.cells[(IS_BLOCK | IS_BOX)[grid.cells]] = Fill.STONE
    return grid


def lane_course(room: Grid, start: Cell, axis: int) -> Course:
    """Return the lane through a cell of a `walking_grid` as a side level that starts in that cell."""
    lane = Lane.through(start, axis)
    cells = lane.fills(room)[:, 1:-1]
    grid = Grid((len(cells), room.size[1], 1))
    grid.cells[:, :, 0] = cells
    return Course(grid, lane.spot(start))

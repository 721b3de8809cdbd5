"""Climb puzzles: the gold box's lane as a side level, and the whole-cell rule that par is based on.

The rule knows three moves, each ending with a straight drop. The cells marked * must be free:

    walk    jump up 1 or 2    leap a column
     ..          **               ***
     ..          *#               ***
     g*          g#               g..

A window is reached from the column beside it, from level with it or up to three rows below, if the way
up is clear. These are well within what the hero can do, so a daring player may do better.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ladderbox.core.board import Board
from ladderbox.core.grid import IS_BLOCK, IS_BOX, Grid
from ladderbox.core.pieces import Fill
from ladderbox.core.room import Room
from ladderbox.core.space import UP, Cell, beside
from ladderbox.platformer.course import Course, Spot

# A lane runs along one of these axes.
AXES = {"x": 0, "z": 2}
_HIGHEST_STEP, _HIGHEST_WINDOW = 2, 3


class Lane(NamedTuple):
    """An upright slice of a room along `axis`. `at` is its place on the other horizontal axis."""

    axis: int
    at: int

    @classmethod
    def through(cls, cell: Cell, axis: int) -> "Lane":
        return cls(axis, cell[2 - axis])

    @classmethod
    def of_gold(cls, board: Board, axis: int) -> "Lane":
        return cls.through(min(board.gold), axis)

    def cell(self, along: int, y: int) -> Cell:
        """Return the room's cell at this distance along the lane and this height."""
        return (along, y, self.at) if self.axis == 0 else (self.at, y, along)

    def has_window(self, room: Room) -> bool:
        """Return whether there is a window at either end of the lane."""
        return any(window.wall.across != self.axis and window.at == self.at for window in room.windows)


def can_wake(board: Board) -> bool:
    """Return whether a climb can start: the room allows it, and its one gold box has no box on top."""
    return board.room.climb and len(board.gold) == 1 and beside(min(board.gold), UP) not in board.box_cells


def lane_course(board: Board, axis: int) -> Course:
    """Return the gold box's lane as a side level, in which the other boxes are stone.

    Its x is the room's x or z plus one, because it has a column of wall at each end.
    """
    (gold,) = board.gold
    lane, shelled = Lane.through(gold, axis), board.grid().with_shell
    cells = shelled[:, 1:-1, lane.at + 1] if axis == 0 else shelled[lane.at + 1, 1:-1, :].T
    grid = Grid((len(cells), board.room.size[1], 1))
    grid.cells[:, :, 0] = cells
    start = gold[axis] + 1, gold[1]
    grid[*start, 0] = Fill.AIR
    grid.cells[(IS_BLOCK | IS_BOX)[grid.cells]] = Fill.STONE
    return Course(grid, start)


def climb_axes(room: Room, others: Iterable[Cell], gold: Cell) -> list[int]:
    """Return the axes along which the whole-cell rule gets the gold box to a window."""
    others = set(others)
    if beside(gold, UP) in others:
        return []
    lanes = (Lane.through(gold, axis) for axis in AXES.values())
    return [lane.axis for lane in lanes if lane.has_window(room) and _climbs(room, others, gold, lane)]


def climbs_out(board: Board) -> list[int]:
    """Return the axes along which this board's gold box can climb to a window, by the whole-cell rule."""
    return climb_axes(board.room, board.box_cells - board.gold, *board.gold) if can_wake(board) else []


def _climbs(room: Room, others: set[Cell], gold: Cell, lane: Lane) -> bool:
    """Return whether a breadth-first search of the rule's moves reaches a window in this lane."""
    length, height = room.size[lane.axis], room.size[1]

    def free(x: int, y: int) -> bool:
        cell = lane.cell(x, y)
        return 0 <= x < length and 0 <= y < height and room.grid[cell] == Fill.AIR and cell not in others

    def moves(x: int, y: int, way: int, headroom: int) -> Iterator[Spot]:
        for up in range(min(headroom, _HIGHEST_STEP) + 1):
            if free(x + way, y + up) and (up == 0 or not free(x + way, y + up - 1)):
                yield x + way, y + up
        if headroom >= 2 and all(free(x + way * out, y + up) for out in (1, 2) for up in (1, 2)):
            yield x + 2 * way, y + 1

    seen = {(gold[lane.axis], gold[1])}
    queue = list(seen)
    for x, y in queue:
        headroom = next((up for up in range(_HIGHEST_WINDOW) if not free(x, y + up + 1)), _HIGHEST_WINDOW)
        for way in -1, 1:
            if any(room.grid[lane.cell(x + way, y + up)] == Fill.WINDOW for up in range(headroom + 1)):
                return True
            for to_x, to_y in moves(x, y, way, headroom):
                while free(to_x, to_y - 1):
                    to_y -= 1
                if (to_x, to_y) not in seen:
                    seen.add((to_x, to_y))
                    queue.append((to_x, to_y))
    return False

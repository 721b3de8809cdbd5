"""What can be done to a puzzle. Each edit returns a new one, with its boxes at rest."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from ladderbox.core.board import Board
from ladderbox.core.grid import Fill, Grid
from ladderbox.core.room import Window
from ladderbox.core.space import Cell, Direction, Size, inside
from ladderbox.levels.file_check import refuse_too_many_boxes
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.schema import LARGEST_ROOM


def new_room(climb: bool = False) -> Puzzle:
    grid = Grid((5, 6 if climb else 4, 5))
    grid[1, 0, 3] = Fill.GOLD
    return Puzzle(Board.from_grid(grid, climb=climb), theme="morning")


def filled(puzzle: Puzzle, cells: Iterable[Cell], fill: Fill) -> Puzzle:
    """Stone takes the place of a target. A climb puzzle has one gold box, so there it moves."""
    grid, room, cells = puzzle.start.grid(), puzzle.start.room, list(cells)
    if fill is Fill.GOLD and room.climb and cells:
        grid.cells[grid.cells == Fill.GOLD], cells = Fill.AIR, cells[-1:]
    for cell in cells:
        grid[cell] = fill
    return rebuilt(puzzle, grid, targets=room.targets.difference(cells if fill is Fill.STONE else ()))


def with_targets(puzzle: Puzzle, cells: Iterable[Cell]) -> Puzzle:
    room = puzzle.start.room
    return rebuilt(puzzle, targets=room.targets | {cell for cell in cells if room.grid[cell] != Fill.STONE})


def with_window(puzzle: Puzzle, window: Window, instead_of: Window | None = None) -> Puzzle:
    windows = [window if old == instead_of else old for old in puzzle.start.room.windows]
    return rebuilt(puzzle, windows=dict.fromkeys([*windows, window]))


def erased(
    puzzle: Puzzle, blocks: Iterable[Cell] = (), targets: Iterable[Cell] = (), windows: Iterable[Window] = ()
) -> Puzzle:
    room, gone = puzzle.start.room, set(windows)
    kept = [window for window in room.windows if window not in gone]
    return rebuilt(filled(puzzle, blocks, Fill.AIR), targets=room.targets.difference(targets), windows=kept)


def resized(puzzle: Puzzle, size: Iterable[int]) -> Puzzle:
    """The north-west corner of the floor stays put. What no longer fits is cut off."""
    width, height, depth = (min(max(1, side), most) for side, most in zip(size, LARGEST_ROOM, strict=True))
    grid, room = Grid((width, height, depth)), puzzle.start.room
    kept = puzzle.start.grid().cells[:width, :height, :depth]
    grid.cells[tuple(map(slice, kept.shape))] = kept
    return rebuilt(
        puzzle,
        grid,
        windows=[w for w in room.windows if w.y < height and w.at < grid.size[w.wall.across]],
        targets=[cell for cell in room.targets if inside(cell, grid.size)],
    )


def turned(puzzle: Puzzle) -> Puzzle:
    """A quarter turn clockwise, seen from above."""
    width, height, depth = puzzle.start.room.size
    return _moved(puzzle, (depth, height, width), lambda x, y, z: (depth - 1 - z, y, x))


def mirrored(puzzle: Puzzle) -> Puzzle:
    """Left for right as the camera first sees it, so that windows in the far walls stay in them."""
    width, height, depth = puzzle.start.room.size
    return _moved(puzzle, (depth, height, width), lambda x, y, z: (z, y, x))


def rebuilt(puzzle: Puzzle, grid: Grid | None = None, **changes: Any) -> Puzzle:
    """`changes` are arguments of `Board.from_grid`."""
    room, grid = puzzle.start.room, grid or puzzle.start.grid()
    refuse_too_many_boxes("", int(np.isin(grid.cells, (Fill.CRATE, Fill.GOLD)).sum()))
    grid.settle()
    rest = {key: getattr(room, key) for key in ("windows", "targets", "headroom", "climb")}
    return replace(puzzle, start=Board.from_grid(grid, **rest | changes))


def window_at(cell: Cell, size: Size) -> Window | None:
    """The place in a wall that a cell of the shell is, if it is one."""
    windows = (Window(wall, cell[wall.across], cell[1]) for wall in Direction)
    return next((window for window in windows if window.cell(size) == cell), None)


def _moved(puzzle: Puzzle, size: Size, move: Callable[[Any, Any, Any], Cell]) -> Puzzle:
    """`move` works on numbers and on arrays of them."""
    room, grid = puzzle.start.room, Grid(size)
    grid.cells[move(*np.indices(room.size))] = puzzle.start.grid().cells
    return rebuilt(
        puzzle,
        grid,
        windows=[window_at(move(*window.cell(room.size)), size) for window in room.windows],
        targets=[move(*cell) for cell in room.targets],
    )

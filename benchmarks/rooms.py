"""Seeded rooms to measure with."""

import numpy as np

from ladderbox.core.grid import Grid
from ladderbox.core.pieces import Fill
from ladderbox.core.space import Size
from ladderbox.levels.board import Board


def random_room(seed: int, size: Size, boxes: int, stone: float, stone_height: int) -> Board:
    """Return a sandbox with stone scattered through the lowest layers, and crates dropped on it."""
    random = np.random.default_rng(seed)
    grid = Grid(size)
    grid.cells[:, :stone_height] = random.random((size[0], stone_height, size[2])) < stone
    for column in random.choice(size[0] * size[2], boxes, replace=False):
        x, z = divmod(int(column), size[2])
        filled = np.flatnonzero(grid.cells[x, :, z])
        grid[x, int(filled[-1]) + 1 if len(filled) else 0, z] = Fill.CRATE
    return Board.from_grid(grid)


def with_every_piece(board: Board, seed: int) -> Board:
    """Return a room with two crates made iron and a cloud, some stone made gates, and glue and buttons."""
    random, grid = np.random.default_rng(seed), board.grid()
    for cell, fill in zip(grid.find(Fill.CRATE), (Fill.IRON, Fill.CLOUD), strict=False):
        grid[cell] = fill
    grid.cells[(grid.cells == Fill.STONE) & (random.random(grid.size) < 0.15)] = Fill.GATE
    ground = [(x, y, z) for x, y, z in grid.find(Fill.AIR) if grid[x, y - 1, z] == Fill.STONE]
    chosen = [ground[index] for index in random.permutation(len(ground))[:4]]
    return board.changed(grid, buttons=chosen[:1], glue=chosen[1:])

"""Crates in a side level. Each is a puzzle box, which takes a step every few ticks."""

import copy

from ladderbox.core.box import Box
from ladderbox.core.grid import Grid
from ladderbox.core.pieces import CRATE, Fill
from ladderbox.core.space import DOWN, UP, Cell, Direction, beside
from ladderbox.platformer.hero import Hero
from ladderbox.platformer.tuning import CRATE_STEP_TICKS, HALF_WIDTH, HEIGHT, TILE


class Crates:
    """Pushes and drops the crates in a side level's grid."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        # These crates may have to fall. Each has the tick at which it may next move.
        self.loose = {cell: 0 for cell in grid.find(Fill.CRATE) if grid[beside(cell, DOWN)] == Fill.AIR}
        # The cell that each loose crate last left is kept so that it can be drawn in between.
        self.came_from: dict[Cell, Cell] = {}
        self.moves = self.pushes = 0
        self.fixed = False

    def copy_in(self, grid: Grid) -> "Crates":
        """Return a copy that moves the crates of another grid, in which they are as they are here."""
        twin = copy.copy(self)
        twin._grid, twin.loose, twin.came_from = grid, dict(self.loose), dict(self.came_from)
        return twin

    def push(self, cell: Cell, way: int, time: int) -> None:
        """Push a crate one cell, right if `way` is positive. Crates on top ride along unless blocked."""
        if self.fixed:
            return
        direction, lowest = Direction.E if way > 0 else Direction.W, cell
        while self._grid[cell] == Fill.CRATE and self._grid[beside(cell, direction.step)] == Fill.AIR:
            if self.loose.get(cell, 0) > time:
                return
            self._act(Box(cell, CRATE, direction), time)
            self.pushes += cell == lowest
            cell = beside(cell, UP)

    def fall(self, hero: Hero, time: int) -> None:
        """Drop by one cell each loose crate that is due to move and has air below."""
        for cell in sorted(cell for cell, due in self.loose.items() if due <= time):
            self.came_from.pop(cell, None)
            x, y, _ = below = beside(cell, DOWN)
            if self._grid[below] != Fill.AIR:
                del self.loose[cell]
            # A crate waits above the hero's head, so as not to crush it.
            elif not (
                -HALF_WIDTH < hero.x - x * TILE < TILE + HALF_WIDTH and -HEIGHT < hero.y - y * TILE < TILE
            ):
                self._act(Box(cell, CRATE, Direction.E, going=False), time)

    def _act(self, box: Box, time: int) -> None:
        start = box.cell
        box.act(self._grid)
        self.loose.pop(start, None)
        self.loose[box.cell], self.came_from[box.cell] = time + CRATE_STEP_TICKS, start
        if self._grid[above := beside(start, UP)] == Fill.CRATE:
            self.loose.setdefault(above, time)
        self.moves += 1

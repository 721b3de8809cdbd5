"""One attempt at a room: change it a little at a time, and keep the changes that bring it nearer the order.

The room has no window while it is worked on. One search then gives par for every place that a window
could go (see `what_if.window_pars`), and the best place is taken.
"""

import math
import random
from contextlib import suppress
from typing import NamedTuple

from ladderbox.core.board import Board
from ladderbox.core.grid import Fill, Grid
from ladderbox.core.space import Direction
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.exploration import Exploration
from ladderbox.search.mechanics import Mechanic, mechanics_used
from ladderbox.search.order import Order
from ladderbox.search.sight import LEAST_IN_SIGHT, hidden_things, in_sight, window_in_sight
from ladderbox.search.what_if import keeps_par, shortest, window_places, without

# Counts, not times, so that an attempt goes the same way on every machine.
_STEPS = 1200
MOST_POSITIONS = 40_000
_HOTTEST, _COLDEST = 1.6, 0.35
_FAULT_COST = 2


class Draft(NamedTuple):
    """A room with its window and shortest solution. It fills the order when `miss` is 0."""

    board: Board
    moves: str
    miss: int


class Attempt:
    def __init__(self, order: Order, number: int, budget: Budget) -> None:
        self._order, self._budget = order, budget
        self._dice = random.Random(f"{order.seed}/{number}")
        # In the two walls that the default camera shows.
        self._places = [
            place for place in window_places(order.size) if place.wall in (Direction.N, Direction.W)
        ]
        self.nearest: Draft | None = None

    def run(self) -> Draft | None:
        """The finished room, if this attempt finds one. Raise GaveUpError when time runs out."""
        grid, miss = self._first_room(), math.inf
        for step in range(_STEPS):
            self._budget.check()
            changed = self._changed(grid)
            heat = _HOTTEST + (_COLDEST - _HOTTEST) * step / _STEPS
            # Drawn before the search, so that a room which cannot be kept is dropped early.
            bearable = miss - heat * math.log(1 - self._dice.random())
            draft = None
            with suppress(GaveUpError):
                draft = self._draft(changed, bearable)
                if draft and not draft.miss:
                    draft = self._stripped(draft)
            self._budget.check()
            if draft is None:
                grid = changed if miss == math.inf else grid
                continue
            if self.nearest is None or draft.miss < self.nearest.miss:
                self.nearest = draft
            if not draft.miss:
                return draft
            grid, miss = changed, draft.miss
        return None

    def _first_room(self) -> Grid:
        grid = Grid(self._order.size)
        width, _, depth = grid.size
        for fill in (
            [Fill.GOLD] + [Fill.CRATE] * self._order.crates + [Fill.STONE] * min(width * depth // 4, 30)
        ):
            self._drop(grid, fill)
        return grid

    def _changed(self, old: Grid) -> Grid:
        grid, dice = old.copy(), self._dice
        stones, roll = grid.find(Fill.STONE), dice.random()
        if roll < 0.25:
            cell = dice.choice(grid.find(Fill.CRATE) + grid.find(Fill.GOLD))
            fill, grid[cell] = grid[cell], Fill.AIR
            self._drop(grid, fill)
        if 0.25 <= roll < 0.7 and stones:
            grid[dice.choice(stones)] = Fill.AIR
        if roll >= 0.5:
            self._drop(grid, Fill.STONE, lift=dice.choice((0, 0, 0, 0, 0, 1)))
        grid.settle()
        return grid

    def _drop(self, grid: Grid, fill: int, lift: int = 0) -> None:
        """Put it in the lowest free cell of some column, or `lift` free cells higher."""
        width, height, depth = grid.size
        first = self._dice.randrange(width * depth)
        for column in range(first, first + width * depth):
            x, z = divmod(column % (width * depth), depth)
            if free := [y for y in range(height) if grid[x, y, z] == Fill.AIR]:
                grid[x, free[min(lift, len(free) - 1)], z] = fill
                return

    def _draft(self, grid: Grid, bearable: float) -> Draft | None:
        order = self._order
        bare = Board.from_grid(grid, headroom=order.headroom)
        search = Exploration(bare, self._budget)
        search.run(deepest=order.max_par)
        reached = [
            (position, place) for place in self._places if (position := search.first_touch(place)) is not None
        ]
        # Later positions lie deeper, so this tries the longest par first.
        for position, place in sorted(reached, key=lambda touch: -touch[0]):
            moves = search.presses_to(position) + place.wall.name
            if order.miss(len(moves)) > bearable:
                return None
            if window_in_sight(grid, place.wall, place.cell(grid.size)):
                hidden = sum(in_sight(grid, cell) < LEAST_IN_SIGHT for cell in bare.crates | bare.gold)
                board = Board.from_grid(grid, [place], headroom=order.headroom)
                miss = order.miss(len(moves)) + hidden * _FAULT_COST
                if not order.miss(len(moves)):
                    miss += self._faults(board, moves) * _FAULT_COST
                return Draft(board, moves, miss) if miss <= bearable else None
        return None

    def _faults(self, board: Board, moves: str) -> int:
        used = mechanics_used(board, moves)
        return len(self._order.mechanics.difference(used)) + (Mechanic.ODDITY in used)

    def _stripped(self, draft: Draft) -> Draft:
        """Without the stones that par does not need. That can change the solution, so judge it again."""
        board, par, before = draft.board, len(draft.moves), None
        while board != before:
            before = board
            # From the top, so that columns wear down rather than float.
            for stone in sorted(board.room.grid.find(Fill.STONE), key=lambda cell: -cell[1]):
                if keeps_par(bare := without(board, stone), par, self._budget):
                    board = bare
        moves = shortest(board, self._budget)
        assert moves is not None
        return Draft(board, moves, (self._faults(board, moves) + len(hidden_things(board))) * _FAULT_COST)

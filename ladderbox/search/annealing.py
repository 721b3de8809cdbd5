"""One attempt at a room: change it a little at a time, and keep the changes that bring it nearer the order.

The room has no window while it is worked on. One search then gives par for every place that a window
could go (see `what_if.window_pars`), and the best place is taken.
"""

import math
import random
from contextlib import suppress
from typing import NamedTuple

from ladderbox.core.board import Board
from ladderbox.core.grid import Grid
from ladderbox.core.pieces import Fill
from ladderbox.core.space import Direction
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.explore import explore
from ladderbox.search.generator_spec import GeneratorSpec
from ladderbox.search.mechanics import Mechanic, mechanics_used
from ladderbox.search.visibility import LEAST_IN_SIGHT, hidden_things, in_sight, window_in_sight
from ladderbox.search.what_if import keeps_par, shortest, window_places, without

# Counts, not times, so that an attempt goes the same way on every machine.
_STEPS = 1200
MOST_POSITIONS = 40_000
_HOTTEST, _COLDEST = 1.6, 0.35
_FAULT_COST = 2


class Candidate(NamedTuple):
    """A room with its window and shortest solution. It fills the order when `miss` is 0."""

    board: Board
    moves: str
    miss: int


class Attempt:
    def __init__(self, spec: GeneratorSpec, number: int, budget: Budget) -> None:
        self._spec, self._budget = spec, budget
        self._rng = random.Random(f"{spec.seed}/{number}")
        # In the two walls that the default camera shows.
        self._places = [
            place for place in window_places(spec.size) if place.wall in (Direction.N, Direction.W)
        ]
        self.nearest: Candidate | None = None

    def run(self) -> Candidate | None:
        """The finished room, if this attempt finds one. Raise GaveUpError when time runs out."""
        grid, miss = self._first_room(), math.inf
        for step in range(_STEPS):
            self._budget.check()
            changed = self._changed(grid)
            heat = _HOTTEST + (_COLDEST - _HOTTEST) * step / _STEPS
            # Drawn before the search, so that a room which cannot be kept is dropped early.
            bearable = miss - heat * math.log(1 - self._rng.random())
            candidate = None
            with suppress(GaveUpError):
                candidate = self._candidate(changed, bearable)
                if candidate and not candidate.miss:
                    candidate = self._stripped(candidate)
            self._budget.check()
            if candidate is None:
                grid = changed if miss == math.inf else grid
                continue
            if self.nearest is None or candidate.miss < self.nearest.miss:
                self.nearest = candidate
            if not candidate.miss:
                return candidate
            grid, miss = changed, candidate.miss
        return None

    def _first_room(self) -> Grid:
        grid = Grid(self._spec.size)
        width, _, depth = grid.size
        for fill in [
            *(piece.fill for piece in self._spec.boxes),
            *[Fill.STONE] * min(width * depth // 4, 30),
        ]:
            self._drop(grid, fill)
        return grid

    def _changed(self, old: Grid) -> Grid:
        grid, rng = old.copy(), self._rng
        stones, roll = grid.find(Fill.STONE), rng.random()
        if roll < 0.25:
            cell = rng.choice(grid.find_boxes())
            fill, grid[cell] = grid[cell], Fill.AIR
            self._drop(grid, fill)
        if 0.25 <= roll < 0.7 and stones:
            grid[rng.choice(stones)] = Fill.AIR
        if roll >= 0.5:
            self._drop(grid, Fill.STONE, lift=rng.choice((0, 0, 0, 0, 0, 1)))
        grid.settle()
        return grid

    def _drop(self, grid: Grid, fill: int, lift: int = 0) -> None:
        """Put it in the lowest free cell of some column, or `lift` free cells higher."""
        width, height, depth = grid.size
        first = self._rng.randrange(width * depth)
        for column in range(first, first + width * depth):
            x, z = divmod(column % (width * depth), depth)
            if free := [y for y in range(height) if grid[x, y, z] == Fill.AIR]:
                grid[x, free[min(lift, len(free) - 1)], z] = fill
                return

    def _candidate(self, grid: Grid, bearable: float) -> Candidate | None:
        spec = self._spec
        bare = Board.from_grid(grid, headroom=spec.headroom)
        search = explore(bare, self._budget)
        search.run(deepest=spec.max_par)
        reached = [
            (position, place) for place in self._places if (position := search.first_touch(place)) is not None
        ]
        # Later positions lie deeper, so this tries the longest par first.
        for position, place in sorted(reached, key=lambda touch: -touch[0]):
            moves = search.presses_to(position) + place.wall.name
            if spec.miss(len(moves)) > bearable:
                return None
            if window_in_sight(grid, place.wall, place.cell(grid.size)):
                hidden = sum(in_sight(grid, cell) < LEAST_IN_SIGHT for cell in bare.box_cells)
                board = bare.changed(windows=[place])
                miss = spec.miss(len(moves)) + hidden * _FAULT_COST
                if not spec.miss(len(moves)):
                    miss += self._faults(board, moves) * _FAULT_COST
                return Candidate(board, moves, miss) if miss <= bearable else None
        return None

    def _faults(self, board: Board, moves: str) -> int:
        used = mechanics_used(board, moves)
        return len(self._spec.mechanics.difference(used)) + (Mechanic.ODDITY in used)

    def _stripped(self, candidate: Candidate) -> Candidate:
        """Without the stones that par does not need. That can change the solution, so judge it again."""
        board, par, before = candidate.board, len(candidate.moves), None
        while board != before:
            before = board
            # From the top, so that columns wear down rather than float.
            for stone in sorted(board.room.grid.find(Fill.STONE), key=lambda cell: -cell[1]):
                if keeps_par(bare := without(board, stone), par, self._budget):
                    board = bare
        moves = shortest(board, self._budget)
        assert moves is not None
        return Candidate(board, moves, (self._faults(board, moves) + len(hidden_things(board))) * _FAULT_COST)

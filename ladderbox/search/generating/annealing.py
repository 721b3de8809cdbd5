"""Simulated annealing: change a room a little at a time, and keep the changes that bring it nearer the spec.

The room has no window while it is worked on. One search then gives par for every place that a window
could go (see `what_if.window_pars`), and the best place is taken.
"""

import math
import random
from contextlib import suppress
from functools import reduce
from typing import NamedTuple

from ladderbox.core.board import Board
from ladderbox.core.moves import OUT, Move, Walk, count_moves, parse_moves, written
from ladderbox.core.pieces import CLOUD, IRON, Fill
from ladderbox.core.room import Window
from ladderbox.core.space import UP, Direction, beside
from ladderbox.scene.hidden_stone import hidden_stone
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.explore import explore
from ladderbox.search.generating.generator_spec import UNWANTED, GeneratorSpec
from ladderbox.search.generating.mutations import Sketch, first_sketch, mutated
from ladderbox.search.mechanics import mechanics_used
from ladderbox.search.visibility import (
    CAMERA,
    MIN_VISIBLE_SHARE,
    hidden_things,
    is_window_visible,
    visible_share,
)
from ladderbox.search.what_if import shortest, solution_at_par, window_places, without

# The limits are counts, not times, so that an attempt goes the same way on every machine.
_STEPS = 1200
MOST_POSITIONS = 40_000
_FIRST_TEMPERATURE, _LAST_TEMPERATURE = 1.6, 0.35
_FAULT_COST = 2


class Candidate(NamedTuple):
    """A room with its window and shortest solution. `miss` is how far it is from the spec: 0 meets it."""

    board: Board
    moves: str
    miss: int


class Attempt:
    """One run of annealing, seeded by the spec and a number. `nearest` is its best candidate so far."""

    def __init__(self, spec: GeneratorSpec, number: int, budget: Budget) -> None:
        self._spec, self._budget = spec, budget
        self._rng = random.Random(f"{spec.seed}/{number}")
        # The window goes in one of the two walls that the default camera shows.
        self._places = [
            place for place in window_places(spec.size) if place.wall in (Direction.N, Direction.W)
        ]
        self.nearest: Candidate | None = None

    def run(self) -> Candidate | None:
        """Return a room that meets the spec, or None if none is found. Raise GaveUpError when out of time."""
        sketch, miss = first_sketch(self._spec, self._rng), math.inf
        for step in range(_STEPS):
            self._budget.check()
            changed = mutated(sketch, self._spec, self._rng)
            temperature = _FIRST_TEMPERATURE + (_LAST_TEMPERATURE - _FIRST_TEMPERATURE) * step / _STEPS
            # The threshold is chosen before the search, so that a room which is over it is dropped early.
            max_miss = miss - temperature * math.log(1 - self._rng.random())
            candidate = None
            with suppress(GaveUpError):
                candidate = self._candidate(changed, max_miss)
                if candidate and not candidate.miss:
                    candidate = self._without_needless_stones(candidate)
            self._budget.check()
            if candidate is None:
                sketch = changed if miss == math.inf else sketch
                continue
            if self.nearest is None or candidate.miss < self.nearest.miss:
                self.nearest = candidate
            if not candidate.miss:
                return candidate
            sketch, miss = changed, candidate.miss
        return None

    def _candidate(self, sketch: Sketch, max_miss: float) -> Candidate | None:
        """Return the room with its best window, or None if it has none or misses by more than `max_miss`."""
        spec, grid = self._spec, sketch.grid
        if (markers := sketch.markers()) is None:
            return None
        bare = Board.from_grid(grid, headroom=spec.headroom, markers=markers)
        search = explore(bare, self._budget)
        search.run(deepest=spec.max_par)
        reached = [
            (position, place) for place in self._places if (position := search.first_touch(place)) is not None
        ]
        # Later positions lie deeper, so this tries the longest par first.
        for position, place in sorted(reached, key=lambda touch: -touch[0]):
            way = search.moves_to(position)
            par = len(way) + 1
            if spec.miss(par) > max_miss:
                return None
            if is_window_visible(grid, place.wall, place.cell(grid.size)):
                hidden = sum(visible_share(grid, cell) < MIN_VISIBLE_SHARE for cell in bare.box_cells)
                board = bare.changed(windows=[place])
                moves = written([*way, _last_move(board, way, place)])
                miss = spec.miss(par) + hidden * _FAULT_COST
                if miss > max_miss:
                    return None
                # Hidden stone counts from the start, since it is hard to lose once par depends on it.
                miss += len(hidden_stone(grid, CAMERA)) * _FAULT_COST
                if not spec.miss(par):
                    miss += self._faults(board, moves) * _FAULT_COST
                return Candidate(board, moves, miss) if miss <= max_miss else None
        return None

    def _faults(self, board: Board, moves: str) -> int:
        """Count the required mechanics that the solution lacks, the unwanted ones, and needless pieces."""
        used = mechanics_used(board, moves, self._budget.check)
        needless = sum(
            solution_at_par(without(board, cell), count_moves(moves), self._budget) is not None
            for cell in board.cells_of(IRON) | board.cells_of(CLOUD)
        )
        needless += _unused_beds(board, moves)
        return len(self._spec.needed.difference(used)) + len(UNWANTED.intersection(used)) + needless

    def _without_needless_stones(self, candidate: Candidate) -> Candidate:
        """Remove the stones that par does not need. That can change the solution, so score it again."""
        board, par, before = candidate.board, count_moves(candidate.moves), None
        while board != before:
            before = board
            # Start at the top, so that columns get shorter and no stone is left floating.
            for stone in sorted(board.room.grid.find(Fill.STONE), key=lambda cell: -cell[1]):
                if beside(stone, UP) in board.glue | board.buttons | board.beds:
                    continue
                if solution_at_par(bare := without(board, stone), par, self._budget):
                    board = bare
        moves = shortest(board, self._budget)
        # The search by the generous rule has promised a walk that does not fly.
        if moves is None or count_moves(moves) != par:
            return candidate._replace(miss=_FAULT_COST)
        return Candidate(board, moves, (self._faults(board, moves) + len(hidden_things(board))) * _FAULT_COST)


def _last_move(board: Board, way: list[Move], window: Window) -> Move:
    """Return the move that takes the gold box out after some others: a press if that will do."""
    slides_out = not board.beds or reduce(Board.made, [*way, window.wall], board).won
    return window.wall if slides_out else OUT


def _unused_beds(board: Board, moves: str) -> int:
    """Count the beds in which no walk begins or ends."""
    unused = set(board.beds)
    for move in parse_moves(moves) if unused else ():
        if isinstance(move, Walk):
            unused -= {*board.gold, move.bed}
        board = board.made(move)
    return len(unused)

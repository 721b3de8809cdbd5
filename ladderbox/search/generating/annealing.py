"""Simulated annealing: change a room a little at a time, and keep the changes that bring it nearer the spec.

The room has no window while it is worked on. One search then gives par for every place that a window
could go (see `what_if.window_pars`), and the best place is taken. To force an event, one more search
without it shows the places that can be reached all the same. Any other room is simply solved: one that
comes with its own windows, or has more to do than one gold box leaving. There the window moves like a piece.
"""

import math
import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from ladderbox.core.events import GATES, LEAVE
from ladderbox.core.moves import OUT, Move, Walk, count_moves, parse_moves, written
from ladderbox.core.pieces import BUTTON, CLOUD, GOLD, IRON, Fill
from ladderbox.core.room import Window
from ladderbox.core.space import UP, Direction, beside
from ladderbox.levels.board import Board
from ladderbox.levels.puzzle import Puzzle
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.exploration import Exploration, way_down
from ladderbox.search.generating.generator_spec import UNWANTED, GeneratorSpec
from ladderbox.search.generating.hardness import (
    AVOIDABLE_COST,
    CATCH,
    TRIES,
    best_start,
    off_tries,
    shortfalls,
    worst_shortfall,
)
from ladderbox.search.generating.mutations import Sketch, first_sketch, mutated
from ladderbox.search.graph import Graph
from ladderbox.search.ideas import forces
from ladderbox.search.mechanics import mechanics_used
from ladderbox.search.visibility import (
    hidden_things,
    is_window_visible,
)
from ladderbox.search.what_if import shortest, solution_at_par, window_places, without

# The limits are counts, not times, so that an attempt goes the same way on every machine.
_STEPS, _STEPS_TO_A_REPORT = 1200, 200
_FIRST_TEMPERATURE, _LAST_TEMPERATURE, _COOLER_IF_HARD = 1.6, 0.35, 0.7
_FAULT_COST, _UNSOLVED_COST = 2, 6
_SHARE_OF_NEW_WINDOWS = 0.2


class Candidate(NamedTuple):
    """A room with its window and shortest solution. `miss` is how far it is from the spec: 0 meets it."""

    board: Board
    moves: str | None  # None if it cannot be solved
    miss: float
    too_easy: tuple[str, ...] = ()  # which it lacks of the catch and the blind tries


class Annealing:
    """One run of annealing, seeded by the spec and a number. `nearest` is its best candidate so far."""

    def __init__(self, spec: GeneratorSpec, number: int, budget: Budget) -> None:
        self._spec, self._budget = spec, budget
        self._rng = random.Random(f"{spec.seed}/{number}")
        # The window goes in one of the two walls that the default camera shows.
        self._places = [
            place for place in window_places(spec.size) if place.wall in (Direction.N, Direction.W)
        ]
        # What the author has hidden is their own affair.
        self._hidden = set(hidden_things(spec.start))
        self.nearest: Candidate | None = None

    def run(self, report: Callable[[], None] = lambda: None) -> Candidate | None:
        """Return a room that meets the spec, or None if none is found. Raise GaveUpError when out of time.

        `report` is called now and then.
        """
        sketch, miss = first_sketch(self._spec, self._rng), math.inf
        if self._moves_window:
            sketch = sketch._replace(
                window=self._rng.choice(self._places)._replace(y=min(1, self._spec.size[1] - 1))
            )
        for step in range(_STEPS):
            if (step + 1) % _STEPS_TO_A_REPORT == 0:
                report()
            self._budget.check()
            changed = mutated(sketch, self._spec, self._places, self._rng)
            temperature = _FIRST_TEMPERATURE + (_LAST_TEMPERATURE - _FIRST_TEMPERATURE) * step / _STEPS
            temperature *= _COOLER_IF_HARD if self._spec.must_be_hard else 1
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
            if self._spec.must_be_hard:
                sketch = self._sketch_of(candidate.board, sketch)
        return None

    def _sketch_of(self, board: Board, sketch: Sketch) -> Sketch:
        """Return a hard room's sketch, whose boxes may have moved. Keeping its window saves searches."""
        given = self._spec.start.windows
        keeps = self._moves_window or self._rng.random() > _SHARE_OF_NEW_WINDOWS
        window = board.windows[0] if board.windows and not given and keeps else None
        return Sketch(board.changed(windows=given).grid(), sketch.columns, window)

    @property
    def _moves_window(self) -> bool:
        """Whether the room needs a window whose best place one search cannot find."""
        spec, start = self._spec, self._spec.start
        lacks_one = not start.windows and bool(start.gold or GOLD in spec.to_add)
        return lacks_one and bool(spec.targets or spec.gold > 1 or start.room.climb)

    def _candidate(self, sketch: Sketch, max_miss: float) -> Candidate | None:
        """Return a sketch as a room, or None if it is not a proper one or misses by more than `max_miss`."""
        spec = self._spec
        if (markers := sketch.markers()) is None:
            return None
        bare = spec.start.changed(sketch.grid, markers=[*spec.start.room.markers, *markers])
        if spec.kept and Puzzle(bare.changed(windows=bare.windows or self._places[:1])).problems():
            return None
        if window := sketch.window:
            if not is_window_visible(sketch.grid, window.wall, window.cell(spec.size)):
                return None
            found = self._solved(bare.changed(windows=[window]), max_miss)
        elif bare.windows or not bare.gold:
            found = self._solved(bare, max_miss)
        else:
            found = self._with_best_window(bare, max_miss)
        if found is None or found.moves is None:
            return found if found and found.miss <= max_miss else None
        if (miss := found.miss) > max_miss:
            return None
        # What is hidden counts from the start, since it is hard to lose once par depends on it.
        miss += _FAULT_COST * len(set(hidden_things(found.board)) - self._hidden)
        if miss <= max_miss and self._gates_are_for_show(found.board):
            miss += AVOIDABLE_COST
        if miss <= max_miss and not found.miss:
            miss += self._faults(found.board, found.moves) * _FAULT_COST
        return found._replace(miss=miss) if miss <= max_miss else None

    def _with_best_window(self, bare: Board, max_miss: float) -> Candidate | None:
        """Return the room with the window that is best for its par and for the events that it must force."""
        spec, grid = self._spec, bare.grid()
        search = Exploration(bare, self._budget)
        search.run(deepest=spec.max_par)
        reached = {place: at for place in self._places if (at := search.first_touch(place)) is not None}
        ways = {place: search.moves_to(position) for place, position in reached.items()}
        misses = {place: spec.miss(len(way) + 1) for place, way in ways.items()}
        for event in (each for each in spec.forced if each != LEAVE):
            if min(misses.values(), default=math.inf) > max_miss:
                return None
            (avoiding := Exploration(bare, self._budget, without=[event])).run()
            for place in misses:
                misses[place] += AVOIDABLE_COST * (avoiding.first_touch(place) is not None)
        # Later positions lie deeper, so among equals this tries the longest par first.
        for place in sorted(misses, key=lambda place: (misses[place], -reached[place])):
            if misses[place] > max_miss:
                break
            if is_window_visible(grid, place.wall, place.cell(grid.size)):
                board = bare.changed(windows=[place])
                if spec.must_be_hard:
                    return self._from_best_start(board, max_miss)
                return Candidate(
                    board, written([*ways[place], _last_move(board, ways[place], place)]), misses[place]
                )
        return None

    def _solved(self, board: Board, max_miss: float) -> Candidate | None:
        """Return a room that has its windows."""
        if self._spec.must_be_hard:
            return self._from_best_start(board, max_miss)
        spec, search = self._spec, Exploration(board, self._budget)
        if (moves := search.shortest()) is None:
            return self._unsolved(board, search)
        miss = spec.miss(len(moves))
        for event in spec.forced:
            miss += AVOIDABLE_COST * (miss > max_miss or not forces(board, [event], self._budget))
        return Candidate(board, written(moves), miss)

    def _from_best_start(self, board: Board, max_miss: float) -> Candidate | None:
        """Return a room that has its windows, with its boxes where they best make it hard."""
        spec, graph = self._spec, Graph(board, self._budget)
        if graph.lost[0]:
            return self._unsolved(board, graph.search)
        if (best := best_start(graph, spec, self._rng)) is None or (miss := sum(best[1:])) > max_miss:
            return None
        start, lacks = best[0], {CATCH: best[2], TRIES: off_tries(graph, spec, best[0])}
        if (miss := miss + lacks[TRIES]) > max_miss:
            return None
        board = replace(board, placed=graph.search.placed_at(start))
        for event in spec.forced:
            if event != spec.catch:
                miss += AVOIDABLE_COST * (miss > max_miss or not forces(board, [event], self._budget))
        moves = written(graph.search.moves[move] for _, move in way_down(graph.after, graph.to_win, start))
        return Candidate(board, moves, miss, tuple(name for name in lacks if lacks[name]))

    def _unsolved(self, board: Board, search: Exploration) -> Candidate:
        """Return a room with no solution, which misses by how far off the gold stays."""
        spec = self._spec
        touched = [place for place in window_places(spec.size) if search.first_touch(place) is not None]
        gaps = (
            2 * abs(place.y - window.y) + (place[:2] != window[:2])
            for place in touched
            for window in board.windows
        )
        worst = spec.min_par + AVOIDABLE_COST * len(spec.forced) + worst_shortfall(spec)
        return Candidate(board, None, worst + _UNSOLVED_COST + min(gaps, default=2 * spec.size[1]))

    def _shortfalls(self, board: Board) -> dict[str, float]:
        return shortfalls(Graph(board, self._budget), self._spec) if self._spec.must_be_hard else {}

    def _gates_are_for_show(self, board: Board) -> bool:
        """Say whether gates that must open do so only in passing: the room can be won with them shut."""
        if GATES not in self._spec.forced:
            return False
        shut = board.changed(markers=[marker for marker in board.room.markers if marker[1] is not BUTTON])
        return Exploration(shut, self._budget).shortest() is not None

    def _faults(self, board: Board, moves: str) -> int:
        """Count the required mechanics that the solution lacks, the unwanted ones, and needless pieces."""
        used = mechanics_used(board, moves, self._budget.check)
        needless = sum(
            solution_at_par(without(board, cell), count_moves(moves), self._budget) is not None
            for cell in (board.cells_of(IRON) | board.cells_of(CLOUD)) - self._spec.fixed
        )
        needless += _unused_beds(board, moves)
        return len(self._spec.needed.difference(used)) + len(UNWANTED.intersection(used)) + needless

    def _without_needless_stones(self, candidate: Candidate) -> Candidate:
        """Remove the stones that the spec does not need. That can change the solution, so score it again."""
        spec, board, par, before = self._spec, candidate.board, count_moves(candidate.moves), None
        while board != before:
            before = board
            # Start at the top, so that columns get shorter and no stone is left floating.
            for stone in sorted(board.room.grid.find(Fill.STONE), key=lambda cell: -cell[1]):
                if (
                    stone in spec.fixed
                    or beside(stone, UP) in board.glue | board.buttons | board.beds | board.targets
                ):
                    continue
                bare = without(board, stone)
                as_good = solution_at_par(bare, par, self._budget) and forces(bare, spec.forced, self._budget)
                if as_good and not self._shortfalls(bare) and not self._gates_are_for_show(bare):
                    board = bare
        moves = shortest(board, self._budget)
        # The search by the generous rule may have promised a walk that does not fly.
        if moves is None or count_moves(moves) != par or not forces(board, spec.forced, self._budget):
            return candidate._replace(miss=_FAULT_COST)
        hidden = set(hidden_things(board)) - self._hidden
        faults, too_easy = self._faults(board, moves) + len(hidden), self._shortfalls(board)
        return Candidate(board, moves, faults * _FAULT_COST + sum(too_easy.values()), tuple(too_easy))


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

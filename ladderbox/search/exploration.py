"""The positions that can be reached from a board, found breadth first by the kernel."""

import math
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from threading import Lock
from types import ModuleType

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.board import Board
from ladderbox.core.grid import Grid
from ladderbox.core.moves import OUT, Move, Walk
from ladderbox.core.room import Placed, Window
from ladderbox.core.space import Cell, Direction
from ladderbox.platformer.walking.walks import route_of, walks_of
from ladderbox.search import encoding, kernel
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.kernel import NONE, Indices, Ints
from ladderbox.search.reasons import Limit, OverLimit, Unit, WorkDone

_FIRST_CAPACITY = 2048
_GROWTH = 1.5
_MOST_LANES_CACHED = 2**16
# The kernel returns about this often, so that Python can check the clock and handle Ctrl+C.
_SLICE_SECONDS = 0.02
_BLIND_RUNS, _TRIES_IN_A_SLICE, _PLAIN_TRIES_IN_A_SLICE = 101, 200_000, 200
# The hash is meant to overflow, which numpy would warn of in the plain kernel.
_wrapping = partial(np.errstate, over="ignore")

_loading = Lock()
# This is the compiled copy once that is loaded, or the plain kernel if there is no numba.
_fastest: ModuleType | None = None


def load_kernel(budget: Budget) -> ModuleType:
    """Return the kernel that a budget asks for. Its clock stops while the compiled one is made or loaded."""
    global _fastest
    if budget.plain:
        return kernel
    if _fastest is None:
        with budget.paused(), _loading:
            if _fastest is None:
                _fastest = _compile(budget.compiling)
                budget.compiling(False)
    return _fastest


def _compile(compiling: Callable[[bool], None]) -> ModuleType:
    try:
        from ladderbox.search.compiling import announcing, compiled_copy
    # numba raises OSError if its library cannot be loaded, as when memory is short.
    except (ImportError, OSError):
        return kernel
    # One small search calls every function, so that no later one waits for the compiler.
    sample = Exploration(Board.from_grid(Grid((1, 1, 1))), Budget(math.inf, plain=True))
    sample.kernel = compiled_copy(kernel)
    with announcing(lambda: compiling(True)):
        sample.kernel.rebuild_table(sample.state, 1)
        sample.kernel.expand(sample.room, sample.state, kernel.new_scratch(1), 0, 1, 1, False)
        sample.moves_to_win()
        sample.won[0] = True
        sample.blind_tries()
    return sample.kernel


def way_down(after: Indices, distance: Indices, position: int = 0) -> list[tuple[int, int]]:
    """Return the steps from a position that each come one nearer: a position, and the number of a move."""
    steps = []
    while distance[position]:
        steps.append((position, int((distance[after[position]] == distance[position] - 1).argmax())))
        position = after.item(steps[-1])
    return steps


class Exploration:
    """A breadth-first search from a board.

    Position 0 is the start. Positions are numbered in order of distance, then of `moves`.
    A move that has any of the events in `without` is not made. `extra_bytes` is the memory for each position
    that the caller will need afterwards. A piece that the kernel does not know raises PuzzleError.
    `earliest` is a board that leads to the start, and is the farthest back that it may later `start_at`.
    """

    def __init__(
        self,
        start: Board,
        budget: Budget,
        extra_bytes: int = 0,
        without: Collection[str] = (),
        earliest: Board | None = None,
    ) -> None:
        self.start, self._budget, self.kernel = start, budget, load_kernel(budget)
        budget.start()
        self.room = encoding.layout_of(earliest or start, without)
        walks = [*map(Walk, sorted(start.beds)), OUT] if start.beds else []
        self.moves: list[Move] = [*Direction, *walks]
        self.count = self._head = 0
        self._first = 0  # the start's position
        # Every position that is nearer than `_depth` has had its moves tried, and the next ends at this one.
        self._depth = self._depth_ends = 0
        self._forbidden = False
        words, moves = -(-self.room.boxes // self.room.per_word), len(self.moves)
        # A position costs its words, its row of `after`, `came_by` and `won`, and up to four table slots.
        self._most, self._limit = budget.capacity(words * 8 + moves * 4 + 5 + 16 + extra_bytes * moves // 4)
        # `came_by` holds a position and a move in 31 bits.
        if self._most > (most := 2**31 // moves - 1):
            self._most, self._limit = most, OverLimit(Limit.POSITIONS, most)
        self.state = kernel.SearchState(
            np.zeros((1, words), np.int64),
            np.zeros((1, moves), np.int32),
            np.zeros(1, np.int32),
            np.zeros(1, np.bool_),
            np.zeros(0, np.int32),
            np.zeros((0, 3), np.int64),
            np.full(len(self.room.markers), NONE, np.int32),
            kernel.new_walking(self.room),
        )
        self._grow(_FIRST_CAPACITY)
        self.start_at(start)

    @property
    def after(self) -> Indices:
        """A table of the position that each of `moves` leads to, with a row for each position."""
        return self.state.after[: self.count]

    @property
    def won(self) -> NDArray[np.bool_]:
        return self.state.won[: self.count]

    def start_at(self, board: Board) -> bool:
        """Make a board the start, unless it has been found already. Return whether it was new.

        A search that has run to its end with no win may start again from an earlier board. All that it has
        found is lost, and is not searched twice. Its start is then not position 0, so ask only for solutions.
        """
        if self.count == len(self.state.won):
            self._make_room()
        state, first = self.state, self.count
        state.positions[first] = encoding.packed(board, self.room)
        with _wrapping():
            slot = kernel.slot_for(state, state.positions[first])
        if state.table[slot] != NONE:
            return False
        state.table[slot] = state.after[first] = first
        state.won[first] = board.won or (self.room.climb and bool(walks_of(board, check=self._budget.check)))
        self.start, self._first, self.count = board, first, first + 1
        self._depth, self._depth_ends = 0, self.count
        return True

    def run(self, until_won: bool = False, deepest: int | None = None) -> int | None:
        """Search to the end, or to depth `deepest`. With `until_won`, stop at the first win and return it.

        Raise GaveUpError when the budget runs out.
        """
        if until_won and self.won[self._first]:
            return self._first
        arrays, walks = self._arrays(), self.start.room.has_walks
        # In a large room a walk takes far longer than a press, and so does the plain kernel anywhere.
        batch = 1 if walks or self.kernel is kernel else max(1, 50_000 // self.room.boxes**2)
        while self._head < self.count and self._depth != deepest:
            self._budget.check()
            began, head = time.perf_counter(), self._head
            stop = min(head + batch, self._depth_ends) if walks or deepest is not None else head + batch
            with _wrapping():
                outcome, self._head, self.count = self.kernel.expand(
                    *arrays, head, self.count, stop, until_won
                )
            if outcome == kernel.WON:
                return len(self.won) - 1
            if outcome == kernel.FULL:
                self._make_room()
                arrays = self._arrays()
            if self._head == self._depth_ends:
                self._depth, self._depth_ends = self._depth + 1, self.count
            if self._head - head == batch:
                quick = self.kernel is not kernel and time.perf_counter() - began < _SLICE_SECONDS
                batch = batch * 2 if quick else max(1, batch // 2)
                self._budget.progress(WorkDone(Unit.POSITIONS, self.count))
        return None

    def shortest(self, deepest: int | None = None) -> list[Move] | None:
        """Return the first of the shortest solutions that use nothing forbidden, or None if there is none."""
        if not self._forbidden:
            win = int(self.won.argmax()) if self.won.any() else self.run(True, deepest)
            return None if win is None else self.moves_to(win)
        while True:
            distance, searched = self.moves_to_win(), self._head == self.count
            # A longer one might be beaten through a position whose moves have not been tried yet.
            if 0 <= distance[self._first] <= (self.count if searched else self._depth):
                moves = [self.moves[move] for _, move in way_down(self.after, distance, self._first)]
                return moves if deepest is None or len(moves) <= deepest else None
            if searched or (deepest is not None and self._depth >= deepest):
                return None
            self.run(deepest=self._depth + 1)

    def forbid(self, moves: Sequence[Move], walk: Walk) -> None:
        """Search on without one walk, or one climb, from the position that some moves lead to."""
        # The position at which the search stopped is only half done, and finishing it would undo this.
        if not self._forbidden:
            self.run(deepest=self._depth + 1)
        position = self._first
        for move in moves:
            position = self.after[position, self.moves.index(move)]
        self._rule_out(position, walk)

    def _rule_out(self, position: int, walk: Walk) -> None:
        self._forbidden = True
        if walk in self.start.room.free_exit:
            self.won[position] = False
        else:
            self.after[position, self.moves.index(walk)] = position

    def confirm_shortest(self, distance: Indices) -> Indices:
        """Rule out walks until every shortest solution flies, and return what `moves_to_win` then does.

        The search must have run to its end. `distance` is what `moves_to_win` returns now.
        """
        while self.start.room.has_walks and (unflown := list(self._unflown(distance))):
            for position, walk in unflown:
                self._rule_out(position, walk)
            distance = self.moves_to_win()
        return distance

    def moves_to(self, position: int) -> list[Move]:
        """Return the shortest way from the start to a position. Ties go by the order of `moves`."""
        moves = []
        while position != self._first:
            position, move = divmod(self.state.came_by.item(position), len(self.moves))
            moves.append(self.moves[move])
        return moves[::-1]

    def depth_starts(self) -> list[int]:
        """Return the first position at each distance from the start, and then the number of positions."""
        starts, came_by = [0, 1], self.state.came_by[1 : self.count]
        while starts[-1] < self.count:
            starts.append(1 + int(came_by.searchsorted(np.int32(starts[-1] * len(self.moves)))))
        return starts

    def moves_to_win(self) -> Indices:
        """Return each position's distance to a win, or NONE if the search has found no way."""
        return self.distances(self.after, self.won)

    def distances(self, after: Indices, goals: NDArray[np.bool_]) -> Indices:
        """Return each position's distance to the nearest of some goals by the moves of a table, or NONE."""
        starts, sources = np.zeros(self.count + 1, np.int64), np.zeros(after.size, np.int32)
        self.kernel.reverse_moves(after, starts, sources)
        self._budget.check()
        ends = np.flatnonzero(goals)
        queue, distance = np.zeros(self.count, np.int32), np.full(self.count, NONE, np.int32)
        queue[: len(ends)], distance[ends] = ends, 0
        self.kernel.fill_distances(starts, sources, queue, len(ends), distance)
        return distance

    def blind_tries(self, start: int = 0) -> int:
        """Return the median number of moves and undos in which random play that never repeats itself wins.

        The search must have run to its end, and have found a win.
        """
        seen, path = np.full(self.count, NONE, np.int32), np.full(self.count, start, np.int32)
        tries, state = np.zeros(_BLIND_RUNS, np.int64), np.zeros(2, np.int64)
        most = _PLAIN_TRIES_IN_A_SLICE if self.kernel is kernel else _TRIES_IN_A_SLICE
        while state[0] < _BLIND_RUNS:
            self._budget.check()
            with _wrapping():
                self.kernel.try_blindly(self.after, self.won, seen, path, tries, state, most)
        return int(np.sort(tries)[_BLIND_RUNS // 2])

    def placed_at(self, position: int) -> frozenset[Placed]:
        """Return a position's boxes."""
        return encoding.placed_in(self.state.positions[position], self.room, self.start.size)

    def boxes(self) -> Iterator[tuple[Ints, Ints]]:
        """Yield the cell and the kind of one box in every position, and then of the next box."""
        for column in encoding.unpacked(self.state.positions[: self.count], self.room):
            self._budget.check()
            yield column

    def holds(self, cell: Cell, kind: int | None = None) -> NDArray[np.bool_]:
        """Return, for each position, whether a cell holds a box: of any kind, or of one."""
        index, held = encoding.index_of(cell, self.start.size), np.zeros(self.count, np.bool_)
        for cells, kinds in self.boxes():
            held |= (cells == index) & (kind is None or kinds == kind)
        return held

    def gold_boxes(self) -> Ints:
        """Return how many gold boxes each position has."""
        return sum((kinds == kernel.GOLD for _, kinds in self.boxes()), np.zeros(self.count, np.int64))

    def gates_open(self) -> Ints:
        """Return 1 for each position in which the gates have opened, and otherwise 0."""
        return self.state.positions[: self.count, 0] >> kernel.OPEN_BIT

    def first_touch(self, window: Window) -> int | None:
        """Return the first position from which one move would take gold out by this window, if any."""
        size = self.start.room.size
        position = self.state.first_touch.item(encoding.index_of(window.cell(size), size))
        return None if position == NONE else int(position)

    def _unflown(self, distance: Indices) -> Iterator[tuple[int, Walk]]:
        """Yield each walk or climb of the shortest solutions that does not fly, with its position."""
        boards, check = {0: self.start} if distance[0] >= 0 else {}, self._budget.check
        while boards:
            boards, earlier = {}, boards
            for position, board in earlier.items():
                check()
                if not distance[position]:
                    if not board.won and not route_of(board, OUT, check):
                        yield position, OUT
                    continue
                for move, following in zip(self.moves, self.after[position].tolist(), strict=True):
                    if distance[following] != distance[position] - 1:
                        continue
                    if isinstance(move, Walk) and not route_of(board, move, check):
                        yield position, move
                    elif following not in boards:
                        boards[following] = board.made(move)

    def _make_room(self) -> None:
        if self.count >= self._most:
            raise GaveUpError(self._limit)
        self._grow(int(self.count * _GROWTH))

    def _arrays(self) -> tuple[kernel.Layout, kernel.SearchState, Ints]:
        """Return what `kernel.expand` works on. It holds only until the search next grows."""
        arrays = self.room, self.state, kernel.new_scratch(self.room.boxes)
        return encoding.as_views(*arrays) if self.kernel is kernel else arrays

    def _grow(self, capacity: int) -> None:
        capacity = min(capacity, self._most)
        # The arrays are resized in place, so that memory never holds two copies.
        for array in self.state[:4]:
            array.resize((capacity, *array.shape[1:]), refcheck=False)
        slots = 1 << (2 * capacity - 1).bit_length()
        if slots > len(self.state.table):
            self.state.table.resize(slots, refcheck=False)
            self.state.table.fill(NONE)
            with _wrapping():
                self.kernel.rebuild_table(self.state, self.count)
        cache_size = min(max(1, slots // 8), _MOST_LANES_CACHED)
        if cache_size > len(self.state.lane_cache):
            self.state = self.state._replace(lane_cache=np.zeros((cache_size, 3), np.int64))

"""The positions that can be reached from a board, found breadth first by the kernel."""

import time
from collections.abc import Callable
from threading import Event, Lock

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.board import Board
from ladderbox.core.grid import Grid
from ladderbox.core.room import Window
from ladderbox.platformer.climb import climb_axes
from ladderbox.search import encoding, kernel
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.compiling import announcing
from ladderbox.search.kernel import NONE, Indices
from ladderbox.search.reasons import Limit, OverLimit, Unit, WorkDone

_FIRST_CAPACITY = 2048
_GROWTH = 1.5
# `came_by` holds a position and a press in 31 bits.
_MOST_POSITIONS = 2**29 - 1
_MOST_LANES_CACHED = 2**16
# The kernel returns about this often, so that Python can check the clock and handle Ctrl+C.
_SLICE_SECONDS = 0.02

_compiling, _compiled = Lock(), Event()


def load_kernel(compiling: Callable[[bool], None]) -> None:
    """Compile the kernel or load it from the cache, once. Tell `compiling` when a compile starts and ends."""
    with _compiling:
        if not _compiled.is_set():
            with announcing(lambda: compiling(True)):
                sample = Exploration(Board.from_grid(Grid((1, 1, 1))), Budget())
                kernel.expand(sample.room, sample.state, kernel.new_scratch(1), 0, 1, 1, False)
                sample.presses_to_win()
            compiling(False)
            _compiled.set()


class Exploration:
    """A breadth-first search from a board.

    Position 0 is the start. Positions are numbered in order of distance, then of N, E, S, W.
    """

    def __init__(self, start: Board, budget: Budget, extra_bytes: int = 0) -> None:
        self.start, self._budget = start, budget
        self.room = encoding.layout_of(start)
        self.count, self._head = 1, 0
        words = -(-self.room.boxes // self.room.per_word)
        # A position costs its words, its row of `after`, `came_by` and `won`, and up to four table slots.
        self._most, self._limit = budget.capacity(words * 8 + 16 + 5 + 16 + extra_bytes)
        if self._most > _MOST_POSITIONS:
            self._most, self._limit = _MOST_POSITIONS, OverLimit(Limit.POSITIONS, _MOST_POSITIONS)

        self.state = kernel.SearchState(
            np.zeros((1, words), np.int64),
            np.zeros((1, 4), np.int32),
            np.zeros(1, np.int32),
            np.array([start.won]),
            np.zeros(0, np.int32),
            np.zeros((0, 3), np.int64),
            np.full(len(self.room.markers), NONE, np.int32),
        )
        self.state.positions[0] = encoding.packed(start, self.room)
        self._grow(_FIRST_CAPACITY)

    @property
    def after(self) -> Indices:
        """A table of the position that each of N, E, S and W leads to, with a row for each position."""
        return self.state.after[: self.count]

    @property
    def won(self) -> NDArray[np.bool_]:
        return self.state.won[: self.count]

    def run(self, until_won: bool = False, deepest: int | None = None) -> int | None:
        """Search to the end, or to depth `deepest`. With `until_won`, stop at the first win and return it.

        Raise GaveUpError when the budget runs out.
        """
        climbing = self.start.room.climb
        if climbing:
            self._mark_climbs(0)
        if until_won and self.won[0]:
            return 0
        scratch = kernel.new_scratch(self.room.boxes)
        batch = max(1, 50_000 // self.room.boxes**2)
        depth, depth_ends = 0, 1
        while self._head < self.count and depth != deepest:
            self._budget.check()
            began, head, known = time.perf_counter(), self._head, self.count
            # A climb ends the game too, so it must be marked before its position's turn comes.
            stop = min(head + batch, depth_ends) if climbing or deepest is not None else head + batch
            outcome, self._head, self.count = kernel.expand(
                self.room, self.state, scratch, head, self.count, stop, until_won
            )
            if climbing:
                self._mark_climbs(known)
            if until_won and (outcome == kernel.WON or (climbing and self.won[known:].any())):
                return known + int(self.won[known:].argmax())
            if outcome == kernel.FULL:
                if self.count >= self._most:
                    raise GaveUpError(self._limit)
                self._grow(int(self.count * _GROWTH))
            if self._head == depth_ends:
                depth, depth_ends = depth + 1, self.count
            if self._head - head == batch:
                batch = batch * 2 if time.perf_counter() - began < _SLICE_SECONDS else max(1, batch // 2)
                self._budget.progress(WorkDone(Unit.POSITIONS, self.count))
        return None

    def presses_to(self, position: int) -> str:
        """Return the shortest presses from the start to a position. Ties go by the order N, E, S, W."""
        presses = []
        while position:
            position, press = divmod(self.state.came_by.item(position), 4)
            presses.append("NESW"[press])
        return "".join(reversed(presses))

    def presses_to_win(self) -> Indices:
        """Return each position's distance to a win, or NONE if it is lost. The search must be finished."""
        starts, sources = np.zeros(self.count + 1, np.int64), np.zeros(4 * self.count, np.int32)
        kernel.reverse_presses(self.after, starts, sources)
        self._budget.check()
        wins = np.flatnonzero(self.won)
        queue, distance = np.zeros(self.count, np.int32), np.full(self.count, NONE, np.int32)
        queue[: len(wins)], distance[wins] = wins, 0
        kernel.fill_distances(starts, sources, queue, len(wins), distance)
        return distance

    def first_touch(self, window: Window) -> int | None:
        """Return the first position from which one press would take gold out by this window, if any."""
        size = self.start.room.size
        position = self.state.first_touch.item(encoding.index_of(window.cell(size), size))
        return None if position == NONE else int(position)

    def _mark_climbs(self, first: int) -> None:
        """Count as won the new positions from which the gold box can climb out."""
        room = self.start.room
        cells, is_gold = encoding.unpacked(self.state.positions[first : self.count], self.room, room.size)
        # Most positions have the gold box in no window's lane.
        in_a_lane = np.zeros(is_gold.shape, bool)
        for wall, at in {window[:2] for window in room.windows}:
            in_a_lane |= cells[..., wall.across] == at
        for row, column in np.argwhere(in_a_lane & is_gold).tolist():
            self._budget.check()
            others = [tuple(cell) for cell in cells[row].tolist()]
            gold = others.pop(column)
            opened = self.state.positions[first + row, 0] >> kernel.OPEN_BIT
            self.state.won[first + row] = bool(climb_axes(room.opened if opened else room, others, gold))

    def _grow(self, capacity: int) -> None:
        capacity = min(capacity, self._most)
        # The arrays are resized in place, so that memory never holds two copies.
        for array in self.state[:4]:
            array.resize((capacity, *array.shape[1:]), refcheck=False)
        slots = 1 << (2 * capacity - 1).bit_length()
        if slots > len(self.state.table):
            self.state.table.resize(slots, refcheck=False)
            self.state.table.fill(NONE)
            kernel.rebuild_table(self.state, self.count)
        cache_size = min(max(1, slots // 8), _MOST_LANES_CACHED)
        if cache_size > len(self.state.lane_cache):
            self.state = self.state._replace(lane_cache=np.zeros((cache_size, 3), np.int64))

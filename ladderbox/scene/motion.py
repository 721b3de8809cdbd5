"""Playing a press back: where each box is, and how it is squashed, at any moment."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.board import Board
from ladderbox.core.pieces import BOXES, Fill
from ladderbox.core.press import Step, Tick
from ladderbox.core.space import Cell, Direction, inside
from ladderbox.scene.projection import Floats
from ladderbox.scene.sounds import Sound

TICK_SECONDS = 0.07
LONGEST_SLIDE_SECONDS = 1.8
# These durations are in ticks.
_EASE_IN_TICKS = 1.6
_SQUASH_TICKS = 2.6
_DUST_TICKS = 5.0
_EXIT_TICKS = 3
_NEVER = -99.0

# A box is a little narrower than its cell, so that neighbours stay apart and there is room to squash.
BOX_SIZE = np.array([0.92, 1, 0.92])


ONE_GOLD_BOX = np.array([Fill.GOLD], np.uint8)


def _no_dust() -> Floats:
    return np.zeros((0, 4))


@dataclass(frozen=True)
class Poses:
    """The boxes at one moment, a row to a box. Each stays within the unit cube whose low corner is `at`."""

    at: Floats
    fills: NDArray[np.uint8]
    size: Floats
    leaving: Floats  # 0 in the room, rising to 1 as it vanishes outside
    direction: Direction = Direction.E
    gaze: tuple[float, float, float] = (0, 0, 0)
    dust: Floats = field(default_factory=_no_dust)  # rows of x, y, z and an age from 0 to 1

    @classmethod
    def at_rest(cls, board: Board, direction: Direction = Direction.E) -> "Poses":
        cells = {piece: sorted(board.cells_of(piece)) for piece in reversed(BOXES)}
        at = np.array([cell for piece in cells for cell in cells[piece]], float).reshape(-1, 3)
        fills = np.array([piece.fill for piece in cells for _ in cells[piece]], np.uint8)
        return cls(at, fills, np.tile(BOX_SIZE, (len(at), 1)), np.zeros(len(at)), direction)

    @cached_property
    def gold(self) -> NDArray[np.bool_]:
        """A mask of the gold boxes, which are the ones with a face."""
        return np.equal(self.fills, Fill.GOLD.value)

    def without_gold(self) -> "Poses":
        kept = ~self.gold
        return Poses(self.at[kept], self.fills[kept], self.size[kept], self.leaving[kept], self.direction)


class Motion:
    """One press as an animation. It only shows the ticks that the rules have already worked out."""

    def __init__(self, board: Board, direction: Direction, ticks: Sequence[Tick]) -> None:
        self.direction = direction
        self._start = Poses.at_rest(board)
        count, frames = len(self._start.at), len(ticks) + _EXIT_TICKS + 1
        self._steps = np.zeros((frames, count, 3), np.int8)
        self._intervals = np.tile(np.array([0, 1], np.float32), (frames, count, 1))
        self._exit_tick = np.full(count, np.inf)
        self._record_steps(board, ticks)
        self._cells = self._start.at + self._steps.cumsum(axis=0) - self._steps

        falling, sliding = self._steps[..., 1] < 0, self._steps[..., 2 - direction.across] != 0
        still = np.abs(self._steps).sum(axis=2) == 0
        self._landed = _last_time(falling[:-1] & ~falling[1:])
        self._bumped = _last_time(sliding[:-1] & still[1:] & np.isinf(self._exit_tick))
        self._last_landing = self._landed.max(axis=1, initial=_NEVER).tolist()
        self._last_bump = self._bumped.max(axis=1, initial=_NEVER).tolist()
        self._vertical_steps = np.abs(self._steps[..., 1]).sum(axis=1).tolist()
        self._first_exit = float(self._exit_tick.min(initial=np.inf))
        self._tick_seconds = min(TICK_SECONDS, LONGEST_SLIDE_SECONDS / max(1, len(ticks)))
        self.slide_seconds = (len(ticks) + _EASE_IN_TICKS / 2) * self._tick_seconds
        self.seconds = self.slide_seconds + _DUST_TICKS * self._tick_seconds

        knocks = {*self._last_landing, *self._last_bump} - {_NEVER}
        hops = np.flatnonzero((self._steps[..., 1] > 0).any(axis=1)).tolist()
        moments = {
            Sound.KNOCK: knocks,
            Sound.HOP: hops,
            Sound.OUT: self._exit_tick[np.isfinite(self._exit_tick)].tolist(),
        }
        timed = [
            ((tick + _EASE_IN_TICKS / 2) * self._tick_seconds, sound)
            for sound in moments
            for tick in moments[sound]
        ]
        self.sounds = [(0.0, Sound.SLIDE), *sorted(timed)]

    def poses(self, seconds: float) -> Poses:
        """Return the boxes' poses this many seconds after the press."""
        clock = seconds / self._tick_seconds
        # All boxes accelerate together, so a rider stays on its carrier and a row stays a row.
        time = clock**2 / (2 * _EASE_IN_TICKS) if clock < _EASE_IN_TICKS else clock - _EASE_IN_TICKS / 2
        tick = min(int(time), len(self._steps) - 1)
        begin, end = self._intervals[tick].T
        done = np.minimum(np.maximum((time - tick - begin) / (end - begin), 0), 1)
        steps = self._steps[tick]
        at = self._cells[tick] + steps * done[:, None]

        # Each effect is skipped in the ticks that have none of it, which is most of them.
        size, dust, leaving = self._start.size, self._start.dust, self._start.leaving
        if time - self._last_landing[tick] < _DUST_TICKS:
            since = time - self._landed[tick]
            size = size + np.sin(np.pi * np.minimum(since / _SQUASH_TICKS, 1))[:, None] * (0.08, -0.2, 0.08)
            dusty = np.flatnonzero(since < _DUST_TICKS)
            places = self._cells[self._landed[tick, dusty].astype(int), dusty]
            dust = np.column_stack([places, since[dusty] / _DUST_TICKS])
        if time - self._last_bump[tick] < _SQUASH_TICKS:
            bump = np.sin(np.pi * np.minimum((time - self._bumped[tick]) / _SQUASH_TICKS, 1))
            size = size - 0.1 * bump[:, None] * np.abs(self.direction.step)
        if self._vertical_steps[tick]:
            size = size - (np.abs(steps[:, 1]) * np.sin(np.pi * done))[:, None] * (0.09, 0, 0.09)
        if time > self._first_exit:
            leaving = np.clip((time - self._exit_tick) / (_EXIT_TICKS + 1), 0, 1)
        gaze = self.direction.step if seconds < self.slide_seconds + 0.1 else (0, 0, 0)
        return Poses(at, self._start.fills, size, leaving, self.direction, gaze, dust)

    def _record_steps(self, board: Board, ticks: Sequence[Tick]) -> None:
        """Record each box's step in each tick, its share of the tick, and when it leaves the room."""
        index = {(x, y, z): row for row, (x, y, z) in enumerate(self._start.at.astype(int).tolist())}
        for number, tick in enumerate(ticks):
            rows = []
            for step in tick:
                rows.append(row := index.pop(step.start))
                if inside(step.end, board.room.size):
                    index[step.end] = row
                else:
                    self._exit_tick[row] = number
                    self._steps[number + 1 : number + 1 + _EXIT_TICKS, row] = self.direction.step
            self._steps[number, rows] = [(e[0] - s[0], e[1] - s[1], e[2] - s[2]) for _, s, e, *_ in tick]
            self._intervals[number, rows] = _step_intervals(tick)


def _step_intervals(tick: Tick) -> list[tuple[float, float]]:
    """Return when each step begins and ends, as fractions of its tick.

    A box that enters a cell at right angles to the box that is leaving it would cut through its corner,
    so the two share the tick: the first leaves, and then the second enters.
    """
    # This maps the cell that a step leaves to the step, the head of its queue, and its turn in that queue.
    queued: dict[Cell, tuple[Step, Cell, int]] = {}
    turns: dict[Cell, int] = {}
    for step in tick:
        leader, head, turn = queued.get(step.end, (step, step.start, 0))
        turn += leader.state is not step.state
        queued[step.start] = step, head, turn
        turns[head] = turn + 1
    return [(turn / turns[head], (turn + 1) / turns[head]) for _, head, turn in queued.values()]


def _last_time(happened: NDArray[np.bool_]) -> Floats:
    """Return when an event last happened to each box, as of the start of each tick.

    `happened[tick, box]` says whether it happens as that tick ends.
    """
    times = np.where(happened, np.arange(1, len(happened) + 1)[:, None], _NEVER)
    return np.maximum.accumulate(np.pad(times, ((1, 0), (0, 0)), constant_values=_NEVER))

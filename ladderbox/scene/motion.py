"""Playing a press back: where each box is, and how it is squashed, at any moment."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.board import Board
from ladderbox.core.controller import State
from ladderbox.core.grid import IS_BLOCK
from ladderbox.core.hindrances import hindrances
from ladderbox.core.pieces import BOXES, Fill
from ladderbox.core.press import Step, Tick
from ladderbox.core.room import Room
from ladderbox.core.space import Cell, Direction, inside, partway
from ladderbox.scene.projection import Floats
from ladderbox.scene.sounds import Sound

TICK_SECONDS = 0.07
LONGEST_SLIDE_SECONDS = 1.8
# These durations are in ticks.
_EASE_IN_TICKS = 1.6
_SQUASH_TICKS = 2.6
_DUST_TICKS = 5.0
_EXIT_TICKS = 3
_STRAIN_TICKS = 9.0
_OPENING_TICKS = 5
_NEVER = -99.0

# A box is a little narrower than its cell, so that neighbours stay apart and there is room to squash.
BOX_SIZE = np.array([0.92, 1, 0.92])


ONE_GOLD_BOX = np.array([Fill.GOLD], np.uint8)


_KNOCKS = {Fill.IRON: Sound.CLANG, Fill.CLOUD: Sound.PUFF}
# Iron does not give at all, and a cloud gives more than wood.
_SOFTNESS = np.ones(len(Fill))
_SOFTNESS[[Fill.IRON, Fill.CLOUD]] = 0, 2


def _no_rows() -> Floats:
    return np.zeros((0, 4))


@lru_cache(maxsize=8)
def gate_cells(room: Room) -> Floats:
    """Return the cells of a room's shut gates, without those that are buried among other blocks."""
    blocks = IS_BLOCK[room.grid.with_shell]
    blocks[[0, -1]] = blocks[:, -1] = blocks[..., [0, -1]] = False
    buried = np.all([np.roll(blocks, way, axis) for way in (-1, 1) for axis in range(3)], axis=0)
    return np.argwhere((room.grid.with_shell == Fill.GATE) & ~buried) - 1.0


class GoldPlace(NamedTuple):
    """Where the gold box is drawn, as the low corner of its unit cube, and how large it is."""

    x: float
    y: float
    z: float
    scale: float = 1

    def towards(self, other: "GoldPlace", share: float) -> "GoldPlace":
        return GoldPlace(*partway(self, other, share))


@dataclass(frozen=True)
class Poses:
    """The boxes at one moment, a row to a box. Each stays within the unit cube whose low corner is `at`."""

    at: Floats
    fills: NDArray[np.uint8]
    size: Floats
    leaving: Floats  # 0 in the room, rising to 1 as it vanishes outside
    direction: Direction = Direction.E
    gaze: tuple[float, float, float] = (0, 0, 0)
    dust: Floats = field(default_factory=_no_rows)  # rows of x, y, z and an age from 0 to 1
    blockers: Floats = field(default_factory=_no_rows)  # rows of x, y, z and a brightness
    straining: NDArray[np.bool_] | bool = False
    gates: Floats = field(default_factory=lambda: np.zeros((0, 3)))
    gates_gone: float = 0  # It rises to 1 as they sink away.
    can_wake: bool = False
    shift: Floats | float = 0  # how far each is drawn from the middle of its cube's floor

    @classmethod
    @lru_cache(maxsize=2)
    def at_rest(cls, board: Board, direction: Direction = Direction.E) -> "Poses":
        cells = {piece: sorted(board.cells_of(piece)) for piece in reversed(BOXES)}
        at = np.array([cell for piece in cells for cell in cells[piece]], float).reshape(-1, 3)
        fills = np.array([piece.fill for piece in cells for _ in cells[piece]], np.uint8)
        size, gates, gone = np.tile(BOX_SIZE, (len(at), 1)), gate_cells(board.room), int(board.gates_open)
        return cls(
            at,
            fills,
            size,
            np.zeros(len(at)),
            direction,
            gates=gates,
            gates_gone=gone,
            can_wake=board.can_wake,
        )

    @cached_property
    def gold(self) -> NDArray[np.bool_]:
        """A mask of the gold boxes, which are the ones with a face."""
        return np.equal(self.fills, Fill.GOLD.value)

    def without_gold(self) -> "Poses":
        kept = ~self.gold
        rows = self.at[kept], self.fills[kept], self.size[kept], self.leaving[kept]
        return Poses(*rows, self.direction, gates=self.gates, gates_gone=self.gates_gone)

    def with_gold(self, place: "GoldPlace") -> "Poses":
        """Return the poses with the one gold box somewhere else, as it wakes, turns or goes to sleep."""
        at, size = self.at.copy(), self.size.copy()
        at[self.gold], size[self.gold] = place[:3], BOX_SIZE * place.scale
        return replace(self, at=at, size=size, can_wake=False)

    def with_gates(self) -> "Poses":
        """Return the poses with a row for each gate too. Boxes show through gates, so both are sorted."""
        if not (count := len(self.gates)) or self.gates_gone == 1:
            return self
        return replace(
            self,
            at=np.concatenate([self.at, self.gates]),
            fills=np.concatenate([self.fills, np.full(count, Fill.GATE, np.uint8)]),
            size=np.concatenate([self.size, np.tile((1, 1 - self.gates_gone**2, 1), (count, 1))]),
            leaving=np.concatenate([self.leaving, np.zeros(count)]),
            straining=np.concatenate([np.full(len(self.at), self.straining), np.zeros(count, bool)]),
        )


class Motion:
    """One press as an animation. It only shows the ticks that the rules have already worked out."""

    def __init__(self, board: Board, direction: Direction, ticks: Sequence[Tick]) -> None:
        """Animate `board.steps(direction)`."""
        self.direction = direction
        self._start = replace(Poses.at_rest(board, direction), can_wake=False)
        count = len(self._start.at)
        self._softness = _SOFTNESS[self._start.fills, None]
        self._exit_tick, self._strain_tick = np.full(count, np.inf), np.full(count, np.inf)
        self._opening_tick = np.inf
        self._blockers: dict[Cell, int] = {}
        self._moments: set[tuple[float, Sound]] = set()
        moves = self._timeline(board, ticks)
        frames = len(moves) + _EXIT_TICKS + 1
        self._steps = np.zeros((frames, count, 3), np.int8)
        self._intervals = np.tile(np.array([0, 1], np.float32), (frames, count, 1))
        self._record_steps(moves)
        self._cells = self._start.at + self._steps.cumsum(axis=0) - self._steps
        self._lit = np.array([(*cell, tick) for cell, tick in self._blockers.items()]).reshape(-1, 4)

        falling, sliding = self._steps[..., 1] < 0, self._steps[..., 2 - direction.across] != 0
        still = np.abs(self._steps).sum(axis=2) == 0
        landing, bumping = falling[:-1] & ~falling[1:], sliding[:-1] & still[1:] & np.isinf(self._exit_tick)
        self._landed, self._bumped = _last_time(landing), _last_time(bumping)
        self._last_landing = self._landed.max(axis=1, initial=_NEVER).tolist()
        self._last_bump = self._bumped.max(axis=1, initial=_NEVER).tolist()
        self._vertical_steps = np.abs(self._steps[..., 1]).sum(axis=1).tolist()
        self._first_exit = float(self._exit_tick.min(initial=np.inf))
        self._first_strain = float(self._strain_tick.min(initial=np.inf))
        last_strain = self._strain_tick[np.isfinite(self._strain_tick)].max(initial=_NEVER)

        self._tick_seconds = min(TICK_SECONDS, LONGEST_SLIDE_SECONDS / max(1, len(moves)))
        self.slide_seconds = self._seconds_at(len(moves))
        self.seconds = self._seconds_at(max(len(moves) + _DUST_TICKS, float(last_strain) + _STRAIN_TICKS))
        self._add_knocks(board, landing | bumping)
        timed = sorted((self._seconds_at(tick), sound) for tick, sound in self._moments)
        self.sounds = [(0.0, Sound.SLIDE), *timed] if moves else []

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
        poses = self._start
        squash: Floats = np.zeros(3)
        dust, leaving = poses.dust, poses.leaving
        if time - self._last_landing[tick] < _DUST_TICKS:
            since = time - self._landed[tick]
            squash = squash + _swell(since / _SQUASH_TICKS)[:, None] * (0.08, -0.2, 0.08)
            dusty = np.flatnonzero(since < _DUST_TICKS)
            places = self._cells[self._landed[tick, dusty].astype(int), dusty]
            dust = np.column_stack([places, since[dusty] / _DUST_TICKS])
        if time - self._last_bump[tick] < _SQUASH_TICKS:
            bump = _swell((time - self._bumped[tick]) / _SQUASH_TICKS)
            squash = squash - 0.1 * bump[:, None] * np.abs(self.direction.step)
        if self._vertical_steps[tick]:
            squash = squash - (np.abs(steps[:, 1]) * _swell(done))[:, None] * (0.09, 0, 0.09)
        size: Floats = poses.size + squash * self._softness
        if time > self._first_strain:
            poses, size = self._strained(poses, size, time)
        if time > self._first_exit:
            leaving = np.clip((time - self._exit_tick) / (_EXIT_TICKS + 1), 0, 1)
        gone = max(poses.gates_gone, min(1, (time - self._opening_tick) / _OPENING_TICKS))
        gaze = self.direction.step if seconds < self.slide_seconds + 0.1 else (0, 0, 0)
        return replace(poses, at=at, size=size, leaving=leaving, gaze=gaze, dust=dust, gates_gone=gone)

    def _strained(self, poses: Poses, size: Floats, time: float) -> tuple[Poses, Floats]:
        """Light up what has stopped a box, and make the box heave twice, as if to jump."""
        age = (time - self._strain_tick) / _STRAIN_TICKS
        heave = np.abs(np.sin(2 * np.pi * np.clip(age * 1.5, 0, 1)))
        brightness = np.minimum(1, 2 * _swell((time - self._lit[:, 3]) / _STRAIN_TICKS))
        lit = np.column_stack([self._lit[:, :3], brightness])[brightness > 0.01]
        poses = replace(poses, blockers=lit, straining=(age > 0) & (age < 0.85))
        return poses, size - heave[:, None] * (0, 0.1, 0)

    def _seconds_at(self, tick: float) -> float:
        return (tick + _EASE_IN_TICKS / 2) * self._tick_seconds

    def _timeline(self, board: Board, ticks: Sequence[Tick]) -> list[dict[int, Step]]:
        """Return the step of each box that moves, by its row, in each tick. Note all else that happens."""
        rows = {(x, y, z): row for row, (x, y, z) in enumerate(self._start.at.astype(int).tolist())}
        timeline: list[dict[int, Step]] = []
        for tick in ticks:
            now, moves = len(timeline), {}
            for step in tick:
                rows[step.end] = row = rows.pop(step.start)
                if step.end != step.start:
                    moves[row] = step
                if not inside(step.end, board.size):
                    self._exit_tick[row] = now
                    self._moments.add((now, Sound.OUT))
                elif step.state is State.JUMP:
                    self._moments.add((now, Sound.HOP))
                elif row in moves and step.end in board.glue:
                    self._strain_tick[row] = now + 1
                for cell in hindrances(step, board.size):
                    self._strain_tick[row] = self._blockers[cell] = now
            timeline += [moves] if moves else []
            if tick.opens_gates:
                self._opening_tick = len(timeline)
                self._moments.add((len(timeline), Sound.GATES))
                timeline += [{}] * _OPENING_TICKS
        return timeline

    def _add_knocks(self, board: Board, knocking: NDArray[np.bool_]) -> None:
        """Add a sound for each box that lands or is stopped, by what it is and what it is on."""
        for tick, row in np.argwhere(knocking).tolist():
            cell = tuple(self._cells[tick + 1, row].tolist())
            sound = Sound.SQUELCH if cell in board.glue else _KNOCKS.get(self._start.fills[row], Sound.KNOCK)
            self._moments.add((tick + 1, sound))
            if cell in board.buttons and board.room.has_gates:
                self._moments.add((tick + 1, Sound.CLICK))

    def _record_steps(self, timeline: list[dict[int, Step]]) -> None:
        """Record each box's step in each tick, and its share of the tick."""
        for number, moves in enumerate(timeline):
            if rows := list(moves):
                self._steps[number, rows] = [
                    (e[0] - s[0], e[1] - s[1], e[2] - s[2]) for _, s, e, *_ in moves.values()
                ]
                self._intervals[number, rows] = _step_intervals(moves.values())
        for row in np.flatnonzero(np.isfinite(self._exit_tick)):
            outside = int(self._exit_tick[row]) + 1
            self._steps[outside : outside + _EXIT_TICKS, row] = self.direction.step


def _swell(share: Floats) -> Floats:
    """Return a curve that rises from 0 to 1 and back, as `share` goes from 0 to 1."""
    return np.sin(np.pi * np.minimum(np.maximum(share, 0), 1))


def _step_intervals(tick: Iterable[Step]) -> list[tuple[float, float]]:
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

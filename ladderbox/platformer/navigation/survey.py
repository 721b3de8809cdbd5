"""A quick, optimistic guess, on whole cells, at where a jump might land. The pilot then has to fly it.

A row of the level is one integer with a bit for each column, so a flood fill along it takes few operations.
"""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from ladderbox.platformer import tuning
from ladderbox.platformer.course import Spot
from ladderbox.platformer.navigation.places import Place, PlaceKind
from ladderbox.platformer.terrain import Terrain
from ladderbox.platformer.tiles import TILES
from ladderbox.platformer.tuning import TILE

_WIDEST = 24
_MOST_CELLS_IN_A_POCKET = 600
_FACTS = np.array([(not t.solid, t.ledge, t.hurts, t.bounces, t.wet, t.climbable) for t in TILES])


class RowBits(NamedTuple):
    """One row of the level, as a bit mask for each fact. Bit 0 is column -1, the level's left edge."""

    free: int
    ledge: int
    hurts: int
    bounces: int
    wet: int
    ladder: int


class Arc(NamedTuple):
    """The shape of a jump: its starting speeds up and across, and whether a double jump can follow."""

    up: int
    across: int
    double: bool


@cache
def rise(arc: Arc) -> float:
    """Return how high a jump rises, in tiles."""
    speeds = [max(0, arc.up)]
    if arc.double:
        speeds.append(tuning.AIR_JUMP_SPEED)
    return sum(speed * speed for speed in speeds) / (2 * tuning.RISING_GRAVITY * TILE)


@cache
def reach(arc: Arc, up: int) -> float:
    """Return the most columns that a jump can cross if it lands `up` rows higher."""
    drop = max(0, rise(arc) - up) * TILE
    to_top_speed = tuning.TOP_FALL_SPEED**2 / (2 * tuning.FALLING_GRAVITY)
    falling = math.sqrt(2 * min(drop, to_top_speed) / tuning.FALLING_GRAVITY)
    falling += max(0, drop - to_top_speed) / tuning.TOP_FALL_SPEED
    ticks = max(0, arc.up) / tuning.RISING_GRAVITY + falling + tuning.COYOTE_TICKS + 34 * arc.double
    # The hero can take off beyond its own cell, and land short of the target's.
    return min(_WIDEST, ticks * arc.across / TILE + 1.9)


class Survey:
    """Guesses where jumps can land. It reads rows on demand, so its cost does not grow with the level."""

    def __init__(self, terrain: Terrain) -> None:
        self._terrain = terrain
        self._rows: dict[int, RowBits] = {}

    def row(self, number: int) -> RowBits:
        if number not in self._rows:
            facts = _FACTS[self._terrain.grid.with_shell[:, number + 1, 1]]
            facts[:, RowBits._fields.index("wet")] = self._terrain.wet[:, number + 1]
            bits = np.packbits(facts.T, axis=1, bitorder="little")
            self._rows[number] = RowBits(*(int.from_bytes(fact.tobytes(), "little") for fact in bits))
        return self._rows[number]

    def landings(self, column: int, row: int, arc: Arc) -> Iterator[Place]:
        """Yield the places in the arc's reach that open cells lead to, going up, across and then down."""
        top = min(row + int(rise(arc) + 0.15), self._terrain.grid.size[1] - 1)
        rising, cells = {}, 1 << column + 1
        for number in range(row, top + 1):
            rising[number] = cells = self._spread(cells, number, column, reach(arc, number - row))
        cells = 0
        for number in range(top, -1, -1):
            cells = self._spread(cells | rising.get(number, 0), number, column, reach(arc, number - row))
            if not cells and number <= row:
                return
            here, below = self.row(number), self.row(number - 1)
            footing = (~below.free | below.ledge & ~(below.ladder & here.ladder)) & ~below.hurts
            for kind, mask in (
                (PlaceKind.GROUND, footing & ~below.bounces & ~here.wet),
                (PlaceKind.BOUNCE, below.bounces),
                (PlaceKind.WATER, here.wet),
                (PlaceKind.LADDER, here.ladder),
            ):
                found = cells & mask
                while found:
                    lowest = found & -found
                    yield Place(kind, lowest.bit_length() - 2, number)
                    found ^= lowest
            cells &= ~here.wet | rising.get(number, 0)

    def walled_off(self, spot: Spot, other: Spot) -> bool:
        """Return whether `spot` is in a small closed pocket that `other` is not in."""
        seen, queue = {spot}, [spot]
        for column, row in queue:
            if (column, row) == other or len(queue) > _MOST_CELLS_IN_A_POCKET:
                return False
            for near in (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1):
                if near not in seen and not self._terrain.tile(*near).solid:
                    seen.add(near)
                    queue.append(near)
        return True

    def _spread(self, cells: int, number: int, column: int, columns: float) -> int:
        """Return `cells` widened by up to four free cells each way, within `columns` of `column`."""
        span = int(columns)
        allowed = self.row(number).free & ((2 << 2 * span) - 1) << column + 1 >> span
        cells &= allowed
        for _ in range(4):
            cells = (cells | cells << 1 | cells >> 1) & allowed
        return cells

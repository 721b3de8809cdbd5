"""Sets of the hero's horizontal states, as the bits of a number, so that one operation moves them all.

Away from platforms, water and abilities, the hero's speed is a multiple of `GRAIN`, and its x is halfway
between two multiples. A set has a row of bits for each speed, and in each row a bit for each x.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from ladderbox.platformer import forces
from ladderbox.platformer.hero import Hero
from ladderbox.platformer.terrain import Terrain
from ladderbox.platformer.tiles import AIR, STONE, WINDOW, Tile
from ladderbox.platformer.tuning import CORNER_NUDGE, HALF_WIDTH, RUN_ACCELERATION, RUN_SPEED, TILE

GRAIN = RUN_ACCELERATION
_FASTEST = RUN_SPEED // GRAIN
SPEEDS = range(-RUN_SPEED, RUN_SPEED + 1, GRAIN)


class Strip:
    """The sets for one terrain: those that its rows of tiles mark out, and where a tick takes a set."""

    def __init__(self, terrain: Terrain) -> None:
        self._terrain, self._length = terrain, terrain.grid.size[0] * TILE // GRAIN
        self._rows = [((1 << self._length) - 1) << row * self._length for row in range(len(SPEEDS))]
        self._any_speed = sum(1 << row * self._length for row in range(len(SPEEDS)))
        self._changes = {in_air: self._changes_of_speed(in_air) for in_air in (False, True)}
        self.solid = cache(lambda row: self._meeting(row, lambda tile: tile.solid, 0))
        self.windows = cache(lambda row: self._meeting(row, lambda tile: tile is WINDOW, 1))
        self.special = cache(lambda row: self._meeting(row, lambda tile: tile not in (AIR, STONE, WINDOW), 1))
        self._walls, self._corners = lru_cache(32)(self._walls_in), lru_cache(32)(self._corners_under)

    def only(self, x: int, speed: int) -> int:
        """Return the set of one state."""
        return 1 << (speed // GRAIN + _FASTEST) * self._length + x // GRAIN

    def first(self, states: int) -> tuple[int, int]:
        """Return the x and the speed of one state of a set."""
        row, place = divmod(states.bit_length() - 1, self._length)
        return place * GRAIN + GRAIN // 2, SPEEDS[row]

    def touching(self, column: int) -> int:
        """Return the states in which the body is in a column, or flush against it."""
        return self._within(column, HALF_WIDTH + 1) * self._any_speed

    def steered(self, states: int, in_air: bool) -> int:
        """Return the states after a tick's change of speed, with left, right or neither held."""
        after = 0
        for shift, able in self._changes[in_air]:
            after |= _shifted(states & able, shift)
        return after

    def nudged(self, bumped: int, row: int) -> tuple[int, int]:
        """Split states whose heads meet a row: return those put round a corner, and those that stop."""
        past = 0
        for clipping, beyond, shift in self._corners(row):
            if clipped := bumped & clipping:
                # The sum carries into the bit beyond the run, in each row that has any state in the run.
                past |= _shifted((clipped + clipping) & beyond, shift)
                bumped ^= clipped
        return past, bumped

    def moved(self, states: int, low: int, high: int) -> int:
        """Return the states after a tick's move sideways, for a body in these two rows of tiles."""
        after = 0
        for number, row in enumerate(self._rows):
            after |= (states & row) << number
        after >>= _FASTEST
        if stopped := after & (self.solid(low) | self.solid(high)):
            after ^= stopped
            for inside, flush in self._walls(low, high):
                if stopped & inside:
                    after |= flush
        return after

    def _changes_of_speed(self, in_air: bool) -> list[tuple[int, int]]:
        """Return each change of speed as a shift, with the states that can make it."""
        changes: dict[int, int] = defaultdict(int)
        for row, speed in zip(self._rows, SPEEDS, strict=True):
            for way in -1, 0, 1:
                hero = Hero(0, 0, (0, 0), speed)
                if in_air:
                    forces.steer_in_air(hero, way)
                else:
                    forces.run(hero, way, RUN_SPEED)
                changes[(hero.vx - speed) // GRAIN * self._length] |= row
        return list(changes.items())

    def _meeting(self, row: int, counts: Callable[[Tile], bool], margin: int) -> int:
        """Return the states in which the body, widened by a margin, shares a column with certain tiles."""
        places = 0
        for column in range(-1, self._terrain.grid.size[0] + 1):
            if counts(self._terrain.tile(column, row)):
                places |= self._within(column, HALF_WIDTH + margin)
        return places * self._any_speed

    def _within(self, column: int, reach: int) -> int:
        """Return one row of bits: the places from which a body that reaches so far meets a column."""
        first = (column * TILE - reach + GRAIN // 2) // GRAIN
        last = ((column + 1) * TILE + reach - 1 - GRAIN // 2) // GRAIN
        return _run(max(first, 0), min(last, self._length - 1))

    def _edges(self, solid: int, depth: int) -> Iterator[tuple[int, int, int]]:
        """Yield each free place beside a set of places, and the first and last of `depth` places in it."""
        solid &= self._rows[0]
        changes = (solid ^ solid >> 1) & self._rows[0] >> 1
        while changes:
            place = changes.bit_length() - 1
            changes ^= 1 << place
            if solid >> place & 1:
                yield place + 1, place + 1 - depth, place
            else:
                yield place, place + 1, place + depth

    def _walls_in(self, low: int, high: int) -> list[tuple[int, int]]:
        """Return for each wall the states that have run into it, and the state at rest against it."""
        return [
            (_run(first, last) * self._any_speed, self.only(free * GRAIN, 0))
            for free, first, last in self._edges(self.solid(low) | self.solid(high), _FASTEST)
        ]

    def _corners_under(self, row: int) -> list[tuple[int, int, int]]:
        """Return for each corner the states that clip it, the bits beyond those, and the shift from there."""
        return [
            (_run(first, last) * self._any_speed, self._any_speed << last + 1, free - last - 1)
            for free, first, last in self._edges(self.solid(row), CORNER_NUDGE // GRAIN)
            if not self.solid(row - 1) >> free & 1
        ]


def _run(first: int, last: int) -> int:
    return (2 << last) - (1 << first)


def _shifted(bits: int, shift: int) -> int:
    return bits << shift if shift >= 0 else bits >> -shift

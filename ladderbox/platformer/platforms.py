"""Moving platforms. Where one is is worked out from the time, so those far from the hero cost nothing."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from ladderbox.platformer.tuning import TICKS_PER_SECOND, TILE

Point = tuple[int, int]


@dataclass(frozen=True)
class Platform:
    """A moving platform, whose lower left corner goes along `path` and back.

    As in the level file, `path` and `width` are in tiles, and `speed` is in tiles a second.
    """

    path: tuple[tuple[float, float], ...]
    width: int
    speed: float

    @cached_property
    def points(self) -> list[Point]:
        """The path in the world's units, TILE to a tile."""
        return [(round(x * TILE), round(y * TILE)) for x, y in self.path]

    @cached_property
    def _distances(self) -> list[int]:
        """The distance along the path to each of its points."""
        legs = (math.isqrt((b[0] - a[0]) ** 2 + (b[1] - a[1]) ** 2) for a, b in pairwise(self.points))
        return [0, *accumulate(legs)]

    @cached_property
    def _distance_per_tick(self) -> int:
        return max(1, round(self.speed * TILE / TICKS_PER_SECOND))

    @property
    def period(self) -> int:
        """The number of ticks in one round trip, rounded up."""
        return max(1, -(-2 * self._distances[-1] // self._distance_per_tick))

    def at(self, time: int) -> Point:
        """Return the position of the lower left corner at a tick."""
        distances = self._distances
        length = distances[-1]
        gone = length - abs(time * self._distance_per_tick % (2 * length) - length) if length else 0
        leg = bisect_right(distances, gone) - 1
        if leg == len(distances) - 1:
            return self.points[-1]
        (x, y), (to_x, to_y) = self.points[leg : leg + 2]
        done, whole = gone - distances[leg], distances[leg + 1] - distances[leg]
        return x + (to_x - x) * done // whole, y + (to_y - y) * done // whole


class Timetable(NamedTuple):
    """How far along their paths the platforms are at each tick. They share one, so they keep in step."""

    offset: int = 0
    way: int = 1

    def at(self, time: int) -> int:
        """Return the time to give `Platform.at` for this tick."""
        return self.offset + self.way * max(0, time)

    def turned_back(self, time: int) -> "Timetable":
        """Return a timetable in which the platforms stand still in this tick, and then retrace their way."""
        return Timetable(self.at(time - 1) + self.way * time, -self.way)


_AS_AT_THE_START = Timetable()


class PlatformState:
    """A platform during one tick: where it is, and how far it has just moved."""

    __slots__ = ("bottom", "dx", "dy", "left", "platform", "right", "top")

    def __init__(self, platform: Platform, time: int, timetable: Timetable = _AS_AT_THE_START) -> None:
        self.platform = platform
        self.left, self.bottom = platform.at(timetable.at(time))
        self.right, self.top = self.left + platform.width * TILE, self.bottom + TILE
        x, y = platform.at(timetable.at(time - 1))
        self.dx, self.dy = self.left - x, self.bottom - y

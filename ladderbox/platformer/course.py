"""A side level as it starts."""

from collections import defaultdict
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.grid import Grid
from ladderbox.platformer.platforms import Platform
from ladderbox.platformer.tiles import CRATE, LADDER, WATER, WINDOW
from ladderbox.platformer.tuning import TILE

Spot = tuple[int, int]

# Platforms are looked up by the squares, this many tiles wide, that their paths come near.
CHUNK_TILES = 8


class Ability(StrEnum):
    """A move that a level may give the hero, beyond the basic ones."""

    DOUBLE_JUMP = "double_jump"
    WALL_SLIDE = "wall_slide"
    WALL_JUMP = "wall_jump"
    WALL_CLIMB = "wall_climb"
    ROLL = "roll"
    GRAPPLE = "grapple"


@dataclass(frozen=True)
class Course:
    """A side level's starting state. The grid is one cell deep, and its shell is the four solid edges."""

    grid: Grid = field(repr=False)
    start: Spot
    platforms: tuple[Platform, ...] = ()
    abilities: frozenset[Ability] = frozenset()
    has_start: bool = True  # An unfinished level may lack one, and `start` then means nothing.

    def __hash__(self) -> int:
        return self._checksum

    @cached_property
    def _checksum(self) -> int:
        return self.grid.checksum()

    @property
    def width(self) -> int:
        return self.grid.size[0]

    @property
    def height(self) -> int:
        return self.grid.size[1]

    @cached_property
    def windows(self) -> list[Spot]:
        return [(x, y) for x, y, _ in self.grid.find(WINDOW.code)]

    @cached_property
    def has_crates(self) -> bool:
        return bool((self.grid.cells == CRATE.code).any())

    @cached_property
    def wet(self) -> NDArray[np.bool_]:
        """Which tiles are under water, indexed [x + 1, y + 1]. Water spreads sideways through ladders.

        The grid holds a flooded ladder as a plain one, so ask this or `Terrain.tile`.
        """
        codes = self.grid.with_shell[:, :, 1]
        wet: NDArray[np.bool_] = codes == WATER.code
        ladder = codes == LADDER.code
        if wet.any():
            columns = np.flatnonzero(ladder.any(axis=1)).tolist()
            for side, order in (-1, columns), (1, columns[::-1]):
                for column in order:
                    wet[column] |= ladder[column] & wet[column + side]
        return wet

    def platforms_near(self, columns: slice, rows: slice) -> list[Platform]:
        """Return the platforms whose paths come near these tiles."""
        spans = (range(span.start // CHUNK_TILES, span.stop // CHUNK_TILES + 1) for span in (columns, rows))
        return list(
            {id(p): p for x, y in product(*spans) for p in self.platforms_by_chunk.get((x, y), ())}.values()
        )

    @cached_property
    def platforms_by_chunk(self) -> dict[Spot, list[Platform]]:
        """A spatial index: the platforms that come near each square of `CHUNK_TILES` tiles to a side."""
        near: dict[Spot, list[Platform]] = defaultdict(list)
        for platform in self.platforms:
            touched: set[Spot] = set()
            for (x, y), (to_x, to_y) in pairwise(platform.points):
                # Sample every second tile. The margins allow for that, and for the hero's size and speed.
                stops = max(abs(to_x - x), abs(to_y - y)) // (2 * TILE) + 1
                for stop in range(stops + 1):
                    left = (x + (to_x - x) * stop // stops) // TILE
                    bottom = (y + (to_y - y) * stop // stops) // TILE
                    columns = range((left - 3) // CHUNK_TILES, (left + platform.width + 3) // CHUNK_TILES + 1)
                    rows = range((bottom - 3) // CHUNK_TILES, (bottom + 4) // CHUNK_TILES + 1)
                    touched.update(product(columns, rows))
            for chunk in touched:
                near[chunk].append(platform)
        return dict(near)

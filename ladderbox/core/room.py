"""The parts of a puzzle that never move."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ladderbox.core.grid import Fill, Grid
from ladderbox.core.space import Cell, Direction, Size


class Window(NamedTuple):
    """`at` is x on the north and south walls, and z on the others."""

    wall: Direction
    at: int
    y: int

    def cell(self, size: Size) -> Cell:
        """The window's cell, just outside the room."""
        match self.wall:
            case Direction.N:
                return self.at, self.y, -1
            case Direction.E:
                return size[0], self.y, self.at
            case Direction.S:
                return self.at, self.y, size[2]
            case Direction.W:
                return -1, self.y, self.at


@dataclass(frozen=True)
class Room:
    """Stone and windows are in the grid. A sandbox has no gold box and no target, and is never won."""

    grid: Grid = field(hash=False, repr=False)
    windows: tuple[Window, ...] = ()
    targets: frozenset[Cell] = frozenset()
    headroom: int = 1
    sandbox: bool = False
    climb: bool = False  # the gold box may be woken, and played in side view

    @property
    def size(self) -> Size:
        return self.grid.size

    def filled(self, crates: Iterable[Cell], gold: Iterable[Cell]) -> Grid:
        """A new grid of this room with boxes in it."""
        grid = self.grid.copy()
        for fill, cells in (Fill.CRATE, crates), (Fill.GOLD, gold):
            for cell in cells:
                grid[cell] = fill
        return grid

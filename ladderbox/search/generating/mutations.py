"""The generator's rooms: a first one at random, and small random changes to it."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from ladderbox.core.grid import Grid
from ladderbox.core.pieces import Fill, Kind, Piece
from ladderbox.core.room import Placed, Window
from ladderbox.core.space import Cell
from ladderbox.search.generating.generator_spec import GeneratorSpec

_SHARE_OF_FITTINGS, _SHARE_OF_WINDOWS = 0.25, 0.1


class Sketch(NamedTuple):
    """A room in the making. Its markers are kept by column, and lie on whatever stone is there."""

    grid: Grid
    columns: tuple[tuple[Piece, int, int], ...] = ()
    window: Window | None = None  # only if it is moved about like the other pieces

    def markers(self) -> list[Placed] | None:
        """Return the markers in their cells, or None if any has no cell of its own to lie in."""
        placed = dict(self._placed())
        return list(placed.items()) if len(placed) == len(self.columns) else None

    def _placed(self) -> Iterator[Placed]:
        for marker, x, z in self.columns:
            cell = x, int((self.grid.cells[x, :, z] != Fill.STONE).argmax()), z
            if self.grid[cell] == Fill.AIR:
                yield cell, marker


def first_sketch(spec: GeneratorSpec, rng: random.Random) -> Sketch:
    grid = spec.start.grid()
    width, _, depth = grid.size
    for piece in spec.to_add:
        if piece.kind is not Kind.MARKER:
            _drop(grid, piece.fill, rng)
    for _ in range(min(width * depth // 4, 30)):
        _drop(grid, Fill.STONE, rng)
    markers = (piece for piece in spec.to_add if piece.kind is Kind.MARKER)
    return Sketch(grid, tuple((marker, rng.randrange(width), rng.randrange(depth)) for marker in markers))


def mutated(old: Sketch, spec: GeneratorSpec, places: list[Window], rng: random.Random) -> Sketch:
    """Return a copy with a piece moved, or a stone removed or added. A window moves to one of `places`."""
    if old.window and rng.random() < _SHARE_OF_WINDOWS:
        return old._replace(window=rng.choice([place for place in places if abs(place.y - old.window.y) < 2]))
    grid, columns = old.grid.copy(), list(old.columns)
    gates = [cell for cell in grid.find(Fill.GATE) if cell not in spec.fixed] if spec.gates else []
    if (columns or gates) and rng.random() < _SHARE_OF_FITTINGS:
        if (index := rng.randrange(len(columns) + len(gates))) < len(columns):
            columns[index] = columns[index][0], rng.randrange(grid.size[0]), rng.randrange(grid.size[2])
        else:
            grid[gates[index - len(columns)]] = Fill.AIR
            _drop(grid, Fill.GATE, rng, lift=rng.choice((0, 0, 1)))
    else:
        _move_box_or_stone(grid, spec.fixed, rng)
    grid.settle()
    return Sketch(grid, tuple(columns), old.window)


def _move_box_or_stone(grid: Grid, fixed: frozenset[Cell], rng: random.Random) -> None:
    stones, roll = [cell for cell in grid.find(Fill.STONE) if cell not in fixed], rng.random()
    if roll < 0.25 and (boxes := [cell for cell in grid.find_boxes() if cell not in fixed]):
        cell = rng.choice(boxes)
        fill, grid[cell] = grid[cell], Fill.AIR
        _drop(grid, fill, rng, lift=rng.choice((0, 1, 1, 2)) if fill == Fill.CLOUD else 0)
    if 0.25 <= roll < 0.7 and stones:
        grid[rng.choice(stones)] = Fill.AIR
    if roll >= 0.5:
        _drop(grid, Fill.STONE, rng, lift=rng.choice((0, 0, 0, 0, 0, 1)))


def _drop(grid: Grid, fill: int, rng: random.Random, lift: int = 0) -> None:
    """Put a fill in the lowest free cell of a random column, or `lift` free cells higher."""
    width, height, depth = grid.size
    first = rng.randrange(width * depth)
    for column in range(first, first + width * depth):
        x, z = divmod(column % (width * depth), depth)
        if free := [y for y in range(height) if grid[x, y, z] == Fill.AIR]:
            grid[x, free[min(lift, len(free) - 1)], z] = fill
            return

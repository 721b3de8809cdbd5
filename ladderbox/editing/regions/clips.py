"""Regions of a level, and clips: what a region held, to be put down somewhere else.

A side level is one cell deep, so both kinds share these. A clip's air is transparent, and it has no windows
of a room, since those are in the walls.
"""

from dataclasses import dataclass, replace
from functools import singledispatch
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.core.grid import IS_BLOCK, Grid
from ladderbox.core.layers import layers_of
from ladderbox.core.pieces import Fill
from ladderbox.core.room import Placed
from ladderbox.core.space import Cell, Size, beside, inside
from ladderbox.editing import room_edits, side_edits
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel, refuse_too_many_platforms, rows_of
from ladderbox.platformer.course import Course
from ladderbox.platformer.platforms import Platform
from ladderbox.platformer.tiles import START


class Region(NamedTuple):
    """A block of cells: its lowest corner, and its size."""

    low: Cell
    size: Size

    @classmethod
    def between(cls, one: Cell, other: Cell) -> "Region":
        (x, y, z), (width, height, depth) = (
            map(min, one, other),
            (abs(a - b) + 1 for a, b in zip(one, other, strict=True)),
        )
        return cls((x, y, z), (width, height, depth))

    @property
    def slices(self) -> tuple[slice, ...]:
        return tuple(slice(low, low + side) for low, side in zip(self.low, self.size, strict=True))

    def offset(self, cell: Cell) -> Cell:
        return cell[0] - self.low[0], cell[1] - self.low[1], cell[2] - self.low[2]

    def holds(self, cell: Cell) -> bool:
        return inside(self.offset(cell), self.size)

    def moved(self, by: Cell, within: Size) -> "Region":
        """Return the region moved as far as it can be, without leaving a level of some size."""
        x, y, z = (
            max(0, min(low + step, most - side))
            for low, step, most, side in zip(self.low, by, within, self.size, strict=True)
        )
        return self._replace(low=(x, y, z))


@dataclass(frozen=True, eq=False)
class Clip:
    """What a region held. Its markers and platforms are placed from the region's lowest corner."""

    kind: type[Level]
    region: Region
    cells: NDArray[np.uint8]
    markers: tuple[Placed, ...] = ()
    platforms: tuple[Platform, ...] = ()

    def flipped(self, axis: int) -> "Clip":
        """Return the clip mirrored along an axis."""
        last = self.region.size[axis] - 1

        def image(cell: Cell) -> Cell:
            x, y, z = (last - at if along == axis else at for along, at in enumerate(cell))
            return x, y, z

        platforms = tuple(
            replace(
                old,
                path=tuple(
                    (last + 1 - old.width - x, y) if axis == 0 else (x, last - y) for x, y in old.path
                ),
            )
            for old in self.platforms
        )
        markers = tuple((image(cell), piece) for cell, piece in self.markers)
        return replace(self, cells=np.flip(self.cells, axis), markers=markers, platforms=platforms)

    def without_start(self) -> "Clip":
        """Return the clip without a side level's start, of which there is only ever one."""
        return (
            replace(self, cells=self.cells * (self.cells != START.code)) if self.kind is SideLevel else self
        )

    def __str__(self) -> str:
        """Return the clip as its file would draw it: a side level's rows, or a room's layers."""
        (grid := Grid(self.region.size)).cells[...] = self.cells
        if self.kind is SideLevel:
            return "\n".join(rows_of(grid, None))
        return "\n\n".join(map("\n".join, layers_of(grid, least=grid.size[1])))


def size_of(level: Level) -> Size:
    return level.start.grid.size if isinstance(level.start, Course) else level.start.size


@singledispatch
def copied(level: Level, region: Region) -> Clip:
    """Return what a region holds. A moving platform counts if its whole path is in the region."""
    raise NotImplementedError


@singledispatch
def replaced(level: Level, old: Region | None, clip: Clip | None = None, low: Cell = (0, 0, 0)) -> Level:
    """Return the level with one region emptied, and then a clip put down with its lowest corner at `low`.

    Boxes drop only after both, so that a box stays on top of whatever is moved in under it.
    """
    raise NotImplementedError


def refuse_misfit(level: Level, clip: Clip) -> None:
    """Raise PuzzleError unless a clip can be pasted into a level."""
    if not isinstance(level, clip.kind):
        kind = "a room" if clip.kind is Puzzle else "a side level"
        raise PuzzleError(Problem("", f"what was copied is from {kind}, and cannot go in this kind of level"))
    if any(side > most for side, most in zip(clip.region.size, size_of(level), strict=True)):
        raise PuzzleError(Problem("", "what was copied is larger than this level", "resize the level first"))


def _overwrite(grid: Grid, old: Region | None, clip: Clip | None, low: Cell) -> None:
    if old:
        grid.cells[old.slices] = Fill.AIR
    if clip:
        np.copyto(grid.cells[Region(low, clip.region.size).slices], clip.cells, where=clip.cells != Fill.AIR)


@copied.register
def _copied_from_room(puzzle: Puzzle, region: Region) -> Clip:
    markers = tuple(
        (region.offset(cell), piece) for cell, piece in puzzle.start.room.markers if region.holds(cell)
    )
    return Clip(Puzzle, region, puzzle.start.grid().cells[region.slices], markers)


@replaced.register
def _replaced_in_room(
    puzzle: Puzzle, old: Region | None, clip: Clip | None = None, low: Cell = (0, 0, 0)
) -> Level:
    grid, room = puzzle.start.grid(), puzzle.start.room
    _overwrite(grid, old, clip, low)
    added = [(beside(cell, low), piece) for cell, piece in (clip.markers if clip else ())]
    taken = {cell for cell, piece in added if piece.on_ground}
    kept = [
        (cell, piece)
        for cell, piece in room.markers
        if not (old and old.holds(cell))
        and not (piece.on_ground and cell in taken)
        and (grid[cell] == room.grid[cell] or not IS_BLOCK[grid[cell]])
    ]
    return room_edits.changed(puzzle, grid, markers=[*kept, *added])


@copied.register
def _copied_from_side_level(level: SideLevel, region: Region) -> Clip:
    course, grid = level.start, level.start.grid.copy()
    if course.has_start:
        grid[*course.start, 0] = START.code
    inner = (platform for platform in course.platforms if _holds_platform(region, platform))
    platforms = tuple(side_edits.shifted(platform, -region.low[0], -region.low[1]) for platform in inner)
    return Clip(SideLevel, region, grid.cells[region.slices], platforms=platforms)


@replaced.register
def _replaced_in_side_level(
    level: SideLevel, old: Region | None, clip: Clip | None = None, low: Cell = (0, 0, 0)
) -> Level:
    course, grid = level.start, level.start.grid.copy()
    _overwrite(grid, old, clip, low)
    platforms = [platform for platform in course.platforms if not (old and _holds_platform(old, platform))]
    platforms += [side_edits.shifted(platform, *low[:2]) for platform in (clip.platforms if clip else ())]
    refuse_too_many_platforms("", len(platforms))
    starts = [(x, y) for x, y, _ in grid.find(START.code)]
    course = replace(course, platforms=tuple(platforms), has_start=course.has_start or bool(starts))
    return side_edits.rebuilt(replace(level, start=course), grid, [*starts, course.start][0])


def _holds_platform(region: Region, platform: Platform) -> bool:
    (left, bottom, _), (width, height, _) = region
    return all(
        left <= x <= left + width - platform.width and bottom <= y <= bottom + height - 1
        for x, y in platform.path
    )

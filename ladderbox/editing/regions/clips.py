"""Regions of a level, and clips: what a region held, to be put down somewhere else.

A side level is one cell deep, so both kinds share these. A clip's air is transparent.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import singledispatch
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.core.grid import IS_BLOCK, Grid
from ladderbox.core.layers import layers_of
from ladderbox.core.pieces import Fill
from ladderbox.core.room import Placed, Room, Window
from ladderbox.core.space import Cell, Size, beside, inside, turned_cell
from ladderbox.editing import room_edits, side_edits
from ladderbox.levels.level import Level
from ladderbox.levels.limits import refuse_too_many_platforms
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel, rows_of
from ladderbox.platformer.course import Course
from ladderbox.platformer.platforms import Platform
from ladderbox.platformer.tiles import START

EXTENTS = "wide", "high", "deep"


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

    def windows_in(self, room: Room) -> list[Window]:
        """Return the windows that open straight onto the region."""
        return [
            window
            for window in room.windows
            if self.holds(beside(window.cell(room.size), window.wall.turned(2).step))
        ]

    def about_its_middle(self, size: Size) -> "Region":
        """Return a region of another size, with the same middle as near as can be."""
        x, y, z = (low + (old - new) // 2 for low, old, new in zip(self.low, self.size, size, strict=True))
        return Region((x, y, z), size)

    def moved(self, by: Cell, within: Size) -> "Region":
        """Return the region moved as far as it can be, without leaving a level of some size."""
        x, y, z = (
            max(0, min(low + step, most - side))
            for low, step, most, side in zip(self.low, by, within, self.size, strict=True)
        )
        return self._replace(low=(x, y, z))


@dataclass(frozen=True, eq=False)
class Clip:
    """What a region held. Its markers, windows and platforms are placed from the region's lowest corner."""

    kind: type[Level]
    region: Region
    cells: NDArray[np.uint8]
    markers: tuple[Placed, ...] = ()
    # Each of these is a window of the room that it came from, and its cell, which is just outside the region.
    windows: tuple[tuple[Window, Cell], ...] = ()
    platforms: tuple[Platform, ...] = ()
    sideways: bool = False  # It has made an odd number of quarter turns.

    def flipped(self, axis: int) -> "Clip":
        """Return the clip mirrored along an axis."""

        def image(point: Any) -> Any:
            return tuple(self.region.size[n] - 1 - at if n == axis else at for n, at in enumerate(point))

        return self._rearranged(self.region.size, image)

    def turned(self) -> "Clip":
        """Return the clip after a quarter turn clockwise: from above in a room, and else from the front."""
        width, height, depth = size = self.region.size
        if self.kind is Puzzle:
            clip = self._rearranged((depth, height, width), lambda point: turned_cell(point, size))
        else:
            clip = self._rearranged((height, width, 1), lambda at: (at[1], width - 1 - at[0], at[2]))
        return replace(clip, sideways=not self.sideways)

    def _rearranged(self, size: Size, image: Callable[[Any], Any]) -> "Clip":
        """Return the clip with every cell moved. `image` must work on numbers and on arrays of them."""
        cells = np.zeros(size, np.uint8)
        cells[image(np.indices(self.region.size))] = self.cells

        def image_of_platform(old: Platform) -> Platform:
            # A platform stays level, so it is the path of its middle that is moved.
            half = (old.width - 1) / 2
            middles = (image((x + half, y, 0)) for x, y in old.path)
            return replace(old, path=tuple((x - half, y) for x, y, _ in middles))

        return replace(
            self,
            region=self.region._replace(size=size),
            cells=cells,
            markers=tuple((image(cell), piece) for cell, piece in self.markers),
            windows=tuple((window, image(cell)) for window, cell in self.windows),
            platforms=tuple(map(image_of_platform, self.platforms)),
        )

    def for_pasting(self) -> "Clip":
        """Return the clip without what is only ever moved: a room's windows, or a side level's start."""
        if self.kind is Puzzle:
            return replace(self, windows=())
        return replace(self, cells=self.cells * (self.cells != START.code))

    def moved_windows(self, low: Cell, room: Room) -> dict[Window, Window]:
        """Return where its windows go when it is put down, leaving out those that would be in no wall."""
        images = ((old, Window.in_cell(beside(cell, low), room.size)) for old, cell in self.windows)
        moved = {old: new for old, new in images if new}
        # One window must not be lost in another.
        return moved if len({moved.get(old, old) for old in room.windows}) == len(room.windows) else {}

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


def refuse_misfit(level: Level, clip: Clip, name: str = "what was copied is") -> None:
    """Raise PuzzleError unless a clip can be put in a level. `name` begins the error about its size."""
    if not isinstance(level, clip.kind):
        kind = "a room" if clip.kind is Puzzle else "a side level"
        raise PuzzleError(Problem("", f"what was copied is from {kind}, and cannot go in this kind of level"))
    for side, most, extent in zip(clip.region.size, size_of(level), EXTENTS, strict=True):
        if side > most:
            text = f"{name} {side} {extent}, and the level is only {most}"
            raise PuzzleError(Problem("", text, "resize the level first"))


def _overwrite(grid: Grid, old: Region | None, clip: Clip | None, low: Cell) -> None:
    if old:
        grid.cells[old.slices] = Fill.AIR
    if clip:
        np.copyto(grid.cells[Region(low, clip.region.size).slices], clip.cells, where=clip.cells != Fill.AIR)


@copied.register
def _copied_from_room(puzzle: Puzzle, region: Region) -> Clip:
    room = puzzle.start.room
    markers = tuple((region.offset(cell), piece) for cell, piece in room.markers if region.holds(cell))
    windows = tuple((window, region.offset(window.cell(room.size))) for window in region.windows_in(room))
    return Clip(Puzzle, region, puzzle.start.grid().cells[region.slices], markers, windows)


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
    moved = clip.moved_windows(low, room) if clip else {}
    windows = [moved.get(window, window) for window in room.windows]
    return room_edits.changed(puzzle, grid, markers=[*kept, *added], windows=windows)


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
    for platform in clip.platforms if clip else ():
        # The middle of an even width is between two tiles, so a quarter turn leaves it off the grid.
        nudge = 0.5 * bool(clip and clip.sideways and platform.width % 2 == 0)
        put = side_edits.shifted(platform, low[0] + nudge, low[1] - nudge)
        platforms.append(side_edits.fitted(put, course.width, course.height))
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

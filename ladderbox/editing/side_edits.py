"""What can be done to a side level. Each edit returns a new one. Once it has a start, it keeps it."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.core.grid import Grid
from ladderbox.core.room import refuse_too_many_boxes
from ladderbox.editing.turned_solutions import mirrored_replay, shifted_replay
from ladderbox.levels.limits import (
    LARGEST_SIDE_LEVEL,
    MOST_POINTS,
    PLATFORM_SPEEDS,
    WIDEST_PLATFORM,
    refuse_too_many_platforms,
)
from ladderbox.levels.side_level import SideLevel
from ladderbox.platformer.course import Ability, Course, Spot
from ladderbox.platformer.platforms import Platform
from ladderbox.platformer.tiles import AIR, CRATE, STONE, TILES, WINDOW, Tile

_EXCLUDES = {Ability.WALL_JUMP: Ability.WALL_CLIMB, Ability.WALL_CLIMB: Ability.WALL_JUMP}


def new_side_level() -> SideLevel:
    grid = Grid((24, 13, 1))
    grid.cells[:, 0] = STONE.code
    return SideLevel(Course(grid, (1, 1)), theme="garden")


def painted(level: SideLevel, spots: Iterable[Spot], tile: Tile) -> SideLevel:
    """Put a tile at each spot."""
    grid = level.start.grid.copy()
    for x, y in spots:
        grid[x, y, 0] = tile.code
    return rebuilt(level, grid, level.start.start)


def with_rectangle(level: SideLevel, corner: Spot, other: Spot, tile: Tile) -> SideLevel:
    """Fill the rectangle between two corners with a tile."""
    grid = level.start.grid.copy()
    columns, rows = (slice(min(ends), max(ends) + 1) for ends in zip(corner, other, strict=True))
    grid.cells[columns, rows] = tile.code
    return rebuilt(level, grid, level.start.start)


def with_start(level: SideLevel, spot: Spot) -> SideLevel:
    """Move the hero's start to a spot."""
    return rebuilt(replace(level, start=replace(level.start, has_start=True)), level.start.grid.copy(), spot)


def tried_from(level: SideLevel, spot: Spot) -> SideLevel:
    """Return the level with the hero at a spot, or at the first free one above it, and every tile as it was.

    It is only for a test, since a file cannot hold a start in water or on a ladder.
    """
    course, (x, lowest) = level.start, spot
    for y in range(lowest, course.height if x < course.width else 0):
        tile = TILES[course.grid[x, y, 0]]
        tried = replace(level.without_solution(), start=replace(course, start=(x, y), has_start=True))
        if not (tile.solid or tile is WINDOW or tried.problems()):
            return tried
    raise PuzzleError(Problem("", "there is no room for the hero there", "point at a free place"))


def with_ability(level: SideLevel, ability: Ability, given: bool) -> SideLevel:
    """Give or take away an ability. Giving the wall jump removes the wall climb, and the other way round."""
    had = level.start.abilities
    abilities = had - {_EXCLUDES.get(ability)} | {ability} if given else had - {ability}
    return replace(level, start=replace(level.start, abilities=abilities))


def with_platform(level: SideLevel, index: int, platform: Platform | None) -> SideLevel:
    """Replace the platform at `index`, or remove it if given None. An index one past the last adds one."""
    course, platforms = level.start, list(level.start.platforms)
    platforms[index : index + 1] = [fitted(platform, course.width, course.height)] if platform else []
    refuse_too_many_platforms("", len(platforms))
    return replace(level, start=replace(course, platforms=tuple(platforms)))


def resized(level: SideLevel, size: Iterable[int], from_low_side: bool = False) -> SideLevel:
    """Resize the level within the limits, at its right and top, or else at its left and bottom.

    Tiles that no longer fit are cut off. The start and the platforms are moved inside. New floor is stone.
    """
    width, height = (min(max(1, side), most) for side, most in zip(size, LARGEST_SIDE_LEVEL, strict=True))
    course = level.start
    x, y = (width - course.width, height - course.height) if from_low_side else (0, 0)
    grid = course.grid.resized((width, height, 1), (x, y, 0))
    grid.cells[:, : max(0, y)] = STONE.code
    platforms = tuple(fitted(shifted(platform, x, y), width, height) for platform in course.platforms)
    start = min(max(0, course.start[0] + x), width - 1), min(max(0, course.start[1] + y), height - 1)
    solution = level.solution and shifted_replay(level.solution, x, y)
    return rebuilt(replace(level, start=replace(course, platforms=platforms), solution=solution), grid, start)


def shifted(platform: Platform, right: float, up: float) -> Platform:
    return replace(platform, path=tuple((_tidy(x + right), _tidy(y + up)) for x, y in platform.path))


def mirrored(level: SideLevel) -> SideLevel:
    course, grid = level.start, level.start.grid.copy()
    grid.cells[:] = course.grid.cells[::-1]
    platforms = tuple(
        replace(old, path=tuple((_tidy(course.width - old.width - x), y) for x, y in old.path))
        for old in course.platforms
    )
    start = course.width - 1 - course.start[0], course.start[1]
    solution = level.solution and mirrored_replay(level.solution, course)
    return rebuilt(replace(level, start=replace(course, platforms=platforms), solution=solution), grid, start)


def rebuilt(level: SideLevel, grid: Grid, start: Spot) -> SideLevel:
    """Return the level with other tiles, and its start cleared of any."""
    if level.start.has_start:
        grid[*start, 0] = AIR.code
    refuse_too_many_boxes("", int(np.count_nonzero(grid.cells == CRATE.code)) + 1)
    return replace(level, start=replace(level.start, grid=grid, start=start))


def fitted(platform: Platform, width: int, height: int) -> Platform:
    """Return the platform clamped to the level's size and to the limits of the file format."""
    wide = min(max(1, platform.width), width, WIDEST_PLATFORM)
    path = tuple((min(max(0, x), width - wide), min(max(0, y), height - 1)) for x, y in platform.path)
    speed = min(max(PLATFORM_SPEEDS[0], platform.speed), PLATFORM_SPEEDS[1])
    return Platform(path[:MOST_POINTS], wide, _tidy(speed))


def _tidy(number: float) -> float:
    """Round a number as a person would type it: 3 and 0.3, not 3.0 and 0.30000000000000004."""
    return round(number) if round(number, 6) % 1 == 0 else round(number, 6)

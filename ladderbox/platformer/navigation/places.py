"""Places: the nodes of the navigator's graph, and the one that a click means."""

from enum import IntEnum
from typing import NamedTuple

from ladderbox.platformer.carrying import carrier_of
from ladderbox.platformer.terrain import Terrain
from ladderbox.platformer.tiles import WINDOW
from ladderbox.platformer.tuning import BOUNCE_SPEED, HALF_WIDTH, HEIGHT, STROKE_SPEED, TILE
from ladderbox.platformer.world import World

# A walk ends at least this far from a drop, and from a wall.
_FROM_EDGE, _FROM_WALL = TILE // 5, HALF_WIDTH + 60


class PlaceKind(IntEnum):
    """What the hero is on or in at a place. Other modules compare kinds, so their order matters."""

    GROUND = 0
    WATER = 1
    LADDER = 2
    PLATFORM = 3
    WINDOW = 4
    # The hero cannot stay in these, but has choices there.
    BOUNCE = 5
    WALL = 6  # against a wall, in the air
    LINE = 7  # on the grapple's line
    FLUNG = 8  # just off the line, or in the air when a search starts
    AIR = 9  # wherever a `Nudge` ends


class Place(NamedTuple):
    """A node of the navigator's graph. `detail` tells apart different states in the same cell."""

    kind: PlaceKind
    column: int
    row: int
    detail: object = None


class Goal(NamedTuple):
    """The place where a route ends, and the x to stop at. With no `x`, it is a window to touch."""

    place: Place
    x: int | None = None


def place_of(world: World) -> Place | None:
    """Return the place where the hero is, or None if it is in the air, swinging or on unsafe ground."""
    hero, terrain = world.hero, world.terrain
    column, row = hero.x // TILE, (hero.y + HEIGHT // 2) // TILE
    if world.won:
        return Place(PlaceKind.WINDOW, column, row)
    if hero.anchor:
        return None
    if hero.climbing:
        return Place(PlaceKind.LADDER, column, hero.y // TILE)
    if terrain.tile(column, row).wet and hero.vy <= STROKE_SPEED:
        return Place(PlaceKind.WATER, column, row)
    if hero.vy:
        return Place(PlaceKind.BOUNCE, column, row) if hero.vy == BOUNCE_SPEED else None
    if terrain.nearby and (moving := carrier_of(hero, terrain)):
        heading = id(moving.platform), moving.dx > 0, moving.dy > 0
        return Place(PlaceKind.PLATFORM, moving.left // TILE, moving.top // TILE, heading)
    if hero.y % TILE == 0:
        for under in column, (hero.x - HALF_WIDTH) // TILE + (hero.x + HALF_WIDTH - 1) // TILE - column:
            if terrain.holds_up(under, row - 1):
                return Place(PlaceKind.GROUND, under, row) if can_stand(terrain, under, row) else None
    return None


def can_stand(terrain: Terrain, column: int, row: int) -> bool:
    """Return whether the hero can rest in this cell: it is open, above a floor that is safe and firm."""
    if terrain.tile(column, row).solid or not terrain.holds_up(column, row - 1):
        return False
    below = terrain.tile(column, row - 1)
    return not (below.hurts or below.bounces)


def goal_at(terrain: Terrain, x: float, y: float) -> Goal | None:
    """Return the goal that a click at this point, in tiles, asks for, or None if there is none near."""
    width, height, _ = terrain.grid.size
    x = min(max(x, 0), width - 0.001)
    column, row = int(x), int(min(max(y, 0), height - 1))
    if terrain.tile(column, row) is WINDOW:
        return Goal(Place(PlaceKind.WINDOW, column, row))
    # A click in stone, a plank or deep water means the top of it.
    while row < height - 1 and (terrain.holds_up(column, row) or _is_deep(terrain, column, row)):
        if terrain.tile(column, row).ledge and _resting_place(terrain, column, row) and y < row + 0.5:
            break
        row += 1

    nearer = 1 if x - column >= 0.5 else -1
    sides = column + nearer, column - nearer
    spots = [(column, row), (column, row - 1)]
    spots += [(side, row - down) for down in (0, 1, -1) for side in sides]
    for lower in range(row - 2, -1, -1):
        if terrain.tile(column, lower + 1).solid:
            break
        spots += [(each, lower) for each in (column, *sides)]
    for spot in spots:
        if 0 <= spot[0] < width and 0 <= spot[1] < height and (place := _resting_place(terrain, *spot)):
            return Goal(place, _clamp_stopping_x(terrain, place, round(x * TILE)))
    return None


def _is_deep(terrain: Terrain, column: int, row: int) -> bool:
    return terrain.tile(column, row).wet and terrain.tile(column, row + 1).wet


def _resting_place(terrain: Terrain, column: int, row: int) -> Place | None:
    """Return the place where the hero could stand or float in this cell, or None."""
    if terrain.tile(column, row).wet:
        above = terrain.tile(column, row + 1)
        return None if above.wet or above.hurts else Place(PlaceKind.WATER, column, row)
    return Place(PlaceKind.GROUND, column, row) if can_stand(terrain, column, row) else None


def _clamp_stopping_x(terrain: Terrain, place: Place, x: int) -> int:
    """Return the point nearest to x in the place's cell that keeps clear of walls and drops."""

    def margin(column: int) -> int:
        if terrain.tile(column, place.row).solid:
            return _FROM_WALL
        beside = _resting_place(terrain, column, place.row)
        return 100 if beside and beside.kind is place.kind else _FROM_EDGE

    left = place.column * TILE
    return min(max(x, left + margin(place.column - 1)), left + TILE - margin(place.column + 1))

"""Where a hero that is sent back is put down."""

import heapq
from collections.abc import Iterator

from ladderbox.platformer.hero import Hero
from ladderbox.platformer.platforms import Point
from ladderbox.platformer.terrain import Snapshot, Terrain
from ladderbox.platformer.tuning import TILE

# The search ends after this many places in a row that are no nearer, so a large level costs no more.
_PATIENCE = 200


def find_refuge(hero: Hero, terrain: Terrain, time: int, last_clear: int) -> Point | None:
    """Return the last safe ground, or else the free place nearest to it on the hero's own side, or None.

    The place is free at `time`. `last_clear` is the latest time at which the hero fitted where it is.
    If its own side has no room, it is lifted out of the top of the platforms, unless a tile is in the way.
    """
    now = Snapshot(terrain, time)
    if now.around(*hero.safe).fits(*hero.safe):
        return hero.safe
    safe_x, safe_y = hero.safe

    def preference(point: Point) -> tuple[bool, int, int, int]:
        x, y = point
        between_tiles = (x % TILE, y % TILE) != (TILE // 2, 0)
        return between_tiles, _distance(point, hero.safe), safe_y - y, x - safe_x

    reached = _flood(Snapshot(terrain, last_clear), (hero.x, hero.y), hero.safe)
    free = [point for point in reached if now.around(*point).fits(*point)]
    return min(free, key=preference) if free else _first_room_above(now, hero.x // TILE, -(-hero.y // TILE))


def _first_room_above(scene: Snapshot, column: int, row: int) -> Point | None:
    """Return the lowest free tile in a column, from this row up to the first solid tile, or None."""
    x, y = column * TILE + TILE // 2, row * TILE
    while not scene.around(x, y).tile(column, y // TILE).solid:
        if scene.around(x, y).fits(x, y):
            return x, y
        y += TILE
    return None


def _flood(scene: Snapshot, start: Point, aim: Point) -> Iterator[Point]:
    """Yield places that the body could slide to from `start`, heading for `aim` first."""
    nearest, patience = _distance(start, aim), _PATIENCE
    seen, queue = {start}, [(nearest, start)]
    while queue and patience:
        distance, point = heapq.heappop(queue)
        nearest, patience = (distance, _PATIENCE) if distance < nearest else (nearest, patience - 1)
        yield point
        for near in _steps(scene.around(*point), *point):
            if near not in seen:
                seen.add(near)
                heapq.heappush(queue, (_distance(near, aim), near))


def _steps(terrain: Terrain, x: int, y: int) -> Iterator[Point]:
    """Yield the next middle of a column each way, and the next foot of a row, unless something is between."""
    for dx in -((x - TILE // 2) % TILE or TILE), (TILE // 2 - x) % TILE or TILE:
        if not terrain.sweep_across(x, y, dx)[1]:
            yield x + dx, y
    if not terrain.sweep_up(x, y, rise := TILE - y % TILE)[1]:
        yield x, y + rise
    if not terrain.sweep_down(x, y, drop := y % TILE or TILE, ledges=False)[1]:
        yield x, y - drop


def _distance(point: Point, other: Point) -> int:
    return abs(point[0] - other[0]) + abs(point[1] - other[1])

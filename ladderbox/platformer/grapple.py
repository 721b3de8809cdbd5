"""The grapple: choosing an anchor, and swinging from it."""

import math

import numpy as np

from ladderbox.platformer.course import Spot
from ladderbox.platformer.hero import Hero
from ladderbox.platformer.terrain import Terrain
from ladderbox.platformer.tiles import TILES
from ladderbox.platformer.tuning import (
    GRAPPLE_REACH,
    HEIGHT,
    REEL_SPEED,
    SHORTEST_LINE,
    TILE,
    TOP_SWING_SPEED,
)

_IS_ANCHOR = np.array([tile.anchor for tile in TILES])


def anchors_near(terrain: Terrain, x: int, y: int, tiles: int) -> list[Spot]:
    """Return the anchors in a square that reaches about `tiles` tiles each way from a point."""
    left, bottom = max(0, x // TILE - tiles), max(0, y // TILE - tiles)
    around = terrain.grid.cells[left : x // TILE + tiles + 1, bottom : y // TILE + tiles + 2, 0]
    return [(left + column, bottom + row) for column, row in np.argwhere(_IS_ANCHOR[around]).tolist()]


def best_anchor(hero: Hero, terrain: Terrain, aim: Spot | None = None) -> Spot | None:
    """Return the anchor that the grapple would catch, or None if none is in reach and in sight.

    It is `aim` if that is usable, and otherwise the one nearest to a point above and ahead of the hero,
    where a swing starts best.
    """
    usable = [
        anchor
        for anchor in anchors_near(terrain, hero.x, hero.y, GRAPPLE_REACH // TILE + 1)
        if _length(*_line_to(hero, anchor)) <= GRAPPLE_REACH and in_sight(hero, terrain, anchor)
    ]

    def distance_from_ideal(anchor: Spot) -> int:
        dx, dy = _line_to(hero, anchor)
        return _length(dx - hero.facing * 3 * TILE, dy - 3 * TILE)

    return aim if aim in usable else min(usable, key=distance_from_ideal, default=None)


def in_sight(hero: Hero, terrain: Terrain, anchor: Spot) -> bool:
    """Return whether no solid tile lies between the hero's middle and the anchor."""
    dx, dy = _line_to(hero, anchor)
    steps = 4 * max(abs(dx), abs(dy)) // TILE + 1
    for step in range(1, steps):
        spot = (hero.x + dx * step // steps) // TILE, (hero.y + HEIGHT // 2 + dy * step // steps) // TILE
        if spot == anchor:
            break
        if terrain.tile(*spot).solid:
            return False
    return True


def throw(hero: Hero, terrain: Terrain, aim: Spot | None) -> None:
    """Attach the line to the best anchor, if there is one."""
    if anchor := best_anchor(hero, terrain, aim):
        hero.anchor, hero.line = anchor, max(SHORTEST_LINE, _length(*_line_to(hero, anchor)))
        hero.vx, hero.drift = hero.vx + hero.drift, 0
        hero.climbing, hero.rolling, hero.steering_lock, hero.released_speed = False, 0, 0, 0


def let_go(hero: Hero) -> None:
    """Release the line. The speed of the swing becomes drift, so it lasts with no button held."""
    hero.anchor, hero.vx, hero.drift = None, 0, hero.vx


def hold(hero: Hero, anchor: Spot, reel: int) -> None:
    """Adjust the hero's velocity so that this tick ends within the line's length.

    A slack line does nothing. `reel` is 1 to shorten the line, -1 to lengthen it, or 0.
    """
    dx, dy = _line_to(hero, anchor)
    distance = _length(dx, dy)
    line = min(hero.line, distance) if reel > 0 else hero.line
    # If something blocks the hero, the line stays long enough that it will not jerk the hero once free.
    hero.line = max(SHORTEST_LINE, min(GRAPPLE_REACH, line - reel * REEL_SPEED), distance - REEL_SPEED)

    next_dx, next_dy = dx - hero.vx, dy - hero.vy
    if (reach := _length(next_dx, next_dy)) > hero.line:
        hero.vx, hero.vy = dx - round(next_dx * hero.line / reach), dy - round(next_dy * hero.line / reach)
    if (speed := _length(hero.vx, hero.vy)) > TOP_SWING_SPEED:
        hero.vx, hero.vy = round(hero.vx * TOP_SWING_SPEED / speed), round(hero.vy * TOP_SWING_SPEED / speed)


def _line_to(hero: Hero, anchor: Spot) -> tuple[int, int]:
    """Return the vector from the hero's middle to the anchor's middle."""
    return anchor[0] * TILE + TILE // 2 - hero.x, anchor[1] * TILE + TILE // 2 - hero.y - HEIGHT // 2


def _length(dx: int, dy: int) -> int:
    return math.isqrt(dx * dx + dy * dy)

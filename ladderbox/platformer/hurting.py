"""Spikes, being crushed, and the last safe ground."""

from ladderbox.platformer.hero import Hero
from ladderbox.platformer.terrain import Terrain
from ladderbox.platformer.tuning import (
    HURT_TICKS,
    KNOCK_SIDEWAYS_UP_SPEED,
    KNOCK_SPEED,
    KNOCK_UP_SPEED,
    TILE,
)


def strike(hero: Hero, terrain: Terrain, face: tuple[int, int], going: int, time: int) -> None:
    """`face` is the way that the touched face of the tile looks, and `going` the hero's speed across."""
    if hero.struck:
        send_back(hero, terrain, time)
        return
    _stun(hero)
    hero.struck = True
    if face[1] > 0:
        way = hero.facing if going == 0 else 1 if going > 0 else -1
        hero.vx, hero.vy = -way * KNOCK_SPEED, KNOCK_UP_SPEED
    elif face[1] < 0:
        hero.vx, hero.vy = 0, -KNOCK_SPEED
    else:
        hero.vx, hero.vy = face[0] * KNOCK_SPEED, KNOCK_SIDEWAYS_UP_SPEED


def send_back(hero: Hero, terrain: Terrain, time: int) -> None:
    """To the last safe ground or, if a crate or a platform is there now, the nearest room to it."""
    _stun(hero)
    hero.vx, hero.vy, hero.struck = 0, 0, False
    width, height, _ = terrain.grid.size
    for distance in range(width + height):
        for up in range(distance, -distance - 1, -1):
            for across in abs(up) - distance, distance - abs(up):
                x, y = hero.safe[0] + across * TILE, hero.safe[1] + up * TILE
                if 0 < x < width * TILE and 0 <= y < height * TILE:
                    terrain.place_platforms(x, y, time)
                    if terrain.fits(x, y):
                        hero.x, hero.y = x, y
                        return


def note_footing(hero: Hero, terrain: Terrain) -> None:
    """Call when the hero stands on something harmless. The middle of a still tile is remembered."""
    hero.struck = False
    column, row = hero.x // TILE, hero.y // TILE
    if hero.y == row * TILE and terrain.holds_up(column, row - 1):
        hero.safe = column * TILE + TILE // 2, hero.y


def _stun(hero: Hero) -> None:
    hero.hurt, hero.anchor, hero.climbing = HURT_TICKS, None, False
    hero.drift = hero.coyote = hero.jump_buffer = hero.steering_lock = hero.rolling = hero.released_speed = 0

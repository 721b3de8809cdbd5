"""Spikes, being crushed, and the last safe ground."""

from ladderbox.platformer.hero import Hero
from ladderbox.platformer.terrain import Terrain
from ladderbox.platformer.tiles import CRATE
from ladderbox.platformer.tuning import (
    HURT_TICKS,
    KNOCK_SIDEWAYS_UP_SPEED,
    KNOCK_SPEED,
    KNOCK_UP_SPEED,
    TILE,
)


def take_hit(hero: Hero, terrain: Terrain, face: tuple[int, int], going: int, time: int) -> None:
    """Knock the hero away from spikes, or send it back if it has had no safe footing since its last hit.

    `face` is the direction in which the touched side of the tile faces. `going` is the hero's
    horizontal speed.
    """
    if hero.struck:
        send_back(hero, terrain, time)
        return
    _stun(hero)
    hero.struck = True
    if face[1] > 0:
        way = hero.facing if going == 0 else 1 if going > 0 else -1
        hero.vx, hero.vy = -way * KNOCK_SPEED, KNOCK_UP_SPEED
        hero.landed_on_spikes = hero.x
    elif face[1] < 0:
        hero.vx, hero.vy = 0, -KNOCK_SPEED
    else:
        hero.vx, hero.vy = face[0] * KNOCK_SPEED, KNOCK_SIDEWAYS_UP_SPEED


def send_back(hero: Hero, terrain: Terrain, time: int) -> None:
    """Move the hero to the last safe ground, and stun it.

    If a crate or a platform is there now, use the nearest free space that is not behind a wall.
    """
    _stun(hero)
    hero.vx, hero.vy, hero.struck, hero.landed_on_spikes = 0, 0, False, None
    seen, queue = {hero.safe}, [hero.safe]
    for x, y in queue:
        terrain.place_platforms(x, y, time)
        if terrain.fits(x, y):
            hero.x, hero.y = x, y
            return
        for near in (x, y + TILE), (x - TILE, y), (x + TILE, y), (x, y - TILE):
            tile = terrain.tile(near[0] // TILE, near[1] // TILE)
            if near not in seen and (tile is CRATE or not tile.solid):
                seen.add(near)
                queue.append(near)


def record_safe_ground(hero: Hero, terrain: Terrain, time: int) -> bool:
    """Remember the harmless place where the hero stands. Return False if it was sent back instead."""
    # Turning round just before landing on spikes knocks the hero onwards, which must not get it across.
    if (hit := hero.landed_on_spikes) is not None and (hero.x - hit) * (hit - hero.safe[0]) > 0:
        send_back(hero, terrain, time)
        return False
    hero.struck, hero.landed_on_spikes = False, None
    column, row = hero.x // TILE, hero.y // TILE
    if hero.y == row * TILE and terrain.holds_up(column, row - 1):
        hero.safe = column * TILE + TILE // 2, hero.y
    return True


def _stun(hero: Hero) -> None:
    hero.hurt, hero.anchor, hero.climbing = HURT_TICKS, None, False
    hero.drift = hero.coyote = hero.jump_buffer = hero.steering_lock = hero.rolling = hero.released_speed = 0

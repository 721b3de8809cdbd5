"""Spikes, being crushed, the stun that follows with its limits, and the last safe ground."""

from ladderbox.platformer import tuning
from ladderbox.platformer.hero import Hero
from ladderbox.platformer.platforms import Point
from ladderbox.platformer.refuge import find_refuge
from ladderbox.platformer.terrain import Terrain
from ladderbox.platformer.tuning import HALF_WIDTH, TILE


def take_hit(hero: Hero, terrain: Terrain, face: tuple[int, int], going: int, time: int) -> None:
    """Knock the hero away from spikes, or send it back if it has had no safe footing since its last hit.

    `face` is the direction in which the touched side of the tile faces. `going` is the hero's
    horizontal speed.
    """
    if hero.struck:
        send_back(hero, terrain, time)
        return
    stun(hero)
    hero.struck = True
    if face[1] > 0:
        way = hero.facing if going == 0 else 1 if going > 0 else -1
        hero.vx, hero.vy = -way * tuning.KNOCK_SPEED, tuning.KNOCK_UP_SPEED
        hero.landed_on_spikes = hero.x
    elif face[1] < 0:
        hero.vx, hero.vy = 0, -tuning.KNOCK_SPEED
    else:
        hero.vx, hero.vy = face[0] * tuning.KNOCK_SPEED, tuning.KNOCK_SIDEWAYS_UP_SPEED


def send_back(hero: Hero, terrain: Terrain, time: int) -> None:
    """Stun the hero, and move it to the last safe ground or as near to that as it can get."""
    _put_down(hero, terrain, find_refuge(hero, terrain, time, time) or (hero.x, hero.y), time)


def crush(hero: Hero, terrain: Terrain, time: int) -> None:
    """Send back a hero for which the platforms have left no room. It is where it was before they moved.

    If it is walled in with nowhere to go, the platforms turn back instead.
    """
    refuge = find_refuge(hero, terrain, time, time - 1)
    if refuge is None:
        terrain.timetable = terrain.timetable.turned_back(time)
        if hero.grace:
            # It keeps its speed, or platforms that turn back in every tick would pin it down.
            hero.jolted = True
            terrain.place_platforms(hero.x, hero.y, time)
            return
    _put_down(hero, terrain, refuge or (hero.x, hero.y), time)


def stun(hero: Hero) -> None:
    """End what the hero was doing, and take control away unless that has happened too much of late."""
    hero.anchor, hero.climbing, hero.perch, hero.jolted = None, False, None, True
    hero.drift = hero.coyote = hero.jump_buffer = hero.steering_lock = hero.rolling = hero.released_speed = 0
    if hero.grace:
        return
    if hero.harried + tuning.HURT_TICKS > tuning.LONGEST_WITHOUT_CONTROL or hero.stuns >= tuning.MOST_STUNS:
        hero.grace = hero.hurt + tuning.GRACE_TICKS
    else:
        hero.hurt, hero.stuns, hero.recovered = tuning.HURT_TICKS, hero.stuns + 1, 0


def recover(hero: Hero) -> None:
    """Count one tick since the last hit. Every count returns to 0, so a hero at rest does not change."""
    hero.jolted = False
    if hero.hurt:
        hero.hurt -= 1
    if hero.grace:
        hero.grace -= 1
    if not hero.stuns:
        return
    if not hero.hurt:
        hero.recovered += 1
    hero.harried = 0 if hero.recovered > tuning.TICKS_TO_ACT else hero.harried + 1
    if hero.recovered > tuning.TICKS_TO_RECOVER:
        hero.stuns = hero.recovered = 0


def is_perched(hero: Hero) -> bool:
    """Return whether the hero has yet to leave the place, on or over spikes, where it was put down."""
    if hero.perch and (hero.y != hero.perch[1] or abs(hero.x - hero.perch[0]) >= TILE // 2 + HALF_WIDTH):
        hero.perch = None
    return hero.perch is not None


def record_safe_ground(hero: Hero, terrain: Terrain, time: int) -> bool:
    """Remember the harmless place where the hero stands. Return False if it was sent back instead."""
    # Turning round just before landing on spikes knocks the hero onwards, which must not get it across.
    if (hit := hero.landed_on_spikes) is not None and (hero.x - hit) * (hit - hero.safe[0]) > 0:
        send_back(hero, terrain, time)
        return False
    hero.struck, hero.landed_on_spikes = False, None
    column, row = hero.x // TILE, hero.y // TILE
    if hero.y == row * TILE and terrain.holds_up(column, row - 1) and not terrain.tile(column, row - 1).hurts:
        hero.safe = column * TILE + TILE // 2, hero.y
    return True


def _put_down(hero: Hero, terrain: Terrain, point: Point, time: int) -> None:
    stun(hero)
    hero.x, hero.y = point
    hero.vx, hero.vy, hero.struck, hero.landed_on_spikes = 0, 0, False, None
    hero.perch = point if _is_over_spikes(terrain, *point) else None
    terrain.place_platforms(*point, time)


def _is_over_spikes(terrain: Terrain, x: int, y: int) -> bool:
    """Return whether a straight drop from here ends on spikes, and not on other ground or in water."""
    column, row = x // TILE, y // TILE
    while not terrain.tile(column, row).wet:
        row -= 1
        if terrain.holds_up(column, row):
            return terrain.tile(column, row).hurts
    return False

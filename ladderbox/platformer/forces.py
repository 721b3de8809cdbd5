"""How the hero's speed changes in a tick, given the controller's state.

Swimming, climbing, rolling, swinging and being hurt are only different forces.
"""

from ladderbox.platformer import tuning
from ladderbox.platformer.hero import Hero
from ladderbox.platformer.terrain import Terrain
from ladderbox.platformer.tuning import FLOAT_DEPTH, HEIGHT, TILE


def approach(value: int, goal: int, step: int) -> int:
    """Return `value` moved towards `goal` by at most `step`."""
    return min(value + step, goal) if value < goal else max(value - step, goal)


def run(hero: Hero, way: int, top_speed: int) -> None:
    """Speed up or brake a hero that is on the ground or in water. `way` is 0 when the state is `idle`."""
    speeding_up = way and 0 <= way * hero.vx <= top_speed
    hero.vx = approach(hero.vx, way * top_speed, tuning.RUN_ACCELERATION if speeding_up else tuning.BRAKING)


def steer_in_air(hero: Hero, way: int) -> None:
    """Steer a hero that is in the air.

    Holding the way that it already moves never slows it, so speed from a platform or a swing is kept.
    """
    if not way:
        hero.vx = approach(hero.vx, 0, tuning.AIR_BRAKING)
    elif way * hero.drift < 0:
        hero.drift = approach(hero.drift, 0, tuning.RUN_ACCELERATION)
    elif (lacking := tuning.RUN_SPEED - way * (hero.vx + hero.drift)) > 0:
        hero.vx += way * min(lacking, tuning.RUN_ACCELERATION)


def gravity(hero: Hero, jump_held: bool, sliding: bool) -> None:
    """Apply one tick of gravity, and cut a jump short if the jump button has been released."""
    if hero.released_speed and not jump_held:
        hero.vy, hero.released_speed = min(hero.vy, hero.released_speed), 0
    pull = tuning.RISING_GRAVITY if hero.vy > 0 or hero.anchor else tuning.FALLING_GRAVITY
    if hero.released_speed and -tuning.HANG_SPEED < hero.vy < tuning.HANG_SPEED:
        pull //= 2
    hero.vy = max(hero.vy - pull, -tuning.WALL_SLIDE_SPEED if sliding else -tuning.TOP_FALL_SPEED)


def float_level(hero: Hero, terrain: Terrain) -> int | None:
    """Return the y at which the hero would float, or None if the tile above it is water or solid."""
    column, row = hero.x // TILE, (hero.y + HEIGHT // 2) // TILE
    above = terrain.tile(column, row + 1)
    return None if above.wet or above.solid else (row + 1) * TILE - FLOAT_DEPTH


def swim(hero: Hero, terrain: Terrain, diving: bool) -> None:
    """Set the vertical speed in water: the hero floats up to the surface, or sinks while it dives."""
    goal = -tuning.DIVE_SPEED if diving else tuning.FLOAT_SPEED
    hero.vy = approach(
        hero.vy, goal, tuning.WATER_BRAKING if hero.vy < -tuning.DIVE_SPEED else tuning.WATER_DRAG
    )
    level = float_level(hero, terrain)
    if level is not None and hero.vy > 0 and hero.y + hero.vy > level:
        hero.vy = max(level - hero.y, -tuning.FLOAT_SPEED)


def climb(hero: Hero, terrain: Terrain, way: int, upward: int) -> None:
    """Set the speed on a ladder. The hero slides to the middle unless steered, and stops at the top."""
    column = hero.x // TILE
    to_middle = column * TILE + TILE // 2 - hero.x
    hero.vx = way * tuning.LADDER_SIDE_SPEED or approach(0, to_middle, tuning.LADDER_SIDE_SPEED)
    hero.vy = upward * tuning.CLIMB_SPEED
    row = hero.y // TILE
    if upward > 0 and terrain.tile(column, row).climbable and not terrain.tile(column, row + 1).climbable:
        hero.vy = min(hero.vy, (row + 1) * TILE - hero.y)

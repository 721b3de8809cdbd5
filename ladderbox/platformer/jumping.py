"""The ways to jump. Coyote time, water, walls and the double jump only widen "can jump"."""

from typing import NamedTuple

from ladderbox.platformer import forces, grapple, tuning
from ladderbox.platformer.course import Ability
from ladderbox.platformer.hero import Hero
from ladderbox.platformer.platforms import PlatformState
from ladderbox.platformer.terrain import Terrain


class Jump(NamedTuple):
    """The parameters of one kind of jump."""

    speed: int
    variable: bool = True  # releasing the button cuts it short
    kick: int = 0  # the direction away from a wall, or 0
    lock: int = 0  # ticks without steering
    uses_air_jump: bool = False


def available(hero: Hero, terrain: Terrain, abilities: frozenset[Ability], wet: bool) -> Jump | None:
    """Return the jump that the hero can make now, or None.

    The double jump is checked last, so it is never spent while another jump is possible.
    """
    if hero.rolling:
        return None
    if wet:
        level = forces.float_level(hero, terrain)
        at_surface = level is not None and hero.y > level - tuning.TILE // 4
        return Jump(tuning.WATER_LEAP_SPEED if at_surface else tuning.STROKE_SPEED, variable=False)
    if hero.coyote:
        return Jump(tuning.JUMP_SPEED)
    if hero.anchor:
        return Jump(max(hero.vy, tuning.LINE_JUMP_SPEED), variable=False)
    if Ability.WALL_JUMP in abilities or Ability.WALL_CLIMB in abilities:
        for way in hero.facing, -hero.facing:
            _, wall = terrain.sweep_across(hero.x, hero.y, way * tuning.WALL_REACH)
            if wall and not wall.hurts:
                lock = tuning.WALL_JUMP_LOCK_TICKS if Ability.WALL_JUMP in abilities else 0
                return Jump(tuning.WALL_JUMP_SPEED, kick=-way, lock=lock)
    if hero.air_jump and Ability.DOUBLE_JUMP in abilities:
        return Jump(max(hero.vy, tuning.AIR_JUMP_SPEED), uses_air_jump=True)
    return None


def take_off(hero: Hero, jump: Jump, carrier: PlatformState | None) -> None:
    """Start a jump. `carrier` is the moving platform that the hero stands on, if any."""
    if hero.anchor:
        grapple.let_go(hero)
    # A rising platform adds its speed to the jump, but a sinking one takes none away.
    lift = max(0, carrier.dy) if carrier else 0
    hero.vy = jump.speed + lift
    hero.released_speed = tuning.RELEASED_JUMP_SPEED + lift if jump.variable else 0
    hero.steering_lock, hero.climbing = jump.lock, False
    hero.coyote = hero.jump_buffer = 0
    if jump.kick:
        hero.vx, hero.drift, hero.facing = jump.kick * tuning.WALL_KICK_SPEED, 0, jump.kick
    if jump.uses_air_jump:
        hero.air_jump = False


def nudge_round_corner(hero: Hero, terrain: Terrain) -> bool:
    """Move the hero aside if its head only clips a corner. Return whether it moved."""
    half = tuning.HALF_WIDTH
    edge = (hero.x + half) // tuning.TILE * tuning.TILE
    places = [edge - half, edge + half]
    for moving in terrain.nearby:
        places += [moving.left - half, moving.right + half]
    for x in places:
        near = abs(x - hero.x) <= tuning.CORNER_NUDGE
        if near and not (
            terrain.sweep_across(hero.x, hero.y, x - hero.x)[1] or terrain.sweep_up(x, hero.y, 1)[1]
        ):
            hero.x = x
            return True
    return False

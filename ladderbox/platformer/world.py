"""A side level in play. `World.tick` reads top to bottom: sense, decide, apply forces, move."""

import copy

from ladderbox.core import controller
from ladderbox.core.controller import Intent, Senses, State
from ladderbox.platformer import carrying, forces, grapple, hurting, jumping, tuning
from ladderbox.platformer.buttons import DOWN, GRAPPLE, JUMP, ROLL, across, upward
from ladderbox.platformer.course import Ability, Course, Spot
from ladderbox.platformer.crates import Crates
from ladderbox.platformer.hero import Hero
from ladderbox.platformer.platforms import PlatformState
from ladderbox.platformer.terrain import Terrain
from ladderbox.platformer.tiles import CRATE, STONE, Tile
from ladderbox.platformer.tuning import HEIGHT, TILE


class World:
    """The changing state of a side level: the hero, the crates, the time and whether it is won."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.terrain = Terrain(course, course.grid.copy())
        self.crates = Crates(self.terrain.grid)
        self.hero = Hero.standing_in(course.start)
        self.time = 0
        self.won = False
        self.terrain.place_platforms(self.hero.x, self.hero.y, 0)

    def fork(self) -> "World":
        """Return a copy to try moves in. It shares the grid, so its crates never move."""
        twin = copy.copy(self)
        twin.hero = self.hero.copy()
        twin.terrain, twin.crates = copy.copy(self.terrain), copy.copy(self.crates)
        twin.crates.loose, twin.crates.fixed = {}, True
        return twin

    def copy(self) -> "World":
        """Return a copy that goes on exactly as this would, and by itself."""
        twin, grid = self.fork(), self.terrain.grid
        # Only crates change the grid, which may be large.
        grid = grid.copy() if self.course.has_crates else grid
        twin.terrain, twin.crates = Terrain(self.course, grid), self.crates.copy_in(grid)
        twin.terrain.timetable, twin.terrain.nearby = self.terrain.timetable, self.terrain.nearby
        return twin

    def tick(self, held: int, aim: Spot | None = None) -> None:
        """Advance a sixtieth of a second with these buttons down. `aim` is an anchor being pointed at."""
        if self.won:
            return
        hero, terrain = self.hero, self.terrain
        self.time += 1
        pressed, hero.held = held & ~hero.held, held
        self._count_down_timers()
        if hero.hurt:
            held = pressed = 0
        if self.crates.loose:
            self.crates.fall(hero, self.time)
        carrier = self._ride_platforms()
        # A hero that was put down over spikes waits there for control, or it would be hurt for ever.
        perched = hero.perch is not None and hurting.is_perched(hero)
        if perched and hero.hurt:
            hero.state, self.won = State.IDLE, terrain.touches_window(hero.x, hero.y)
            return

        way, climb = 0 if hero.steering_lock else across(held), upward(held)
        if pressed or hero.anchor:
            self._use_abilities(held, pressed, way, aim)
        way = hero.facing if hero.rolling else way
        hero.facing = way or hero.facing

        # Sense.
        around = terrain.tile(hero.x // TILE, (hero.y + HEIGHT // 2) // TILE)
        if hero.climbing or climb:
            self._update_ladder_grip(around, climb)
        ground = terrain.sweep_down(hero.x, hero.y, 1, not held & DOWN)[1] if hero.vy <= 0 else None
        if perched and ground and ground.hurts:
            ground = STONE
        wall = terrain.sweep_across(hero.x, hero.y, way)[1] if way else None
        swimming = around.wet and not hero.climbing and hero.vy <= tuning.STROKE_SPEED
        footing = hero.climbing or (ground is not None and not ground.hurts and not ground.bounces)
        if footing and not hurting.record_safe_ground(hero, terrain, self.time):
            return
        if footing or swimming:
            self._restore_air_moves(footing)
        wet = swimming or (hero.climbing and around.climbable and around.wet)
        jump = jumping.available(hero, terrain, self.course.abilities, wet) if hero.jump_buffer else None

        # Decide.
        floating = swimming and hero.vy >= -tuning.DIVE_SPEED
        climbing_on = hero.climbing and climb != 0
        hero.state = state = controller.next_state(
            Senses(
                supported=ground is not None or hero.climbing or floating,
                way_free=wall is None or climbing_on,
                can_jump=jump is not None,
                rising=not hero.climbing and hero.vy > (tuning.FLOAT_SPEED if swimming else 0),
            ),
            Intent(going=way != 0 or climbing_on, wants_jump=hero.jump_buffer > 0),
        )

        # Apply forces.
        in_air = state is State.JUMP or state is State.FALL
        if jump and state is State.JUMP:
            jumping.take_off(hero, jump, carrier)
            swimming = swimming and hero.vy <= tuning.STROKE_SPEED
        if in_air and not swimming:
            self._apply_air_forces(way, held, wall)
        else:
            self._apply_supported_forces(way if state is not State.IDLE else 0, climb, swimming, held)
        if hero.rolling:
            hero.vx, hero.drift = hero.facing * tuning.ROLL_SPEED, 0
        if hero.anchor:
            grapple.hold(hero, hero.anchor, climb)

        # Move.
        self._move(way, ground, wall, not held & DOWN)
        if carrier and (hero.vy > 0 or carrying.carrier_of(hero, terrain) is None):
            hero.drift = carrier.dx
        self._lean_on_crate(way if wall is CRATE and ground else 0)
        self.won = terrain.touches_window(hero.x, hero.y)

    def _count_down_timers(self) -> None:
        hero = self.hero
        if hero.coyote:
            hero.coyote -= 1
        if hero.jump_buffer:
            hero.jump_buffer -= 1
        if hero.steering_lock:
            hero.steering_lock -= 1
        if hero.hurt or hero.stuns or hero.grace or hero.jolted:
            hurting.recover(hero)
        if hero.roll_cooldown:
            hero.roll_cooldown -= 1
        if hero.rolling:
            hero.rolling -= 1
            if not hero.rolling:
                hero.vx = hero.facing * tuning.RUN_SPEED if across(hero.held) == hero.facing else 0

    def _ride_platforms(self) -> PlatformState | None:
        """Move the hero with the platforms, or crush it. Return the one that carries it, or None."""
        hero, terrain = self.hero, self.terrain
        terrain.place_platforms(hero.x, hero.y, self.time)
        if not terrain.nearby:
            return None
        before = hero.x, hero.y
        carrier = carrying.carry(hero, terrain)
        if terrain.fits(hero.x, hero.y):
            return carrier if hero.vy <= 0 else None
        hero.x, hero.y = before
        hurting.crush(hero, terrain, self.time)
        return None

    def _use_abilities(self, held: int, pressed: int, way: int, aim: Spot | None) -> None:
        hero, abilities = self.hero, self.course.abilities
        if pressed & JUMP:
            hero.jump_buffer = tuning.JUMP_BUFFER_TICKS
        if hero.anchor and not (held & GRAPPLE and grapple.in_sight(hero, self.terrain, hero.anchor)):
            grapple.let_go(hero)
        if pressed & GRAPPLE and Ability.GRAPPLE in abilities:
            hero.facing = way or hero.facing
            grapple.throw(hero, self.terrain, aim)
        if (
            pressed & ROLL
            and Ability.ROLL in abilities
            and hero.air_roll
            and not (hero.roll_cooldown or hero.anchor)
        ):
            hero.rolling = tuning.ROLL_TICKS
            hero.roll_cooldown = tuning.ROLL_TICKS + tuning.ROLL_COOLDOWN_TICKS
            hero.facing, hero.air_roll, hero.climbing = way or hero.facing, False, False

    def _update_ladder_grip(self, around: Tile, climb: int) -> None:
        """Take hold of a ladder, or let go of it. `around` is the tile at the hero's middle."""
        hero, terrain = self.hero, self.terrain
        # When the hero climbs down, a ladder under its feet counts too.
        on_ladder = around.climbable or terrain.tile(hero.x // TILE, (hero.y - (climb < 0)) // TILE).climbable
        at_foot = climb <= 0 and terrain.sweep_down(hero.x, hero.y, 1, climb == 0)[1] is not None
        if not on_ladder or at_foot or hero.rolling or hero.anchor:
            if hero.climbing:
                hero.climbing, hero.vy = False, 0
        # A hero that rises faster than it climbs cannot take hold, or it could not jump off with Up held.
        elif hero.vy <= tuning.CLIMB_SPEED:
            hero.climbing = True

    def _restore_air_moves(self, footing: bool) -> None:
        """Give back the double jump and the air roll, now that the hero has footing or is in water."""
        hero = self.hero
        hero.air_jump = hero.air_roll = True
        hero.steering_lock = hero.released_speed = hero.drift = 0
        if footing:
            hero.coyote = tuning.COYOTE_TICKS + 1

    def _apply_air_forces(self, way: int, held: int, wall: Tile | None) -> None:
        hero = self.hero
        if hero.anchor:
            hero.vx += way * tuning.SWING_PUSH
        elif not hero.steering_lock and not hero.hurt:
            forces.steer_in_air(hero, way)
        sliding = wall is not None and Ability.WALL_SLIDE in self.course.abilities
        forces.gravity(hero, bool(held & JUMP), sliding)

    def _apply_supported_forces(self, way: int, climb: int, swimming: bool, held: int) -> None:
        hero = self.hero
        if hero.climbing:
            forces.climb(hero, self.terrain, way, climb)
        elif swimming:
            forces.run(hero, way, tuning.SWIM_SPEED)
            forces.swim(hero, self.terrain, diving=bool(held & DOWN))
        else:
            forces.run(hero, way, tuning.RUN_SPEED)
            hero.vy = 0

    def _move(self, way: int, ground: Tile | None, wall: Tile | None, ledges: bool) -> None:
        """Move the hero by its speed, and then react to any spikes or bouncy block that it touched."""
        hero, terrain = self.hero, self.terrain
        going, ceiling = hero.vx + hero.drift, None
        # The vertical move comes first, so that a hero who is wholly over a gap always drops into it.
        if hero.vy > 0:
            top = hero.y + hero.vy
            hero.y, ceiling = terrain.sweep_up(hero.x, hero.y, hero.vy)
            if ceiling and hero.state is State.JUMP and jumping.nudge_round_corner(hero, terrain):
                hero.y, ceiling = terrain.sweep_up(hero.x, hero.y, top - hero.y)
            ground = None
        elif hero.vy < 0:
            hero.y, ground = terrain.sweep_down(hero.x, hero.y, -hero.vy, ledges)
        if ground or ceiling:
            hero.vy = 0
        if going:
            hero.x, wall = terrain.sweep_across(hero.x, hero.y, going)
            way = 1 if going > 0 else -1
            if wall:
                hero.vx = hero.drift = hero.steering_lock = 0

        for tile, face in (ground, (0, 1)), (ceiling, (0, -1)), (wall, (-way, 0)):
            if tile and tile.hurts and not hero.rolling:
                hurting.take_hit(hero, terrain, face, going, self.time)
                return
        if ground and ground.bounces:
            hero.vy, hero.air_jump, hero.air_roll = tuning.BOUNCE_SPEED, True, True
            hero.coyote = hero.jump_buffer = hero.released_speed = 0

    def _lean_on_crate(self, way: int) -> None:
        """Count the ticks spent leaning on a crate, and push it after enough. `way` is 0 if not leaning."""
        hero = self.hero
        hero.leaning = hero.leaning + 1 if way else 0
        if hero.leaning == tuning.LEAN_TICKS:
            hero.leaning = 0
            self.crates.push((hero.x // TILE + way, (hero.y + HEIGHT // 2) // TILE, 0), way, self.time)

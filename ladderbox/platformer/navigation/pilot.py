"""The pilot, which tries buttons on a copy of the world and records them."""

from ladderbox.platformer import tuning
from ladderbox.platformer.buttons import JUMP, towards
from ladderbox.platformer.hero import Hero
from ladderbox.platformer.world import World

_CLOSE_ENOUGH = 120


class MoveFailedError(Exception):
    """Raised when a move does not work: the hero is hurt, would push a crate, or does not arrive."""


class Pilot:
    """Runs trial moves in a copy of the world, and records the buttons and the hero's path."""

    def __init__(self, world: World) -> None:
        self.world, self._timetable = world.fork(), world.terrain.timetable
        self.buttons: list[int] = []
        self.path: list[tuple[int, int]] = []
        self.ticks_flown = 0
        self.depends_on_time = False

    def start(self, hero: Hero, time: int) -> None:
        """Begin a new trial from this state of the hero, at this time."""
        world = self.world
        world.hero, world.time, world.won = hero.copy(), time, False
        world.terrain.timetable = self._timetable
        world.terrain.place_platforms(hero.x, hero.y, time)
        self.buttons, self.path = [], []
        # Once a moving platform has come near, the same buttons might fail at another time.
        self.depends_on_time = bool(world.terrain.nearby)

    def press(self, buttons: int, ticks: int = 1) -> None:
        """Hold buttons for some ticks. Raise MoveFailedError if the hero is hurt or would push a crate."""
        world = self.world
        for _ in range(ticks):
            if world.won:
                return
            world.tick(buttons)
            self.buttons.append(buttons)
            self.path.append((world.hero.x, world.hero.y))
            self.ticks_flown += 1
            if world.terrain.nearby:
                self.depends_on_time = True
            if world.hero.hurt or world.hero.jolted or world.hero.leaning >= tuning.LEAN_TICKS - 1:
                raise MoveFailedError

    def jump(self, buttons: int) -> None:
        """Press jump with these buttons. If jump is already held, release it for a tick first."""
        if self.world.hero.held & JUMP:
            self.press(buttons)
        self.press(buttons | JUMP)

    def steering(self, x: int, in_air: bool) -> int:
        """Return the button that brings the hero to rest at x soonest, or 0 for none."""
        hero = self.world.hero
        way = 1 if x > hero.x else -1
        to_go, speed = abs(x - hero.x), way * (hero.vx + hero.drift)
        if not hero.drift and to_go <= _CLOSE_ENOUGH:
            return 0
        if speed < 0:
            # Braking will do, unless it is well past the mark. Turning back for less looks like dithering.
            return towards(way) if to_go > 3 * _CLOSE_ENOUGH or hero.drift else 0
        braking = tuning.AIR_BRAKING if in_air else tuning.BRAKING
        faster = speed + tuning.RUN_ACCELERATION if speed < tuning.RUN_SPEED else speed
        if faster * (faster + braking) // (2 * braking) <= to_go:
            return towards(way)
        # Drift does not die away by itself, so the hero must steer against it.
        return towards(-way) if way * hero.drift > 0 else 0

    def stop_at(self, x: int) -> None:
        """Bring the hero to rest at x, or raise MoveFailedError if that takes too long."""
        hero = self.world.hero
        for _ in range(90):
            if self.world.won or (abs(x - hero.x) <= _CLOSE_ENOUGH and not hero.vx):
                return
            self.press(self.steering(x, in_air=False))
        raise MoveFailedError

"""The ways of getting from one place to another. Each is flown by the pilot, steering by what happens."""

from typing import NamedTuple, Protocol

from ladderbox.platformer import tuning
from ladderbox.platformer.buttons import DOWN, GRAPPLE, JUMP, ROLL, UP, towards
from ladderbox.platformer.course import Ability, Spot
from ladderbox.platformer.grapple import best_anchor
from ladderbox.platformer.navigation.pilot import MoveFailedError, Pilot
from ladderbox.platformer.navigation.places import Place, PlaceKind, place_of
from ladderbox.platformer.platforms import Platform
from ladderbox.platformer.tuning import HALF_WIDTH, HEIGHT, TILE
from ladderbox.platformer.world import World

_LONGEST_FLIGHT = 1000
_IN_MOTION = PlaceKind.BOUNCE, PlaceKind.FLUNG, PlaceKind.AIR


class Move(Protocol):
    """One way of getting from a place to another."""

    def fly(self, pilot: Pilot, start: Place) -> Place:
        """Make the move, and return the place where it ends, or raise MoveFailedError.

        That place may not be the intended one.
        """


def middle(column: int) -> int:
    """Return the x of the middle of a column."""
    return column * TILE + TILE // 2


def _arrived(pilot: Pilot) -> Place:
    if place := place_of(pilot.world):
        return place
    raise MoveFailedError


class Stride(NamedTuple):
    """A move to the next cell, on foot, on a ladder or through water.

    With no target, the hero rides its platform to the next place. With `centred` it first stops in the middle
    of its cell, as it must to go down a ladder through a hatch.
    """

    target: Place | None
    wait: int = 0
    centred: bool = False

    def fly(self, pilot: Pilot, start: Place) -> Place:
        pilot.press(0, self.wait)
        if self.centred:
            pilot.stop_at(middle(start.column))
        hero, target = pilot.world.hero, self.target
        for _ in range(80 if target else 700):
            buttons = 0
            if target:
                buttons = towards(target.column - start.column) or pilot.steering(
                    middle(target.column), False
                )
                if start.kind is PlaceKind.WATER:
                    if hero.y + 4 * hero.vy > target.row * TILE + 400 or target.row < start.row:
                        buttons |= DOWN
                elif target.column == start.column:
                    buttons = DOWN if target.row < start.row else UP
            pilot.press(buttons)
            place = place_of(pilot.world)
            if place and (
                place == target or (place != start and (not target or place.kind is not PlaceKind.LADDER))
            ):
                return place
        raise MoveFailedError


class Roll(NamedTuple):
    """A move that rolls from the edge of a cell, to cross spikes."""

    way: int

    def fly(self, pilot: Pilot, start: Place) -> Place:
        pilot.stop_at(middle(start.column) + self.way * (TILE // 2 - 200))
        pilot.press(0, pilot.world.hero.roll_cooldown)
        pilot.press(towards(self.way) | ROLL)
        pilot.press(towards(self.way), tuning.ROLL_TICKS - 1)
        pilot.press(0)
        return _arrived(pilot)


class TakeOff(NamedTuple):
    """The start of a move through the air: a jump, a walk off an edge or a drop through a plank."""

    way: int = 0
    run: int = 0  # how far past the middle of the cell to run first; beyond a ledge, that is coyote time
    stand: int | None = None  # or how far past the middle to stop first
    hold: int = 99  # ticks of jump; 0 walks off, and -1 drops through
    wait: int = 0

    def fly(self, pilot: Pilot, start: Place, steering: int) -> None:
        hero, ahead = pilot.world.hero, towards(self.way)
        if start.kind in _IN_MOTION:
            return
        if self.stand is not None:
            pilot.stop_at(middle(start.column) + self.stand)
        pilot.press(0, self.wait)
        if self.hold > 0:
            if start.kind is PlaceKind.GROUND and hero.vx * self.way < 0:
                pilot.press(ahead, 3)
            for _ in range(70 if self.run else 0):
                far_enough = (
                    start.kind is not PlaceKind.PLATFORM
                    and self.way * (hero.x - middle(start.column)) >= self.run
                )
                if far_enough or 0 < hero.coyote <= 2 or hero.leaning:
                    break
                pilot.press(ahead)
            pilot.jump(steering if self.stand is not None and not self.run else ahead)
            return
        for _ in range(70):
            pilot.press(DOWN if self.hold else ahead)
            if pilot.world.won or (place_of(pilot.world) is None and hero.vy < 0):
                return
            if self.hold == 0 and hero.vx == 0:
                break
        raise MoveFailedError


class Leap(NamedTuple):
    """A move through the air to a place or a platform.

    With `via`, the hero keeps to that column until it is level with the target.
    """

    target: Place | Platform
    take_off: TakeOff
    via: int | None = None
    onward: int = 0  # columns beyond the target to steer for, so as to land at a run
    high: bool = False  # spend the double jump at the top, and not at the last moment

    def fly(self, pilot: Pilot, start: Place) -> Place:
        world, hero = pilot.world, pilot.world.hero
        x, y = self._aim(world)
        upward = y > hero.y
        ladder = isinstance(self.target, Place) and self.target.kind is PlaceKind.LADDER
        may_double = Ability.DOUBLE_JUMP in world.course.abilities
        self.take_off.fly(pilot, start, pilot.steering(x if self.via is None else middle(self.via), True))
        hold, via = self.take_off.hold - 1, self.via
        for tick in range(_LONGEST_FLIGHT):
            # In the first ticks it may not have left the water yet.
            if (place := place_of(world)) and (place != start or tick > 8):
                return place
            if isinstance(self.target, Platform):
                x, y = self._aim(world)
            if via is not None and (hero.y >= y - 1000 or hero.vy < 0 if upward else hero.y < y + TILE + 800):
                via = None
            buttons = pilot.steering(x if via is None else middle(via), True)
            if ladder and abs(hero.x - x) < TILE // 2 and hero.y < y + TILE // 2:
                buttons |= UP
            over_it = abs(hero.x - x) < TILE * (0.85 + abs(self.onward)) and hero.y >= y
            falling_short = hero.y + hero.vy < y and not over_it
            if (
                hero.vy < 0
                and (falling_short or self.high)
                and may_double
                and hero.air_jump
                and not hero.coyote
            ):
                pilot.jump(buttons)
                hold, may_double = tick + 99, False
                continue
            if hero.vy < 0 and hero.y < y - TILE:
                break
            if hero.y > y + TILE // 2 and hero.vy < 0 and _over_plank(world):
                buttons |= DOWN
            pilot.press(buttons | (JUMP if tick < hold else 0))
        raise MoveFailedError

    def _aim(self, world: World) -> tuple[int, int]:
        """Return the point to steer for. For a platform, it is where the platform will be shortly."""
        if isinstance(self.target, Platform):
            left, bottom = self.target.at(world.terrain.timetable.at(world.time + 8))
            return left + self.target.width * TILE // 2, bottom + TILE
        if self.target.kind is PlaceKind.WINDOW:
            # Aiming at the window's middle presses the hero against any wall that the window is set in.
            return middle(self.target.column), self.target.row * TILE - HEIGHT // 2
        return middle(self.target.column + self.onward), self.target.row * TILE


def _over_plank(world: World) -> bool:
    hero = world.hero
    under = world.terrain.sweep_down(hero.x, hero.y, 100 - hero.vy)[1]
    return under is not None and under.ledge and not under.climbable


class JumpToGrab(NamedTuple):
    """A move through the air in one direction, to meet a wall or to throw the line at `anchor`."""

    way: int
    take_off: TakeOff
    double: bool = False  # use the double jump on the way
    anchor: Spot | None = None
    soonest: int = 0  # ticks of flight before the line may be thrown

    def fly(self, pilot: Pilot, start: Place) -> Place:
        world, hero, ahead = pilot.world, pilot.world.hero, towards(self.way)
        self.take_off.fly(pilot, start, ahead)
        double = self.double
        for tick in range(100):
            if (place := place_of(world)) and (place != start or tick > 8):
                return place
            column, half_row = hero.x // TILE, 2 * hero.y // TILE
            if self.anchor:
                if tick >= self.soonest and tick % 3 == 0 and best_anchor(hero, world.terrain) == self.anchor:
                    pilot.press(ahead | GRAPPLE)
                    if not hero.anchor:
                        break
                    return Place(PlaceKind.LINE, column // 2, half_row // 4, (hero.anchor, self.way))
            elif tick > 4 and hero.vy < 250 and world.terrain.sweep_across(hero.x, hero.y, self.way)[1]:
                return Place(PlaceKind.WALL, column, half_row // 2, (self.way, half_row, hero.air_jump))
            if double and hero.vy < -300:
                pilot.jump(ahead)
                double = False
            else:
                pilot.press(ahead | (JUMP if self.take_off.hold > 0 else 0))
        raise MoveFailedError


class Swing(NamedTuple):
    """A move on the grapple's line: reel in, build up a swing, and jump off.

    The hero jumps when it swings in the direction `way` for the `passes`-th time.
    """

    way: int
    reel: int  # ticks of reeling in
    passes: int
    late: bool  # jump near the end of the swing

    def fly(self, pilot: Pilot, start: Place) -> Place:
        hero, passes, counted = pilot.world.hero, 0, False
        for tick in range(420):
            if pilot.world.won:
                return _arrived(pilot)
            if not hero.anchor:
                break
            past = self.way * (hero.x - middle(hero.anchor[0]))
            speed = self.way * hero.vx
            counted &= speed > 0
            time_to_jump = speed < 300 if self.late else past > hero.line * 0.5 or speed < 150
            if tick >= self.reel and speed > 0 and past > -HALF_WIDTH and time_to_jump and not counted:
                passes, counted = passes + 1, True
                if passes == self.passes:
                    pilot.jump(towards(self.way) | GRAPPLE)
                    pilot.press(towards(self.way))
                    return Place(
                        PlaceKind.FLUNG, hero.x // TILE, hero.y // TILE, (self.way, hero.drift // 300)
                    )
            pilot.press(GRAPPLE | towards(hero.vx or self.way) | (UP if tick < self.reel else 0))
        raise MoveFailedError


class Nudge(NamedTuple):
    """A move that holds any buttons for a tenth of a second. It is tried when all others have failed."""

    buttons: int

    def fly(self, pilot: Pilot, start: Place) -> Place:
        pilot.press(self.buttons, 6)
        hero = pilot.world.hero
        if (place := place_of(pilot.world)) and place.kind is PlaceKind.WINDOW:
            return place
        motion = (
            (hero.vx + hero.drift) // 320,
            hero.vy // 240,
            hero.held & JUMP,
            hero.air_jump,
            hero.coyote > 0,
        )
        return Place(PlaceKind.AIR, hero.x // TILE, hero.y // TILE, (hero.x // 900, hero.y // 900, *motion))

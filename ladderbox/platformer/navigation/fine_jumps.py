"""The search for fine jumps: late ones, short ones, and those that are steered round a corner.

It follows every way of steering at once. States that share their height and their rise or fall are kept as
one set (see `strip`), so there are thousands of sets to step, where there are millions of states. It knows
running and jumping among stone, and keeps clear of other tiles. What it finds, the real hero then retraces.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from ladderbox.platformer import forces, tuning
from ladderbox.platformer.buttons import JUMP, LEFT, RIGHT
from ladderbox.platformer.course import Ability, Course, Spot
from ladderbox.platformer.hero import Hero
from ladderbox.platformer.navigation.moves import middle
from ladderbox.platformer.navigation.places import Goal, can_stand
from ladderbox.platformer.navigation.strip import GRAIN, SPEEDS, Strip
from ladderbox.platformer.tuning import HEIGHT, TILE
from ladderbox.platformer.world import World

_ON_GROUND = tuning.COYOTE_TICKS + 1
# The search ends when its sets take this much, which also limits its time.
_MOST_BYTES, _BYTES_PER_STEP = 96 * 2**20, 500
_WIDEST = 128
# A tick takes the hero at most this far sideways.
_LONGEST_TICK = tuning.RUN_SPEED + tuning.CORNER_NUDGE // GRAIN * GRAIN


class Height(NamedTuple):
    """The vertical part of the hero's state. Within one jump, each sorts before the next."""

    waited: int  # the coyote time that is left, negated
    sinking: int  # the upward speed, negated
    depth: int  # y, negated
    holding: bool  # jump has been held since the take-off

    @classmethod
    def of(cls, hero: Hero) -> "Height":
        return cls(-hero.coyote, -hero.vy, -hero.y, bool(hero.released_speed))

    def hero(self, x: int, speed: int) -> Hero:
        """Return a hero at this height."""
        hero = Hero(x, -self.depth, (x, -self.depth), speed, -self.sinking, coyote=-self.waited)
        if self.holding:
            hero.held, hero.released_speed = JUMP, tuning.RELEASED_JUMP_SPEED
        return hero


class Steering(NamedTuple):
    """States that were new at a height, and the steps that they came from."""

    height: Height
    states: int
    before: list["Steering"]


def suits(course: Course) -> bool:
    """Say whether the search knows how the hero moves in a course, and has room for its sets."""
    return course.width <= _WIDEST and not course.platforms and Ability.WALL_SLIDE not in course.abilities


class FineJumps:
    """One search, from any of some heroes to any of some goals."""

    def __init__(self, world: World, starts: Sequence[Hero], goals: Iterable[Goal]) -> None:
        self._world, self._strip = world.fork(), Strip(world.terrain)
        self._starts = {(Height.of(hero), hero.x, hero.vx): number for number, hero in enumerate(starts)}
        self._windows: set[Spot] = set()
        self._rests: dict[int, int] = defaultdict(int)
        for place, x in goals:
            if x is None:
                self._windows.add(place[1:3])
            else:
                self._rests[-place.row * TILE] |= self._strip.only(x, 0)
        cells = product(reversed(range(world.course.height)), range(world.course.width))
        self._stands = [(column, row) for row, column in cells if can_stand(world.terrain, column, row)]
        self._unreached, self._lowest_aim = list(self._stands), 0
        self._seen: dict[Height, int] = defaultdict(int)
        self._due: dict[Height, Steering] = {}
        self._queue: list[Height] = []
        self.bytes_held = 0
        # This is the number of a start, and the buttons from there.
        self.found: tuple[int, list[int]] | None = None
        for height, x, speed in self._starts:
            if speed in SPEEDS and x % GRAIN == GRAIN // 2:
                self._add(height, self._strip.only(x, speed), [])

    def search(self) -> Iterator[None]:
        """Run the search, yielding after each small piece of work. It may set `found`."""
        while self._queue and not self.found and self.bytes_held < _MOST_BYTES:
            step = self._due.pop(heapq.heappop(self._queue))
            height, states, _ = step
            self.bytes_held += states.bit_length() // 4 + _BYTES_PER_STEP
            if height.waited == -_ON_GROUND:
                self._find_lowest_aim()
            y = -height.depth
            out = states & (self._strip.windows(y // TILE) | self._strip.windows((y + HEIGHT - 1) // TILE))
            if arrived := self._at_goal(height, states, out):
                self.found = self._retraced(step, *self._strip.first(arrived))
            for _, after, reached in self.ticked(height, states ^ out):
                self._add(after, reached, [step])
            yield

    def stands(self) -> set[Spot]:
        """Return the cells in the middle of which the hero has come to rest."""
        return set(filter(self._has_rested_in, self._stands))

    def _has_rested_in(self, spot: Spot) -> bool:
        standing = self._seen[Height(-_ON_GROUND, 0, -spot[1] * TILE, False)]
        return bool(standing & self._strip.only(middle(spot[0]), 0))

    def _find_lowest_aim(self) -> None:
        """Work out how high the hero must be for a window, or for ground on which it has not yet been."""
        while self._unreached and self._has_rested_in(self._unreached[-1]):
            self._unreached.pop()
        aims = [row * TILE - HEIGHT for _, row in self._windows]
        self._lowest_aim = min(aims + [row * TILE for _, row in self._unreached[-1:]], default=0)

    def _add(self, height: Height, states: int, before: list[Steering]) -> None:
        # A flight that can only come down on known ground is not followed.
        if not height.waited and _rise(-height.sinking, height.holding) - height.depth < self._lowest_aim:
            return
        seen = self._seen[height]
        if not (new := states ^ (states & seen)):
            return
        self._seen[height] = seen | new
        if due := self._due.get(height):
            self._due[height] = Steering(height, due.states | new, due.before + before)
        else:
            self._due[height] = Steering(height, new, before)
            heapq.heappush(self._queue, height)

    def _at_goal(self, height: Height, states: int, out: int) -> int:
        """Return the states that end the search. `out` has those that touch any window."""
        if height.waited == -_ON_GROUND and (rests := (states ^ out) & self._rests[height.depth]):
            return rests
        rows = -height.depth // TILE, (HEIGHT - 1 - height.depth) // TILE
        for column, row in self._windows if out else ():
            if row in rows and (touching := out & self._strip.touching(column)):
                return touching
        return 0

    def ticked(self, height: Height, states: int) -> Iterator[tuple[int, Height, int]]:
        """Yield where a tick takes some states, as `World.tick` would: JUMP or 0, a height and a set."""
        strip, y, vy = self._strip, -height.depth, -height.sinking
        coyote, holding = max(-height.waited - 1, 0), height.holding
        standing = states & strip.solid(y // TILE - 1) if vy <= 0 and y % TILE == 0 else 0
        in_air = states ^ standing
        if standing:
            yield 0, *self._moved(y, 0, _ON_GROUND, False, strip.steered(standing, False))
        if not holding and (jumping := states if coyote else standing):
            yield from self._flown(y, tuning.JUMP_SPEED, 0, True, JUMP, strip.steered(jumping, True))
        if in_air:
            in_air = strip.steered(in_air, True)
            # Once the top of the jump is past, holding it makes no difference.
            if holding and vy > -tuning.HANG_SPEED:
                yield from self._flown(y, vy, coyote, True, JUMP, in_air)
            yield from self._flown(y, vy, coyote, holding, 0, in_air)

    def _flown(
        self, y: int, vy: int, coyote: int, holding: bool, jump: int, states: int
    ) -> Iterator[tuple[int, Height, int]]:
        """Yield where a tick in the air takes states that have been steered."""
        strip, vy, holding = self._strip, _after_gravity(vy, holding, jump), bool(jump)
        edge = HEIGHT - 1 if vy > 0 else 0
        row = (y + edge + vy) // TILE
        if row != (y + edge) // TILE and (stopped := states & strip.solid(row)):
            states ^= stopped
            if vy > 0:
                past, stopped = strip.nudged(stopped, row)
                states |= past
            if stopped:
                stop = row * TILE - HEIGHT if vy > 0 else (row + 1) * TILE
                yield jump, *self._moved(stop, 0, coyote, holding, stopped)
        if states:
            yield jump, *self._moved(y + vy, vy, coyote, holding, states)

    def _moved(self, y: int, vy: int, coyote: int, holding: bool, states: int) -> tuple[Height, int]:
        """Move states sideways at their new height, and drop those that touch a special tile."""
        strip = self._strip
        special = strip.special((y - 1) // TILE) | strip.special((y + HEIGHT) // TILE)
        if special:
            states &= ~special
        states = strip.moved(states, y // TILE, (y + HEIGHT - 1) // TILE)
        return Height(-coyote, -vy, -y, holding), states & ~special if special else states

    def _retraced(self, step: Steering, x: int, speed: int) -> tuple[int, list[int]] | None:
        """Work back from a state to a start, with each tick made by the real hero."""
        route: list[int] = []
        while (start := self._starts.get((step.height, x, speed))) is None:
            if (tick := self._tick_to(step, x, speed, route[-1] if route else 0)) is None:
                return None
            step, x, speed, buttons = tick
            route.append(buttons)
        return start, route[::-1]

    def _tick_to(
        self, step: Steering, x: int, speed: int, then: int
    ) -> tuple[Steering, int, int, int] | None:
        """Return a step, x, speed and buttons that lead to a state. It steers as `then` does if it can."""
        world, only = self._world, self._strip.only
        ways = dict.fromkeys([then & ~JUMP, 0, LEFT, RIGHT])
        near = range(max(x - _LONGEST_TICK, GRAIN // 2), x + _LONGEST_TICK + 1, GRAIN)
        for before in step.before:
            for jump, height, states in self.ticked(before.height, before.states):
                if height != step.height or not states & only(x, speed):
                    continue
                for was_at in sorted(near, key=lambda each: abs(each + speed - x)):
                    speeds = [each for each in SPEEDS if before.states & only(was_at, each)]
                    for way, was_going in product(ways, speeds):
                        hero = world.hero = before.height.hero(was_at, was_going)
                        if world.terrain.touches_window(hero.x, hero.y):
                            break
                        world.won = False
                        world.tick(way | jump)
                        if (hero.x, hero.vx, Height.of(hero)) == (x, speed, height):
                            return before, was_at, was_going, way | jump
        return None


@cache
def _after_gravity(vy: int, holding: bool, jump: int) -> int:
    hero = Height(0, -vy, 0, holding).hero(0, 0)
    forces.gravity(hero, bool(jump), False)
    return hero.vy


@cache
def _rise(vy: int, holding: bool) -> int:
    """Return the most that a hero in the air can still rise."""
    after = _after_gravity(vy, holding, JUMP)
    return after + _rise(after, holding) if after > 0 else 0

"""The navigator, which takes the hero to a clicked place with buttons that a player could press."""

import math
import time
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from enum import Enum, auto

from ladderbox.core.checks import Check, unchecked
from ladderbox.platformer.buttons import towards
from ladderbox.platformer.navigation.places import Goal, PlaceKind, goal_at, place_of
from ladderbox.platformer.navigation.planner import Graph, Node, Planner
from ladderbox.platformer.navigation.pushing import Push
from ladderbox.platformer.navigation.settling import about_to_drop
from ladderbox.platformer.tiles import CRATE
from ladderbox.platformer.tuning import LEAN_TICKS
from ladderbox.platformer.world import World

# A click's budget is counted in ticks of trial flight, so that it is the same on every machine.
MOST_TICKS_FLOWN = 250_000
_MOST_TICKS_NUDGED, _FEW_TICKS_NUDGED = 120_000, 6_000
_MOST_RESTARTS = 6
_LONGEST_COAST = 1200

_Aim = tuple[Goal, Push | None]


class NavigatorState(Enum):
    """How far the navigator has got with the last click."""

    IDLE = auto()
    PLANNING = auto()
    GOING = auto()
    NO_ROUTE = auto()


class Navigator:
    """Follows routes. Call `go` or `push` to begin, `plan` each frame and `buttons` each tick."""

    def __init__(self, world: World, in_lane: bool = False, brief: bool = False) -> None:
        """Set up a navigator. `in_lane` is for a walk, whose route touches a window only if one was clicked.

        It then also searches for fine jumps, as the solver does. A side level's clicks do not, since stored
        replays depend on where those lead. A `brief` one spends little on swings and last resorts.
        """
        self._world, self._in_lane, self._brief = world, in_lane, brief
        self._ticks_nudged = 0 if in_lane else _FEW_TICKS_NUDGED if brief else _MOST_TICKS_NUDGED
        self._graph, self._crate_moves = Graph(world), world.crates.moves
        self._queue: deque[int] = deque()
        self._work: Iterator[int] = iter(())
        self._click, self._restarts = (0.0, 0.0), 0
        self._pushes: Sequence[Push] = ()
        self._hurt, self._allowed_until = False, 0
        self.state = NavigatorState.IDLE
        self.goal: Goal | None = None
        self.pushing: Push | None = None  # what the route is to end with
        self.path: deque[tuple[int, int]] = deque()  # where the hero will be after each button in the queue

    @property
    def busy(self) -> bool:
        return self.state in (NavigatorState.PLANNING, NavigatorState.GOING)

    @property
    def preparing(self) -> bool:
        """Whether it is planning, or waiting out the rest of the time that it allowed itself to plan in."""
        early = self.state is NavigatorState.GOING and self._world.time < self._allowed_until
        return early or self.state is NavigatorState.PLANNING

    def go(self, x: float, y: float) -> None:
        """Start planning a route to a clicked point, given in tiles."""
        self._click, self._restarts, self._pushes = (x, y), 0, ()
        self._start()

    def push(self, *pushes: Push) -> None:
        """Start planning a route that goes behind a crate, and leans on it until it has moved one cell.

        It makes the first of the pushes to which it finds a route.
        """
        self._restarts, self._pushes = 0, pushes
        self._start()

    def stop(self) -> None:
        self.state = NavigatorState.IDLE
        self._queue.clear()
        self.path.clear()

    def plan(self, seconds: float = math.inf, check: Check = unchecked) -> None:
        """Go on planning until the plan is finished or about `seconds` have passed."""
        deadline = time.perf_counter() + seconds
        while self.state is NavigatorState.PLANNING and time.perf_counter() < deadline:
            check(next(self._work, 0))

    def buttons(self) -> int:
        """Return the buttons for the next tick. Call it once before each tick of the world.

        It starts planning again if the hero has been hurt or a crate has moved.
        """
        world = self._world
        knocked, self._hurt = world.hero.hurt > 0 and not self._hurt, world.hero.hurt > 0
        if self.busy and (knocked or world.crates.moves != self._crate_moves):
            self.stop()
            self._restarts += knocked
            self._start()
        if self.path:
            self.path.popleft()
        buttons = self._queue.popleft() if self._queue else 0
        if self.state is NavigatorState.GOING and not self._queue:
            self.state = NavigatorState.IDLE
        return buttons

    def _start(self) -> None:
        if self._world.crates.moves != self._crate_moves:
            self._graph, self._crate_moves = Graph(self._world), self._world.crates.moves
        aims = self._aims()
        self.goal, self.pushing = aims[0] if aims else (None, None)
        self.path.clear()
        self._hurt = self._world.hero.hurt > 0
        self.state, self._work = NavigatorState.PLANNING, self._plan(aims)

    def _aims(self) -> list[_Aim]:
        """Return where the route may end, the best first. A push is left out if its crate has since moved."""
        terrain = self._world.terrain
        points: list[tuple[tuple[float, float], Push | None]] = [
            ((push.column + 0.5 - 0.6 * push.way, push.row + 0.1), push)
            for push in self._pushes
            if terrain.tile(push.column, push.row) is CRATE and not push.obstacle(terrain)
        ]
        if not self._pushes:
            points = [(self._click, None)]
        return [(goal, push) for point, push in points if (goal := goal_at(terrain, *point))]

    def _plan(self, aims: list[_Aim]) -> Iterator[int]:
        """Search for a route and queue its buttons. After each small piece of work, yield the bytes held."""
        world, lead = self._world, 0
        while True:
            began, start = world.time, self._coast(lead)
            if self._restarts > _MOST_RESTARTS or not (found := (yield from self._search(start, aims))):
                break
            # The world has gone on meanwhile. That does no harm if the hero, at rest, meets no platform.
            if world.time <= start.time or (world.hero.moves_like(start.hero) and not found.depends_on_time):
                route = found.route() + self._lean(found)
                self.path = deque([(start.hero.x, start.hero.y)] * len(self._queue) + found.path())
                self._queue.extend(route or [0])
                self.state, self._allowed_until = NavigatorState.GOING, began + lead
                return
            lead = 2 * (world.time - began)
        self.state = NavigatorState.NO_ROUTE

    def _search(self, start: World, aims: list[_Aim]) -> Generator[int, None, Node | None]:
        """Take up the first aim that has a route, and return the end of that route. Yield the bytes held."""
        for goal, push in aims:
            no_win = self._in_lane and goal.place.kind is not PlaceKind.WINDOW
            planner = Planner(
                start,
                self._graph,
                [goal],
                self._ticks_nudged,
                no_win=no_win,
                fine_jumps=self._in_lane,
                brief=self._brief,
            )
            for _ in planner.search():
                if planner.ticks_flown > MOST_TICKS_FLOWN:
                    break
                yield planner.bytes_held
            if planner.found:
                self.goal, self.pushing = goal, push
                return planner.found
        return None

    def _lean(self, arrival: Node) -> list[int]:
        """Return the buttons that make the push, if one was asked for, from where the route ends."""
        if not self.pushing:
            return []
        future, button = self._world.fork(), towards(self.pushing.way)
        future.hero, future.time = arrival.hero.copy(), arrival.time
        for ticks in range(1, 2 * LEAN_TICKS):
            if future.hero.leaning == LEAN_TICKS - 1:
                return [button] * ticks
            future.tick(button)
        return []

    def _coast(self, least_ticks: int) -> World:
        """Queue buttons that finish any jump and bring the hero to rest. Return the world as it will be."""
        future, old, coast = self._world.fork(), self._queue, deque[int]()
        while len(coast) < _LONGEST_COAST and not future.won:
            place, before = place_of(future), future.hero.copy()
            if place and place.kind <= PlaceKind.PLATFORM:
                old.clear()
            buttons = old.popleft() if old else 0
            future.tick(buttons)
            if future.hero.moves_like(before) and not before.jolted and len(coast) >= least_ticks:
                # That tick changed nothing, so the route can start one tick sooner.
                future.hero, future.time = before, future.time - 1
                break
            coast.append(buttons)
            hero, place = future.hero, place_of(future)
            cannot_rest = place and place.kind in (PlaceKind.PLATFORM, PlaceKind.BOUNCE) and not hero.hurt
            if len(coast) >= least_ticks and (cannot_rest or about_to_drop(future)):
                break
        self._queue = coast
        return future

"""The search of a side level in which crates are pushed.

The navigator treats crates as fixed. So this search is over *stages*: an arrangement of the crates, with the
buttons that made it. From each, the navigator finds every place that the hero can reach, and each push from
one of those places starts another stage. Most pushes lead nowhere new, so stages go first that come soonest
after one which did.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from ladderbox.core.checks import Check
from ladderbox.core.pieces import Fill
from ladderbox.core.space import Cell
from ladderbox.platformer.buttons import towards
from ladderbox.platformer.course import Course
from ladderbox.platformer.navigation.places import Goal, Place, PlaceKind, place_of
from ladderbox.platformer.navigation.planner import Graph, Planner
from ladderbox.platformer.replay import MOST_TICKS
from ladderbox.platformer.tuning import CRATE_STEP_TICKS, LEAN_TICKS
from ladderbox.platformer.world import World

# The hero has walked up to a crate and pushed it within this long, if it can push it at all.
_TICKS_TO_PUSH = 2 * (LEAN_TICKS + CRATE_STEP_TICKS) + 20
_LONGEST_SETTLING = 600
# Nudges find the fine jumps. A stage gets few, since there are many stages.
_TICKS_NUDGED = 600


class PushSearch:
    """A search for a route to any of some windows. With none, it gathers the places that can be reached."""

    def __init__(self, course: Course, goals: list[Goal], most_ticks: int, check: Check) -> None:
        """`most_ticks` bounds the ticks that it simulates, so that it ends alike on every machine."""
        self._course, self._goals, self._ticks_left, self._check = course, goals, most_ticks, check
        self.places: set[Place] = set()
        self.route: list[int] | None = None
        self._order = count()
        self._stages: list[tuple[int, int, int, int, bytes]] = [(0, 0, 0, 0, b"")]
        self._searched: dict[tuple[Cell, ...], set[Place]] = defaultdict(set)
        self._bytes_held = 0

    def run(self) -> Iterator[int]:
        """Search until `route` is set, or nothing is left. Yield the bytes held, after each piece of work."""
        while self._stages and self._ticks_left > 0 and self.route is None:
            staleness, _, _, _, buttons = heapq.heappop(self._stages)
            world = self._after(buttons)
            buttons += bytes(self._settle(world))
            if world.won:
                self.route = list(buttons) or [0]
                return
            searched = self._searched[tuple(world.terrain.grid.find(Fill.CRATE))]
            if place_of(world) in searched or len(buttons) > MOST_TICKS:
                continue
            planner = Planner(world, Graph(world), self._goals, _TICKS_NUDGED, any_win=True)
            if not planner.visited and not planner.found:
                # The windows are walled off by crates, but the places are still wanted.
                planner = Planner(world, Graph(world), [], _TICKS_NUDGED, any_win=bool(self._goals))
            for _ in planner.search():
                yield self._bytes_held + planner.bytes_held
            self._ticks_left -= planner.ticks_flown
            if planner.found and self._goals:
                self.route = [*buttons, *planner.found.route()]
                return
            places = {place for place in planner.visited if place.kind is not PlaceKind.AIR}
            self._add_pushes(world, planner, buttons, staleness, places - self.places)
            searched |= places
            self.places |= places
            self._bytes_held += 100 * len(places)

    def _add_pushes(
        self, world: World, planner: Planner, before: bytes, staleness: int, new: set[Place]
    ) -> None:
        """Queue a stage for each number of times that each crate within reach can be pushed."""
        grid = world.terrain.grid
        # Standing on a crate that has moved is nothing new, unless it leads somewhere.
        progress = sum(grid[place.column, place.row - 1, 0] != Fill.CRATE for place in new) > 1
        staleness = 0 if progress else staleness + 1
        for place, node in planner.visited.items():
            for way in (-1, 1) if place.kind is PlaceKind.GROUND else ():
                x, y = place.column + way, place.row
                if grid[x, y, 0] == Fill.CRATE and grid[x + way, y, 0] == Fill.AIR:
                    pushes = list(self._pushes(before + bytes(node.route()), way))
                    # A crate is most often wanted as far as it will go.
                    for short, buttons in enumerate(reversed(pushes)):
                        rank = staleness + min(short, 2), -len(self.places), short
                        heapq.heappush(self._stages, (*rank, next(self._order), buttons))
                        self._bytes_held += len(buttons) + 200

    def _pushes(self, before: bytes, way: int) -> Iterator[bytes]:
        """Yield the buttons up to each push, as the hero goes on leaning one way."""
        world, ticks, waited = self._after(before), 0, 0
        while waited < _TICKS_TO_PUSH and not (world.hero.hurt or world.won):
            self._check()
            about_to_push, moves = world.hero.leaning == LEAN_TICKS - 1, world.crates.moves
            world.tick(towards(way))
            ticks, waited, self._ticks_left = ticks + 1, waited + 1, self._ticks_left - 1
            if about_to_push and world.crates.moves != moves:
                waited = 0
                yield before + bytes([towards(way)]) * ticks

    def _after(self, buttons: bytes) -> World:
        world = World(self._course)
        for held in buttons:
            self._check()
            world.tick(held)
        self._ticks_left -= len(buttons)
        return world

    def _settle(self, world: World) -> int:
        """Wait for the crates and the hero to come to rest, and return how many ticks that took."""
        began = world.time
        while world.time - began < _LONGEST_SETTLING and not world.won:
            if not (world.crates.loose or world.hero.hurt) and place_of(world):
                break
            self._check()
            world.tick(0)
        return world.time - began

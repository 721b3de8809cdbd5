"""A* over places, in which an edge is only a guess until its turn comes and the pilot has flown it.

Each edge is flown from the very state in which the one before it ended. So a route is a list of buttons
that has already been seen to work, and there is nothing left to go wrong in following it.
"""

import heapq
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import count, product

from ladderbox.platformer import tuning
from ladderbox.platformer.buttons import DOWN, JUMP, LEFT, RIGHT
from ladderbox.platformer.course import Spot
from ladderbox.platformer.hero import Hero
from ladderbox.platformer.navigation.fine_jumps import FineJumps, suits
from ladderbox.platformer.navigation.moves import Leap, Move, Nudge, Roll
from ladderbox.platformer.navigation.options import Option, Options
from ladderbox.platformer.navigation.pilot import MoveFailedError, Pilot
from ladderbox.platformer.navigation.places import Goal, Place, PlaceKind, place_of
from ladderbox.platformer.navigation.survey import Survey
from ladderbox.platformer.tuning import TILE
from ladderbox.platformer.world import World

# Above 1, the search heads for the goal at some cost to the shortness of the route.
_HEURISTIC_WEIGHT = 1.5
_COST_OF_A_RETRY = 22
_COST_OF_A_FAILURE_NEARBY = 3
_NUDGES = [Nudge(way | other) for way, other in product((0, LEFT, RIGHT), (0, JUMP))] + [Nudge(DOWN)]
# Each hold on an anchor is tried with dozens of swings, which are most of the cost of a search that fails.
_FEW_HOLDS = 3
_ALL_MOVES_FAIL = 1000
_MOST_WINDOWS_AIMED_AT = 12
# These were measured with tracemalloc, and rounded up.
_BYTES_PER_PLACE, _BYTES_PER_OPTION, _BYTES_PER_TICK, _BYTES_PER_FAILURE = 1600, 750, 130, 300


class Graph:
    """What has been learned about a level's edges. It is valid until a crate moves."""

    def __init__(self, world: World) -> None:
        self.survey = Survey(world.terrain)
        # This maps a place and an option's name to the index of the first move that is not known to fail.
        self.first_move: dict[tuple[Place, object], int] = {}


@dataclass(slots=True)
class Node:
    """A place that the search has reached, with the hero's exact state and the buttons from `before`."""

    place: Place
    hero: Hero
    time: int
    before: "Node | None"
    buttons: list[int]
    points: list[tuple[int, int]]
    depends_on_time: bool  # a moving platform came near on the way
    failures: int = 0  # how many moves from here have failed

    def route(self) -> list[int]:
        """Return the buttons for each tick from the start to this node."""
        return [buttons for node in self._from_start() for buttons in node.buttons]

    def path(self) -> list[tuple[int, int]]:
        """Return the hero's position after each tick of the route."""
        return [point for node in self._from_start() for point in node.points]

    def _from_start(self) -> list["Node"]:
        nodes = [self]
        while nodes[-1].before:
            nodes.append(nodes[-1].before)
        return nodes[::-1]


class Planner:
    """One search for a route to any of the goals. With no goals, it visits every place it can reach."""

    def __init__(
        self,
        world: World,
        graph: Graph,
        goals: list[Goal],
        nudge_ticks: float,
        any_win: bool = False,
        no_win: bool = False,
        fine_jumps: bool = False,
        brief: bool = False,
    ) -> None:
        """Prepare a search.

        A window near a goal will do as well as the goal. With `any_win` so will any, and with `no_win` none.
        With `fine_jumps`, that search is the last resort, if it suits the level. A `brief` search tries few
        swings, and has a move for hatches, which others leave to nudges since stored replays depend on that.
        """
        self._any_win, self._no_win, self._brief = any_win, no_win, brief
        self._holds = Counter[Spot]()
        self._graph, self._nudge_ticks, self._pilot = graph, nudge_ticks, Pilot(world)
        self._tries_fine_jumps = fine_jumps and suits(world.course)
        self._fine_jumps: FineJumps | None = None
        self._goals = {goal.place: goal for goal in goals}
        self._windows = [place[1:3] for place in self._goals if place.kind is PlaceKind.WINDOW]
        hero = world.hero
        spot = hero.x // TILE, (hero.y + tuning.HEIGHT // 2) // TILE
        nearest = sorted((place[1:3] for place in self._goals), key=lambda aim: _ticks_between(spot, aim))
        self._aims = [
            aim for aim in nearest[:_MOST_WINDOWS_AIMED_AT] if not graph.survey.walled_off(aim, spot)
        ]
        self._order = count()
        self._options: list[tuple[float, int, Node, Option, int, int]] = []
        self._to_nudge: list[tuple[float, int, Node]] = []
        self.visited: dict[Place, Node] = {}
        self.found: Node | None = None
        self._ticks_kept = 0
        if world.won or self._aims or not goals or len(nearest) > _MOST_WINDOWS_AIMED_AT:
            self._pilot.start(hero, world.time)
            self._pilot.world.won = world.won
            self._visit(place_of(world) or Place(PlaceKind.FLUNG, *spot), None)

    @property
    def ticks_flown(self) -> int:
        return self._pilot.ticks_flown

    @property
    def bytes_held(self) -> int:
        """About how much memory the search holds. It is counted, so it is the same on every machine."""
        return (
            len(self.visited) * _BYTES_PER_PLACE
            + len(self._options) * _BYTES_PER_OPTION
            + self._ticks_kept * _BYTES_PER_TICK
            + len(self._graph.first_move) * _BYTES_PER_FAILURE
            + (self._fine_jumps.bytes_held if self._fine_jumps else 0)
        )

    def stands(self) -> set[Spot]:
        """Return the cells in which the search has had the hero stand."""
        stands = {place[1:3] for place in self.visited if place.kind is PlaceKind.GROUND}
        return stands | self._fine_jumps.stands() if self._fine_jumps else stands

    def search(self) -> Iterator[None]:
        """Run the search, yielding after each small piece of work.

        When it ends, `found` is the route's last node, or None.
        """
        while not self.found:
            if self._options:
                self._try(*heapq.heappop(self._options))
            elif self._to_nudge and self._nudge_ticks > 0:
                node = heapq.heappop(self._to_nudge)[2]
                for nudge in _NUDGES:
                    self._nudge_ticks -= 6
                    self._fly(node, nudge)
            else:
                yield from self._search_fine_jumps() if self._tries_fine_jumps else ()
                return
            yield

    def _search_fine_jumps(self) -> Iterator[None]:
        """Search on from all the ground that has been reached, and fly what is found."""
        nodes = [node for node in self.visited.values() if node.place.kind is PlaceKind.GROUND]
        pilot = self._pilot
        search = self._fine_jumps = FineJumps(pilot.world, [n.hero for n in nodes], self._goals.values())
        yield from search.search()
        if search.found:
            node, route = nodes[search.found[0]], search.found[1]
            pilot.start(node.hero, node.time)
            with suppress(MoveFailedError):
                for buttons in route:
                    pilot.press(buttons)
                if place := place_of(pilot.world):
                    self._visit(place, node)

    def _try(self, rank: float, _: int, node: Node, option: Option, number: int, failures_seen: int) -> None:
        """Fly move `number` of an option. If it fails, queue the option again with its next move."""
        if option.name in self.visited:
            return
        if failures_seen < node.failures and option.length > 1:
            # What stopped one leap from here may stop the rest, and the longest most surely.
            rank += (node.failures - failures_seen) * option.length * _COST_OF_A_FAILURE_NEARBY
            self._enqueue(rank, node, option, number)
            return
        moves = option.moves()
        if number >= len(moves):
            return
        place = self._fly(node, moves[number])
        if place and _ended_as_intended(place, option.name, moves[number]):
            return
        node.failures += 1
        number = number + 1 if number + 1 < len(moves) else _ALL_MOVES_FAIL
        if node.place.kind is PlaceKind.GROUND and not self._pilot.depends_on_time:
            self._graph.first_move[node.place, option.name] = number
        if number != _ALL_MOVES_FAIL:
            self._enqueue(rank + _COST_OF_A_RETRY * number, node, option, number)

    def _enqueue(self, rank: float, node: Node, option: Option, number: int) -> None:
        heapq.heappush(self._options, (rank, next(self._order), node, option, number, node.failures))

    def _fly(self, node: Node, move: Move) -> Place | None:
        """Fly a move from a node, and visit the place where it ends. Return that, or None if it fails."""
        pilot = self._pilot
        pilot.start(node.hero, node.time)
        try:
            place = move.fly(pilot, node.place)
        except MoveFailedError:
            return None
        if place.kind is PlaceKind.AIR and (ground := place_of(pilot.world)) and ground not in self.visited:
            place = ground
        if place not in self.visited and not self.found:
            self._visit(place, node)
        return place

    def _visit(self, place: Place, before: Node | None) -> None:
        """Record that the pilot has reached a place, and queue its options unless it ends the route."""
        world = self._pilot.world
        node = self._node(place, before)
        if world.won:
            # Winning ends any route, so it counts only at a goal or within one cell of it.
            near = (abs(place.column - x) <= 1 and abs(place.row - y) <= 1 for _, x, y, _ in self._goals)
            if self._any_win or (any(near) and not self._no_win):
                self.found = node
            return
        if place in self._goals:
            self._finish(node, self._goals[place])
            return
        self.visited[place] = node
        self._ticks_kept += len(node.buttons)
        if self._brief and (anchor := world.hero.anchor):
            self._holds[anchor] += 1
            if self._holds[anchor] > _FEW_HOLDS:
                return
        heapq.heappush(
            self._to_nudge, (self._ticks_to_goal(place[1:3]) + node.time / 4, next(self._order), node)
        )
        if place.kind is not PlaceKind.AIR:
            for option in Options(world, place, self._graph.survey, self._aims, self._brief).all(
                self._windows
            ):
                number = self._graph.first_move.get((place, option.name), 0)
                if number != _ALL_MOVES_FAIL and option.name not in self.visited:
                    rank = node.time + option.cost + _HEURISTIC_WEIGHT * self._ticks_to_goal(option.towards)
                    self._enqueue(rank, node, option, number)

    def _finish(self, node: Node, goal: Goal) -> None:
        """Try to stop at the goal's exact x, and set `found` if that works."""
        pilot = self._pilot
        assert goal.x is not None
        pilot.start(node.hero, node.time)
        try:
            pilot.stop_at(goal.x)
            # In water, the route lasts until the hero has floated up.
            while pilot.world.hero.vy and len(pilot.buttons) < 300 and not pilot.world.won:
                pilot.press(0)
        except MoveFailedError:
            return
        arrived = place_of(pilot.world) == goal.place and abs(pilot.world.hero.x - goal.x) < TILE // 10
        if arrived or (pilot.world.won and not self._no_win):
            self.found = self._node(goal.place, node)

    def _node(self, place: Place, before: Node | None) -> Node:
        pilot = self._pilot
        depends_on_time = pilot.depends_on_time or (before is not None and before.depends_on_time)
        return Node(
            place, pilot.world.hero, pilot.world.time, before, pilot.buttons, pilot.path, depends_on_time
        )

    def _ticks_to_goal(self, spot: Spot) -> float:
        return min([_ticks_between(spot, aim) for aim in self._aims], default=0)


def _ended_as_intended(place: Place, target: object, move: Move) -> bool:
    if not isinstance(target, Place):
        # A roll ends on the ground, but any other such move has missed what it was to catch.
        return isinstance(move, Roll) or place.kind >= PlaceKind.PLATFORM
    onward = move.onward if isinstance(move, Leap) else 0
    return place in (target, target._replace(column=target.column + onward))


def _ticks_between(spot: Spot, other: Spot) -> float:
    """Return a rough estimate of the ticks needed to go from one cell to another."""
    up = other[1] - spot[1]
    return abs(other[0] - spot[0]) * TILE / tuning.RUN_SPEED + (10 * up if up > 0 else -4 * up)

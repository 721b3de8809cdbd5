"""Flying one leg of a walk with the navigator. The same lanes come up often, so flights are kept."""

from typing import NamedTuple

from ladderbox.core.checks import Check
from ladderbox.platformer.course import Course, Spot
from ladderbox.platformer.navigation.places import Goal, Place, PlaceKind
from ladderbox.platformer.navigation.planner import Graph, Planner
from ladderbox.platformer.replay import write_replay
from ladderbox.platformer.tuning import TILE
from ladderbox.platformer.world import World

_MOST_KEPT = 4096


class Flight(NamedTuple):
    """The buttons that reached the goal, or None with the places that were reached instead."""

    replay: str | None
    reached: frozenset[Spot] = frozenset()


_kept: dict[tuple[object, ...], Flight] = {}


def fly(course: Course, goal: Spot, check: Check) -> Flight:
    """Take the hero to a window, or else to rest in the middle of a cell without touching one."""
    key = course.grid.size, course.grid.with_shell.tobytes(), course.start, goal
    if (flight := _kept.get(key)) is None:
        if len(_kept) >= _MOST_KEPT:
            _kept.clear()
        flight = _kept[key] = _flown(course, goal, check)
    return flight


def _flown(course: Course, spot: Spot, check: Check) -> Flight:
    world, out = World(course), spot in course.windows
    if out:
        goal = Goal(Place(PlaceKind.WINDOW, *spot))
    else:
        goal = Goal(Place(PlaceKind.GROUND, *spot), spot[0] * TILE + TILE // 2)
    planner = Planner(world, Graph(world), [goal], 0, any_win=out, no_win=not out, fine_jumps=True)
    for _ in planner.search():
        check()
    if planner.found:
        return Flight(write_replay(planner.found.route() or [0]))
    return Flight(None, frozenset([*planner.stands(), *course.windows]))

"""Proofs for side levels: a route that the navigator finds and a replay confirms."""

from contextlib import suppress
from dataclasses import replace

from ladderbox.core.pieces import Fill
from ladderbox.levels.side_level import SideLevel
from ladderbox.platformer.course import Ability, Course, Spot
from ladderbox.platformer.navigation.places import Goal, Place, PlaceKind
from ladderbox.platformer.navigation.planner import Graph, Planner
from ladderbox.platformer.replay import parse_replay, write_replay
from ladderbox.platformer.replaying import play, replayed
from ladderbox.platformer.world import World
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.reasons import Cause, Unit, WorkDone
from ladderbox.search.result import Result, RouteReport, gave_up

# These limit the ticks that the planner's last resort may simulate. A report runs many searches, so each
# gets fewer.
_TICKS_NUDGED, _TICKS_NUDGED_IN_A_REPORT = 500_000, 60_000
_LONGEST_SETTLING = 1500
# This is roughly the memory that a place takes, with its options and their buttons.
_BYTES_PER_PLACE = 16_000


def solve_course(course: Course, budget: Budget, nudge_ticks: int = _TICKS_NUDGED) -> Result:
    """Search for a route to a window. Finding none proves nothing, so the result is then `gave_up`."""
    if not course.windows:
        return Result("unsolvable", None, 0, str(Cause.SANDBOX))
    world = _settled_world(course)
    goals = [Goal(Place(PlaceKind.WINDOW, *window)) for window in course.windows]
    planner = Planner(world, Graph(world), goals, nudge_ticks)
    try:
        _run(planner, budget)
    except GaveUpError as error:
        return gave_up(error.reason, len(planner.visited))
    if not planner.found:
        why = Cause.NO_ROUTE_PAST_CRATES if course.grid.find(Fill.CRATE) else Cause.NO_ROUTE
        return gave_up(why, len(planner.visited))
    moves = write_replay([0] * world.time + planner.found.route() or [0])
    if not replayed(course, moves).won:
        return gave_up(Cause.ROUTE_SPOILED, len(planner.visited))
    return Result("solved", moves, len(planner.visited))


def route_of(level: SideLevel, budget: Budget) -> RouteReport:
    """Return a report on the stored solution if it wins, or else on a search for a route."""
    if level.solution is not None and replayed(level.start, level.solution).won:
        return _report_with_path(level.start, Result("solved", level.solution, 0))
    return _report_with_path(level.start, solve_course(level.start, budget, _TICKS_NUDGED_IN_A_REPORT))


def analyze_course(course: Course, budget: Budget) -> RouteReport:
    """Return a route, the abilities that it needs and the reachable places, as far as the budget allows."""
    report = _report_with_path(course, solve_course(course, budget))
    try:
        if report.result.moves:
            report.needed_abilities = [
                a for a in Ability if a in course.abilities and _needs(course, a, budget)
            ]
        _run(planner := _planner_without_goal(course), budget)
        report.reachable = _places(planner)
    except GaveUpError as error:
        report.cut_short = error.reason
    return report


def reachable_places(course: Course, budget: Budget) -> list[Spot]:
    """Return the places that the hero can reach, or as many as are found within the budget."""
    planner = _planner_without_goal(course)
    with suppress(GaveUpError):
        _run(planner, budget)
    return _places(planner)


def _planner_without_goal(course: Course) -> Planner:
    """Return a planner with no goal, which therefore visits every place that it can reach."""
    world = _settled_world(course)
    return Planner(world, Graph(world), [], _TICKS_NUDGED_IN_A_REPORT)


def _places(planner: Planner) -> list[Spot]:
    return sorted({place[1:3] for place in planner.visited if place.kind <= PlaceKind.LADDER})


def _report_with_path(course: Course, result: Result) -> RouteReport:
    """Return a report with the hero's position at each tick of the result's moves."""
    world = World(course)
    path = [(world.hero.x, world.hero.y) for _ in play(world, parse_replay(result.moves or ""))]
    return RouteReport(result, len(path) if result.moves else None, path)


def _needs(course: Course, ability: Ability, budget: Budget) -> bool:
    without = replace(course, abilities=course.abilities - {ability})
    solved = solve_course(without, budget, _TICKS_NUDGED_IN_A_REPORT).moves is not None
    budget.check()
    return not solved


def _settled_world(course: Course) -> World:
    """Return a new world, run until any crates that start in the air have come to rest."""
    world = World(course)
    while world.crates.loose and world.time < _LONGEST_SETTLING and not world.won:
        world.tick(0)
    return world


def _run(planner: Planner, budget: Budget) -> None:
    budget.start()
    most, limit = budget.capacity(_BYTES_PER_PLACE)
    for _ in planner.search():
        budget.check()
        if len(planner.visited) > most:
            raise GaveUpError(limit)
        budget.progress(WorkDone(Unit.PLACES, len(planner.visited)))

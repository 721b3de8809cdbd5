"""Proofs for side levels: a route that the navigator finds and a replay confirms."""

import heapq
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from ladderbox.core.pieces import Fill
from ladderbox.levels.side_level import SideLevel
from ladderbox.platformer.course import Ability, Course, Spot
from ladderbox.platformer.navigation.places import Goal, Place, PlaceKind
from ladderbox.platformer.navigation.planner import Graph, Planner
from ladderbox.platformer.navigation.settling import settled_world, wait_for_win
from ladderbox.platformer.replay import MOST_TICKS, parse_replay, play, replayed, write_replay
from ladderbox.platformer.world import World
from ladderbox.search.budget import Budget, GaveUpError, reason_of
from ladderbox.search.pushes import PushSearch
from ladderbox.search.reasons import Cause, Limit, OverLimit, Unit, WorkDone
from ladderbox.search.reports import SideReport
from ladderbox.search.result import Result, gave_up

# These limit the ticks that the planner's last resort may simulate. A report runs many searches, so each
# gets fewer.
_TICKS_NUDGED, _TICKS_NUDGED_IN_A_REPORT = 500_000, 60_000
# The search that pushes crates may simulate this many times as much.
_PUSHING_SHARE = 8
_MOST_GOALS = 500
_SEARCH_ENDED = Cause.NO_ROUTE, Cause.ROUTE_SPOILED, Cause.ROUTE_TOO_LONG


def solve_course(course: Course, budget: Budget, nudge_ticks: int = _TICKS_NUDGED) -> Result:
    """Search for a route to a window. Finding none proves nothing, so the result is then `gave_up`."""
    if not course.windows:
        return Result("unsolvable", None, 0, str(Cause.SANDBOX))
    planners: list[Planner] = []
    try:
        result = Result("solved", _find_route(course, budget, nudge_ticks, planners.append), 0)
    except (GaveUpError, MemoryError) as error:
        result = gave_up(reason_of(error))
    return replace(result, positions=sum(len(planner.visited) for planner in planners))


def route_report(level: SideLevel, budget: Budget) -> SideReport:
    """Return a report on the stored solution if it wins, or else on a search for a route."""
    if level.solution is not None:
        report, won = _with_path(SideReport("solved", level.solution, 0), level.start, budget)
        if won:
            return report
    result = solve_course(level.start, budget, _TICKS_NUDGED_IN_A_REPORT)
    report = SideReport(**vars(result), stored_solution_loses=level.solution is not None)
    return _with_path(report, level.start, budget)[0]


def analyze_course(course: Course, budget: Budget) -> SideReport:
    """Return a route, the abilities that it needs and the reachable places, as far as the budget allows."""
    report = SideReport(**vars(solve_course(course, budget)))
    try:
        report, won = _with_path(report, course, budget)
        if won:
            needed = [a.value for a in Ability if a in course.abilities and _needs(course, a, budget)]
            report = replace(report, needed_abilities=needed)
        _run(planner := _planner_without_goal(course, budget), budget)
        return replace(report, reachable=_places([*planner.visited, *_places_by_pushing(course, budget)]))
    except (GaveUpError, MemoryError) as error:
        return replace(report, cut_short=str(reason_of(error)))


def reachable_places(course: Course, budget: Budget) -> list[Spot]:
    """Return the places that the hero can reach, or as many as are found within the budget."""
    planner, pushed = _planner_without_goal(course, budget), set[Place]()
    with suppress(GaveUpError):
        _run(planner, budget)
        pushed = _places_by_pushing(course, budget)
    return _places([*planner.visited, *pushed])


def _find_route(
    course: Course, budget: Budget, nudge_ticks: int, watch: Callable[[Planner], None] = lambda _: None
) -> str:
    """Return a replay that has been seen to win, or raise GaveUpError. `watch` is given the planner."""
    world = settled_world(course, budget.check)
    windows, (x, y) = list(course.windows), course.start
    if len(windows) > _MOST_GOALS:
        windows = heapq.nsmallest(_MOST_GOALS, windows, key=lambda spot: abs(spot[0] - x) + abs(spot[1] - y))
    goals = [Goal(Place(PlaceKind.WINDOW, *window)) for window in windows]
    watch(planner := Planner(world, Graph(world), goals, nudge_ticks, any_win=True, fine_jumps=True))
    _run(planner, budget)
    if planner.found or wait_for_win(world, budget.check):
        buttons = [0] * world.time + (planner.found.route() if planner.found else []) or [0]
    elif pushed := _search_pushes(course, goals, budget, nudge_ticks).route:
        buttons = pushed
    else:
        raise GaveUpError(Cause.NO_ROUTE)
    if len(buttons) > MOST_TICKS:
        raise GaveUpError(Cause.ROUTE_TOO_LONG)
    if not replayed(course, moves := write_replay(buttons), budget.check).won:
        raise GaveUpError(Cause.ROUTE_SPOILED)
    return moves


def _search_pushes(course: Course, goals: list[Goal], budget: Budget, nudge_ticks: int) -> PushSearch:
    """Return a search that pushes crates, once it has ended. With no crate, it ends at once."""
    search = PushSearch(course, goals, _PUSHING_SHARE * nudge_ticks, budget.check)
    for held in search.run() if course.grid.find(Fill.CRATE) else ():
        budget.check(held)
        _refuse_too_many(len(search.places), budget)
        budget.progress(WorkDone(Unit.PLACES, len(search.places)))
    return search


def _planner_without_goal(course: Course, budget: Budget) -> Planner:
    """Return a planner with no goal, which therefore visits every place that it can reach."""
    world = settled_world(course, budget.check)
    return Planner(world, Graph(world), [], _TICKS_NUDGED_IN_A_REPORT)


def _places_by_pushing(course: Course, budget: Budget) -> set[Place]:
    """Return the places that pushes open up, without those that are only the tops of crates that moved."""
    places = _search_pushes(course, [], budget, _TICKS_NUDGED_IN_A_REPORT).places
    return {place for place in places if course.grid[place.column, place.row - 1, 0] != Fill.AIR}


def _places(places: list[Place]) -> list[Spot]:
    return sorted({place[1:3] for place in places if place.kind <= PlaceKind.LADDER})


def _with_path(report: SideReport, course: Course, budget: Budget) -> tuple[SideReport, bool]:
    """Return a report with the hero's position at each tick of its moves, and whether they win."""
    if not (moves := report.moves):
        return report, False
    world = World(course)
    path = [(world.hero.x, world.hero.y) for _ in play(world, parse_replay(moves), budget.check)]
    return replace(report, path=path, ticks=len(path)), world.won


def _needs(course: Course, ability: Ability, budget: Budget) -> bool:
    """Say whether no route is found without an ability. Raise GaveUpError if the budget cannot tell."""
    try:
        _find_route(
            replace(course, abilities=course.abilities - {ability}), budget, _TICKS_NUDGED_IN_A_REPORT
        )
    except GaveUpError as error:
        if error.reason in _SEARCH_ENDED:
            return True
        raise
    return False


def _run(planner: Planner, budget: Budget) -> None:
    for _ in planner.search():
        budget.check(planner.bytes_held)
        _refuse_too_many(len(planner.visited), budget)
        budget.progress(WorkDone(Unit.PLACES, len(planner.visited)))


def _refuse_too_many(places: int, budget: Budget) -> None:
    if places > max(1, budget.positions):
        raise GaveUpError(OverLimit(Limit.POSITIONS, max(1, budget.positions)))

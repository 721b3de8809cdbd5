"""Proofs for side levels: a route that the navigator finds and a replay confirms."""

from dataclasses import dataclass, field, replace

from ladderbox.core.grid import Fill
from ladderbox.levels.text import counted
from ladderbox.platformer.course import Ability, Course, Spot
from ladderbox.platformer.navigation.places import Goal, Kind, Place
from ladderbox.platformer.navigation.planner import Graph, Planner
from ladderbox.platformer.replay import parse_replay, play, replayed, write_replay
from ladderbox.platformer.world import World
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.result import Result

# For the planner's last resort: a proof can afford more than a click, and a report asks many questions.
_TICKS_NUDGED, _TICKS_NUDGED_IN_A_REPORT = 500_000, 60_000
_LONGEST_SETTLING = 1500
# A place with its options and its buttons, roughly.
_BYTES_TO_A_PLACE = 16_000


@dataclass
class RouteReport:
    """What is None was not reached before the budget ran out."""

    result: Result
    ticks: int | None = None
    path: list[tuple[int, int]] = field(default_factory=list)
    needed_abilities: list[Ability] | None = None
    reachable: list[Spot] | None = None
    cut_short: str = ""


def solve_course(course: Course, budget: Budget, nudge_ticks: int = _TICKS_NUDGED) -> Result:
    """Finding no route proves nothing, so that is `gave_up`."""
    if not course.windows:
        return Result("unsolvable", None, 0, "a sandbox is never won")
    world = _settled(course)
    goals = [Goal(Place(Kind.WINDOW, *window)) for window in course.windows]
    planner = Planner(world, Graph(world), goals, nudge_ticks)
    try:
        _run(planner, budget)
    except GaveUpError as limit:
        return Result("gave_up", None, len(planner.visited), str(limit))
    if not planner.found:
        why = "no route found" + "; the search does not push crates" * bool(course.grid.find(Fill.CRATE))
        return Result("gave_up", None, len(planner.visited), why)
    moves = write_replay([0] * world.time + planner.found.route() or [0])
    if not replayed(course, moves).won:
        return Result(
            "gave_up", None, len(planner.visited), "a falling crate spoiled the route that was found"
        )
    return Result("solved", moves, len(planner.visited))


def analyze_course(course: Course, budget: Budget) -> RouteReport:
    report = RouteReport(solve_course(course, budget))
    try:
        if report.result.moves:
            world = World(course)
            report.path = [
                (world.hero.x, world.hero.y) for _ in play(world, parse_replay(report.result.moves))
            ]
            report.ticks = len(report.path)
            report.needed_abilities = [
                a for a in Ability if a in course.abilities and _needs(course, a, budget)
            ]
        world = _settled(course)
        planner = Planner(world, Graph(world), [], _TICKS_NUDGED_IN_A_REPORT)
        _run(planner, budget)
        report.reachable = sorted({place[1:3] for place in planner.visited if place.kind <= Kind.LADDER})
    except GaveUpError as limit:
        report.cut_short = str(limit)
    return report


def _needs(course: Course, ability: Ability, budget: Budget) -> bool:
    without = replace(course, abilities=course.abilities - {ability})
    solved = solve_course(without, budget, _TICKS_NUDGED_IN_A_REPORT).moves is not None
    budget.check()
    return not solved


def _settled(course: Course) -> World:
    """With any crates that start in the air come to rest."""
    world = World(course)
    while world.crates.loose and world.time < _LONGEST_SETTLING and not world.won:
        world.tick(0)
    return world


def _run(planner: Planner, budget: Budget) -> None:
    budget.start()
    fit = budget.megabytes * 2**20 // _BYTES_TO_A_PLACE
    for _ in planner.search():
        budget.check()
        if len(planner.visited) > min(fit, budget.positions):
            limit = (
                f"{budget.megabytes:g} MB"
                if fit < budget.positions
                else counted(budget.positions, "position")
            )
            raise GaveUpError(f"the limit of {limit} was reached")
        budget.progress(counted(len(planner.visited), "place"))

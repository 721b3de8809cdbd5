"""Walks: which the rules of `reach.py` allow, and a route that the real hero has taken.

A route is made of *legs*, each in one lane, with a turn on the spot between two. A rule proposes the route
with the fewest legs, and the navigator *flies* each. If it cannot, the rule is asked for another.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ladderbox.core.board import Board
from ladderbox.core.checks import Check, unchecked
from ladderbox.core.errors import Problem, PuzzleError, UnprovedError
from ladderbox.core.grid import Grid
from ladderbox.core.moves import OUT, Walk, parse_moves
from ladderbox.core.pieces import WINDOW, Fill
from ladderbox.core.space import Cell
from ladderbox.platformer.replay import parse_replay, play
from ladderbox.platformer.tuning import HEIGHT, TILE
from ladderbox.platformer.walking.flights import fly
from ladderbox.platformer.walking.lanes import AXES, Lane, lane_course, walking_grid
from ladderbox.platformer.walking.reach import Rule, cautious, generous, reach
from ladderbox.platformer.world import World

NO_FLIGHT = "no way found, though a daring jump may exist"


class Leg(NamedTuple):
    """A part of a route. It ends in a cell to stand in or at a window, by the buttons in `replay`."""

    lane: Lane
    start: Cell
    end: Cell
    replay: str = ""


def walks_of(
    board: Board, rule: Rule = generous, check: Check = unchecked, straight: bool = False
) -> list[Walk]:
    """Return the walks that a rule allows now: to beds in order, and then out.

    With `straight`, only those that keep to one lane.
    """
    if not board.can_wake:
        return []
    grid, (start,) = walking_grid(board), board.gold
    reached = {
        cell for axes in _axes_of(board, straight) for cell in reach(rule, grid, start, axes, check)[1:]
    }
    walks = [Walk(bed) for bed in sorted(board.beds & reached)]
    return [*walks, OUT] if reached & board.cells_of(WINDOW) else walks


def route_of(board: Board, walk: Walk, check: Check = unchecked, straight: bool = False) -> list[Leg] | None:
    """Return a flown route for a walk, or None if none is found. `straight` keeps to one lane."""
    if not board.can_wake or (walk.bed and walk.bed not in board.beds - board.box_cells):
        return None
    goals = {walk.bed} if walk.bed else board.cells_of(WINDOW)
    return route_to(walking_grid(board), min(board.gold), goals, _axes_of(board, straight), check)


def climb_of(board: Board, check: Check = unchecked) -> Leg | None:
    """Return the one leg of a flown `Room.free_exit`, which would win now, or None."""
    route = route_of(board, OUT, check) if board.room.free_exit else None
    return route[0] if route else None


def require_walk(board: Board, walk: Walk, place: str, check: Check = unchecked) -> None:
    """Raise PuzzleError unless the real hero can make a walk. It is an UnprovedError if some player might."""
    if why := why_no_walk(board, walk, check):
        raise PuzzleError(Problem(place, f"the walk {walk.name} cannot be made: {why}"))
    if not route_of(board, walk, check):
        raise UnprovedError(Problem(place, f"gave up on the walk {walk.name}: {NO_FLIGHT}"))


def might_win(board: Board, moves: str, check: Check = unchecked) -> bool:
    """Say whether the generous rule lets some moves win. If not, no player could win with them."""
    for move in parse_moves(moves):
        check()
        if isinstance(move, Walk) and not board.won and why_no_walk(board, move, check):
            return False
        board = board.made(move)
    return board.won or bool(board.room.free_exit and walks_of(board, check=check))


def why_no_walk(board: Board, walk: Walk, check: Check = unchecked) -> str:
    """Return the reason why no player could make a walk, or "" if the generous rule allows it."""
    if not board.beds:
        return "the room has no bed"
    if not board.can_wake:
        if len(board.gold) != 1:
            return "there must be one gold box in the room"
        in_bed = board.gold <= board.beds
        return (
            "a box lies on the gold box" if in_bed else f"the gold box, at {min(board.gold)}, is not in a bed"
        )
    if walk.bed and walk.bed not in board.beds:
        return f"the beds are at {', '.join(map(str, sorted(board.beds)[:8]))}"
    if walk.bed in board.box_cells:
        return "the gold box is in that bed already" if walk.bed in board.gold else "a box is in that bed"
    if walk not in walks_of(board, check=check):
        return "that bed is out of reach" if walk.bed else "no window is within reach"
    return ""


def route_to(
    grid: Grid, start: Cell, goals: Collection[Cell], ways: Sequence[Sequence[int]], check: Check = unchecked
) -> list[Leg] | None:
    """Return a flown route through a `walking_grid` to any of the goals, with easy jumps if there is one.

    Each of `ways` is a set of axes to try, with the one to start along first.
    """
    # After a failed flight, this has all that the navigator could reach from that cell along that axis.
    limits: dict[tuple[Cell, int], set[Cell]] = {}
    for rule in cautious, generous:
        for axes in ways:
            while legs := _fewest_legs(rule, grid, start, goals, axes, limits, check):
                for number, leg in enumerate(legs):
                    lane, course = leg.lane, lane_course(grid, leg.start, leg.lane.axis)
                    flight = fly(course, lane.spot(leg.end), check)
                    if flight.replay is None:
                        reached = {lane.cell(x - 1, y) for x, y in flight.reached} - {leg.end}
                        limits[leg.start, lane.axis] = reached & limits.get((leg.start, lane.axis), reached)
                        break
                    legs[number] = leg._replace(replay=flight.replay)
                else:
                    return legs
    return None


def trail_of(board: Board, legs: Sequence[Leg]) -> Iterator[tuple[float, float, float]]:
    """Yield the middle of the hero, in the room's coordinates, after each tick of a flown route."""
    grid = walking_grid(board)
    for lane, start, _, replay in legs:
        for world in play(World(lane_course(grid, start, lane.axis)), parse_replay(replay)):
            along, y = world.hero.x / TILE - 1, (world.hero.y + HEIGHT / 2) / TILE
            yield (along, y, lane.at + 0.5) if lane.axis == 0 else (lane.at + 0.5, y, along)


def _axes_of(board: Board, straight: bool = False) -> list[list[int]]:
    """Return the sets of axes that one walk may use."""
    return (
        [list(AXES.values())] if board.room.can_turn and not straight else [[axis] for axis in AXES.values()]
    )


def _fewest_legs(
    rule: Rule,
    grid: Grid,
    start: Cell,
    goals: Collection[Cell],
    axes: Sequence[int],
    limits: dict[tuple[Cell, int], set[Cell]],
    check: Check,
) -> list[Leg] | None:
    """Search breadth first, a leg at a time."""
    if not any(cell in goals for cell in reach(rule, grid, start, axes, check)):
        return None
    routes: dict[Cell, list[Leg]] = {start: []}
    queue = [start]
    for stand in queue:
        for axis in axes:
            # Two legs in one lane would be one leg.
            if routes[stand] and routes[stand][-1].lane.axis == axis:
                continue
            for end in reach(rule, grid, stand, [axis], check):
                if end not in routes and end in limits.get((stand, axis), [end]):
                    routes[end] = [*routes[stand], Leg(Lane.through(stand, axis), stand, end)]
                    if end in goals:
                        return routes[end]
                    if grid[end] != Fill.WINDOW:
                        queue.append(end)
    return None

"""Exact par for walks and climbs: search by the generous rule, and confirm by flight.

The generous rule claims at least all that the hero can do, so nothing beats the first solution that it finds.
If a walk of that one does not fly, the search goes on without that walk. Par is exact if the solution that
flies is no longer than the first. Among the shortest solutions, one with easy jumps is preferred.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from ladderbox.core.board import Board
from ladderbox.core.checks import Check
from ladderbox.core.moves import Move, Walk, written
from ladderbox.platformer.walking.reach import cautious
from ladderbox.platformer.walking.walks import climb_of, route_of, walks_of
from ladderbox.search.exploration import Exploration
from ladderbox.search.reasons import Cause
from ladderbox.search.result import Climb, Result, gave_up

# The search for an easier solution gives up after ruling out this many walks, since par is known by then.
_MOST_FINE_JUMPS = 12


class Confirmed(NamedTuple):
    """The shortest solution whose walks were all confirmed, if any, and the generous rule's par, if any."""

    moves: list[Move] | None
    least: int | None


Confirms = Callable[[Board, Walk, Check], bool]


def flies(board: Board, walk: Walk, check: Check) -> bool:
    return route_of(board, walk, check) is not None


def flies_straight(board: Board, walk: Walk, check: Check) -> bool:
    return route_of(board, walk, check, straight=True) is not None


def is_easy(board: Board, walk: Walk, check: Check) -> bool:
    return walk in walks_of(board, cautious, check)


def confirmed_solution(
    search: Exploration,
    check: Check,
    deepest: int | None = None,
    confirms: Confirms = flies,
    tries: float = math.inf,
) -> Confirmed:
    """Search until a solution of at most `deepest` moves is confirmed, or none is left, or no tries are."""
    moves = search.shortest(deepest)
    least = None if moves is None else len(moves)
    while moves is not None and search.start.room.has_walks:
        board = search.start
        for number, move in enumerate([*moves, *board.room.free_exit]):
            check()
            if isinstance(move, Walk) and not board.won and not confirms(board, move, check):
                search.forbid(moves[:number], move)
                break
            board = board.made(move)
        else:
            break
        moves = search.shortest(deepest) if (tries := tries - 1) else None
    return Confirmed(moves, least)


def result_of(search: Exploration, check: Check, confirms: Confirms = flies) -> Result:
    """Return what a search proves. The game's own rules replay a solution before it is given out."""

    def confirms_easily(board: Board, walk: Walk, check: Check) -> bool:
        return is_easy(board, walk, check) and confirms(board, walk, check)

    moves, least = confirmed_solution(search, check, confirms=confirms)
    if moves is None:
        return (
            Result("unsolvable", None, search.count)
            if least is None
            else gave_up(Cause.NO_FLIGHT, search.count)
        )
    board, count = search.start, search.count
    if board.room.has_walks:
        moves = (
            confirmed_solution(search, check, len(moves), confirms_easily, _MOST_FINE_JUMPS).moves or moves
        )
    for move in moves:
        check()
        before, board = board, board.made(move)
        if board == before:
            return gave_up(Cause.KERNEL_DISAGREES, search.count)
    leg = climb_of(board, check)
    if not (board.won or leg):
        return gave_up(Cause.KERNEL_DISAGREES, search.count)
    climb = Climb(leg.lane.axis_name, leg.replay) if leg else None
    return Result("solved", written(moves), count, par=len(moves), climb=climb, exact=len(moves) == least)

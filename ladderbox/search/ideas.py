"""Proving a room's idea: which events every solution must have, and where an author's line leaves par."""

from bisect import bisect
from collections.abc import Iterable

from ladderbox.core.events import CORNER
from ladderbox.core.moves import parse_moves, written
from ladderbox.levels.board import Board
from ladderbox.search.budget import Budget, GaveUpError, reason_of
from ladderbox.search.confirming import flies, flies_straight, result_of
from ladderbox.search.exploration import Exploration
from ladderbox.search.mechanics import events_used
from ladderbox.search.reasons import Cause
from ladderbox.search.result import Parting, Result, gave_up
from ladderbox.search.what_if import solution_at_par


def solve_without(board: Board, event: str, budget: Budget) -> Result:
    """Solve with no move that has an event. So "unsolvable" proves that every solution needs it."""
    confirms = flies_straight if event == CORNER else flies
    try:
        result = result_of(Exploration(board, budget, without=[event]), budget.check, confirms)
        if result.moves is not None and event in events_used(board, result.moves, budget.check):
            return gave_up(Cause.KERNEL_DISAGREES)
    except (GaveUpError, MemoryError) as error:
        return gave_up(reason_of(error))
    return result


def forces(board: Board, events: Iterable[str], budget: Budget) -> bool:
    """Say whether it is proved that none of some events can be avoided. Raise GaveUpError."""
    return all(Exploration(board, budget, without=[event]).shortest() is None for event in events)


def parting(board: Board, line: str, result: Result, budget: Budget) -> Parting | None:
    """Return where a winning line leaves the last of the shortest solutions, or None if it is one of them."""
    boards, moves = [board], parse_moves(line)
    for move in moves:
        budget.check()
        boards.append(boards[-1].made(move))
    # A press that moves nothing is no part of the line.
    kept = [number for number in range(len(moves)) if boards[number] != boards[number + 1]]
    if (par := result.par) is None or len(kept) <= par:
        return None

    def rest(made: int) -> str | None:
        return solution_at_par(boards[kept[made]], par - made, budget)

    # Once the line has left every shortest solution it never rejoins one, so a binary search will do.
    shared = bisect(range(1, par + 1), False, key=lambda made: rest(made) is None)
    own = [moves[number] for number in kept]
    return Parting(shared=written(own[:shared]), intended=written(own[shared:]), shortest=rest(shared) or "")

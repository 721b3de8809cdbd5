"""Solutions for any level."""

from dataclasses import replace

from ladderbox.core.board import Board
from ladderbox.levels.loader import Level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.platformer.climb import AXES, climbs_out, lane_course
from ladderbox.search.budget import DEFAULT_MEGABYTES, DEFAULT_POSITIONS, DEFAULT_SECONDS, Budget, GaveUpError
from ladderbox.search.result import Climb, Result
from ladderbox.search.routes import solve_course

NO_WAY_FOUND = "no way found, though a daring jump may exist"


def solve(
    puzzle: Level,
    *,
    seconds: float = DEFAULT_SECONDS,
    positions: int = DEFAULT_POSITIONS,
    megabytes: float = DEFAULT_MEGABYTES,
) -> Result:
    """For a puzzle, the shortest solution that comes first in N, E, S, W order. For a side level, a route."""
    return solve_level(puzzle, Budget(seconds, positions, megabytes))


def solve_level(level: Level, budget: Budget) -> Result:
    if not isinstance(level, Puzzle):
        return solve_course(level.start, budget)
    result = solve_board(level.start, budget)
    if level.start.room.climb and result.status == "unsolvable":
        return replace(result, status="gave_up", reason=NO_WAY_FOUND)
    if result.moves is not None and level.start.room.climb:
        return replace(result, climb=climb_from(level.start.after(result.moves)))
    return result


def solve_board(board: Board, budget: Budget) -> Result:
    """In a climb puzzle, `unsolvable` here only means that the whole-cell rule finds no way."""
    if board.room.sandbox:
        return Result("unsolvable", None, 1, "a sandbox is never won")
    # Here, so that importing the solver does not import numba.
    from ladderbox.search.exploration import Exploration, prepare

    prepare(budget)
    search = Exploration(board, budget)
    try:
        win = search.run(until_won=True)
    except GaveUpError as limit:
        return Result("gave_up", None, search.count, str(limit))
    except MemoryError:
        return Result("gave_up", None, search.count, "the machine ran out of memory")
    if win is None:
        return Result("unsolvable", None, search.count)
    moves = search.presses_to(win)
    return Result("solved", moves, search.count, par=len(moves))


def climb_from(board: Board) -> Climb | None:
    """A climb that the whole-cell rule claims, as the navigator makes it."""
    for name, axis in AXES.items():
        if axis in climbs_out(board) and (moves := solve_course(lane_course(board, axis), Budget()).moves):
            return Climb(name, moves)
    return None

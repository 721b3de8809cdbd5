"""Solutions for any level."""

from dataclasses import replace
from functools import singledispatch

from ladderbox.core.board import Board
from ladderbox.core.space import parse_presses
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle, winning_length
from ladderbox.levels.side_level import SideLevel
from ladderbox.platformer.climb import AXES, climbs_out, lane_course
from ladderbox.search.budget import DEFAULT_MEGABYTES, DEFAULT_POSITIONS, Budget, GaveUpError, reason_of
from ladderbox.search.explore import explore
from ladderbox.search.reasons import Cause
from ladderbox.search.result import Climb, Result, gave_up
from ladderbox.search.routes import solve_course


@singledispatch
def solve_level(level: Level, budget: Budget) -> Result:
    """Solve any kind of level within a budget."""
    raise TypeError(f"expected a level, not {type(level).__name__}")


@solve_level.register
def _solve_side_level(level: SideLevel, budget: Budget) -> Result:
    return solve_course(level.start, budget)


@solve_level.register
def _solve_puzzle(level: Puzzle, budget: Budget) -> Result:
    result = solve_board(level.start, budget)
    if level.start.room.climb and result.status == "unsolvable":
        return gave_up(Cause.NO_CLIMB, result.positions)
    if result.moves is not None and level.start.room.climb:
        try:
            return replace(result, climb=final_climb(level, result.moves, budget))
        except GaveUpError as error:
            return gave_up(error.reason, result.positions)
    return result


def solve_board(board: Board, budget: Budget) -> Result:
    """Solve from any position. In a climb puzzle, `unsolvable` only means that the whole-cell rule fails."""
    if board.room.sandbox:
        return Result("unsolvable", None, 1, str(Cause.SANDBOX))
    search = explore(board, budget)
    try:
        win = search.run(until_won=True)
        if win is None:
            return Result("unsolvable", None, search.count)
        moves = confirmed(board, search.presses_to(win), budget)
    except (GaveUpError, MemoryError) as error:
        return gave_up(reason_of(error), search.count)
    return Result("solved", moves, search.count, par=len(moves))


def confirmed(board: Board, moves: str, budget: Budget) -> str:
    """Return the kernel's moves once the game's own rules have won with them, or raise GaveUpError."""
    if winning_length(board, moves, budget.check) != len(moves):
        raise GaveUpError(Cause.KERNEL_DISAGREES)
    return moves


@singledispatch
def final_climb(level: Level, moves: str, budget: Budget) -> Climb | None:
    """Return the climb that wins a level after some moves, if it is a climb puzzle and there is one."""
    return None


@final_climb.register
def _final_climb_of_puzzle(level: Puzzle, moves: str, budget: Budget) -> Climb | None:
    board = level.start
    for press in parse_presses(moves) if board.room.climb else ():
        budget.check()
        board = board.after(press.name)
    return climb_from(board, budget)


def climb_from(board: Board, budget: Budget) -> Climb | None:
    """Return the navigator's replay of a climb that the whole-cell rule allows, or None if there is none."""
    # A lane is small, and --positions counts a room's positions, so only the clock is shared.
    budget = replace(budget, positions=DEFAULT_POSITIONS, megabytes=DEFAULT_MEGABYTES)
    for name, axis in AXES.items():
        if axis in climbs_out(board):
            if moves := solve_course(lane_course(board, axis), budget).moves:
                return Climb(name, moves)
            budget.check()
    return None

"""Solutions for any level."""

from collections.abc import Sequence
from dataclasses import replace
from functools import singledispatch

from ladderbox.core.board import Board
from ladderbox.core.moves import count_moves
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle, winning_length
from ladderbox.levels.side_level import SideLevel
from ladderbox.search.budget import Budget, GaveUpError, reason_of
from ladderbox.search.confirming import result_of
from ladderbox.search.exploration import Exploration
from ladderbox.search.nearness import nearness_of
from ladderbox.search.reasons import Cause
from ladderbox.search.result import Result, gave_up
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
    return solve_board(level.start, budget)


def solve_board(board: Board, budget: Budget) -> Result:
    """Solve from any position."""
    return solve_last([board], budget)[0]


def solve_last(path: Sequence[Board], budget: Budget) -> tuple[Result, Exploration | None]:
    """Solve the last board of a line of play. If it is lost, also return the search, which can go back."""
    if path[-1].room.sandbox:
        return Result("unsolvable", None, 1, str(Cause.SANDBOX)), None
    search = None
    try:
        result = result_of(search := Exploration(path[-1], budget, earliest=path[0]), budget.check)
        if result.status == "unsolvable":
            return replace(result, how_near=nearness_of(search)), search
        return result, None
    except (GaveUpError, MemoryError) as error:
        return gave_up(reason_of(error), search.count if search else 1), None


def confirmed(board: Board, moves: str, budget: Budget) -> str:
    """Return the kernel's moves once the game's own rules have won with them, or raise GaveUpError."""
    if winning_length(board, moves, budget.check) != count_moves(moves):
        raise GaveUpError(Cause.KERNEL_DISAGREES)
    return moves

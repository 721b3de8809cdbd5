"""Shortest solutions."""

from dataclasses import dataclass, replace
from typing import Literal

from ladderbox.core.board import Board
from ladderbox.levels.puzzle import Puzzle
from ladderbox.search.budget import DEFAULT_MEGABYTES, DEFAULT_POSITIONS, DEFAULT_SECONDS, Budget, GaveUpError


@dataclass(frozen=True)
class Result:
    """`unsolvable` is proved. `gave_up` proves nothing, and `reason` says which limit was reached."""

    status: Literal["solved", "unsolvable", "gave_up"]
    moves: str | None
    positions: int
    reason: str = ""

    @property
    def par(self) -> int | None:
        return None if self.moves is None else len(self.moves)


def solve(
    puzzle: Puzzle,
    *,
    seconds: float = DEFAULT_SECONDS,
    positions: int = DEFAULT_POSITIONS,
    megabytes: float = DEFAULT_MEGABYTES,
) -> Result:
    """The shortest solution that comes first in N, E, S, W order."""
    return solve_puzzle(puzzle, Budget(seconds, positions, megabytes))


def solve_puzzle(puzzle: Puzzle, budget: Budget) -> Result:
    result = solve_board(puzzle.start, budget)
    if puzzle.climb and result.status == "unsolvable":
        return replace(
            result, status="gave_up", reason="no way was found by sliding; climbs are not searched"
        )
    return result


def solve_board(board: Board, budget: Budget) -> Result:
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
    return Result("solved", search.presses_to(win), search.count)

"""What the solver can tell a player about the position that they are in."""

from collections.abc import Sequence

from ladderbox.core.board import Board
from ladderbox.search.budget import Budget
from ladderbox.search.result import Advice
from ladderbox.search.solver import solve_board


def advise(path: Sequence[Board], budget: Budget) -> Advice:
    """Solve the last board of `path`. If it is lost, also find how many moves back it could still be won.

    `path` is every board from the start to the present one.
    """
    result = solve_board(path[-1], budget)
    if result.status != "unsolvable":
        return Advice(result)
    # Every position after a lost one is lost, so a binary search finds the last that can be won.
    winnable, lost = -1, len(path) - 1
    while lost - winnable > 1:
        middle = (winnable + lost) // 2
        match solve_board(path[middle], budget).status:
            case "solved":
                winnable = middle
            case "unsolvable":
                lost = middle
            case "gave_up":
                return Advice(result)
    return Advice(result, len(path) - 1 - winnable if winnable >= 0 else None)

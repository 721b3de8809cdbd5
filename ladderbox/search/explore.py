"""The entry point to the compiled search. numba is imported at the first call, and not with this module."""

from typing import TYPE_CHECKING

from ladderbox.core.board import Board
from ladderbox.search.budget import Budget

if TYPE_CHECKING:
    from ladderbox.search.exploration import Exploration


def prepare(budget: Budget) -> None:
    """Compile the kernel, or load it from the cache, and only then start the budget's clock."""
    from ladderbox.search.exploration import load_kernel

    load_kernel(budget.compiling)
    budget.start()


def explore(board: Board, budget: Budget) -> "Exploration":
    """Return a search from a board, ready to run. Raise PuzzleError if the kernel does not know a piece."""
    from ladderbox.search.exploration import Exploration

    prepare(budget)
    return Exploration(board, budget)

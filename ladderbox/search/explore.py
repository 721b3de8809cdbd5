"""The entry point to the compiled search. numba is imported at the first call, and not with this module."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from ladderbox.core.board import Board
from ladderbox.search.budget import Budget

if TYPE_CHECKING:
    from ladderbox.search.exploration import Exploration


def prepare(budget: Budget) -> None:
    """Compile the kernel, or load it from the cache, with the budget's clock stopped."""
    with budget.paused():
        from ladderbox.search.exploration import load_kernel

        load_kernel(budget.compiling)
    budget.start()


def explore(
    board: Board, budget: Budget, extra_bytes: int = 0, without: Collection[str] = ()
) -> "Exploration":
    """Return a search from a board, ready to run. Raise PuzzleError if the kernel does not know a piece.

    `extra_bytes` is the memory for each position that the caller will need afterwards. `without` has the
    events that no move may have.
    """
    prepare(budget)
    from ladderbox.search.exploration import Exploration

    return Exploration(board, budget, extra_bytes, without)

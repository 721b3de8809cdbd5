"""Finding a shortest solution, to compare the player's with."""

from concurrent.futures import Future
from functools import cached_property

from ladderbox.core.moves import count_moves
from ladderbox.hosts.seams import Jobs
from ladderbox.levels.puzzle import Puzzle, winning_length
from ladderbox.play.hinting.hints import SECONDS
from ladderbox.search.advice import advise
from ladderbox.search.result import Advice, Par, Result


class ParLookup:
    """A shortest solution of a puzzle, from its file or from a background search."""

    def __init__(self, puzzle: Puzzle, moves: int, jobs: Jobs) -> None:
        """Use the stored solution if it agrees with the stored par and a win in `moves`, or else search.

        A room with walks is always searched, since its file cannot show that its par is exact.
        """
        self._stored: str | None = None
        self._future: Future[Advice] | None = None
        solution = puzzle.solution or ""
        if not puzzle.start.room.has_walks and (
            moves >= count_moves(solution) == puzzle.par == winning_length(puzzle.start, solution)
        ):
            self._stored = solution
        else:
            self._future = jobs.ask(advise, [puzzle.start], SECONDS)

    def drop(self) -> None:
        """Stop the search."""
        if self._future:
            self._future.cancel()

    @property
    def pending(self) -> bool:
        return self._future is not None and not self._future.done()

    @property
    def moves(self) -> str | None:
        """The solution, or None while the search is running or if it found none."""
        return result.moves if (result := self._result) else self._stored

    @property
    def par(self) -> Par | None:
        """The length of that solution, and whether nothing can beat it."""
        return None if self.pending else self._par

    @cached_property
    def _par(self) -> Par | None:
        if self.moves is None:
            return None
        return Par(count_moves(self.moves), self._result is None or self._result.exact)

    @property
    def _result(self) -> Result | None:
        future = self._future
        failed = future is None or self.pending or future.cancelled() or future.exception()
        return None if failed or future is None else future.result().result

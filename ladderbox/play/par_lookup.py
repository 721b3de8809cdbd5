"""Finding a shortest solution after a win, to compare the player's with."""

from concurrent.futures import Future

from ladderbox.levels.puzzle import Puzzle, winning_length
from ladderbox.play.hints import SECONDS
from ladderbox.search.advice import advise, advise_without_kernel
from ladderbox.search.result import Advice
from ladderbox.search.worker import Worker


class ParLookup:
    """A shortest solution of a puzzle that has just been won, from its file or from a background search."""

    def __init__(self, puzzle: Puzzle, presses: int, worker: Worker) -> None:
        """Use the stored solution if it agrees with the stored par and the player's win, or else search."""
        self._stored: str | None = None
        self._future: Future[Advice] | None = None
        solution = puzzle.solution or ""
        if puzzle.par == len(solution) == winning_length(puzzle.start, solution) and (
            len(solution) <= presses or puzzle.start.room.climb
        ):
            self._stored = solution
        else:
            self._future = worker.ask(advise, [puzzle.start], SECONDS, advise_without_kernel)

    @property
    def pending(self) -> bool:
        return self._future is not None and not self._future.done()

    @property
    def moves(self) -> str | None:
        """The solution, or None while the search is running or if it found none."""
        if self._future is None or self.pending or self._future.exception():
            return self._stored
        return self._future.result().result.moves

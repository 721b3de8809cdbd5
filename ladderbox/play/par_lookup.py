"""Finding a shortest solution after a win, to compare the player's with."""

from concurrent.futures import Future

from ladderbox.levels.puzzle import Puzzle, winning_length
from ladderbox.play.hints import SECONDS
from ladderbox.search.result import Result
from ladderbox.search.solver import solve_level
from ladderbox.search.worker import Worker


class ParLookup:
    def __init__(self, puzzle: Puzzle, presses: int, worker: Worker) -> None:
        """Take the file's word for it if its par, its solution and the player's win agree. Else search."""
        self._stored: str | None = None
        self._coming: Future[Result] | None = None
        solution = puzzle.solution or ""
        if puzzle.par == len(solution) == winning_length(puzzle.start, solution) and (
            len(solution) <= presses or puzzle.start.room.climb
        ):
            self._stored = solution
        else:
            self._coming = worker.ask(solve_level, puzzle, SECONDS)

    @property
    def pending(self) -> bool:
        return self._coming is not None and not self._coming.done()

    @property
    def moves(self) -> str | None:
        if self._coming is None or self.pending or self._coming.exception():
            return self._stored
        return self._coming.result().moves

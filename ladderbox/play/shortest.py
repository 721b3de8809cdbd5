"""After a win: how short it could have been, and a showing of that."""

from concurrent.futures import Future

from ladderbox.core.space import parse_presses
from ladderbox.levels.puzzle import Puzzle, winning_length
from ladderbox.play.game import Game
from ladderbox.play.hints import SECONDS
from ladderbox.search.solver import Result
from ladderbox.search.worker import Worker

_PAUSE_SECONDS = 0.35


class Shortest:
    def __init__(self, puzzle: Puzzle, presses: int, worker: Worker) -> None:
        """Take the file's word for it if its par, its solution and the player's win agree. Else search."""
        self._stored: str | None = None
        self._coming: Future[Result] | None = None
        solution = puzzle.solution or ""
        if puzzle.par == len(solution) == winning_length(puzzle.start, solution) and len(solution) <= presses:
            self._stored = solution
        else:
            self._coming = worker.ask("solver.solve_puzzle", puzzle, SECONDS)

    @property
    def pending(self) -> bool:
        return self._coming is not None and not self._coming.done()

    @property
    def moves(self) -> str | None:
        if self._coming is None or self.pending or self._coming.exception():
            return self._stored
        return self._coming.result().moves


class Showing:
    """A second game, which plays itself and leaves the player's history alone."""

    def __init__(self, game: Game, moves: str) -> None:
        self.game = Game(game.puzzle)
        self.game.camera = game.camera
        self._presses = parse_presses(moves)
        self._pause = 2 * _PAUSE_SECONDS

    @property
    def over(self) -> bool:
        return not self._presses and self._pause <= 0

    def advance(self, seconds: float) -> None:
        self.game.advance(seconds)
        if not self.game.playback.busy:
            self._pause -= seconds
            if self._pause <= 0 and self._presses:
                self.game.press(self._presses.pop(0))
                self._pause = _PAUSE_SECONDS

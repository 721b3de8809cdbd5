"""After a win: how short it could have been, and a showing of that."""

from concurrent.futures import Future
from copy import copy
from dataclasses import replace
from itertools import count

from ladderbox.core.space import parse_presses
from ladderbox.levels.puzzle import Puzzle, winning_length
from ladderbox.platformer.climb import climbs_out
from ladderbox.play.game import Game
from ladderbox.play.hints import SECONDS
from ladderbox.search.result import Result
from ladderbox.search.worker import Worker

_PAUSE_SECONDS = 0.35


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
            self._coming = worker.ask("solver.solve_level", puzzle, SECONDS)

    @property
    def pending(self) -> bool:
        return self._coming is not None and not self._coming.done()

    @property
    def moves(self) -> str | None:
        if self._coming is None or self.pending or self._coming.exception():
            return self._stored
        return self._coming.result().moves


class SolutionReplay:
    """A second game, which plays itself and leaves the player's history alone."""

    def __init__(self, game: Game, moves: str) -> None:
        self.game = Game(game.puzzle, game.speed)
        self.game.camera = copy(game.camera)
        if game.awake:
            self.game.camera.swing_to(replace(game.camera.viewpoint, side=False))
        self._tries = count()
        self._presses = parse_presses(moves)
        self._pause = 2 * _PAUSE_SECONDS

    @property
    def over(self) -> bool:
        return self.game.celebrating and self._pause <= 0

    def advance(self, seconds: float) -> None:
        self.game.advance(seconds)
        if self.game.playback.busy or self.game.camera.swinging:
            return
        self._pause -= seconds
        if self._pause > 0 or self.game.won:
            return
        self._pause = _PAUSE_SECONDS
        if self._presses:
            self.game.press(self._presses.pop(0))
        elif not self.game.awake:
            self.game.wake(climbs_out(self.game.board)[0])
        elif not (climb := self.game.awake.game).navigator.busy:
            # The lane may have several windows, not all within reach.
            x, y = climb.course.windows[next(self._tries) % len(climb.course.windows)]
            climb.go(x + 0.5, y + 0.5)

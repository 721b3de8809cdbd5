"""Showing the player a solution."""

from copy import copy
from dataclasses import replace
from itertools import count

from ladderbox.core.space import parse_presses
from ladderbox.platformer.climb import climbs_out
from ladderbox.play.game import Game

_PAUSE_SECONDS = 0.35


class SolutionReplay:
    """A second game, which plays itself and leaves the player's history alone."""

    def __init__(self, game: Game, moves: str) -> None:
        self.game = Game(game.puzzle, game.speed)
        self.game.camera = copy(game.camera)
        self.game.camera.let_go()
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
            # The lane may have several windows, not all within reach, so each is tried in turn.
            x, y = climb.course.windows[next(self._tries) % len(climb.course.windows)]
            climb.go(x + 0.5, y + 0.5)

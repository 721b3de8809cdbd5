"""The room on the title screen, which plays itself over and over."""

from ladderbox.bundle import ASSETS
from ladderbox.core.space import Direction
from ladderbox.levels.loader import load_level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.play.game import Game
from ladderbox.play.history import History

_PAUSE_SECONDS, _LONG_PAUSE_SECONDS = 0.7, 2.0


class Demo:
    """A game that plays its own solution in a loop. Its room is not in the campaign, so it spoils nothing."""

    def __init__(self) -> None:
        puzzle = load_level(ASSETS / "title-room.json")
        assert isinstance(puzzle, Puzzle)
        self.game = Game(puzzle)
        self._presses = [Direction[letter] for letter in puzzle.solution or ""]
        self._pause = _LONG_PAUSE_SECONDS

    def advance(self, seconds: float) -> None:
        game = self.game
        game.advance(seconds)
        game.sounds.clear()
        self._pause -= 0 if game.playback.busy else seconds
        if self._pause <= 0:
            if game.won:
                game.history = History(game.puzzle.start)
            else:
                game.press(self._presses[game.history.now.count])
            self._pause = _PAUSE_SECONDS if game.history.now.count else _LONG_PAUSE_SECONDS

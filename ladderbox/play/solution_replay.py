"""Showing the player a solution."""

from copy import copy
from dataclasses import replace

from ladderbox.core.moves import Walk, parse_moves
from ladderbox.core.pieces import WINDOW
from ladderbox.core.space import Direction
from ladderbox.interaction.actions import Action
from ladderbox.platformer.walking.walks import route_of
from ladderbox.play.game import Game

_PAUSE_SECONDS = 0.35


class SolutionReplay:
    """A second game, which plays itself and leaves the player's history alone."""

    def __init__(self, game: Game, moves: str, title: str = "A shortest solution") -> None:
        self.title = title
        self.game = Game(game.puzzle, game.speed)
        self.game.camera = copy(game.camera)
        self.game.camera.let_go()
        if game.awake:
            self.game.camera.swing_to(replace(game.camera.viewpoint, side=False))
        self._moves = [*parse_moves(moves), *game.board.room.free_exit]
        self._walk: Walk | None = None
        self._pause = 2 * _PAUSE_SECONDS

    @property
    def over(self) -> bool:
        return self.game.celebrating and self._pause <= 0

    def advance(self, seconds: float) -> None:
        game = self.game
        game.advance(seconds)
        if game.playback.busy or game.camera.swinging or (game.awake and game.awake.on_its_way):
            return
        self._pause -= seconds
        if self._pause > 0 or game.won:
            return
        self._pause = _PAUSE_SECONDS
        if game.awake and self._walk:
            if self._walk.bed and game.awake.bed == self._walk.bed:
                game.act(Action.SLEEP)
            elif game.board.gold:
                game.awake.go_to([self._walk.bed] if self._walk.bed else game.board.cells_of(WINDOW))
        elif self._moves:
            move = self._moves.pop(0)
            if isinstance(move, Direction):
                game.press(move)
            elif legs := route_of(game.board, move):
                self._walk = move
                game.wake(legs[0].lane.axis)

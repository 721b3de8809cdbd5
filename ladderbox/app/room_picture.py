"""A game's room in the window. It keeps what has not changed since the last frame."""

from typing import TYPE_CHECKING

from arcade.gl import Framebuffer

from ladderbox.app.hud import room_area
from ladderbox.app.panel import unit_of
from ladderbox.play.game import Game, Ghosts
from ladderbox.scene.figures import blinking
from ladderbox.scene.picking import pointer_mark
from ladderbox.scene.projector import Area
from ladderbox.scene.quads import NO_QUADS, joined
from ladderbox.scene.stage import Stage
from ladderbox.scene.themes import theme_named

if TYPE_CHECKING:
    from ladderbox.app.window import GameWindow


class RoomPicture:
    def __init__(self, window: "GameWindow", game: Game) -> None:
        self._window, self._game = window, game
        self._view: object = None
        self._rest: object = None
        self._figures = NO_QUADS

    def update(self) -> None:
        """Call once a frame. A new view is painted quickly, and finely if it lasts to the next frame."""
        game, (width, height) = self._game, self._window.size
        view = game.camera.projector, width, height, game.puzzle.theme, game.spotlight
        self.quick = view != self._view
        if self.quick:
            unit, room = unit_of(self._window), game.board.room
            area = Area(*(edge * unit for edge in room_area(width / unit, height / unit)))
            self._view = view
            self.stage = Stage(
                room, theme_named(game.puzzle.theme), view[0].fitted(room.size, area), game.spotlight
            )

    def room(self) -> Framebuffer:
        shows = self.stage, self.quick
        return self._window.room_layer.refresh(shows, lambda: self._window.painter.set_stage(*shows))

    def draw_figures(self, clock: float, ghosts: Ghosts | None, pointer: tuple[int, int] | None) -> None:
        game, stage, blink = self._game, self.stage, blinking(clock)
        rest = None if game.playback.busy or game.awake else (stage, game.history.now, blink, ghosts, pointer)
        if rest is None or rest != self._rest:
            hero = game.awake.game.figures() if game.awake else None
            self._rest, self._figures = rest, stage.figures(game.poses(), blink, hero)
            if ghosts and rest:
                self._figures = joined(self._figures, stage.ghosts(game.board, *ghosts))
            if pointer and rest:
                self._figures = joined(self._figures, pointer_mark(game.board, stage.projector, *pointer))
        self._window.painter.paint(self._figures, stage.projector)

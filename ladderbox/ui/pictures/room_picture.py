"""Drawing a game's room in the window."""

from collections.abc import Callable, Hashable

from ladderbox.play.game import Game
from ladderbox.scene.cues.ceiling import ceiling_matters
from ladderbox.scene.cues.guides import pointer_mark
from ladderbox.scene.cues.press_cues import Ghosts
from ladderbox.scene.faces import Face, wearing
from ladderbox.scene.figures import blinking
from ladderbox.scene.projection import Area
from ladderbox.scene.quads import NO_QUADS, joined
from ladderbox.scene.room_scene import RoomScene
from ladderbox.scene.themes import theme_named
from ladderbox.ui.graphics import Graphics
from ladderbox.ui.widgets.panel import Panel


class RoomPicture:
    """Draws a `Game`'s room and boxes, reusing whatever has not changed since the last frame."""

    def __init__(self, graphics: Graphics, game: Game, area: Callable[[float, float], Area]) -> None:
        """Set up the view. `area` gives the room's part of a window of some width and height, in units."""
        self._graphics, self.game, self._area = graphics, game, area
        self._view: object = None
        self._figures_key: object = None
        self._figures = NO_QUADS
        self._follow_camera()
        self._view = None  # This makes the first frame a quick one.

    def appearance(self, clock: float) -> object:
        """Return a value that changes whenever the room's picture would, as `Screen.appearance` does."""
        game = self.game
        if game.moving:
            return clock
        # A new scene is painted quickly, so it calls for one more frame, to paint it finely.
        return game.history.now, game.puzzle.theme, self.scene, self._quick, blinking(clock)

    def draw_still(self, shows: object, lay_out: Callable[[Panel], None], hovered: Hashable) -> None:
        """Draw the room, and over it a panel that is laid out again when `shows` changes."""
        graphics = self._graphics
        self._follow_camera()
        scene, painter = self.scene, graphics.painter

        def paint_backdrop() -> None:
            graphics.room_cache.draw(scene.theme, lambda: painter.paint_sky(scene.theme))
            graphics.hud.show(lay_out, hovered)

        def paint_all() -> None:
            graphics.room_cache.draw(scene, lambda: painter.paint_room(scene))
            graphics.hud.show(lay_out, hovered)

        if self._quick:
            # The room keeps clear of the panel, so it can go on top, and the panel stays painted.
            painter.paint_room_over(scene, graphics.hud_cache.refresh((scene.theme, shows), paint_backdrop))
        else:
            graphics.hud_cache.draw((scene, shows), paint_all)

    def draw_figures(
        self,
        clock: float,
        face: Face,
        ghosts: Ghosts | None = None,
        pointer: tuple[float, float] | None = None,
    ) -> None:
        """Draw the boxes, and while they are at rest, any ghosts and the mark under the pointer."""
        game, scene, blink = self.game, self.scene, blinking(clock)
        board = game.shown_board
        rest = (
            None
            if game.playback.busy or game.spotlight
            else (scene, game.history.now, game.inspector, board, blink, face, ghosts, pointer)
        )
        if rest is None or rest != self._figures_key:
            self._figures_key, self._figures = (
                rest,
                wearing(scene.figures(game.poses(), blink, game.hero()), face),
            )
            if ghosts and not game.playback.busy:
                self._figures = joined(self._figures, scene.ghosts(game.board, ghosts))
            if pointer and rest:
                self._figures = joined(self._figures, pointer_mark(board, scene.projection, *pointer))
        self._graphics.painter.paint(self._figures, scene.projection)

    def _follow_camera(self) -> None:
        """Rebuild the scene if the view has changed. It is painted quickly until the camera rests."""
        game, (width, height) = self.game, self._graphics.window.size
        unit = self._graphics.scale.unit
        view = game.camera.projection, width, height, unit, game.puzzle.theme, game.spotlight
        self._quick = view != self._view or game.camera.held
        if view != self._view:
            room, self._view = game.board.room, view
            area = self._area(width / unit, height / unit).scaled(unit)
            self.scene = RoomScene(
                room,
                theme_named(game.puzzle.theme),
                view[0].fitted(room.size, area),
                game.spotlight,
                ceiling_matters(game.puzzle.start),
            )

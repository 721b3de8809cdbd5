"""The game's window. It owns what the screens share, and handles what does not depend on the screen."""

import arcade
from pyglet.image import ImageData

from ladderbox.app.devices.gamepads import Gamepads
from ladderbox.app.graphics import Graphics
from ladderbox.app.router import GameRouter
from ladderbox.app.widgets import cards
from ladderbox.app.widgets.banner import Banner
from ladderbox.app.widgets.panel import Panel
from ladderbox.profile.progress import Progress
from ladderbox.profile.settings import Settings
from ladderbox.scene.art import Art
from ladderbox.search.worker import Worker
from ladderbox.ui.bindings import Bindings
from ladderbox.ui.notice import Notice, notice_of


class GameWindow(arcade.Window):
    """The one window. It starts with no screen: ask its `router` for the first."""

    def __init__(self, settings: Settings, progress: Progress, size: tuple[int, int] = (1280, 720)) -> None:
        # Multisampling triples a frame's cost in software; the painter smooths edges itself.
        super().__init__(*size, "Ladderbox", resizable=True, antialiasing=False, vsync=True)
        self.set_minimum_size(320, 240)
        arcade.schedule_once(lambda _: self.finish_opening(), 0.3)

        self.settings, self.progress = settings, progress
        self.bindings, self.worker = Bindings(settings), Worker()
        self.graphics = Graphics(self, self.bindings.fill)
        self.router = GameRouter(self.graphics, self.bindings, progress, settings, self.worker)
        self.banner = Banner(Panel(self, self.bindings.fill))
        self._focused = True

    def on_control(self, control: str, down: bool) -> None:
        """Pass a gamepad button to the current screen."""
        # Every program gets a gamepad's input, so a press without the focus may be meant for another.
        if down and self._focused:
            self.bindings.used(control)
            self.router.current.press(control)
        elif not down:
            self.router.current.release(control)

    # The window's own handlers run after the screen's.

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if symbol == arcade.key.F11 and not self.router.current.catches_keys:
            self.settings.set("full_screen", not self.settings.data.full_screen)

    def on_update(self, delta_time: float) -> None:
        if self.settings.data.full_screen != self.fullscreen:
            self.set_fullscreen(self.settings.data.full_screen)
        self.banner.advance(delta_time, self._take_notice)

    def _take_notice(self) -> Notice | None:
        news = self.progress.take_news() or self.settings.take_news()
        return notice_of(news) if news else None

    def on_activate(self) -> None:
        self._focused = True

    def on_deactivate(self) -> None:
        self._focused = False

    def on_draw(self) -> None:
        self.banner.draw()
        self.graphics.drawn = self.router.current

    def on_close(self) -> None:
        close = super().on_close

        def keep_place_and_close() -> None:
            self.router.current.on_hide_view()
            close()
            self.worker.close()
            self.progress.flush()
            self.settings.flush()

        self.router.current.parent.leave(keep_place_and_close)

    def finish_opening(self) -> None:
        """Do what can wait until after the first frames: gamepads, the icon, and the win card's glyphs."""
        self._gamepads = Gamepads(self.on_control)
        if self.router.current.top_panel is not self.graphics.card:
            choices = (cards.Choice(None, "Play again, Watch par, Next", "R, P, Enter"),)
            cards.lay_out_win(
                self.graphics.card,
                cards.Win("Out of the window!", "0123456789 moves, par", "", True, choices),
            )
            self.graphics.card.begin()
        self.set_icon(ImageData(64, 64, "RGBA", Art.GOLD.portrait(64).tobytes(), pitch=-64 * 4))

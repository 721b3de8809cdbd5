"""The game's window. It owns what the screens share, and handles what does not depend on the screen."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pyglet
from pyglet.image import ImageData
from pyglet.window import key

from ladderbox.app.devices.desktop import DesktopWindow
from ladderbox.app.devices.gamepads import Gamepads
from ladderbox.app.devices.keys import control_of
from ladderbox.app.graphics import Graphics
from ladderbox.app.router import GameRouter
from ladderbox.app.screens.screen import Screen
from ladderbox.app.widgets import cards
from ladderbox.app.widgets.banner import Banner
from ladderbox.app.widgets.panel import Panel
from ladderbox.levels.text import printable
from ladderbox.profile.folder import sweep_profile
from ladderbox.profile.progress import Progress
from ladderbox.profile.settings import Settings
from ladderbox.scene.art import Art
from ladderbox.search.worker import Worker
from ladderbox.ui import window_size
from ladderbox.ui.bindings import Bindings
from ladderbox.ui.frame_pacer import FULL_RATE, FramePacer
from ladderbox.ui.key_repeat import KeyRepeat
from ladderbox.ui.notice import Notice, notice_of
from ladderbox.ui.wheel import Wheel

# Any of these may change the picture, so it is drawn at once.
_WAKING_EVENTS = {
    *("on_key_press", "on_key_release", "on_text", "on_mouse_motion", "on_mouse_drag", "on_mouse_press"),
    *("on_mouse_release", "on_mouse_scroll", "on_mouse_leave", "on_resize", "on_expose", "on_show"),
    *("on_activate", "on_deactivate", "on_close", "on_file_drop"),
}
_RESIZE_SETTLES_SECONDS = 0.5


class GameWindow(DesktopWindow):
    """The one window. It starts with no screen: ask its `router` for the first."""

    def __init__(self, settings: Settings, progress: Progress) -> None:
        self.settings, self.progress = settings, progress
        self.bindings, self.worker = Bindings(settings), Worker()
        self.pacer, self._repeat, self._wheel = FramePacer(), KeyRepeat(), Wheel()
        self.before_last_save: Callable[[], object] = lambda: None
        self.all_saved: bool | None = None  # It is None until the game quits.
        self._focused = True
        self._updated_at: float | None = None  # It is None until the first frame.
        width, height = settings.data.window or window_size.USUAL
        super().__init__("Ladderbox", (width, height), lambda name: name in settings.data.keys.values())

        self.graphics = Graphics(self, self.bindings.fill)
        self.router = GameRouter(self.graphics, self.bindings, progress, settings, self.worker)
        self.banner = Banner(Panel(self, self.bindings.fill))
        self.gamepads = Gamepads(self.on_control, self.wake, lambda: self.router.current.pause())
        self._remembered_size = self.size
        # arcade draws 60 frames a second, whatever they show. `frame` takes its place.
        pyglet.clock.unschedule(self._dispatch_frame)
        pyglet.clock.schedule_once(self.frame, 0)
        pyglet.clock.schedule_once(lambda _: self.finish_opening(), 0.3)

    # Frames.

    def frame(self, _: float = 0) -> None:
        """Let the time since the last frame pass, and draw if anything has changed."""
        began = time.perf_counter()
        seconds = self._catch_up()
        if self.closed:
            return
        screen = self.router.current
        if self._repeat.held is not None:
            self.pacer.wake()
        if self.pacer.should_draw((screen, screen.appearance(), self.banner.notice), seconds):
            self.draw(seconds)
        self._next_frame_in(max(0, began + self.pacer.interval - time.perf_counter()))

    def wake(self) -> None:
        """Draw a frame at once. Call this before handling input, which must not get time from before it."""
        resting = self.pacer.interval > FULL_RATE
        self.pacer.wake()
        if resting and self._updated_at is not None:
            self._catch_up()
            self._next_frame_in(0)

    def dispatch_event(self, name: str, *arguments: Any) -> None:
        """Pass an event to the screen and then to the window, waking the frames and noting held keys."""
        if name in _WAKING_EVENTS:
            self.wake()
        if name == "on_key_press" and self.current_view:
            self._hold(control_of(arguments[0]), lambda screen: screen.on_key_press(*arguments))
        if name == "on_mouse_scroll" and self.current_view:
            is_step = self._wheel.is_step(arguments[2], arguments[3], time.perf_counter())
            if not (is_step or self.router.current.scrolls_smoothly):
                return
        super().dispatch_event(name, *arguments)

    def on_update(self, delta_time: float) -> None:
        if self.settings.data.full_screen != self.fullscreen:
            self._remember_size()
            self.go_full_screen(self.settings.data.full_screen)
        self.gamepads.advance(delta_time)
        self._repeat.advance(delta_time)
        self.router.speaker.keep_music(self.router.current.music, not self.pacer.hidden)
        self.router.saves.advance(delta_time)
        self.banner.advance(delta_time, self._take_notice)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self.router.open_dropped(paths)

    def on_draw(self) -> None:
        self.banner.draw()
        self.graphics.drawn = self.router.current

    def _catch_up(self) -> float:
        """Update for the time that has passed since the last update, and return it."""
        now = time.perf_counter()
        seconds, self._updated_at = now - (self._updated_at or now), now
        self.dispatch_event("on_update", seconds)
        return seconds

    def _next_frame_in(self, seconds: float) -> None:
        pyglet.clock.unschedule(self.frame)
        pyglet.clock.schedule_once(self.frame, seconds)
        self.rest_for(seconds)

    def _take_notice(self) -> Notice | None:
        news = self.progress.take_news() or self.settings.take_news()
        return notice_of(news) if news else None

    # Input. The window's own handlers run after the screen's.

    def on_control(self, control: str, down: bool) -> None:
        """Pass a gamepad button to the current screen."""
        # Every program gets a gamepad's input, so a press without the focus may be meant for another.
        if down and self._focused:
            self.wake()
            self.bindings.used(control)
            if not control.startswith("TILT_"):
                self._hold(control, lambda screen: screen.press(control))
            self.router.current.press(control)
        elif not down:
            self._repeat.release(control)
            self.router.current.release(control)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if modifiers & key.MOD_COMMAND:
            # A Mac does not report the release of a key that was pressed with Command.
            self._repeat.release()
            if symbol == key.Q:
                self.on_close()
        elif symbol == key.F11 and not self.router.current.catches_keys:
            self.settings.set("full_screen", not self.settings.data.full_screen)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._repeat.release(control_of(symbol))

    def _hold(self, control: str, press: Callable[[Screen], object]) -> None:
        """Repeat a press while it is held, if the screen wants that. Any other press ends a repeat."""
        screen = self.router.current

        def again() -> None:
            if self.router.current is screen and screen.repeats(control):
                press(screen)
            else:
                self._repeat.release()

        self._repeat.release()
        if screen.repeats(control):
            self._repeat.hold(control, again)

    # The desktop.

    def on_activate(self) -> None:
        self._focused = True
        self.forget_held_keys()

    def on_deactivate(self) -> None:
        self._focused = False
        self._repeat.release()
        self.forget_held_keys()

    def on_hide(self) -> None:
        self.pacer.hidden = True
        if self.current_view:
            self.router.current.pause()

    def on_show(self) -> None:
        self.pacer.hidden = False

    def on_resize(self, width: int, height: int) -> None:
        pyglet.clock.unschedule(self._remember_size)
        pyglet.clock.schedule_once(self._remember_size, _RESIZE_SETTLES_SECONDS)

    def _remember_size(self, _: float = 0) -> None:
        if not (self.closed or self.fullscreen) and self.size != self._remembered_size:
            self._remembered_size, self.normal_size = self.size, self.unscaled_size()
            # A window that is minimised may have no size at all.
            with suppress(ValueError):
                self.settings.set("window", list(self.normal_size))

    # Quitting.

    def on_close(self) -> None:
        self.router.current.parent.leave(self.on_quit)

    def ask_to_quit(self) -> None:
        """Wake the window from any thread, and have it quit between frames with no questions."""
        pyglet.app.platform_event_loop.post_event(self, "on_quit")

    def on_quit(self) -> None:
        # Saving comes first, since on some Macs closing the last window ends the process.
        self.save_everything()
        pyglet.clock.unschedule(self.frame)
        super().on_close()

    def on_terminate(self) -> None:
        self.save_everything()

    def save_everything(self) -> None:
        """Make the last save, once, and name on stderr each file that it cannot write."""
        if self.all_saved is not None:
            return
        self.before_last_save()
        self.all_saved = False
        try:
            if self.current_view:
                self.router.current.keep_place()
            self._remember_size()
        finally:
            self.worker.close()
            errors = self.router.saves.flush()
            self.all_saved = not errors
            # The terminal may be the very thing that was closed.
            with suppress(OSError):
                for error in errors:
                    print(printable(f"Not saved: {error}"), file=sys.stderr)

    def finish_opening(self) -> None:
        """Do what can wait until after the first frames: sweeping, gamepads, the icon and some glyphs."""
        sweep_profile()
        self.gamepads.start_watching()
        if self.router.current.top_panel is not self.graphics.card:
            choices = (cards.Choice(None, "Play again, Watch par, Next", "R, P, Enter"),)
            cards.lay_out_win(
                self.graphics.card,
                cards.Win("Out of the window!", "0123456789 moves, par", "", True, choices),
            )
            self.graphics.card.begin()
        self.show_icon(ImageData(64, 64, "RGBA", Art.GOLD.portrait(64).tobytes(), pitch=-64 * 4))


GameWindow.register_event_type("on_quit")

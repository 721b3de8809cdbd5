"""The desktop's window, which makes the host, and passes pyglet's events on to the game."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress

import platformdirs
import pyglet
from pyglet.image import ImageData
from pyglet.window import key, mouse

from ladderbox.hosts.desktop import window_size
from ladderbox.hosts.desktop.audio import open_audio
from ladderbox.hosts.desktop.gamepads import Gamepads
from ladderbox.hosts.desktop.lettering import PygletLettering
from ladderbox.hosts.desktop.painter import GlPainter
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.hosts.desktop.system_window import SystemWindow, control_of
from ladderbox.hosts.desktop.worker import Worker
from ladderbox.hosts.seams import Host
from ladderbox.levels.text import printable
from ladderbox.profile.settings import Settings
from ladderbox.scene.art import Art
from ladderbox.scene.offline.sprites import portrait
from ladderbox.ui.app import App
from ladderbox.ui.input.keys import Modifiers, Mouse

_RESIZE_SETTLES_SECONDS = 0.5
_BUTTONS = {mouse.LEFT: Mouse.LEFT, mouse.MIDDLE: Mouse.MIDDLE, mouse.RIGHT: Mouse.RIGHT}


class GameWindow(SystemWindow):
    """The desktop's `Window`. It starts with no screen: ask `app.router` for the first."""

    # A player who makes the window small wants it all small.
    least_unit = 0.0
    can_quit, has_tab, files, address = True, True, None, ""

    def __init__(self, storage: DiskStorage, settings: Settings) -> None:
        self._storage, self._settings, self._worker = storage, settings, Worker()
        self.before_last_save: Callable[[], object] = lambda: None
        self.all_saved: bool | None = None  # It is None until the game quits.
        width, height = settings.data.window or window_size.USUAL
        super().__init__("Ladderbox", (width, height), lambda name: name in settings.data.keys.values())
        self._remembered_size, self.downloads_folder = self.size, platformdirs.user_downloads_path()
        self.host = Host(GlPainter(self), PygletLettering(), self, self._worker, storage, open_audio())
        self.app = App(self.host, settings)
        self.gamepads = Gamepads(self.app)
        # arcade draws 60 frames a second, whatever they show. `frame` takes its place.
        pyglet.clock.unschedule(self._dispatch_frame)
        pyglet.clock.schedule_once(self.frame, 0)
        pyglet.clock.schedule_once(lambda _: self.finish_opening(), 0.3)
        self.push_handlers(**self._events_for(self.app))

    def _events_for(self, app: App) -> dict[str, Callable[..., object]]:
        return {
            "on_key_press": lambda symbol, held: app.key_down(control_of(symbol), _modifiers(held)),
            "on_key_release": lambda symbol, _: app.key_up(control_of(symbol)),
            "on_text": app.typed,
            "on_mouse_motion": lambda x, y, *_: app.pointer_moved(x, y),
            "on_mouse_drag": lambda x, y, _dx, _dy, buttons, _: app.pointer_moved(x, y, _buttons(buttons)),
            "on_mouse_press": lambda x, y, button, held: app.pointer_down(
                x, y, _buttons(button), _modifiers(held)
            ),
            "on_mouse_release": lambda x, y, button, _: app.pointer_up(x, y, _buttons(button)),
            "on_mouse_scroll": app.scrolled,
            "on_mouse_leave": lambda *_: app.pointer_left(),
            "on_file_drop": lambda _x, _y, paths: app.dropped(paths),
            "on_activate": lambda: app.set_focus(True),
            "on_deactivate": lambda: app.set_focus(False),
            "on_show": lambda: app.set_hidden(False),
            "on_hide": lambda: app.set_hidden(True),
            "on_expose": app.wake,
            "on_resize": lambda *_: app.wake(),
        }

    def finish_opening(self) -> None:
        """Do what can wait until after the first frames."""
        self._storage.sweep()
        self.gamepads.start_watching()
        self.app.warm_up()
        self.show_icon(ImageData(64, 64, "RGBA", portrait(Art.GOLD, 64).tobytes(), pitch=-64 * 4))

    def frame(self, _: float = 0) -> None:
        if not self.closed:
            self.switch_to()
            self.app.frame()

    # What the game asks for.

    def now(self) -> float:
        return time.perf_counter()

    def next_frame_in(self, seconds: float) -> None:
        pyglet.clock.unschedule(self.frame)
        # With no delay at all, pyglet would run frame after frame for 0.2 seconds without reading input.
        pyglet.clock.schedule_once(self.frame, max(seconds, 1e-6))
        self.rest_for(seconds)

    def keep_full_screen(self, on: bool) -> None:
        if on != self.fullscreen:
            self._remember_size()
            self.go_full_screen(on)

    def ask_to_paste(self) -> bool:
        return False

    def quit(self) -> None:
        # Saving comes first, since on some Macs closing the last window ends the process.
        self.save_everything()
        pyglet.clock.unschedule(self.frame)
        super().on_close()

    # The window's own events.

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        """Do nothing, where pyglet would close the window on Esc."""

    def on_activate(self) -> None:
        self.forget_held_keys()

    def on_deactivate(self) -> None:
        self.forget_held_keys()

    def on_resize(self, width: int, height: int) -> None:
        pyglet.clock.unschedule(self._remember_size)
        pyglet.clock.schedule_once(self._remember_size, _RESIZE_SETTLES_SECONDS)

    def _remember_size(self, _: float = 0) -> None:
        if not (self.closed or self.fullscreen) and self.size != self._remembered_size:
            self._remembered_size, self.normal_size = self.size, self.unscaled_size()
            # A window that is minimised may have no size at all.
            with suppress(ValueError):
                self._settings.set("window", list(self.normal_size))

    # Quitting.

    def on_close(self) -> None:
        self.app.wake()
        self.app.router.quit()

    def ask_to_quit(self) -> None:
        """Wake the window from any thread, and have it quit between frames with no questions."""
        pyglet.app.platform_event_loop.post_event(self, "on_quit")

    def on_quit(self) -> None:
        self.quit()

    def on_terminate(self) -> None:
        self.save_everything()

    def save_everything(self) -> None:
        """Make the last save, once, and name on stderr each file that it cannot write."""
        if self.all_saved is not None:
            return
        self.before_last_save()
        self.all_saved = False
        try:
            self._remember_size()
            self.app.keep_place()
        finally:
            self._worker.close()
            errors = self.app.saves.flush()
            self.all_saved = not errors
            # The terminal may be the very thing that was closed.
            with suppress(OSError):
                for error in errors:
                    print(printable(f"Not saved: {error}"), file=sys.stderr)


GameWindow.register_event_type("on_quit")


def _modifiers(held: int) -> Modifiers:
    return Modifiers(
        *(bool(held & bit) for bit in (key.MOD_SHIFT, key.MOD_CTRL, key.MOD_ALT, key.MOD_COMMAND))
    )


def _buttons(bits: int) -> Mouse:
    return Mouse(sum(button.value for bit, button in _BUTTONS.items() if bits & bit))

"""Finding gamepads, whenever they are plugged in."""

import math
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any

import pyglet

from ladderbox.ui.app import App
from ladderbox.ui.input.gamepad import Gamepad

_RETRY_SECONDS = 3
_TREMBLE = 0.25


class Gamepads:
    """Watches for gamepads, and passes each one's events to a `Gamepad` of the game's."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._pads: dict[Any, Gamepad] = {}

    def start_watching(self, _: float = 0) -> None:
        """Take up the gamepads that are plugged in, now or later."""
        try:
            self._manager = pyglet.input.ControllerManager()
        except OSError:
            # Linux has no /dev/input until its first device appears.
            pyglet.clock.schedule_once(self.start_watching, _RETRY_SECONDS)
            return
        if pyglet.compat_platform == "win32":
            # This runs as Python exits, too late to work, and prints a traceback. Windows tidies up anyway.
            import_module("pyglet.input.win32.directinput").DIDeviceManager.__del__ = lambda _: None
        self._manager.push_handlers(on_connect=self._plug, on_disconnect=self._unplug)
        for controller in self._manager.get_controllers():
            self._plug(controller)

    def _plug(self, controller: Any) -> None:
        with suppress(OSError, pyglet.input.DeviceException):
            controller.open()
            self._pads[controller] = pad = self._app.gamepad_plugged()
            # The handlers are set, not pushed, as Windows reuses a controller that is plugged in again.
            controller.set_handlers(
                on_button_press=lambda _, name: pad.button(name, True),
                on_button_release=lambda _, name: pad.button(name, False),
                on_trigger_motion=lambda _, name, depth: pad.trigger(name, depth),
                on_dpad_motion=lambda _, way: pad.dpad(*way),
                on_stick_motion=partial(self._stick_moved, pad),
            )

    def _stick_moved(self, pad: Gamepad, _: object, name: str, way: tuple[float, float]) -> None:
        if name == "leftstick":
            pad.stick(*way)
            # A stick at rest trembles, which is no reason to draw.
            if math.hypot(*way) > _TREMBLE:
                self._app.wake()

    def _unplug(self, controller: Any) -> None:
        if pad := self._pads.pop(controller, None):
            self._app.gamepad_unplugged(pad)

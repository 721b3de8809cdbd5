"""Finding gamepads, whenever they are plugged in."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pyglet

from ladderbox.ui.gamepad import Gamepad

_RETRY_SECONDS = 3


class Gamepads:
    """Watches for gamepads, and calls `report` with each control's name and whether it is down."""

    def __init__(self, report: Callable[[str, bool], object]) -> None:
        self._report = report
        self._pads: dict[Any, Gamepad] = {}
        self._start_watching()

    def _start_watching(self, _: float = 0) -> None:
        try:
            self._manager = pyglet.input.ControllerManager()
        except OSError:
            # Linux has no /dev/input until its first device appears.
            pyglet.clock.schedule_once(self._start_watching, _RETRY_SECONDS)
            return
        self._manager.push_handlers(on_connect=self._plug, on_disconnect=self._unplug)
        for controller in self._manager.get_controllers():
            self._plug(controller)

    def _plug(self, controller: Any) -> None:
        with suppress(OSError, pyglet.input.DeviceException):
            controller.open()
            self._pads[controller] = pad = Gamepad(self._report)
            # The handlers are set, not pushed, as Windows reuses a controller that is plugged in again.
            controller.set_handlers(
                on_button_press=lambda _, name: pad.button(name, True),
                on_button_release=lambda _, name: pad.button(name, False),
                on_trigger_motion=lambda _, name, depth: pad.trigger(name, depth),
                on_dpad_motion=lambda _, way: pad.dpad(*way),
                on_stick_motion=lambda _, name, way: pad.stick(*way) if name == "leftstick" else None,
            )

    def _unplug(self, controller: Any) -> None:
        if pad := self._pads.pop(controller, None):
            pad.unplug()

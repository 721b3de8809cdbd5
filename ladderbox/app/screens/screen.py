"""What every screen shares: buttons that follow the pointer, keys that become actions, and pasting."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING

import arcade

from ladderbox.app.devices.keys import control_of, is_shortcut
from ladderbox.app.widgets.panel import Panel
from ladderbox.levels.playlist import Entry
from ladderbox.scene.sounds import Sound

if TYPE_CHECKING:
    from ladderbox.app.window import GameWindow


class Screen(arcade.View):
    window: "GameWindow"
    # On the button that comes back to it from a level.
    name = "Menu"
    # The key that has just gone down was taken to be bound to something.
    catches_keys = False

    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        self.hovered: Hashable = None
        self._pressed: Hashable = None

    @property
    def top_panel(self) -> Panel:
        """The panel whose buttons the pointer can reach."""
        return self.window.hud

    @property
    def parent(self) -> "Screen":
        """Where a level that is started from here comes back to."""
        return self

    def button_at(self, x: float, y: float) -> Hashable:
        # Until this screen has been drawn, the shared panel still holds the last screen's buttons.
        return self.top_panel.button_at(x, y) if self.window.drawn is self else None

    def act(self, action: Hashable) -> None:
        """Do what a key's Action, or a button's name, asks for."""
        raise NotImplementedError

    def leave(self, then: Callable[[], object]) -> None:
        """Call `then`, unless the player would lose something and thinks better of it."""
        then()

    # These three are about a level that was started from this screen.

    def level_won(self, entry: Entry, replay: str | None) -> None:
        """`replay` is how, for a side level."""

    def has_next(self, entry: Entry) -> bool:
        return False

    def play_next(self, entry: Entry) -> None:
        self.window.show_view(self)

    def press(self, control: str, shift: bool = False) -> None:
        """A key, or a button of a gamepad, has gone down."""
        if action := self.window.bindings.in_menus.get(control):
            self.window.speaker.play(Sound.TICK)
            self.act(action)

    def release(self, control: str) -> None:
        pass

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.window.bindings.used(control := control_of(symbol))
        if is_shortcut(modifiers) and symbol == arcade.key.V:
            self.window.paste_code()
        # Alt+Tab, Command+W and their like belong to the desktop. Command+Z is still undo.
        elif not modifiers & (arcade.key.MOD_ALT | arcade.key.MOD_COMMAND) or symbol == arcade.key.Z:
            self.press(control, bool(modifiers & arcade.key.MOD_SHIFT))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.release(control_of(symbol))

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.hovered = self.button_at(x, y)

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.hovered = None

    def on_hide_view(self) -> None:
        self.hovered = self._pressed = None

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._pressed = self.button_at(x, y)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            pressed, self._pressed = self._pressed, None
            if pressed is not None and pressed == self.button_at(x, y):
                self.act(pressed)

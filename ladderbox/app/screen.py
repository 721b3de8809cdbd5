"""What every screen shares: buttons that follow the pointer, and keys that become actions."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

import arcade

from ladderbox.app.keys import action_for
from ladderbox.app.panel import Panel

if TYPE_CHECKING:
    from ladderbox.app.window import GameWindow


class Screen(arcade.View):
    window: "GameWindow"

    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        self.hovered: Hashable = None
        self._pressed: Hashable = None

    @property
    def top_panel(self) -> Panel:
        """The panel whose buttons the pointer can reach."""
        return self.window.hud

    def act(self, action: Hashable) -> None:
        """Do what a key's Action, or a button's name, asks for."""
        raise NotImplementedError

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if action := action_for(symbol, modifiers):
            self.act(action)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.hovered = self.top_panel.button_at(x, y)

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.hovered = None

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._pressed = self.top_panel.button_at(x, y)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            pressed, self._pressed = self._pressed, None
            if pressed is not None and pressed == self.top_panel.button_at(x, y):
                self.act(pressed)

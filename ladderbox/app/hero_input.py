"""Keys and clicks for the hero, in a side level or awake in a room."""

from __future__ import annotations

from typing import TYPE_CHECKING

import arcade

from ladderbox.app.keys import BUTTONS
from ladderbox.platformer.buttons import LEFT, RIGHT

if TYPE_CHECKING:
    from ladderbox.play.side_game import SideGame


class HeroInput:
    def __init__(self) -> None:
        self._down: set[int] = set()

    def key(self, game: SideGame, symbol: int, down: bool, mirrored: bool = False) -> bool:
        """Say whether it was one of the hero's keys."""
        if down:
            game.navigator.stop()
        if symbol not in BUTTONS:
            return False
        (self._down.add if down else self._down.discard)(symbol)
        swapped = {LEFT: RIGHT, RIGHT: LEFT} if mirrored else {}
        game.pad.set(sum({swapped.get(BUTTONS[key], BUTTONS[key]) for key in self._down}))
        return True

    def click(self, game: SideGame, button: int, x: float, y: float) -> None:
        """At a point in the level, in tiles."""
        if button == arcade.MOUSE_BUTTON_LEFT:
            game.go(x, y)
        elif button == arcade.MOUSE_BUTTON_RIGHT:
            game.roll_towards(x)

    def release(self, game: SideGame | None) -> None:
        """For when the releases of the keys that are down will go elsewhere."""
        self._down.clear()
        if game:
            game.pad.release()

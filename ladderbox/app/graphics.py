"""What every screen draws with."""

from collections.abc import Callable

import arcade

from ladderbox.app.render.cached_picture import CachedPicture
from ladderbox.app.render.painter import Painter
from ladderbox.app.render.thumbnails import Thumbnails
from ladderbox.app.widgets.panel import Panel


class Graphics:
    """A window's painter, panels and cached pictures. They are costly to make, so screens share them."""

    def __init__(self, window: arcade.Window, key_names: Callable[[str], str]) -> None:
        """Make them all. `key_names` replaces "$undo" and its like with the names of the player's keys."""
        self.window = window
        self.painter, self.thumbnails = Painter(window), Thumbnails()
        self.hud, self.readout, self.card, self.dialog_panel = (Panel(window, key_names) for _ in range(4))
        # Each of these pictures includes the one before it.
        self.room_cache, self.hud_cache, self.card_cache = (CachedPicture(window) for _ in range(3))
        self.drawn: arcade.View | None = None  # the screen that drew the last frame

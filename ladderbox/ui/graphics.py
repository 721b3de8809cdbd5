"""What every screen draws with."""

from collections.abc import Callable

from ladderbox.hosts.seams import Host
from ladderbox.ui.pictures.cached_picture import CachedPicture
from ladderbox.ui.pictures.thumbnails import Thumbnails
from ladderbox.ui.widgets.panel import Panel


class Graphics:
    """A window's painter, panels and cached pictures. They are costly to make, so screens share them."""

    def __init__(self, host: Host, key_names: Callable[[str], str]) -> None:
        """Make them all. `key_names` replaces "$undo" and its like with the names of the player's keys."""
        self.window, self.painter = host.window, host.painter
        self.hud, self.readout, self.card, self.dialog_panel = (Panel(host, key_names) for _ in range(4))
        # Each of these pictures includes the one before it.
        self.room_cache, self.hud_cache, self.card_cache = (CachedPicture(host) for _ in range(3))
        # The painter keeps the depth of only the last room, which a thumbnail would replace.
        self.thumbnails = Thumbnails(host.painter, self.room_cache.forget)
        self.drawn: object = None  # the screen that drew the last frame

"""The page as the game's window, through `js/window.js`. Its events come back by `events.py`."""

import time
from collections.abc import Callable
from typing import Any

from ladderbox.hosts.seams import FileExchange


class PageWindow:
    """The browser's `HostWindow`."""

    can_quit = has_tab = False
    downloads_folder = None

    def __init__(self, page: Any) -> None:
        self._page, self._full_screen = page, False
        self.files: FileExchange = page.files
        self.address: str = page.address
        # A page may read the clipboard only while the player pastes, so this is the last that was seen of it.
        self.clipboard = ""
        self.after_paint: Callable[[], None] = lambda: None
        self.measure()

    def measure(self) -> None:
        """Note the canvas's size. It is asked for many times in a frame, and each visit to the page costs."""
        self.size: tuple[int, int] = self._page.width, self._page.height
        # A mouse can do with less than a finger, which keeps the whole editor in a laptop's window.
        self.least_unit: float = self._page.scale * (1 if self._page.touched else 0.8)

    def now(self) -> float:
        return time.perf_counter()

    def next_frame_in(self, seconds: float) -> None:
        self._page.nextFrameIn(seconds)

    def flip(self) -> None:
        """Only pass the word on, since the browser shows the canvas once the frame is over."""
        self.after_paint()

    def show_outline(self, outline: str) -> None:
        self._page.mirror.show(outline)

    def keep_full_screen(self, on: bool) -> None:
        if on != self._full_screen:
            self._full_screen = on
            self._page.setFullScreen(on)

    def get_clipboard_text(self) -> str:
        return self.clipboard

    def ask_to_paste(self) -> bool:
        self._page.paste()
        return True

    def set_clipboard_text(self, text: str) -> None:
        self.clipboard = text
        self._page.copy(text)

    def quit(self) -> None:
        """Do nothing. Only the player can close a page, and the game saves whenever it goes out of sight."""

"""The screen's outline in the page, through `js/window/mirror.js`, and the focus among its buttons."""

import json
from collections.abc import Callable, Hashable
from itertools import count

from ladderbox.ui.app import App
from ladderbox.ui.input.keys import ENTERS, SHIFTS
from ladderbox.ui.input.touch import Held
from ladderbox.ui.outline import outline_of, sources_of
from ladderbox.ui.screens.screen import Screen

# The page knows each button by a number, which lasts for as long as the button does. This is no button's.
NOWHERE = 0


class Mirror:
    """Keeps the page's title, words and buttons like the screen's, and the page's focus with its cursor."""

    def __init__(self, app: App, show: Callable[[str], object]) -> None:
        """`show` is given the outline as JSON."""
        self._app, self._show, self._next_number = app, show, count(NOWHERE + 1)
        self._screen: Screen | None = None
        self._sources: object = None
        self._numbers: dict[Hashable, int] = {}
        self._focused: Hashable = None
        self._cursor: Hashable = None
        self._refocus = False

    @property
    def is_off_the_cursor(self) -> bool:
        """Whether the focus is on a button that the game's own Enter would not press."""
        screen = self._app.router.current
        return screen is self._screen and self._focused not in (None, screen.cursor)

    def refresh(self) -> None:
        """Follow the frame that has just been painted. The page hears only of a change."""
        screen = self._app.router.current
        sources, cursor = sources_of(screen, self._app.banner), screen.cursor
        refocus = self._refocus or cursor != self._cursor or screen is not self._screen
        if sources == self._sources and not refocus:
            return
        subject, news, texts, controls = outline_of(screen, self._app.banner)
        old = self._numbers if screen is self._screen else {}
        self._numbers = {name: old.get(name) or next(self._next_number) for name, *_ in controls}
        refocus |= self._focused is not None and self._focused not in self._numbers
        self._screen, self._sources, self._cursor, self._refocus = screen, sources, cursor, False
        if refocus:
            self._focused = None
        shown = {
            "subject": subject,
            "news": news,
            "texts": texts,
            "buttons": [(self._numbers[name], label, *area) for name, label, area in controls],
            "cursor": self._numbers.get(cursor, NOWHERE),
            "refocus": refocus,
        }
        self._show(json.dumps(shown))

    def focused(self, number: int) -> None:
        """Note which button has the page's focus. It looks as it would under the pointer."""
        screen, self._focused = self._app.router.current, self._name_of(number)
        self._app.wake()
        if self._focused is not None:
            screen.move_cursor(self._focused)
            self._cursor = screen.cursor
        screen.hovered = self._focused

    def pressed(self, number: int) -> None:
        """Press a button, as a screen reader does."""
        if (name := self._name_of(number)) is not None:
            self._press(name)

    def takes(self, key: str) -> bool:
        """Press the button that has the focus, if this key does that, and return whether it did.

        Any other key is the game's, and sends the focus back to the cursor. So Space can jump again.
        """
        if not self.is_off_the_cursor or key in SHIFTS:
            return False
        if key in (*ENTERS, "SPACE"):
            self._press(self._focused)
            return True
        self._focused, self._refocus = None, True
        return False

    def _press(self, name: Hashable) -> None:
        screen = self._app.router.current
        self._app.wake()
        if isinstance(name, Held):
            screen.press(name.control)
            screen.release(name.control)
        else:
            screen.act(name)

    def _name_of(self, number: int) -> Hashable:
        # Until a new screen has been painted, the page still has the last one's buttons.
        numbers = self._numbers if self._screen is self._app.router.current else {}
        return next((name for name, own in numbers.items() if own == number), None)

"""All that the page tells the game. `js/events.js` has the types of these calls."""

import json

from ladderbox.hosts.web.gamepads import Gamepads
from ladderbox.hosts.web.keys import is_for_the_game, key_name
from ladderbox.hosts.web.mirror import Mirror
from ladderbox.hosts.web.navigation import Navigation
from ladderbox.hosts.web.painter import WebPainter
from ladderbox.hosts.web.window import PageWindow
from ladderbox.interaction.dialog import Dialog
from ladderbox.ui.app import App
from ladderbox.ui.input.keys import Modifiers, Mouse

# These are the bits of a `PointerEvent`'s `buttons`.
_BUTTONS = {1: Mouse.LEFT, 2: Mouse.RIGHT, 4: Mouse.MIDDLE}


class PageEvents:
    """Turns the page's events into calls of the `App`. Where one needs no turning, the page calls `app`.

    `held` is always Shift, Ctrl, Alt and Command, in that order.
    """

    def __init__(self, app: App, window: PageWindow, painter: WebPainter) -> None:
        self.app, self._window, self._painter = app, window, painter
        self.mirror, self.navigation = Mirror(app, window.show_outline), Navigation(app)
        window.after_paint = self.mirror.refresh
        self._gamepads, self._buttons = Gamepads(app), Mouse.NONE
        # A key's name may change while it is down, as Shift changes "/" to "?", so it is kept by its place.
        self._keys_down: dict[str, str] = {}
        self._hidden = self._context_lost = False

    # Keys and text.

    def key_down(self, key: str, code: str, repeat: bool, *held: bool) -> bool:
        """Return whether the game takes the key. It repeats keys by its own clock."""
        name, modifiers = key_name(key, code), Modifiers(*held)
        taken = is_for_the_game(name, modifiers, self.app.router.current)
        if taken and not repeat and not self.mirror.takes(name):
            self._keys_down[code] = name
            self.app.key_down(name, modifiers)
        return taken

    def key_up(self, code: str) -> None:
        if name := self._keys_down.pop(code, None):
            self.app.key_up(name)

    def is_typing(self) -> bool:
        return self.app.router.current.typing and not self.mirror.is_off_the_cursor

    def edited(self, erased: int, text: str) -> None:
        """Take back some letters and type others, as a phone's keyboard does to correct a word."""
        for _ in range(erased):
            self._tap("BACKSPACE", Modifiers())
        if text:
            self.app.typed(text)

    def pasted(self, text: str) -> None:
        self._window.clipboard = text
        self._tap("V", Modifiers(ctrl=True))

    def _tap(self, key: str, held: Modifiers) -> None:
        self.app.key_down(key, held)
        self.app.key_up(key)

    # The mouse and gamepads.

    def mouse(self, x: float, y: float, bits: int, *held: bool) -> None:
        """Take the mouse's place and buttons. A browser has no event for a second button's press."""
        before = self._buttons
        self._buttons = now = Mouse(sum(button.value for bit, button in _BUTTONS.items() if bits & bit))
        if now == before:
            self.app.pointer_moved(x, y, now)
        for button in before & ~now:
            self.app.pointer_up(x, y, button)
        for button in now & ~before:
            self.app.pointer_down(x, y, button, Modifiers(*held))

    def gamepad_changed(self, index: int, state: str) -> None:
        self._gamepads.changed(index, **json.loads(state))

    def gamepad_unplugged(self, index: int) -> None:
        self._gamepads.unplugged(index)

    # The page.

    def resized(self) -> None:
        self._window.measure()
        self.app.wake()

    def dropped(self, paths: str) -> None:
        self.app.dropped(json.loads(paths), copies=True)

    def drop_refused(self, why: str) -> None:
        self.app.wake()
        self.app.router.ask(Dialog("That cannot be opened", why, warning=True))

    def may_close(self) -> bool:
        """Save everything, and return False if work would still be lost. The browser then asks first."""
        router, left = self.app.router, list[bool]()
        showing = router.current
        showing.parent.leave(lambda: left.append(True))
        if not left:
            # The browser's question takes the place of the screen's own.
            router.show(showing)
        return self._save_everything() and bool(left)

    def _save_everything(self) -> bool:
        self.app.keep_place()
        return not self.app.saves.flush()

    def left_full_screen(self) -> None:
        """Follow the browser, which leaves full screen by itself, and refuses it to a page just opened."""
        if self.app.settings.data.full_screen:
            self.app.settings.set("full_screen", False)

    def set_hidden(self, hidden: bool) -> None:
        self._hidden = hidden
        self._pause_unless_seen()
        if hidden:
            # A hidden page may be closed without another word.
            self._save_everything()

    def set_context_lost(self, lost: bool) -> None:
        self._context_lost = lost
        if not lost:
            self._painter.recover()
        self._pause_unless_seen()

    def _pause_unless_seen(self) -> None:
        self.app.set_hidden(self._hidden or self._context_lost)

"""A window that behaves on any desktop. The workarounds are for pyglet 2.1 and arcade 3.3."""

import ctypes
import re
import unicodedata
from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import SimpleNamespace
from typing import Any

import arcade
import pyglet
from pyglet.image import ImageData
from pyglet.window import key

from ladderbox.hosts.desktop import key_positions, window_size

_MAC, _WINDOWS = (pyglet.compat_platform == name for name in ("darwin", "win32"))
_X11_GROUP_BITS, _X11_KEY_PRESS = 0x6000, 2


class SystemWindow(arcade.Window):
    """A resizable window whose sizes and mouse positions are all in the screen's own pixels."""

    def __init__(self, title: str, size: tuple[int, int], is_bound: Callable[[str], bool]) -> None:
        """Open at `size`, which is before the display's scale, or as near to it as fits on the screen.

        `is_bound` says whether the player has given a key of some name a use.
        """
        # arcade asks for "stretch", in which text is laid out small and then enlarged, and so blurred.
        pyglet.options["dpi_scaling"] = "platform"
        _adapt_pyglet()
        self._is_bound = is_bound
        self._icon: ImageData | None = None
        self._symbols_down: dict[int, int] = {}
        self.normal_size = size
        # Multisampling triples a frame's cost in software; the painter smooths edges itself.
        size = self._fitted(pyglet.display.get_display().get_default_screen())
        super().__init__(*size, title, resizable=True, antialiasing=False, vsync=True)
        self.set_minimum_size(*window_size.SMALLEST)
        if _WINDOWS:
            # Windows cascades new windows, even off the screen. This leaves room for both of its bars.
            spare = self.screen.width - self.width, self.screen.height - self.height
            self.set_location(self.screen.x + spare[0] // 2, self.screen.y + spare[1] * 2 // 5)
        if _MAC:
            cocoa = import_module("pyglet.libs.darwin.cocoapy")
            quit_by_closing(cocoa)
            self._observer = observe_termination(cocoa, lambda: self.dispatch_event("on_terminate"))

    def _create(self) -> None:
        """Make the system's window, which takes dropped files. arcade does not pass that option on."""
        self._file_drops = True
        super()._create()

    def rest_for(self, seconds: float) -> None:
        """Say how long it is until the next frame, for the one event loop that does not ask pyglet's clock.

        That loop is for Apple silicon. Left alone, its timer fires 10,000 times a second.
        """
        if _MAC and (timer := getattr(pyglet.app.platform_event_loop, "_timer", None)):
            dates = import_module("pyglet.app.cocoa").NSDate
            timer.setFireDate_(dates.dateWithTimeIntervalSinceNow_(seconds))

    def get_pixel_ratio(self) -> float:
        """Return 1, since arcade multiplies viewports by this, and sizes here are in pixels already."""
        return 1

    def unscaled_size(self) -> tuple[int, int]:
        """Return the size before the display's scale, which is the one to remember."""
        return round(self.width / self.scale), round(self.height / self.scale)

    def show_icon(self, icon: ImageData) -> None:
        """Set the icon, and keep it for when the window is made anew."""
        self._icon = icon
        self.set_icon(icon)

    def go_full_screen(self, on: bool) -> None:
        """Enter or leave full screen. pyglet makes a new window for it, so give that what the old one had."""
        copied = getattr(self, "_clipboard_str", None)
        width, height = (None, None) if on else self._fitted(self.screen)
        self.set_fullscreen(on, width=width, height=height)
        self.set_minimum_size(*window_size.SMALLEST)
        if self._icon:
            self.set_icon(self._icon)
        if copied is not None:
            self.set_clipboard_text(copied)
        self.forget_held_keys()

    def set_clipboard_text(self, text: str) -> None:
        # A file's name may hold bytes that are no characters.
        super().set_clipboard_text(_ClipboardText(text.encode(errors="replace").decode()))

    def get_clipboard_text(self) -> str:
        try:
            return str(super().get_clipboard_text())
        except UnicodeDecodeError as error:
            # On X11, a program may offer any bytes as text.
            return error.object.decode(errors="replace")

    def forget_held_keys(self) -> None:
        """On X11, pyglet drops the next press of any key whose release it missed. Prevent that."""
        getattr(self, "pressed_keys", set()).clear()
        self._symbols_down.clear()

    def on_scale(self, scale: float, dpi: int) -> None:
        """A Mac sends only this when the window moves to a monitor of another density."""
        self.dispatch_event("on_resize", *self.size)

    def _fitted(self, screen: Any) -> tuple[int, int]:
        # A Mac measures windows and screens before the display's scale, and the others after it.
        return window_size.fitted(
            self.normal_size, (screen.width, screen.height), 1 if _MAC else screen.get_scale()
        )

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int | None]:
        """Return the text and the symbol of an X11 key event. Only pyglet's X11 window calls this."""
        # X11 joins a dead key to its letter only for the outer window, but keys go to the view inside it
        # whenever the pointer is over that.
        event.xkey.window = self._window
        text, symbol = super()._event_text_symbol(event)
        keycode = event.xkey.keycode
        if symbol and keycode and not self._is_bound(control_of(symbol)):
            symbol = key_positions.on_x11(symbol, keycode, _layout_is_latin(event.xkey))
            symbol = key_positions.NUMBER_PAD.get(symbol, symbol)
        # A key keeps one symbol until it is let go, even if Shift or the layout changes meanwhile.
        if event.type == _X11_KEY_PRESS:
            return text, self._symbols_down.setdefault(keycode, symbol) if keycode else symbol
        return text, self._symbols_down.pop(keycode, symbol)


SystemWindow.register_event_type("on_terminate")


class _ClipboardText(str):
    """Text whose length is in the clipboard's own units. pyglet copies only `len` of those."""

    def __len__(self) -> int:
        return len(self.encode("utf-16-le")) // 2 if _WINDOWS else len(self.encode())


def control_of(symbol: int | None) -> str:
    """Return a key's name, or "" if it has no symbol, as on a Mac when pyglet does not know the key."""
    return "" if symbol is None else key.symbol_string(symbol)


def observe_termination(cocoa: Any, last_call: Callable[[], object]) -> object:
    """Have a Mac call a function just before it ends the process, as for Quit in the Dock or a logout.

    Keep the result, since the system holds no reference to the observer or to its method.
    """
    subclass = cocoa.ObjCSubclass("NSObject", "LadderboxObserver")

    # pyglet makes the selector from this name.
    def terminating_(_observer: object, _notification: object) -> None:
        last_call()

    subclass.method("v@")(terminating_)
    observer = cocoa.ObjCClass("LadderboxObserver").alloc().init()
    name = cocoa.get_NSString("NSApplicationWillTerminateNotification")
    centre = cocoa.ObjCClass("NSNotificationCenter").defaultCenter()
    centre.addObserver_selector_name_object_(observer, cocoa.get_selector("terminating:"), name, None)
    return subclass, observer


def quit_by_closing(cocoa: Any) -> None:
    """Make a Mac's Quit menu item close the window. As pyglet sets it up, it ends the process unannounced."""
    menu = cocoa.ObjCClass("NSApplication").sharedApplication().mainMenu()
    if items := menu and menu.itemAtIndex_(0).submenu():
        index = items.indexOfItemWithTarget_andAction_(None, cocoa.get_selector("terminate:"))
        if index >= 0:
            items.itemAtIndex_(index).setAction_(cocoa.get_selector("performClose:"))


@cache
def _adapt_pyglet() -> None:
    """Replace the parts of pyglet that go wrong on this system."""
    if _WINDOWS:
        import_module("pyglet.libs.win32.winkey").keymap.update(key_positions.WINDOWS_DIGITS)
    elif _MAC:
        view: Any = import_module("pyglet.window.cocoa.pyglet_view")
        symbol_of = view.getSymbol
        view.getSymbol = lambda event: key_positions.on_mac(symbol_of(event), event.keyCode())
    else:
        import_module("pyglet.display.xlib").XlibScreen.get_dpi = _x11_dpi
        x11: Any = import_module("pyglet.window.xlib")
        # X11 can give typing as UTF-8 in any locale that it knows. pyglet would take it for ASCII, and raise.
        x11._have_utf8 = bool(x11.xlib.XSupportsLocale())
        # pyglet asks for the category of what was typed, which raises if that is more than one character.
        x11.unicodedata = SimpleNamespace(category=lambda text: unicodedata.category(text[0]))


def _x11_dpi(screen: Any) -> int:
    """Return the desktop's dots to the inch. pyglet's own version raises on a value such as 110.4."""
    resources = import_module("pyglet.libs.x11.xlib").XResourceManagerString(screen.display._display)
    found = re.search(rb"^Xft\.dpi:\s*([1-9]\d*(\.\d+)?)", resources or b"", re.MULTILINE)
    return round(float(found[1])) if found else 96


def _layout_is_latin(event: Any) -> bool:
    """Say whether the layout in which an X11 key event was typed has Latin letters."""
    xlib = import_module("pyglet.libs.x11.xlib")
    probe, symbol = type(event).from_buffer_copy(event), xlib.KeySym()
    probe.keycode, probe.state = key_positions.X11_PROBE, event.state & _X11_GROUP_BITS
    xlib.XLookupString(probe, None, 0, ctypes.byref(symbol), None)
    return bool(key.A <= symbol.value <= key.Z)

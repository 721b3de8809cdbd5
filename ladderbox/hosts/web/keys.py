"""A browser's keys by the game's names, and which of them are left to the browser."""

import re

from ladderbox.ui.input.keys import Modifiers
from ladderbox.ui.screens.screen import Screen

_BY_PLACE = {
    "ShiftLeft": "LSHIFT",
    "ShiftRight": "RSHIFT",
    "ControlLeft": "LCTRL",
    "ControlRight": "RCTRL",
    "Space": "SPACE",
}
_PUNCTUATION = {
    "-": "MINUS", "=": "EQUAL", "+": "PLUS", "[": "BRACKETLEFT", "]": "BRACKETRIGHT", "\\": "BACKSLASH",
    ";": "SEMICOLON", "'": "APOSTROPHE", "`": "GRAVE", ",": "COMMA", ".": "PERIOD", "/": "SLASH",
    "?": "QUESTION",
}  # fmt: skip
_NAMED = re.compile(r"Arrow\w+|Page\w+|F\d+|Enter|Escape|Tab|Backspace|Delete|Insert|Home|End|Pause")
# These move the focus, reload, reach the address bar and the menus, fill the screen, and open the tools.
_BROWSERS_OWN = {"TAB", "F5", "F6", "F7", "F10", "F11", "F12"}
_MOVE_THE_CARET = {"LEFT", "RIGHT", "HOME", "END", "BACKSPACE", "DELETE"}
# A player may have made Ctrl their key for jumping, and hold it while they run.
_FREE_WITH_CTRL = {"LEFT", "RIGHT", "UP", "DOWN", "SPACE", "LCTRL", "RCTRL"}


def key_name(key: str, code: str) -> str:
    """Return the name of a `KeyboardEvent`'s key, or "". `key` is what it types, and `code` is its place.

    As on a desktop, the top row is always the digits, and in a layout with no Latin letters a letter key is
    the letter that QWERTY has there.
    """
    if code in _BY_PLACE:
        return _BY_PLACE[code]
    if _NAMED.fullmatch(key):
        return key.removeprefix("Arrow").upper()
    if len(key) != 1:
        return ""
    if code.startswith(("Digit", "Numpad")):
        return code.replace("Digit", "_").replace("Numpad", "NUM_").upper()
    if key.isascii() and key.isalpha():
        return key.upper()
    # Greek has a semicolon where QWERTY has Q.
    if key in _PUNCTUATION and (key, code) != (";", "KeyQ"):
        return _PUNCTUATION[key]
    return code.removeprefix("Key").upper()


def is_for_the_game(key: str, held: Modifiers, screen: Screen) -> bool:
    """Say whether the game takes a key. Reload, Back, zoom, the tabs and their like stay the browser's."""
    if not key or key in _BROWSERS_OWN:
        return False
    if screen.typing and key in _MOVE_THE_CARET:
        return True
    if held.alt:
        return False
    if held.shortcut:
        # Ctrl+V must reach the browser, which answers it with the clipboard's text.
        return (key != "V" and key in screen.shortcuts) or (held.ctrl and key in _FREE_WITH_CTRL)
    return True

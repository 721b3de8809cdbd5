"""Keys by their place on the keyboard, for layouts in which the symbol on a key is of no use.

The top row is always the digits, as it is not on AZERTY. In a layout with no Latin letters, such as
Russian or Greek, a letter key is the letter that QWERTY has there.
"""

from pyglet.window import key

_LETTER_ROWS = "qwertyuiop", "asdfghjkl", "zxcvbnm"
_DIGITS = "1234567890"
# pyglet's symbol for a letter or a digit is its character code.
X11_DIGITS = dict(enumerate(map(ord, _DIGITS), 10))
X11_LETTERS = {
    code: ord(letter)
    for first, row in zip((24, 38, 52), _LETTER_ROWS, strict=True)
    for code, letter in enumerate(row, first)
}
# The key that is S on QWERTY has a letter in every layout, so it tells which alphabet is in use.
X11_PROBE = 39
MAC_DIGITS = dict(zip((18, 19, 20, 21, 23, 22, 26, 28, 25, 29), map(ord, _DIGITS), strict=True))
MAC_LETTERS = dict(
    zip(
        (12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 0, 1, 2, 3, 5, 4, 38, 40, 37, 6, 7, 8, 9, 11, 45, 46),
        map(ord, "".join(_LETTER_ROWS)),
        strict=True,
    )
)
# Windows names letter keys by their place in such layouts already.
WINDOWS_DIGITS = {ord(digit): ord(digit) for digit in _DIGITS}

# These are the number pad's keys while Num Lock is off, and the ordinary keys that they stand for.
NUMBER_PAD = {
    getattr(key, f"NUM_{name}"): getattr(key, name.replace("_", ""))
    for name in ("UP", "DOWN", "LEFT", "RIGHT", "HOME", "END", "PAGE_UP", "PAGE_DOWN", "DELETE", "ENTER")
}


def on_x11(symbol: int, keycode: int, latin: bool) -> int:
    """Return the symbol to use for a key on X11. `latin` says whether the layout's letters are."""
    return X11_DIGITS.get(keycode) or (symbol if latin else X11_LETTERS.get(keycode, symbol))


def on_mac(symbol: int | None, keycode: int) -> int | None:
    """Return the symbol to use for a key on a Mac, where pyglet has none for a letter that is not Latin."""
    # Greek has a semicolon where QWERTY has Q.
    foreign = symbol is None or (symbol, MAC_LETTERS.get(keycode)) == (key.SEMICOLON, key.Q)
    return MAC_DIGITS.get(keycode) or (MAC_LETTERS.get(keycode, symbol) if foreign else symbol)

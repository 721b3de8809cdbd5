"""Keys as the window reports them. `play/bindings.py` says what each asks for."""

from pyglet.window import key


def control_of(symbol: int | None) -> str:
    """On a Mac, a key that pyglet does not know has no symbol."""
    return "" if symbol is None else key.symbol_string(symbol)


def is_shortcut(modifiers: int) -> bool:
    """Ctrl, or a Mac's Command. Windows reports AltGr as Ctrl and Alt together."""
    return bool(modifiers & (key.MOD_CTRL | key.MOD_COMMAND)) and not modifiers & key.MOD_ALT

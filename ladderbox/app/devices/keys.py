"""Keys as the window reports them. `ui/bindings.py` says what each asks for."""

from pyglet.window import key


def control_of(symbol: int | None) -> str:
    """Return a key's name, or "" if it has no symbol, as on a Mac when pyglet does not know the key."""
    return "" if symbol is None else key.symbol_string(symbol)


def is_shortcut(modifiers: int) -> bool:
    """Return whether Ctrl or a Mac's Command is held without Alt. Windows reports AltGr as Ctrl+Alt."""
    return bool(modifiers & (key.MOD_CTRL | key.MOD_COMMAND)) and not modifiers & key.MOD_ALT

"""Which key asks for what."""

from arcade import key

from ladderbox.platformer import buttons
from ladderbox.play.actions import Action

SHIFTS = key.LSHIFT, key.RSHIFT

_KEYS = {
    Action.UP: (key.UP, key.W, key.NUM_UP),
    Action.RIGHT: (key.RIGHT, key.D, key.NUM_RIGHT),
    Action.DOWN: (key.DOWN, key.S, key.NUM_DOWN),
    Action.LEFT: (key.LEFT, key.A, key.NUM_LEFT),
    Action.UNDO: (key.Z, key.U, key.BACKSPACE),
    Action.REDO: (key.Y,),
    Action.RESTART: (key.R,),
    Action.TURN_LEFT: (key.Q,),
    Action.TURN_RIGHT: (key.E,),
    Action.SWITCH_VIEW: (key.TAB,),
    Action.HINT: (key.H,),
    Action.WARNINGS: (key.L,),
    Action.WATCH: (key.P,),
    Action.NEW: (key.N,),
    Action.TEST: (key.T,),
    Action.MEASURE: (key.F3,),
    Action.CONFIRM: (key.ENTER, key.NUM_ENTER, key.SPACE),
    Action.BACK: (key.ESCAPE,),
    Action.HELP: (key.F1, key.QUESTION, key.SLASH),
}
_ACTIONS = {symbol: action for action, symbols in _KEYS.items() for symbol in symbols}

_BUTTON_KEYS = {
    buttons.LEFT: _KEYS[Action.LEFT],
    buttons.RIGHT: _KEYS[Action.RIGHT],
    buttons.UP: _KEYS[Action.UP],
    buttons.DOWN: _KEYS[Action.DOWN],
    buttons.JUMP: (key.SPACE, key.Z),
    buttons.ROLL: (key.X, *SHIFTS),
    buttons.GRAPPLE: (key.C,),
}
BUTTONS = {symbol: button for button, symbols in _BUTTON_KEYS.items() for symbol in symbols}


def is_shortcut(modifiers: int) -> bool:
    """Ctrl, or a Mac's Command. Windows reports AltGr as Ctrl and Alt together."""
    return bool(modifiers & (key.MOD_CTRL | key.MOD_COMMAND)) and not modifiers & key.MOD_ALT


def action_for(symbol: int, modifiers: int) -> Action | None:
    # Alt+Tab and its like belong to the desktop.
    if modifiers & key.MOD_ALT:
        return None
    if symbol == key.Z and modifiers & key.MOD_SHIFT:
        return Action.REDO
    return _ACTIONS.get(symbol)

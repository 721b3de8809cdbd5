"""Which key or gamepad button gives which action. Keys have the names that pyglet gives them."""

from collections.abc import Iterable
from string import Template
from typing import Literal

from ladderbox.interaction.actions import ARROWS, CAMERA_ACTIONS, Action
from ladderbox.platformer import buttons
from ladderbox.profile.settings import Settings

Device = Literal["keys", "gamepad", "touch"]
# The first word of a control's name says what it is on. A mouse goes with the keys.
_DEVICES: dict[str, Device] = {"PAD": "gamepad", "FLICK": "gamepad", "TILT": "gamepad", "TOUCH": "touch"}

# Each of these actions has one key that the player can change. The values are its name and its default key.
REBINDABLE = {
    Action.UP: ("Up", "W"),
    Action.LEFT: ("Left", "A"),
    Action.DOWN: ("Down", "S"),
    Action.RIGHT: ("Right", "D"),
    Action.UNDO: ("Undo", "Z"),
    Action.REDO: ("Redo", "Y"),
    Action.RESTART: ("Restart", "R"),
    Action.HINT: ("Hint", "H"),
    Action.WARNINGS: ("Warn when lost", "L"),
    Action.TURN_LEFT: ("Turn left", "Q"),
    Action.TURN_RIGHT: ("Turn right", "E"),
    Action.SWITCH_VIEW: ("Look from the side", "TAB"),
    Action.TOP_VIEW: ("Look from the top", "V"),
    Action.WATCH: ("Watch par", "P"),
    Action.WAKE: ("Wake the gold box", "SPACE"),
    Action.JUMP: ("Jump", "SPACE"),
    Action.ROLL: ("Roll", "X"),
    Action.GRAPPLE: ("Grapple", "C"),
    Action.PAUSE: ("Pause", "P"),
    Action.MEASURE: ("Show measurements", "F3"),
}
# Settings from before the top view may use its key for something else. It then takes the first free one.
_TOP_VIEW_KEYS = *"VBGFMIO", *(f"_{digit}" for digit in "1234567890"), "F2", "F4", "F5"
# Where the window has no Tab to give, the first of these that is free does its work.
_IN_PLACE_OF_TAB = *"FGIO", *_TOP_VIEW_KEYS, "F8", "F9"
# Each layout swaps some letters, to put the default keys where they are on QWERTY.
LAYOUTS = {"QWERTY": {}, "AZERTY": str.maketrans("WZAQ", "ZWQA"), "QWERTZ": str.maketrans("ZY", "YZ")}
# Menus and the editor's test need these, and the arrows are in the same place on every keyboard.
RESERVED = {"UP", "RIGHT", "DOWN", "LEFT", "ENTER", "RETURN", "ESCAPE", "F1", "F11", "T"}
# While one of these is down, keys belong to the desktop.
RESERVED |= {"", "LALT", "RALT", "LOPTION", "ROPTION", "LCOMMAND", "RCOMMAND", "LWINDOWS", "RWINDOWS"}

_HERO_BUTTONS = {
    Action.LEFT: buttons.LEFT,
    Action.RIGHT: buttons.RIGHT,
    Action.UP: buttons.UP,
    Action.DOWN: buttons.DOWN,
    Action.JUMP: buttons.JUMP,
    Action.ROLL: buttons.ROLL,
    Action.GRAPPLE: buttons.GRAPPLE,
}
_IN_A_ROOM = [
    action for action in REBINDABLE if action in ARROWS or action not in (*_HERO_BUTTONS, Action.PAUSE)
]
# Two actions clash if they share a key and can be wanted at the same moment.
_CLASH_GROUPS = (
    _IN_A_ROOM,
    [*_HERO_BUTTONS, *CAMERA_ACTIONS, Action.RESTART, Action.HINT, Action.MEASURE, Action.PAUSE],
)

_NUMBER_PAD = dict(zip(ARROWS, ("NUM_8", "NUM_6", "NUM_2", "NUM_4"), strict=True))

# These extra controls always work too, unless the player binds the key to something else.
_MENU_EXTRAS = {
    **{arrow: f"{arrow.name} {_NUMBER_PAD[arrow]} PAD_{arrow.name} FLICK_{arrow.name}" for arrow in ARROWS},
    Action.CONFIRM: "ENTER RETURN NUM_ENTER SPACE PAD_A",
    Action.BACK: "ESCAPE PAD_B PAD_START",
    Action.HELP: "F1 QUESTION SLASH PAD_RIGHTSTICK",
    Action.NEW: "N",
    Action.BEST: "B PAD_RIGHTTRIGGER",
    Action.TURN_LEFT: "PAGEUP NUM_9 PAD_LEFTSHOULDER",
    Action.TURN_RIGHT: "PAGEDOWN NUM_3 PAD_RIGHTSHOULDER",
}
_PACK_EXTRAS = {Action.COPY: "C", Action.KEEP: "K PAD_Y", Action.PACK: "P PAD_X"}
_ROOM_EXTRAS = _MENU_EXTRAS | {
    Action.UNDO: "U BACKSPACE PAD_B",
    Action.REDO: "PAD_LEFTTRIGGER",
    Action.RESTART: "PAD_Y",
    Action.HINT: "PAD_X",
    Action.SWITCH_VIEW: "PAD_BACK",
    Action.TOP_VIEW: "PAD_LEFTSTICK",
    Action.WATCH: "PAD_RIGHTTRIGGER",
    Action.MENU: "M",
    Action.TEST: "T",
    Action.TICK_BACK: "J",
    Action.TICK_ON: "K",
}
_HERO_EXTRAS = {
    **{
        arrow: f"{arrow.name} {_NUMBER_PAD[arrow]} PAD_{arrow.name} TILT_{arrow.name} TOUCH_{arrow.name}"
        for arrow in ARROWS
    },
    Action.JUMP: "Z PAD_A TOUCH_JUMP",
    Action.ROLL: "LSHIFT RSHIFT PAD_B TOUCH_ROLL",
    Action.GRAPPLE: "PAD_RIGHTTRIGGER TOUCH_GRAPPLE",
    Action.PAUSE: "PAUSE PAD_BACK",
}
_PAD_LABELS = {
    **dict.fromkeys([Action.CONFIRM, Action.JUMP, Action.WAKE], "A"),
    **dict.fromkeys([Action.UNDO, Action.ROLL], "B"),
    Action.HINT: "X",
    Action.RESTART: "Y",
    Action.TURN_LEFT: "LB",
    Action.TURN_RIGHT: "RB",
    Action.REDO: "LT",
    **dict.fromkeys([Action.WATCH, Action.BEST, Action.GRAPPLE], "RT"),
    **dict.fromkeys([Action.SWITCH_VIEW, Action.PAUSE], "Select"),
    Action.BACK: "Start",
    Action.TOP_VIEW: "L3",
    Action.HELP: "R3",
    Action.LOOK: "Up",
    Action.KEEP: "Y",
    Action.PACK: "X",
}
# For a finger, a key is named as the button that does the same.
_TOUCH_LABELS = {action: action.name.replace("_", " ").capitalize() for action in Action} | {
    Action.SWITCH_VIEW: "Undo",
    Action.BACK: "Menu",
}
_FIXED_LABELS = {
    Action.MENU: "M",
    Action.CONFIRM: "Enter",
    Action.BACK: "Esc",
    Action.HELP: "F1",
    Action.LOOK: "Up",
    Action.NEW: "N",
    Action.BEST: "B",
    Action.PASTE: "Ctrl+V",
    Action.COPY: "C",
    Action.KEEP: "K",
    Action.PACK: "P",
    Action.TEST: "T",
    Action.TICK_BACK: "J",
    Action.TICK_ON: "K",
}


class Bindings:
    """The tables from controls to actions, with the player's chosen keys, and each action's label."""

    def __init__(self, settings: Settings, has_tab: bool = True) -> None:
        self._settings, self._has_tab = settings, has_tab
        self.device: Device = "keys"
        self._read_settings()

    def used(self, control: str) -> None:
        """Note that a control was used, so that labels name the device that was used last."""
        if self.device != (device := _DEVICES.get(control.partition("_")[0], "keys")):
            self.device = device
            self._read_settings()

    @property
    def on_pad(self) -> bool:
        return self.device == "gamepad"

    @property
    def by_touch(self) -> bool:
        return self.device == "touch"

    def fill(self, text: str) -> str:
        """Return the text with names such as "$undo" replaced by labels. Use only on the game's own text."""
        return Template(text).safe_substitute(self._labels) if "$" in text else text

    def help_rows(self, rows: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
        """Return pairs of keys and what they do, with the keys named. A gamepad gets only its own."""
        if self.on_pad:
            names = "Arrows", "Up", "Down", *(f"${action.name.lower()}" for action in _PAD_LABELS)
            rows = [(keys, effect) for keys, effect in rows if any(name in keys for name in names)]
            rows = [("D-pad or stick" if "Arrows" in keys else keys, effect) for keys, effect in rows]
        return [(self.fill(keys), effect) for keys, effect in rows]

    def level_action(self, control: str, shift: bool = False) -> Action | None:
        """Return what a control asks for in a level. Shift turns undo into redo."""
        action = self.in_a_level.get(control)
        return Action.REDO if action is Action.UNDO and shift else action

    def wakes(self, control: str) -> bool:
        """Return whether a control wakes the gold box."""
        return control in (self.keys[Action.WAKE], "PAD_A")

    def clashes(self, action: Action) -> list[Action]:
        """Return the other actions that have this action's key and can be wanted at the same moment."""
        group_members = dict.fromkeys(other for group in _CLASH_GROUPS if action in group for other in group)
        return [
            other for other in group_members if other is not action and self.keys[other] == self.keys[action]
        ]

    def bind(self, action: Action, key: str) -> None:
        """Give an action a new key, and save it in the settings."""
        name = action.name.lower()
        self._settings.change(("key", name), lambda chosen: chosen.keys.update({name: key}))
        self._read_settings()

    def reset(self, layout: str) -> None:
        """Restore every default key, for one of the keyboard `LAYOUTS`."""
        for action, (_, key) in REBINDABLE.items():
            self.bind(action, key.translate(LAYOUTS[layout]) if len(key) == 1 else key)

    def _read_settings(self) -> None:
        chosen = self._settings.data.keys
        self.keys = {action: chosen.get(action.name.lower(), key) for action, (_, key) in REBINDABLE.items()}
        if Action.TOP_VIEW.name.lower() not in chosen:
            del self.keys[Action.TOP_VIEW]
            self.keys[Action.TOP_VIEW] = next(key for key in _TOP_VIEW_KEYS if key not in self.keys.values())
        if not self._has_tab:
            spare = next(key for key in _IN_PLACE_OF_TAB if key not in self.keys.values())
            self.keys = {action: spare if key == "TAB" else key for action, key in self.keys.items()}
        self.in_menus = self._table(
            _MENU_EXTRAS | _PACK_EXTRAS, [*ARROWS, Action.TURN_LEFT, Action.TURN_RIGHT]
        )
        self.in_a_level = self._table(_ROOM_EXTRAS, [a for a in _IN_A_ROOM if a is not Action.WAKE])
        hero = self._table(_HERO_EXTRAS, _CLASH_GROUPS[1])
        self.pausing = {control for control, action in hero.items() if action is Action.PAUSE}
        self.hero = {
            control: _HERO_BUTTONS[action] for control, action in hero.items() if action in _HERO_BUTTONS
        }
        labels = _FIXED_LABELS | {action: key_name(key) for action, key in self.keys.items()}
        # In a side level, undo's usual key may jump, and a gamepad's may roll.
        free = (key for key in (self.keys[Action.UNDO], "U") if key not in hero)
        undo_push = key_name(next(free, "BACKSPACE"))
        if self.on_pad:
            labels, undo_push = dict.fromkeys(labels, "") | _PAD_LABELS, "LT"
        elif self.by_touch:
            labels, undo_push = _TOUCH_LABELS, "Undo"
        self._labels = {action.name.lower(): label for action, label in labels.items()}
        self._labels |= {"undo_push": undo_push, "click": "Tap" if self.by_touch else "Click"}

    def _table(self, extras: dict[Action, str], actions: list[Action]) -> dict[str, Action]:
        """Return a table from controls to actions. Where keys clash, the action listed first wins."""
        table = {control: action for action, controls in extras.items() for control in controls.split()}
        return table | {self.keys[a]: a for a in actions[::-1] if self.keys[a] not in RESERVED}


def key_name(key: str) -> str:
    """Return a key's name as a player reads it: "_1" is "1", and "NUM_ADD" is "Num add"."""
    return key.strip("_").replace("_", " ").capitalize()[:14]

"""The editor's keys, and the toolbar and the help that name them."""

from collections.abc import Hashable
from typing import Any

from ladderbox.editing.commands import Command
from ladderbox.editing.room_tools import RoomTools
from ladderbox.editing.side_tools import SideTools
from ladderbox.editing.tools import EditorTools
from ladderbox.hosts.seams import HostWindow
from ladderbox.interaction.actions import Action
from ladderbox.interaction.dialog import Dialog, FormRow
from ladderbox.ui.editor_screens.finger_words import for_a_finger
from ladderbox.ui.input.keys import Modifiers
from ladderbox.ui.widgets.toolbar import ToolbarButton

PANS = {"LEFT": (1, 0), "RIGHT": (-1, 0), "UP": (0, -1), "DOWN": (0, 1)}
REPEATING = {"Z", "Y", "J", "K", "LEFT", "RIGHT", "UP", "DOWN"}

_PLAIN: dict[str, Hashable] = {
    "Z": Action.UNDO,
    "Y": Action.REDO,
    "Q": Action.TURN_LEFT,
    "E": Action.TURN_RIGHT,
    "F1": Action.HELP,
    "ESCAPE": Action.BACK,
    "T": Command.TEST,
    "D": Command.DETAILS,
    "PAGEUP": Command.LAYER_UP,
    "PAGEDOWN": Command.LAYER_DOWN,
    "L": Command.ALL_LAYERS,
    "HOME": Command.FIT,
    "R": Command.ROTATE,
    "M": Command.MIRROR,
    "F": Command.FILL,
    "J": Command.EARLIER,
    "K": Command.LATER,
    "N": Command.NEXT_LINE,
    "I": Command.IDEA,
    "G": Command.BUILD,
    "O": Command.RESIZE,
    "C": Command.PICK,
    "DELETE": Command.DELETE,
    "BACKSPACE": Command.DELETE,
}
SHORTCUTS: dict[str, Hashable] = {
    "Z": Action.UNDO,
    "Y": Action.REDO,
    "N": Command.NEW,
    "O": Command.OPEN,
    "S": Command.SAVE,
    "P": Command.PICTURE,
    "C": Command.COPY,
    "X": Command.CUT,
    "V": Command.PASTE,
    "A": Command.SELECT_ALL,
}
# These are by the key, and whether Ctrl is down as well as Shift.
_SHIFTED = {
    ("C", True): Command.SHARE,
    ("M", False): Command.FLIP,
    ("R", False): Command.ROTATE_BACK,
    ("T", False): Command.TEST_FROM_POINTER,
}
_HELP = {
    "Place, or paint": "Click, or drag",
    "Remove": "Right click",
    "Choose the piece under the pointer": "C",
    "Move a piece, or select": "V, and drag",
    "Copy, cut, paste a selection": "Ctrl+C, X, V",
    "Grow or shrink any side": "O",
    "Undo, redo": "Z, Y",
    "Play it, and come back": "T",
    "Step through the solution": "J, K",
    "Title, size and rules": "D",
    "Zoom": "Wheel, or + and -",
    "Pan": "Arrows, or middle drag",
    "Mirror the level, or a selection": "M, Shift+M",
}
_ROOM_HELP = {
    "Rotate the room, or a selection": "R, Shift+R",
    "Turn the camera": "Q, E, or Shift+right drag",
    "One layer at a time": "Page Up, Page Down",
    "Hint, needs, catch and your own line": "I",
    "Another line, such as the tempting one": "N",
    "Build the rest of the room": "G",
    "Add a second window": "Shift+click",
}
_SIDE_HELP = {
    "Rotate a selection": "R, Shift+R",
    "Test from the pointer": "Shift+T",
    "Fill a rectangle": "Shift+drag",
    "Add a point to a platform's path": "Shift+click",
}
_TOUCH_HELP = {
    "Place, or paint": "Tap, or drag",
    "Pan": "Drag two fingers",
    "Zoom": "Pinch",
    "Move a piece": "Select, and drag",
    "Title, size and rules": "Details",
}
_ROOM_ANSWERS = (
    "Point at an answer to see what it means. A catch is a milestone, such as the gates opening, that loses "
    "the room if it is reached too soon. Among the stone pars, yellow is longer and green is shorter."
)
_SIDE_ANSWERS = (
    "Dots mark the places that the hero can reach. If you win a test, your run becomes the solution."
)


def command_for(key: str, held: Modifiers, tools: EditorTools[Any]) -> Hashable:
    """Return the action, command, overlay or palette item that a key asks for, or None."""
    if key == "Z" and held.shift:
        return Action.REDO
    if held.shift and (key, held.shortcut) in _SHIFTED:
        return _SHIFTED[key, held.shortcut]
    if held.shortcut:
        return SHORTCUTS.get(key)
    if held.alt:
        return None
    overlays = dict(zip(("W", "S"), tools.overlays, strict=False))
    pieces = {f"_{item.key}" if item.key.isdigit() else item.key: item for item in tools.palette}
    # With Shift, a key of the top row may be + or =, so what it types decides.
    if held.shift and key.startswith("_"):
        return None
    return (_PLAIN | overlays | pieces).get(key)


def new_key(window: HostWindow) -> str:
    """Return the name of the key for a new level. A page has none, since a browser keeps Ctrl+N."""
    return "" if window.files else "Ctrl+N"


def toolbar_for(tools: EditorTools[Any]) -> tuple[ToolbarButton, ...]:
    document = tools.editor.document
    return (
        ToolbarButton(Action.UNDO, "undo", "Undo", "Z", document.can_undo),
        ToolbarButton(Action.REDO, "redo", "Redo", "Y", document.can_redo),
        ToolbarButton(Command.FIT, "fit", "Fit", "Home"),
        *_own_buttons(tools),
        ToolbarButton(Command.MIRROR, "mirror", "Mirror", "M"),
        ToolbarButton(Command.RESIZE, "resize", "Resize", "O"),
        ToolbarButton(Command.DETAILS, "sliders", "Details", "D"),
        ToolbarButton(Action.HELP, "question", "Help", "F1"),
        ToolbarButton(Action.BACK, "levels", "Menu", "Esc"),
    )


def _own_buttons(tools: EditorTools[Any]) -> list[ToolbarButton]:
    """Return the toolbar's buttons that only one kind of level has."""
    if isinstance(tools, SideTools):
        return [ToolbarButton(Command.FILL, "fill", "Fill", "F", on=tools.filling)]
    assert isinstance(tools, RoomTools)
    return [
        ToolbarButton(Action.TURN_LEFT, "turn_left", "Turn", "Q"),
        ToolbarButton(Action.TURN_RIGHT, "turn_right", "Turn", "E"),
        ToolbarButton(Command.LAYER_UP, "layer_up", "Layer", "PgUp"),
        ToolbarButton(Command.LAYER_DOWN, "layer_down", "Layer", "PgDn"),
        ToolbarButton(Command.ALL_LAYERS, "iso_view", "All layers", "L", tools.layer is not None),
        ToolbarButton(Command.BUILD, "wand", "Build", "G"),
        ToolbarButton(Command.IDEA, "bulb", "Idea", "I"),
        ToolbarButton(Command.ROTATE, "rotate", "Rotate", "R"),
    ]


def help_dialog(tools: EditorTools[Any], by_touch: bool) -> Dialog:
    side = isinstance(tools, SideTools)
    answers, own_keys = (_SIDE_ANSWERS, _SIDE_HELP) if side else (_ROOM_ANSWERS, _ROOM_HELP)
    text = f"The solver answers as you build. {answers} Every change is kept as a draft until you save."
    rows = [FormRow(*row) for row in (_TOUCH_HELP if by_touch else _HELP | own_keys).items()]
    dialog = Dialog("The editor", for_a_finger(text) if by_touch else text, rows=lambda: rows, columns=2)
    dialog.focus_on(-1)
    return dialog

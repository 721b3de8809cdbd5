"""The editor's keys, and the toolbar and the help that name them."""

from collections.abc import Hashable

from arcade import key

from ladderbox.app.editor_hud import Command
from ladderbox.app.hud import Tool
from ladderbox.app.keys import is_shortcut
from ladderbox.editing.room_bench import RoomBench
from ladderbox.editing.side_bench import SideBench
from ladderbox.play.actions import Action
from ladderbox.play.dialog import Dialog, Row

PANS = {key.MOTION_LEFT: (1, 0), key.MOTION_RIGHT: (-1, 0), key.MOTION_UP: (0, -1), key.MOTION_DOWN: (0, 1)}
TYPED = {"j": Command.EARLIER, "k": Command.LATER}

_PLAIN: dict[int, Hashable] = {
    key.Z: Action.UNDO,
    key.Y: Action.REDO,
    key.Q: Action.TURN_LEFT,
    key.E: Action.TURN_RIGHT,
    key.F1: Action.HELP,
    key.ESCAPE: Action.BACK,
    key.T: Command.TEST,
    key.D: Command.DETAILS,
    key.PAGEUP: Command.LAYER_UP,
    key.PAGEDOWN: Command.LAYER_DOWN,
    key.L: Command.ALL_LAYERS,
    key.HOME: Command.FIT,
    key.R: Command.ROTATE,
    key.M: Command.MIRROR,
    key.F: Command.FILL,
}
_SHORTCUTS: dict[int, Hashable] = {
    key.Z: Action.UNDO,
    key.Y: Action.REDO,
    key.N: Command.NEW,
    key.O: Command.OPEN,
    key.S: Command.SAVE,
    key.C: Command.COPY,
}
_HELP = {
    "Place, or paint": "Click, or drag",
    "Remove": "Right click",
    "Choose a piece": "Its key in the palette",
    "Undo, redo": "Z, Y",
    "Play it, and come back": "T",
    "Step through the solution": "J, K",
    "Title, size and rules": "D",
    "Zoom": "Wheel, or + and -",
    "Pan": "Arrows, or middle drag",
    "Turn the camera": "Q, E",
    "One layer at a time": "Page Up, Page Down",
    "Fill a rectangle": "Shift+drag",
}


def command_for(symbol: int, modifiers: int, bench: RoomBench | SideBench) -> Hashable:
    if symbol == key.Z and modifiers & key.MOD_SHIFT:
        return Action.REDO
    if is_shortcut(modifiers):
        return _SHORTCUTS.get(symbol)
    if modifiers & key.MOD_ALT:
        return None
    overlays = dict(zip((key.W, key.S), bench.overlays, strict=False))
    pieces = {ord(piece.key.lower()): piece for piece in bench.palette if piece.key.isalpha()}
    return (_PLAIN | overlays | pieces).get(symbol)


def tools_for(bench: RoomBench | SideBench) -> tuple[Tool, ...]:
    document = bench.editor.document
    if isinstance(bench, RoomBench):
        own = [
            Tool(Action.TURN_LEFT, "turn_left", "Turn", "Q"),
            Tool(Action.TURN_RIGHT, "turn_right", "Turn", "E"),
            Tool(Command.LAYER_UP, "layer_up", "Layer", "PgUp"),
            Tool(Command.LAYER_DOWN, "layer_down", "Layer", "PgDn"),
            Tool(Command.ALL_LAYERS, "iso_view", "All layers", "L", bench.layer is not None),
            Tool(Command.ROTATE, "rotate", "Rotate", "R"),
        ]
    else:
        own = [Tool(Command.FILL, "fill", "Fill", "F", on=bench.filling)]
    return (
        Tool(Action.UNDO, "undo", "Undo", "Z", document.can_undo),
        Tool(Action.REDO, "redo", "Redo", "Y", document.can_redo),
        Tool(Command.FIT, "fit", "Fit", "Home"),
        *own,
        Tool(Command.MIRROR, "mirror", "Mirror", "M"),
        Tool(Command.DETAILS, "sliders", "Details", "D"),
        Tool(Action.HELP, "question", "Help", "F1"),
        Tool(Action.BACK, "levels", "Menu", "Esc"),
    )


def help_dialog() -> Dialog:
    text = (
        "The solver answers as you build. A pink dot marks a piece that par does not need, and blue corners "
        "one that is hard to see. Won by luck is how often 100 random moves would win. Among the stone pars, "
        "yellow is longer and green is shorter. Every change is kept as a draft until you save."
    )
    dialog = Dialog("The editor", text, rows=lambda: [Row(*row) for row in _HELP.items()], columns=2)
    dialog.focus_on(-1)
    return dialog

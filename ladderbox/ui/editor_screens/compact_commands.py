"""Where the compact editor offers each command: on an icon, in its menu, or with the answers."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from ladderbox.core.pieces import WINDOW
from ladderbox.editing.commands import Command
from ladderbox.editing.lines import TemptingLine
from ladderbox.editing.room_tools import RoomTools
from ladderbox.editing.side_tools import SideTools
from ladderbox.editing.tools import ERASER, SELECT, EditorTools
from ladderbox.hosts.seams import HostWindow
from ladderbox.interaction.actions import Action
from ladderbox.interaction.dialog import Button, Dialog, FormRow
from ladderbox.search.result import Catch
from ladderbox.ui.editor_screens.answers_panel import OVERLAYS, AnswersPanel
from ladderbox.ui.editor_screens.editor_hud import FULL_NAMES
from ladderbox.ui.editor_screens.editor_keys import new_key, toolbar_for
from ladderbox.ui.screens.screen import shared_as
from ladderbox.ui.widgets.toolbar import ToolbarButton

_STEPS = (
    ToolbarButton(Command.EARLIER, "chevron", "Earlier", "J", angle=180),
    ToolbarButton(Command.LATER, "chevron", "Later", "K"),
)
_FOR_A_SELECTION = (
    ToolbarButton(Command.ROTATE, "rotate", "Rotate", "R"),
    ToolbarButton(Command.MIRROR, "mirror", "Mirror", "M"),
    ToolbarButton(Command.COPY, "copy", "Copy", "Ctrl+C"),
    ToolbarButton(Command.DELETE, "eraser", "Delete", "Del"),
    ToolbarButton(Action.BACK, "tick", "Let go", "Esc"),
)


def toolbar(tools: EditorTools[Any]) -> tuple[ToolbarButton, ...]:
    """Return the icons that are always there."""
    return (
        ToolbarButton(Command.ERASE, "eraser", "Erase", ERASER.key, on=tools.item is ERASER),
        _full_toolbar(tools)[Action.UNDO],
        ToolbarButton(Command.TEST, "play", "Test", "T"),
        ToolbarButton(Action.MENU, "menu", "Menu", ""),
    )


def at_hand(tools: EditorTools[Any]) -> tuple[ToolbarButton, ...]:
    """Return up to five icons, for what the author is doing just now."""
    if tools.scrubbed:
        return _STEPS
    if tools.selection.active:
        return _FOR_A_SELECTION
    full = _full_toolbar(tools)
    add = ToolbarButton(Command.ADD, "copy", "Add a window", "", on=tools.adding)
    if isinstance(tools, RoomTools):
        views = Action.TURN_LEFT, Action.TURN_RIGHT, Command.LAYER_UP, Command.LAYER_DOWN
        last = add if tools.piece is WINDOW else full[Command.FIT]
        return *(full[each] for each in views), last if tools.layer is None else full[Command.ALL_LAYERS]
    if tools.platform:
        change = ToolbarButton(Command.PLATFORM, "sliders", "Width and speed", "")
        return full[Command.FIT], add._replace(label="Add a point"), change
    return full[Command.FIT], full[Command.FILL]


def menu(tools: EditorTools[Any], window: HostWindow) -> list[ToolbarButton]:
    """Return every command that has no icon just now, with the most wanted first."""
    full, shown = _full_toolbar(tools), {button.action for button in toolbar(tools) + at_hand(tools)}
    for_selecting = [
        ToolbarButton(Command.PASTE, "copy", "Paste", "Ctrl+V"),
        ToolbarButton(Command.CUT, "select", "Cut", "Ctrl+X", tools.selection.region is not None),
        ToolbarButton(Command.FLIP, "mirror", "Flip", "Shift+M", tools.selection.active),
    ]
    last = full.pop(Action.HELP), full.pop(Action.BACK)._replace(icon="leave", label="Leave")
    commands = [
        ToolbarButton(Command.SAVE, "tick", "Save", "Ctrl+S"),
        ToolbarButton(Command.SHARE, "copy", f"Copy {shared_as(window)}", "Ctrl+Shift+C"),
        full.pop(Command.DETAILS),
        *(for_selecting if tools.item is SELECT else ()),
        *(button for button in full.values() if button.enabled or button.action is Action.REDO),
        ToolbarButton(Command.PICTURE, "eye", "Picture", "Ctrl+P"),
        ToolbarButton(Command.NEW, "pencil", "New", new_key(window)),
        ToolbarButton(Command.OPEN, "levels", "My levels", "Ctrl+O"),
        *last,
    ]
    return [button for button in commands if button.action not in shown]


def _full_toolbar(tools: EditorTools[Any]) -> dict[Hashable, ToolbarButton]:
    return {
        each.action: each._replace(label=FULL_NAMES.get(each.action, each.label))
        for each in toolbar_for(tools)
    }


def answers_dialog(answers: Callable[[], AnswersPanel], act: Callable[[Hashable], None]) -> Dialog:
    """Return the answers as a dialog. Each row closes it, since what the row does is shown in the level."""
    shown = answers()

    def row(label: str, value: str, action: Hashable) -> FormRow:
        def choose() -> None:
            dialog.chosen = Button(label, partial(act, action))

        return FormRow(label, value, press=choose)

    rows = [row(shown.scrubber.text, "Step through", Command.LATER)] if shown.scrubber.steps else []
    if shown.scrubber.has_other_lines:
        rows.append(row("Another line", "Choose", Command.NEXT_LINE))
    rows += [row(fact.label, fact.value, fact) for fact in shown.findings.facts]
    for chip in shown.catches:
        action = TemptingLine(chip.milestone) if isinstance(chip.found, Catch) else Command.IDEA
        rows.append(row(f"Catch: {chip.milestone}", chip.summary, action))
    rows += [
        row(OVERLAYS[each][0], "Hide" if each is shown.overlay else "Show", each) for each in shown.overlays
    ]
    for event, needed, avoidable in shown.chips:
        rows.append(row(event, "Avoidable" if avoidable else "Needed" if needed else "Forced", Command.IDEA))

    verdict, again = shown.findings.verdict, Button("", partial(act, Command.ANSWERS))
    dialog = Dialog(
        verdict.heading,
        f"{verdict.text} {shown.solution_warning}".strip(),
        [Button("Close")],
        lambda: rows,
        warning=verdict.warning,
        aside=True,
        # It opens afresh when the solver has more to say.
        until=lambda: None if answers() == shown else again,
    )
    dialog.focus_on(-1)
    return dialog


def platform_form(tools: SideTools, act: Callable[[Hashable], None]) -> Dialog:
    """Return a form for the width and the speed of the platform that was touched last."""

    def row(label: str, value: float, less: Command, more: Command) -> FormRow:
        return FormRow(label, f"{value:g}", step=lambda by: act(more if by > 0 else less))

    def rows() -> list[FormRow]:
        width, speed = (platform.width, platform.speed) if (platform := tools.platform) else (0, 0)
        return [
            row("Width", width, Command.NARROWER, Command.WIDER),
            row("Speed", speed, Command.SLOWER, Command.FASTER),
        ]

    return Dialog("Platform", "", [Button("Done")], rows, aside=True)

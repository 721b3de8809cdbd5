"""What surrounds the level in the editor: the file bar, the palette, the answers and the toolbar."""

from collections.abc import Hashable
from typing import NamedTuple

from ladderbox.core.pieces import STONE, TARGET
from ladderbox.editing.commands import Command
from ladderbox.editing.tools import SELECT, PaletteItem
from ladderbox.hosts.seams import Colour
from ladderbox.interaction.actions import Action
from ladderbox.interaction.dialog import ASIDE_WIDTH
from ladderbox.interaction.notice import Notice
from ladderbox.scene.art import LOOKS
from ladderbox.scene.projection import Area
from ladderbox.scene.themes import Theme, tint
from ladderbox.ui.editor_screens import answers_panel
from ladderbox.ui.editor_screens.answers_panel import AnswersPanel
from ladderbox.ui.widgets.panel import (
    ACCENT,
    FAINT,
    LIT_PLATE,
    SOFT,
    TEXT,
    WARNING,
    Panel,
)
from ladderbox.ui.widgets.toolbar import ToolbarButton

_TOOL = 66, 68
_TOP, _BOTTOM, _LEFT, _RIGHT, _TIP = 66, _TOOL[1] + 26, 140, 236, 30
_FRAME: Colour = (22, 22, 48, 255)
# On the toolbar, only their icons tell these apart.
FULL_NAMES: dict[Hashable, str] = {
    Action.TURN_LEFT: "Turn left",
    Action.TURN_RIGHT: "Turn right",
    Command.LAYER_UP: "Layer up",
    Command.LAYER_DOWN: "Layer down",
}


class EditorHud(NamedTuple):
    """Everything that the editor's HUD shows. It is painted again only when this changes."""

    title: str
    save_status: Notice
    theme: Theme
    palette: tuple[PaletteItem, ...]
    item: PaletteItem
    tip: Notice
    tip_colour: Colour
    answers: AnswersPanel
    toolbar: tuple[ToolbarButton, ...]
    shared_as: str
    # These are for the compact layout: its icons that come and go, and whether its palette is open.
    at_hand: tuple[ToolbarButton, ...]
    choosing: bool


def level_area(width: float, height: float, beside_a_form: bool = False) -> Area:
    """Return the part of the window that the HUD, and any form at its side, leave for the level, in units."""
    left = ASIDE_WIDTH + 16 if beside_a_form else _LEFT
    return Area(left, _BOTTOM + _TIP, width - left - _RIGHT, height - _TOP - _BOTTOM - _TIP)


def answers_area(width: float, height: float) -> Area:
    """Return the area of the column at the right, in units."""
    return Area(width - _RIGHT + 14, _BOTTOM + 12, _RIGHT - 28, height - _TOP - _BOTTOM - 18)


def lay_out_frame(panel: Panel, level: Area) -> None:
    """Cover all of the window but the level's area."""
    width, height = panel.width + 1, panel.height + 1
    right, top = level.left + level.width, level.bottom + level.height
    panel.plate(Area(0, 0, width, level.bottom), _FRAME, radius=0)
    panel.plate(Area(0, top, width, height - top), _FRAME, radius=0)
    panel.plate(Area(0, 0, level.left, height), _FRAME, radius=0)
    panel.plate(Area(right, 0, width - right, height), _FRAME, radius=0)


def lay_out(panel: Panel, hud: EditorHud) -> None:
    lay_out_frame(panel, level := level_area(panel.width, panel.height))
    _file_bar(panel, hud)
    _palette(panel, hud)
    answers_panel.lay_out(panel, hud.answers, answers_area(panel.width, panel.height))
    panel.text(
        panel.fitted(hud.tip.heading, level.width, 14),
        level.centre[0],
        level.bottom - 8,
        14,
        hud.tip_colour,
        align="center",
    )
    _toolbar(panel, hud.toolbar)
    panel.say(hud.save_status.heading, hud.tip.heading)


def _toolbar(panel: Panel, toolbar: tuple[ToolbarButton, ...]) -> None:
    width, height = min(_TOOL[0], (panel.width - 8) / len(toolbar)), _TOOL[1]
    left = (panel.width - width * len(toolbar)) / 2
    panel.plate(Area(left, 14, width * len(toolbar), height))
    for index, button in enumerate(toolbar):
        area = Area(left + index * width, 14, width, height)
        if (
            panel.clickable(button.action, area, FULL_NAMES.get(button.action, button.label))
            and button.enabled
        ) or button.on:
            panel.plate(area, LIT_PLATE)
        x, y = area.centre
        panel.icon(button.icon, x, y + 15, 24, TEXT if button.enabled else FAINT)
        panel.text(button.label, x, y, 13, TEXT if button.enabled else FAINT, align="center")
        panel.label(button.key, x, y - 15, 13, ACCENT if button.enabled else FAINT)


def _file_bar(panel: Panel, hud: EditorHud) -> None:
    buttons = [
        (Command.NEW, "New", "Ctrl+N", 78),
        (Command.OPEN, "My levels", "Ctrl+O", 104),
        (Command.SAVE, "Save", "Ctrl+S", 78),
        (Command.PICTURE, "Picture", "Ctrl+P", 84),
        (
            Command.SHARE,
            f"Copy {hud.shared_as}",
            "Ctrl+Shift+C" if hud.answers.has_selection else "Ctrl+C",
            112,
        ),
        (Command.TEST, "Test", "T", 104),
    ]
    left = panel.width - 12 - sum(width + 6 for *_, width in buttons) + 6
    panel.text(panel.fitted(hud.title, left - 30, 21, bold=True), 16, panel.height - 12, 21, bold=True)
    save_status = panel.fitted(hud.save_status.heading, left - 30, 13)
    panel.text(save_status, 16, panel.height - 40, 13, WARNING if hud.save_status.warning else SOFT)
    for command, label, key, width in buttons:
        panel.button(
            command, Area(left, panel.height - 58, width, 50), label, key, main=command is Command.TEST
        )
        left += width + 6


def _palette(panel: Panel, hud: EditorHud) -> None:
    top = panel.height - _TOP
    each = min(54, (top - _BOTTOM) / len(hud.palette))
    for row, item in enumerate(hud.palette):
        area = Area(8, top - (row + 1) * each + 3, _LEFT - 16, each - 3)
        panel.tile(item, area, item is hud.item, radius=8)
        lay_out_item(panel, hud, item, area, item.key)


def lay_out_item(panel: Panel, hud: EditorHud, item: PaletteItem, area: Area, key: str = "") -> None:
    """Lay out the picture and the name of an entry of the palette."""
    colours = {LOOKS[STONE].side: tint(hud.theme.stone), LOOKS[TARGET].side: LOOKS[TARGET].colour}
    side, y = min(34, area.height - 8), area.centre[1]
    if item.art:
        panel.sprite(item.art, Area(area.left + 6, y - side / 2, side, side), colours.get(item.art))
    else:
        panel.icon("select" if item is SELECT else "eraser", area.left + 6 + side / 2, y, side * 0.85)
    panel.text(item.name, area.left + side + 13, y + 8, 14, ACCENT if item is hud.item else TEXT)
    panel.text(key, area.left + area.width - 6, y + 7, 13, ACCENT, bold=True, align="right")

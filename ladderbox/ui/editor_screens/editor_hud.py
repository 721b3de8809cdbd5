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
from ladderbox.ui.editor_screens.answers_panel import RULE, AnswersPanel, lay_out_key
from ladderbox.ui.widgets.panel import ACCENT, CARD, FAINT, LIT_PLATE, SOFT, TEXT, WARNING, Panel
from ladderbox.ui.widgets.toolbar import ToolbarButton

# The cards float on the level's sky. These are the room that each takes, with the gaps on both its sides.
_GAP, _TOP, _BOTTOM, _LEFT, _RIGHT, _TIP = 8, 74, 82, 148, 248, 34
_WIDEST_TOOL, _PADDING = 68, 12
_RIM: Colour = (62, 62, 104, 255)
# On the toolbar, a line comes before each of these.
_STARTS_A_GROUP = Command.FIT, Command.BUILD, Command.FILL, Action.HELP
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
    new_key: str
    # These are for the compact layout: its icons that come and go, and whether its palette is open.
    at_hand: tuple[ToolbarButton, ...]
    choosing: bool


def level_area(width: float, height: float, beside_a_form: bool = False) -> Area:
    """Return the part of the window that the HUD, and any form at its side, leave for the level, in units."""
    # It reaches across the gaps, so that a level that is zoomed in is cut off only by the cards.
    left = ASIDE_WIDTH + 16 if beside_a_form else _LEFT
    between = Area(left, _BOTTOM + _TIP, width - left - _RIGHT, height - _TOP - _BOTTOM - _TIP)
    return between.grown(_GAP)


def answers_area(width: float, height: float) -> Area:
    """Return the area of the column at the right, in units."""
    return Area(width - _RIGHT + _GAP, _BOTTOM, _RIGHT - 2 * _GAP, height - _TOP - _BOTTOM).grown(-_PADDING)


def lay_out(panel: Panel, hud: EditorHud) -> None:
    width, height = panel.width - 2 * _GAP, panel.height
    _file_bar(panel, hud, _card(panel, Area(_GAP, height - _TOP + _GAP, width, _TOP - 2 * _GAP)))
    _palette(panel, hud, _card(panel, Area(_GAP, _BOTTOM, _LEFT - 2 * _GAP, height - _TOP - _BOTTOM)))
    _card(panel, (column := answers_area(panel.width, height)).grown(_PADDING))
    answers_panel.lay_out(panel, hud.answers, column)
    if hud.tip.heading:
        _tip(panel, hud, _card(panel, Area(_LEFT, _BOTTOM, panel.width - _LEFT - _RIGHT, _TIP - _GAP)))
    _toolbar(panel, hud.toolbar, _card(panel, Area(_GAP, _GAP, width, _BOTTOM - 2 * _GAP)))
    panel.say(hud.save_status.heading, hud.tip.heading)


def _card(panel: Panel, area: Area) -> Area:
    panel.plate(area, _RIM, radius=13)
    panel.plate(area.grown(-1), CARD)
    return area


def _tip(panel: Panel, hud: EditorHud, card: Area) -> None:
    (x, y), words, width = card.centre, hud.tip.heading, card.width - 2 * _GAP
    size = panel.size_to_fit(words, width, (14, 13, 12))
    panel.text(words, x, y + 0.6 * size, size, hud.tip_colour, align="center", fit=width)


def _toolbar(panel: Panel, toolbar: tuple[ToolbarButton, ...], card: Area) -> None:
    width = min(_WIDEST_TOOL, (card.width - 8) / len(toolbar))
    for index, button in enumerate(toolbar):
        left = card.centre[0] + (index - len(toolbar) / 2) * width
        area = Area(left + 2, card.bottom + 4, width - 4, card.height - 8)
        if button.action in _STARTS_A_GROUP:
            panel.plate(Area(left, card.bottom + 12, 1, card.height - 24), RULE, radius=0)
        hovered = panel.clickable(button.action, area, FULL_NAMES.get(button.action, button.label))
        if (hovered and button.enabled) or button.on:
            panel.plate(area, LIT_PLATE, radius=8)
        (x, y), colour = area.centre, ACCENT if button.on else TEXT if button.enabled else FAINT
        if panel.by_touch:
            y -= 6
        panel.icon(button.icon, x, y + 14, 22, colour)
        panel.text(button.label, x, y + 2, 13, colour, align="center")
        lay_out_key(panel, button.key, x, y - 13, "center", button.enabled)


def _file_bar(panel: Panel, hud: EditorHud, card: Area) -> None:
    share_key = "Ctrl+Shift+C" if hud.answers.has_selection else "Ctrl+C"
    buttons = [
        (Command.NEW, "New", hud.new_key, 78),
        (Command.OPEN, "My levels", "Ctrl+O", 104),
        (Command.SAVE, "Save", "Ctrl+S", 78),
        (Command.PICTURE, "Picture", "Ctrl+P", 84),
        (Command.SHARE, f"Copy {hud.shared_as}", share_key, 112),
        (Command.TEST, "Test", "T", 104),
    ]
    left = card.left + card.width - sum(width + 5 for *_, width in buttons)
    x, top, status = card.left + _PADDING, card.bottom + card.height, hud.save_status
    panel.text(hud.title, x, top - 7, 21, bold=True, fit=left - x - _PADDING)
    panel.text(status.heading, x, top - 34, 13, WARNING if status.warning else SOFT, fit=left - x - _PADDING)
    for command, label, key, width in buttons:
        area = Area(left, card.bottom + 5, width, card.height - 10)
        panel.button(command, area, label, key, main=command is Command.TEST)
        left += width + 5


def _palette(panel: Panel, hud: EditorHud, card: Area) -> None:
    left, bottom, width, height = card.grown(-5)
    each = min(54, height / len(hud.palette))
    for row, item in enumerate(hud.palette):
        area = Area(left, bottom + height - (row + 1) * each, width, each)
        if item is hud.item:
            panel.tile(item, area.grown(-1), chosen=True, radius=8)
        elif panel.clickable(item, area):
            panel.plate(area, LIT_PLATE, radius=8)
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
    lay_out_key(panel, key, area.left + area.width - 6, y + 7)

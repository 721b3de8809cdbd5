"""The editor's HUD in a window with few units: the verdict, the chosen piece, some icons and a tip."""

import math
from typing import NamedTuple

from ladderbox.editing.commands import Command
from ladderbox.editing.tools import ERASER
from ladderbox.hosts.seams import Colour
from ladderbox.interaction.dialog import ASIDE_WIDTH
from ladderbox.scene.projection import Area
from ladderbox.ui.editor_screens.answers_panel import verdict_colour
from ladderbox.ui.editor_screens.editor_hud import EditorHud, lay_out_item
from ladderbox.ui.widgets.dialog_card import OUTSIDE
from ladderbox.ui.widgets.hud import is_wide
from ladderbox.ui.widgets.panel import LIT_PLATE, SOFT, TILE, VEIL, Panel
from ladderbox.ui.widgets.scale import USUAL_ROOM
from ladderbox.ui.widgets.toolbar import BUTTON, GAP, lay_out_icon_button

_EDGE, _STEP, _ITEM = 8, BUTTON + GAP, 136
_BAR = BUTTON + 2 * _EDGE
_FRAME: Colour = (22, 22, 48, 255)


class _Places(NamedTuple):
    level: Area
    tip: Area
    verdict: Area
    piece: Area
    toolbar: list[Area]
    at_hand: list[Area]


def is_needed(width: float, height: float) -> bool:
    """Return whether a window of this many units is too small for the full layout."""
    return round(width) < USUAL_ROOM[0] or round(height) < USUAL_ROOM[1]


def level_area(width: float, height: float, beside_a_form: bool = False) -> Area:
    """Return the part of the window that is left for the level. An upright one has no room beside a form."""
    level = _places(width, height).level
    if beside_a_form and is_wide(width, height):
        return level._replace(left=ASIDE_WIDTH + 16, width=level.left + level.width - ASIDE_WIDTH - 16)
    return level


def _places(width: float, height: float, at_hand: int = 0) -> _Places:
    """Put the icons down the sides of a wide window, and along the foot of an upright one."""
    right, top = width - _EDGE - BUTTON, height - _EDGE - BUTTON

    def icon(left: float, bottom: float) -> Area:
        return Area(left, bottom, BUTTON, BUTTON)

    if is_wide(width, height):
        return _Places(
            Area(_BAR, 40, width - 2 * _BAR, height - _BAR - 40),
            Area(_BAR, 2, width - 2 * _BAR, 34),
            Area(_ITEM + 2 * _EDGE, top, right - _ITEM - 3 * _EDGE, BUTTON),
            Area(_EDGE, top, _ITEM, BUTTON),
            [*(icon(right, _EDGE + n * _STEP) for n in (2, 1, 0)), icon(right, top)],
            [icon(_EDGE, top - (n + 1) * _STEP) for n in range(at_hand)],
        )
    tip = Area(_EDGE + 4, _BAR + _STEP, width - 2 * _EDGE - 8, 40)
    return _Places(
        Area(0, tip.bottom + 46, width, height - _BAR - tip.bottom - 46),
        tip,
        Area(_EDGE, top, right - 2 * _EDGE, BUTTON),
        Area(_EDGE, _EDGE, _ITEM, BUTTON),
        [*(icon(right - n * _STEP, _EDGE) for n in (2, 1, 0)), icon(right, top)],
        [icon(_EDGE + n * _STEP, _BAR) for n in range(at_hand)],
    )


def lay_out(panel: Panel, hud: EditorHud) -> None:
    places = _places(panel.width, panel.height, len(hud.at_hand))
    panel.cover_around(places.level, _FRAME)
    _verdict(panel, hud, places.verdict)
    lit = panel.clickable(Command.PALETTE, places.piece, f"Piece: {hud.item.name}")
    panel.plate(places.piece, LIT_PLATE if lit or hud.choosing else TILE)
    lay_out_item(panel, hud, hud.item, places.piece)
    panel.icon("chevron", places.piece.left + _ITEM - 13, places.piece.centre[1], 14, SOFT, 90)
    tip = hud.tip.heading
    for button, area in zip(hud.toolbar + hud.at_hand, places.toolbar + places.at_hand, strict=True):
        if lay_out_icon_button(panel, button, area):
            tip = f"{button.label} ({button.key})" if button.key and not panel.by_touch else button.label
    panel.paragraph(tip, places.tip, 14, hud.tip_colour)
    panel.say(hud.save_status.heading, hud.tip.heading)
    if hud.choosing:
        _palette(panel, hud, places.level)


def _verdict(panel: Panel, hud: EditorHud, area: Area) -> None:
    verdict, (left, bottom, width, height) = hud.answers.findings.verdict, area
    text = hud.answers.solution_warning or verdict.text
    lit = panel.clickable(Command.ANSWERS, area, f"Answers: {verdict.heading}")
    panel.plate(area, LIT_PLATE if lit else TILE)
    panel.say(verdict.heading, text)
    top, colour = bottom + height - (5 if text else 13), verdict_colour(hud.answers)
    line = panel.text(verdict.heading, left + 12, top, 19, colour, bold=True, fit=width - 44)
    panel.text(text, left + 12, line.bottom, 13, SOFT, fit=width - 44)
    panel.icon("chevron", left + width - 16, area.centre[1], 16, SOFT)


def _palette(panel: Panel, hud: EditorHud, level: Area) -> None:
    """Lay out the pieces over the level. The eraser is left out, since it has its own button."""
    panel.plate(level, VEIL, radius=0)
    panel.pointer_only(OUTSIDE, level)
    items, area = [item for item in hud.palette if item is not ERASER], level.grown(-GAP)
    columns = min(4, int(area.width // 116))
    rows = math.ceil(len(items) / columns)
    width, height = area.width / columns, min(64, area.height / rows)
    # They keep near the button that opened them.
    top = area.bottom + (area.height if is_wide(panel.width, panel.height) else rows * height)
    panel.plate(Area(area.left, top - rows * height, area.width, rows * height).grown(GAP), _FRAME, radius=0)
    for index, item in enumerate(items):
        row, column = divmod(index, columns)
        place = Area(area.left + column * width, top - (row + 1) * height, width, height).grown(-GAP / 2)
        panel.tile(item, place, item is hud.item, radius=8)
        lay_out_item(panel, hud, item, place, item.key)

"""Laying out a dialog: its heading and text, its rows in columns and pages, and its buttons."""

import math

from ladderbox.interaction.actions import Action
from ladderbox.interaction.dialog import ASIDE_WIDTH, Dialog, FormRow
from ladderbox.levels.text import printable
from ladderbox.scene.projection import Area
from ladderbox.ui.widgets.panel import (
    ACCENT,
    CARD,
    FAINT,
    FINGER,
    INK,
    LIT_PLATE,
    SOFT,
    TEXT,
    VEIL,
    WARNING,
    Panel,
)
from ladderbox.ui.widgets.scale import SMALL
from ladderbox.ui.widgets.text_fitting import shown_round

# This names the button that is everywhere but on the dialog.
OUTSIDE = "outside"
_EDGE, _HEADING, _BUTTON, _LEAST_ROW = 8, 46, 46, 36
_MENU_COLUMN, _FORM_COLUMN = 290, 390
_SELECTION = (84, 110, 220, 255)


class DialogCard:
    """A dialog's layout. A button is named by the index that it gives the focus, and what it then does."""

    def __init__(self, dialog: Dialog) -> None:
        self._dialog, self._columns = dialog, dialog.columns
        self._scrolled = 0  # how many characters are out of sight at the left of the field with the focus
        self._page = 0

    def lay_out(self, panel: Panel) -> None:
        dialog, rows = self._dialog, self._dialog.rows()
        pad, most = 26 if min(panel.width, panel.height) >= SMALL else 14, panel.height - 2 * _EDGE
        width = self._width(panel, len(rows), pad)
        inner = width - 2 * pad
        across = min(len(dialog.buttons), int((inner + 10) // 104))
        foot = math.ceil(len(dialog.buttons) / across) * (_BUTTON + 8) + 4
        free = most - 2 * pad - _HEADING - foot
        text_height = panel.height_of(dialog.text, 16, inner) + 12 if dialog.text else 0
        text_height = min(text_height, free - min(len(rows), 2) * FINGER)

        lines, free = math.ceil(len(rows) / dialog.columns), free - text_height
        row_height = max(FINGER if panel.by_touch else _LEAST_ROW, min(FINGER, free // max(1, lines)))
        pages = math.ceil(lines / max(1, free // row_height))
        shown = math.ceil(lines / max(1, pages))
        if dialog.row:
            self._page = dialog.focus % lines // shown
        first = min(self._page, max(0, pages - 1)) * shown

        height = 2 * pad + _HEADING + text_height + shown * row_height + foot
        left = _EDGE if dialog.aside else (panel.width - width) / 2
        card = Area(left, _EDGE if dialog.is_menu else (panel.height - height) / 2, width, height)
        self._back(panel, card)
        panel.say(dialog.heading, "Press a key" if dialog.catch_key else dialog.text)
        left, top = left + pad, card.bottom + height - pad
        colour, room = WARNING if dialog.warning else TEXT, inner - 140 * (pages > 1)
        size = panel.size_to_fit(dialog.heading, room, (26, 22, 18), bold=True)
        panel.text(dialog.heading, left, top, size, colour, bold=True, fit=room)
        if pages > 1:
            self._page_buttons(panel, left + inner, top - 16, first // shown, pages, shown)
        top -= _HEADING + text_height
        if dialog.text:
            panel.paragraph(dialog.text, Area(left, top + 8, inner, text_height - 8), 16)
        column_width = (inner + 16) / dialog.columns
        for index, row in enumerate(rows):
            column, line = divmod(index, lines)
            if first <= line < first + shown:
                bottom = top - (line - first + 1) * row_height
                self._row(
                    panel,
                    index,
                    row,
                    Area(left + column * column_width, bottom, column_width - 16, row_height),
                )
        self._buttons(panel, Area(left, card.bottom + pad, inner, foot), across)

    def _width(self, panel: Panel, rows: int, pad: float) -> float:
        """Choose the number of columns, and return the card's width. A low window takes more columns."""
        dialog, most = self._dialog, panel.width - 2 * _EDGE
        column = _MENU_COLUMN if dialog.is_menu else _FORM_COLUMN
        too_long = rows * _LEAST_ROW > panel.height - 150 and (dialog.is_menu or not dialog.aside)
        dialog.columns = max(1, min(max(self._columns, 1 + too_long), int((most - 2 * pad + 16) // column)))
        if dialog.is_menu:
            return min(most, dialog.columns * column + 2 * pad - 16)
        return min(
            most, ASIDE_WIDTH if dialog.aside else max(560, 470 * dialog.columns, 160 * len(dialog.buttons))
        )

    def _back(self, panel: Panel, card: Area) -> None:
        everywhere = Area(0, 0, panel.width, panel.height)
        if not self._dialog.aside:
            panel.plate(everywhere, VEIL, radius=0)
        if self._dialog.is_menu:
            panel.pointer_only(OUTSIDE, everywhere)
            panel.pointer_only(None, card)
        panel.plate(card.grown(2), LIT_PLATE, radius=20)
        panel.plate(card, CARD, radius=18)

    def _page_buttons(self, panel: Panel, right: float, y: float, page: int, pages: int, lines: int) -> None:
        panel.text(f"{page + 1}/{pages}", right - 66, y + 9, 15, SOFT, align="center")
        for x, way, label in (right - 110, -1, "Previous page"), (right - 22, 1, "Next page"):
            name = (page + way) % pages * lines, Action.TURN_RIGHT if way > 0 else Action.TURN_LEFT
            lit = panel.clickable(name, Area(x, y, 0, 0).grown(FINGER / 2), label)
            panel.icon("chevron", x, y, 20, ACCENT if lit else TEXT, 180 * (way < 0))

    def _buttons(self, panel: Panel, area: Area, across: int) -> None:
        """Lay out the buttons so that the last, which is the default, is at the bottom right."""
        dialog = self._dialog
        each = min(math.inf if dialog.is_menu else 190, (area.width + 10) / across)
        for number, button in enumerate(dialog.buttons):
            index, from_last = len(dialog.rows()) + number, len(dialog.buttons) - 1 - number
            row, column = divmod(from_last, across)
            left = area.left + area.width + 10 - (column + 1) * each
            place = Area(left, area.bottom + row * (_BUTTON + 8), each - 10, _BUTTON)
            is_default = index == dialog.focus or (dialog.typing and not from_last)
            panel.button((index, Action.CONFIRM), place, button.label, main=is_default)

    def _row(self, panel: Panel, index: int, row: FormRow, place: Area) -> None:
        focused = index == self._dialog.focus
        spoken = f"{row.label}: {printable(row.value)}" if row.value else row.label
        # A click that misses a choice's arrows must not change it.
        hovered = panel.clickable((index, Action.CONFIRM if row.is_button else None), place, spoken)
        area = place._replace(bottom=place.bottom + 1.5, height=place.height - 3)
        left, right, y = area.left + 12, area.left + area.width, area.centre[1]
        panel.plate(area, (255, 255, 255, 44 if focused else 28 if hovered else 12), radius=10)
        colour = FAINT if row.faint else ACCENT if focused else TEXT
        if row.icon:
            panel.icon(row.icon, left + 11, y, 22, colour)
            left += 34
        # A button's label may be the player's own text, of any width.
        room = right - left - (60 if row.step or row.write else 20 + panel.measure(16)(row.value))
        label = panel.text(row.label, left, y + 9, 16, colour, bold=focused, fit=room)
        if row.write:
            self._field(
                panel, row, Area(area.left + 84, area.bottom + 3, area.width - 87, area.height - 6), focused
            )
        elif row.is_switch:
            on = row.value == "On"
            panel.plate(Area(right - 56, y - 12, 44, 24), ACCENT if on else LIT_PLATE)
            panel.plate(Area(right - 53 + 20 * on, y - 9, 18, 18), INK if on else SOFT)
        elif row.step:
            span = min(144, 0.32 * area.width, right - left - label.width - 40)
            size = panel.size_to_fit(row.value, span - 20, (16, 14, 12))
            panel.text(row.value, right - 22 - span / 2, y + 0.56 * size, size, align="center")
            for x, arrow in (right - 22 - span, Action.LEFT), (right - 22, Action.RIGHT):
                way = f"{row.label}, {'previous' if arrow is Action.LEFT else 'next'}"
                lit = panel.clickable((index, arrow), place._replace(left=x - FINGER / 2, width=FINGER), way)
                panel.icon("chevron", x, y, 18, ACCENT if lit else SOFT, 180 * (arrow is Action.LEFT))
        elif focused and self._dialog.catch_key:
            panel.text("Press a key\u2026", right - 12, y + 9, 16, ACCENT, align="right")
        else:
            colour = FAINT if row.faint else WARNING if row.warning else SOFT
            panel.text(row.value, right - 12, y + 9, 16, colour, align="right")

    def _field(self, panel: Panel, row: FormRow, area: Area, focused: bool) -> None:
        """Lay out a text field, with as much of the text round the caret as fits."""
        panel.plate(area, (10, 10, 28, 200), radius=6)
        text, left, room = printable(row.value), area.left + 8, area.width - 16
        if not focused:
            panel.text(text, left, area.centre[1] + 9, 16, fit=room)
            return
        measure = panel.measure(16)
        shown = shown_round(text, self._dialog.caret, self._scrolled, room, measure)
        self._scrolled = shown.start

        def x_of(index: int) -> float:
            return left + measure(text[shown.start : min(index, shown.stop)])

        start, end = x_of(self._dialog.selection.start), x_of(self._dialog.selection.stop)
        panel.plate(Area(start, area.bottom + 3, end - start, area.height - 6), _SELECTION, radius=0)
        panel.text(text[shown], left, area.centre[1] + 9, 16)
        panel.plate(Area(x_of(self._dialog.caret) - 1, area.bottom + 4, 2, area.height - 8), ACCENT, radius=0)

"""A dialog laid over another screen. It takes all input until it closes."""

import sys
from collections.abc import Hashable

from ladderbox.interaction.actions import ARROWS, Action
from ladderbox.interaction.dialog import ASIDE_WIDTH, Button, Dialog, FormRow
from ladderbox.levels.text import printable
from ladderbox.scene.projection import Area
from ladderbox.ui.input.keys import ENTERS, Modifiers
from ladderbox.ui.screens.screen import Context, Screen
from ladderbox.ui.widgets.panel import ACCENT, CARD, LIT_PLATE, SOFT, TEXT, VEIL, WARNING, Panel
from ladderbox.ui.widgets.text_fitting import shown_round

_PAD, _ROW, _BUTTON = 26, 36, 46
_ARROWS = dict(zip(("UP", "RIGHT", "DOWN", "LEFT"), ARROWS, strict=True))
_NUMBER_PAD = dict(zip(("NUM_8", "NUM_6", "NUM_2", "NUM_4"), ARROWS, strict=True))
_DELETES = {"BACKSPACE": -1, "DELETE": 1}
_CARET_KEYS = {"LEFT": -1, "HOME": -1, "RIGHT": 1, "END": 1}
_SELECTION = (84, 110, 220, 255)


class DialogScreen(Screen):
    """Draws a `Dialog` over the screen `under`, and passes input to the dialog."""

    def __init__(self, context: Context, dialog: Dialog, under: Screen) -> None:
        super().__init__(context)
        self.dialog, self.under = dialog, under
        self.takes_large_text = under.takes_large_text
        self._scrolled = 0  # how many characters are out of sight at the left of the field with the focus
        # The key that opened the dialog is followed by its letter, which is not meant for it.
        self._accepts_text = False

    @property
    def top_panel(self) -> Panel:
        return self.graphics.dialog_panel

    @property
    def parent(self) -> Screen:
        return self.under.parent

    def act(self, action: Hashable) -> None:
        dialog = self.dialog
        if dialog.catch_key:
            dialog.catch_key = None
        elif isinstance(action, Action):
            dialog.act(action)
        elif isinstance(action, tuple):
            dialog.focus_on(action[0])
            if action[1]:
                dialog.act(action[1])
        self._close(dialog.chosen)

    def _close(self, button: Button | None) -> None:
        if button:
            self.router.show(self.under)
            if button.then:
                button.then()

    def on_key_press(self, key: str, held: Modifiers) -> None:
        dialog, self.catches_keys = self.dialog, self.dialog.catch_key is not None
        self._accepts_text = True
        if catch := dialog.catch_key:
            dialog.catch_key = None
            if key != "ESCAPE":
                catch(key)
        elif dialog.typing and key in _CARET_KEYS:
            self._move_caret(key, held)
        elif held.shortcut:
            if dialog.typing:
                self._edit_by_shortcut(key)
        elif key == "TAB":
            dialog.focus_on(dialog.focus + 1)
        elif key == "ESCAPE":
            self.act(Action.BACK)
        elif key in ENTERS or (key == "SPACE" and not dialog.typing):
            self.act(Action.CONFIRM)
        elif arrow := _ARROWS.get(key) or (None if dialog.typing else _NUMBER_PAD.get(key)):
            dialog.act(arrow, times=10 if held.shift else 1)
        elif key in _DELETES:
            dialog.delete(_DELETES[key])

    def _move_caret(self, key: str, held: Modifiers) -> None:
        way, select = _CARET_KEYS[key], held.shift
        # A Mac goes to the ends with Command and an arrow, and by words with Option.
        if key in ("HOME", "END") or held.command:
            self.dialog.move_caret(way * sys.maxsize, select)
        else:
            self.dialog.step_caret(way, select, by_word=held.ctrl or held.alt)

    def _edit_by_shortcut(self, key: str) -> None:
        dialog = self.dialog
        if key == "A":
            dialog.select_all()
        elif key == "V":
            dialog.type(self.window.get_clipboard_text())
        elif key in ("C", "X") and dialog.selected:
            self.window.set_clipboard_text(printable(dialog.selected))
            if key == "X":
                dialog.delete(0)

    def release(self, control: str) -> None:
        self.catches_keys = False

    def on_text(self, text: str) -> None:
        if text.isprintable() and self._accepts_text:
            self.dialog.type(text)

    def repeats(self, control: str) -> bool:
        if self.dialog.catch_key or self.catches_keys:
            return False
        # A switch would only flicker, and one of them is for full screen.
        row, arrow = self.dialog.row, self.bindings.in_menus.get(control)
        if row and row.is_switch and arrow in (Action.LEFT, Action.RIGHT):
            return False
        return control in ("BACKSPACE", "DELETE") or arrow in ARROWS

    def appearance(self) -> object:
        return self.under.appearance(), [row[:2] for row in self.dialog.rows()]

    def on_update(self, seconds: float) -> None:
        if self.dialog.aside:
            self.under.on_update(seconds)
        self._close(self.dialog.until() if self.dialog.until else None)

    def on_draw(self) -> None:
        self.under.on_draw()
        self._accepts_text = True
        dialog = self.dialog
        rows = [(row.label, row.value, row.warning) for row in dialog.rows()]
        shows = self, rows, dialog.text, dialog.focus, dialog.caret, dialog.anchor, dialog.catch_key
        self.top_panel.show(self._lay_out, self.hovered, shows)

    def _lay_out(self, panel: Panel) -> None:
        dialog, rows = self.dialog, self.dialog.rows()
        lines = -(-len(rows) // dialog.columns)
        width = ASIDE_WIDTH if dialog.aside else max(560, 470 * dialog.columns, 160 * len(dialog.buttons))
        text_height = round(panel.height_of(dialog.text, 16, width - 2 * _PAD) + 12) if dialog.text else 0
        height = 2 * _PAD + 44 + text_height + lines * _ROW + 12 + _BUTTON
        left = 8 if dialog.aside else (panel.width - width) / 2
        card = Area(left, (panel.height - height) / 2, width, height)
        if not dialog.aside:
            panel.plate(Area(0, 0, panel.width, panel.height), VEIL, radius=0)
        panel.plate(card.grown(2), LIT_PLATE, radius=20)
        panel.plate(card, CARD, radius=18)

        left, top, inner = left + _PAD, card.bottom + height - _PAD, width - 2 * _PAD
        panel.text(dialog.heading, left, top, 26, WARNING if dialog.warning else TEXT, bold=True, fit=inner)
        if dialog.text:
            panel.text(dialog.text, left, top - 44, 16, SOFT, wrap=inner)
        top = top - 44 - text_height
        column_width = (inner + 16) / dialog.columns
        for index, row in enumerate(rows):
            column, line = divmod(index, lines)
            area = Area(left + column * column_width, top - (line + 1) * _ROW, column_width - 16, _ROW - 3)
            self._row(panel, index, row, area)

        each = min(190, (inner + 10) / len(dialog.buttons))
        for number, button in enumerate(dialog.buttons):
            right, index = left + inner + 10 - (len(dialog.buttons) - number - 1) * each, len(rows) + number
            area = Area(right - each, card.bottom + _PAD, each - 10, _BUTTON)
            is_default = index == dialog.focus or (dialog.typing and button is dialog.buttons[-1])
            panel.button((index, Action.CONFIRM), area, button.label, main=is_default)

    def _row(self, panel: Panel, index: int, row: FormRow, area: Area) -> None:
        focused, y = index == self.dialog.focus, area.centre[1]
        hovered = panel.clickable((index, None if row.write else Action.CONFIRM), area)
        panel.plate(area, (255, 255, 255, 44 if focused else 28 if hovered else 12), radius=8)
        # A button's label may be the player's own text, of any width.
        room = area.width - 32 - panel.measure(16)(row.value) if row.press else None
        panel.text(row.label, area.left + 12, y + 9, 16, ACCENT if focused else TEXT, bold=focused, fit=room)
        right = area.left + area.width
        if row.write:
            self._field(
                panel, row, Area(area.left + 84, area.bottom + 3, area.width - 87, area.height - 6), focused
            )
        elif row.step:
            panel.text(row.value, right - 92, y + 9, 16, align="center")
            for x, arrow in (right - 164, Action.LEFT), (right - 20, Action.RIGHT):
                lit = panel.clickable((index, arrow), Area(x - 20, area.bottom, 40, area.height))
                panel.icon("chevron", x, y, 18, ACCENT if lit else SOFT, 180 * (arrow is Action.LEFT))
        else:
            waiting = focused and self.dialog.catch_key
            value, colour = (
                ("Press a key\u2026", ACCENT) if waiting else (row.value, WARNING if row.warning else TEXT)
            )
            panel.text(value, right - 12, y + 9, 16, colour, align="right")

    def _field(self, panel: Panel, row: FormRow, area: Area, focused: bool) -> None:
        """Lay out a text field, with as much of the text round the caret as fits."""
        panel.plate(area, (10, 10, 28, 200), radius=6)
        text, left, room = printable(row.value), area.left + 8, area.width - 16
        if not focused:
            panel.text(text, left, area.centre[1] + 9, 16, fit=room)
            return
        measure = panel.measure(16)
        shown = shown_round(text, self.dialog.caret, self._scrolled, room, measure)
        self._scrolled = shown.start

        def x_of(index: int) -> float:
            return left + measure(text[shown.start : min(index, shown.stop)])

        start, end = x_of(self.dialog.selection.start), x_of(self.dialog.selection.stop)
        panel.plate(Area(start, area.bottom + 3, end - start, area.height - 6), _SELECTION, radius=0)
        panel.text(text[shown], left, area.centre[1] + 9, 16)
        panel.plate(Area(x_of(self.dialog.caret) - 1, area.bottom + 4, 2, area.height - 8), ACCENT, radius=0)

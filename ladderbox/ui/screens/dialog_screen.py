"""A dialog laid over another screen. It takes all input until it closes."""

import sys
from collections.abc import Hashable

from ladderbox.interaction.actions import ARROWS, Action
from ladderbox.interaction.dialog import Button, Dialog
from ladderbox.levels.text import printable
from ladderbox.ui.input.keys import ENTERS, MODIFIER_KEYS, Modifiers
from ladderbox.ui.screens.screen import Context, Screen
from ladderbox.ui.widgets.dialog_card import OUTSIDE, DialogCard
from ladderbox.ui.widgets.panel import Panel

_ARROWS = dict(zip(("UP", "RIGHT", "DOWN", "LEFT"), ARROWS, strict=True))
_NUMBER_PAD = dict(zip(("NUM_8", "NUM_6", "NUM_2", "NUM_4"), ARROWS, strict=True))
_KEPT_BY_A_MENU = {*_ARROWS, *_NUMBER_PAD, *ENTERS, *MODIFIER_KEYS, "SPACE", "ESCAPE"}
_DELETES = {"BACKSPACE": -1, "DELETE": 1}
_CARET_KEYS = {"LEFT": -1, "HOME": -1, "RIGHT": 1, "END": 1}


class DialogScreen(Screen):
    """Draws a `Dialog` over the screen `under`, and passes input to the dialog."""

    def __init__(self, context: Context, dialog: Dialog, under: Screen) -> None:
        super().__init__(context)
        self.dialog, self.under = dialog, under
        self._card = DialogCard(dialog)
        if dialog.is_menu:
            self.shortcuts = under.shortcuts
        # The key that opened the dialog is followed by its letter, which is not meant for it.
        self._accepts_text = False

    @property
    def top_panel(self) -> Panel:
        return self.graphics.dialog_panel

    @property
    def parent(self) -> Screen:
        return self.under.parent

    @property
    def typing(self) -> bool:
        return self.dialog.typing

    @property
    def subject(self) -> str:
        return self.under.subject

    @property
    def cursor(self) -> Hashable:
        row = self.dialog.row
        return self.dialog.focus, Action.CONFIRM if row is None or row.is_button else None

    def move_cursor(self, name: Hashable) -> None:
        match name:
            case int(index), None | Action.CONFIRM | Action.LEFT | Action.RIGHT if index != self.dialog.focus:
                self.dialog.catch_key = None
                self.dialog.focus_on(index)

    def act(self, action: Hashable) -> None:
        dialog = self.dialog
        if dialog.catch_key:
            dialog.catch_key = None
        elif action == OUTSIDE:
            dialog.act(Action.BACK)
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
        elif dialog.is_menu and key not in _KEPT_BY_A_MENU:
            # The menu names each command's key, so those keys work in it.
            self.act(Action.BACK)
            if not self.under.opens_menu(key):
                self.under.on_key_press(key, held)
                self.under.release(key)
        elif held.shortcut:
            if dialog.typing:
                self._edit_by_shortcut(key)
        elif key == "TAB":
            dialog.focus_on(dialog.focus + (-1 if held.shift else 1))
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

    def on_mouse_scroll(self, x: float, y: float, up: float) -> None:
        if up and self.dialog.rows() and not self.dialog.catch_key:
            self.dialog.act(Action.UP if up > 0 else Action.DOWN)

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
        rows = [(row.label, row.value, row.warning, row.faint) for row in dialog.rows()]
        shows = self, rows, dialog.text, dialog.focus, dialog.caret, dialog.anchor, dialog.catch_key
        self.top_panel.show(self._card.lay_out, self.hovered, shows)

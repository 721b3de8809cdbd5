"""A question or a form: rows to fill in, a row of buttons, and which of them has the focus."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ladderbox.interaction.actions import Action
from ladderbox.levels.text import printable

# A dialog that stands at the side is this wide, in layout units.
ASIDE_WIDTH = 430


class FormRow(NamedTuple):
    """One row of a form. It is a choice if it has `step`, a button if `press`, and text if `write`."""

    label: str
    value: str
    step: Callable[[int], object] | None = None
    press: Callable[[], object] | None = None
    write: Callable[[str], object] | None = None
    longest: int = 0  # the most characters in a text field
    warning: bool = False
    is_switch: bool = False
    icon: str = ""
    faint: bool = False

    @property
    def is_button(self) -> bool:
        """Whether a click anywhere on the row presses it. A text field or a choice only takes the focus."""
        return bool(self.press or self.is_switch)


class Button(NamedTuple):
    """A button of a dialog. Pressing it closes the dialog, and then calls `then`."""

    label: str
    then: Callable[[], object] | None = None


def switch(label: str, on: bool, turn: Callable[[bool], object]) -> FormRow:
    """Return an On/Off row, which calls `turn` with its new value."""
    return FormRow(label, "On" if on else "Off", step=lambda _: turn(not on), is_switch=True)


@dataclass(eq=False)
class Dialog:
    """The state of a question or a form. The last button is the default.

    `rows` is called each time they are needed, so they always show the current values.
    """

    heading: str
    text: str = ""
    buttons: Sequence[Button] = (Button("OK"),)
    rows: Callable[[], Sequence[FormRow]] = tuple
    columns: int = 1
    warning: bool = False
    # With this set, the dialog stands at the side and the screen under it keeps running.
    aside: bool = False
    # A menu is narrow, and closes at a click outside it, or at a key that it has no use for.
    is_menu: bool = False
    # If set, this is called with the name of the next key, which then does nothing else.
    catch_key: Callable[[str], object] | None = None

    # A dialog that waits for something calls this in each frame, and closes as if by the button it returns.
    until: Callable[[], Button | None] | None = None

    def __post_init__(self) -> None:
        self.chosen: Button | None = None
        self.focus_on(0 if self.rows() else len(self.buttons) - 1)

    @property
    def row(self) -> FormRow | None:
        """The row that has the focus, or None if a button has it."""
        rows = self.rows()
        return rows[self.focus] if self.focus < len(rows) else None

    @property
    def typing(self) -> bool:
        """Whether the focus is on a text field."""
        return bool((row := self.row) and row.write)

    def focus_on(self, index: int) -> None:
        """Move the focus to an index, which counts the rows and then the buttons, and wraps round."""
        self.focus = index % (len(self.rows()) + len(self.buttons))
        self.caret = len(row.value) if (row := self.row) else 0
        # A text field's selection runs from here to the caret.
        self.anchor = self.caret

    def act(self, action: Action, times: int = 1) -> None:
        """Handle a menu action. `times` is how many steps Left or Right changes a choice by."""
        rows, row = len(self.rows()), self.row
        way = -1 if action in (Action.UP, Action.LEFT) else 1
        if action is Action.BACK:
            self.chosen = Button("")
        elif action is Action.CONFIRM:
            self.press()
        elif action in (Action.UP, Action.DOWN) and rows:
            # Up and Down treat all the buttons as one stop, and land on the default one.
            stop = (min(self.focus, rows) + way) % (rows + 1)
            self.focus_on(stop if stop < rows else -1)
        elif action not in (Action.LEFT, Action.RIGHT):
            return
        elif row is None:
            self.focus_on(rows + min(max(0, self.focus - rows + way), len(self.buttons) - 1))
        elif row.step:
            row.step(way * times)
        elif row.write:
            self.step_caret(way)
        elif 0 <= (beside := self.focus + way * -(-rows // self.columns)) < rows:
            self.focus_on(beside)

    def press(self) -> None:
        """Activate the row or button that has the focus. In a text field, choose the default button."""
        row = self.row
        if row is None:
            self.chosen = self.buttons[self.focus - len(self.rows())]
        elif row.press:
            row.press()
        elif row.step:
            row.step(1)
        else:
            self.chosen = self.buttons[-1]

    # The text field that has the focus.

    @property
    def selection(self) -> slice:
        """The part of the text that is selected. It is empty, and at the caret, if none is."""
        return slice(min(self.anchor, self.caret), max(self.anchor, self.caret))

    @property
    def selected(self) -> str:
        return self._text[self.selection]

    def move_caret(self, index: int, select: bool = False) -> None:
        """Put the caret as near to an index as it can go. With `select`, the selection stretches to it."""
        self.caret = min(max(0, index), len(self._text))
        if not select:
            self.anchor = self.caret

    def step_caret(self, way: int, select: bool = False, by_word: bool = False) -> None:
        """Move the caret left (-1) or right (1). A plain step out of a selection stops at its edge."""
        if by_word:
            passed = self._text[self.caret :] if way > 0 else self._text[: self.caret][::-1]
            self.move_caret(self.caret + way * len(re.findall(r"\s*\S*", passed)[0]), select)
        elif self.selected and not select:
            self.move_caret(self.selection.stop if way > 0 else self.selection.start)
        else:
            self.move_caret(self.caret + way, select)

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self._text)

    def type(self, text: str) -> None:
        """Put text in place of the selection, leaving out what is unprintable or does not fit."""
        if (row := self.row) and row.write:
            text = printable(text).replace("\ufffd", "")
            text = text if self.selection.start else text.lstrip()
            if text := text[: max(0, row.longest - len(row.value) + len(self.selected))]:
                self._replace_selection(text)

    def delete(self, count: int) -> None:
        """Delete the selection, or else `count` characters after the caret, or before it if negative."""
        if not self.selected:
            self.move_caret(self.caret + count, select=True)
        if self.selected:
            self._replace_selection("")

    @property
    def _text(self) -> str:
        return row.value if (row := self.row) and row.write else ""

    def _replace_selection(self, text: str) -> None:
        if (row := self.row) and row.write:
            selection = self.selection
            row.write(row.value[: selection.start] + text + row.value[selection.stop :])
            self.move_caret(selection.start + len(text))

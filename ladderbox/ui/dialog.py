"""A question or a form: rows to fill in, a row of buttons, and which of them has the focus."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ladderbox.levels.text import printable
from ladderbox.ui.actions import Action


class FormRow(NamedTuple):
    """It is stepped through, pressed or typed in, by whichever of these it has."""

    label: str
    value: str
    step: Callable[[int], object] | None = None
    press: Callable[[], object] | None = None
    write: Callable[[str], object] | None = None
    longest: int = 0
    warning: bool = False


class Button(NamedTuple):
    """Pressing it closes the dialog, and then calls `then`."""

    label: str
    then: Callable[[], object] | None = None


def switch(label: str, on: bool, turn: Callable[[bool], object]) -> FormRow:
    return FormRow(label, "On" if on else "Off", step=lambda _: turn(not on))


@dataclass(eq=False)
class Dialog:
    """The last button is the one to take. `rows` is asked afresh, so the rows always show the truth."""

    heading: str
    text: str = ""
    buttons: Sequence[Button] = (Button("OK"),)
    rows: Callable[[], Sequence[FormRow]] = tuple
    columns: int = 1
    warning: bool = False
    # It stands at the side, and what is under it goes on.
    aside: bool = False
    # Set to take the name of the next key, which then does nothing else.
    catch_key: Callable[[str], object] | None = None

    def __post_init__(self) -> None:
        self.chosen: Button | None = None
        self.focus_on(0 if self.rows() else len(self.buttons) - 1)

    @property
    def row(self) -> FormRow | None:
        rows = self.rows()
        return rows[self.focus] if self.focus < len(rows) else None

    @property
    def typing(self) -> bool:
        return bool((row := self.row) and row.write)

    def focus_on(self, index: int) -> None:
        """The rows come first, and then the buttons."""
        self.focus = index % (len(self.rows()) + len(self.buttons))
        self.caret = len(row.value) if (row := self.row) else 0

    def act(self, action: Action, times: int = 1) -> None:
        rows, row = len(self.rows()), self.row
        way = -1 if action in (Action.UP, Action.LEFT) else 1
        if action is Action.BACK:
            self.chosen = Button("")
        elif action is Action.CONFIRM:
            self.press()
        elif action in (Action.UP, Action.DOWN) and rows:
            # The buttons count as one stop, at the main one.
            stop = (min(self.focus, rows) + way) % (rows + 1)
            self.focus_on(stop if stop < rows else -1)
        elif action not in (Action.LEFT, Action.RIGHT):
            return
        elif row is None:
            self.focus_on(rows + min(max(0, self.focus - rows + way), len(self.buttons) - 1))
        elif row.step:
            row.step(way * times)
        elif row.write:
            self.caret = min(max(0, self.caret + way), len(row.value))
        elif 0 <= (beside := self.focus + way * -(-rows // self.columns)) < rows:
            self.focus_on(beside)

    def press(self) -> None:
        row = self.row
        if row is None:
            self.chosen = self.buttons[self.focus - len(self.rows())]
        elif row.press:
            row.press()
        elif row.step:
            row.step(1)
        else:
            self.chosen = self.buttons[-1]

    def type(self, text: str) -> None:
        if (row := self.row) and row.write:
            text = printable(text).replace("\ufffd", "")[: max(0, row.longest - len(row.value))]
            text = text if self.caret else text.lstrip()
            row.write(row.value[: self.caret] + text + row.value[self.caret :])
            self.caret += len(text)

    def delete(self, count: int) -> None:
        """After the caret, or before it if `count` is negative."""
        if (row := self.row) and row.write:
            self.caret, end = sorted((self.caret, max(0, self.caret + count)))
            row.write(row.value[: self.caret] + row.value[end:])

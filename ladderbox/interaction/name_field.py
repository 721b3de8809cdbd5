"""A form's rows for a name, which can be typed, or spelt with a gamepad or a mouse."""

from string import ascii_uppercase, digits

from ladderbox.interaction.dialog import FormRow

_LETTERS = f"{ascii_uppercase}{digits} "


class NameField:
    """A name being entered, as `text`. Give a dialog its `rows`."""

    def __init__(self, text: str, longest: int) -> None:
        self.text, self._longest = text, longest
        self._chosen = 0

    def rows(self) -> list[FormRow]:
        return [
            FormRow("Name", self.text, write=self._write, longest=self._longest),
            FormRow(
                "Add this letter",
                self._letter.strip() or "Space",
                step=self._step,
                press=lambda: self._write(self.text + self._letter),
            ),
            FormRow("Delete the last letter", "", press=lambda: self._write(self.text[:-1])),
        ]

    @property
    def _letter(self) -> str:
        """The letter on offer. It is a capital at the start of a word."""
        letter = _LETTERS[self._chosen]
        return letter.lower() if self.text[-1:].strip() else letter

    def _step(self, way: int) -> None:
        self._chosen = (self._chosen + way) % len(_LETTERS)

    def _write(self, text: str) -> None:
        self.text = text[: self._longest]

"""A short message for the player."""

from typing import NamedTuple

from ladderbox.core.errors import LadderboxError
from ladderbox.levels.text import printable


class Notice(NamedTuple):
    """A message to show: a heading, any further text, and whether it is a warning."""

    heading: str
    text: str = ""
    warning: bool = False


COMPILING = Notice("Getting the solver ready\u2026", "It is compiled once, which takes a few seconds.")


def describe(error: LadderboxError) -> str:
    """Return an error's text, shortened and made printable for the window."""
    lines = error.lines()
    text = "\n".join(printable(line, 240) for line in lines[:3])
    if len(lines) > 3:
        text += "\n\u2026"
    return text if error.source else text[:1].upper() + text[1:]

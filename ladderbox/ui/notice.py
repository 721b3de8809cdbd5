"""A short message for the player."""

from typing import NamedTuple

from ladderbox.core.errors import PuzzleError
from ladderbox.levels.text import printable


class Notice(NamedTuple):
    heading: str
    text: str = ""
    warning: bool = False


COMPILING = Notice("Getting the solver ready\u2026", "It is compiled once, which takes a few seconds.")


def describe(error: PuzzleError) -> str:
    """Short and plain enough for the window."""
    lines = str(error).split("\n")
    text = "\n".join(printable(line, 240) for line in lines[:3]) + "\n\u2026" * (len(lines) > 3)
    return text if error.source else text[:1].upper() + text[1:]

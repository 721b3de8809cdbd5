"""A short message for the player."""

import sys
from pathlib import Path
from typing import NamedTuple

from ladderbox.core.errors import LadderboxError
from ladderbox.levels.text import printable


class Notice(NamedTuple):
    """A message to show: a heading, any further text, and whether it is a warning."""

    heading: str
    text: str = ""
    warning: bool = False


COMPILING = Notice("Getting the solver ready\u2026", "It is compiled once, which takes a few seconds.")


def shown_path(path: Path | str) -> str:
    """Return a file's path as the player is told it. A page's folders are in memory, and mean nothing."""
    return printable(Path(path).name if sys.platform == "emscripten" else str(path), 200)


def describe(error: LadderboxError) -> str:
    """Return an error's text, shortened and made printable for the window."""
    lines = LadderboxError(*error.problems, source=shown_path(error.source)).lines()
    text = "\n".join(printable(line, 240) for line in lines[:3])
    if len(lines) > 3:
        text += "\n\u2026"
    return text if error.source else text[:1].upper() + text[1:]

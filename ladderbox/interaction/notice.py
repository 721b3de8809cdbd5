"""A short message for the player."""

from typing import NamedTuple

from ladderbox.core.errors import LadderboxError
from ladderbox.levels.text import printable
from ladderbox.profile.store import FileDamaged, SaveFailed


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


def notice_of(news: SaveFailed | FileDamaged) -> Notice:
    """Return the notice that tells the player of a problem with one of their files."""
    match news:
        case SaveFailed(file, error):
            return Notice(
                f"Your {file.stem} cannot be saved",
                f"{describe(error)}\nThe game will keep trying.",
                warning=True,
            )
        case FileDamaged(file, moved_to):
            place = printable(str(moved_to), 200)
            text = f"Whatever could be read has been kept. The file itself is now {place}"
            return Notice(f"The file of your {file.stem} was damaged", text, warning=True)

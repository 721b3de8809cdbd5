"""The game's typefaces: Source Sans Pro for text, and its own lettering for titles."""

import string
from enum import Enum
from importlib.resources import files
from pathlib import Path

from ladderbox.bundle import ASSETS

# These are all that `assets/title_font.py` draws.
TITLE_LETTERS = frozenset(string.ascii_letters + string.digits + " .,:!?'-+/()\u2019\u00b7\u2026")


class Typeface(Enum):
    """A typeface, with the name of its family and its weight."""

    TEXT = "Source Sans Pro", "normal"
    BOLD = "Source Sans Pro", "bold"
    TITLE = "Ladderbox Titles", "normal"

    def __init__(self, family: str, weight: str) -> None:
        self.family, self.weight = family, weight

    @property
    def file(self) -> Path:
        if self is Typeface.TITLE:
            return ASSETS / "fonts" / "titles.ttf"
        name = f"SourceSansPro-{'Bold' if self is Typeface.BOLD else 'Regular'}.ttf"
        return Path(str(files("font_source_sans_pro"))) / "files" / name

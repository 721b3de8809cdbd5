"""Measuring and drawing text with the browser's own fonts, through `js/lettering.js`."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any

from ladderbox.hosts.seams import Font, TextLine
from ladderbox.hosts.web.layers import Layers
from ladderbox.scene.typefaces import Typeface


class WebLettering:
    """The browser's `Lettering`."""

    def __init__(self, page: Any) -> None:
        self._page, self._lines = page, Layers(_described)
        self._width = lru_cache(maxsize=8192)(lambda words, font: float(page.width(words, css_font(font))))

    def width(self, words: str, font: Font) -> float:
        return self._width(words, font)

    def draw(self, layer: Hashable, lines: Sequence[TextLine]) -> None:
        self._page.draw(self._lines.as_json(layer, lines))


def family_of(face: Typeface) -> str:
    """Return the name under which the page loads a typeface's file."""
    return f"ladderbox-{face.name.lower()}"


def css_font(font: Font) -> str:
    return f"{font.pixels}px {family_of(font.face)}, sans-serif"


def _described(line: TextLine) -> object:
    return line._asdict() | {"font": css_font(line.font)}

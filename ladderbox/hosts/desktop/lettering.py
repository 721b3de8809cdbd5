"""Measuring and drawing text with pyglet."""

from collections.abc import Hashable, Sequence
from functools import cache, lru_cache

import arcade
import pyglet
from pyglet.graphics import Batch
from pyglet.text import Label

from ladderbox.hosts.seams import Font, TextLine
from ladderbox.scene.typefaces import Typeface

_POINTS_IN_A_PIXEL = 0.75
_SMALL_TEXT = 40


class PygletLettering:
    """The desktop's `Lettering`. Labels are slow to make, so each layer's are reused."""

    def __init__(self) -> None:
        self._layers: dict[Hashable, tuple[Batch, dict[TextLine, Label]]] = {}

    def width(self, words: str, font: Font) -> float:
        return sum(_advance(letter, font) for letter in words)

    def draw(self, layer: Hashable, lines: Sequence[TextLine]) -> None:
        batch, labels = self._layers.get(layer) or self._layers.setdefault(layer, (Batch(), {}))
        spare = {line: labels.pop(line) for line in labels.keys() - set(lines)}
        for line in lines:
            if line not in labels:
                labels[line] = _reused(spare, line) or _label(line, batch)
        for label in spare.values():
            label.delete()
        batch.draw()


def _reused(spare: dict[TextLine, Label], line: TextLine) -> Label | None:
    """Take a label that was on the same row in the same font, as a timer's is, and change it to a line."""
    old = next((old for old in spare if (old.baseline, old.font) == (line.baseline, line.font)), None)
    if old is None:
        return None
    label = spare.pop(old)
    if old.words != line.words:
        label.text = line.words
    if old.left != line.left:
        label.x = line.left
    if old.colour != line.colour:
        label.color = line.colour
    return label


def _label(line: TextLine, batch: Batch) -> Label:
    return Label(
        line.words,
        line.left,
        line.baseline,
        font_name=_family(line.font.face),
        font_size=line.font.pixels * _POINTS_IN_A_PIXEL,
        weight=line.font.face.weight,
        color=line.colour,
        batch=batch,
    )


@cache
def _family(face: Typeface) -> str:
    """Load a typeface's file, once, and return the name of its family."""
    arcade.load_font(face.file)
    return face.family


@lru_cache(maxsize=64)
def _loaded(font: Font) -> pyglet.font.base.Font:
    loaded = pyglet.font.load(_family(font.face), font.pixels * _POINTS_IN_A_PIXEL, font.face.weight, dpi=96)
    if font.pixels <= _SMALL_TEXT:
        # Each size would otherwise take a megabyte for its glyphs. Pyglet adds a sheet when one is full.
        loaded.texture_width = loaded.texture_height = 256
    return loaded


@lru_cache(maxsize=8192)
def _advance(letter: str, font: Font) -> float:
    """Return a letter's width. Only pyglet knows which font it takes for a rare one."""
    return sum(glyph.advance for glyph in _loaded(font).get_glyphs(letter)[0])

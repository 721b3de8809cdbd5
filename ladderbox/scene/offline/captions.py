"""Writing on a picture with Pillow, in the game's font where that has the letters."""

from bisect import bisect
from contextlib import suppress
from functools import cache, lru_cache

from PIL import ImageDraw, ImageFont

from ladderbox.scene.typefaces import Typeface

_Font = ImageFont.FreeTypeFont
# Pillow looks for these among the fonts of Linux, Windows and macOS. They have the scripts that ours lacks.
_SYSTEM_FONTS = (
    *("DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", "DroidSansFallbackFull.ttf", "FreeSerif.ttf"),
    *("segoeui.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttf", "LeelawUI.ttf", "Arial Unicode.ttf"),
)
# No font has this character, so it shows what a font draws for a letter that it lacks.
_NO_LETTER = "\uffff"


class Caption:
    """Some text, in the font that has the most of its letters."""

    def __init__(self, text: str, pixels: int, bold: bool = False) -> None:
        self._text, self._font = text, _font(_best_file(text, bold), pixels)

    def width(self) -> float:
        return self._font.getlength(self._text)

    def draw(
        self, pen: ImageDraw.ImageDraw, at: tuple[float, float], width: float, colour: str, anchor: str = "ls"
    ) -> None:
        """Draw it on one line, cut short to a width. By default `at` is the left end of its baseline."""
        pen.text(at, self._shortened(self._text, width), colour, self._font, anchor)

    def draw_wrapped(
        self, pen: ImageDraw.ImageDraw, at: tuple[float, float], width: float, colour: str, most_lines: int
    ) -> None:
        """Draw it as centred lines, with the first one's top middle `at` a place."""
        lines: list[str] = []
        for word in self._text.split():
            if lines and (len(lines) == most_lines or self._font.getlength(f"{lines[-1]} {word}") <= width):
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        for number, line in enumerate(lines):
            top = at[1] + number * self._font.size * 1.3
            pen.text((at[0], top), self._shortened(line, width), colour, self._font, "ma")

    def _shortened(self, text: str, width: float) -> str:
        if self._font.getlength(text) <= width:
            return text
        ends = range(1, len(text))
        count = bisect(ends, width, key=lambda end: self._font.getlength(text[:end] + "\u2026"))
        return text[:count].rstrip() + "\u2026"


def _best_file(text: str, bold: bool) -> str:
    def missing(file: str) -> int:
        return sum(_lacks(file, letter) for letter in set(text) if not letter.isspace())

    own = str((Typeface.BOLD if bold else Typeface.TEXT).file)
    return min([own, *_system_files()], key=missing) if missing(own) else own


@cache
def _system_files() -> list[str]:
    found = []
    for name in _SYSTEM_FONTS:
        with suppress(OSError):
            found.append(str(ImageFont.truetype(name).path))
    return found


@lru_cache(maxsize=64)
def _font(file: str, pixels: int) -> _Font:
    return ImageFont.truetype(file, pixels)


@lru_cache(maxsize=8192)
def _lacks(file: str, letter: str) -> bool:
    font = _font(file, 16)
    return bytes(font.getmask(letter)) == bytes(font.getmask(_NO_LETTER))

"""A contact sheet: a heading, and a grid of numbered cards, each a picture with two lines under it."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.core.words import counted
from ladderbox.scene.offline.captions import Caption

LARGEST_SHEET = 4096
# A card's width in pixels: as it is unless a size is asked for, and the least at which it can be read.
_USUAL_CARD, _SMALLEST_CARD = 400, 72
# These lengths are in cards' widths.
_PICTURE, _CARD, _GAP = 0.75, 0.94, 0.05
_PAPER, _PLATE, _EMPTY = "#14142c", "#26264a", "#1c1c3a"
_TEXT, _SOFT, _ACCENT, _WARNING = "#fffbf3", "#b9b7d2", "#ffd83d", "#ffb09c"


class SheetCard(NamedTuple):
    """One level. `picture` paints it at a size, or is the reason why there is nothing to paint."""

    title: str
    detail: str
    picture: Callable[[tuple[int, int]], Image.Image] | str
    warning: bool = False


class SheetLayout(NamedTuple):
    """Where the cards go. `unit` is the width of one, in pixels."""

    size: tuple[int, int]
    columns: int
    rows: int
    unit: int

    @classmethod
    def of(cls, count: int, width: int | None, height: int | None) -> "SheetLayout":
        """Return a layout with the given width or height, or raise PuzzleError if its cards would be tiny."""

        def unit_for(columns: int) -> int:
            across, down = _extent(columns, math.ceil(count / columns))
            fit = min((width or LARGEST_SHEET) / across, (height or LARGEST_SHEET) / down)
            return int(fit if width or height else min(fit, _USUAL_CARD))

        def merit(columns: int) -> tuple[float, float]:
            rows, unit = math.ceil(count / columns), unit_for(columns)
            across, down = _extent(columns, rows)
            # Once the cards are large enough, a sheet should be shaped like a screen and have few gaps.
            flaws = abs(math.log(across / down / 1.5)) + 2 * (1 - count / (columns * rows))
            return unit if width and height else min(unit, 140 if width or height else 240), -flaws

        columns = max(range(1, count + 1), key=merit)
        rows, unit = math.ceil(count / columns), unit_for(columns)
        if unit < _SMALLEST_CARD:
            text = f"that size is too small for a sheet of {counted(count, 'level')}"
            raise PuzzleError(Problem("", text, "give a larger width and height, or none"))
        across, down = _extent(columns, rows)
        return cls((width or int(across * unit), height or int(down * unit)), columns, rows, unit)


def contact_sheet(title: str, subtitle: str, cards: Sequence[SheetCard], layout: SheetLayout) -> Image.Image:
    (width, height), columns, rows, unit = layout
    across, down = _extent(columns, rows)
    left, top = (width - (across - 4 * _GAP) * unit) / 2, (height - down * unit) / 2
    sheet = Image.new("RGB", layout.size, _PAPER)
    pen, band = ImageDraw.Draw(sheet), _heading(columns) * unit
    room = width - 2 * left
    Caption(title, round(band * 0.3), bold=True).draw(pen, (left, top + band * 0.52), room, _TEXT)
    Caption(subtitle, round(band * 0.15)).draw(pen, (left, top + band * 0.79), room, _SOFT)
    for index, card in enumerate(cards):
        row, column = divmod(index, columns)
        at = round(left + column * (1 + _GAP) * unit), round(top + band + row * (_CARD + _GAP) * unit)
        picture = _card_picture(index + 1, card, unit)
        sheet.paste(picture, at, _rounded(picture.size, unit * 0.035))
    return sheet


def _heading(columns: int) -> float:
    return 0.24 + 0.03 * columns


def _extent(columns: int, rows: int) -> tuple[float, float]:
    """Return a sheet's size in cards' widths. Its margins are two gaps wide."""
    return columns * (1 + _GAP) + 3 * _GAP, _heading(columns) + rows * (_CARD + _GAP) + _GAP


def _card_picture(number: int, card: SheetCard, unit: int) -> Image.Image:
    image, size = Image.new("RGB", (unit, round(unit * _CARD)), _PLATE), (unit, round(unit * _PICTURE))
    pen, margin = ImageDraw.Draw(image), unit * 0.045
    # On a small card, the letters take more of the room, so that they can still be read.
    large, small = (
        round(min(max(unit * share, 12), unit * most)) for share, most in ((0.055, 0.09), (0.044, 0.075))
    )
    if isinstance(card.picture, str):
        pen.rectangle((0, 0, unit, size[1] - 1), _EMPTY)
        Caption("!", unit // 5, bold=True).draw(pen, (unit / 2, unit * 0.3), unit, _WARNING, "ms")
        Caption(card.picture, small).draw_wrapped(pen, (unit / 2, unit * 0.37), unit * 0.86, _SOFT, 3)
    else:
        image.paste(card.picture(size))
    figure, first, second = Caption(str(number), large, bold=True), unit * 0.835, unit * 0.905
    figure.draw(pen, (margin, first), unit, _ACCENT)
    left = margin + figure.width() + large * 0.5
    room = unit - margin - left
    Caption(card.title, large, bold=True).draw(pen, (left, first), room, _TEXT)
    Caption(card.detail, small).draw(pen, (left, second), room, _WARNING if card.warning else _SOFT)
    return image


def _rounded(size: tuple[int, int], radius: float) -> Image.Image:
    """Return a mask with round corners. It is drawn larger and shrunk, to smooth them."""
    mask = Image.new("L", (size[0] * 3, size[1] * 3))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), radius * 3, 255)
    return mask.reduce(3)

"""The sprites that help a player to read a room: digits, see-through stone, and the few signs."""

from collections.abc import Callable

from pen import WHITE, Pen, Point, arc
from room_art import stone, stone_top

_INK = "#1c1430"
# Each digit is one stroke of the pen.
_STROKES: list[list[Point]] = [
    arc(0.5, 0.5, 0.21, 0, 360, 1.6),
    [(0.37, 0.3), (0.54, 0.16), (0.54, 0.84)],
    [*arc(0.5, 0.35, 0.19, 190, 395), (0.3, 0.84), (0.71, 0.84)],
    [*arc(0.49, 0.32, 0.18, 205, 450, 0.89), *arc(0.49, 0.66, 0.21, 270, 515, 0.86)],
    [(0.61, 0.84), (0.61, 0.16), (0.26, 0.65), (0.74, 0.65)],
    [(0.68, 0.16), (0.36, 0.16), *arc(0.48, 0.63, 0.22, 228, 505, 0.96)],
    [(0.58, 0.16), *arc(0.5, 0.64, 0.2, 210, 570)],
    [(0.29, 0.16), (0.71, 0.16), (0.44, 0.84)],
    [*arc(0.5, 0.32, 0.17, 90, 450, 0.94), *arc(0.5, 0.66, 0.2, 270, 630, 0.9)],
    [(0.42, 0.84), *arc(0.5, 0.36, 0.2, 30, 390)],
]


def _digit(value: int) -> Callable[[], Pen]:
    def draw() -> Pen:
        return Pen().line(_STROKES[value], "#1c143080", 0.23).line(_STROKES[value], WHITE, 0.14)

    draw.__name__ = f"digit_{value}"
    return draw


def _seen_through(pen: Pen) -> Pen:
    """Thin out the middle of a face. Its rim stays whole, so that it is still plainly stone."""
    middle = Pen().rect((0.11, 0.11, 0.89, 0.89), WHITE, 0.2, blur=0.06).image.getchannel("A")
    pen.image.putalpha(middle.point(lambda level: round(255 - 0.55 * level)))
    return pen


def faded_stone() -> Pen:
    return _seen_through(stone())


def faded_stone_top() -> Pen:
    return _seen_through(stone_top())


def footprint() -> Pen:
    """Draw the shadow that something afloat casts on the cell below it."""
    return Pen().rect((0.08, 0.08, 0.92, 0.92), _INK + "70", 0.1, blur=0.025).dot(0.5, 0.5, 0.075, WHITE)


def dashes() -> Pen:
    """Draw one cell's length of a dashed line, to be squeezed narrow. A dark edge shows it on any ground."""
    pen = Pen()
    for top in 0.04, 0.37, 0.7:
        pen.rect((0, top, 1, top + 0.2), _INK + "90").rect((0.25, top + 0.015, 0.75, top + 0.185), WHITE)
    return pen


def headroom_sign() -> Pen:
    """Draw a road sign for a height limit of 2."""
    pen = Pen().dot(0.5, 0.5, 0.48, _INK).dot(0.5, 0.5, 0.46, "#d8453c").dot(0.5, 0.5, 0.385, "#fffaf0")
    pen.shape([(0.5, 0.14), (0.61, 0.27), (0.39, 0.27)], _INK)
    pen.shape([(0.5, 0.86), (0.61, 0.73), (0.39, 0.73)], _INK)
    return pen.line([(0.5 + (x - 0.5) * 0.55, 0.5 + (y - 0.5) * 0.42) for x, y in _STROKES[2]], _INK, 0.065)


def plaque() -> Pen:
    """Draw the plate behind a window's height."""
    return Pen().dot(0.5, 0.5, 0.49, "#fffaf0").dot(0.5, 0.5, 0.42, "#3b3550")


CUE_SPRITES = [
    *map(_digit, range(10)),
    *(faded_stone, faded_stone_top, footprint, dashes, headroom_sign, plaque),
]

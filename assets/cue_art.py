"""The sprites that help a player to read a room: digits, and the marks of hidden stone and low ceilings."""

from collections.abc import Callable

from pen import WHITE, Pen, Point, arc

_INK = "#1c1430"
_AMBER = "#ffe9a8"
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


def hidden_stone() -> Pen:
    """Draw a filled face with a dashed edge. A hidden box has a clear face with an unbroken edge."""
    pen = Pen("#ffffff40")
    for start, end in (0, 0.17), (0.36, 0.64), (0.83, 1):
        for near, far in (0, 0.055), (0.945, 1):
            pen.rect((start, near, end, far), WHITE).rect((near, start, far, end), WHITE)
    return pen


def footprint() -> Pen:
    """Draw the sharp shadow that floating stone casts on the cell below it."""
    return (
        Pen()
        .rect((0.03, 0.03, 0.97, 0.97), "#ffffff90", 0.04)
        .rect((0.03, 0.03, 0.97, 0.97), WHITE, 0.04, 0.04)
    )


def dashes() -> Pen:
    """Draw one cell's length of a dashed line, to be squeezed narrow. A dark edge shows it on any ground."""
    pen = Pen()
    for top in 0.04, 0.37, 0.7:
        pen.rect((0, top, 1, top + 0.2), _INK + "90").rect((0.25, top + 0.015, 0.75, top + 0.185), WHITE)
    return pen


def _stripes(count: int, slant: float) -> Pen:
    pen, width = Pen(_AMBER), 0.5 / count
    for stripe in range(-count, count):
        x = stripe / count
        pen.shape([(x, 1), (x + width, 1), (x + width + slant, 0), (x + slant, 0)], _INK)
    return pen


def tape() -> Pen:
    """Draw one cell's length of striped tape, to be squeezed into a narrow band."""
    return _stripes(4, 0.125)


def no_hop() -> Pen:
    """Draw the striped border of a cell from which there is no room to hop."""
    inner = Pen().rect((0.125, 0.125, 0.875, 0.875), WHITE)
    return _stripes(5, 1).erase(inner).erase(Pen().rect((0, 0, 1, 1), WHITE, width=0.045))


def ceiling() -> Pen:
    """Draw a pane of the glass ceiling, which fades away from the wall at its bottom edge."""
    return Pen().fade(WHITE, 0, 0.6)


def headroom_sign() -> Pen:
    """Draw a road sign for a height limit of 2."""
    pen = Pen().dot(0.5, 0.5, 0.48, _INK).dot(0.5, 0.5, 0.46, "#d8453c").dot(0.5, 0.5, 0.385, "#fffaf0")
    pen.shape([(0.5, 0.14), (0.61, 0.27), (0.39, 0.27)], _INK)
    pen.shape([(0.5, 0.86), (0.61, 0.73), (0.39, 0.73)], _INK)
    return pen.line([(0.5 + (x - 0.5) * 0.55, 0.5 + (y - 0.5) * 0.42) for x, y in _STROKES[2]], _INK, 0.065)


def plaque() -> Pen:
    """Draw the plate behind a window's height."""
    return Pen().dot(0.5, 0.5, 0.49, "#fffaf0").dot(0.5, 0.5, 0.42, "#35508a")


CUE_SPRITES = [
    *map(_digit, range(10)),
    *(hidden_stone, footprint, dashes, tape, no_hop, ceiling, headroom_sign, plaque),
]

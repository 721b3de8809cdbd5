"""What is solid in each theme's side levels: its ground, and the trim along the ground's top.

Every ground is darker than every wall and than a crate, and its pattern runs on from tile to tile, so that
no tile passes for a box. Every trim has a pale line where the hero's feet go.
"""

from collections.abc import Iterator, Sequence
from itertools import product

from pen import WHITE, Pen, Rect, arc

LIT, SHADED = "#ffffff22", "#00000038"


def _courses(rows: Sequence[Sequence[float]], gap: float) -> Iterator[tuple[int, Rect]]:
    """Yield the number and the place of each brick. Each row gives its joints, and wraps round to tile."""
    number = 0
    for row, joints in enumerate(rows):
        top, bottom = row / len(rows) + gap, (row + 1) / len(rows) - gap
        for left, right in zip(joints, [*joints[1:], joints[0] + 1], strict=True):
            number += 1
            for shift in 0, -1:
                yield number, (left + shift + gap, top, right + shift - gap, bottom)


def _laid(
    mortar: str, colours: Sequence[str], rows: Sequence[Sequence[float]], gap: float, radius: float
) -> Pen:
    pen = Pen(mortar)
    for number, (left, top, right, bottom) in _courses(rows, gap):
        pen.rect((left, top, right, bottom), colours[number % len(colours)], radius)
        pen.rect((left + radius, top + 0.015, right - radius, top + 0.05), LIT, 0.015)
    return pen


def _edge(pen: Pen, colour: str, depth: float) -> Pen:
    pen.rect((0, depth, 1, depth + 0.06), SHADED)
    return pen.rect((0, 0, 1, depth), colour).rect((0, 0, 1, 0.035), "#ffffff90")


def ground_cellar() -> Pen:
    rows = [(0.1, 0.68), (0.4,)]
    return _laid("#272a36", ("#505970", "#5a6175", "#464e64"), rows, 0.025, 0.13).grain(1, 0.06, (14, 14))


def trim_cellar() -> Pen:
    return _edge(Pen(), "#9a9aa4", 0.17).rect((0.49, 0.035, 0.51, 0.17), SHADED)


def ground_midnight() -> Pen:
    """Draw buttoned upholstery."""
    pen = Pen("#342c66")
    for x, y in (0.5, 0.5), *product((0, 1), repeat=2):
        pen.shape([(x - 0.44, y), (x, y - 0.44), (x + 0.44, y), (x, y + 0.44)], "#4f4590", blur=0.03)
    for x, y in (0.5, 0), (0, 0.5), (1, 0.5), (0.5, 1):
        pen.dot(x, y, 0.055, "#9186cc")
    return pen


def trim_midnight() -> Pen:
    pen = Pen()
    for colour, y in (SHADED, 0.21), ("#f1ecff", 0.16):
        for x in 1 / 6, 0.5, 5 / 6:
            pen.dot(x, y, 1 / 6, colour)
    return pen.rect((0, 0, 1, 0.16), "#f1ecff").rect((0, 0.1, 1, 0.125), "#b5a6e6")


def ground_morning() -> Pen:
    """Draw dark marble, with an inlay."""
    pen = Pen("#3f4a63").grain(2, 0.07, (5, 9))
    pen.shape([(0, 0.5), (0.5, 0), (1, 0.5), (0.5, 1)], "#2c3347")
    return pen.line([(0, 0.5), (0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)], "#b9a57450", 0.02)


def trim_morning() -> Pen:
    pen = _edge(Pen(), "#a8323f", 0.26).rect((0, 0.18, 1, 0.21), "#e6bd66")
    for tassel in range(8):
        pen.rect((tassel / 8 + 0.035, 0.26, tassel / 8 + 0.09, 0.34), "#e6bd66")
    return pen


def ground_ember() -> Pen:
    pen = Pen("#27403c")
    return pen.rect((0, 0, 0.5, 0.5), "#41645a").rect((0.5, 0.5, 1, 1), "#41645a").grain(3, 0.03, (8, 8))


def trim_ember() -> Pen:
    """Draw a worktop, over a run of drawers."""
    pen = Pen().rect((0, 0, 1, 0.6), "#1c2f2c").rect((0.02, 0.22, 0.98, 0.56), "#4f7a6c", 0.02)
    return _edge(pen.line([(0.38, 0.39), (0.62, 0.39)], "#e6bd66", 0.055), "#f3ead8", 0.16)


def ground_workshop() -> Pen:
    """Draw a lattice girder."""
    pen = Pen("#232d38")
    for colour, width in ("#161d25", 0.2), ("#4b6173", 0.15):
        pen.line([(-0.5, 0), (0, 1), (0.5, 0), (1, 1), (1.5, 0)], colour, width)
    pen.rect((0, 0, 1, 0.11), "#556d80").rect((0, 0.89, 1, 1), "#43586a")
    for x, y in product((0.125, 0.375, 0.625, 0.875), (0.055, 0.945)):
        pen.dot(x, y, 0.025, "#93a7b6")
    return pen


def trim_workshop() -> Pen:
    pen = _edge(Pen(), "#a9b7c0", 0.18)
    for x in 0.125, 0.375, 0.625, 0.875:
        pen.line([(x - 0.04, 0.14), (x + 0.04, 0.07)], "#55677a", 0.03)
    return pen


def ground_library() -> Pen:
    """Draw piles of books."""
    rows = [(0.1,), (0.62,), (0.32,), (0.84,)]
    pen = _laid("#1d1618", ("#6a2f38", "#2f4a63", "#5c452c", "#2f5343"), rows, 0.012, 0.05)
    for _, (left, top, right, bottom) in _courses(rows, 0.012):
        for x in left + 0.1, right - 0.13:
            pen.rect((x, top, x + 0.03, bottom), "#d9b45f90")
        pen.rect((left + 0.34, top + 0.09, right - 0.34, bottom - 0.09), "#d9b45f60")
    return pen


def trim_library() -> Pen:
    return _edge(Pen(), "#e3d2ab", 0.15).rect((0, 0.1, 1, 0.15), "#8a6a3c")


def ground_tide() -> Pen:
    """Draw glazed scales. They are green, since blue would pass for water."""
    pen = Pen("#1f4d48")
    for row, column in product(range(5, -2, -1), range(3)):
        x, y = column / 2 - row % 2 / 4, row / 4
        pen.dot(x, y, 0.25, "#1f4d48" if row % 2 else "#2a5f57").line(
            arc(x, y, 0.25, 0, 180), "#6fa596", 0.02
        )
    return pen


def trim_tide() -> Pen:
    return _edge(Pen(), "#fbfdff", 0.24).rect((0, 0.17, 1, 0.24), "#c3d2dc")


def ground_frost() -> Pen:
    """Draw toy bricks."""
    rows = [(0, 0.5), (0.25,), (0.75,)]
    return _laid("#211d3c", ("#2f6a68", "#59449a", "#8a3a52", "#35509a"), rows, 0.012, 0.03)


def trim_frost() -> Pen:
    pen = _edge(Pen(), "#e9f0ff", 0.18)
    for x, colour in (0.125, "#e86a6a"), (0.375, "#4fa8d8"), (0.625, "#6cc070"), (0.875, "#b07ad8"):
        pen.dot(x, 0.105, 0.05, colour)
    return pen


def ground_attic() -> Pen:
    """Draw old beams."""
    pen = _laid("#1e1518", ("#4d3732", "#42302e", "#563e36"), [(0.2,), (0.7,), (0.45,)], 0.014, 0.01)
    for x, y in (0.27, 0.17), (0.77, 0.5), (0.52, 0.83):
        pen.dot(x, y, 0.022, "#9a8a84")
    return pen.grain(4, 0.12, (2, 50))


def trim_attic() -> Pen:
    return (
        _edge(Pen(), "#cdbba4", 0.15).rect((0.24, 0.035, 0.26, 0.15), SHADED).dot(0.32, 0.09, 0.018, SHADED)
    )


def ground_garden() -> Pen:
    rows = [(0, 0.5), (0.25, 0.75)] * 2
    return _laid("#3d2a2c", ("#7d4038", "#6e3835", "#87493c"), rows, 0.016, 0.015).grain(5, 0.05, (12, 12))


def trim_garden() -> Pen:
    pen, tufts = Pen(), [(step / 10, 0.36 - 0.05 * (step % 3) if step % 2 else 0.2) for step in range(11)]
    pen.shape([(0, 0), *((x, y + 0.05) for x, y in tufts), (1, 0)], SHADED)
    return pen.shape([(0, 0), *tufts, (1, 0)], "#6fb84f").rect((0, 0, 1, 0.05), "#c5ec8f")


def sky_cloud() -> Pen:
    """Draw a wisp, which is too long and thin to pass for the cloud that is a piece."""
    pen = Pen()
    for place in (0.06, 0.5, 0.8, 0.72), (0.24, 0.28, 0.58, 0.66), (0.45, 0.42, 0.94, 0.7):
        pen.oval(place, WHITE, blur=0.015)
    return pen


def skyline() -> Pen:
    """Draw far roofs, which tile sideways."""
    pen = Pen().rect((0, 0.8, 1, 1), WHITE)
    for left, right, ridge in (0, 0.34, 0.42), (0.34, 0.6, 0.2), (0.6, 1, 0.52):
        eaves = ridge + 0.2
        pen.shape([(left, 1), (left, eaves), ((left + right) / 2, ridge), (right, eaves), (right, 1)], WHITE)
        pen.rect((right - 0.1, ridge - 0.02, right - 0.06, eaves), WHITE)
    return pen


GROUND_SPRITES = [
    *(ground_cellar, ground_midnight, ground_morning, ground_ember, ground_workshop),
    *(ground_library, ground_tide, ground_frost, ground_attic, ground_garden),
    *(trim_cellar, trim_midnight, trim_morning, trim_ember, trim_workshop),
    *(trim_library, trim_tide, trim_frost, trim_attic, trim_garden),
    *(sky_cloud, skyline),
]

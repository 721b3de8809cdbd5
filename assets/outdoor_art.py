"""The parts of the house itself, and of the country round it. Most are pale, and are tinted where used."""

import numpy as np
from pen import WHITE, Pen, arc, star

_GREY, _CREAM, _CORAL = "#c8c8c8", "#fff3dc", "#ee6a5c"


def disc() -> Pen:
    return Pen().dot(0.5, 0.5, 0.49, WHITE)


def archway() -> Pen:
    return (
        Pen()
        .rect((0.01, 0.005, 0.99, 1.6), WHITE, 0.001)
        .erase(Pen().rect((0, 0, 1, 0.28), WHITE).erase(Pen().oval((0.01, 0.005, 0.99, 0.56), WHITE)))
    )


def door() -> Pen:
    pen = archway()
    for left in 0.16, 0.54:
        for top, bottom in (0.2, 0.52), (0.62, 0.92):
            pen.rect((left, top, left + 0.3, bottom), "#b4b4b4", 0.03)
            pen.rect((left + 0.04, top + 0.025, left + 0.3, bottom), "#dedede", 0.03)
    return pen.oval((0.82, 0.545, 0.93, 0.6), "#606060")


def balusters() -> Pen:
    pen = Pen()
    for x in 1 / 6, 1 / 2, 5 / 6:
        pen.rect((x - 0.04, 0.1, x + 0.04, 0.9), "#e0e0e0").oval((x - 0.09, 0.42, x + 0.09, 0.82), "#ececec")
    return pen.rect((0, 0, 1, 0.16), WHITE).rect((0, 0.16, 1, 0.2), _GREY).rect((0, 0.87, 1, 1), WHITE)


def roof_tiles() -> Pen:
    pen = Pen(_GREY)
    for row in range(4, -2, -1):
        for column in range(-1, 5):
            x, y = (column + row % 2 / 2) / 4, row / 4
            shade = ("#f4f4f4", "#dedede", "#e8e8e8")[(column % 4 * 2 + row % 4) % 3]
            pen.rect((x, y - 0.2, x + 0.25, y + 0.28), "#989898", 0.12)
            pen.rect((x + 0.008, y - 0.2, x + 0.242, y + 0.25), shade, 0.115)
    return pen


def foliage() -> Pen:
    """It is a tree's crown, a bush or a length of hedge."""
    pen = Pen()
    lumps = (0.24, 0.68, 0.22), (0.76, 0.68, 0.22), (0.5, 0.72, 0.26), (0.3, 0.4, 0.21), (0.7, 0.42, 0.21)
    for x, y, radius in (*lumps, (0.5, 0.26, 0.22)):
        pen.dot(x, y, radius, "#b8b8b8")
    for x, y, radius in (0.22, 0.62, 0.16), (0.3, 0.38, 0.18), (0.49, 0.24, 0.19), (0.52, 0.5, 0.22):
        pen.dot(x, y, radius, "#dcdcdc")
    for x, y, radius in (0.44, 0.19, 0.1), (0.26, 0.35, 0.08), (0.46, 0.42, 0.05):
        pen.dot(x, y, radius, WHITE)
    return pen


def ivy() -> Pen:
    pen, rng = Pen(), np.random.default_rng(2)
    stem = [(0.5 + 0.12 * np.sin(2 * np.pi * y), y) for y in np.linspace(0, 1, 21)]
    pen.line(stem, "#3a5a34", 0.02)
    for index, (x, y) in enumerate(stem[2:-1]):
        x += (-1) ** index * rng.uniform(0.05, 0.16)
        leaf = [(x + across - 0.5, y + up - 0.5) for across, up in star(3, 0.085, 0.065)]
        pen.shape(leaf, ("#4c9150", "#6db862", "#3a7a48")[index % 3])
    return pen


def hill() -> Pen:
    ridge = [(x, 0.52 + 0.48 * np.cos(2 * np.pi * x)) for x in np.linspace(0, 1, 80)]
    return Pen().shape([*ridge, (1, 1), (0, 1)], WHITE)


def cumulus() -> Pen:
    pen = Pen()
    for lift, colour in (0, "#e2dcec"), (0.035, WHITE):
        for x, y, radius in (0.2, 0.6, 0.11), (0.38, 0.5, 0.17), (0.6, 0.53, 0.14), (0.79, 0.61, 0.1):
            pen.dot(x - lift / 3, y - lift / 3, radius - lift / 2, colour)
        pen.rect((0.03, 0.6, 0.97 - lift, 0.73 - lift), colour, 0.045)
    return pen


def _balloon_quarter(top: float) -> Pen:
    """Draw the left of the envelope's upper or lower half. One sprite would be too coarse up close."""
    pen, downs = Pen(), np.linspace(0.01, 2, 160)
    reach = np.where(
        downs < 0.9, np.sqrt(np.abs(1 - (1 - downs / 0.9) ** 2)), 0.6 + 0.4 * np.cos((downs - 0.9) * 2.5)
    )
    for share, colour in (0.99, _CORAL), (0.86, _CREAM), (0.58, _CORAL), (0.2, _CREAM):
        edge = list(zip(1 - share * reach, downs - top, strict=True))
        pen.shape([*edge, (1.1, 2 - top), (1.1, 0.01 - top)], colour)
    for index in range(4):
        scallop = arc(1 - 0.245 * (index + 0.5) * 0.93, 1.12 - top, 0.114, 0, 180, 0.9)
        pen.shape(scallop, "#3f8f8a").dot(scallop[20][0], 1.25 - top, 0.022, "#ffd83d")
    pen.line([(0.075, 1.11 - top), (1, 1.11 - top)], "#ffd83d", 0.035)
    return pen.rect((0.75, 1.92 - top, 1.1, 2 - top), "#3f8f8a", 0.02)


def balloon_top() -> Pen:
    return _balloon_quarter(0)


def balloon_bottom() -> Pen:
    return _balloon_quarter(1)


def wicker() -> Pen:
    pen = Pen().rect((0.06, 0.5, 0.94, 1), "#a86e3a", 0.14)
    for row in range(3):
        for column in range(5 - row % 2):
            x, y = 0.12 + 0.155 * (column + row % 2 / 2), 0.66 + 0.1 * row
            pen.rect((x, y, x + 0.135, y + 0.075), "#d29a5a", 0.035)
    return pen.rect((0.01, 0.5, 0.99, 0.62), "#7c4a28", 0.06).line(
        [(0.08, 0.535), (0.92, 0.535)], "#a86e3a", 0.025
    )


OUTDOOR_SPRITES = [
    *(disc, archway, door, balusters, roof_tiles, foliage, ivy, hill, cumulus),
    *(balloon_top, balloon_bottom, wicker),
]

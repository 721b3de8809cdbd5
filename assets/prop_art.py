"""The things that hang on walls. None is square or has sky in it, so none passes for a box or a window."""

import numpy as np
from pen import CLEAR, SIDE, WHITE, Pen, arc, star
from PIL import Image, ImageFilter

IRON, BRASS, WOOD, PAPER, LEAF = "#3d3a48", "#c79a45", "#7c5232", "#f7efdc", "#4c9150"


def _hung(pen: Pen) -> Pen:
    """Give a prop a soft shadow on its wall."""
    shadow = Image.new("RGBA", (SIDE, SIDE), CLEAR)
    shadow.paste("#14102458", (14, 24), pen.image.getchannel("A"))
    shadow = shadow.filter(ImageFilter.GaussianBlur(12))
    shadow.alpha_composite(pen.image)
    pen.image = shadow
    return pen


def _shelf(pen: Pen) -> Pen:
    for x in 0.22, 0.78:
        pen.shape([(x - 0.04, 0.74), (x + 0.04, 0.74), (x, 0.88)], "#5c3a22")
    return _hung(pen.rect((0.05, 0.69, 0.93, 0.76), WOOD, 0.015))


def _pegs(pen: Pen) -> Pen:
    return _hung(pen.rect((0.06, 0.1, 0.92, 0.17), WOOD, 0.02))


def lantern() -> Pen:
    pen = Pen().line([(0.5, 0.06), (0.5, 0.24)], IRON, 0.035).dot(0.5, 0.08, 0.05, IRON)
    pen.shape([(0.34, 0.36), (0.66, 0.36), (0.62, 0.76), (0.38, 0.76)], "#ffdf8a").oval(
        (0.45, 0.48, 0.55, 0.7), WHITE
    )
    pen.line([(0.34, 0.36), (0.38, 0.76), (0.62, 0.76), (0.66, 0.36)], IRON, 0.035)
    return _hung(
        pen.shape([(0.28, 0.38), (0.5, 0.2), (0.72, 0.38)], IRON).rect((0.35, 0.75, 0.65, 0.82), IRON, 0.02)
    )


def sconce() -> Pen:
    pen = Pen().oval((0.43, 0.6, 0.57, 0.88), BRASS).line([(0.5, 0.72), (0.5, 0.45)], BRASS, 0.045)
    pen.shape([(0.38, 0.16), (0.62, 0.16), (0.75, 0.5), (0.25, 0.5)], "#fff0c2")
    return _hung(pen.line([(0.25, 0.5), (0.75, 0.5)], BRASS, 0.035))


def cobweb() -> Pen:
    pen, angles = Pen(), np.radians(np.linspace(0, 180, 7))
    for angle in angles:
        pen.line([(0.5, 0.04), (0.5 + 0.46 * np.cos(angle), 0.04 + 0.5 * np.sin(angle))], "#ffffffc0", 0.012)
    for reach in 0.15, 0.28, 0.41:
        pen.line([(0.5 + reach * np.cos(a), 0.04 + reach * np.sin(a)) for a in angles], "#ffffffc0", 0.012)
    pen.line([(0.62, 0.45), (0.62, 0.76)], "#ffffffc0", 0.008)
    for lean in -0.04, 0, 0.04:
        pen.line([(0.53, 0.8 - lean), (0.71, 0.8 + lean)], IRON, 0.012)
    return pen.dot(0.62, 0.8, 0.045, IRON)


def bottles() -> Pen:
    pen = Pen()
    for x, top, colour in (
        (0.22, 0.24, "#3f7550"),
        (0.41, 0.18, "#743444"),
        (0.6, 0.28, "#3f7550"),
        (0.78, 0.22, "#96703a"),
    ):
        pen.rect((x - 0.025, top, x + 0.025, 0.5), colour).rect(
            (x - 0.07, top + 0.15, x + 0.07, 0.72), colour, 0.05
        )
        pen.rect((x - 0.05, 0.52, x + 0.05, 0.62), PAPER)
    return _shelf(pen)


def pipe() -> Pen:
    bend = [(0.1, 0.75), *arc(0.36, 0.6, 0.15, 90, 0), *arc(0.66, 0.36, 0.15, 180, 270), (0.88, 0.21)]
    pen = Pen().line(bend, "#7a4526", 0.13).line([(x - 0.01, y - 0.015) for x, y in bend], "#d08a52", 0.06)
    pen.rect((0.04, 0.64, 0.12, 0.86), IRON, 0.02).rect((0.85, 0.1, 0.93, 0.32), IRON, 0.02)
    pen.dot(0.51, 0.48, 0.13, IRON).dot(0.51, 0.48, 0.1, PAPER)
    return _hung(pen.line([(0.51, 0.48), (0.56, 0.42)], "#b03030", 0.02))


def clock() -> Pen:
    pen = Pen().line([(0.5, 0.5), (0.55, 0.82)], BRASS, 0.025).dot(0.55, 0.84, 0.06, BRASS)
    pen.shape([(0.2, 0.28), (0.5, 0.03), (0.8, 0.28)], "#5c3a22").dot(0.5, 0.38, 0.25, WOOD).dot(
        0.5, 0.38, 0.19, PAPER
    )
    return _hung(pen.line([(0.5, 0.25), (0.5, 0.38), (0.6, 0.42)], IRON, 0.025))


def portrait() -> Pen:
    pen = Pen().oval((0.2, 0.1, 0.78, 0.88), BRASS).oval((0.26, 0.16, 0.72, 0.82), "#e2d0b0")
    pen.shape([(0.38, 0.4), (0.38, 0.26), (0.46, 0.34), (0.53, 0.34), (0.6, 0.26), (0.6, 0.4)], IRON)
    pen.dot(0.49, 0.43, 0.12, IRON).oval((0.36, 0.5, 0.62, 0.8), IRON)
    return _hung(pen.dot(0.445, 0.42, 0.018, PAPER).dot(0.535, 0.42, 0.018, PAPER))


def coats() -> Pen:
    pen = Pen().shape([(0.3, 0.15), (0.46, 0.3), (0.5, 0.84), (0.1, 0.84), (0.14, 0.3)], "#46708c")
    pen.line([(0.3, 0.24), (0.3, 0.83)], "#2f4f66", 0.018).line([(0.72, 0.15), (0.72, 0.88)], IRON, 0.022)
    return _pegs(pen.shape([(0.62, 0.36), (0.72, 0.4), (0.82, 0.36), (0.72, 0.84)], "#a8424e"))


def pans() -> Pen:
    pen = Pen()
    for x, y, radius, colour in (
        (0.26, 0.62, 0.19, IRON),
        (0.62, 0.52, 0.14, "#c8743c"),
        (0.84, 0.7, 0.06, "#aab0bc"),
    ):
        pen.line([(x, 0.15), (x, y)], colour, 0.045).dot(x, y, radius, colour).dot(
            x, y, radius * 0.72, "#ffffff30"
        )
    return _pegs(pen)


def jars() -> Pen:
    pen = Pen()
    for x, top, colour in (0.22, 0.42, "#b8404a"), (0.49, 0.32, "#8a5aa0"), (0.76, 0.46, "#d98a34"):
        pen.rect((x - 0.1, top, x + 0.1, 0.72), colour, 0.06).rect(
            (x - 0.085, top - 0.05, x + 0.085, top + 0.02), PAPER, 0.02
        )
        pen.oval((x - 0.055, 0.55, x + 0.055, 0.64), PAPER)
    return _shelf(pen)


def tools() -> Pen:
    pen = Pen().line([(0.22, 0.24), (0.22, 0.82)], WOOD, 0.06).rect((0.08, 0.16, 0.36, 0.28), IRON, 0.02)
    pen.line([(0.5, 0.3), (0.5, 0.8)], "#8791a3", 0.055).line(arc(0.5, 0.22, 0.07, -50, 230), "#8791a3", 0.05)
    teeth = [(0.87 - 0.004 * n + 0.025 * (n % 2), 0.36 + 0.03 * n) for n in range(18)]
    pen.shape([(0.7, 0.34), *teeth, (0.7, 0.87)], "#aab3c2")
    return _hung(pen.rect((0.68, 0.12, 0.89, 0.36), "#a8424e", 0.06, 0.055))


def gears() -> Pen:
    pen = Pen()
    for x, y, radius, colour in (0.38, 0.4, 0.25, "#8a6a4a"), (0.72, 0.7, 0.15, "#66708a"):
        for angle in np.radians(np.arange(0, 360, 40)):
            pen.dot(x + radius * np.cos(angle), y + radius * np.sin(angle), radius * 0.24, colour)
        pen.dot(x, y, radius, colour).erase(Pen().dot(x, y, radius * 0.45, WHITE))
    return _hung(pen)


def globe() -> Pen:
    pen = Pen().line([(0.5, 0.55), (0.5, 0.7)], BRASS, 0.05).dot(0.5, 0.34, 0.23, "#e8d8b0")
    pen.oval((0.35, 0.2, 0.52, 0.38), "#7c8a56").oval((0.48, 0.33, 0.66, 0.5), "#7c8a56")
    return _shelf(pen.line(arc(0.5, 0.34, 0.27, -70, 120), BRASS, 0.035))


def towel() -> Pen:
    pen = (
        Pen().line([(0.1, 0.2), (0.88, 0.2)], "#8791a3", 0.045).rect((0.24, 0.16, 0.7, 0.84), "#e0705e", 0.04)
    )
    pen.rect((0.3, 0.16, 0.75, 0.66), "#f28a76", 0.04)
    return _hung(pen.rect((0.3, 0.52, 0.75, 0.57), PAPER).rect((0.24, 0.73, 0.7, 0.77), PAPER))


def shower() -> Pen:
    pen = Pen().line([(0.24, 0.9), *arc(0.42, 0.26, 0.18, 180, 350)], "#707c92", 0.055)
    for x, y in (0.5, 0.56), (0.62, 0.62), (0.74, 0.54), (0.54, 0.76), (0.72, 0.78):
        pen.line([(x, y), (x, y + 0.05)], "#4aa8dc", 0.028)
    return _hung(pen.shape(arc(0.61, 0.44, 0.19, 180, 360), "#707c92").dot(0.24, 0.72, 0.07, BRASS))


def bunting() -> Pen:
    string = arc(0.5, -0.2, 0.62, 38, 142)
    pen = Pen().line(string, WOOD, 0.016)
    for index, colour in zip(range(1, 39, 10), ("#e86a6a", "#4fa8d8", "#6cc070", "#b07ad8"), strict=True):
        (x, y), (to_x, to_y) = string[index], string[index + 8]
        pen.shape([(x, y), (to_x, to_y), ((x + to_x) / 2, (y + to_y) / 2 + 0.26)], colour)
    return _hung(pen)


def kite() -> Pen:
    pen = Pen().line([(0.42, 0.6), (0.44, 0.76), (0.6, 0.8), (0.74, 0.9)], WOOD, 0.014)
    pen.shape([(0.58, 0.05), (0.78, 0.32), (0.42, 0.62), (0.3, 0.2)], "#4fa8d8")
    pen.shape([(0.58, 0.05), (0.52, 0.26), (0.3, 0.2)], PAPER).shape(
        [(0.78, 0.32), (0.52, 0.26), (0.42, 0.62)], "#e86a6a"
    )
    return _hung(pen.dot(0.45, 0.76, 0.03, "#e86a6a").dot(0.62, 0.81, 0.03, "#4fa8d8"))


def fiddle() -> Pen:
    pen = Pen().dot(0.5, 0.72, 0.19, "#a85a2c").dot(0.5, 0.46, 0.145, "#a85a2c")
    pen.line([(0.5, 0.1), (0.5, 0.62)], IRON, 0.05).dot(0.5, 0.09, 0.045, WOOD)
    return _hung(pen.rect((0.43, 0.7, 0.57, 0.73), PAPER).line([(0.78, 0.12), (0.74, 0.88)], WOOD, 0.018))


def basket() -> Pen:
    pen = (
        Pen()
        .line([(0.27, 0.5), (0.5, 0.06), (0.73, 0.5)], IRON, 0.014)
        .shape(arc(0.5, 0.5, 0.25, 0, 180), "#b9683e")
    )
    for x, length in (0.25, 5), (0.4, 2), (0.62, 3), (0.76, 4):
        for leaf in range(length):
            pen.dot(x + 0.03 * (-1) ** leaf, 0.47 + leaf * 0.09, 0.055, LEAF if leaf % 2 else "#66ad5c")
    for x in 0.36, 0.52, 0.66:
        pen.shape([(x + dx - 0.5, dy) for dx, dy in star(5, 0.075, 0.045, 0.41)], "#f5f0ff")
    return _hung(pen)


def birdhouse() -> Pen:
    pen = Pen().shape([(0.28, 0.4), (0.5, 0.18), (0.72, 0.4), (0.66, 0.8), (0.34, 0.8)], PAPER)
    pen.line([(0.2, 0.44), (0.5, 0.14), (0.8, 0.44)], "#a8424e", 0.07).dot(0.5, 0.47, 0.075, IRON)
    return _hung(pen.line([(0.28, 0.81), (0.72, 0.81)], WOOD, 0.045))


def bubbles() -> Pen:
    """Draw what tells water from air in a side level."""
    pen = Pen()
    for x, y, radius in (0.25, 0.3, 0.07), (0.36, 0.14, 0.04), (0.72, 0.72, 0.055):
        pen.dot(x, y, radius, "#ffffffa0", width=0.018)
    return pen.line(arc(0.7, 0.2, 0.14, 40, 140), "#ffffff60", 0.025).line(
        arc(0.28, 0.66, 0.14, 40, 140), "#ffffff60", 0.025
    )


PROP_SPRITES = [
    *(lantern, sconce, cobweb, bottles, pipe, clock, portrait, coats, pans, jars),
    *(tools, gears, globe, towel, shower, bunting, kite, fiddle, basket, birdhouse, bubbles),
]

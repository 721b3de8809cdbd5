"""The tiles of side levels, and the hero's other faces."""

from pen import WHITE, Pen, arc
from room_art import INK, stone


def ouch() -> Pen:
    pen = Pen().oval((0.41, 0.62, 0.59, 0.82), INK)
    for x in 0.31, 0.69:
        for lean in -0.1, 0.1:
            pen.line([(x - lean, 0.3), (x + lean, 0.5)], INK, 0.06)
    return pen


def strain() -> Pen:
    pen = (
        Pen()
        .rect((0.36, 0.64, 0.64, 0.76), INK, radius=0.05)
        .rect((0.39, 0.67, 0.61, 0.73), WHITE, radius=0.03)
    )
    for x, way in (0.31, 1), (0.69, -1):
        pen.line([(x - 0.1 * way, 0.31), (x + 0.1 * way, 0.41), (x - 0.1 * way, 0.51)], INK, 0.06)
    return pen


def plank() -> Pen:
    pen = Pen()
    for x in 0.2, 0.8:
        pen.shape([(x - 0.09, 0.2), (x + 0.09, 0.2), (x + 0.03, 0.42), (x - 0.03, 0.42)], "#6b3c1a")
    pen.rect((0, 0, 1, 0.24), "#5d3014").rect((0.008, 0.015, 0.992, 0.21), "#dc9c58").grain(20, 0.05, (3, 60))
    return pen.dot(0.2, 0.11, 0.025, "#5a3418").dot(0.8, 0.11, 0.025, "#5a3418")


def spikes() -> Pen:
    pen = Pen()
    for x in 0.31, 0.69:
        blade = [(x - 0.17, 0.3), (x, 0.02), (x + 0.17, 0.3)]
        flipped = [(a, 1 - b) for a, b in blade]
        for turned in blade, flipped, [(b, a) for a, b in blade], [(b, a) for a, b in flipped]:
            pen.line(turned, "#2a1420", 0.04).shape(turned, "#e2403c").shape(
                [*turned[1:], (0.5, 0.5)], "#a3222e"
            )
    return pen.rect((0.25, 0.25, 0.75, 0.75), "#2a1420", radius=0.1).dot(0.5, 0.5, 0.11, "#ff8a7a")


def bouncy() -> Pen:
    pen = Pen("#ff7fb0").fade("#c9377c", 0, 0.8).rect((0.08, 0.07, 0.92, 0.17), "#ffffff60", radius=0.05)
    for y in 0.34, 0.6:
        pen.line([(0.28, y + 0.17), (0.5, y), (0.72, y + 0.17)], WHITE, 0.095)
    return pen.bevel("#5e1238", "#ffffff50", "#00000020")


def waves() -> Pen:
    pen = Pen()
    for x in 0.25, 0.75:
        pen.line(arc(x, -0.1, 0.29, 30, 150, 0.7), "#ffffffd0", 0.05)
    return pen


def ladder() -> Pen:
    pen = Pen()
    for y in 1 / 6, 0.5, 5 / 6:
        pen.rect((0.2, y - 0.055, 0.8, y + 0.055), "#5d3014").rect((0.2, y - 0.04, 0.8, y + 0.025), "#e3a967")
    for x in 0.2, 0.8:
        pen.rect((x - 0.065, 0, x + 0.065, 1), "#5d3014").rect((x - 0.045, 0, x + 0.04, 1), "#cf8d4a")
    return pen


def ring() -> Pen:
    pen = Pen().dot(0.5, 0.5, 0.33, "#0f3d3a", width=0.17).dot(0.5, 0.5, 0.305, "#35e6c0", width=0.12)
    return pen.line(arc(0.5, 0.5, 0.255, 190, 260), "#e6fff9", 0.04)


def grapple_block() -> Pen:
    pen = stone().fade("#23404f", 0.72, 0.8)
    pen.image.alpha_composite(ring().image)
    return pen


def platform() -> Pen:
    pen = Pen("#d9dee8").fade("#7d88a3", 0, 0.6).rect((0, 0.36, 1, 0.64), "#2c2c44")
    for x in -0.25, 0.25, 0.75:
        pen.shape([(x, 0.62), (x + 0.2, 0.38), (x + 0.45, 0.38), (x + 0.25, 0.62)], "#ffb52e")
    for x in 0.15, 0.85:
        pen.dot(x, 0.18, 0.035, "#59617a").dot(x, 0.82, 0.035, "#454c63")
    return pen.bevel("#1d1a2bb0", "#ffffffb0", "#00000028")


def halo() -> Pen:
    return Pen().dot(0.5, 0.5, 0.48, "#00000070", width=0.1).dot(0.5, 0.5, 0.465, WHITE, width=0.07)


def dot() -> Pen:
    return Pen().dot(0.5, 0.5, 0.49, "#000000a0").dot(0.5, 0.5, 0.33, WHITE)


def push() -> Pen:
    pen = Pen().dot(0.5, 0.5, 0.49, INK).dot(0.5, 0.5, 0.42, WHITE).line([(0.27, 0.5), (0.7, 0.5)], INK, 0.12)
    return pen.line([(0.52, 0.29), (0.73, 0.5), (0.52, 0.71)], INK, 0.12)


SIDE_SPRITES = [
    *(ouch, strain, plank, spikes, bouncy, waves, ladder, ring, grapple_block, platform),
    *(halo, dot, push),
]

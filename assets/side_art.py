"""The tiles of side levels, and the hero's other faces."""

import math

from pen import WHITE, Pen, Point, arc
from room_art import INK, stone

_IRON, _BRASS = "#221a2e", "#e6bd66"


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


def _blade(pen: Pen, foot: Point, tip: Point, half: float) -> Pen:
    """Draw a steel blade with a red point. It is lit on one side of its ridge."""
    (x, y), (dx, dy) = foot, (tip[0] - foot[0], tip[1] - foot[1])
    aside = half / math.hypot(dx, dy)

    def at(along: float, across: float) -> Point:
        across *= aside * (1 - along) ** 1.15
        return x + dx * along - dy * across, y + dy * along + dx * across

    steps = [step / 10 for step in range(11)]
    pen.line([*(at(along, -1) for along in steps), *(at(along, 1) for along in steps[::-1])], _IRON, 0.05)
    for side, steel, red in (-1, "#d5dbea", "#ff5a52"), (1, "#555a7c", "#b3202f"):
        pen.shape([foot, *(at(along, side) for along in steps)], steel)
        pen.shape([at(0.36, 0), *(at(along, side) for along in steps[5:])], red)
    return pen


def spikes() -> Pen:
    """Draw blades that stand on a plate, which runs on from tile to tile."""
    pen = Pen()
    for x, top in (0.18, 0.14), (0.82, 0.14), (0.5, 0.03):
        _blade(pen, (x, 0.86), (x, top), 0.17)
    pen.rect((0, 0.82, 1, 1), _IRON).rect((0, 0.85, 1, 0.97), "#4c4a66").rect((0, 0.85, 1, 0.875), "#8792ad")
    return pen.dot(0.335, 0.92, 0.025, _BRASS).dot(0.665, 0.92, 0.025, _BRASS)


def spiked_ball() -> Pen:
    """Draw the spikes that have nothing to stand on."""
    pen = Pen()
    for step in range(8):
        reach, angle = 0.57 if step % 2 else 0.48, step * math.pi / 4
        across, down = math.cos(angle), math.sin(angle)
        _blade(
            pen, (0.5 + 0.15 * across, 0.5 + 0.15 * down), (0.5 + reach * across, 0.5 + reach * down), 0.125
        )
    pen.dot(0.5, 0.5, 0.24, _IRON).dot(0.5, 0.5, 0.21, "#4c4a66").dot(0.5, 0.5, 0.06, _BRASS)
    return pen.line(arc(0.5, 0.5, 0.15, 190, 260), "#aab3cc", 0.035)


def casement() -> Pen:
    """Draw an open window's frame, sill and two leaves. The view goes in the middle half of its width."""
    pen, frame, edge = Pen(), "#fffaf0", "#3b3550"
    for way in -1, 1:
        near, far = 0.5 + 0.29 * way, 0.5 + 0.46 * way
        leaf = [(near, 0.24), (far, 0.17), (far, 0.82), (near, 0.75), (near, 0.24)]
        pen.shape(leaf, "#cfeeffb0").line(leaf, edge, 0.05).line(leaf, frame, 0.028)
        pen.line([(near, 0.495), (far, 0.495)], frame, 0.02)
    pen.rect((0.182, 0.182, 0.818, 0.8), edge, 0.015).rect((0.202, 0.202, 0.798, 0.8), frame, 0.01)
    return pen.rect((0.14, 0.755, 0.86, 0.84), edge, 0.02).rect((0.152, 0.765, 0.848, 0.825), frame, 0.012)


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
    """Draw an enamelled ring, which hangs from a brass boss."""
    pen = Pen().dot(0.5, 0.53, 0.37, "#0f3d3a", width=0.2).dot(0.5, 0.53, 0.345, "#17a58f", width=0.15)
    pen.dot(0.5, 0.52, 0.325, "#35e6c0", width=0.09).line(arc(0.5, 0.53, 0.28, 175, 235), "#e6fff9", 0.04)
    pen.rect((0.37, 0.07, 0.63, 0.39), INK, 0.09).rect((0.395, 0.095, 0.605, 0.365), _BRASS, 0.07)
    return pen.line([(0.46, 0.15), (0.46, 0.3)], "#fff3bd", 0.04)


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
    *(spiked_ball, casement, halo, dot, push),
]

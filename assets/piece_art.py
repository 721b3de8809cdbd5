"""The sprites of iron, clouds, glue, gates, buttons and beds, and the sketch of each piece.

A *sketch* is a white line drawing, for a piece that is hidden or is a ghost. Each has its own shape.
"""

import math
from collections.abc import Iterable

from pen import WHITE, Pen, Point, arc

PINK, DARK_PINK = "#ff6fa5", "#6e1238"
QUILT, NIGHT = "#8f7bf7", "#231a5e"
BEDSTEAD, DARK_WOOD, LINEN = "#a8623a", "#40200e", "#eeeefb"
WEIGHT = [(0.37, 0.41), (0.63, 0.41), (0.74, 0.76), (0.26, 0.76), (0.37, 0.41)]
FRAME = [(0.025, 0.025), (0.975, 0.025), (0.975, 0.975), (0.025, 0.975), (0.025, 0.025)]


def _ring(radius: float, x: float = 0.5, y: float = 0.5) -> list[Point]:
    return arc(x, y, radius, 0, 360)


def _splat() -> list[Point]:
    angles = [step * math.tau / 140 for step in range(141)]
    reaches = [0.385 + 0.062 * math.sin(7 * angle) + 0.025 * math.sin(3 * angle + 1) for angle in angles]
    return [(0.5 + r * math.cos(a), 0.5 + r * math.sin(a)) for a, r in zip(angles, reaches, strict=True)]


def iron_top() -> Pen:
    pen = Pen("#59616f").grain(21, 0.05, (3, 90)).rect((0.17, 0.17, 0.83, 0.83), "#00000048")
    pen.rect((0.17, 0.17, 0.83, 0.83), "#14161c", width=0.018)
    for x in 0.09, 0.5, 0.91:
        for y in 0.09, 0.5, 0.91:
            if (x, y) != (0.5, 0.5):
                pen.dot(x, y + 0.01, 0.042, "#14161c").dot(x, y, 0.034, "#b4bdcb")
    return pen.bevel("#0c0d12", "#ffffff60", "#00000050", 0.03)


def iron() -> Pen:
    """Draw a riveted plate with a weight on it."""
    return iron_top().dot(0.5, 0.33, 0.09, "#eef2f8", width=0.04).shape(WEIGHT, "#eef2f8")


def _puffs() -> list[Point]:
    """Return the middles of the puffs round a cloud's edge."""
    places = 0.17, 0.39, 0.61, 0.83
    return [(x, y) for y in places for x in places if {x, y} & {0.17, 0.83}]


def cloud_puff() -> Pen:
    """Draw one of the balls that a cloud is heaped from, lit from above."""
    pen = Pen().dot(0.5, 0.5, 0.495, WHITE).fade("#a9c4f5", 0, 0.7).dot(0.47, 0.36, 0.36, WHITE, blur=0.08)
    return pen.erase(Pen(WHITE).erase(Pen().dot(0.5, 0.5, 0.495, WHITE)))


def cloud() -> Pen:
    """Draw a whole cloud, to stand for it on a plan or a button."""
    pen = Pen()
    puffs = (0.22, 0.6, 0.2), (0.78, 0.6, 0.2), (0.5, 0.64, 0.22), (0.38, 0.38, 0.22), (0.65, 0.41, 0.18)
    for colour, less, up in ("#7f9fd6", 0, 0), ("#cfe0ff", 0.022, 0), (WHITE, 0.045, 0.022):
        for x, y, radius in puffs:
            pen.dot(x, y - up, radius - less, colour)
    return pen


def _emblem(pen: Pen, y: float, radius: float) -> Pen:
    """Draw the round sign that a button and its gates share."""
    pen.dot(0.5, y, radius, DARK_PINK).dot(0.5, y, radius * 0.88, WHITE)
    return pen.dot(0.5, y, radius * 0.68, DARK_PINK).dot(0.5, y, radius * 0.58, PINK)


def gate_top() -> Pen:
    pen = Pen("#4a0f2c70")
    for x in 0.26, 0.5, 0.74:
        pen.line([(x, 0), (x, 1)], DARK_PINK, 0.095).line([(x, 0), (x, 1)], PINK, 0.058)
    pen.rect((0, 0, 1, 1), DARK_PINK, width=0.11).rect((0.016, 0.016, 0.984, 0.984), PINK, width=0.075)
    return pen


def gate() -> Pen:
    return _emblem(gate_top(), 0.5, 0.2)


def button() -> Pen:
    pen = Pen().rect((0.06, 0.06, 0.94, 0.94), "#3b2a44", radius=0.12)
    return _emblem(pen.dot(0.5, 0.5, 0.41, PINK, blur=0.025), 0.5, 0.37).oval(
        (0.38, 0.36, 0.52, 0.47), "#ffffffb0"
    )


def button_collar() -> Pen:
    """Draw the lit band round the foot of a box that holds a button down."""
    pen = Pen().rect((0, 0.55, 1, 1), "#ff6fa560", blur=0.06).rect((0, 0.8, 1, 1), DARK_PINK)
    pen.rect((0, 0.82, 1, 0.985), PINK).dot(0.5, 0.84, 0.155, DARK_PINK).dot(0.5, 0.84, 0.135, WHITE)
    return pen.line([(0.43, 0.84), (0.485, 0.9), (0.575, 0.785)], DARK_PINK, 0.045)


def glue() -> Pen:
    pen = Pen().shape(_splat(), "#8fdc2a").line(_splat(), "#2f5c0a", 0.035)
    pen.dot(0.52, 0.54, 0.22, "#5fae1480", blur=0.04)
    for x, y, radius in (0.38, 0.4, 0.085), (0.63, 0.58, 0.065), (0.43, 0.66, 0.04), (0.61, 0.35, 0.035):
        pen.dot(x, y, radius, "#c9f77a").dot(x, y, radius, "#2f5c0a", width=0.016)
        pen.dot(x - radius / 3, y - radius / 3, radius / 3.5, WHITE)
    return pen


def glue_collar() -> Pen:
    """Draw the strands that cling to the foot of a box in glue."""
    pen = Pen()
    for colour, more in ("#2f5c0a", 0.04), ("#8fdc2a", 0):
        pen.rect((0, 0.86 - more / 2, 1, 1), colour)
        for x, y, radius in (0.08, 0.8, 0.12), (0.3, 0.88, 0.1), (0.56, 0.86, 0.11), (0.9, 0.79, 0.13):
            pen.dot(x, y, radius + more / 2, colour)
        for x, top in (0.07, 0.52), (0.92, 0.58):
            pen.line([(x, 0.8), (x, top)], colour, 0.04 + more).dot(x, top, 0.045 + more / 2, colour)
    for x, y in (0.1, 0.78), (0.54, 0.83), (0.87, 0.77):
        pen.dot(x, y, 0.028, WHITE)
    return pen


def bed() -> Pen:
    """Draw a bed from the side, to stand for it on a plan or a button."""
    pen = Pen().rect((0.1, 0.62, 0.9, 0.76), DARK_WOOD).rect((0.1, 0.64, 0.9, 0.735), BEDSTEAD)
    pen.rect((0.1, 0.48, 0.9, 0.64), NIGHT).rect((0.1, 0.5, 0.9, 0.62), LINEN)
    pen.rect((0.13, 0.33, 0.42, 0.52), NIGHT, radius=0.09).rect((0.15, 0.35, 0.4, 0.5), WHITE, 0.075)
    pen.rect((0.39, 0.41, 0.92, 0.69), NIGHT, radius=0.08).rect((0.41, 0.43, 0.9, 0.67), QUILT, radius=0.06)
    pen.rect((0.41, 0.43, 0.52, 0.67), WHITE, radius=0.04)
    for colour, more in (DARK_WOOD, 0.04), (BEDSTEAD, 0):
        for x, top in (0.09, 0.2), (0.91, 0.44):
            pen.line([(x, top), (x, 0.84)], colour, 0.07 + more).dot(x, top, 0.06 + more / 2, colour)
    return pen


def bed_wood() -> Pen:
    return Pen(BEDSTEAD).grain(22, 0.05, (3, 9)).rect((0, 0, 1, 1), DARK_WOOD + "b0", width=0.09)


def bed_head() -> Pen:
    """Draw an arched headboard. Its rails can be seen through, so that it does not pass for a wall."""
    pen, arch = Pen(), arc(0.5, 0.42, 0.56, 205, 335, 0.58)
    for colour, more in (DARK_WOOD, 0.04), (BEDSTEAD, 0):
        for x, y in arch[8:32:7]:
            pen.line([(x, y), (x, 1)], colour, 0.05 + more)
        pen.line(arch, colour, 0.13 + more).rect((0, 0.66 - more / 2, 1, 1), colour)
    return pen


def bed_linen() -> Pen:
    return Pen(LINEN).rect((0, 0, 1, 1), "#8f8fbb", width=0.035)


def bed_pillow() -> Pen:
    pen = Pen().rect((0, 0, 1, 1), "#7f7fb0", radius=0.16).rect((0.05, 0.04, 0.95, 0.96), WHITE, radius=0.13)
    return pen.oval((0.32, 0.3, 0.68, 0.7), "#c9c9ea90", blur=0.07)


def bed_blanket() -> Pen:
    """Draw plain cloth with soft folds. A regular pattern would look like the keys of a machine."""
    pen = Pen(QUILT).grain(23, 0.1, (3, 4)).oval((0.15, 0.15, 0.8, 0.85), "#ffffff38", blur=0.12)
    return pen.rect((0.74, 0, 0.82, 1), "#cfc4ffb0").rect((0, 0, 1, 1), NIGHT + "c0", width=0.03)


def bed_collar() -> Pen:
    """Draw the blanket that is pulled up round a box in bed."""
    hem = [(step / 40, 0.85 + 0.02 * math.cos(step * math.tau / 20)) for step in range(41)]
    return Pen().shape([*hem, (1, 1), (0, 1)], QUILT).line(hem, NIGHT, 0.085).line(hem, LINEN, 0.055)


def snore() -> Pen:
    """Draw the letters that rise from a gold box which can be woken."""
    letters = (0.08, 0.66, 0.2), (0.34, 0.4, 0.25), (0.62, 0.08, 0.31)
    strokes = ([(x, y), (x + side, y), (x, y + side), (x + side, y + side)] for x, y, side in letters)
    return _sketch(strokes, width=0.065)


def blocked() -> Pen:
    """Draw the light on whatever kept a box from hopping."""
    cross = [[(0.3, 0.3), (0.7, 0.7)], [(0.3, 0.7), (0.7, 0.3)]]
    return _sketch([FRAME, *cross], Pen("#ff3b3090"), 0.07)


def _sketch(lines: Iterable[list[Point]], pen: Pen | None = None, width: float = 0.04) -> Pen:
    pen, lines = pen or Pen(), list(lines)
    for colour, thickness in ("#000000a0", width + 0.032), (WHITE, width):
        for line in lines:
            pen.line(line, colour, thickness)
    return pen


def crate_sketch() -> Pen:
    return _sketch([FRAME, [(0.025, 0.975), (0.975, 0.025)]])


def gold_sketch() -> Pen:
    return _sketch([FRAME, _ring(0.11, 0.32, 0.4), _ring(0.11, 0.68, 0.4), arc(0.5, 0.6, 0.17, 30, 150)])


def iron_sketch() -> Pen:
    return _sketch([FRAME, WEIGHT, _ring(0.07, y=0.32)])


def cloud_sketch() -> Pen:
    pen = Pen()
    for colour, radius in ("#000000a0", 0.17), (WHITE, 0.155), ("#404040", 0.115):
        for x, y in _puffs():
            pen.dot(x, y, radius, colour)
    inside = Pen().rect((0.15, 0.15, 0.85, 0.85), WHITE)
    for x, y in _puffs():
        inside.dot(x, y, 0.1, WHITE)
    return pen.erase(inside)


def gate_sketch() -> Pen:
    return _sketch([FRAME, *([(x, 0.025), (x, 0.975)] for x in (0.26, 0.5, 0.74))])


def glue_sketch() -> Pen:
    return _sketch([_splat(), _ring(0.085, 0.38, 0.4), _ring(0.065, 0.63, 0.58)], width=0.03)


def button_sketch() -> Pen:
    return _sketch([_ring(0.33), _ring(0.17)], width=0.05)


def bed_sketch() -> Pen:
    """Draw a bed from above, with its head to the left."""
    frame = [(0.06, 0.08), (0.96, 0.08), (0.96, 0.92), (0.06, 0.92), (0.06, 0.08)]
    return _sketch([frame, arc(0.25, 0.5, 0.1, 0, 360, 2.7), [(0.45, 0.08), (0.45, 0.92)]], width=0.03)


PIECE_SPRITES = [
    *(bed, bed_wood, bed_head, bed_linen, bed_pillow, bed_blanket, bed_collar, bed_sketch, snore),
    *(iron_top, iron, cloud_puff, cloud, gate_top, gate, button, button_collar, glue, glue_collar, blocked),
    *(crate_sketch, gold_sketch, iron_sketch, cloud_sketch, gate_sketch, glue_sketch, button_sketch),
]

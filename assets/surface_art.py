"""Each theme's wall and floor. They are grey, so that they take its colours, and they tile.

The patterns differ, so a room of the house is known without its colours. They are faint, so pieces stand out.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import product

import numpy as np
from pen import WHITE, Pen, arc, star

FAINT, DARK, LIGHT = "#00000018", "#00000030", "#ffffffb0"


def _wall(pen: Pen) -> Pen:
    """Finish a wall with firm lines between cells, so that heights and lanes can be counted."""
    pen.rect((0, 0, 0.014, 1), "#00000040").rect((0.986, 0, 1, 1), "#00000040")
    return pen.rect((0, 0.972, 1, 1), "#00000058").rect((0, 0, 1, 0.02), "#ffffffa0")


def _floor(pen: Pen) -> Pen:
    return pen.bevel("#00000058", "#ffffffa0", "#0000000c", 0.035)


def _stones(pen: Pen, rows: Sequence[Sequence[float]], radius: float, gap: float, seed: int) -> Pen:
    """Lay rows of rounded stones. Each row gives its joints, and wraps round so that it tiles."""
    rng = np.random.default_rng(seed)
    for row, joints in enumerate(rows):
        top, bottom = row / len(rows), (row + 1) / len(rows)
        for left, right in zip(joints, [*joints[1:], joints[0] + 1], strict=True):
            grey = "#" + f"{rng.integers(228, 250):02x}" * 3
            for shift in 0, -1:
                pen.rect((left + shift + gap, top + gap, right + shift - gap, bottom - gap), grey, radius)
    return pen.grain(seed, 0.02, (24, 24))


def _boards(pen: Pen, count: int, seed: int) -> Pen:
    for board in range(count):
        pen.rect((0, board / count, 1, (board + 1) / count), "#0000000c" if board % 2 else "#00000000")
        pen.rect((0, board / count - 0.007, 1, board / count + 0.007), DARK)
    return pen.grain(seed, 0.035, (2, 60))


def wall_cellar() -> Pen:
    return _wall(_stones(Pen("#b4b4b4"), [(0.0, 0.58), (0.24, 0.78)], 0.15, 0.022, 1))


def floor_cellar() -> Pen:
    return _floor(
        _stones(Pen("#d6d6d6"), [(0, 0.33, 0.67), (0.15, 0.5, 0.85), (0, 0.33, 0.67)], 0.12, 0.02, 2)
    )


def wall_midnight() -> Pen:
    pen = Pen("#f6f6f6")
    for left in 0, 0.5:
        pen.rect((left + 0.125, 0, left + 0.375, 1), "#00000028")
        pen.rect((left + 0.075, 0, left + 0.09, 1), FAINT).rect((left + 0.41, 0, left + 0.425, 1), FAINT)
    return _wall(pen)


def floor_midnight() -> Pen:
    pen = Pen("#f4f4f4").grain(3, 0.03, (90, 90)).rect((0.14, 0.14, 0.86, 0.86), FAINT, 0.08, 0.035)
    return _floor(pen)


def wall_morning() -> Pen:
    pen = Pen("#f2f2f2").grain(4, 0.016, (50, 3)).rect((0.12, 0.13, 0.88, 0.85), "#00000012")
    pen.line([(0.12, 0.85), (0.12, 0.13), (0.88, 0.13)], DARK, 0.025)
    pen.line([(0.12, 0.85), (0.88, 0.85), (0.88, 0.13)], LIGHT, 0.025)
    return _wall(pen.rect((0.22, 0.23, 0.78, 0.75), "#ffffff60"))


def floor_morning() -> Pen:
    pen = Pen("#f8f8f8").grain(5, 0.014, (7, 7))
    for x, y in product((0, 1), repeat=2):
        pen.shape([(x - 0.17, y), (x, y - 0.17), (x + 0.17, y), (x, y + 0.17)], "#00000048")
    return _floor(pen)


def wall_ember() -> Pen:
    rows = [(0, 0.5), (0.25, 0.75)] * 2
    pen = _stones(Pen(WHITE), rows, 0.015, 0.016, 6)
    for row, joints in enumerate(rows):
        for left in joints[0] - 0.5, *joints:
            pen.rect((left + 0.016, row / 4 + 0.016, left + 0.484, row / 4 + 0.234), "#00000020")
    return _wall(pen)


def floor_ember() -> Pen:
    pen = Pen("#f8f8f8").grain(7, 0.014, (9, 9))
    return _floor(pen.rect((0, 0, 0.5, 0.5), FAINT).rect((0.5, 0.5, 1, 1), FAINT))


def wall_workshop() -> Pen:
    pen = Pen("#f0f0f0").grain(8, 0.02, (5, 5))
    for x, y in product(range(5), repeat=2):
        pen.dot(0.1 + x / 5, 0.1 + y / 5, 0.026, "#00000050")
    return _wall(pen)


def floor_workshop() -> Pen:
    pen = Pen("#f2f2f2")
    for x, y in product(range(4), repeat=2):
        lean, across, down = 0.05 if (x + y) % 2 else -0.05, 0.17 + x * 0.22, 0.17 + y * 0.22
        pen.line([(across - 0.05, down - lean), (across + 0.05, down + lean)], "#00000022", 0.035)
    return _floor(pen)


def wall_library() -> Pen:
    pen, rng = Pen("#a8a8a8"), np.random.default_rng(9)
    for bottom in 0.44, 0.92:
        edges = np.cumsum([0, *rng.uniform(0.6, 1.4, 9)])
        for left, right in zip(edges[:-1] / edges[-1], edges[1:] / edges[-1], strict=True):
            top, grey = bottom - rng.uniform(0.26, 0.38), "#" + f"{rng.integers(200, 250):02x}" * 3
            pen.rect((left + 0.006, top, right - 0.006, bottom), grey, 0.012)
            pen.rect((left + 0.006, top + 0.06, right - 0.006, top + 0.075), FAINT)
        pen.rect((0, bottom, 1, bottom + 0.06), "#e6e6e6")
    return _wall(pen)


def floor_library() -> Pen:
    pen = Pen("#f4f4f4").grain(10, 0.02, (20, 20))
    for step in range(-2, 4):
        y = step / 4
        pen.line([(0, y), (0.5, y + 0.5), (1, y)], FAINT, 0.018)
    return _floor(pen.rect((0.494, 0, 0.506, 1), FAINT))


def wall_tide() -> Pen:
    pen = Pen("#c8c8c8")
    for x, y in product(range(4), repeat=2):
        place = (x / 4 + 0.012, y / 4 + 0.012, x / 4 + 0.238, y / 4 + 0.238)
        pen.rect(place, "#d2d2d2" if (x, y) in ((1, 1), (3, 2)) else "#fcfcfc", 0.025)
    return _wall(pen)


def floor_tide() -> Pen:
    pen = Pen("#f8f8f8")
    for y, x in product(range(5), range(4)):
        pen.line(arc((x + y % 2 / 2) / 3 - 1 / 6, y / 4 - 0.12, 1 / 6, 0, 180), FAINT, 0.018)
    return _floor(pen)


def wall_frost() -> Pen:
    pen = Pen("#e2e2e2")
    for x, y in (0.25, 0.26), (0.75, 0.72):
        pen.shape([(x + dx - 0.5, y + dy - 0.5) for dx, dy in star(5, 0.17, 0.075)], WHITE)
        pen.dot(1 - x, y, 0.05, "#00000026")
    return _wall(pen)


def floor_frost() -> Pen:
    pen = Pen("#f8f8f8")
    for middle in 0.25, 0.75:
        pen.rect((middle - 0.1, 0, middle + 0.1, 1), "#0000000e").rect(
            (0, middle - 0.1, 1, middle + 0.1), "#0000000e"
        )
    return _floor(pen)


def wall_attic() -> Pen:
    pen = Pen("#eeeeee").grain(11, 0.03, (14, 14))
    for step in range(-3, 4):
        low = [(step / 3, 1), (step / 3 + 1, 0)]
        pen.line(low, "#00000040", 0.022).line([(x + 0.03, y) for x, y in low], "#ffffff70", 0.014)
        pen.dot(step / 3 + 0.27, 0.9, 0.014, DARK)
    return _wall(pen)


def floor_attic() -> Pen:
    pen = _boards(Pen("#f4f4f4"), 3, 12)
    for x, y in product((0.09, 0.91), (1 / 6, 0.5, 5 / 6)):
        pen.dot(x, y, 0.016, DARK)
    return _floor(pen)


def wall_garden() -> Pen:
    pen = Pen("#cfcfcf").grain(13, 0.04, (6, 6))
    for way, step in product((0, 1), range(-2, 3)):
        slat = [(step / 2, way), (step / 2 + 1, 1 - way)]
        pen.line(slat, DARK, 0.085).line(slat, WHITE, 0.06)
    return _wall(pen)


def _leaves(pen: Pen, places: Iterable[Sequence[float]], size: float, seed: int) -> Pen:
    rng = np.random.default_rng(seed)
    for x, y in places:
        turn, colour = rng.uniform(0, math.tau), rng.choice(["#3f8a45", "#55a04e", "#6fb85a", "#4a9450"])
        along, across = size * np.array([(math.cos(turn), math.sin(turn)), (-math.sin(turn), math.cos(turn))])
        edge = [
            (x, y) + along * math.cos(t) + across * 0.6 * math.sin(t) ** 3
            for t in np.arange(16) * math.tau / 16
        ]
        pen.shape([(a, b) for a, b in edge], colour)
    return pen


def hedge() -> Pen:
    """Draw one cell of clipped hedge. It has its own colours, as the trellis does."""
    return _leaves(Pen("#2f6f3c"), np.random.default_rng(15).uniform(0, 1, (190, 2)), 0.065, 15)


def trellis() -> Pen:
    """Draw an open panel, whose firm edges let heights and lanes be counted."""
    pen = Pen()
    for way, step in product((0, 1), range(-2, 3)):
        pen.line([(step / 2, way), (step / 2 + 1, 1 - way)], "#f4dcb458", 0.024)
    return pen.rect((0, 0, 1, 1), "#1c3a5a40", width=0.04).rect((0, 0, 1, 1), "#ecd2a4", width=0.025)


def trellis_ivy() -> Pen:
    rng = np.random.default_rng(16)
    stems = [
        (x + rng.normal(0, 0.05), y)
        for x, top in ((0.2, 0.6), (0.5, 0.86), (0.76, 0.74))
        for y in np.arange(top, 1, 0.03)
    ]
    return _leaves(trellis(), stems, 0.07, 16)


def trellis_roses() -> Pen:
    rng = np.random.default_rng(17)
    spray = np.array(
        [*((x, 0.1) for x in np.arange(0.1, 0.8, 0.045)), *((0.12, y) for y in np.arange(0.1, 0.6, 0.045))]
    )
    pen = _leaves(trellis(), spray + rng.normal(0, 0.03, spray.shape), 0.065, 17)
    for x, y in (0.16, 0.15), (0.46, 0.11), (0.13, 0.44):
        pen.dot(x, y, 0.055, "#fff0f0").dot(x, y, 0.022, "#f0b040")
    return pen


def floor_garden() -> Pen:
    pen, rng = Pen("#f2f2f2").grain(14, 0.035, (12, 12)), np.random.default_rng(14)
    for x, y in rng.uniform(0.12, 0.88, (7, 2)):
        pen.line(
            [(x - 0.04, y - 0.06), (x, y), (x, y - 0.08), (x, y), (x + 0.04, y - 0.06)], "#00000024", 0.014
        )
    return _floor(pen)


SURFACE_SPRITES = [
    *(wall_cellar, wall_midnight, wall_morning, wall_ember, wall_workshop),
    *(wall_library, wall_tide, wall_frost, wall_attic, wall_garden),
    *(floor_cellar, floor_midnight, floor_morning, floor_ember, floor_workshop),
    *(floor_library, floor_tide, floor_frost, floor_attic, floor_garden),
    *(hedge, trellis, trellis_ivy, trellis_roses),
]

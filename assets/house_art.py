"""The furniture that only the map has. It stands on the sprite's lower edge, or hangs from the upper."""

import numpy as np
from furniture_art import BLUE, DARK_WOOD, RED, STEEL
from pen import WHITE, Pen, arc, star
from prop_art import BRASS, IRON, LEAF, PAPER, WOOD

PALE_WOOD, TEAL, LIGHT_LEAF, FLAME, PINK = "#b07c4a", "#3f8f8a", "#6db862", "#ffe9a8", "#e86a8a"
SHEEN, SHADOW = "#ffffff30", "#14102438"
BRIGHTS = "#e86a6a", "#4fa8d8", "#f2b544", "#6cc070", "#b07ad8"


def _legs(pen: Pen, xs: tuple[float, ...], top: float, colour: str = DARK_WOOD) -> Pen:
    for x in xs:
        pen.shape([(x - 0.024, top), (x + 0.024, top), (x + 0.013, 1), (x - 0.013, 1)], colour)
    return pen


def _candle(pen: Pen, x: float, foot: float) -> Pen:
    pen.rect((x - 0.013, foot - 0.09, x + 0.013, foot), PAPER)
    return pen.oval((x - 0.02, foot - 0.16, x + 0.02, foot - 0.09), FLAME)


def bicycle() -> Pen:
    pen = Pen()
    for x in 0.22, 0.78:
        for angle in np.radians(np.arange(0, 180, 30)):
            across, up = 0.18 * np.cos(angle), 0.18 * np.sin(angle)
            pen.line([(x - across, 0.8 - up), (x + across, 0.8 + up)], PAPER, 0.006)
        pen.dot(x, 0.8, 0.198, IRON, 0.03)
    pen.line([(0.22, 0.8), (0.38, 0.55), (0.69, 0.55), (0.46, 0.8), (0.22, 0.8)], RED, 0.03)
    pen.line([(0.46, 0.8), (0.36, 0.49)], RED, 0.03).line([(0.78, 0.8), (0.66, 0.43)], RED, 0.03)
    pen.line([(0.3, 0.47), (0.42, 0.48)], DARK_WOOD, 0.04).line([(0.66, 0.43), (0.57, 0.41)], STEEL, 0.025)
    pen.shape([(0.71, 0.45), (0.9, 0.45), (0.87, 0.57), (0.74, 0.57)], PALE_WOOD)
    return pen.dot(0.46, 0.8, 0.04, STEEL)


def cat() -> Pen:
    fur, stripe = "#e08a3c", "#b8642a"
    pen = Pen().oval((0.04, 0.78, 0.96, 1), TEAL).oval((0.08, 0.76, 0.92, 0.93), "#58aaa2")
    pen.oval((0.26, 0.46, 0.86, 0.88), fur)
    for x in 0.54, 0.64, 0.74:
        pen.line([(x, 0.46 + abs(x - 0.52) * 0.3 + 0.02), (x - 0.02, 0.62)], stripe, 0.03)
    pen.line(arc(0.58, 0.74, 0.26, 0, 100, 0.5), stripe, 0.08)
    pen.shape([(0.15, 0.64), (0.15, 0.43), (0.27, 0.54), (0.35, 0.54), (0.46, 0.43), (0.47, 0.64)], fur)
    pen.oval((0.13, 0.52, 0.49, 0.85), fur).oval((0.23, 0.71, 0.39, 0.84), PAPER)
    for x in 0.23, 0.39:
        pen.line(arc(x, 0.66, 0.035, 20, 160), IRON, 0.018)
    return pen.dot(0.31, 0.735, 0.018, PINK)


def wardrobe() -> Pen:
    pen = _legs(Pen(), (0.27, 0.73), 0.9).shape(arc(0.5, 0.14, 0.27, 180, 360, 0.4), DARK_WOOD)
    pen.rect((0.23, 0.13, 0.77, 0.94), WOOD, 0.015).rect((0.2, 0.12, 0.8, 0.16), PALE_WOOD, 0.015)
    pen.rect((0.27, 0.2, 0.485, 0.74), PALE_WOOD, 0.07).rect((0.515, 0.2, 0.73, 0.74), "#dfe2f6", 0.07)
    pen.line([(0.56, 0.42), (0.67, 0.3)], WHITE, 0.025).rect((0.27, 0.78, 0.73, 0.9), PALE_WOOD, 0.02)
    return pen.dot(0.45, 0.5, 0.016, FLAME).dot(0.38, 0.84, 0.016, FLAME).dot(0.62, 0.84, 0.016, FLAME)


def sofa() -> Pen:
    pen = _legs(Pen(), (0.14, 0.86), 0.9).rect((0.1, 0.55, 0.9, 0.9), TEAL, 0.1)
    pen.shape(arc(0.5, 0.6, 0.3, 180, 360, 0.38), TEAL)
    for x in 0.4, 0.5, 0.6:
        pen.dot(x, 0.62, 0.012, SHADOW)
    pen.shape([(0.19, 0.65), (0.33, 0.62), (0.36, 0.78), (0.21, 0.79)], "#f2b544")
    pen.shape([(0.81, 0.65), (0.67, 0.62), (0.64, 0.78), (0.79, 0.79)], PINK)
    pen.rect((0.1, 0.84, 0.9, 0.94), "#2d6c6a", 0.03)
    pen.rect((0.14, 0.76, 0.497, 0.87), "#58aaa2", 0.04).rect((0.503, 0.76, 0.86, 0.87), "#58aaa2", 0.04)
    for x in 0.1, 0.9:
        pen.rect((x - 0.05, 0.7, x + 0.05, 0.94), "#2d6c6a", 0.04).dot(x, 0.72, 0.068, "#35807b")
    return pen


def pendant() -> Pen:
    pen = Pen().line([(0.5, 0), (0.5, 0.56)], IRON, 0.022).dot(0.5, 0.82, 0.09, "#fffbe8")
    pen.shape(arc(0.5, 0.82, 0.29, 180, 360, 0.85), TEAL).rect((0.45, 0.5, 0.55, 0.6), BRASS, 0.02)
    pen.line(arc(0.5, 0.82, 0.22, 205, 250, 0.85), SHEEN, 0.04)
    return pen.line([(0.21, 0.82), (0.79, 0.82)], BRASS, 0.035)


def chandelier() -> Pen:
    pen = Pen().line([(0.5, 0), (0.5, 0.8)], BRASS, 0.022).oval((0.45, 0.56, 0.55, 0.72), BRASS)
    for reach in 0.2, 0.4:
        pen.line(arc(0.5, 0.62, reach, 0, 180, 0.5), BRASS, 0.024)
        for x in 0.5 - reach, 0.5 + reach:
            _candle(pen, x, 0.62).line([(x - 0.04, 0.62), (x + 0.04, 0.62)], BRASS, 0.024)
    for x, y in (0.2, 0.78), (0.35, 0.83), (0.5, 0.86), (0.65, 0.83), (0.8, 0.78):
        pen.shape([(x, y), (x + 0.022, y + 0.06), (x, y + 0.1), (x - 0.022, y + 0.06)], "#e8f6ff")
    return pen


def piano() -> Pen:
    pen = Pen().rect((0.11, 0.38, 0.89, 0.98), "#3a2630", 0.02).rect((0.08, 0.35, 0.92, 0.4), "#543846", 0.02)
    pen.rect((0.17, 0.78, 0.83, 0.93), "#543846", 0.02).rect((0.07, 0.65, 0.93, 0.75), "#543846", 0.015)
    pen.rect((0.11, 0.66, 0.89, 0.72), PAPER).rect((0.37, 0.46, 0.63, 0.62), PAPER, 0.01)
    for key in 1, 2, 4, 5, 6, 8, 9, 11, 12, 13, 15, 16:
        pen.rect((0.1 + 0.046 * key, 0.66, 0.122 + 0.046 * key, 0.697), IRON)
    for y in 0.5, 0.54, 0.58:
        pen.line([(0.4, y), (0.6, y)], STEEL, 0.008)
    _legs(pen, (0.11, 0.89), 0.75, "#543846").rect((0.43, 0.95, 0.57, 0.98), BRASS, 0.01)
    return _candle(_candle(pen, 0.22, 0.35), 0.78, 0.35)


def flowers() -> Pen:
    pen = Pen().line([(0.5, 0.66), (0.5, 0.92)], DARK_WOOD, 0.045).dot(0.5, 0.78, 0.04, DARK_WOOD)
    pen.line(arc(0.5, 1.02, 0.15, 195, 345, 0.8), DARK_WOOD, 0.035).rect((0.27, 0.63, 0.73, 0.68), WOOD, 0.02)
    for (x, y), colour in zip(
        ((0.34, 0.3), (0.44, 0.19), (0.58, 0.2), (0.67, 0.31), (0.5, 0.31)), BRIGHTS, strict=True
    ):
        pen.line([(0.5, 0.5), (x, y)], LEAF, 0.018).dot(x, y, 0.058, colour).dot(x, y, 0.02, PAPER)
    return pen.dot(0.5, 0.55, 0.085, PAPER).rect((0.46, 0.42, 0.54, 0.5), PAPER).dot(0.5, 0.55, 0.04, BLUE)


def tea_table() -> Pen:
    pen = Pen()
    for x, way in (0.05, 1), (0.95, -1):
        pen.line([(x, 0.5), (x, 0.99)], WOOD, 0.03)
        pen.line([(x, 0.8), (x + 0.17 * way, 0.8), (x + 0.17 * way, 0.99)], WOOD, 0.03)
    _legs(pen, (0.31, 0.69), 0.7).shape([(0.22, 0.65), (0.78, 0.65), (0.81, 0.79), (0.19, 0.79)], PAPER)
    for x in np.arange(0.245, 0.76, 0.08):
        pen.rect((x, 0.65, x + 0.035, 0.79), "#d9505080")
    pen.rect((0.21, 0.7, 0.79, 0.74), "#d9505080").dot(0.4, 0.585, 0.068, BLUE).dot(0.4, 0.51, 0.016, BLUE)
    pen.line([(0.35, 0.6), (0.29, 0.54)], BLUE, 0.022).dot(0.47, 0.58, 0.04, BLUE, 0.014)
    return pen.shape(arc(0.64, 0.65, 0.08, 180, 360), PINK).dot(0.64, 0.56, 0.018, RED)


def dresser() -> Pen:
    pen = Pen().rect((0.2, 0.1, 0.8, 0.62), "#2d6c6a").rect((0.2, 0.1, 0.8, 0.62), "#58aaa2", width=0.03)
    for y in 0.34, 0.56:
        for x in 0.33, 0.5, 0.67:
            pen.dot(x, y - 0.075, 0.072, PAPER).dot(x, y - 0.075, 0.045, BLUE, 0.012)
        pen.line([(0.22, y), (0.78, y)], "#58aaa2", 0.026)
    pen.rect((0.16, 0.06, 0.84, 0.11), "#58aaa2", 0.02).rect((0.17, 0.62, 0.83, 1), "#58aaa2", 0.015)
    for x in 0.35, 0.65:
        pen.rect((x - 0.13, 0.7, x + 0.13, 0.94), TEAL, 0.03).dot(0.4 + x / 5, 0.8, 0.016, FLAME)
    return pen.rect((0.14, 0.61, 0.86, 0.655), PALE_WOOD, 0.015)


def workbench() -> Pen:
    pen = Pen().line([(0.16, 0.88), (0.84, 0.88)], WOOD, 0.035)
    pen.rect((0.12, 0.68, 0.18, 1), WOOD).rect((0.82, 0.68, 0.88, 1), WOOD)
    pen.rect((0.5, 0.77, 0.76, 0.865), RED, 0.025).line(arc(0.63, 0.77, 0.04, 180, 360), IRON, 0.014)
    pen.rect((0.04, 0.63, 0.96, 0.7), PALE_WOOD, 0.015).rect((0.08, 0.54, 0.24, 0.63), STEEL, 0.025)
    pen.line([(0.04, 0.53), (0.04, 0.61)], IRON, 0.018).shape(arc(0.6, 0.55, 0.18, 0, 180, 0.45), BLUE)
    pen.line([(0.6, 0.55), (0.6, 0.24)], DARK_WOOD, 0.014)
    pen.shape([(0.615, 0.25), (0.77, 0.52), (0.615, 0.52)], PAPER)
    return pen.shape([(0.585, 0.32), (0.47, 0.52), (0.585, 0.52)], PAPER)


def fireplace() -> Pen:
    pen = Pen().rect((0.12, 0.42, 0.88, 1), "#e6dcc8").rect((0.12, 0.46, 0.88, 0.49), SHADOW)
    pen.rect((0.27, 0.57, 0.73, 1.2), "#2a1c24", 0.17).dot(0.5, 0.86, 0.13, "#ff8a3c90", blur=0.03)
    for x, top, reach, colour in (
        (0.42, 0.72, 0.06, "#f0662c"),
        (0.59, 0.74, 0.06, "#f0662c"),
        (0.5, 0.65, 0.08, "#ff9a3c"),
        (0.5, 0.78, 0.04, FLAME),
    ):
        pen.shape([(x, top), *arc(x, 0.87, reach, -20, 200)], colour)
    pen.line([(0.36, 0.94), (0.64, 0.94)], WOOD, 0.04).rect((0.08, 0.965, 0.92, 1), "#b8ac98", 0.01)
    pen.rect((0.06, 0.4, 0.94, 0.46), WOOD, 0.02).shape(arc(0.5, 0.4, 0.12, 180, 360, 1.3), DARK_WOOD)
    pen.dot(0.5, 0.33, 0.055, PAPER).line([(0.5, 0.295), (0.5, 0.33), (0.53, 0.34)], IRON, 0.01)
    return _candle(_candle(pen, 0.2, 0.4), 0.8, 0.4)


def bookcase() -> Pen:
    pen = Pen().rect((0.19, 0.08, 0.81, 1), WOOD).rect((0.23, 0.12, 0.77, 0.94), "#3a2418")
    rng = np.random.default_rng(3)
    for foot in 0.3, 0.51, 0.72, 0.93:
        for x in np.arange(0.24, 0.72, 0.058):
            colour = str(rng.choice([RED, BLUE, TEAL, BRASS, PAPER]))
            pen.rect((x, foot - rng.uniform(0.11, 0.17), x + 0.05, foot), colour, 0.008)
        pen.rect((0.21, foot, 0.79, foot + 0.028), PALE_WOOD)
    return pen.rect((0.15, 0.04, 0.85, 0.1), PALE_WOOD, 0.02)


def fern() -> Pen:
    pen = Pen()
    for index, angle in enumerate(np.radians([-62, 62, -38, 38, -14, 14])):
        across, up = np.sin(angle), -np.cos(angle)
        pen.line([(0.5, 0.8), (0.5 + 0.3 * across, 0.72 + 0.4 * up)], LEAF, 0.016)
        leaf = [
            (0.5 + along * across - side * up, 0.68 + 1.15 * along * up + side * across)
            for along, side in zip(*np.transpose(arc(0.36, 0, 0.17, 0, 360, 0.5)), strict=True)
        ]
        pen.shape(leaf, (LEAF, "#3a7a48", LIGHT_LEAF)[index // 2])
    pen.shape([(0.37, 0.77), (0.63, 0.77), (0.6, 1), (0.4, 1)], PAPER)
    return pen.rect((0.38, 0.84, 0.62, 0.88), BLUE)


def mobile() -> Pen:
    pen = (
        Pen()
        .line([(0.5, 0), (0.5, 0.7)], PAPER, 0.012)
        .line(arc(0.5, 0.52, 0.36, 200, 340, 0.4), WOOD, 0.025)
    )
    for x, y, colour in (0.17, 0.68, BRIGHTS[1]), (0.83, 0.66, BRIGHTS[0]):
        pen.line([(x, 0.47), (x, y)], PAPER, 0.012)
        pen.oval((x - 0.1, y - 0.05, x + 0.07, y + 0.06), colour).dot(x - 0.05, y - 0.005, 0.012, WHITE)
        pen.shape([(x + 0.04, y), (x + 0.14, y - 0.06), (x + 0.14, y + 0.07)], colour)
    return pen.dot(0.5, 0.82, 0.14, FLAME).erase(Pen().dot(0.58, 0.79, 0.11, WHITE))


def train() -> Pen:
    pen = Pen().line([(0.2, 0.88), (0.6, 0.88)], IRON, 0.02).rect((0.03, 0.76, 0.36, 0.91), BRIGHTS[1], 0.04)
    pen.dot(0.13, 0.73, 0.06, BRIGHTS[2]).dot(0.26, 0.73, 0.06, BRIGHTS[4])
    pen.shape([(0.76, 0.58), (0.89, 0.58), (0.85, 0.74), (0.8, 0.74)], IRON)
    pen.rect((0.5, 0.71, 0.95, 0.91), BRIGHTS[0], 0.08).rect((0.43, 0.6, 0.64, 0.91), BRIGHTS[3], 0.02)
    pen.dot(0.535, 0.7, 0.05, PAPER).line([(0.41, 0.59), (0.66, 0.59)], IRON, 0.035)
    for x in 0.11, 0.28, 0.53, 0.72, 0.86:
        pen.dot(x, 0.935, 0.062, IRON).dot(x, 0.935, 0.025, BRIGHTS[2])
    return pen.dot(0.8, 0.5, 0.04, WHITE).dot(0.71, 0.42, 0.055, WHITE)


def tent() -> Pen:
    pen = (
        Pen().line([(0.43, 0.06), (0.85, 0.99)], WOOD, 0.022).line([(0.57, 0.06), (0.15, 0.99)], WOOD, 0.022)
    )
    pen.shape([(0.46, 0.21), (0.54, 0.21), (0.92, 1), (0.08, 1)], PAPER)
    for y, colour in (0.4, BRIGHTS[0]), (0.84, BRIGHTS[1]):
        near, far = 0.04 + 0.48 * (y - 0.21), 0.04 + 0.48 * (y - 0.14)
        pen.shape([(0.5 - near, y), (0.5 + near, y), (0.5 + far, y + 0.07), (0.5 - far, y + 0.07)], colour)
    pen.shape([(0.5, 0.5), (0.67, 1), (0.33, 1)], "#f2b544")
    return pen.shape([(0.5, 0.21), (0.54, 0.21), (0.92, 1), (0.67, 1), (0.5, 0.5)], "#14102418")


def easel() -> Pen:
    pen = Pen().line([(0.28, 0.99), (0.5, 0.06), (0.72, 0.99)], WOOD, 0.035)
    pen.line([(0.5, 0.1), (0.52, 0.95)], DARK_WOOD, 0.028).rect((0.27, 0.16, 0.73, 0.68), PAPER, 0.015)
    pen.line([(0.5, 0.62), (0.49, 0.38)], LEAF, 0.02).oval((0.5, 0.5, 0.62, 0.56), LEAF)
    pen.shape(star(9, 0.14, 0.08, 0.36), "#f2b544").dot(0.5, 0.36, 0.05, DARK_WOOD)
    return pen.line([(0.23, 0.69), (0.77, 0.69)], PALE_WOOD, 0.04)


def telescope() -> Pen:
    pen = Pen().line([(0.28, 0.99), (0.48, 0.52), (0.68, 0.99)], WOOD, 0.035)
    pen.line([(0.48, 0.52), (0.48, 0.96)], DARK_WOOD, 0.03).line([(0.16, 0.62), (0.4, 0.48)], BRASS, 0.045)
    pen.shape([(0.26, 0.51), (0.78, 0.17), (0.86, 0.31), (0.31, 0.59)], BLUE)
    pen.line([(0.78, 0.17), (0.86, 0.31)], BRASS, 0.045).line([(0.33, 0.5), (0.73, 0.24)], SHEEN, 0.02)
    return pen.dot(0.48, 0.5, 0.045, BRASS)


def fairy_lights() -> Pen:
    string = [(x, 0.3 + 0.9 * x * (1 - x)) for x in np.linspace(0, 1, 31)]
    pen = Pen().line(string, IRON, 0.012)
    for (x, y), colour in zip(string[3::6], (FLAME, "#ffb3a0", FLAME, "#b8f0e0", FLAME), strict=True):
        pen.dot(x, y + 0.05, 0.055, colour + "a0", blur=0.02).dot(x, y + 0.05, 0.034, colour)
        pen.dot(x, y + 0.05, 0.018, WHITE)
    return pen


def bench() -> Pen:
    pen = Pen()
    for x in 0.14, 0.86:
        pen.line([(x, 0.54), (x, 0.99)], IRON, 0.035)
    for y in 0.56, 0.64, 0.72:
        pen.rect((0.08, y, 0.92, y + 0.055), PAPER, 0.025)
    pen.rect((0.05, 0.8, 0.95, 0.86), WHITE, 0.025)
    return pen.line(arc(0.09, 0.78, 0.06, 90, 300), IRON, 0.025).line(
        arc(0.91, 0.78, 0.06, -120, 90), IRON, 0.025
    )


def fountain() -> Pen:
    pen, stone = Pen(), "#ddd6cc"
    for way in -1, 1:
        pen.line(arc(0.5 + 0.1 * way, 0.42, 0.1, 180, 360, 2.2), "#bfe9ff", 0.022)
        pen.line(arc(0.5 + 0.22 * way, 0.8, 0.13, 270, 270 + 90 * way, 2.4), "#bfe9ff", 0.022)
    pen.rect((0.455, 0.4, 0.545, 0.85), "#b8b0a8").shape(arc(0.5, 0.48, 0.24, 0, 180, 0.5), stone)
    pen.line([(0.26, 0.48), (0.74, 0.48)], WHITE, 0.03).dot(0.5, 0.39, 0.05, stone)
    pen.shape([(0.08, 0.82), (0.92, 0.82), (0.85, 1), (0.15, 1)], stone).rect((0.1, 0.83, 0.9, 0.87), SHADOW)
    return pen.line([(0.07, 0.82), (0.93, 0.82)], WHITE, 0.04)


def parasol() -> Pen:
    pen = Pen().line([(0.5, 0.08), (0.5, 0.99)], PAPER, 0.022)
    for reach, colour in (0.46, BRIGHTS[0]), (0.29, PAPER), (0.1, BRIGHTS[0]):
        pen.shape(arc(0.5, 0.36, reach, 180, 360, 0.25 / reach), colour)
    for index, (x, reach) in enumerate(
        ((0.125, 0.085), (0.305, 0.095), (0.5, 0.1), (0.695, 0.095), (0.875, 0.085))
    ):
        pen.shape(arc(x, 0.358, reach, 0, 180, 0.5), PAPER if index % 2 else BRIGHTS[0])
    pen.line([(0.28, 0.74), (0.72, 0.74)], WHITE, 0.035).line(arc(0.5, 1.02, 0.13, 195, 345), PAPER, 0.025)
    return pen.rect((0.57, 0.64, 0.63, 0.725), "#f2b544", 0.015)


def curtains() -> Pen:
    """They are pale, since each floor tints its own."""
    pen = Pen()
    for way in -1, 1:
        edge = [
            (0.5 + way * (0.36 - 0.3 * np.cos(a)), 0.08 + 0.55 * np.sin(a)) for a in np.linspace(0, 1.57, 20)
        ]
        pen.shape(
            [*edge, (0.5 + 0.31 * way, 0.97), (0.5 + 0.48 * way, 0.97), (0.5 + 0.46 * way, 0.08)], WHITE
        )
        for start in 0.2, 0.33:
            pen.line([(0.5 + way * start, 0.1), (0.5 + way * (0.3 + start / 3), 0.5)], SHADOW, 0.018)
        pen.line([(0.5 + way * 0.41, 0.68), (0.5 + way * 0.4, 0.95)], SHADOW, 0.018)
        pen.line([(0.5 + way * 0.35, 0.64), (0.5 + way * 0.47, 0.62)], "#909090", 0.035)
    for x in np.linspace(0.12, 0.88, 5):
        pen.shape(arc(x, 0.08, 0.1, 0, 180, 0.9), "#d8d8d8")
    return pen.line([(0.02, 0.07), (0.98, 0.07)], "#707070", 0.03)


def rug() -> Pen:
    """It is one length of a runner, which each floor tints."""
    pen = Pen("#c4c4c4").rect((0, 0.08, 1, 0.15), WHITE).rect((0, 0.85, 1, 0.92), WHITE)
    for reach, colour in (0.27, WHITE), (0.17, "#909090"), (0.07, WHITE):
        pen.shape(
            [(0.5 - 1.3 * reach, 0.5), (0.5, 0.5 - reach), (0.5 + 1.3 * reach, 0.5), (0.5, 0.5 + reach)],
            colour,
        )
    return pen.dot(0, 0.5, 0.05, WHITE).dot(1, 0.5, 0.05, WHITE)


HOUSE_SPRITES = [
    *(bicycle, cat, wardrobe, sofa, pendant, chandelier, piano, flowers, tea_table, dresser, workbench),
    *(fireplace, bookcase, fern, mobile, train, tent, easel, telescope, fairy_lights, bench, fountain),
    *(parasol, curtains, rug),
]

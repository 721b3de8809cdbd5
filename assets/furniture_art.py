"""The furniture that stands against the back wall of side levels. It is drawn faint, and has no outline, so
that it is not taken for something to stand on."""

import numpy as np
from pen import WHITE, Pen, arc
from prop_art import BRASS, IRON, LEAF, PAPER, WOOD

RED, BLUE, STEEL, DARK_WOOD = "#a8424e", "#46708c", "#707c92", "#5c3a22"


def casks() -> Pen:
    pen = Pen()
    for x, y in (0.27, 0.78), (0.73, 0.78), (0.5, 0.39):
        pen.dot(x, y, 0.22, IRON).dot(x, y, 0.185, WOOD)
        for across in -0.09, 0, 0.09:
            pen.line([(x + across, y - 0.15), (x + across, y + 0.15)], DARK_WOOD, 0.014)
        pen.dot(x, y + 0.08, 0.035, BRASS)
    return pen


def boiler() -> Pen:
    pen = Pen().line([(0.42, 0.4), *arc(0.54, 0.17, 0.12, 180, 270), (0.86, 0.05)], STEEL, 0.08)
    pen.line([(0.27, 0.99), (0.32, 0.85), (0.52, 0.85), (0.57, 0.99)], IRON, 0.05)
    pen.oval((0.16, 0.3, 0.68, 0.94), IRON).shape(arc(0.42, 0.78, 0.14, 180, 360), "#ff9a3c")
    pen.line([(0.37, 0.64), (0.37, 0.79)], IRON, 0.02).line([(0.47, 0.64), (0.47, 0.79)], IRON, 0.02)
    return pen.dot(0.42, 0.47, 0.06, PAPER).shape(arc(0.82, 1, 0.16, 180, 360), IRON)


def dressing_table() -> Pen:
    pen = Pen().oval((0.29, 0.08, 0.71, 0.62), WOOD).oval((0.33, 0.12, 0.67, 0.58), "#e4defa")
    pen.line([(0.42, 0.34), (0.54, 0.2)], WHITE, 0.03).rect((0.18, 0.62, 0.82, 0.75), WOOD, 0.04)
    for x, way in (0.25, -1), (0.75, 1):
        pen.line([(x, 0.72), (x + 0.03 * way, 0.82), (x, 0.93), (x + 0.03 * way, 0.99)], WOOD, 0.04)
    return pen.dot(0.38, 0.69, 0.02, BRASS).dot(0.62, 0.69, 0.02, BRASS).dot(0.76, 0.58, 0.04, RED)


def potted_palm() -> Pen:
    pen = Pen()
    for x, y in (0.14, 0.5), (0.24, 0.26), (0.5, 0.1), (0.76, 0.26), (0.86, 0.5):
        middle_x, middle_y = (x + 0.5) / 2, y / 2 + 0.28
        pen.shape([(0.5, 0.78), (middle_x - 0.07, middle_y), (x, y), (middle_x + 0.07, middle_y)], LEAF)
    return pen.dot(0.5, 0.85, 0.14, BRASS).rect((0.36, 0.71, 0.64, 0.76), BRASS, 0.02)


def long_clock() -> Pen:
    pen = Pen().rect((0.39, 0.2, 0.61, 1), DARK_WOOD).rect((0.34, 0.84, 0.66, 1), DARK_WOOD, 0.02)
    pen.dot(0.5, 0.2, 0.17, DARK_WOOD).dot(0.5, 0.2, 0.12, PAPER).rect((0.44, 0.42, 0.56, 0.8), WOOD, 0.06)
    pen.line([(0.5, 0.12), (0.5, 0.2), (0.56, 0.23)], IRON, 0.02)
    return pen.line([(0.5, 0.44), (0.5, 0.7)], BRASS, 0.018).dot(0.5, 0.71, 0.045, BRASS)


def hat_stand() -> Pen:
    pen = Pen().line([(0.42, 0.1), (0.42, 0.9)], DARK_WOOD, 0.04)
    pen.line(arc(0.42, 1.02, 0.14, 190, 350), DARK_WOOD, 0.035).line(
        arc(0.42, 0.14, 0.15, 0, 180), DARK_WOOD, 0.03
    )
    pen.shape([(0.29, 0.24), (0.38, 0.36), (0.39, 0.74), (0.14, 0.74), (0.19, 0.36)], BLUE)
    pen.shape(arc(0.59, 0.14, 0.08, 180, 360), IRON).line([(0.47, 0.14), (0.71, 0.14)], IRON, 0.025)
    pen.line([(0.76, 0.98), *arc(0.8, 0.52, 0.04, 180, 360)], IRON, 0.02)
    return pen.shape([(0.69, 0.62), (0.83, 0.62), (0.76, 0.96)], RED)


def stove() -> Pen:
    pen = Pen().rect((0.64, 0.02, 0.73, 0.56), STEEL).rect((0.16, 0.54, 0.84, 0.93), IRON, 0.07)
    pen.line([(0.22, 0.99), (0.26, 0.9), (0.74, 0.9), (0.78, 0.99)], IRON, 0.05)
    pen.shape(arc(0.5, 0.86, 0.17, 180, 360), "#ff9a3c").shape(arc(0.38, 0.54, 0.13, 180, 360), PAPER)
    pen.line(arc(0.38, 0.42, 0.08, 180, 360), IRON, 0.02).line([(0.28, 0.5), (0.2, 0.42)], PAPER, 0.035)
    for x in 0.3, 0.43, 0.57, 0.7:
        pen.dot(x, 0.61, 0.025, BRASS)
    return pen.dot(0.17, 0.33, 0.035, WHITE).dot(0.21, 0.23, 0.05, WHITE)


def fridge() -> Pen:
    pen = Pen().rect((0.26, 0.1, 0.74, 0.96), PAPER, 0.13).rect((0.26, 0.4, 0.74, 0.42), STEEL)
    pen.line([(0.34, 0.26), (0.34, 0.34)], STEEL, 0.03).line([(0.34, 0.48), (0.34, 0.64)], STEEL, 0.03)
    return pen.dot(0.6, 0.55, 0.03, RED).dot(0.53, 0.63, 0.03, BLUE).rect((0.33, 0.95, 0.67, 1), IRON)


def drill_press() -> Pen:
    pen = Pen().rect((0.58, 0.15, 0.66, 1), STEEL).shape(arc(0.53, 1, 0.26, 180, 360, 0.35), IRON)
    pen.rect((0.26, 0.1, 0.78, 0.32), "#3f7550", 0.08).rect((0.33, 0.32, 0.42, 0.42), IRON)
    pen.line([(0.375, 0.42), (0.375, 0.54)], IRON, 0.02).line([(0.27, 0.66), (0.6, 0.66)], IRON, 0.04)
    for angle in np.radians([20, 140, 260]):
        x, y = 0.58 + 0.14 * np.cos(angle), 0.26 + 0.14 * np.sin(angle)
        pen.line([(0.58, 0.26), (x, y)], PAPER, 0.02).dot(x, y, 0.03, RED)
    return pen


def grindstone() -> Pen:
    pen = Pen().dot(0.48, 0.56, 0.25, STEEL).dot(0.48, 0.56, 0.18, "#ffffff50", width=0.02)
    pen.line([(0.22, 0.99), (0.48, 0.56), (0.74, 0.99)], DARK_WOOD, 0.055).line(
        [(0.3, 0.87), (0.66, 0.87)], WOOD, 0.04
    )
    return pen.line([(0.48, 0.56), (0.76, 0.44), (0.86, 0.44)], IRON, 0.035).dot(0.48, 0.56, 0.05, BRASS)


def armchair() -> Pen:
    pen = (
        Pen().line([(0.84, 0.99), (0.84, 0.2)], BRASS, 0.025).line([(0.77, 0.99), (0.91, 0.99)], BRASS, 0.03)
    )
    pen.shape([(0.77, 0.08), (0.91, 0.08), (0.98, 0.28), (0.7, 0.28)], "#fff0c2")
    pen.rect((0.15, 0.36, 0.61, 0.9), RED, 0.17).rect((0.16, 0.72, 0.6, 0.93), "#c45c62", 0.04)
    for x in 0.13, 0.63:
        pen.rect((x - 0.07, 0.62, x + 0.07, 0.93), "#84323e", 0.07).line(
            [(x, 0.93), (x, 0.99)], DARK_WOOD, 0.04
        )
    return pen


def lectern() -> Pen:
    pen = Pen().line([(0.5, 0.5), (0.5, 0.96)], DARK_WOOD, 0.06).dot(0.5, 0.72, 0.055, DARK_WOOD)
    pen.shape(arc(0.5, 1, 0.18, 180, 360, 0.45), DARK_WOOD).rect((0.2, 0.3, 0.8, 0.57), RED, 0.02)
    for way in -1, 1:
        pen.shape([(0.5, 0.3), (0.5 + 0.27 * way, 0.25), (0.5 + 0.27 * way, 0.51), (0.5, 0.55)], PAPER)
        for y in 0.35, 0.41, 0.47:
            pen.line([(0.5 + 0.05 * way, y), (0.5 + 0.22 * way, y - 0.03)], STEEL, 0.014)
    return pen


def washstand() -> Pen:
    pen = Pen().dot(0.5, 0.22, 0.19, BRASS).dot(0.5, 0.22, 0.155, "#dff2fb")
    pen.line([(0.43, 0.24), (0.53, 0.13)], WHITE, 0.03).line(
        [(0.56, 0.6), *arc(0.51, 0.52, 0.05, 360, 180)], BRASS, 0.03
    )
    pen.shape([(0.44, 0.7), (0.56, 0.7), (0.62, 1), (0.38, 1)], "#8fa6b4")
    return pen.shape(arc(0.5, 0.6, 0.29, 0, 180, 0.65), "#a7bcc8").line(
        [(0.2, 0.6), (0.8, 0.6)], STEEL, 0.035
    )


def bathtub() -> Pen:
    pen = Pen().line([(0.1, 0.66), *arc(0.22, 0.2, 0.12, 180, 350)], BRASS, 0.03)
    pen.shape(arc(0.34, 0.27, 0.09, 180, 360), BRASS)
    for x, y, radius in (0.36, 0.62, 0.08), (0.5, 0.59, 0.1), (0.64, 0.63, 0.07), (0.6, 0.42, 0.035):
        pen.dot(x, y, radius + 0.012, "#8fa6b4").dot(x, y, radius, WHITE)
    pen.line([(0.22, 0.99), (0.28, 0.88), (0.72, 0.88), (0.78, 0.99)], BRASS, 0.045)
    return pen.shape(arc(0.5, 0.66, 0.44, 0, 180, 0.65), "#d9776a").line(
        [(0.05, 0.66), (0.95, 0.66)], STEEL, 0.04
    )


def rocking_horse() -> Pen:
    pen = Pen().line(arc(0.5, 0.2, 0.78, 58, 122), RED, 0.04)
    pen.line([(0.24, 0.92), (0.34, 0.62), (0.62, 0.62), (0.74, 0.92)], WOOD, 0.055)
    pen.line([(0.26, 0.56), (0.16, 0.6), (0.13, 0.72)], IRON, 0.04).line(
        [(0.56, 0.5), (0.66, 0.27)], IRON, 0.07
    )
    pen.oval((0.24, 0.5, 0.72, 0.71), WOOD).line([(0.63, 0.56), (0.71, 0.33), (0.84, 0.41)], WOOD, 0.12)
    return pen.shape(arc(0.46, 0.5, 0.1, 0, 180), BLUE).dot(0.74, 0.33, 0.016, WHITE)


def teddy() -> Pen:
    pen = Pen().line([(0.64, 0.74), (0.78, 0.34)], IRON, 0.01).oval((0.67, 0.08, 0.91, 0.37), "#4fa8d8")
    for x, y, radius in (0.29, 0.42, 0.06), (0.53, 0.42, 0.06), (0.41, 0.53, 0.145), (0.41, 0.81, 0.18):
        pen.dot(x, y, radius, WOOD)
    for x, y in (0.22, 0.73), (0.6, 0.73), (0.23, 0.92), (0.59, 0.92):
        pen.dot(x, y, 0.075, WOOD).dot(x, y, 0.035, "#d8b48c")
    pen.dot(0.41, 0.58, 0.06, "#d8b48c").dot(0.41, 0.56, 0.022, IRON)
    return pen.dot(0.355, 0.5, 0.018, IRON).dot(0.465, 0.5, 0.018, IRON)


def dress_form() -> Pen:
    pen = Pen().line([(0.5, 0.14), (0.5, 0.9)], DARK_WOOD, 0.035).dot(0.5, 0.13, 0.04, DARK_WOOD)
    pen.line([(0.36, 0.99), (0.5, 0.88), (0.64, 0.99)], DARK_WOOD, 0.035)
    side = [(0.05, 0.19), (0.17, 0.25), (0.16, 0.36), (0.09, 0.48), (0.2, 0.68)]
    pen.shape([(0.5 + x, y) for x, y in side] + [(0.5 - x, y) for x, y in side[::-1]], "#7c5a86")
    return pen.line([(0.41, 0.48), (0.59, 0.48)], PAPER, 0.025)


def gramophone() -> Pen:
    pen = Pen().line([(0.3, 0.99), (0.36, 0.72), (0.64, 0.72), (0.7, 0.99)], DARK_WOOD, 0.035)
    pen.rect((0.3, 0.62, 0.7, 0.73), DARK_WOOD, 0.03).line(
        [(0.36, 0.62), (0.32, 0.5), (0.42, 0.42)], IRON, 0.04
    )
    pen.shape([(0.36, 0.45), (0.58, 0.12), (0.76, 0.46)], BLUE).dot(0.66, 0.29, 0.19, BLUE)
    return pen.dot(0.67, 0.29, 0.14, "#6f9ab4").dot(0.64, 0.31, 0.05, IRON)


def _potted(pen: Pen) -> Pen:
    pen.shape([(0.36, 0.8), (0.64, 0.8), (0.6, 1), (0.4, 1)], "#b9683e")
    return pen.rect((0.33, 0.77, 0.67, 0.83), "#cf7d4e", 0.02)


def orange_tree() -> Pen:
    pen = Pen().line([(0.5, 0.8), (0.5, 0.4)], WOOD, 0.045)
    for x, y, colour in (0.35, 0.36, LEAF), (0.65, 0.36, LEAF), (0.5, 0.22, "#66ad5c"):
        pen.dot(x, y, 0.19, colour)
    for x, y in (0.3, 0.4), (0.48, 0.16), (0.56, 0.34), (0.72, 0.42):
        pen.dot(x, y, 0.035, "#f08a2c")
    return _potted(pen)


def hollyhocks() -> Pen:
    pen = Pen()
    for x, top, colour in (0.3, 0.3, "#b07ad8"), (0.5, 0.1, "#e86a8a"), (0.7, 0.24, "#f5f0ff"):
        pen.line([(0.5, 0.8), (x, 0.62), (x, top)], LEAF, 0.025).oval((x - 0.09, 0.62, x + 0.09, 0.7), LEAF)
        for step in range(3):
            across, y = x + 0.025 * (-1) ** step, top + 0.11 * step
            pen.dot(across, y, 0.06, colour).dot(across, y, 0.02, BRASS)
    return _potted(pen)


FURNITURE_SPRITES = [
    *(casks, boiler, dressing_table, potted_palm, long_clock, hat_stand, stove, fridge),
    *(drill_press, grindstone, armchair, lectern, washstand, bathtub, rocking_horse, teddy),
    *(dress_form, gramophone, orange_tree, hollyhocks),
]

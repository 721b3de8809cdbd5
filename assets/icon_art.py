"""The white icons on buttons."""

import pen as shapes
from pen import WHITE, Pen, arc

STROKE = 0.09


def arrow() -> Pen:
    pen = Pen().line([(0.5, 0.8), (0.5, 0.22)], WHITE, 0.13)
    return pen.line([(0.26, 0.44), (0.5, 0.2), (0.74, 0.44)], WHITE, 0.13)


def undo() -> Pen:
    pen = Pen().line([(0.2, 0.36), *arc(0.6, 0.58, 0.22, -90, 90), (0.38, 0.8)], WHITE, STROKE)
    return pen.line([(0.36, 0.18), (0.18, 0.36), (0.36, 0.54)], WHITE, STROKE)


def redo() -> Pen:
    return undo().mirrored()


def restart() -> Pen:
    pen = Pen().line(arc(0.5, 0.52, 0.31, -150, 160), WHITE, STROKE)
    return pen.line([(0.19, 0.16), (0.19, 0.39), (0.42, 0.39)], WHITE, STROKE)


def turn_right() -> Pen:
    pen = Pen().line(arc(0.5, 0.6, 0.41, 205, 62, 0.5), WHITE, 0.075)
    pen.line([(0.56, 0.64), (0.72, 0.775), (0.6, 0.93)], WHITE, 0.075)
    return _cube(pen, 0.35, 0.27)


def turn_left() -> Pen:
    return turn_right().mirrored()


def iso_view() -> Pen:
    return _cube(Pen(), 0.5, 0.42)


def _cube(pen: Pen, y: float, r: float) -> Pen:
    left, right = 0.5 - r * 0.87, 0.5 + r * 0.87
    pen.shape([(0.5, y - r), (right, y - r / 2), (0.5, y), (left, y - r / 2)], WHITE)
    pen.shape([(left, y - r / 2), (0.5, y), (0.5, y + r), (left, y + r / 2)], "#ffffffb4")
    return pen.shape([(right, y - r / 2), (0.5, y), (0.5, y + r), (right, y + r / 2)], "#ffffff70")


def side_view() -> Pen:
    pen = Pen().line([(0.12, 0.84), (0.88, 0.84)], WHITE, 0.07)
    for x, y in (0.2, 0.47), (0.52, 0.47), (0.52, 0.15):
        pen.rect((x, y, x + 0.28, y + 0.28), WHITE, radius=0.03)
    return pen


def top_view() -> Pen:
    pen = _sheet(Pen(), 0.76).line([(0.5, 0.08), (0.5, 0.42)], WHITE, STROKE)
    return pen.line([(0.33, 0.27), (0.5, 0.44), (0.67, 0.27)], WHITE, STROKE)


def menu() -> Pen:
    pen = Pen()
    for y in 0.26, 0.5, 0.74:
        pen.line([(0.2, y), (0.8, y)], WHITE, STROKE)
    return pen


def leave() -> Pen:
    pen = Pen().line([(0.5, 0.16), (0.82, 0.16), (0.82, 0.84), (0.5, 0.84)], WHITE, STROKE)
    pen.line([(0.16, 0.5), (0.6, 0.5)], WHITE, STROKE)
    return pen.line([(0.33, 0.32), (0.15, 0.5), (0.33, 0.68)], WHITE, STROKE)


def smile() -> Pen:
    return Pen().line(arc(0.5, 0.3, 0.36, 30, 150), WHITE, 0.16)


def levels() -> Pen:
    pen = Pen()
    for x in 0.16, 0.54:
        for y in 0.16, 0.54:
            pen.rect((x, y, x + 0.3, y + 0.3), WHITE, radius=0.06)
    return pen


def question() -> Pen:
    return Pen().line([*arc(0.5, 0.34, 0.19, 185, 420), (0.5, 0.6)], WHITE, 0.11).dot(0.5, 0.82, 0.07, WHITE)


def bulb() -> Pen:
    pen = Pen().line([(0.39, 0.7), *arc(0.5, 0.37, 0.26, 125, 415), (0.61, 0.7), (0.39, 0.7)], WHITE, 0.08)
    return pen.line([(0.42, 0.86), (0.58, 0.86)], WHITE, 0.08)


def eye() -> Pen:
    lids = [*arc(0.5, 0.72, 0.48, 210, 330), *arc(0.5, 0.24, 0.48, 30, 150)]
    return Pen().line(lids, WHITE, 0.075).dot(0.5, 0.48, 0.14, WHITE)


def tick() -> Pen:
    return Pen().line([(0.2, 0.54), (0.42, 0.75), (0.8, 0.28)], WHITE, 0.14)


def star() -> Pen:
    points = shapes.star(5, 0.41, 0.2, y=0.54)
    return Pen().shape(points, WHITE).line([*points, points[0]], WHITE, 0.07)


def play() -> Pen:
    points = [(0.3, 0.22), (0.78, 0.5), (0.3, 0.78)]
    return Pen().shape(points, WHITE).line([*points, points[0]], WHITE, 0.1)


def pencil() -> Pen:
    pen = Pen().shape([(0.14, 0.86), (0.19, 0.63), (0.37, 0.81)], WHITE)
    return pen.shape([(0.24, 0.58), (0.68, 0.14), (0.86, 0.32), (0.42, 0.76)], WHITE)


def eraser() -> Pen:
    pen = Pen().line(
        [(0.12, 0.6), (0.56, 0.16), (0.88, 0.46), (0.52, 0.82), (0.34, 0.82), (0.12, 0.6)], WHITE, 0.075
    )
    return pen.shape([(0.32, 0.4), (0.56, 0.16), (0.88, 0.46), (0.64, 0.7)], WHITE)


def layer_up() -> Pen:
    return _sheet(Pen(), 0.72).line([(0.3, 0.34), (0.5, 0.14), (0.7, 0.34)], WHITE, STROKE)


def layer_down() -> Pen:
    return _sheet(Pen(), 0.72).line([(0.3, 0.16), (0.5, 0.36), (0.7, 0.16)], WHITE, STROKE)


def _sheet(pen: Pen, y: float) -> Pen:
    return pen.shape([(0.5, y - 0.21), (0.94, y), (0.5, y + 0.21), (0.06, y)], WHITE)


def fit() -> Pen:
    pen = Pen().rect((0.37, 0.37, 0.63, 0.63), WHITE, radius=0.03)
    for x, dx in (0.14, 0.2), (0.86, -0.2):
        for y, dy in (0.14, 0.2), (0.86, -0.2):
            pen.line([(x + dx, y), (x, y), (x, y + dy)], WHITE, 0.08)
    return pen


def rotate() -> Pen:
    return restart().mirrored().rect((0.39, 0.41, 0.61, 0.63), WHITE, radius=0.03)


def mirror() -> Pen:
    pen = Pen().shape([(0.42, 0.16), (0.42, 0.84), (0.08, 0.84)], WHITE)
    return pen.line([(0.61, 0.24), (0.61, 0.81), (0.89, 0.81), (0.61, 0.24)], WHITE, 0.065)


def fill() -> Pen:
    pen = Pen().rect((0.14, 0.22, 0.86, 0.78), "#ffffff70").rect((0.12, 0.2, 0.88, 0.8), WHITE, width=0.06)
    return pen.dot(0.15, 0.23, 0.1, WHITE).dot(0.85, 0.77, 0.1, WHITE)


def sliders() -> Pen:
    pen = Pen()
    for y, x in (0.24, 0.66), (0.5, 0.34), (0.76, 0.58):
        pen.line([(0.14, y), (0.86, y)], WHITE, 0.065).dot(x, y, 0.105, WHITE)
    return pen


def chevron() -> Pen:
    return Pen().line([(0.38, 0.22), (0.66, 0.5), (0.38, 0.78)], WHITE, 0.14)


def lock() -> Pen:
    pen = Pen().line([(0.34, 0.48), *arc(0.5, 0.33, 0.16, 180, 360), (0.66, 0.48)], WHITE, STROKE)
    return pen.rect((0.22, 0.45, 0.78, 0.87), WHITE, radius=0.07)


def person() -> Pen:
    return Pen().dot(0.5, 0.3, 0.18, WHITE).shape(arc(0.5, 0.88, 0.34, 180, 360), WHITE)


def copy() -> Pen:
    pen = Pen().rect((0.14, 0.12, 0.64, 0.66), WHITE, radius=0.08, width=STROKE * 0.8)
    pen.erase(Pen().rect((0.29, 0.27, 0.93, 0.95), WHITE, radius=0.12))
    return pen.rect((0.36, 0.34, 0.86, 0.88), WHITE, radius=0.08)


def spectacles() -> Pen:
    pen = Pen().line(arc(0.5, 0.5, 0.08, 200, 340), WHITE, STROKE * 0.7)
    return pen.dot(0.25, 0.53, 0.21, WHITE, STROKE * 0.8).dot(0.75, 0.53, 0.21, WHITE, STROKE * 0.8)


def flag() -> Pen:
    pen = Pen().line([(0.26, 0.14), (0.26, 0.88)], WHITE, STROKE)
    return pen.shape([(0.28, 0.12), (0.86, 0.35), (0.28, 0.58)], WHITE)


def select() -> Pen:
    pen = Pen()
    for x, y in (0.16, 0.16), (0.84, 0.16), (0.84, 0.84), (0.16, 0.84):
        pen.line([(x, 0.5 + (y - 0.5) * 0.45), (x, y), (0.5 + (x - 0.5) * 0.45, y)], WHITE, STROKE)
    return pen.shape([(0.38, 0.3), (0.68, 0.56), (0.52, 0.58), (0.38, 0.72)], WHITE)


def resize() -> Pen:
    pen = Pen().line([(0.2, 0.8), (0.8, 0.2)], WHITE, STROKE)
    pen.line([(0.52, 0.18), (0.82, 0.18), (0.82, 0.48)], WHITE, STROKE)
    return pen.line([(0.18, 0.52), (0.18, 0.82), (0.48, 0.82)], WHITE, STROKE)


def wand() -> Pen:
    pen = Pen().line([(0.16, 0.86), (0.52, 0.5)], WHITE, 0.12)
    points = [
        (0, -0.26),
        (0.07, -0.07),
        (0.26, 0),
        (0.07, 0.07),
        (0, 0.26),
        (-0.07, 0.07),
        (-0.26, 0),
        (-0.07, -0.07),
    ]
    return pen.shape([(0.68 + x, 0.32 + y) for x, y in points], WHITE)


def hollow_star() -> Pen:
    points = shapes.star(5, 0.42, 0.19, 0.54)
    return Pen().line([*points, points[0]], WHITE, 0.075)


ICONS = [
    smile,
    menu,
    leave,
    hollow_star,
    select,
    resize,
    wand,
    flag,
    play,
    pencil,
    eraser,
    layer_up,
    layer_down,
    fit,
    rotate,
    mirror,
    fill,
    sliders,
    chevron,
    lock,
    person,
    copy,
    spectacles,
    arrow,
    undo,
    redo,
    restart,
    turn_left,
    turn_right,
    iso_view,
    side_view,
    top_view,
    levels,
    question,
    bulb,
    eye,
    tick,
    star,
]

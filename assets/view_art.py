"""What is seen through each theme's windows. All are bright, so that a window is found at a glance."""

import numpy as np
from pen import WHITE, Pen, arc, star


def _sky(top: str, bottom: str) -> Pen:
    return Pen(bottom).fade(top, 1, 0)


def _cloud(pen: Pen, x: float, y: float, size: float) -> Pen:
    for across, up, radius in (-0.9, 0, 0.7), (0, 0.45, 0.95), (1, 0, 0.7):
        pen.dot(x + across * size, y - up * size, radius * size, WHITE)
    return pen.rect((x - 0.9 * size, y - 0.1 * size, x + size, y + 0.7 * size), WHITE)


def _roofs(pen: Pen, colour: str, top: float) -> Pen:
    for left, width, drop in (-0.05, 0.4, 0.06), (0.33, 0.36, 0), (0.68, 0.4, 0.1):
        eave = top + drop + 0.14
        pen.shape(
            [
                (left, 1),
                (left, eave),
                (left + width / 2, top + drop),
                (left + width, eave),
                (left + width, 1),
            ],
            colour,
        )
        pen.rect((left + width * 0.68, top + drop - 0.04, left + width * 0.82, eave), colour)
    return pen


def view_cellar() -> Pen:
    pen = _cloud(_sky("#8fd6ff", "#fffbe2"), 0.68, 0.22, 0.08)
    for x in np.linspace(0, 1, 12):
        pen.shape(
            [(x - 0.06, 1), (x + 0.05 * np.sin(x * 40), 0.55 + 0.1 * np.sin(x * 23)), (x + 0.06, 1)],
            "#62b84e",
        )
    pen.line([(0.3, 1), (0.3, 0.45)], "#3f8f3a", 0.03).shape(
        [(x - 0.2, y) for x, y in star(8, 0.15, 0.07, 0.42)], WHITE
    )
    return pen.dot(0.3, 0.42, 0.05, "#ffc531")


def view_midnight() -> Pen:
    pen = _sky("#5f86e8", "#d5e4ff")
    moon = Pen().dot(0.48, 0.45, 0.26, "#fffbd8").erase(Pen().dot(0.62, 0.38, 0.22, WHITE))
    pen.dot(0.45, 0.47, 0.3, "#ffffff60", blur=0.08).image.alpha_composite(moon.image)
    for x, y in (0.78, 0.25), (0.7, 0.5), (0.16, 0.16):
        pen.shape([(x + dx - 0.5, y + dy - 0.5) for dx, dy in star(4, 0.07, 0.02)], WHITE)
    return pen


def view_morning() -> Pen:
    pen = _cloud(_sky("#7fd0ff", "#fffbe2"), 0.35, 0.3, 0.11).oval((-0.4, 0.74, 1.2, 1.5), "#9bd671")
    return pen.rect((0.69, 0.6, 0.74, 0.82), "#8a5a36").dot(0.715, 0.53, 0.15, "#55ad55")


def view_ember() -> Pen:
    pen = _sky("#ffb36b", "#fff3c4").dot(0.5, 0.62, 0.3, "#ffffff90", blur=0.07).dot(0.5, 0.62, 0.2, WHITE)
    return pen.oval((-0.5, 0.68, 0.7, 1.4), "#e5945e").oval((0.3, 0.74, 1.6, 1.5), "#c9744e")


def view_workshop() -> Pen:
    pen = _roofs(_sky("#a5dcf5", "#fff6dc"), "#c98d76", 0.6)
    return pen.dot(0.62, 0.45, 0.05, WHITE).dot(0.55, 0.33, 0.08, WHITE).dot(0.42, 0.2, 0.11, WHITE)


def view_library() -> Pen:
    pen = _sky("#b4dcf5", "#f4fbff")
    for step, colour in enumerate(("#ff8f8f", "#ffd76a", "#8fe09a", "#8fb4ff")):
        pen.dot(0.75, 1.0, 0.72 - step * 0.07, colour, width=0.075)
    return _cloud(pen, 0.22, 0.86, 0.14)


def view_tide() -> Pen:
    pen = _sky("#8fdcff", "#fffdf0").rect((0, 0.66, 1, 1), "#52bde6")
    pen.shape([(0.52, 0.2), (0.52, 0.62), (0.76, 0.62)], WHITE).shape(
        [(0.48, 0.3), (0.48, 0.62), (0.3, 0.62)], "#ff8a7a"
    )
    pen.shape([(0.28, 0.65), (0.78, 0.65), (0.7, 0.75), (0.36, 0.75)], "#7a4a2c")
    return pen.line([(0.12, 0.86), (0.34, 0.86)], WHITE, 0.025).line([(0.6, 0.9), (0.86, 0.9)], WHITE, 0.025)


def view_frost() -> Pen:
    pen = _sky("#9cc4f5", "#eef6ff").shape([(-0.1, 1), (0.35, 0.35), (0.85, 1)], "#a9b9e0")
    pen.shape([(0.21, 0.55), (0.35, 0.35), (0.5, 0.55), (0.36, 0.5)], WHITE).oval(
        (-0.2, 0.8, 1.4, 1.4), WHITE
    )
    for x, y in np.random.default_rng(3).uniform(0.05, 0.9, (14, 2)):
        pen.dot(x, y, 0.022, WHITE)
    return pen


def view_attic() -> Pen:
    pen = _roofs(_sky("#b79cf0", "#ffe4c4"), "#8a74b8", 0.78)
    pen.shape([(0.41, 0.42), (0.63, 0.42), (0.55, 0.56), (0.49, 0.56)], "#ff7d6e").dot(
        0.52, 0.32, 0.16, "#ff7d6e"
    )
    return pen.oval((0.465, 0.16, 0.575, 0.5), "#fff3d0").rect((0.48, 0.6, 0.56, 0.66), "#7a4a2c")


def view_garden() -> Pen:
    pen = _sky("#74ccff", "#fffbd0").shape(star(12, 0.36, 0.22, 0.72), "#fff0a0").dot(0.5, 0.72, 0.2, WHITE)
    for x, y in (0.28, 0.25), (0.68, 0.18):
        pen.line(arc(x - 0.06, y, 0.06, 200, 350) + arc(x + 0.06, y, 0.06, 190, 340), "#41557a", 0.022)
    return _cloud(_cloud(pen, 0.2, 0.92, 0.16), 0.8, 0.94, 0.16)


VIEW_SPRITES = [
    *(view_cellar, view_midnight, view_morning, view_ember, view_workshop),
    *(view_library, view_tide, view_frost, view_attic, view_garden),
]

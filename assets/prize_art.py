"""What a win is celebrated with: balloons, the star and the medals."""

import math

from pen import WHITE, Pen, arc, star
from PIL import ImageChops

_DARK, _DEEP, _GOLD, _PALE = "#6b3a00", "#d98a0b", "#ffd83d", "#fff6c4"


def balloon() -> Pen:
    """Draw a white balloon, to be tinted. Its knot is at the middle of the bottom edge."""
    pen = Pen().shape([(0.5, 0.88), (0.55, 0.99), (0.45, 0.99)], "#a9a2b8")
    skin = [
        *arc(0.5, 0.41, 0.39, 150, 390),
        (0.74, 0.75),
        (0.62, 0.87),
        (0.5, 0.92),
        (0.38, 0.87),
        (0.26, 0.75),
    ]
    body = Pen("#b0a8c0").dot(0.44, 0.36, 0.4, WHITE, blur=0.07)
    pen.image.alpha_composite(body.erase(Pen(WHITE).erase(Pen().shape(skin, WHITE))).image)
    return pen


def prize_star() -> Pen:
    points = star(5, 0.44, 0.22, y=0.54)
    pen = Pen().line([*points, points[0]], _DARK, 0.09).line([*points, points[0]], _GOLD, 0.045)
    pen.shape(points, _GOLD)
    for tip in range(0, 10, 2):
        pen.shape([(0.5, 0.54), points[tip], points[tip + 1]], "#f5a81c")
    return pen.shape([(0.5, 0.54), points[0], points[-1]], _PALE)


def rays() -> Pen:
    pen, disc = Pen("#ffffff00"), Pen().dot(0.5, 0.5, 0.33, WHITE, blur=0.07)
    for turn in range(0, 360, 30):
        pen.shape([(0.5, 0.5), *arc(0.5, 0.5, 0.5, turn, turn + 14)], WHITE, blur=0.004)
    pen.image.putalpha(ImageChops.multiply(pen.image.getchannel("A"), disc.image.getchannel("A")))
    return pen


def _medal(ribbon: str, stripe: str, enamel: str, points: int, inner: float) -> Pen:
    """Draw a medal with nothing on its enamel, whose middle is at (0.5, 0.4)."""
    pen = Pen()
    for way in -1, 1:
        tail = [
            (0.5 + way * x, y)
            for x, y in [(-0.02, 0.6), (0.2, 0.55), (0.33, 0.92), (0.2, 0.88), (0.12, 0.98)]
        ]
        pen.shape(tail, ribbon).line([(0.5 + way * 0.09, 0.58), (0.5 + way * 0.195, 0.865)], stripe, 0.035)
        pen.line([*tail, tail[0]], "#00000070", 0.012)
    rim = star(points, 0.375, inner, y=0.4)
    pen.line([*rim, rim[0]], _DARK, 0.036).shape(rim, _GOLD).line([*rim, rim[0]], _GOLD, 0.014)
    for tip in range(0, len(rim), 2):
        pen.shape([(0.5, 0.4), rim[tip], rim[tip + 1]], "#f5a81c")
    pen.dot(0.5, 0.4, 0.295, _DEEP).dot(0.5, 0.4, 0.283, _GOLD).line(
        arc(0.5, 0.4, 0.265, 170, 290), _PALE, 0.02
    )
    return pen.dot(0.5, 0.4, 0.245, _DARK).dot(0.5, 0.4, 0.235, enamel)


def medal() -> Pen:
    """Draw an exam's medal, which bears the ladder to the next floor."""
    pen = _medal("#d3344a", "#ffe9dc", "#a3203a", 20, 0.335)
    for colour, drop in ("#4d0a1c", 0.012), (_GOLD, 0):
        for x in 0.42, 0.58:
            pen.line([(x, 0.24 + drop), (x, 0.56 + drop)], colour, 0.034)
        for y in 0.295, 0.365, 0.435, 0.505:
            pen.line([(0.42, y + drop), (0.58, y + drop)], colour, 0.026)
    return pen


def grand_medal() -> Pen:
    """Draw the finale's medal, which bears a crown in a wreath."""
    pen = _medal("#2c46b8", _GOLD, "#1d2f8a", 12, 0.29)
    for turn in range(-20, 201, 20):
        x, y = 0.5 + 0.195 * math.cos(math.radians(turn)), 0.4 + 0.195 * math.sin(math.radians(turn))
        pen.dot(x, y, 0.014, _PALE)
    crown = [
        (0.385, 0.47),
        (0.36, 0.32),
        (0.44, 0.385),
        (0.5, 0.275),
        (0.56, 0.385),
        (0.64, 0.32),
        (0.615, 0.47),
    ]
    pen.shape(crown, _GOLD).line([*crown, crown[0]], _GOLD, 0.014).line(
        [(0.39, 0.505), (0.61, 0.505)], _GOLD, 0.026
    )
    for x, y in crown[1::2]:
        pen.dot(x, y - 0.012, 0.022, _PALE)
    return pen.dot(0.5, 0.42, 0.024, "#e0364a")


PRIZE_SPRITES = [balloon, prize_star, rays, medal, grand_medal]

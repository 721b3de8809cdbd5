"""The faces that the gold box can wear. Each is laid over its expression, and leaves the eyes clear."""

import math

from pen import WHITE, Pen, Point, arc
from room_art import INK

EYES = 0.31, 0.69


def _curve(*controls: Point) -> list[Point]:
    """Return points along a Bezier curve."""
    last = len(controls) - 1

    def at(share: float) -> Point:
        weights = [math.comb(last, n) * share**n * (1 - share) ** (last - n) for n in range(last + 1)]
        x, y = (sum(w * point[axis] for w, point in zip(weights, controls, strict=True)) for axis in (0, 1))
        return x, y

    return [at(step / 30) for step in range(31)]


def _both_sides(left: Pen) -> Pen:
    whole = left.image.copy()
    left.mirrored().image.alpha_composite(whole)
    return left


def face_spectacles() -> Pen:
    pen = Pen()
    for colour, width in ("#3a0c14", 0.066), ("#e0364a", 0.04):
        pen.line(arc(0.285, 0.42, 0.2, 0, 360, 1.12), colour, width)
        pen.line([(0.085, 0.37), (0.02, 0.35)], colour, width)
    return _both_sides(pen.line(arc(0.285, 0.42, 0.2, 215, 260, 1.12), "#ffb9bd", 0.014))


def face_whiskers() -> Pen:
    pen = Pen()
    for root, tip in (0.665, 0.61), (0.7, 0.715), (0.735, 0.82):
        pen.line(_curve((0.29, root), (0.16, (root + tip) / 2 - 0.025), (0.035, tip)), INK, 0.024)
    pen.shape([(0.335, 0.04), (0.415, 0.04), (0.385, 0.17)], "#c2600f")
    pen.shape([(0.46, 0.04), (0.54, 0.04), (0.5, 0.27)], "#c2600f")
    for y in 0.3, 0.43:
        pen.shape([(0.02, y - 0.04), (0.13, y), (0.02, y + 0.04)], "#c2600f")
    nose = [(0.45, 0.585), (0.55, 0.585), (0.5, 0.64), (0.45, 0.585)]
    return _both_sides(pen).line(nose, INK, 0.066).shape(nose, "#ff7d96").line(nose, "#ff7d96", 0.034)


def face_moustache() -> Pen:
    upper = _curve((0.5, 0.6), (0.38, 0.49), (0.25, 0.77), (0.11, 0.6))
    lower = _curve((0.11, 0.6), (0.1, 0.82), (0.4, 0.78), (0.5, 0.66))
    pen = Pen().shape(upper + lower, "#4a2410").line(upper + lower, "#2c1306", 0.02)
    pen.line(_curve((0.44, 0.62), (0.37, 0.62), (0.32, 0.7), (0.22, 0.7)), "#8d5228", 0.018)
    return _both_sides(pen.line(_curve((0.18, 0.18), (0.28, 0.09), (0.41, 0.155)), "#4a2410", 0.06))


def face_daisies() -> Pen:
    pen = Pen().line(arc(0.5, 0.06, 0.47, 5, 175, 0.2), "#1f6b35", 0.05)
    for x, y in (0.05, 0.13), (0.33, 0.16), (0.67, 0.16), (0.95, 0.13):
        pen.oval((x - 0.045, y - 0.07, x + 0.045, y + 0.05), "#2f9448")
    for x, y, petal in (0.18, 0.135, WHITE), (0.82, 0.135, WHITE), (0.5, 0.15, "#ff8fba"):
        around = [
            (x + 0.07 * math.sin(n * math.tau / 6), y + 0.07 * math.cos(n * math.tau / 6)) for n in range(6)
        ]
        for colour, radius in (INK, 0.058), (petal, 0.044):
            for point in around:
                pen.dot(*point, radius, colour)
        pen.dot(x, y, 0.045, "#f08a1c")
    return pen


def face_masquerade() -> Pen:
    edge = _curve((0.5, 0.24), (0.34, 0.08), (0.16, 0.22), (0.03, 0.09))
    edge += _curve((0.03, 0.09), (0, 0.62), (0.3, 0.82), (0.5, 0.54))
    pen = _both_sides(Pen().shape(edge, "#6a2fb8").line(edge, "#2a0f55", 0.024))
    for x in EYES:
        pen.oval((x - 0.178, 0.2, x + 0.178, 0.64), "#6fe9dc")
        pen.erase(Pen().oval((x - 0.155, 0.222, x + 0.155, 0.618), WHITE))
    for x, y in (0.085, 0.215), (0.085, 0.3), (0.915, 0.215), (0.915, 0.3):
        pen.dot(x, y, 0.02, WHITE)
    gem = [(0.5, 0.09), (0.56, 0.19), (0.5, 0.29), (0.44, 0.19), (0.5, 0.09)]
    return pen.shape(gem, "#6fe9dc").line(gem, "#2a0f55", 0.02)


def face_monocle() -> Pen:
    pen = Pen().line(_curve((0.87, 0.53), (0.99, 0.66), (0.95, 0.95), (0.68, 0.88)), "#20263f", 0.018)
    for colour, width in ("#20263f", 0.06), ("#e8eefc", 0.028):
        pen.line(arc(0.69, 0.42, 0.195, 0, 360, 1.14), colour, width)
    pen.line(_curve((0.57, 0.125), (0.69, 0.04), (0.83, 0.12)), INK, 0.045)
    pen.line([(0.19, 0.17), (0.41, 0.18)], INK, 0.045)
    bow = [(0.3, 0.8), (0.7, 0.96), (0.7, 0.8), (0.3, 0.96), (0.3, 0.8)]
    pen.line(bow, "#12173a", 0.05).shape(bow, "#2c46b8").line(bow, "#2c46b8", 0.022)
    return pen.dot(0.5, 0.88, 0.055, "#12173a").dot(0.5, 0.88, 0.04, "#4a68e0")


FACE_SPRITES = [face_spectacles, face_whiskers, face_moustache, face_daisies, face_masquerade, face_monocle]

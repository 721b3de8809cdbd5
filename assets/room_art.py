"""The sprites of everything in a room. Grey ones take their colour from the theme."""

from pen import WHITE, Pen, arc, star

INK = "#43260f"
DIAMOND = [(0.5, 0.17), (0.83, 0.5), (0.5, 0.83), (0.17, 0.5), (0.5, 0.17)]


def plain() -> Pen:
    return Pen(WHITE)


def stone_top() -> Pen:
    pen = Pen("#ececec").grain(1, 0.022, (6, 6)).grain(2, 0.018, (40, 40))
    for x, y, radius in (0.27, 0.7, 0.022), (0.34, 0.76, 0.013), (0.72, 0.3, 0.018):
        pen.dot(x, y, radius, "#00000016")
    return pen.bevel("#00000060", "#ffffffb0", "#ffffff70")


def stone() -> Pen:
    pen = Pen("#e6e6e6").grain(3, 0.035, (5, 7)).grain(4, 0.025, (36, 36)).fade("#000000", 0, 0.08)
    pen.line([(0.95, 0.3), (0.82, 0.34), (0.76, 0.45), (0.68, 0.47)], "#00000026", 0.014)
    for x, y, radius in (0.24, 0.68, 0.03), (0.33, 0.77, 0.017), (0.3, 0.26, 0.015):
        pen.dot(x, y + 0.008, radius, "#ffffff50").dot(x, y, radius, "#00000024")
    # A dark joint under each course, and a bright lip on it, let the courses be counted.
    pen.bevel("#00000050", "#ffffff60", "#00000020").rect((0, 0.94, 1, 1), "#000000a0")
    return pen.rect((0, 0, 1, 0.055), WHITE)


def slab() -> Pen:
    pen = Pen("#dcdcdc").grain(9, 0.04, (8, 6)).fade("#000000", 0, 0.3)
    pen.rect((0, 0.26, 1, 0.33), "#00000038").rect((0, 0, 1, 0.26), "#ffffff").rect(
        (0, 0.65, 1, 0.67), "#00000026"
    )
    for x, top in (0, 0.33), (1, 0.33), (0.5, 0.67):
        pen.rect((x - 0.008, top, x + 0.008, top + 0.33), "#00000026")
    return pen


def crate_top() -> Pen:
    pen = Pen("#c07a3e")
    for plank in range(4):
        top = 0.13 + plank * 0.185
        pen.rect((0, top, 1, top + 0.185), ("#c98444", "#bb7338")[plank % 2])
        pen.rect((0, top - 0.009, 1, top + 0.009), "#5d3014c0")
    return _framed(pen.grain(10, 0.05, (3, 70)))


def crate() -> Pen:
    pen = crate_top()
    pen.line([(0.17, 0.83), (0.83, 0.17)], "#4a230c90", 0.175).line(
        [(0.15, 0.85), (0.85, 0.15)], "#d99752", 0.135
    )
    return _framed(pen)


def _framed(pen: Pen) -> Pen:
    pen.rect((0.115, 0.115, 0.885, 0.885), "#4a230c90", width=0.04).rect((0, 0, 1, 1), "#dc9c58", width=0.135)
    for x in 0.075, 0.925:
        for y in 0.075, 0.925:
            pen.dot(x, y, 0.022, "#5a3418")
    return pen.grain(11, 0.025, (14, 14)).bevel("#43200ad0", "#ffe0b070", "#00000018", 0.035)


def crate_home() -> Pen:
    """Draw the badge of a crate that stands on a target."""
    pen = Pen().shape(DIAMOND, "#127a6e").line(DIAMOND, "#d9fff4", 0.06)
    return pen.line([(0.38, 0.51), (0.47, 0.6), (0.62, 0.41)], WHITE, 0.065)


def gold() -> Pen:
    pen = Pen("#ffd83d").fade("#ffa516", 0, 0.42)
    pen.shape([(0, 0.42), (0.42, 0), (0.6, 0), (0, 0.6)], "#ffffff38")
    pen.shape([(0, 0.68), (0.68, 0), (0.73, 0), (0, 0.73)], "#ffffff28")
    return pen.bevel("#7a4300e0", "#fffbd0d0", "#d9820080", 0.065)


def eyes() -> Pen:
    pen = _cheeks().line(arc(0.5, 0.66, 0.085, 30, 150), INK, 0.035)
    for x in 0.31, 0.69:
        pen.oval((x - 0.155, 0.22, x + 0.155, 0.62), INK).oval((x - 0.132, 0.243, x + 0.132, 0.597), WHITE)
    return pen


def pupils() -> Pen:
    pen = Pen()
    for x in 0.31, 0.69:
        pen.oval((x - 0.075, 0.33, x + 0.075, 0.53), "#2a1608").dot(x - 0.022, 0.385, 0.028, WHITE)
    return pen


def blink() -> Pen:
    pen = _cheeks().line(arc(0.5, 0.66, 0.085, 30, 150), INK, 0.035)
    for x in 0.31, 0.69:
        pen.line(arc(x, 0.42, 0.125, 20, 160, 0.6), INK, 0.045)
    return pen


def glad() -> Pen:
    pen = _cheeks().shape(arc(0.5, 0.6, 0.17, 0, 180, 1.25), INK).oval((0.42, 0.71, 0.58, 0.8), "#f2705e")
    for x in 0.3, 0.7:
        pen.line(arc(x, 0.46, 0.115, 190, 350, 1.2), INK, 0.055)
    return pen


def _cheeks() -> Pen:
    pen = Pen()
    for x in 0.19, 0.81:
        pen.oval((x - 0.08, 0.63, x + 0.08, 0.73), "#ff6a3c80", blur=0.015)
    return pen


def outline() -> Pen:
    return Pen("#ffffff1c").rect((0, 0, 1, 1), WHITE, width=0.035)


def ghost() -> Pen:
    return Pen("#ffffff98").rect((0, 0, 1, 1), "#000000a0", width=0.06).rect((0, 0, 1, 1), WHITE, width=0.035)


def corners() -> Pen:
    pen = Pen("#ffffff20").rect((0, 0, 1, 1), "#00000050", width=0.06).rect((0, 0, 1, 1), WHITE, width=0.04)
    gaps = Pen().rect((0.27, 0, 0.73, 1), WHITE).rect((0, 0.27, 1, 0.73), WHITE)
    return pen.erase(gaps).rect((0, 0, 1, 1), "#ffffff24")


def target() -> Pen:
    pen = Pen().line(DIAMOND, "#00000090", 0.12).shape(DIAMOND, "#ffffff70").line(DIAMOND, WHITE, 0.07)
    return pen.dot(0.5, 0.5, 0.1, "#00000090").dot(0.5, 0.5, 0.075, WHITE)


def pane() -> Pen:
    """Draw the sky that is seen through a window."""
    pen = Pen("#fffbe2").fade("#7fd0ff", 0.95, 0)
    for x, y, radius in (0.3, 0.6, 0.11), (0.45, 0.53, 0.15), (0.61, 0.6, 0.11):
        pen.dot(x, y, radius, WHITE)
    return pen.rect((0.3, 0.58, 0.61, 0.71), WHITE)


def window() -> Pen:
    """Draw a window seen face on."""
    pen = pane().rect((0, 0, 1, 1), "#00000040", width=0.14).rect((0, 0, 1, 1), "#fffaf0", width=0.11)
    return pen.rect((0, 0, 1, 1), "#00000070", width=0.016)


def sunlight() -> Pen:
    """Draw rays that spread from a window at the top edge, and fade to nothing on every other side."""
    pen = Pen().shape([(0.24, 0), (0.76, 0), (0.85, 1), (0.15, 1)], "#ffffff90", blur=0.05)
    for x, half in (0.31, 0.04), (0.49, 0.06), (0.68, 0.035):
        end = 0.5 + (x - 0.5) * 1.5
        pen.shape([(x - half, 0), (x + half, 0), (end + half, 1), (end - half, 1)], "#ffffffc0", blur=0.02)
    return pen.dissolve()


def beam() -> Pen:
    return Pen().fade(WHITE, 1, 0.3)


def shadow() -> Pen:
    return Pen().rect((0.16, 0.16, 0.84, 0.84), WHITE, radius=0.06, blur=0.055)


def glow() -> Pen:
    return Pen().dot(0.5, 0.5, 0.25, WHITE, blur=0.095)


def puff() -> Pen:
    pen = Pen()
    for x, y, radius in (0.32, 0.58, 0.24), (0.52, 0.42, 0.28), (0.7, 0.6, 0.22):
        pen.dot(x, y, radius, WHITE)
    return pen


def spark() -> Pen:
    return Pen().dot(0.5, 0.5, 0.16, "#ffffff90", blur=0.08).shape(star(4, 0.48, 0.12), WHITE)


ROOM_SPRITES = [
    *(plain, stone_top, stone, slab, crate_top, crate, crate_home, gold),
    *(eyes, pupils, blink, glad, outline, ghost, corners, target, pane, window),
    *(sunlight, beam, shadow, glow, puff, spark),
]

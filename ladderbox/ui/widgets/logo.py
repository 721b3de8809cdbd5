"""The game's name, with a ladder between its two d's and the gold box for its o."""

from ladderbox.hosts.seams import Colour
from ladderbox.scene.projection import Area
from ladderbox.ui.widgets.panel import ACCENT, INK, TEXT, Panel

# The whole name is about this many times as wide as its letters' size.
WIDTH = 5.0
_WOOD, _SHADE, _CHEEK = (226, 150, 74, 255), (222, 158, 20, 255), (255, 150, 90, 255)


def lay_out_logo(panel: Panel, left: float, baseline: float, size: float) -> None:
    """Lay out the name. Lengths here are shares of `size`, and follow the letters of the titles' face."""
    measure = panel.measure(size, bold=True)

    def write(words: str, x: float, colour: Colour) -> None:
        panel.text(words, x, baseline + 0.9 * size, size, colour, bold=True)

    def plate(x: float, *share: float, colour: Colour, radius: float = 1) -> None:
        across, up, width, height = (each * size for each in share)
        panel.plate(Area(x + across, baseline + up, width, height), colour, radius * size)

    rails = [left + measure(start) - 0.106 * size for start in ("Lad", "Ladd")]
    for up in 0.66, 0.9, 1.14:
        plate(rails[0], 0, up, (rails[1] - rails[0]) / size, 0.085, colour=_WOOD, radius=0)
    for rail in rails:
        plate(rail, -0.072, 0.4, 0.144, 0.96, colour=TEXT)
    write("Ladder", left, TEXT)
    write("b", left + measure("Ladder"), ACCENT)

    box = left + measure("Ladderb") + 0.04 * size
    plate(box, 0, -0.05, 0.6, 0.6, colour=_SHADE, radius=0.11)
    plate(box, 0, 0.01, 0.6, 0.56, colour=ACCENT, radius=0.11)
    for eye in 0.11, 0.33:
        plate(box, eye, 0.24, 0.16, 0.22, colour=TEXT)
        plate(box, eye + 0.02, 0.31, 0.09, 0.12, colour=INK)
    for cheek in 0.05, 0.46:
        plate(box, cheek, 0.14, 0.09, 0.06, colour=_CHEEK)
    panel.icon("smile", box + 0.3 * size, baseline + 0.15 * size, 0.2 * size, INK)
    write("x", box + 0.62 * size, ACCENT)
    # The three pieces are read as one word.
    panel.texts[-3:] = [(panel.texts[-1][0], "Ladderbox")]

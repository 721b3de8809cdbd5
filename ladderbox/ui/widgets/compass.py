"""The compass: four buttons that slide the boxes, each pointing the way that they would go."""

import math
from typing import NamedTuple

from ladderbox.hosts.seams import Colour
from ladderbox.interaction.actions import ARROWS, Action
from ladderbox.scene.projection import Area, Viewpoint
from ladderbox.ui.widgets.panel import ACCENT, FAINT, LIT_PLATE, PLATE, SOFT, TEXT, TILE, Panel

SIDE = 136
_LOSING: Colour = (255, 59, 78, 255)


class Compass(NamedTuple):
    """What the compass shows. `named` labels each arrow with its key, since no arrow key is diagonal."""

    viewpoint: Viewpoint
    open_ways: tuple[bool, ...]
    hinted: Action | None
    losing: Action | None
    named: bool


def lay_out_compass(panel: Panel, compass: Compass, x: float, y: float) -> None:
    square = compass.viewpoint.square
    side = 48 if square else 58
    for index, (arrow, is_open) in enumerate(zip(ARROWS, compass.open_ways, strict=True)):
        dx, dy = compass.viewpoint.heading(index)
        across, up = (dx * 45, dy * 45) if square else (math.copysign(36, dx), math.copysign(32, dy))
        area = Area(x + across, y + up, 0, 0).grown(side / 2)
        hovered = panel.clickable(arrow, area, f"Slide {arrow.name.lower()}")
        marked = arrow in (compass.hinted, compass.losing)
        lit = (hovered and is_open) or arrow is compass.hinted
        if marked:
            panel.plate(area.grown(3), ACCENT if arrow is compass.hinted else _LOSING, radius=side)
            panel.plate(area, TILE, radius=side)
        panel.plate(area, LIT_PLATE if lit else PLATE if is_open else (14, 14, 38, 40), radius=side)
        # A hint calls an arrow by its name.
        named = not square and (marked or ((compass.named or hovered) and not panel.by_touch))
        colour = (ACCENT if lit else TEXT) if is_open else FAINT
        panel.icon("arrow", x + across, y + up + 6 * named, 26, colour, math.degrees(math.atan2(dx, dy)))
        if named:
            panel.label(arrow.name.capitalize(), x + across, y + up - 7, 12, SOFT if is_open else FAINT)

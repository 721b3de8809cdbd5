"""The room from above, during a walk: the hero's lane, the one that crosses it, and the pieces."""

from typing import NamedTuple

from ladderbox.core.board import Board
from ladderbox.core.grid import IS_BLOCK
from ladderbox.core.pieces import BED, BUTTON, Fill
from ladderbox.core.space import Cell
from ladderbox.platformer.walking.lanes import Lane
from ladderbox.scene.art import LOOKS, SIDE_ART, TOP_ART, Art
from ladderbox.scene.decor import decor_of
from ladderbox.scene.projection import Area, Viewpoint
from ladderbox.scene.themes import Theme, Tint, tint
from ladderbox.ui.widgets.panel import LIT_PLATE, Panel, colour_of

_LANE, _CROSSING, _UNLIT = tint("#ffe28a"), tint("#ffe9a6", 0.3), tint("#2a2050", 0.38)
_SMALLEST_MARK, _MOST_MARKS, _MOST_TILES = 14, 60, 150


class GoTo(NamedTuple):
    """The button of a bed or a window on the plan."""

    cell: Cell


class GoOver(NamedTuple):
    """The button of a cell of the plan's floor, which stands for all that is above it."""

    x: int
    z: int


class Plan(NamedTuple):
    """What the plan shows. It is turned as the camera is, so the hero's lane runs across it."""

    board: Board
    quarter: int
    lane: Lane
    crossing: Lane
    hero: Cell
    theme: Theme


def lay_out_plan(panel: Panel, plan: Plan, area: Area) -> None:
    room, cells = plan.board.room, plan.board.grid().cells
    (width, _, depth), view = room.size, Viewpoint(plan.quarter)
    right, up = view.direction(1).step, view.direction(0).step
    side, theme = area.width / (max(width, depth) + 1.3), plan.theme

    def square(cell: Cell, least: float = 0) -> Area:
        x, z = cell[0] - (width - 1) / 2, cell[2] - (depth - 1) / 2
        # A window is drawn in its wall, which is thinner than a cell.
        x, z = (max(-half, min(half, at)) for at, half in [(x, width / 2 + 0.2), (z, depth / 2 + 0.2)])
        across, upward = x * right[0] + z * right[2], x * up[0] + z * up[2]
        middle = Area(area.centre[0] + across * side, area.centre[1] + upward * side, 0, 0)
        return middle.grown(max(least, side) / 2)

    wide, high = (side * length for length in ((depth, width) if plan.quarter % 2 else (width, depth)))
    floor = Area(area.centre[0] - wide / 2, area.centre[1] - high / 2, wide, high)
    walls = floor.grown(max(3, 0.3 * side))
    panel.plate(walls._replace(bottom=walls.bottom - 5), colour_of(_lit(theme.slab, 0.55)), radius=5)
    panel.plate(walls, colour_of(_lit(theme.slab, 1.28)), radius=5)
    panel.plate(floor, colour_of(tint(theme.floor)), radius=0)
    panel.pointer_only("the plan", walls)
    spots = [(x, 0, z) for x in range(width) for z in range(depth)]
    if len(spots) <= _MOST_TILES:
        for spot in spots:
            panel.sprite(decor_of(theme).floor, square(spot), tint(theme.floor))
            panel.pointer_only(GoOver(spot[0], spot[2]), square(spot))
    panel.plate(floor, colour_of(_UNLIT), radius=0)
    for lane, colour in (plan.crossing, _CROSSING), (plan.lane, _LANE):
        middle = square(lane.cell(0, 0))
        strip = (
            floor._replace(bottom=middle.bottom, height=side)
            if lane == plan.lane
            else floor._replace(left=middle.left, width=side)
        )
        panel.plate(strip, colour_of(colour), radius=0)
    # Blocks go first, then markers, and then boxes, so that a marker hides nothing.
    boxes = []
    for spot in spots:
        if len(spots) <= _MOST_TILES or plan.lane.holds(spot) or plan.crossing.holds(spot):
            fills = [fill for fill in cells[spot[0], :, spot[2]] if fill not in (Fill.AIR, Fill.GOLD)]
            if blocks := [fill for fill in fills if IS_BLOCK[fill]]:
                stone = _lit(theme.stone, 1.15) if blocks[-1] == Fill.STONE else None
                panel.sprite(Art(TOP_ART[blocks[-1]]), square(spot), stone)
            boxes += [(spot, fill) for fill in fills if not IS_BLOCK[fill]][-1:]
    spent = BUTTON if plan.board.gates_open else None
    markers = [(cell, piece) for cell, piece in room.markers if piece not in (BED, spent)]
    for cell, piece in sorted(markers, key=lambda placed: placed[0])[:_MOST_MARKS]:
        panel.sprite(LOOKS[piece].top, square(cell), None if piece.on_ground else LOOKS[piece].colour)
    marks = [(window.cell(room.size), Art.WINDOW) for window in room.windows]
    marks += [(bed, Art.BED) for bed in sorted(room.beds)]
    for cell, art in marks[:_MOST_MARKS]:
        label = f"Go to the {art.name.lower()} at {cell[0]}, {cell[1]}, {cell[2]}"
        # A finger that means the next cell must not put the gold box to sleep.
        is_button, place = not (panel.by_touch and cell == plan.hero), square(cell, _SMALLEST_MARK)
        if is_button and panel.clickable(GoTo(cell), place, label):
            panel.plate(place.grown(3), LIT_PLATE, radius=4)
        panel.sprite(art, place)
    marked = {(x, 0, z) for (x, _, z), _ in room.markers}
    for cell, fill in boxes:
        # On a marker a box is smaller, so that both show.
        panel.sprite(Art(SIDE_ART[fill]), square(cell).grown(-side / (6 if cell in marked else 10)))
    for art in Art.GOLD, Art.EYES, Art.PUPILS:
        panel.sprite(art, square(plan.hero, _SMALLEST_MARK).grown(-side / 10))


def _lit(colour: str, light: float) -> Tint:
    red, green, blue, _ = (min(1, light * channel) for channel in tint(colour))
    return red, green, blue, 1

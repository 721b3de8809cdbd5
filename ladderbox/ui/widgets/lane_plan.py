"""The room from above, during a walk: the hero's lane, the one that crosses it, and the pieces."""

from typing import NamedTuple

from ladderbox.core.board import Board
from ladderbox.core.grid import IS_BLOCK
from ladderbox.core.pieces import BED, BUTTON, Fill
from ladderbox.core.space import Cell
from ladderbox.platformer.walking.lanes import Lane
from ladderbox.scene.art import LOOKS, SIDE_ART, TOP_ART, Art
from ladderbox.scene.projection import Area, Viewpoint
from ladderbox.scene.themes import tint
from ladderbox.ui.widgets.panel import ACCENT, LIT_PLATE, Panel

_FLOOR, _LANE, _CROSSING = (255, 255, 255, 26), (*ACCENT[:3], 150), (*ACCENT[:3], 56)
_STONE = tint("#8494bd")
_SMALLEST_MARK, _MOST_MARKS, _MOST_TILES = 14, 60, 150


class GoTo(NamedTuple):
    """The button of a bed or a window on the plan."""

    cell: Cell


class Plan(NamedTuple):
    """What the plan shows. It is turned as the camera is, so the hero's lane runs across it."""

    board: Board
    quarter: int
    lane: Lane
    crossing: Lane
    hero: Cell


def lay_out_plan(panel: Panel, plan: Plan, area: Area) -> None:
    room, cells = plan.board.room, plan.board.grid().cells
    (width, _, depth), view = room.size, Viewpoint(plan.quarter)
    right, up = view.direction(1).step, view.direction(0).step
    side = (area.width - 8) / (max(width, depth) + 2)

    def square(cell: Cell, least: float = 0) -> Area:
        x, z = cell[0] - (width - 1) / 2, cell[2] - (depth - 1) / 2
        across, upward = x * right[0] + z * right[2], x * up[0] + z * up[2]
        middle = Area(area.centre[0] + across * side, area.centre[1] + upward * side, 0, 0)
        return middle.grown(max(least, side - 2, 1) / 2)

    panel.plate(area)
    # The floor and blocks go first, then markers, and then boxes, so that a marker hides nothing.
    boxes = []
    for x in range(width):
        for z in range(depth):
            lit = (
                _LANE if plan.lane.holds((x, 0, z)) else _CROSSING if plan.crossing.holds((x, 0, z)) else None
            )
            if lit or width * depth <= _MOST_TILES:
                panel.plate(square((x, 0, z)), lit or _FLOOR, radius=0)
                fills = [fill for fill in cells[x, :, z] if fill not in (Fill.AIR, Fill.GOLD)]
                if blocks := [fill for fill in fills if IS_BLOCK[fill]]:
                    colour = _STONE if blocks[-1] == Fill.STONE else None
                    panel.sprite(Art(TOP_ART[blocks[-1]]), square((x, 0, z)).grown(-side / 10), colour)
                boxes += [((x, 0, z), fill) for fill in fills if not IS_BLOCK[fill]][-1:]
    spent = BUTTON if plan.board.gates_open else None
    markers = [(cell, piece) for cell, piece in room.markers if piece not in (BED, spent)]
    for cell, piece in sorted(markers, key=lambda placed: placed[0])[:_MOST_MARKS]:
        panel.sprite(LOOKS[piece].top, square(cell), None if piece.on_ground else LOOKS[piece].colour)
    marks = [(window.cell(room.size), Art.WINDOW) for window in room.windows]
    marks += [(bed, Art.BED) for bed in sorted(room.beds)]
    for cell, art in marks[:_MOST_MARKS]:
        label = f"Go to the {art.name.lower()} at {cell[0]}, {cell[1]}, {cell[2]}"
        if panel.clickable(GoTo(cell), place := square(cell, _SMALLEST_MARK), label):
            panel.plate(place.grown(3), LIT_PLATE, radius=4)
        panel.sprite(art, place)
    marked = {(x, 0, z) for (x, _, z), _ in room.markers}
    for cell, fill in boxes:
        # On a marker a box is smaller, so that both show.
        panel.sprite(Art(SIDE_ART[fill]), square(cell).grown(-side / (6 if cell in marked else 10)))
    panel.sprite(Art.GOLD, square(plan.hero, _SMALLEST_MARK).grown(-side / 8))

"""The overlay that F3 shows in a room: a table of the boxes, and each one's turn as a number on it."""

from ladderbox.core.grid import Grid
from ladderbox.core.pieces import BY_FILL, MARKS, Fill
from ladderbox.core.space import Cell, inside
from ladderbox.hosts.seams import Colour
from ladderbox.interaction.actions import Action
from ladderbox.play.game import Game
from ladderbox.play.inspector import RULES, BoxView, Inspector, cell_text
from ladderbox.scene.art import LOOKS
from ladderbox.scene.picking import pick
from ladderbox.scene.projection import Area, Projection
from ladderbox.ui.widgets.panel import ACCENT, CARD, SOFT, TEXT, Panel

_PAD, _ROW, _BUTTON = 12, 20, 44
_COLUMNS = {"Turn": 0, "Cell": 56, "State": 118, "Draw": 164, "Line": 208}
_SMALLEST_BADGE = 12


def lay_out(
    panel: Panel,
    game: Game,
    inspector: Inspector,
    projection: Projection,
    pointer: tuple[float, float] | None,
    area: Area,
) -> None:
    """Lay the table out from the top of an area, with as many boxes as fit."""
    arrow = f"{game.arrow(inspector.direction).name.capitalize()} ({inspector.direction.name})"
    heading = f"{arrow}: tick {inspector.tick} of {len(inspector.ticks)}"
    if inspector.press is None:
        heading = "Press a direction"
    boxes, grid = inspector.boxes(projection), inspector.board.grid()
    rules = sorted({box.step.rule for box in boxes} & RULES.keys())
    notes = [(f"Line {rule}", RULES[rule]) for rule in rules] or [("Turns", f"as for {arrow}")]
    pointed = hit.cell if pointer and (hit := pick(grid, projection, *pointer)) else None
    can_step = inspector.tick > 0, not inspector.at_end

    left, top, width = area.left + _PAD, area.bottom + area.height - _PAD, area.width - 2 * _PAD
    fixed = 2 * _PAD + 26 + _BUTTON + 10 + _ROW * (len(notes) + 2) + 16
    shown = _those_that_fit(boxes, pointed, max(2, int((area.height - fixed) // _ROW)))
    left_out = len(boxes) - len(shown)
    height = fixed + _ROW * (len(shown) + bool(left_out))
    _badges(panel, boxes, pointed, projection)
    panel.plate(Area(area.left, area.bottom + area.height - height, area.width, height), CARD)

    panel.text(heading, left, top, 17, ACCENT, bold=True)
    top -= 26 + _BUTTON
    buttons = (Action.TICK_BACK, "Back a tick", "$tick_back"), (Action.TICK_ON, "Next tick", "$tick_on")
    for index, (action, label, key) in enumerate(buttons):
        button = Area(left + index * (width + 8) / 2, top, (width - 8) / 2, _BUTTON)
        panel.button(action, button, label, key, enabled=can_step[index])
    top -= 10
    for title, x in _COLUMNS.items():
        panel.text(title, left + x, top, 13, SOFT, bold=True)
    for box in shown:
        top -= _ROW
        _row(panel, box, left, top, ACCENT if box.step.end == pointed else TEXT)
    if left_out:
        top -= _ROW
        panel.text(f"and {left_out} more: point at one", left, top, 13, SOFT)
    top -= 8
    for label, note in notes:
        top -= _ROW
        panel.text(label, left, top, 13, ACCENT, bold=True)
        panel.text(note, left + _COLUMNS["Cell"], top, 13)
    top -= _ROW + 8
    panel.text("Pointer", left, top, 13, ACCENT, bold=True)
    place = f"{cell_text(pointed)}  {_name_of(grid, pointed)}" if pointed else "not on the room"
    panel.text(place, left + _COLUMNS["Cell"], top, 13, TEXT if pointed else SOFT)


def _name_of(grid: Grid, cell: Cell) -> str:
    if inside(cell, grid.size) or grid[cell] == Fill.WINDOW:
        return BY_FILL[grid[cell]].name
    return "floor" if cell[1] < 0 else "wall"


def _those_that_fit(boxes: list[BoxView], pointed: Cell | None, rows: int) -> list[BoxView]:
    """Return all the boxes, or else the first of them and the one under the pointer."""
    if len(boxes) <= rows:
        return boxes
    return sorted(sorted(boxes, key=lambda box: box.step.end != pointed)[: rows - 1])


def _row(panel: Panel, box: BoxView, left: float, top: float, colour: Colour) -> None:
    step = box.step
    panel.sprite(LOOKS[BY_FILL[MARKS[step.mark]]].side, Area(left + 28, top - 16, 16, 16))
    drawn = "out" if box.drawn is None else box.drawn
    values = step.box, cell_text(step.end), step.state, drawn, step.rule or "\u2013"
    for value, x in zip(values, _COLUMNS.values(), strict=True):
        panel.text(str(value), left + x, top, 13, colour)


def _badges(panel: Panel, boxes: list[BoxView], pointed: Cell | None, projection: Projection) -> None:
    size = min(28, projection.scale * 0.4 / panel.unit)
    for step, drawn in boxes:
        if drawn is not None and size >= _SMALLEST_BADGE:
            x, y, z = step.end
            across, up, _ = (projection.project((x + 0.5, y + 0.5, z + 0.5)) / panel.unit).tolist()
            panel.badge(str(step.box), across, up, size, ACCENT if step.end == pointed else TEXT)

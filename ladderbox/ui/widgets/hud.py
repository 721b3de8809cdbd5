"""What surrounds the room: title and note, the count of moves, the toolbar and the compass."""

import math
from collections.abc import Hashable
from typing import NamedTuple

from ladderbox.hosts.seams import Colour
from ladderbox.interaction.actions import ARROWS, Action
from ladderbox.interaction.notice import Notice
from ladderbox.play.game import Game
from ladderbox.scene.projection import Area, Viewpoint
from ladderbox.search.result import Par
from ladderbox.ui.widgets.lane_plan import Plan, lay_out_plan
from ladderbox.ui.widgets.panel import ACCENT, FAINT, LIT_PLATE, PLATE, SOFT, TEXT, TILE, WARNING, Panel

MARGIN = 24
_COLUMN = 262
_COMPASS = 176
_NOTICE = 130
_LOSING: Colour = (255, 59, 78, 255)
TOOLBAR_BUTTON = 66, 68


class Heading(NamedTuple):
    """The texts that introduce a level, at the top left of the window."""

    caption: str
    title: str
    author: str
    note: str


class ToolbarButton(NamedTuple):
    """A button of the toolbar. `on` highlights one whose mode is switched on."""

    action: Hashable
    icon: str
    label: str
    key: str
    enabled: bool = True
    on: bool = False


class Hud(NamedTuple):
    """Everything that a puzzle's HUD shows. It is painted again only when this changes."""

    heading: Heading
    notice: Notice | None
    moves: int
    par: Par | None
    toolbar: tuple[ToolbarButton, ...]
    viewpoint: Viewpoint
    open_ways: tuple[bool, ...]
    hinted: Action | None
    plan: Plan | None
    losing: Action | None


def puzzle_toolbar(game: Game, last: tuple[ToolbarButton, ...]) -> tuple[ToolbarButton, ...]:
    restart = ToolbarButton(Action.RESTART, "restart", "Restart", "$restart")
    hint = ToolbarButton(Action.HINT, "bulb", "Hint", "$hint")
    turns = (
        ToolbarButton(Action.TURN_LEFT, "turn_left", "Turn", "$turn_left"),
        ToolbarButton(Action.TURN_RIGHT, "turn_right", "Turn", "$turn_right"),
    )
    if awake := game.awake:
        back = ToolbarButton(Action.SWITCH_VIEW, "undo", "Go back", "$switch_view")
        in_a_new_bed = awake.bed not in (None, awake.woke_in)
        sleep = ToolbarButton(Action.SLEEP, "moon", "Sleep", "Down", bool(awake.bed), in_a_new_bed)
        return (
            ToolbarButton(Action.UNDO, "undo", "To bed", "$undo") if game.board.beds else back,
            restart,
            hint,
            *([sleep] if game.board.beds else []),
            *turns,
            ToolbarButton(Action.LOOK, "iso_view", "Look", "Up", on=awake.looking),
            *last,
        )
    history, can_wake = game.history, game.board.can_wake
    wake = ToolbarButton(Action.WAKE, "eye", "Wake", "$wake", can_wake, on=can_wake and bool(game.board.beds))
    viewpoint, corner = game.camera.viewpoint, ("iso_view", "Corner")
    side = corner if viewpoint.side else ("side_view", "Side")
    top = corner if viewpoint.top else ("top_view", "Top")
    return (
        ToolbarButton(Action.UNDO, "undo", "Undo", "$undo", history.can_undo),
        ToolbarButton(Action.REDO, "redo", "Redo", "$redo", history.can_redo),
        restart._replace(enabled=history.now.count > 0),
        hint,
        *([wake] if game.board.room.has_walks else []),
        *turns,
        ToolbarButton(Action.SWITCH_VIEW, *side, "$switch_view"),
        ToolbarButton(Action.TOP_VIEW, *top, "$top_view"),
        *last,
    )


def room_area(width: float, height: float) -> Area:
    """Return the area left for the room, in units: beside the text in a wide window, or else below it."""
    if _is_wide(width, height):
        left, bottom = _COLUMN + 2 * MARGIN, TOOLBAR_BUTTON[1] + MARGIN
        right = min(left, max(_COMPASS + MARGIN, width - left - 620))
        return Area(left, bottom, width - left - right, height - bottom - MARGIN)
    bottom = _COMPASS + 2 * MARGIN
    return Area(MARGIN, bottom, width - 2 * MARGIN, height - bottom - 190)


def lay_out(panel: Panel, hud: Hud) -> Area:
    """Lay out the HUD, and return the part of the left column that is still free."""
    wide = _is_wide(panel.width, panel.height)
    width = _COLUMN if wide else panel.width - 2 * MARGIN - 220
    floor = TOOLBAR_BUTTON[1] + MARGIN if wide else _COMPASS + 2 * MARGIN
    below = _heading(panel, hud.heading, width, floor + _NOTICE * bool(hud.notice))
    if hud.notice:
        bottom = lay_out_notice(panel, hud.notice, below - 18 if wide else _COMPASS + MARGIN, width)
        below = bottom if wide else below
    right = panel.width - MARGIN
    if hud.par is not None:
        right = _counter(panel, right, "PAR", str(hud.par), accent=True)
    _counter(panel, right, "MOVES", str(hud.moves))
    lay_out_toolbar(panel, hud.toolbar, widest=panel.width - 2 * MARGIN - _COMPASS - 4)
    if hud.plan:
        _walking_controls(panel, hud.plan, wide)
    else:
        _compass(panel, hud)
    return Area(MARGIN, floor, _COLUMN, below - 14 - floor)


def _heading(panel: Panel, heading: Heading, width: float, floor: float) -> float:
    """Lay out the heading, cutting the note short above `floor`, and return the y of its bottom edge."""
    line = panel.text(
        heading.caption.upper(), MARGIN, panel.height - MARGIN, 13, ACCENT, bold=True, wrap=width
    )
    size = 30 if len(heading.title) < 34 else 21
    line = panel.text(heading.title, MARGIN, line.bottom - 4, size, bold=True, wrap=width, most_lines=4)
    if heading.author:
        line = panel.text(f"by {heading.author}", MARGIN, line.bottom - 2, 14, SOFT, wrap=width, most_lines=2)
    if heading.note:
        size = 17 if len(heading.note) < 200 else 14
        lines = max(1, int((line.bottom - 10 - floor) / (1.15 * size)))
        line = panel.text(heading.note, MARGIN, line.bottom - 10, size, SOFT, wrap=width, most_lines=lines)
    return line.bottom


def lay_out_notice(
    panel: Panel,
    notice: Notice,
    top: float,
    width: float,
    edge: float = MARGIN,
    colour: Colour = (14, 14, 38, 170),
) -> float:
    """Lay out a notice on a plate, and return the y of its bottom edge."""
    left, inner = edge + 14, width - 28
    line = panel.text(
        notice.heading, left, top - 12, 17, WARNING if notice.warning else ACCENT, bold=True, wrap=inner
    )
    if notice.text:
        line = panel.text(notice.text, left, line.bottom - 5, 15, wrap=inner)
    panel.plate(Area(edge, line.bottom - 13, width, top - line.bottom + 13), colour)
    return line.bottom - 13


def _counter(panel: Panel, right: float, label: str, value: str, accent: bool = False) -> float:
    """Lay out a labelled number in the top right corner. Return the right edge for the next."""
    width = max(80, 20 + 17 * len(value))
    area = Area(right - width, panel.height - MARGIN - 68, width, 68)
    panel.plate(area)
    x, y = area.centre
    panel.label(label, x, y + 25, 13, SOFT)
    panel.label(value, x, y + 9, 30, ACCENT if accent else TEXT)
    return area.left - 8


def lay_out_toolbar(
    panel: Panel, toolbar: tuple[ToolbarButton, ...], left: float = MARGIN, widest: float = math.inf
) -> None:
    width, height = min(TOOLBAR_BUTTON[0], widest / len(toolbar)), TOOLBAR_BUTTON[1]
    panel.plate(Area(left, 14, width * len(toolbar), height))
    for index, button in enumerate(toolbar):
        area = Area(left + index * width, 14, width, height)
        if (panel.clickable(button.action, area) and button.enabled) or button.on:
            panel.plate(area, LIT_PLATE)
        x, y = area.centre
        panel.icon(button.icon, x, y + 15, 24, TEXT if button.enabled else FAINT)
        panel.text(button.label, x, y, 13, TEXT if button.enabled else FAINT, align="center")
        panel.label(panel.keys(button.key)[:9], x, y - 15, 13, ACCENT if button.enabled else FAINT)


def _compass(panel: Panel, hud: Hud) -> None:
    x, y = panel.width - MARGIN - _COMPASS / 2, 14 + _COMPASS / 2
    for index, arrow in enumerate(ARROWS):
        dx, dy = hud.viewpoint.heading(index)
        across, up = (
            (dx * 58, dy * 58) if hud.viewpoint.square else (math.copysign(47, dx), math.copysign(38, dy))
        )
        side = 56 if hud.viewpoint.square else 68
        area = Area(x + across - side / 2, y + up - side / 2, side, side)
        is_open = hud.open_ways[index]
        lit = (panel.clickable(arrow, area) and is_open) or arrow is hud.hinted
        if arrow in (hud.hinted, hud.losing):
            panel.plate(area.grown(3), ACCENT if arrow is hud.hinted else _LOSING, radius=side)
            panel.plate(area, TILE, radius=side)
        panel.plate(area, LIT_PLATE if lit else PLATE if is_open else (14, 14, 38, 40), radius=side / 2)
        colour = (ACCENT if lit else TEXT) if is_open else FAINT
        middle = area.centre
        panel.icon("arrow", middle[0], middle[1] + 6, side * 0.46, colour, math.degrees(math.atan2(dx, dy)))
        # The label names the key that does the same, since no arrow key points along a diagonal.
        label = arrow.name.capitalize()
        panel.label(label, middle[0], middle[1] - side * 0.15, 13, ACCENT if is_open else FAINT)


def _walking_controls(panel: Panel, plan: Plan, wide: bool) -> None:
    """Lay out the plan in the compass's place, and above it the keys, where there is room."""
    left = panel.width - MARGIN - _COMPASS
    lay_out_plan(panel, plan, Area(left, 14, _COMPASS, _COMPASS))
    if wide:
        panel.plate(area := Area(left, _COMPASS + 22, _COMPASS, 86))
        for row, (keys, effect) in enumerate(
            [("Left, Right", "Run"), ("$jump", "Jump"), ("Click", "Go there")]
        ):
            panel.text(panel.keys(keys), left + 12, area.bottom + 74 - 23 * row, 13, ACCENT, bold=True)
            panel.text(effect, left + 96, area.bottom + 74 - 23 * row, 13)


def _is_wide(width: float, height: float) -> bool:
    return width > 1.15 * height

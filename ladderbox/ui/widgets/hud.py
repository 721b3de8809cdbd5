"""What surrounds the room: title and note, the count of moves, the toolbar and the compass."""

from typing import NamedTuple

from ladderbox.hosts.seams import Colour
from ladderbox.interaction.notice import Notice
from ladderbox.scene.projection import Area
from ladderbox.search.result import Par
from ladderbox.ui.widgets import compass
from ladderbox.ui.widgets.compass import Compass, lay_out_compass
from ladderbox.ui.widgets.lane_plan import Plan, lay_out_plan
from ladderbox.ui.widgets.panel import ACCENT, SOFT, WARNING, Panel
from ladderbox.ui.widgets.scale import SMALL
from ladderbox.ui.widgets.toolbar import (
    BUTTON,
    Prompt,
    ToolbarButton,
    lay_out_prompts,
    lay_out_toolbar,
    toolbar_width,
)

MARGIN = 24
_COUNTER_WIDTH, _COUNTER_HEIGHT = 84, 60
# In an upright window, the heading and the note or a notice have this much above the room.
_UPRIGHT_TEXT = 190


class Heading(NamedTuple):
    """The texts that introduce a level, at the top left of the window."""

    caption: str
    title: str
    author: str
    note: str


class Hud(NamedTuple):
    """Everything that a puzzle's HUD shows. It is painted again only when this changes."""

    heading: Heading
    notice: Notice | None
    moves: int
    par: Par | None
    toolbar: tuple[ToolbarButton, ...]
    prompts: tuple[Prompt, ...]
    steering: Compass | Plan


class _Places(NamedTuple):
    text: Area
    room: Area
    steering: Area
    prompts: Area


def margin_of(width: float, height: float) -> float:
    """Return the gap at the window's edges, which is less where there is little room."""
    return MARGIN if min(width, height) >= SMALL else 12


def is_wide(width: float, height: float) -> bool:
    return width > 1.15 * height


def room_area(width: float, height: float) -> Area:
    """Return the area left for the room, in units: beside the text in a wide window, or else below it."""
    return _places(width, height).room


def _places(width: float, height: float) -> _Places:
    margin, side = margin_of(width, height), 176 if min(width, height) >= 620 else compass.SIDE
    steering, above_toolbar = Area(width - margin - side, margin, side, side), margin + BUTTON + 10
    if is_wide(width, height):
        text = Area(margin, above_toolbar, min(262, max(214, width / 4)), height - margin - above_toolbar)
        left = text.width + 1.5 * margin
        right = min(left, max(side + 1.5 * margin, width - left - 660))
        prompts = Area(steering.left, margin + side + 8, side, height - 2 * margin - side - _COUNTER_HEIGHT)
        return _Places(text, Area(left, margin, width - left - right, height - 2 * margin), steering, prompts)
    text = Area(margin, height - margin - _UPRIGHT_TEXT, width - 2 * margin, _UPRIGHT_TEXT)
    room = Area(margin, margin + side, text.width, text.bottom - margin - side - 4)
    prompts = Area(margin, above_toolbar, steering.left - margin - 8, side - BUTTON - 10)
    return _Places(text, room, steering, prompts)


def lay_out(panel: Panel, hud: Hud) -> Area:
    """Lay out the HUD, and return the part of the text's place that is still free."""
    places, wide = _places(panel.width, panel.height), is_wide(panel.width, panel.height)
    text, margin = places.text, places.text.left
    width, title_lines = (text.width, 3) if wide else (text.width - _COUNTER_WIDTH, 1)
    top = lay_out_heading(panel, hud.heading, text, width, title_lines)
    free = text._replace(height=top - 10 - text.bottom)
    notice_height = _notice_height(panel, hud.notice, free.width, 15) + 14 if hud.notice else 0
    size = 16 if len(hud.heading.note) < 200 else 14
    # A notice matters more than the note, so it takes the note's place if there is no room for both.
    if hud.heading.note and not (
        hud.notice and panel.height_of(hud.heading.note, size, free.width) + notice_height > free.height
    ):
        free = free._replace(height=panel.paragraph(hud.heading.note, free, size).bottom - 14 - free.bottom)
    if hud.notice:
        bottom = lay_out_notice(panel, hud.notice, free)
        free = free._replace(height=bottom - 14 - free.bottom)

    par = "" if hud.par is None else f"par {hud.par}"
    lay_out_counter(panel, str(hud.moves), par or ("move" if hud.moves == 1 else "moves"))
    if isinstance(hud.steering, Plan):
        lay_out_plan(panel, hud.steering, places.steering)
    else:
        corner = places.steering.left + places.steering.width - compass.SIDE / 2
        lay_out_compass(panel, hud.steering, corner, margin + compass.SIDE / 2 - 4)
    lay_out_prompts(panel, hud.prompts, places.prompts, stacked=wide)
    fits = margin + toolbar_width(len(hud.toolbar)) <= places.steering.left
    lay_out_toolbar(panel, hud.toolbar, margin if fits else 8, margin, snug=not fits)
    return free


def lay_out_heading(panel: Panel, heading: Heading, area: Area, width: float, most_lines: int = 1) -> float:
    """Lay out the caption, the title and the author at the top of an area. Return the y of their foot."""
    left, top = area.left, area.bottom + area.height
    panel.say(heading.title, heading.note)
    line = panel.text(heading.caption.upper(), left, top, 12, ACCENT, bold=True, fit=width)
    largest = 32 if panel.height >= SMALL else 24
    size = next((s for s in (largest, 27, 24) if s <= largest and _fits(panel, heading.title, s, width)), 21)
    line = panel.text(
        heading.title, left, line.bottom - 3, size, bold=True, wrap=width, most_lines=most_lines
    )
    if heading.author:
        line = panel.text(f"by {heading.author}", left, line.bottom, 14, SOFT, fit=width)
    return line.bottom


def _fits(panel: Panel, title: str, size: float, width: float) -> bool:
    return panel.measure(size, bold=True)(title) < width - 2


def lay_out_counter(panel: Panel, value: str, under: str) -> None:
    """Lay out a large number in the top right corner, with a small line under it."""
    margin = margin_of(panel.width, panel.height)
    right, size = panel.width - margin - 4, 38 if panel.height >= SMALL else 28
    number = panel.text(value, right, panel.height - margin, size, bold=True, align="right")
    panel.text(under, right, number.bottom + 2, 15, SOFT, align="right")


def lay_out_notice(panel: Panel, notice: Notice, area: Area, colour: Colour = (14, 14, 38, 170)) -> float:
    """Lay out a notice on a plate at the top of an area, smaller if it must be. Return the y of its foot."""
    size = next((s for s in (15, 14, 13) if _notice_height(panel, notice, area.width, s) <= area.height), 12)
    panel.say(notice.heading, notice.text)
    left, top, inner = area.left + 12, area.bottom + area.height, area.width - 24
    line = panel.text(
        notice.heading, left, top - 10, size + 1, WARNING if notice.warning else ACCENT, bold=True, wrap=inner
    )
    if notice.text:
        line = panel.text(_spaced(notice.text, size), left, line.bottom - 3, size, wrap=inner)
    panel.plate(Area(area.left, line.bottom - 10, area.width, top - line.bottom + 10), colour)
    return line.bottom - 10


def _notice_height(panel: Panel, notice: Notice, width: float, size: float) -> float:
    text = panel.height_of(_spaced(notice.text, size), size, width - 24) + 3 if notice.text else 0
    return 20 + panel.height_of(notice.heading, size + 1, width - 24, bold=True) + text


def _spaced(text: str, size: float) -> str:
    """Return a notice's text, with no blank lines if it has had to shrink."""
    return text if size >= 15 else text.replace("\n\n", " ")

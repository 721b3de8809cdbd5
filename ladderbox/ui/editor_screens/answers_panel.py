"""The column at the editor's right: the solver's answers above, and the controls that go with them below."""

from collections.abc import Hashable
from typing import NamedTuple

from ladderbox.editing.answers import Overlay
from ladderbox.editing.commands import Command
from ladderbox.editing.findings import Findings
from ladderbox.editing.ideas import CatchChip, EventChip
from ladderbox.editing.lines import TemptingLine
from ladderbox.hosts.seams import Colour
from ladderbox.platformer.platforms import Platform
from ladderbox.scene.projection import Area
from ladderbox.search.result import Catch, NoCatch
from ladderbox.ui.widgets.panel import (
    ACCENT,
    FAINT,
    GOOD,
    INK,
    LIT_PLATE,
    SOFT,
    TEXT,
    TILE,
    WARNING,
    Align,
    Panel,
    colour_of,
)

_QUIET: Colour = (226, 224, 242, 150)
RULE: Colour = (255, 255, 255, 30)
_CHIP, _CHIP_ROW, _HEADING = 21, 24, 22
_FOR_A_SELECTION = (
    ((Command.ROTATE, "Rotate", "R"), (Command.MIRROR, "Mirror", "M"), (Command.FLIP, "Flip", "Shift+M")),
    (
        (Command.COPY, "Copy", "Ctrl+C"),
        (Command.CUT, "Cut", "Ctrl+X"),
        (Command.PASTE, "Paste", "Ctrl+V"),
        (Command.DELETE, "Delete", "Del"),
    ),
)
OVERLAYS = {
    Overlay.WINDOWS: ("Window pars", "W"),
    Overlay.STONES: ("Stone pars", "S"),
    Overlay.REACH: ("Reachable places", "W"),
}


class Scrubber(NamedTuple):
    """The slider that steps through a line of play."""

    text: str
    step: int
    steps: int
    lost_at: int | None
    lost: bool
    has_other_lines: bool


class AnswersPanel(NamedTuple):
    """Everything that the column shows."""

    findings: Findings
    solution_warning: str
    catches: tuple[CatchChip, ...]
    chips: tuple[EventChip, ...]
    overlays: tuple[Overlay, ...]
    overlay: Overlay | None
    overlay_pending: bool
    scrubber: Scrubber
    platform: Platform | None
    selecting: bool
    has_selection: bool
    pasting: bool


def scrub_track(column: Area) -> Area:
    """Return the area of the slider's track."""
    return Area(column.left + 38, column.bottom, column.width - 76, 30)


def lay_out(panel: Panel, hud: AnswersPanel, column: Area) -> None:
    """Lay out the controls from the bottom up, and then as many of the answers as fit above them."""
    left, bottom, width, _ = column
    _scrubber(panel, hud.scrubber, column)
    _overlay_buttons(panel, hud, Area(left, bottom + 66, width, 30))
    floor = bottom + 102
    if hud.selecting:
        floor = _selection_buttons(panel, hud, left, floor, width)
    if platform := hud.platform:
        speed, wide = Area(left, floor, width, 30), Area(left, floor + 34, width, 30)
        _stepper(panel, speed, f"Speed {platform.speed:g}", Command.SLOWER, Command.FASTER)
        _stepper(panel, wide, f"Width {platform.width}", Command.NARROWER, Command.WIDER)
    top = _findings(panel, hud, column)
    top = _catches(panel, hud.catches, Area(left, floor, width, top - floor))
    _chips(panel, hud.chips, Area(left, floor, width, top - floor))


def lay_out_key(
    panel: Panel, key: str, x: float, top: float, align: Align = "right", enabled: bool = True
) -> None:
    """Lay out the name of a key, more quietly than what it does. A finger has no use for it."""
    if not panel.by_touch:
        panel.text(key, x, top, 12, _QUIET if enabled else FAINT, align=align)


def verdict_colour(hud: AnswersPanel) -> Colour:
    return WARNING if hud.findings.verdict.warning else GOOD if hud.scrubber.steps else TEXT


def _findings(panel: Panel, hud: AnswersPanel, column: Area) -> float:
    """Lay out the verdict and the facts, and return the y below them."""
    (left, bottom, width, height), verdict = column, hud.findings.verdict
    colour = verdict_colour(hud)
    panel.say(verdict.heading, verdict.text)
    line = panel.text(verdict.heading, left, bottom + height, 21, colour, bold=True, wrap=width)
    if verdict.text:
        line = panel.text(verdict.text, left, line.bottom - 6, 15, SOFT, wrap=width, most_lines=12)
    top = line.bottom - 12
    for fact in hud.findings.facts:
        lit = panel.clickable(fact, Area(left, top - 19, width, 21))
        panel.text(fact.label, left, top, 15, TEXT if lit else SOFT)
        colour = colour_of(fact.colour) if fact.colour else TEXT
        panel.text(fact.value, left + width, top, 15, colour, bold=True, align="right")
        top -= 21
    if hud.solution_warning:
        top = panel.text(hud.solution_warning, left, top - 4, 14, WARNING, wrap=width).bottom - 2
    return top - 6


def _catches(panel: Panel, catches: tuple[CatchChip, ...], area: Area) -> float:
    """Lay out a row for each catch that fits, with a button that plays it. Return the y below them."""
    top, right = area.bottom + area.height, area.left + area.width
    if not (shown := catches[: max(0, int((area.height - _HEADING) // _CHIP_ROW))]):
        return top
    _heading(panel, area, "Catch", len(catches) - len(shown))
    top -= _HEADING
    for chip in shown:
        place = _chip(
            panel, chip, chip.milestone, area.left, top, chip.chosen, isinstance(chip.found, NoCatch)
        )
        left = place.left + place.width + 4
        if isinstance(chip.found, Catch):
            button = Area(left, place.bottom, right - left, _CHIP)
            if panel.clickable(TemptingLine(chip.milestone), button):
                panel.plate(button, LIT_PLATE, radius=8)
            panel.icon("play", right - 9, button.centre[1], 15, ACCENT)
        panel.text(panel.fitted(chip.summary, right - left - 20, 13), left + 2, top - 3, 13)
        top -= _CHIP_ROW
    return top - 6


def _chips(panel: Panel, chips: tuple[EventChip, ...], area: Area) -> None:
    """Lay out the forced events, as many as fit."""
    x, top, left_out = area.left, area.bottom + area.height - _HEADING, 0
    if not chips or top - _CHIP < area.bottom:
        return
    for index, chip in enumerate(chips):
        if x + _chip_width(panel, chip.event) > area.left + area.width:
            x, top = area.left, top - _CHIP_ROW
        if top - _CHIP < area.bottom:
            left_out = len(chips) - index
            break
        x += _chip(panel, chip, chip.event, x, top, chip.needed, chip.avoidable).width + 4
    _heading(panel, area, "Forces", left_out)


def _heading(panel: Panel, area: Area, name: str, left_out: int) -> None:
    insist = f"{'tap' if panel.by_touch else 'click'} to insist"
    top, note = area.bottom + area.height, f"{left_out} more under Idea" if left_out else insist
    panel.plate(Area(area.left, top + 2, area.width, 1), RULE, radius=0)
    panel.text(name, area.left, top - 2, 15, bold=True)
    panel.text(note, area.left + area.width, top - 4, 13, _QUIET, align="right")


def _chip_width(panel: Panel, text: str) -> float:
    return panel.measure(13)(text) + 12


def _chip(panel: Panel, name: Hashable, text: str, x: float, top: float, chosen: bool, broken: bool) -> Area:
    """Lay out something that the author can insist on. It is filled in if they do, and in red if it fails."""
    lit = panel.clickable(name, place := Area(x, top - _CHIP, _chip_width(panel, text), _CHIP))
    panel.plate(place, WARNING if broken else ACCENT if chosen else LIT_PLATE if lit else TILE, radius=8)
    panel.text(text, x + 6, top - 3, 13, INK if chosen else TEXT)
    return place


def _overlay_buttons(panel: Panel, hud: AnswersPanel, row: Area) -> None:
    # The first has the longer name.
    widths = [row.width] if len(hud.overlays) == 1 else [row.width / 2 + 6, row.width / 2 - 12]
    left, y = row.left, row.centre[1] + 8
    for overlay, width in zip(hud.overlays, widths, strict=True):
        (label, key), chosen = OVERLAYS[overlay], overlay is hud.overlay
        panel.tile(overlay, row._replace(left=left, width=width), chosen, radius=8)
        panel.text("Working\u2026" if hud.overlay_pending and chosen else label, left + 7, y, 13)
        lay_out_key(panel, key, left + width - 7, y)
        left += width + 6


def _selection_buttons(panel: Panel, hud: AnswersPanel, left: float, bottom: float, width: float) -> float:
    """Lay out what can be done to a selection, and return the y of the buttons' top."""
    for row, buttons in enumerate(_FOR_A_SELECTION):
        each = (width + 4) / len(buttons)
        for column, (command, label, key) in enumerate(buttons):
            area = Area(left + column * each, bottom + row * 42, each - 4, 38)
            enabled = hud.has_selection or command is Command.PASTE or (hud.pasting and row == 0)
            panel.plate(area, LIT_PLATE if enabled and panel.clickable(command, area) else TILE, radius=8)
            x, y = area.centre
            panel.text(
                label, x, y + (8 if panel.by_touch else 16), 14, TEXT if enabled else FAINT, align="center"
            )
            lay_out_key(panel, key, x, y - 1, "center", enabled)
    return bottom + 82


def _stepper(
    panel: Panel, area: Area, text: str, less: Command, more: Command, colour: Colour = TEXT
) -> None:
    panel.text(text, area.centre[0], area.centre[1] + 9, 15, align="center")
    for command, left in (less, area.left), (more, area.left + area.width - 30):
        button = Area(left, area.bottom, 30, area.height)
        lit = panel.clickable(command, button, command.name.capitalize())
        panel.plate(button, LIT_PLATE if lit else (255, 255, 255, 22), radius=8)
        panel.icon("chevron", *button.centre, 16, colour, 180 * (command is less))


def _scrubber(panel: Panel, scrubber: Scrubber, column: Area) -> None:
    (text, step, steps, lost_at, lost, has_other_lines), track = scrubber, scrub_track(column)
    area = column._replace(height=30)
    label = Area(area.left - 4, area.bottom + 35, area.width + 8, 22)
    if has_other_lines:
        panel.plate(label, LIT_PLATE if panel.clickable(Command.NEXT_LINE, label) else TILE, radius=6)
    panel.text(text, area.left, area.bottom + 54, 14, WARNING if lost else SOFT if steps else FAINT)
    keys = "N, J, K" if has_other_lines else "J, K"
    lay_out_key(panel, keys, area.left + area.width, area.bottom + 53, enabled=steps > 0)
    _stepper(panel, area, "", Command.EARLIER, Command.LATER, TEXT if steps else FAINT)
    y = track.centre[1]
    panel.plate(Area(track.left, y - 2, track.width, 4), FAINT, radius=2)
    if steps:
        panel.pointer_only(Command.SCRUB, track.grown(6))
        if lost_at:
            safe = track.width * (lost_at - 1) / steps
            panel.plate(Area(track.left + safe, y - 2, track.width - safe, 4), WARNING, radius=2)
        x = track.left + track.width * step / steps
        panel.plate(Area(x - 8, y - 8, 16, 16), WARNING if lost else ACCENT, radius=8)

"""What surrounds the level in the editor: the file bar, the palette, the answers and the toolbar."""

from typing import NamedTuple

from ladderbox.core.pieces import STONE, TARGET
from ladderbox.editing.answers import Overlay
from ladderbox.editing.commands import Command
from ladderbox.editing.findings import Findings
from ladderbox.editing.ideas import EventChip
from ladderbox.editing.tools import SELECT, PaletteItem
from ladderbox.hosts.seams import Colour
from ladderbox.interaction.dialog import ASIDE_WIDTH
from ladderbox.interaction.notice import Notice
from ladderbox.platformer.platforms import Platform
from ladderbox.scene.art import LOOKS
from ladderbox.scene.projection import Area
from ladderbox.scene.themes import Theme, tint
from ladderbox.ui.widgets.hud import TOOLBAR_BUTTON, ToolbarButton, lay_out_toolbar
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
    Panel,
    colour_of,
)

_TOP, _BOTTOM, _LEFT, _RIGHT, _TIP = 66, TOOLBAR_BUTTON[1] + 26, 140, 236, 30
_FRAME: Colour = (22, 22, 48, 255)
_FOR_A_SELECTION = (
    ((Command.ROTATE, "Rotate", "R"), (Command.MIRROR, "Mirror", "M"), (Command.FLIP, "Flip", "Shift+M")),
    (
        (Command.COPY, "Copy", "Ctrl+C"),
        (Command.CUT, "Cut", "Ctrl+X"),
        (Command.PASTE, "Paste", "Ctrl+V"),
        (Command.DELETE, "Delete", "Del"),
    ),
)
_OVERLAYS = {
    Overlay.WINDOWS: ("Window pars", "W"),
    Overlay.STONES: ("Stone pars", "S"),
    Overlay.REACH: ("Reachable places", "W"),
}


class EditorHud(NamedTuple):
    """Everything that the editor's HUD shows. It is painted again only when this changes."""

    title: str
    save_status: Notice
    theme: Theme
    palette: tuple[PaletteItem, ...]
    item: PaletteItem
    tip: Notice
    findings: Findings
    solution_warning: str
    overlays: tuple[Overlay, ...]
    overlay: Overlay | None
    overlay_pending: bool
    scrubbed: tuple[int, int]
    scrub_text: str
    platform: Platform | None
    toolbar: tuple[ToolbarButton, ...]
    chips: tuple[EventChip, ...]
    has_selection: bool
    pasting: bool
    has_other_lines: bool


def level_area(width: float, height: float, beside_a_form: bool = False) -> Area:
    """Return the part of the window that the HUD, and any form at its side, leave for the level, in units."""
    left = ASIDE_WIDTH + 16 if beside_a_form else _LEFT
    return Area(left, _BOTTOM + _TIP, width - left - _RIGHT, height - _TOP - _BOTTOM - _TIP)


def scrub_track(width: float) -> Area:
    """Return the area of the slider that steps through the solution, in units."""
    return Area(width - _RIGHT + 52, _BOTTOM + 12, _RIGHT - 104, 30)


def lay_out(panel: Panel, hud: EditorHud) -> None:
    width, height, level = panel.width + 1, panel.height + 1, level_area(panel.width, panel.height)
    panel.plate(Area(0, 0, width, level.bottom), _FRAME, radius=0)
    panel.plate(Area(0, level.bottom + level.height, width, _TOP + 1), _FRAME, radius=0)
    panel.plate(Area(0, 0, _LEFT, height), _FRAME, radius=0)
    panel.plate(Area(level.left + level.width, 0, _RIGHT + 1, height), _FRAME, radius=0)
    _file_bar(panel, hud)
    _palette(panel, hud)
    _answers(panel, hud)
    colour = WARNING if hud.tip.warning else SOFT if hud.tip.heading == hud.item.tip else ACCENT
    panel.text(
        panel.fitted(hud.tip.heading, level.width, 14),
        level.centre[0],
        level.bottom - 8,
        14,
        colour,
        align="center",
    )
    widest = min(panel.width - 8, TOOLBAR_BUTTON[0] * len(hud.toolbar))
    lay_out_toolbar(panel, hud.toolbar, (panel.width - widest) / 2, widest)


def _file_bar(panel: Panel, hud: EditorHud) -> None:
    buttons = [
        (Command.NEW, "New", "Ctrl+N", 78),
        (Command.OPEN, "My levels", "Ctrl+O", 104),
        (Command.SAVE, "Save", "Ctrl+S", 78),
        (Command.PICTURE, "Picture", "Ctrl+P", 84),
        (Command.SHARE, "Copy code", "Ctrl+Shift+C" if hud.has_selection else "Ctrl+C", 112),
        (Command.TEST, "Test", "T", 104),
    ]
    left = panel.width - 12 - sum(width + 6 for *_, width in buttons) + 6
    panel.text(panel.fitted(hud.title, left - 30, 21, bold=True), 16, panel.height - 12, 21, bold=True)
    save_status = panel.fitted(hud.save_status.heading, left - 30, 13)
    panel.text(save_status, 16, panel.height - 40, 13, WARNING if hud.save_status.warning else SOFT)
    for command, label, key, width in buttons:
        panel.button(
            command, Area(left, panel.height - 58, width, 50), label, key, main=command is Command.TEST
        )
        left += width + 6


def _palette(panel: Panel, hud: EditorHud) -> None:
    top = panel.height - _TOP
    each = min(54, (top - _BOTTOM) / len(hud.palette))
    colours = {LOOKS[STONE].side: tint(hud.theme.stone), LOOKS[TARGET].side: LOOKS[TARGET].colour}
    for row, item in enumerate(hud.palette):
        area = Area(8, top - (row + 1) * each + 3, _LEFT - 16, each - 3)
        chosen, side, y = item is hud.item, min(34, each - 11), area.centre[1]
        panel.tile(item, area, chosen, radius=8)
        if item.art:
            panel.sprite(item.art, Area(area.left + 6, y - side / 2, side, side), colours.get(item.art))
        else:
            panel.icon("select" if item is SELECT else "eraser", area.left + 6 + side / 2, y, side * 0.85)
        panel.text(item.name, area.left + side + 13, y + 8, 14, ACCENT if chosen else TEXT)
        panel.text(item.key, area.left + area.width - 6, y + 7, 13, ACCENT, bold=True, align="right")


def _answers(panel: Panel, hud: EditorHud) -> None:
    left, width, verdict = panel.width - _RIGHT + 14, _RIGHT - 28, hud.findings.verdict
    colour = WARNING if verdict.warning else GOOD if hud.scrubbed[1] else TEXT
    line = panel.text(verdict.heading, left, panel.height - _TOP - 6, 21, colour, bold=True, wrap=width)
    if verdict.text:
        line = panel.text(verdict.text, left, line.bottom - 6, 15, SOFT, wrap=width, most_lines=12)
    top = line.bottom - 14
    for label, value, marked in hud.findings.facts:
        panel.text(label, left, top, 15, SOFT)
        panel.text(
            value,
            left + width,
            top,
            15,
            colour_of(marked) if marked else TEXT,
            bold=True,
            align="right",
        )
        top -= 21
    if hud.solution_warning:
        top = panel.text(hud.solution_warning, left, top - 4, 14, WARNING, wrap=width).bottom

    bottom: float = _BOTTOM + 78
    for overlay in hud.overlays[::-1]:
        area, (label, key) = Area(left, bottom + 3, width, 30), _OVERLAYS[overlay]
        panel.tile(overlay, area, chosen=overlay is hud.overlay, radius=8)
        panel.text(
            "Working it out\u2026" if hud.overlay_pending and overlay is hud.overlay else label,
            left + 12,
            bottom + 26,
            15,
        )
        panel.text(key, left + width - 10, bottom + 25, 13, ACCENT, bold=True, align="right")
        bottom += 35
    if hud.item is SELECT:
        bottom = _selection_buttons(panel, hud, left, bottom + 4, width)
    if hud.chips:
        _chips(panel, hud.chips, Area(left, bottom + 6, width, top - bottom - 10))
    if platform := hud.platform:
        _stepper(
            panel,
            Area(left, bottom + 38, width, 30),
            f"Width {platform.width}",
            Command.NARROWER,
            Command.WIDER,
        )
        _stepper(
            panel,
            Area(left, bottom + 4, width, 30),
            f"Speed {platform.speed:g}",
            Command.SLOWER,
            Command.FASTER,
        )
    _scrubber(panel, hud, Area(left, _BOTTOM + 12, width, 30))


def _selection_buttons(panel: Panel, hud: EditorHud, left: float, bottom: float, width: float) -> float:
    """Lay out what can be done to a selection, and return the y of the buttons' top."""
    for row, buttons in enumerate(_FOR_A_SELECTION):
        each = (width + 4) / len(buttons)
        for column, (command, label, key) in enumerate(buttons):
            area = Area(left + column * each, bottom + row * 42, each - 4, 38)
            enabled = hud.has_selection or command is Command.PASTE or (hud.pasting and row == 0)
            panel.plate(area, LIT_PLATE if enabled and panel.clickable(command, area) else TILE, radius=8)
            x, y = area.centre
            panel.text(label, x, y + 16, 14, TEXT if enabled else FAINT, align="center")
            panel.text(key, x, y - 1, 12, ACCENT if enabled else FAINT, align="center")
    return bottom + 82


def _chips(panel: Panel, chips: tuple[EventChip, ...], area: Area) -> None:
    """Lay out the forced events, as many as fit. A needed one is filled in, and a click changes that."""
    x, top = area.left, area.bottom + area.height - 22
    if top - 22 < area.bottom:
        return
    panel.text("Forces", x, top + 20, 15, SOFT)
    note = "click to insist"
    for index, chip in enumerate(chips):
        width = panel.measure(13)(chip.event) + 12
        if x + width > area.left + area.width:
            x, top = area.left, top - 24
        if top - 21 < area.bottom:
            note = f"{len(chips) - index} more under Idea"
            break
        place = Area(x, top - 21, width, 21)
        lit = panel.clickable(chip, place)
        panel.plate(
            place,
            WARNING if chip.avoidable else ACCENT if chip.needed else LIT_PLATE if lit else TILE,
            radius=8,
        )
        panel.text(chip.event, x + 6, top - 3, 13, INK if chip.needed else TEXT)
        x += width + 4
    panel.text(note, area.left + area.width, area.bottom + area.height - 4, 13, SOFT, align="right")


def _stepper(
    panel: Panel, area: Area, text: str, less: Command, more: Command, colour: Colour = TEXT
) -> None:
    panel.text(text, area.centre[0], area.centre[1] + 9, 15, align="center")
    for command, left in (less, area.left), (more, area.left + area.width - 30):
        button = Area(left, area.bottom, 30, area.height)
        panel.plate(button, LIT_PLATE if panel.clickable(command, button) else (255, 255, 255, 22), radius=8)
        panel.icon("chevron", *button.centre, 16, colour, 180 * (command is less))


def _scrubber(panel: Panel, hud: EditorHud, area: Area) -> None:
    (step, steps), track = hud.scrubbed, scrub_track(panel.width)
    label = Area(area.left - 4, area.bottom + 35, area.width + 8, 22)
    if hud.has_other_lines:
        panel.plate(label, LIT_PLATE if panel.clickable(Command.NEXT_LINE, label) else TILE, radius=6)
    panel.text(hud.scrub_text, area.left, area.bottom + 54, 14, SOFT if steps else FAINT)
    panel.text(
        "N, J, K" if hud.has_other_lines else "J, K",
        area.left + area.width,
        area.bottom + 53,
        13,
        ACCENT if steps else FAINT,
        bold=True,
        align="right",
    )
    _stepper(panel, area, "", Command.EARLIER, Command.LATER, TEXT if steps else FAINT)
    panel.plate(Area(track.left, track.centre[1] - 2, track.width, 4), FAINT, radius=2)
    if steps:
        panel.clickable(Command.SCRUB, track.grown(6))
        x = track.left + track.width * step / steps
        panel.plate(Area(x - 8, track.centre[1] - 8, 16, 16), ACCENT, radius=8)

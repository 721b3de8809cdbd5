"""A level's few buttons: a row of round icons, and prompts that name a key beside what it does."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from ladderbox.scene.projection import Area
from ladderbox.ui.widgets.panel import ACCENT, CARD, FAINT, FINGER, INK, LIT_PLATE, PLATE, TEXT, Panel

BUTTON, GAP = 48, 6
_PROMPT, _KEYCAP = 32, 22


class ToolbarButton(NamedTuple):
    """A command with an icon. `on` highlights one whose mode is switched on."""

    action: Hashable
    icon: str
    label: str
    key: str
    enabled: bool = True
    on: bool = False
    angle: float = 0


class Prompt(NamedTuple):
    """Some keys, parted by commas, and what they do. With an action it is a button too."""

    keys: str
    effect: str
    action: Hashable = None


RUN, JUMP = Prompt("\u2190, \u2192", "Run"), Prompt("$jump", "Jump")


def toolbar_width(buttons: int) -> float:
    return buttons * (BUTTON + GAP) - GAP


def lay_out_toolbar(
    panel: Panel,
    toolbar: Sequence[ToolbarButton],
    left: float,
    bottom: float,
    columns: int = 4,
    snug: bool = False,
) -> None:
    """Lay out rows of icons upwards. The one under the pointer is named. A gamepad gets its buttons.

    With `snug`, they are only as large as a finger needs, for a narrow window.
    """
    side, step = (FINGER, FINGER + 2) if snug else (BUTTON, BUTTON + GAP)
    named = None
    for index, button in enumerate(toolbar):
        row, column = divmod(index, columns)
        area = Area(left + column * step, bottom + row * step, side, side)
        if lay_out_icon_button(panel, button, area):
            named = Prompt(button.key, button.label), area
        if panel.on_pad and (key := panel.keys(button.key)):
            lay_out_keycap(panel, key, area.centre[0] + 1.5 - keycap_width(panel, key) / 2, area.bottom + 1)
    # The name comes last, so that no icon of a higher row lies over it.
    if named:
        tip, area = named
        width = _width_of(panel, tip)
        x = min(max(8, area.centre[0] - width / 2), panel.width - 8 - width)
        _lay_out_prompt(panel, tip, x, area.bottom + BUTTON + 6, solid=True)


def lay_out_icon_button(panel: Panel, button: ToolbarButton, area: Area) -> bool:
    """Lay out one round button, and say whether the pointer is on it."""
    hovered = panel.clickable(button.action, area, button.label)
    lit = (hovered and button.enabled) or button.on
    panel.plate(area.grown(1.5), (255, 255, 255, 26 if button.enabled else 10), radius=area.width)
    panel.plate(area, LIT_PLATE if lit else PLATE, radius=area.width)
    colour = ACCENT if lit else TEXT if button.enabled else FAINT
    panel.icon(button.icon, *area.centre, area.width * 0.52, colour, button.angle)
    return hovered


def lay_out_prompts(panel: Panel, prompts: Sequence[Prompt], area: Area, stacked: bool = False) -> None:
    """Lay out as many prompts as fit in an area: in rows at its middle, or else stacked up its right side."""
    rows: list[list[Prompt]] = []
    for prompt in prompts:
        if stacked or not rows or sum(_width_of(panel, each) for each in (*rows[-1], prompt)) > area.width:
            rows.append([])
        rows[-1].append(prompt)
    height = _height(panel)
    del rows[int(area.height // height) :]
    for number, row in enumerate(rows):
        left, bottom = area.left, area.centre[1] + (len(rows) / 2 - number - 1) * height
        if stacked:
            left, bottom = left + area.width - _width_of(panel, row[0]), area.bottom + number * height
        for prompt in row:
            _lay_out_prompt(panel, prompt, left, bottom)
            left += _width_of(panel, prompt)


def _height(panel: Panel) -> float:
    return FINGER if panel.by_touch else _PROMPT


def keycap_width(panel: Panel, key: str) -> float:
    """Return the width of a key's picture, with the gap after it."""
    return max(_KEYCAP, panel.measure(13, bold=True)(key) + 12) + 3


def lay_out_keycap(panel: Panel, key: str, left: float, middle: float) -> None:
    width = keycap_width(panel, key) - 3
    panel.plate(Area(left, middle - _KEYCAP / 2 - 2, width, _KEYCAP), (120, 112, 140, 230), radius=6)
    panel.plate(Area(left, middle - _KEYCAP / 2 + 1, width, _KEYCAP - 1), (240, 234, 226, 255), radius=6)
    panel.label(key, left + width / 2, middle + 8, 13, INK)


def _keys(panel: Panel, prompt: Prompt) -> list[str]:
    return [] if panel.by_touch else [name for key in prompt.keys.split(", ") if (name := panel.keys(key))]


def _width_of(panel: Panel, prompt: Prompt) -> float:
    if panel.by_touch and prompt.action:
        return panel.measure(15, bold=True)(prompt.effect) + 32
    keys = sum(keycap_width(panel, key) for key in _keys(panel, prompt))
    return keys + panel.measure(15)(prompt.effect) + 22


def _lay_out_prompt(panel: Panel, prompt: Prompt, left: float, bottom: float, solid: bool = False) -> None:
    area = Area(left, bottom, _width_of(panel, prompt), _height(panel))
    hovered, middle = prompt.action and panel.clickable(prompt.action, area, prompt.effect), area.centre[1]
    if panel.by_touch and prompt.action:
        panel.plate(area.grown(-2), ACCENT, radius=FINGER)
        panel.label(prompt.effect, area.centre[0], middle + 9, 15, INK)
        return
    if solid or hovered:
        panel.plate(area, CARD if solid else LIT_PLATE, radius=10)
    left += 6
    for key in _keys(panel, prompt):
        lay_out_keycap(panel, key, left, middle)
        left += keycap_width(panel, key)
    panel.text(prompt.effect, left + 4, middle + 9, 15)

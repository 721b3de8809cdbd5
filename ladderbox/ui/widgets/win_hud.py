"""What surrounds a level that is won: the result and the choices below it, and any award beside it."""

from collections.abc import Hashable
from typing import NamedTuple

from ladderbox.interaction.actions import Action
from ladderbox.interaction.notice import Notice
from ladderbox.play.scores import COMPLETION_ICONS
from ladderbox.play.winning import Earned, Outcome
from ladderbox.profile.progress import Completion
from ladderbox.scene.projection import Area
from ladderbox.scene.send_off import Occasion, Places
from ladderbox.ui.widgets.hud import MARGIN, lay_out_notice
from ladderbox.ui.widgets.panel import ACCENT, FINGER, GOOD, INK, PLATE, SOFT, TEXT, Panel

_EDGE, _ROW = 14, 68
_LEAST_RESULT = 360
_LEAST_STAGE, _MOST_STAGE = 150, (290, 470)
_HEADINGS = {Occasion.EXAM: "Exam passed!", Occasion.FINALE: "The last exam is passed!"}


class WinButton(NamedTuple):
    """A button after a win. `name` is what the screen's `act` is given when it is clicked."""

    name: Hashable
    icon: str
    label: str
    key: str


class Win(NamedTuple):
    """All that is said of a win. `onward` labels the main button."""

    outcome: Outcome
    earned: Earned
    choices: tuple[WinButton, ...]
    onward: str
    notice: Notice | None = None


def lay_out(panel: Panel, win: Win, level: Area) -> Places:
    """Lay out a win round the area that its level fills, and return the animation's places, in pixels."""
    left = _buttons(panel, win)
    # In a narrow window the result has a row of its own.
    if left - _EDGE >= _LEAST_RESULT:
        row = Area(_EDGE, _EDGE, left - 8 - _EDGE, _ROW)
    else:
        row = Area(_EDGE, _EDGE + _ROW + 6, panel.width - 2 * _EDGE, _ROW)
    star = _result(panel, win, row)
    award, sky = _stages(panel, level, row.bottom + row.height)
    medal, floor = _award(panel, win.earned, award) if win.earned.occasion in _HEADINGS else (None, None)
    if win.notice:
        lay_out_notice(panel, win.notice, Area(_EDGE, 0, award.width, panel.height - MARGIN))
    parts = (area and area.scaled(panel.unit) for area in (star, medal, floor))
    return Places(sky.scaled(panel.unit), *parts)


def _buttons(panel: Panel, win: Win) -> float:
    """Lay out the choices and the main button on one plate in the corner, and return its left edge."""
    small, key = panel.measure(13), "" if panel.by_touch else panel.keys("$confirm")
    main = 46 + panel.measure(20, bold=True)(win.onward) + (small(key) + 10 if key else 0)
    widths = [max(_ROW, 18 + small(each.label), 18 + small(panel.keys(each.key))) for each in win.choices]
    # In a narrow window the choices are only icons.
    if not (labelled := sum(widths) + main + 30 <= panel.width - 2 * _EDGE):
        widths = [FINGER] * len(widths)
    width = min(14 + sum(widths) + main + 16, panel.width - 2 * _EDGE)
    main = width - 30 - sum(widths)
    panel.plate(whole := Area(panel.width - _EDGE - width, _EDGE, width, _ROW), PLATE, _ROW)
    left = whole.left + 14
    for choice, width in zip(win.choices, widths, strict=True):
        _choice(panel, choice, Area(left, _EDGE, width, _ROW), labelled)
        left += width
    area = Area(left + 8, _EDGE + 8, main, _ROW - 16)
    panel.plate(area, (255, 230, 120, 255) if panel.clickable(Action.CONFIRM, area) else ACCENT, _ROW)
    panel.text(
        win.onward,
        area.left + (23 if key else main / 2),
        area.centre[1] + 12,
        20,
        INK,
        bold=True,
        align="left" if key else "center",
    )
    panel.text(key, area.left + main - 22, area.centre[1] + 6, 13, INK, align="right")
    return whole.left


def _choice(panel: Panel, choice: WinButton, area: Area, labelled: bool) -> None:
    lit = panel.clickable(choice.name, area) or choice.name is Action.HINT
    (x, y), colour = area.centre, ACCENT if lit else TEXT
    lines = [choice.label, *([] if panel.by_touch else [panel.keys(choice.key)])] if labelled else []
    panel.icon(choice.icon, x, y := y + 7.5 * len(lines), 20, colour)
    for words, drop, size, ink in zip(lines, (12, 28), (13, 11), (colour, SOFT), strict=False):
        panel.text(words, x, y - drop, size, ink, align="center")


def _result(panel: Panel, win: Win, row: Area) -> Area | None:
    """Lay out the mark, the score and the remark. Return the place of the star, if one was won."""
    (score, remark, mark), face = win.outcome, win.earned.face
    remark = f"{face.stars} stars open a new face: {face.title}!" if face else remark
    left, width = row.left + _ROW + 4, row.width - _ROW - 28
    top = row.centre[1] + 14 + (panel.height_of(remark, 15, width) / 2 if remark else 0)
    line = panel.text(score, left, top, 24, bold=True, fit=width)
    under = (
        panel.text(remark, left, line.bottom, 15, ACCENT if face else SOFT, wrap=width) if remark else line
    )
    panel.plate(row._replace(width=_ROW + 28 + max(line.width, under.width)), PLATE, _ROW)
    place = row._replace(left=row.left + 2, width=_ROW).grown(-8)
    if mark is Completion.AT_PAR:
        return place
    panel.icon(COMPLETION_ICONS[mark], *place.centre, 34, GOOD if mark is Completion.SOLVED else ACCENT)
    return None


def _stages(panel: Panel, level: Area, floor: float) -> tuple[Area, Area]:
    """Return the places for the award and the gold box: on each side of the level, or else above it."""
    right, top, half = level.left + level.width, level.bottom + level.height, panel.width / 2
    gap, above = min(level.left, panel.width - right), panel.height - top
    if above > gap:
        height = max(above, 1.4 * _LEAST_STAGE)
        one = Area(0, panel.height - height, half, height - _EDGE)
        other = one._replace(width=min(half, 0.65 * height))
    else:
        one = Area(0, floor, max(level.left, _LEAST_STAGE), panel.height - floor)
        other = one._replace(width=max(panel.width - right, _LEAST_STAGE))
    return _trimmed(one), _trimmed(other._replace(left=panel.width - other.width))


def _trimmed(stage: Area) -> Area:
    (x, y), width, height = stage.centre, *map(min, stage.grown(-12)[2:], _MOST_STAGE)
    return Area(x - width / 2, y - height / 2, width, height)


def _award(panel: Panel, earned: Earned, stage: Area) -> tuple[Area, Area | None]:
    """Lay out the words of an exam's award. Return the places of its medal and of the floor it opens."""
    heading, x = _HEADINGS[earned.occasion], stage.centre[0]
    opened = earned.floor.title if earned.floor else "The finale" if earned.finale else ""
    size = 30 if panel.measure(30, bold=True)("Exam passed!") < stage.width else 22
    words = 2 * size + 20 + (panel.height_of(f"{opened} is open", 17, stage.width) if opened else 0)
    side = min(0.85 * stage.width, (stage.height - words) / (1.6 if earned.floor else 1))
    model = 0.6 * side if earned.floor else 0
    medal = Area(x - side / 2, stage.centre[1] + (side + words + model) / 2 - side, side, side)
    line = panel.text(heading, x, medal.bottom - 8, size, bold=True, align="center", wrap=stage.width)
    floor = Area(x - model / 2, line.bottom - 18 - model, model, model)
    if opened:
        top = floor.bottom - 6 if model else line.bottom - 4
        panel.text(f"{opened} is open", x, top, 17, ACCENT, align="center", wrap=stage.width)
    return medal, floor if model else None

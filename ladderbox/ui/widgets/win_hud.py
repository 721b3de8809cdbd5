"""What surrounds a level that is won: the result, the choices and any award. It keeps to the HUD's places."""

from typing import NamedTuple

from ladderbox.interaction.actions import Action
from ladderbox.interaction.notice import Notice
from ladderbox.play.scores import COMPLETION_ICONS
from ladderbox.play.winning import Earned, Outcome
from ladderbox.profile.progress import Completion
from ladderbox.scene.projection import Area
from ladderbox.scene.send_off import Occasion, Places
from ladderbox.ui.widgets.hud import is_wide, lay_out_notice, margin_of
from ladderbox.ui.widgets.panel import ACCENT, GOOD, INK, PLATE, SOFT, Panel
from ladderbox.ui.widgets.scale import SMALL
from ladderbox.ui.widgets.toolbar import BUTTON, GAP, ToolbarButton, lay_out_toolbar, toolbar_width

AGAIN = ToolbarButton(Action.RESTART, "restart", "Play again", "$restart")
WATCH = ToolbarButton(Action.WATCH, "eye", "Watch par", "$watch")
COPY = ToolbarButton(Action.COPY, "copy", "Copy your best solution", "Ctrl+C")
# After a win the hint's key and button are free, on every keyboard and gamepad.
WEAR = ToolbarButton(Action.HINT, "spectacles", "Wear the new face", "$hint", on=True)

_MARK, _RESULT_HEIGHT, _LEAST_COLUMN = 40, 80, 190
_LEAST_SKY, _MOST_STAGE = (150, 180), (290, 470)
# A stage must be this high to show a model of the floor that has opened.
_TALL_STAGE = 300
_HEADINGS = {Occasion.EXAM: "Exam passed!", Occasion.FINALE: "The last exam is passed!"}


class Win(NamedTuple):
    """All that is said of a win. The least of the `choices` are last, and `onward` labels the main one."""

    outcome: Outcome
    earned: Earned
    choices: tuple[ToolbarButton, ...]
    onward: str
    notice: Notice | None = None  # It is about the level's file, and takes the result's place.


def lay_out(panel: Panel, win: Win, level: Area) -> Places:
    """Lay out a win round the area that its level fills, and return the animation's places, in pixels."""
    panel.say("Solved", win.outcome.score, _remark(panel, win))
    margin = margin_of(panel.width, panel.height)
    floor, top = _buttons(panel, win, level, margin), panel.height - margin
    whole, right = panel.width - 2 * margin, level.left + level.width
    if is_wide(panel.width, panel.height) and level.left - margin >= _LEAST_COLUMN:
        award = Area(0, floor, level.left, top - floor)
        if win.notice or win.earned.occasion in _HEADINGS or award.height < _TALL_STAGE:
            star, foot = _result(panel, win, margin, top, level.left - margin - 8)
            award = award._replace(height=foot - floor)
        else:
            star = _large_result(panel, win, _stage(award))
        sky = Area(right, floor, panel.width - right, panel.height - floor)
    else:
        height = max(top - level.bottom - level.height, _LEAST_SKY[1])
        width = min(max(0.65 * height, _LEAST_SKY[0]), whole / 3)
        sky = Area(panel.width - width, top - height, width, height)
        award = sky._replace(left=0, width=sky.left)
        if level.bottom >= floor + _RESULT_HEIGHT:
            star, _ = _result(panel, win, margin, floor + _RESULT_HEIGHT, whole)
        else:
            star, _ = _result(panel, win, margin, top, sky.left - margin)
    medal, model = (
        _award(panel, win.earned, _stage(award)) if win.earned.occasion in _HEADINGS else (None, None)
    )
    parts = (area and area.scaled(panel.unit) for area in (star, medal, model))
    return Places(_stage(sky).scaled(panel.unit), *parts)


def _buttons(panel: Panel, win: Win, level: Area, margin: float) -> float:
    """Lay out the main button and the choices in the lower corners, and return the y of their top."""
    key = "" if panel.by_touch or panel.width < SMALL else panel.keys("$confirm")
    width = 40 + panel.measure(20, bold=True)(win.onward) + (10 + panel.measure(13)(key) if key else 0)
    area = Area(panel.width - margin - width, margin, width, BUTTON)
    hovered = panel.clickable(Action.CONFIRM, area, win.onward)
    panel.plate(area, (255, 230, 120, 255) if hovered else ACCENT, BUTTON)
    panel.text(win.onward, area.left + 20, area.centre[1] + 12, 20, INK, bold=True)
    if key:
        panel.text(key, area.left + width - 20, area.centre[1] + 6, 13, INK, align="right")
    # Under the level they have one row, and those that do not fit are left out. Beside it, they stack.
    under = level.bottom >= margin + BUTTON
    columns = max(1, int(((area.left if under else level.left) - margin) // (BUTTON + GAP)))
    choices = win.choices[:columns] if under else win.choices
    lay_out_toolbar(panel, choices, margin, margin, columns)
    return margin + toolbar_width(-(-len(choices) // columns))


def _result(panel: Panel, win: Win, left: float, top: float, width: float) -> tuple[Area | None, float]:
    """Lay out the mark, the score and the remark. Return the place of a star that was won, and their foot."""
    if win.notice:
        return None, lay_out_notice(
            panel, win.notice, Area(left, top - _RESULT_HEIGHT, width, _RESULT_HEIGHT)
        )
    (score, _, mark), place = win.outcome, Area(left, top - _MARK, _MARK, _MARK)
    room = width - _MARK - 10
    size = panel.size_to_fit(score, room, (28, 24, 21, 19, 16), bold=True)
    panel.text(score, left + _MARK + 10, place.centre[1] + 0.58 * size, size, bold=True, fit=room)
    colour = ACCENT if win.earned.face else SOFT
    remark = panel.text(_remark(panel, win) or " ", left, place.bottom - 3, 15, colour, wrap=width)
    return _mark(panel, mark, place), remark.bottom


def _large_result(panel: Panel, win: Win, stage: Area) -> Area | None:
    """Lay out the result in the middle of a stage that no award needs. Return the place of a star."""
    (x, y), (score, _, mark) = stage.centre, win.outcome
    line = panel.label("Perfect!" if mark is Completion.AT_PAR else "Solved!", x, y, 44)
    line = panel.text(score, x, line.bottom - 2, 20, ACCENT, bold=True, align="center", wrap=stage.width)
    colour = ACCENT if win.earned.face else SOFT
    panel.text(_remark(panel, win), x, line.bottom - 6, 16, colour, align="center", wrap=stage.width)
    return _mark(panel, mark, Area(x - 56, y + 14, 112, 112))


def _mark(panel: Panel, mark: Completion, place: Area) -> Area | None:
    """Lay out a tick or a hollow star. A full star is the animation's, so only return its place."""
    if mark is Completion.AT_PAR:
        return place.grown(3)
    panel.plate(place, PLATE, place.width)
    colour = GOOD if mark is Completion.SOLVED else ACCENT
    panel.icon(COMPLETION_ICONS[mark], *place.centre, 0.65 * place.width, colour)
    return None


def _remark(panel: Panel, win: Win) -> str:
    """Return the line under the score, which names the key of the choice that is most worth making."""
    if face := win.earned.face:
        remark, choice, offer = f"{face.stars} stars open a new face: {face.title}!", WEAR, "wears it"
    else:
        remark, choice, offer = win.outcome.remark, WATCH, "shows how"
    worth_it = choice in win.choices and (face or win.outcome.mark is Completion.SOLVED)
    return f"{remark} {panel.keys(choice.key)} {offer}." if worth_it and not panel.by_touch else remark


def _stage(space: Area) -> Area:
    """Return the middle of a space, clear of its edges and not too large."""
    (x, y), width, height = space.centre, *map(min, space.grown(-8)[2:], _MOST_STAGE)
    return Area(x - width / 2, y - height / 2, width, height)


def _award(panel: Panel, earned: Earned, stage: Area) -> tuple[Area, Area | None]:
    """Lay out the words of an exam's award. Return the places of its medal and of the floor it opens."""
    heading, x, tall = _HEADINGS[earned.occasion], stage.centre[0], stage.height >= _TALL_STAGE
    opened = f"{earned.floor.title} is open" if earned.floor else "The finale is open" * earned.finale
    panel.say(heading, opened)
    size, small = (30, 17) if tall and stage.width > 220 else (20, 15)
    words = (
        10
        + panel.height_of(heading, size, stage.width, bold=True)
        + panel.height_of(opened, small, stage.width)
    )
    share = 0.7 if earned.floor and tall else 0
    side = max(40, min(0.8 * stage.width, (stage.height - words) / (1 + share)))
    model = share * side
    medal = Area(x - side / 2, stage.centre[1] + (side + words + model) / 2 - side, side, side)
    line = panel.text(heading, x, medal.bottom - 6, size, bold=True, align="center", wrap=stage.width)
    floor = Area(x - model / 2, line.bottom - model, model, model)
    if opened:
        panel.text(opened, x, floor.bottom - 2, small, ACCENT, align="center", wrap=stage.width)
    return medal, floor.grown(-0.09 * model) if model else None

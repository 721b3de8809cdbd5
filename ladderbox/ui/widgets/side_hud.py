"""What surrounds a side level: its heading above, and below it the controls that it needs."""

from typing import NamedTuple

import numpy as np

from ladderbox.interaction.notice import Notice
from ladderbox.levels.side_level import SideLevel
from ladderbox.platformer.course import Ability, Course
from ladderbox.platformer.hero import Hero
from ladderbox.platformer.tiles import LADDER, ONE_WAY, WATER
from ladderbox.platformer.tuning import TICKS_PER_SECOND, TILE
from ladderbox.scene.projection import Area
from ladderbox.ui.widgets.cards import Help
from ladderbox.ui.widgets.hud import (
    MARGIN,
    TOOLBAR_BUTTON,
    Heading,
    ToolbarButton,
    lay_out_notice,
    lay_out_toolbar,
)
from ladderbox.ui.widgets.panel import ACCENT, CARD, SOFT, VEIL, Panel

Control = tuple[str, str]

_TOP, _BOTTOM, _HEADING_WIDTH = 100, 92, 400
_NARROWEST_NOTICE = 330
_ABILITY_CONTROLS = {
    Ability.DOUBLE_JUMP: ("$jump again", "Double jump"),
    Ability.WALL_SLIDE: ("Into a wall", "Slide"),
    Ability.WALL_JUMP: ("$jump at a wall", "Wall jump"),
    Ability.WALL_CLIMB: ("$jump at a wall", "Climb it"),
    Ability.ROLL: ("$roll", "Roll"),
    Ability.GRAPPLE: ("Hold $grapple", "Grapple"),
}
_TIMERS = "coyote", "jump_buffer", "steering_lock", "rolling", "hurt", "leaning"


def side_help(level: SideLevel) -> Help:
    course, extras = level.start, []
    if course.has_crates:
        extras.append(("Click a crate", "Push it one cell. Click there again to push on"))
        extras.append(("$undo_push", "Take back the last push"))
    if Ability.ROLL in course.abilities:
        extras.append(("$roll or right click", "Roll"))
    if Ability.GRAPPLE in course.abilities:
        extras.append(("Hold $grapple", "Grapple. Point at an anchor to choose it"))
    return Help(
        "Reach a window. Spikes only knock you back, but a second hit before you find your feet sends you to "
        "the last safe ground. Lean on a crate to push it. Each level has its own abilities.",
        (
            ("Arrows or $left, $right", "Run"),
            ("$jump", "Jump, and swim. Hold it to go higher"),
            ("Arrows or $up, $down", "Climb, dive, drop through planks, reel the line"),
            ("Click", "Go there. Any key takes over again"),
            *extras,
            ("$pause", "Pause, which stops the timer"),
            ("$restart", "Restart"),
            *([("$hint", "Show the hint, or put it away")] if level.hint else []),
            ("B, Ctrl+C, Ctrl+V", "Watch your best run, copy it, or paste one"),
            ("$measure", "Show state, speed, timers and the collision box"),
            ("$back", "Leave. Your place is kept"),
            ("$help", "This help"),
        ),
    )


class SideHud(NamedTuple):
    """The parts of a side level's HUD that do not change during play, and so are cached."""

    heading: Heading
    controls: tuple[Control, ...]
    toolbar: tuple[ToolbarButton, ...]


class Readout(NamedTuple):
    """The parts of a side level's HUD that change during play, and so are not in the cached picture."""

    heading: Heading
    timer: str
    notice: Notice | None
    measurements: tuple[Control, ...]
    paused: Notice | None


def level_area(width: float, height: float) -> Area:
    """Return the part of the window that the HUD leaves for the level, in units."""
    return Area(12, _BOTTOM, width - 24, height - _TOP - _BOTTOM)


def controls_for(course: Course) -> tuple[Control, ...]:
    """Return the controls that a course's tiles and abilities need, as pairs of keys and what they do."""
    present = set(np.unique(course.grid.cells).tolist())
    uses = [
        use for tile, use in [(LADDER, "climb"), (ONE_WAY, "drop"), (WATER, "dive")] if tile.code in present
    ]
    if Ability.GRAPPLE in course.abilities:
        uses.append("reel")
    controls = [("Left, Right", "Run"), ("$jump", "Jump"), ("Click", "Go there")]
    if course.has_crates:
        controls += [("Click a crate", "Push it"), ("Click again", "Push on")]
    controls += [control for ability, control in _ABILITY_CONTROLS.items() if ability in course.abilities]
    if uses:
        controls.append(("Up, Down", ", ".join(uses).capitalize()))
    return tuple(controls)


def measurements_of(hero: Hero) -> tuple[Control, ...]:
    """Return the hero's state, position, speed and timers, as labelled lines for the F3 readout."""
    per_second = TICKS_PER_SECOND / TILE
    state = hero.state + (", climbing" if hero.climbing else "") + (", on a line" if hero.anchor else "")
    return (
        ("state", state),
        ("x, y", f"{hero.x / TILE:.2f}, {hero.y / TILE:.2f}"),
        ("speed", f"{(hero.vx + hero.drift) * per_second:.1f}, {hero.vy * per_second:.1f}"),
        *((name.replace("_", " "), str(getattr(hero, name))) for name in _TIMERS),
    )


def lay_out(panel: Panel, hud: SideHud) -> None:
    heading, top = hud.heading, panel.height - MARGIN
    caption = panel.text(_caption(heading), MARGIN, top, 13, ACCENT, bold=True, fit=_HEADING_WIDTH)
    panel.text(heading.title, MARGIN, caption.bottom - 4, 30, bold=True, fit=_HEADING_WIDTH)
    left, width = _note_span(panel, heading)
    size = 16 if len(heading.note) < width / 3 else 13
    panel.text(heading.note, left, top + 2, size, SOFT, wrap=width, most_lines=64 // size)

    panel.plate(timer := _timer_area(panel))
    panel.label("TIME", timer.centre[0], timer.centre[1] + 25, 13, SOFT)

    lay_out_toolbar(panel, hud.toolbar)
    left = start = MARGIN + TOOLBAR_BUTTON[0] * len(hud.toolbar) + 20
    rows = [74, 52, 30] if len(hud.controls) > 4 else [58, 36, 14]
    for keys, effect in hud.controls:
        keys = panel.keys(keys)
        if left + 8.2 * len(keys + effect) > panel.width - MARGIN and len(rows) > 1:
            left, rows = start, rows[1:]
        left += panel.text(keys, left, rows[0], 15, ACCENT, bold=True).width + 7
        left += panel.text(effect, left, rows[0], 15).width + 22


def _caption(heading: Heading) -> str:
    return heading.caption.upper() + (f"  \u00b7  by {heading.author}" if heading.author else "")


def _note_span(panel: Panel, heading: Heading) -> tuple[float, float]:
    """Return the left edge and the width of the note, which is between the title and the timer."""
    widest = max(panel.measure(13, bold=True)(_caption(heading)), panel.measure(30, bold=True)(heading.title))
    left = min(widest, _HEADING_WIDTH) + 2 * MARGIN + 12
    return left, panel.width - left - 190


def _timer_area(panel: Panel) -> Area:
    return Area(panel.width - MARGIN - 136, panel.height - MARGIN - 68, 136, 68)


def lay_out_readout(panel: Panel, readout: Readout) -> None:
    x, y = _timer_area(panel).centre
    panel.label(readout.timer, x, y + 9, 30)
    if paused := readout.paused:
        level = level_area(panel.width, panel.height)
        (x, y), card = level.centre, Area(level.centre[0] - 190, level.centre[1] + 60, 380, 96)
        panel.plate(level, VEIL, radius=0)
        panel.plate(card, CARD, radius=18)
        panel.label(paused.heading, x, y + 140, 28)
        panel.text(panel.keys(paused.text), x, y + 98, 16, SOFT, align="center")
    if readout.notice:
        # It takes the note's place, so that it hides none of the level.
        left, width = _note_span(panel, readout.heading)
        width = max(width + 28, _NARROWEST_NOTICE)
        area = Area(left - 14, panel.height - _TOP + 4, width, _TOP - 10)
        panel.plate(area, CARD)
        lay_out_notice(panel, readout.notice, panel.height - 6, width, area.left, CARD)
    if readout.measurements:
        lay_out_measurements(panel, readout.measurements)


def lay_out_measurements(panel: Panel, measurements: tuple[tuple[str, str], ...]) -> None:
    """Lay out the card that F3 shows for the hero."""
    top, height = panel.height - _TOP - 12, 18 * len(measurements) + 20
    card = Area(panel.width - MARGIN - 240, top - height, 240, height)
    panel.plate(card, CARD)
    for row, (name, value) in enumerate(measurements):
        panel.text(name, card.left + 14, top - 10 - 18 * row, 13, ACCENT, bold=True)
        panel.text(value, card.left + 116, top - 10 - 18 * row, 13)

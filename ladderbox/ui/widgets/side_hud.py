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
from ladderbox.ui.widgets import touch_pad
from ladderbox.ui.widgets.help_card import Help
from ladderbox.ui.widgets.hud import (
    MARGIN,
    Heading,
    is_wide,
    lay_out_counter,
    lay_out_heading,
    lay_out_notice,
    margin_of,
)
from ladderbox.ui.widgets.panel import ACCENT, CARD, SOFT, VEIL, Panel
from ladderbox.ui.widgets.toolbar import (
    BUTTON,
    JUMP,
    RUN,
    Prompt,
    ToolbarButton,
    lay_out_prompts,
    lay_out_toolbar,
    toolbar_width,
)

Control = tuple[str, str]

_TIMER_WIDTH = 130
_BAR = (20, 18, 40, 255)
_ABILITY_CONTROLS = {
    Ability.DOUBLE_JUMP: Prompt("$jump", "Again in the air"),
    Ability.WALL_JUMP: Prompt("$jump", "Off a wall"),
    Ability.WALL_CLIMB: Prompt("$jump", "Up a wall"),
    Ability.ROLL: Prompt("$roll", "Roll"),
    Ability.GRAPPLE: Prompt("$grapple", "Hold to grapple"),
}
_TIMERS = "coyote", "jump_buffer", "steering_lock", "rolling", "hurt", "leaning"


def side_help(level: SideLevel) -> Help:
    course, extras = level.start, []
    if course.has_crates:
        extras.append(("Click a crate", "Push it one cell. Click there again to push on"))
        extras.append(("$undo_push", "Take back the last push"))
    if Ability.ROLL in course.abilities:
        extras.append(("$roll, Right click", "Roll"))
    if grapples := Ability.GRAPPLE in course.abilities:
        extras += [("Hold $grapple", "Grapple"), ("Mouse", "Point at an anchor to choose it")]
    return Help(
        "Reach a window. Spikes only knock you back, but a second hit before you find your feet sends you to "
        "the last safe ground. Lean on a crate to push it. Each level has its own abilities.",
        (
            ("Arrows, $left, $right", "Run"),
            ("$jump", "Jump, and swim. Hold it to go higher"),
            ("Arrows, $up, $down", "Climb, dive, drop through planks, reel the line"),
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
        (
            ("Tap", "Go there. The buttons take over again"),
            ("Left, Right", "Run"),
            ("Up, Down", "Climb, dive, drop through planks, reel the line"),
            ("Jump", "Jump, and swim. Hold it to go higher"),
            *([("Tap a crate", "Push it one cell. Undo takes a push back")] if course.has_crates else []),
            *([("Roll", "Roll, unhurt by spikes")] if Ability.ROLL in course.abilities else []),
            *([("Grapple", "Hold it to grapple. Slide on to Jump to leap off")] if grapples else []),
        ),
    )


class SideHud(NamedTuple):
    """The parts of a side level's HUD that seldom change, and so are cached."""

    heading: Heading
    controls: tuple[Prompt, ...]
    abilities: frozenset[Ability]
    toolbar: tuple[ToolbarButton, ...]
    touched: frozenset[str]


class Readout(NamedTuple):
    """The parts of a side level's HUD that change in most frames, and so are not in the cached picture."""

    heading: Heading
    timer: str
    target: str
    notice: Notice | None
    measurements: tuple[Control, ...]
    paused: str | None


class _Places(NamedTuple):
    header: Area
    level: Area
    toolbar: tuple[float, float, int]  # its left, its bottom and how many columns it has


def level_area(width: float, height: float, by_touch: bool) -> Area:
    """Return the part of the window that the HUD leaves for the level, in units."""
    return _places(width, height, by_touch).level


def _places(width: float, height: float, by_touch: bool) -> _Places:
    margin, wide = margin_of(width, height), is_wide(width, height)
    high = 170 if not wide else 72 if margin == MARGIN else 62
    header = Area(margin, height - margin - high, width - 2 * margin, high)
    left, right, bottom, toolbar = margin / 2, margin / 2, 1.5 * margin + BUTTON, (margin, margin, 4)
    if by_touch and wide:
        left, right, bottom = (
            1.5 * margin + touch_pad.WIDTH,
            1.5 * margin + touch_pad.BUTTONS_WIDTH,
            margin / 2,
        )
        toolbar = width - margin - toolbar_width(2), header.bottom - toolbar_width(2) - 2, 2
    elif by_touch:
        bottom += touch_pad.HEIGHT + margin
        toolbar = (width - toolbar_width(4)) / 2, 2 * margin + touch_pad.HEIGHT, 4
    return _Places(header, Area(left, bottom, width - left - right, header.bottom - bottom - 2), toolbar)


def controls_for(course: Course) -> tuple[Prompt, ...]:
    """Return the controls that a course's tiles and abilities need."""
    present = set(np.unique(course.grid.cells).tolist())
    uses = [
        use for tile, use in [(LADDER, "climb"), (ONE_WAY, "drop"), (WATER, "dive")] if tile.code in present
    ]
    if Ability.GRAPPLE in course.abilities:
        uses.append("reel")
    controls = [RUN, JUMP]
    controls += [control for ability, control in _ABILITY_CONTROLS.items() if ability in course.abilities]
    if uses:
        controls.append(Prompt("\u2191, \u2193", ", ".join(uses).capitalize()))
    controls.append(Prompt("Click", "Go, or push a crate" if course.has_crates else "Go there"))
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


def lay_out_bars(panel: Panel) -> None:
    """Lay dark bars round the level, so that no word or button lies on the scenery."""
    panel.cover_around(level_area(panel.width, panel.height, panel.by_touch), _BAR)


def lay_out(panel: Panel, hud: SideHud) -> None:
    lay_out_bars(panel)
    places = _places(panel.width, panel.height, panel.by_touch)
    margin, note = places.header.left, _note_area(panel, hud.heading)
    lay_out_heading(panel, hud.heading, places.header, _heading_width(panel, hud.heading))
    panel.paragraph(hud.heading.note, note, 16)
    if panel.by_touch:
        touch_pad.lay_out_touch_pad(panel, hud.abilities, hud.touched, margin)
    else:
        left = margin + toolbar_width(len(hud.toolbar)) + 18
        controls = [each for each in hud.controls if not (panel.on_pad and each.keys == "Click")]
        lay_out_prompts(panel, controls, Area(left, margin - 10, panel.width - margin - left, BUTTON + 20))
    lay_out_toolbar(panel, hud.toolbar, *places.toolbar)


def _heading_width(panel: Panel, heading: Heading) -> float:
    if not is_wide(panel.width, panel.height):
        return panel.width - 2 * margin_of(panel.width, panel.height) - _TIMER_WIDTH
    caption, title = panel.measure(12, True)(heading.caption.upper()), panel.measure(32, True)(heading.title)
    return min(max(caption, title) + 4, panel.width / 4)


def _note_area(panel: Panel, heading: Heading) -> Area:
    """Return the place of the note, which is between the title and the timer, or else under them."""
    header = _places(panel.width, panel.height, panel.by_touch).header
    if not is_wide(panel.width, panel.height):
        return header._replace(height=header.height - 74)
    left = _heading_width(panel, heading) + 1.5 * header.left
    return header._replace(left=header.left + left, width=header.width - left - _TIMER_WIDTH)


def lay_out_readout(panel: Panel, readout: Readout) -> None:
    lay_out_counter(panel, readout.timer, readout.target)
    if paused := readout.paused:
        level = level_area(panel.width, panel.height, panel.by_touch)
        x, y = level.centre
        panel.plate(level, VEIL, radius=0)
        panel.plate(Area(x - 165, y - 10, 330, 92), CARD, radius=18)
        panel.label(paused, x, y + 68, 28)
        ways = "Touch" if panel.by_touch else f"Move{'' if panel.on_pad else ', click'} or press $pause"
        panel.say(paused, text := panel.keys(f"{ways} to carry on."))
        panel.text(text, x, y + 27, 16, SOFT, align="center")
    if readout.notice:
        # It takes the note's place, so that it hides none of the level.
        panel.plate(area := _note_area(panel, readout.heading).grown(8), CARD)
        lay_out_notice(panel, readout.notice, area, CARD)
    if readout.measurements:
        lay_out_measurements(panel, readout.measurements)


def lay_out_measurements(panel: Panel, measurements: tuple[tuple[str, str], ...]) -> None:
    """Lay out the card that F3 shows for the hero."""
    top, height = panel.height - 112, 18 * len(measurements) + 20
    card = Area(panel.width - MARGIN - 240, top - height, 240, height)
    panel.plate(card, CARD)
    for row, (name, value) in enumerate(measurements):
        panel.text(name, card.left + 14, top - 10 - 18 * row, 13, ACCENT, bold=True)
        panel.text(value, card.left + 116, top - 10 - 18 * row, 13)

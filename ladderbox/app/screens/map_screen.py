"""The map of the house: the gold box travels from level to level, and up from floor to floor."""

import math
from collections.abc import Hashable

import numpy as np

from ladderbox.app.screens.screen import Context, Screen
from ladderbox.app.widgets.hud import MARGIN
from ladderbox.app.widgets.panel import (
    ACCENT,
    CARD,
    FAINT,
    GOOD,
    SOFT,
    TEXT,
    WARNING,
    Panel,
    colour_of,
    unit_of,
)
from ladderbox.core.space import Direction
from ladderbox.core.words import counted
from ladderbox.levels.playlist import Entry
from ladderbox.levels.world_map import STOREY, Floor, Stop
from ladderbox.play.campaign import Campaign
from ladderbox.play.credits import credits_text
from ladderbox.play.scores import COMPLETION_ICONS, score_line
from ladderbox.profile.progress import Completion, Progress
from ladderbox.profile.settings import Settings
from ladderbox.scene.celebration import CONFETTI_SECONDS, celebration
from ladderbox.scene.figures import blinking
from ladderbox.scene.house.building import PLINTH, MapView, gold_box, house_quads
from ladderbox.scene.house.story import ENDING
from ladderbox.scene.projection import Area, Projection
from ladderbox.scene.sounds import Sound
from ladderbox.scene.themes import GOLD, TARGET, WHITE, theme_named, tint
from ladderbox.ui.actions import ARROWS, Action
from ladderbox.ui.dialog import Button, Dialog

_CARD, _STACK_WIDTH = (250, 450), 70
_CELEBRATION_SECONDS = CONFETTI_SECONDS + 0.9
_CAMERA_GLIDE_RATE = 9
_PLINTH_COLOURS = {
    Completion.UNSOLVED: WHITE,
    Completion.CHANGED: tint("#ffb09c"),
    Completion.SOLVED: TARGET,
    Completion.HINTED_PAR: tint("#fff0b0"),
    Completion.AT_PAR: GOLD,
}
_LOCKED, _UNLIT = tint("#77738f"), tint("#3a3a5c")
_FOR_A_RECORD = (Action.BEST, "Watch best", "B"), (Action.COPY, "Copy best", "C")
_FLOOR_STEPS = {Action.TURN_LEFT: -1, Action.TURN_RIGHT: 1}


class MapScreen(Screen):
    """Draws the campaign's map, and starts the level that the gold box stands on."""

    name = "Map"

    def __init__(self, context: Context, progress: Progress, settings: Settings) -> None:
        super().__init__(context)
        self.progress, self.settings = progress, settings
        self.campaign = Campaign(self.progress, self.settings)
        self._view, self._clock = MapView.of(self.campaign.here.floor), 0.0
        self._finished = self._finished_floors()
        # This is a floor that has just been finished, with the time at which the map came back.
        self._celebrating: tuple[Floor, float] | None = None
        self._ending_due = False

    def open(self, stop: Stop) -> None:
        self.campaign.jump_to(stop)
        self._view = MapView.of(stop.floor)
        entry = self.campaign.entries[stop]
        entry.refresh()
        if entry.level:
            self.router.play(entry, self)

    def act(self, action: Hashable) -> None:
        campaign = self.campaign
        if self._celebrating:
            self._stop_celebrating()
            return
        # What is under the pointer is about to move.
        self.hovered = None if isinstance(self.hovered, Stop) else self.hovered
        if action is Action.BACK:
            self.router.show_title()
        elif action is Action.CONFIRM or action is campaign.here:
            self.open(campaign.here)
        elif isinstance(action, Stop):
            self._sound(campaign.walk_to(action))
        elif action in ARROWS:
            self._sound(campaign.step(Direction.N.turned(ARROWS.index(action))))
        elif isinstance(action, Floor):
            self._sound(campaign.visit(action))
        elif action in _FLOOR_STEPS and (floor := campaign.floor_beside(_FLOOR_STEPS[action])):
            campaign.visit(floor)
        elif action in (Action.BEST, Action.COPY) and self.progress.best_solution(
            campaign.entries[campaign.here]
        ):
            if action is Action.BEST:
                self.open(campaign.here)
                self.router.current.act(action)
            else:
                self.router.copy_solution(campaign.entries[campaign.here])

    def level_won(self, entry: Entry, replay: str | None) -> None:
        self.campaign.refresh()
        self._ending_due = self.campaign.stop_of(entry) is self.campaign.path[-1]

    def has_next(self, entry: Entry) -> bool:
        """Return whether the ending or a level on this floor is next, rather than the map."""
        following = self.campaign.next_stop()
        on_this_floor = following is not None and following.floor is self.campaign.here.floor
        return self._ending_due or (on_this_floor and self._finished_floors() == self._finished)

    def play_next(self, entry: Entry) -> None:
        following = self.campaign.next_stop()
        if self._ending_due:
            self._tell_the_ending()
        elif following and self.has_next(entry):
            self.open(following)
        else:
            self.router.show(self)
            if following and not self._celebrating:
                self.campaign.walk_to(following)

    def _tell_the_ending(self) -> None:
        self._finished, self._celebrating, self._ending_due = self._finished_floors(), None, False
        self.router.tell(ENDING, self.campaign.floors, self._show_credits)

    def _show_credits(self) -> None:
        self.router.show(self)
        self.router.ask(Dialog("Outside at last", credits_text(self.campaign), [Button("Back to the house")]))

    def _finished_floors(self) -> set[Floor]:
        return set(filter(self.campaign.finished, self.campaign.floors))

    def _stop_celebrating(self) -> None:
        self._celebrating = None
        if following := self.campaign.next_stop():
            self.campaign.walk_to(following)

    @property
    def music(self) -> str:  # type: ignore[override]
        return self.campaign.here.floor.theme

    def on_show_view(self) -> None:
        self.campaign.refresh()
        before, self._finished = self._finished, self._finished_floors()
        for floor in self._finished - before:
            self._celebrating = floor, self._clock
            self.speaker.play(Sound.CHAPTER)

    def on_update(self, delta_time: float) -> None:
        if self._ending_due:
            # The player left the last room by Esc, and must not miss the ending for that.
            self._tell_the_ending()
        settings = self.settings.data
        self._clock += delta_time
        self.campaign.advance(delta_time * settings.speed)
        share = (
            1 if settings.reduced_motion else 1 - math.exp(-_CAMERA_GLIDE_RATE * delta_time * settings.speed)
        )
        self._view = self._view.towards(MapView.of(self.campaign.here.floor), share)
        if self._celebrating and self._clock - self._celebrating[1] > _CELEBRATION_SECONDS:
            self._stop_celebrating()

    def appearance(self) -> object:
        campaign = self.campaign
        picture = self.graphics.thumbnails.of(campaign.entries[self._shown].level)
        return self._view, campaign.place, picture, blinking(self._clock), self._celebrating and self._clock

    def on_draw(self) -> None:
        window, campaign, unit = self.window, self.campaign, unit_of(self.window)
        area = Area(
            _STACK_WIDTH,
            50,
            window.width / unit - _CARD[0] - MARGIN - _STACK_WIDTH,
            window.height / unit - 120,
        )
        projection = self._view.projection(area.scaled(unit))
        shown = self._shown
        picture = self.graphics.thumbnails.of(campaign.entries[shown].level)
        shows = (
            self,
            projection,
            campaign.here,
            self.hovered,
            picture,
            campaign.completions,
            self.bindings.on_pad,
            self._celebrating,
        )
        self.graphics.hud_cache.draw(shows, lambda: self._paint(projection, shown))

        if self._celebrating:
            seconds = None if self.settings.data.reduced_motion else self._clock - self._celebrating[1]
            x, y = area.scaled(unit).centre
            self.graphics.painter.paint_flat(*celebration(seconds, x, y + 40 * unit, 60 * unit))
        else:
            hop = 0.3 * abs(math.sin(2 * sum(campaign.place))) if campaign.walking else 0
            self.graphics.painter.paint_flat(gold_box(campaign.place, hop, blinking(self._clock)), projection)

    @property
    def _shown(self) -> Stop:
        """The level that the card describes."""
        return self.hovered if isinstance(self.hovered, Stop) else self.campaign.here

    def _sound(self, went: bool) -> None:
        self.speaker.play(Sound.HOP if went else Sound.BLOCKED)

    def _paint(self, projection: Projection, shown: Stop) -> None:
        window, campaign, panel = self.window, self.campaign, self.graphics.hud
        self.graphics.painter.paint_sky(theme_named(""))
        reach = window.height / projection.scale * 0.6 + STOREY
        near = [floor for floor in campaign.floors if abs(floor.number * STOREY - self._view.y) < reach]
        plinths = {
            s: _PLINTH_COLOURS[completion] if s in campaign.open else _LOCKED
            for s, completion in campaign.completions.items()
        }
        reached = {stop.floor for stop in campaign.open}
        lights = {
            floor: 1 if floor is campaign.here.floor else 0.66 if floor in reached else 0.3 for floor in near
        }
        self.graphics.painter.paint_flat(
            house_quads(campaign.floors, plinths, lights, self._finished), projection
        )

        panel.begin(self.hovered)
        for stop in (stop for floor in near if floor in reached for stop in floor.stops):
            self._label(panel, stop, projection)
        self._stack_of_floors(panel, reached)
        self._heading(panel)
        self._card(panel, shown, Area(panel.width - MARGIN - _CARD[0], (panel.height - _CARD[1]) / 2, *_CARD))
        panel.button(
            Action.BACK, Area(MARGIN, 16, 118, 54), "Menu", self.bindings.label(Action.BACK), solid=True
        )
        hint = "Walk with the arrows, or click a level. Those at the back are challenges."
        _blocking_plate(panel, line := Area(MARGIN + 130, 26, 530, 34))
        panel.text(hint, line.centre[0], line.centre[1] + 8, 14, SOFT, align="center")
        if self._celebrating:
            floor, (x, y) = (
                self._celebrating[0],
                np.divide(projection.project((self._view.x, self._view.y, 2))[:2], panel.unit).tolist(),
            )
            _blocking_plate(panel, Area(x - 230, y - 70, 460, 100))
            panel.text(f"{floor.title} complete", x, y + 16, 32, ACCENT, bold=True, align="center")
            panel.text(
                f"{len(self._finished)} of {len(campaign.floors)} floors are lit.",
                x,
                y - 30,
                17,
                SOFT,
                align="center",
            )
        panel.draw()

    def _stack_of_floors(self, panel: Panel, reached: set[Floor]) -> None:
        """Lay out the whole house in small, with a button for each floor."""
        floors, storey = self.campaign.floors, 30
        plate = Area(
            MARGIN - 10, panel.height / 2 - storey * len(floors) / 2 - 44, 58, storey * len(floors) + 50
        )
        _blocking_plate(panel, plate)
        panel.icon("roof", plate.centre[0], plate.bottom + plate.height - 24, 46, (208, 110, 96, 255))
        for floor in floors:
            area = Area(plate.left + 9, plate.bottom + 10 + floor.number * storey, 40, storey - 3)
            if panel.clickable(floor, area) or floor is self.campaign.here.floor:
                panel.plate(area.grown(3), ACCENT if floor is self.campaign.here.floor else SOFT, radius=4)
            panel.plate(
                area, colour_of(tint(theme_named(floor.theme).wall) if floor in reached else _UNLIT), radius=2
            )
            if floor in self._finished:
                panel.icon("tick", *area.centre, 18, CARD)
            else:
                panel.text(
                    str(floor.number + 1),
                    area.centre[0],
                    area.centre[1] + 8,
                    14,
                    CARD if floor in reached else SOFT,
                    align="center",
                )

    def _label(self, panel: Panel, stop: Stop, projection: Projection) -> None:
        x, y, _ = (projection.project(np.add(stop.place, (0, PLINTH + 0.25, 0))) / panel.unit).tolist()
        size = projection.scale / panel.unit
        hovered = panel.clickable(stop, Area(x - 0.7 * size, y - 0.42 * size, 1.4 * size, 0.72 * size))
        if stop not in self.campaign.open:
            panel.icon("lock", x, y, 0.5 * size, (*CARD[:3], 220))
        elif icon := COMPLETION_ICONS.get(self.campaign.completions[stop]):
            panel.badge("", x, y, 0.72 * size, TEXT)
            panel.icon(icon, x, y, (0.58 if hovered else 0.5) * size, GOOD if icon == "tick" else ACCENT)
        else:
            panel.badge(
                "?" if stop.behind else str(stop.number),
                x,
                y,
                (0.8 if hovered else 0.72) * size,
                ACCENT if hovered else TEXT,
            )

    def _heading(self, panel: Panel) -> None:
        campaign, top = self.campaign, panel.height - MARGIN
        floor = campaign.here.floor
        _blocking_plate(panel, Area(MARGIN - 10, top - 84, 420, 94))
        solved = f"{campaign.solved(floor.stops)} OF {len(floor.stops)} SOLVED"
        place = f"FLOOR {floor.number + 1}  \u00b7  {solved}"
        panel.text(place, MARGIN + 4, top - 2, 13, ACCENT, bold=True)
        panel.text(floor.title, MARGIN + 4, top - 19, 30, bold=True)
        panel.text(floor.idea, MARGIN + 4, top - 56, 16, SOFT)
        for action, way in _FLOOR_STEPS.items():
            area, colour = (
                Area(MARGIN + 340 + 22 * way, top - 62, 40, 56),
                TEXT if campaign.floor_beside(way) else FAINT,
            )
            panel.button(action, area, "")
            panel.icon("chevron", area.centre[0], area.centre[1] + 9, 20, colour, -90 * way)
            panel.text(
                self.bindings.label(action),
                area.centre[0],
                area.bottom + 22,
                13,
                ACCENT,
                bold=True,
                align="center",
            )

        stars = sum(completion is Completion.AT_PAR for completion in campaign.completions.values())
        tally = Area(panel.width - MARGIN - _CARD[0], top - 34, _CARD[0], 44)
        _blocking_plate(panel, tally)
        solved = f"{campaign.solved(list(campaign.entries))} of {len(campaign.entries)}"
        for left, icon, text, colour in (
            (16, "tick", solved, GOOD),
            (134, "star", counted(stars, "star"), ACCENT),
        ):
            panel.icon(icon, tally.left + left + 8, tally.centre[1], 20, colour)
            panel.text(text, tally.left + left + 26, tally.centre[1] + 9, 16)

    def _card(self, panel: Panel, stop: Stop, area: Area) -> None:
        entry, is_open = self.campaign.entries[stop], stop in self.campaign.open
        left, width, top = area.left + 12, area.width - 24, area.bottom + area.height - 12
        _blocking_plate(panel, area)
        if picture := self.graphics.thumbnails.of(entry.level):
            panel.picture(
                picture, Area(left, top - width, width, width), (255, 255, 255, 255 if is_open else 90)
            )
        top -= width + 12
        panel.text(
            panel.fitted(entry.title if stop.behind else f"{stop.number}. {entry.title}", width, 21, True),
            left + 2,
            top,
            21,
            bold=True,
        )
        line = score_line(entry, self.progress) if is_open else "Solve a level next to it first."
        panel.text(line, left + 2, top - 32, 15, WARNING if entry.error else SOFT, wrap=width)
        if stop is self.campaign.here:
            button = Area(left, area.bottom + 12, width, 54)
            panel.button(Action.CONFIRM, button, "Play", self.bindings.label(Action.CONFIRM), main=True)
            for index, (action, label, key) in enumerate(
                _FOR_A_RECORD if self.progress.best_solution(entry) else ()
            ):
                panel.button(
                    action,
                    Area(left + index * (width + 6) / 2, area.bottom + 74, (width - 6) / 2, 46),
                    label,
                    key,
                )


def _blocking_plate(panel: Panel, area: Area) -> None:
    """Lay a plate that also stops clicks from reaching the map under it."""
    panel.clickable("a plate", area)
    panel.plate(area, CARD, radius=14)

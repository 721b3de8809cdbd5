"""The map of the house: the gold box travels from level to level, and up from floor to floor."""

import math
from collections.abc import Hashable

from ladderbox.core.space import Direction
from ladderbox.interaction.actions import ARROWS, Action
from ladderbox.interaction.dialog import Button, Dialog
from ladderbox.levels.playlist import Entry
from ladderbox.levels.world_map import STOREY, Floor, Stop
from ladderbox.play.campaign import Campaign
from ladderbox.play.credits import credits_text
from ladderbox.play.winning import Earned
from ladderbox.profile.progress import Completion
from ladderbox.scene.celebration import CONFETTI_SECONDS, celebration
from ladderbox.scene.faces import wearing
from ladderbox.scene.figures import blinking
from ladderbox.scene.house.building import MapView, gold_box, house_quads
from ladderbox.scene.house.exam_doors import Door
from ladderbox.scene.house.story import ENDING
from ladderbox.scene.projection import Area, Projection
from ladderbox.scene.sounds import Sound
from ladderbox.scene.themes import GOLD, TARGET, WHITE, theme_named, tint
from ladderbox.ui.screens.screen import Context, Screen
from ladderbox.ui.widgets.hud import MARGIN
from ladderbox.ui.widgets.map_hud import CARD_SIZE, FLOOR_STEPS, MapHud
from ladderbox.ui.widgets.panel import Panel

_STACK_WIDTH = 70
_CELEBRATION_SECONDS = CONFETTI_SECONDS + 0.9
# The news of a finished floor goes this far below its middle, so that its lamps and bunting show.
_BANNER_DROP = 130
_CAMERA_GLIDE_RATE = 9
_PLINTH_COLOURS = {
    Completion.UNSOLVED: WHITE,
    Completion.CHANGED: tint("#ffb09c"),
    Completion.SOLVED: TARGET,
    Completion.HINTED_PAR: tint("#fff0b0"),
    Completion.AT_PAR: GOLD,
}
_LOCKED = tint("#77738f")


class MapScreen(Screen):
    """Draws the campaign's map, and starts the level that the gold box stands on."""

    name = "Map"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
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

    def go_on(self) -> None:
        """Start the next level. If that is one of several exams, or there is none, show the map."""
        stop = self.campaign.next_stop()
        if stop and (stop.finale or not stop.exam):
            self.open(stop)
            return
        self.campaign.jump_to(stop or self.campaign.here)
        self._view = MapView.of(self.campaign.here.floor)
        self.router.show(self)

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
        elif action in FLOOR_STEPS and (floor := campaign.floor_beside(FLOOR_STEPS[action])):
            campaign.visit(floor)
        elif action is Action.TURN_RIGHT and campaign.ending_is_above:
            self._tell_the_ending()
        elif action in (Action.BEST, Action.COPY) and self.progress.best_solution(
            campaign.entries[campaign.here]
        ):
            if action is Action.BEST:
                self.open(campaign.here)
                self.router.current.act(action)
            else:
                self.router.copy_solution(campaign.entries[campaign.here])

    def level_won(self, entry: Entry, replay: str | None) -> Earned:
        self._ending_due = self.campaign.stop_of(entry) is self.campaign.last_stop
        return self.campaign.note_win(entry)

    def has_next(self, entry: Entry) -> bool:
        """Return whether the ending or a level on this floor is next, rather than the map.

        An exam is always begun from the map, where the player sees that there is a choice.
        """
        following = self.campaign.next_stop()
        straight_on = (
            following is not None and following.floor is self.campaign.here.floor and not following.exam
        )
        return self._ending_due or (straight_on and self._finished_floors() == self._finished)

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

    def on_show(self) -> None:
        self.campaign.refresh()
        before, self._finished = self._finished, self._finished_floors()
        for floor in self._finished - before:
            self._celebrating = floor, self._clock
            self.speaker.play(Sound.CHAPTER)

    def on_update(self, seconds: float) -> None:
        if self._ending_due:
            # The player left the last room by Esc, and must not miss the ending for that.
            self._tell_the_ending()
        settings = self.settings.data
        self._clock += seconds
        self.campaign.advance(seconds * settings.speed)
        share = 1 if settings.reduced_motion else 1 - math.exp(-_CAMERA_GLIDE_RATE * seconds * settings.speed)
        self._view = self._view.towards(MapView.of(self.campaign.here.floor), share)
        if self._celebrating and self._clock - self._celebrating[1] > _CELEBRATION_SECONDS:
            self._stop_celebrating()

    def appearance(self) -> object:
        campaign = self.campaign
        picture = self.graphics.thumbnails.of(campaign.entries[self._shown].level)
        return self._view, campaign.place, picture, blinking(self._clock), self._celebrating and self._clock

    def on_draw(self) -> None:
        window, campaign, unit = self.window, self.campaign, self.graphics.scale.unit
        area = Area(
            _STACK_WIDTH,
            50,
            window.size[0] / unit - CARD_SIZE[0] - MARGIN - _STACK_WIDTH,
            window.size[1] / unit - 120,
        )
        projection = self._view.projection(area.scaled(unit))
        shown = self._shown
        picture = self.graphics.thumbnails.of(campaign.entries[shown].level)
        shows = projection, campaign.here, picture, campaign.completions, self._celebrating
        self.draw_hud(shows, theme_named(""), lambda panel: self._paint(panel, projection, shown))
        if self._celebrating:
            seconds = None if self.settings.data.reduced_motion else self._clock - self._celebrating[1]
            x, y = area.scaled(unit).centre
            party, view = celebration(seconds, x, y + (40 - _BANNER_DROP) * unit, 60 * unit)
            self.graphics.painter.paint_flat(wearing(party, self.progress.face), view)
        else:
            hop = 0.3 * abs(math.sin(2 * sum(campaign.place))) if campaign.walking else 0
            box = gold_box(campaign.place, hop, blinking(self._clock))
            self.graphics.painter.paint_flat(wearing(box, self.progress.face), projection)

    @property
    def _shown(self) -> Stop:
        """The level that the card describes."""
        return self.hovered if isinstance(self.hovered, Stop) else self.campaign.here

    def _sound(self, went: bool) -> None:
        self.speaker.play(Sound.HOP if went else Sound.BLOCKED)

    def _door_of(self, exam: Stop) -> Door:
        if self.campaign.solved([exam]):
            return Door.OPEN
        return Door.SHUT if exam in self.campaign.open else Door.LOCKED

    def _paint(self, panel: Panel, projection: Projection, shown: Stop) -> None:
        window, campaign = self.window, self.campaign
        reach = window.size[1] / projection.scale * 0.6 + STOREY
        near = [floor for floor in campaign.floors if abs(floor.number * STOREY - self._view.y) < reach]
        plinths = {
            s: _PLINTH_COLOURS[completion] if s in campaign.open else _LOCKED
            for s, completion in campaign.completions.items()
        }
        reached = {stop.floor for stop in campaign.open}
        lights = {
            floor: 1 if floor is campaign.here.floor else 0.66 if floor in reached else 0.3 for floor in near
        }
        doors = {exam: self._door_of(exam) for floor in near for exam in floor.exams}
        self.graphics.painter.paint_flat(
            house_quads(campaign.floors, plinths, lights, self._finished, doors), projection
        )

        hud = MapHud(panel, campaign, self.progress)
        hud.marks([floor for floor in near if floor in reached], projection)
        hud.surround(reached, shown, self.graphics.thumbnails.of(campaign.entries[shown].level))
        if self._celebrating:
            x, y, _ = projection.project((self._view.x, self._view.y, 2)) / panel.unit
            hud.floor_complete(self._celebrating[0], float(x), float(y) - _BANNER_DROP)

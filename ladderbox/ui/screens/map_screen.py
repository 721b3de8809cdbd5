"""The map of the house: the gold box travels from level to level, and up from floor to floor."""

import math
from collections.abc import Hashable

from ladderbox.core.space import Direction
from ladderbox.interaction.actions import ARROWS, Action
from ladderbox.levels.playlist import Entry
from ladderbox.levels.world_map import STOREY, Floor, Stop
from ladderbox.play.arrivals import Arrivals
from ladderbox.play.campaign import Campaign
from ladderbox.play.winning import Earned
from ladderbox.scene.celebration import CONFETTI_SECONDS, confetti
from ladderbox.scene.faces import wearing
from ladderbox.scene.figures import blinking
from ladderbox.scene.house.balloon import basket_quads, envelope_quads
from ladderbox.scene.house.building import gold_box
from ladderbox.scene.house.ending import ENDING
from ladderbox.scene.house.furnishings import furnishings_of
from ladderbox.scene.house.furniture import STAR_LANDS, arrival_place, arrival_quads
from ladderbox.scene.house.landscape import MORNING, SUNSET
from ladderbox.scene.house.paths import PAD_HEIGHT
from ladderbox.scene.house.story import hops
from ladderbox.scene.house.view import CAMERA, HouseProjection, MapView
from ladderbox.scene.quads import Quads, joined
from ladderbox.scene.sounds import Sound
from ladderbox.ui.pictures.house_picture import house_of, pads_of, paint_house
from ladderbox.ui.screens.screen import Context, Screen
from ladderbox.ui.widgets.map_hud import CARD_TOP, MapHud
from ladderbox.ui.widgets.panel import FINGER, Panel

# A swipe goes one level along the path for each so many units.
_SWIPE_STEP = 70
_FLOOR_STEPS = {Action.TURN_LEFT: -1, Action.TURN_RIGHT: 1}
_CAMERA_GLIDE_RATE = 9


class MapScreen(Screen):
    """Draws the campaign's map, and starts the level that the gold box stands on."""

    name = "Map"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.campaign = Campaign(self.progress, self.settings)
        self._finished, self._arrivals = self._finished_floors(), Arrivals(self.campaign)
        self._view, self._clock = self._view_of_here(), 0.0
        # The gold box is glad of some news since this time, and will walk on afterwards.
        self._glad_since: float | None = None
        self._news, self._ending_due = "", False

    def open(self, stop: Stop) -> None:
        self.campaign.jump_to(stop)
        self._view, self._news = self._view_of_here(), ""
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
        self._view = self._view_of_here()
        self.router.show(self)

    @property
    def cursor(self) -> Hashable:
        return self.campaign.here

    def act(self, action: Hashable) -> None:
        campaign = self.campaign
        if self._glad_since is not None:
            self._walk_on()
            return
        self._news = ""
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

    def swiped(self, across: float, up: float) -> bool:
        """Go the other way from a drag, so that the house follows the finger."""
        if abs(up) > abs(across):
            if floor := self.campaign.floor_beside(-1 if up > 0 else 1):
                self.act(floor)
        else:
            for _ in range(round(abs(across) / _SWIPE_STEP)):
                self.campaign.step(Direction.W if across > 0 else Direction.E)
        return True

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
            if following and following.floor is not self.campaign.here.floor and self._arrivals.busy:
                # To leave the floor at once would be to miss its new furniture.
                self._glad_since = self._clock
            if self._glad_since is None:
                self._walk_on()

    def _tell_the_ending(self) -> None:
        self._finished, self._glad_since, self._ending_due = self._finished_floors(), None, False
        self._arrivals = Arrivals(self.campaign)
        self.router.tell(ENDING, self.campaign, lambda: self.router.show(self))

    def _finished_floors(self) -> set[Floor]:
        return set(filter(self.campaign.finished, self.campaign.floors))

    def _walk_on(self) -> None:
        self._glad_since, self._news = None, ""
        if following := self.campaign.next_stop():
            self.campaign.walk_to(following)

    @property
    def music(self) -> str:  # type: ignore[override]
        return self.campaign.here.floor.theme

    def on_show(self) -> None:
        self.campaign.refresh()
        before, self._finished = self._finished, self._finished_floors()
        for floor in self._finished - before:
            self._glad_since = self._clock
            self._news = "" if self._arrivals.busy else f"{floor.title} is complete"
            self.speaker.play(Sound.CHAPTER)

    def on_update(self, seconds: float) -> None:
        if self._ending_due:
            # The player left the last room by Esc, and must not miss the ending for that.
            self._tell_the_ending()
        settings = self.settings.data
        self._clock += seconds
        self.campaign.advance(seconds * settings.speed)
        share = 1 if settings.reduced_motion else 1 - math.exp(-_CAMERA_GLIDE_RATE * seconds * settings.speed)
        self._view = self._view.towards(self._view_of_here(), share)
        # The first frame back from a level may be slow, and must not eat an arrival.
        self._bring_furniture(min(seconds, 0.1) * settings.speed)
        if (
            self._glad_since is not None
            and self._clock - self._glad_since > CONFETTI_SECONDS
            and not self._arrivals.busy
        ):
            self._walk_on()

    def appearance(self) -> object:
        picture = self.graphics.thumbnails.of(self.campaign.entries[self._shown].level)
        figures = self.campaign.place, blinking(self._clock), self._gladness
        return self._view, picture, self._stars_shown(self.campaign.here.floor), self._news, figures

    def on_draw(self) -> None:
        campaign, graphics = self.campaign, self.graphics
        projection, floor = self._view.projection(self.window.size), campaign.here.floor
        picture = graphics.thumbnails.of(campaign.entries[self._shown].level)
        house = projection, floor, campaign.completions, campaign.open, self._stars_landed(floor)
        hud = campaign.here, self.hovered, picture, self._news
        graphics.hud_cache.draw((self, house, hud), lambda: self._paint(projection))
        graphics.painter.paint_flat(wearing(self._figures(), self.progress.face), projection)

    @property
    def _shown(self) -> Stop:
        """The level that the card describes."""
        return self.hovered if isinstance(self.hovered, Stop) else self.campaign.here

    @property
    def _gladness(self) -> float | None:
        """The seconds for which the gold box has been hopping for joy, or None if it is not glad."""
        if self._glad_since is None:
            return None
        return 0 if self.settings.data.reduced_motion else self._clock - self._glad_since

    def _view_of_here(self) -> MapView:
        (width, height), here = self.window.size, self.campaign.here
        # A finger needs some room under each pad.
        covered = (CARD_TOP + FINGER / 2) * self.graphics.scale.unit / height
        x, _, z = arrival_place(here.floor, self._arrivals.shown[here.floor]) or here.place
        return MapView.of(
            (x, here.place[1], z), width / height, here.floor is self.campaign.floors[-1], covered
        )

    def _sound(self, went: bool) -> None:
        self.speaker.play(Sound.HOP if went else Sound.BLOCKED)

    def _bring_furniture(self, seconds: float) -> None:
        floor, shown = self.campaign.here.floor, self._arrivals.shown
        before = math.ceil(shown[floor] - STAR_LANDS)
        self._arrivals.advance(seconds)
        if landed := furnishings_of(floor)[before : math.ceil(shown[floor] - STAR_LANDS)]:
            self._news = f"Your star brings {landed[-1].name}"
            self.speaker.play(Sound.OUT)

    def _stars_shown(self, floor: Floor) -> float:
        """Return how many stars furnish a floor just now. With reduced motion, a piece is there or is not."""
        stars = self._arrivals.shown[floor]
        return math.ceil(stars - STAR_LANDS) if self.settings.data.reduced_motion else stars

    def _stars_landed(self, floor: Floor) -> float:
        """Return the same without a star that is in flight, for which the house need not be painted again."""
        stars = self._stars_shown(floor)
        return stars if stars % 1 > STAR_LANDS else int(stars)

    def _figures(self) -> Quads:
        campaign, floor, gladness = self.campaign, self.campaign.here.floor, self._gladness
        x, y, z = campaign.place
        hop = 0.3 * abs(math.sin(2 * (x + y + z))) if campaign.walking else 0.7 * hops(gladness or 0, 0, 4)
        glad = gladness is not None or self._arrivals.busy
        scraps = confetti(gladness or None, CAMERA)
        scraps["corner"] += x, y + 1, z
        return joined(
            scraps,
            gold_box((x, y + PAD_HEIGHT, z), hop, blinking(self._clock), glad),
            arrival_quads(floor, self._stars_shown(floor), campaign.place),
        )

    def _paint(self, projection: HouseProjection) -> None:
        campaign, painter, size = self.campaign, self.graphics.painter, self.window.size
        seen, here, roof = projection.seen(size), campaign.here.floor, campaign.floors[-1]
        near = [f for f in campaign.floors if -STOREY - 2 < f.number * STOREY - seen.bottom < seen.height + 1]
        reached, house = {stop.floor for stop in campaign.open}, house_of(campaign)
        for floor in near:
            house[floor] = house[floor]._replace(
                stars=self._stars_landed(floor),
                pads=pads_of(campaign, floor) if floor in reached else (),
                promise=floor is here,
                light=1 if floor is here else 0.6 if floor in reached else 0.08,
            )
        # The climb takes the day.
        sky = MORNING.towards(SUNSET, min(1, self._view.y / (roof.number * STOREY + 1)))
        paint_house(painter, house, sky, projection, size)
        if roof in near:
            painter.paint_flat(joined(envelope_quads(roof.ladder), basket_quads(roof.ladder)), projection)

        def lay_out(panel: Panel) -> None:
            hud, shown = MapHud(panel, campaign, self.progress), self._shown
            hud.marks([floor for floor in near if floor in reached], projection)
            hud.surround(
                reached, shown, self.graphics.thumbnails.of(campaign.entries[shown].level), self._news
            )

        self.graphics.hud.show(lay_out, self.hovered)

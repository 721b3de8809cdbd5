"""The world map: the gold box travels from level to level."""

import math
from collections.abc import Hashable

from ladderbox.app.screens.screen import Context, Screen
from ladderbox.app.widgets.hud import MARGIN
from ladderbox.app.widgets.panel import ACCENT, CARD, FAINT, GOOD, SOFT, TEXT, WARNING, Panel, unit_of
from ladderbox.core.space import Direction
from ladderbox.levels.playlist import Entry
from ladderbox.levels.world_map import Stop
from ladderbox.play.campaign import Campaign
from ladderbox.play.scores import COMPLETION_ICONS, score_line
from ladderbox.profile.progress import Completion, Progress
from ladderbox.profile.settings import Settings
from ladderbox.scene.figures import blinking
from ladderbox.scene.islands import PLINTH, MapView, island_quads, map_gold_box
from ladderbox.scene.projection import Area, Projection
from ladderbox.scene.quads import joined
from ladderbox.scene.sounds import Sound
from ladderbox.scene.themes import GOLD, TARGET, WHITE, theme_named, tint
from ladderbox.ui.actions import ARROWS, Action
from ladderbox.ui.dialog import Dialog

_CARD = 250, 420
_CAMERA_GLIDE_RATE = 9
_PLINTH_COLOURS = {
    Completion.UNSOLVED: WHITE,
    Completion.CHANGED: tint("#ffb09c"),
    Completion.SOLVED: TARGET,
    Completion.AT_PAR: GOLD,
}
_LOCKED = tint("#77738f")
_ISLAND_STEPS = {Action.TURN_LEFT: -1, Action.TURN_RIGHT: 1}


class MapScreen(Screen):
    """Draws the campaign's map, and starts the level that the gold box stands on."""

    name = "Map"

    def __init__(self, context: Context, progress: Progress, settings: Settings) -> None:
        super().__init__(context)
        self.progress, self.settings = progress, settings
        self.campaign = Campaign(self.progress, self.settings)
        self._views = {island: MapView.of(island) for island in self.campaign.islands}
        self._view, self._clock = self._views[self.campaign.here.island], 0.0
        self._was_complete = self._complete

    def open(self, stop: Stop) -> None:
        self.campaign.jump_to(stop)
        self._view = self._views[stop.island]
        entry = self.campaign.entries[stop]
        entry.refresh()
        if entry.level:
            self.router.play(entry, self)

    def act(self, action: Hashable) -> None:
        campaign = self.campaign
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
        elif action in _ISLAND_STEPS and (island := campaign.island_beside(_ISLAND_STEPS[action])):
            campaign.visit(island)

    def level_won(self, entry: Entry, replay: str | None) -> None:
        self.campaign.refresh()

    def has_next(self, entry: Entry) -> bool:
        """Return whether the next level is on this island. Otherwise the player goes back to the map."""
        following = self.campaign.stop_of(entry) and self.campaign.next_stop()
        return bool(following and following.island is self.campaign.here.island)

    def play_next(self, entry: Entry) -> None:
        following = self.campaign.next_stop()
        if following and self.has_next(entry):
            self.open(following)
            return
        self.router.show(self)
        if following:
            self.campaign.walk_to(following)
        elif self._complete and not self._was_complete:
            self._was_complete = True
            text = "Thank you for playing! Endless has more rooms, and in Create you can build your own."
            self.router.ask(Dialog("Every level solved", text))

    def on_show_view(self) -> None:
        self.campaign.refresh()

    def on_update(self, delta_time: float) -> None:
        settings = self.settings.data
        self._clock += delta_time
        self.campaign.advance(delta_time * settings.speed)
        share = (
            1 if settings.reduced_motion else 1 - math.exp(-_CAMERA_GLIDE_RATE * delta_time * settings.speed)
        )
        self._view = self._view.towards(self._views[self.campaign.here.island], share)

    def appearance(self) -> object:
        campaign = self.campaign
        picture = self.graphics.thumbnails.of(campaign.entries[self._shown].level)
        return self._view, campaign.place, picture, blinking(self._clock)

    def on_draw(self) -> None:
        window, campaign, unit = self.window, self.campaign, unit_of(self.window)
        area = Area(0, 50, window.width / unit - _CARD[0] - MARGIN, window.height / unit - 120)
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
        )
        self.graphics.hud_cache.draw(shows, lambda: self._paint(projection, shown))

        x, z = campaign.place
        hop = 0.3 * abs(math.sin(math.pi * (x + z))) if campaign.walking else 0
        self.graphics.painter.paint_flat(
            map_gold_box(x, z, hop, blinking(self._clock), projection), projection
        )

    @property
    def _shown(self) -> Stop:
        """The level that the card describes."""
        return self.hovered if isinstance(self.hovered, Stop) else self.campaign.here

    @property
    def _complete(self) -> bool:
        return self.campaign.solved(list(self.campaign.entries)) == len(self.campaign.entries)

    def _sound(self, went: bool) -> None:
        self.speaker.play(Sound.HOP if went else Sound.BLOCKED)

    def _paint(self, projection: Projection, shown: Stop) -> None:
        window, campaign, panel = self.window, self.campaign, self.graphics.hud
        self.graphics.painter.paint_sky(theme_named(campaign.here.island.theme))
        reach = max(window.size) / projection.scale * 0.6 + 8
        near = [island for island, view in self._views.items() if math.dist(view[:2], self._view[:2]) < reach]
        plinths = {
            s: _PLINTH_COLOURS[completion] if s in campaign.open else _LOCKED
            for s, completion in campaign.completions.items()
        }
        parts = [island_quads(island, plinths, projection) for island in near]
        for island, part in zip(near, parts, strict=True):
            part["light"] *= 1 if island is campaign.here.island else 0.5
        self.graphics.painter.paint_flat(joined(*parts), projection)

        panel.begin(self.hovered)
        for stop in (stop for island in near for stop in island.stops):
            self._label(panel, stop, projection)
        self._heading(panel)
        self._card(panel, shown, Area(panel.width - MARGIN - _CARD[0], (panel.height - _CARD[1]) / 2, *_CARD))
        panel.button(
            Action.BACK, Area(MARGIN, 16, 118, 54), "Menu", self.bindings.label(Action.BACK), solid=True
        )
        hint = "Walk with the arrows, or click a level. Solving one opens its neighbours."
        _blocking_plate(panel, line := Area(MARGIN + 130, 26, 530, 34))
        panel.text(hint, line.centre[0], line.centre[1] + 8, 14, SOFT, align="center")
        panel.draw()

    def _label(self, panel: Panel, stop: Stop, projection: Projection) -> None:
        x, y, _ = (projection.project((stop.spot[0] + 0.5, PLINTH, stop.spot[1] + 0.5)) / panel.unit).tolist()
        size = projection.scale / panel.unit
        hovered = panel.clickable(stop, Area(x, y + 0.1 * size, 0, 0).grown(0.6 * size))
        if stop not in self.campaign.open:
            panel.icon("lock", x, y, 0.42 * size, (*CARD[:3], 190))
        elif icon := COMPLETION_ICONS.get(self.campaign.completions[stop]):
            panel.icon(icon, x, y, (0.6 if hovered else 0.5) * size, CARD)
        else:
            panel.badge(
                str(stop.number), x, y, (0.62 if hovered else 0.54) * size, ACCENT if hovered else TEXT
            )

    def _heading(self, panel: Panel) -> None:
        campaign, top = self.campaign, panel.height - MARGIN
        island = campaign.here.island
        _blocking_plate(panel, Area(MARGIN - 10, top - 84, 420, 94))
        solved = f"{campaign.solved(island.stops)} OF {len(island.stops)} SOLVED"
        place = f"CHAPTER {campaign.islands.index(island) + 1}  \u00b7  {solved}"
        panel.text(place, MARGIN + 4, top - 2, 13, ACCENT, bold=True)
        panel.text(island.title, MARGIN + 4, top - 19, 30, bold=True)
        panel.text(island.idea, MARGIN + 4, top - 56, 16, SOFT)
        for action, way in _ISLAND_STEPS.items():
            area, colour = (
                Area(MARGIN + 340 + 22 * way, top - 62, 40, 56),
                TEXT if campaign.island_beside(way) else FAINT,
            )
            panel.button(action, area, "")
            panel.icon("chevron", area.centre[0], area.centre[1] + 9, 20, colour, 90 - 90 * way)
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
        for left, icon, text, colour in (16, "tick", solved, GOOD), (134, "star", f"{stars} at par", ACCENT):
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
            panel.fitted(f"{stop.number}. {entry.title}", width, 21, True), left + 2, top, 21, bold=True
        )
        line = score_line(entry, self.progress) if is_open else "Solve a level next to it first."
        panel.text(line, left + 2, top - 32, 15, WARNING if entry.error else SOFT, wrap=width)
        if stop is self.campaign.here:
            button = Area(left, area.bottom + 12, width, 54)
            panel.button(Action.CONFIRM, button, "Play", self.bindings.label(Action.CONFIRM), main=True)


def _blocking_plate(panel: Panel, area: Area) -> None:
    """Lay a plate that also stops clicks from reaching the map under it."""
    panel.clickable("a plate", area)
    panel.plate(area, CARD, radius=14)

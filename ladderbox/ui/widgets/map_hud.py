"""What is laid over the map: the levels' marks, the floor's name, the stars and a level's card."""

from dataclasses import dataclass

from ladderbox.hosts.seams import Picture
from ladderbox.interaction.actions import Action
from ladderbox.levels.world_map import Floor, Stop
from ladderbox.play.campaign import Campaign, place_name
from ladderbox.play.scores import COMPLETION_ICONS, score_line
from ladderbox.profile.progress import Completion, Progress
from ladderbox.scene.art import Art
from ladderbox.scene.house.exam_doors import DOOR_HEIGHT
from ladderbox.scene.house.furnishings import furnishings_of, scheme_of
from ladderbox.scene.house.paths import PAD_HEIGHT
from ladderbox.scene.house.view import HouseProjection
from ladderbox.scene.projection import Area
from ladderbox.ui.widgets.panel import (
    ACCENT,
    CARD,
    FAINT,
    FINGER,
    INK,
    LINE,
    LIT_PLATE,
    SOFT,
    TEXT,
    WARNING,
    Panel,
    colour_of,
)
from ladderbox.ui.widgets.scale import SMALL

_EDGE, _PILL, _CARD_SIZE = 14, 46, (560, 116)
CARD_TOP = _EDGE + _CARD_SIZE[1]
_MARK, _LINK = (*INK[:3], 200), (255, 255, 255, 24)
_STATES = {Completion.UNSOLVED: "", Completion.CHANGED: "", Completion.AT_PAR: ", solved with a star"}


@dataclass
class MapHud:
    """Lays the parts of the map's HUD out on a panel that has been begun."""

    panel: Panel
    campaign: Campaign
    progress: Progress

    def marks(self, floors: list[Floor], projection: HouseProjection) -> None:
        """Lay out what is written on the pads of these floors' levels."""
        for floor in floors:
            for stop in floor.stops:
                self._mark(stop, projection)

    def surround(self, reached: set[Floor], shown: Stop, picture: Picture | None, news: str) -> None:
        """Lay out everything round the house. The card is about `shown`."""
        panel, campaign = self.panel, self.campaign
        y = panel.height - _EDGE - _PILL
        self._pill(back := Area(_EDGE, y, _PILL, _PILL), Action.BACK, "Menu")
        panel.icon("chevron", *back.centre, 20, TEXT, 180)

        stars = str(campaign.stars)
        width = panel.measure(21, bold=True)(stars) + 62
        self._pill(count := Area(panel.width - _EDGE - width, y, width, _PILL))
        panel.sprite(Art.PRIZE_STAR, Area(count.left + 11, y + 9, 29, 29))
        panel.text(stars, count.left + 45, count.centre[1] + 12, 21, bold=True)

        narrow, gap = panel.width < SMALL, count.left - back.left - back.width
        # In a narrow window, the name takes all the room between its neighbours.
        x, size = (count.left - gap / 2, 19) if narrow else (panel.width / 2, 25)
        self._notice(panel.fitted(campaign.here.floor.title, gap - 24, size, bold=True), x, y, size)
        x, y = panel.width / 2, CARD_TOP + 8 if narrow else y - _PILL - 8
        panel.say(campaign.here.floor.title, news)
        if news:
            self._notice(panel.fitted(news, panel.width - 24, 19, bold=True), x, y, 19, news=True)
        elif campaign.ending_is_above:
            self._notice("See the ending", x, y, 19, Action.TURN_RIGHT)
        if panel.by_touch:
            self._stairs(reached)
        else:
            self._lift(reached)
        self._card(shown, picture)

    def _pill(
        self, area: Area, action: Action | None = None, label: str = "", radius: float = _PILL / 2
    ) -> None:
        """Lay a plate, which also stops clicks from reaching the map under it."""
        self.panel.plate(area, CARD, radius)
        if not action:
            self.panel.pointer_only("a plate", area)
        elif self.panel.clickable(action, area, label):
            self.panel.plate(area, LIT_PLATE, radius)

    def _notice(
        self, words: str, x: float, y: float, size: float, action: Action | None = None, news: bool = False
    ) -> None:
        panel = self.panel
        width = panel.measure(size, bold=True)(words) + (20 if panel.width < SMALL else 52)
        self._pill(area := Area(x - width / 2, y, width, _PILL), action)
        if news:
            panel.plate(area, ACCENT, _PILL / 2)
        colour = INK if news else ACCENT if action else TEXT
        panel.label(words, area.centre[0], area.centre[1] + size * LINE / 2, size, colour)

    def _lift(self, reached: set[Floor]) -> None:
        """Lay out a dot for each floor, which leads to it."""
        panel, floors = self.panel, self.campaign.floors
        step = min(26, (panel.height - 2 * _EDGE - _PILL - 16 - CARD_TOP) / len(floors))
        plate = Area(
            _EDGE + 7, panel.height - _EDGE - _PILL - 16 - step * len(floors), 32, step * len(floors)
        )
        self._pill(plate._replace(bottom=plate.bottom - 4, height=plate.height + 8))
        for floor in floors:
            area = Area(0, plate.bottom + floor.number * step, 2 * plate.centre[0], step)
            label = f"Floor {floor.number + 1}, {floor.title if floor in reached else 'locked'}"
            hovered, dot = panel.clickable(floor, area, label), Area(*area.centre, 0, 0)
            if hovered and floor in reached:
                words = f"{floor.title}  \u00b7  {floor.idea}"
                tip = Area(area.width, dot.bottom - 15, panel.measure(15)(words) + 24, 30)
                panel.plate(tip, CARD)
                panel.text(words, tip.left + 12, dot.bottom + 9, 15)
            if floor is self.campaign.here.floor:
                panel.plate(dot.grown(12), ACCENT)
                panel.label(str(floor.number + 1), dot.left, dot.bottom + 8.5, 14, INK)
            elif floor in reached:
                panel.plate(dot.grown(9 if hovered else 6.5), colour_of(scheme_of(floor).wall))
            else:
                panel.plate(dot.grown(3), FAINT)

    def _stairs(self, reached: set[Floor]) -> None:
        """Lay out buttons for the floors above and below, since a finger would miss a dot."""
        panel, here = self.panel, self.campaign.here.floor.number
        for row, (action, way) in enumerate([(Action.TURN_RIGHT, 1), (Action.TURN_LEFT, -1)], 2):
            area = Area(_EDGE, panel.height - _EDGE - row * (_PILL + 6), _PILL, _PILL)
            self._pill(area, action, "Floor above" if way > 0 else "Floor below")
            colour = TEXT if any(floor.number == here + way for floor in reached) else FAINT
            panel.icon("arrow", *area.centre, 22, colour, 90 - 90 * way)

    def _mark(self, stop: Stop, projection: HouseProjection) -> None:
        """Lay out the number or the result that is on a level's pad. A star is a part of the house."""
        panel, campaign, size = self.panel, self.campaign, projection.tile / self.panel.unit
        x, y, _ = (projection.project(stop.place) / panel.unit).tolist()
        height = DOOR_HEIGHT + 0.8 if stop.exam else 1 if stop.behind else 1.2
        state = _STATES.get(campaign.completions[stop], ", solved") if stop in campaign.open else ", locked"
        label = f"{campaign.entries[stop].title}, {place_name(stop)}{state}"
        area = Area(x - 0.75 * size, y - 0.5 * size, 1.5 * size, height * size)
        if panel.by_touch and not stop.exam:
            # A challenge stands close behind a level of the path, so each makes room away from the other.
            wide, bottom = (
                max(FINGER, area.width),
                area.bottom if stop.behind else min(area.bottom, y - FINGER),
            )
            area = Area(x - wide / 2, bottom, wide, max(FINGER, area.bottom + area.height - bottom))
        panel.clickable(stop, area, label)
        y, completion = y + PAD_HEIGHT * size, campaign.completions[stop]
        if stop not in campaign.open or completion is Completion.AT_PAR:
            return
        if icon := COMPLETION_ICONS.get(completion, "flag" if stop.finale else ""):
            panel.icon(icon, x, y, 0.48 * size, _MARK)
        # Words are drawn over every plate, so another floor's could show through the card.
        elif stop.floor is campaign.here.floor:
            words = stop.letter if stop.exam else "?" if stop.behind else str(stop.number)
            panel.label(words, x, y + 0.27 * size, 0.45 * size, _MARK)

    def _card(self, stop: Stop, picture: Picture | None) -> None:
        panel, entry, is_open = self.panel, self.campaign.entries[stop], stop in self.campaign.open
        width, height = min(_CARD_SIZE[0], panel.width - 2 * _EDGE), _CARD_SIZE[1]
        self._pill(area := Area((panel.width - width) / 2, _EDGE, width, height), radius=20)
        left, right, side = area.left + 20, area.left + width - 20, height - 20
        # In a narrow window, the words need the picture's room.
        if panel.width >= SMALL:
            if picture:
                colour = 255, 255, 255, 255 if is_open else 90
                panel.picture(picture, Area(area.left + 12, area.bottom + 10, side, side), colour)
            left += side + 6
        if stop is self.campaign.here:
            play = Area(right - 64, area.centre[1] - 32, 64, 64)
            panel.plate(play.grown(3 * panel.clickable(Action.CONFIRM, play.grown(12), "Play")), ACCENT, 40)
            panel.icon("play", play.centre[0] + 2, play.centre[1], 30, INK)
        room, note = right - 76 - left, self._note(stop)
        top = area.bottom + height - (15 if note else 31)
        top = panel.text(entry.title, left, top, 24, bold=True, fit=room).bottom - 3
        place, score = place_name(stop), score_line(entry, self.progress)
        line = f"{place[0].upper()}{place[1:]}  \u00b7  {score}" if stop.exam or stop.behind else score
        if stop is self.campaign.here and self.progress.best_solution(entry):
            self._links(Area(left, top - 22, room, 25), panel.measure(16)(line) + 12)
        top = panel.text(line, left, top, 16, WARNING if entry.error else SOFT, fit=room).bottom - 8
        if note:
            foot = area.bottom + 4
            panel.paragraph(note, Area(left, foot, room, top - foot), 16, ACCENT if is_open else SOFT)

    def _links(self, line: Area, used: float) -> None:
        """Lay out what can be done with the best solution, as far as the rest of a line has room."""
        panel = self.panel
        for action, words in (Action.BEST, "Watch"), (Action.COPY, "Copy"):
            link = line._replace(left=line.left + used, width=panel.measure(14)(words) + 20)
            if (used := used + link.width + 5) > line.width + 10:
                return
            panel.plate(link, LIT_PLATE if panel.clickable(action, link) else _LINK)
            panel.text(words, link.centre[0], link.centre[1] + 8.5, 14, SOFT, align="center")

    def _note(self, stop: Stop) -> str:
        """Return what opens a level, or else what there is to win in it."""
        campaign, floor = self.campaign, stop.floor
        if stop not in campaign.open:
            return self._how_to_open(stop)
        if stop.exam and not stop.finale and not campaign.solved([s for s in floor.exams if not s.finale]):
            return f"Pass any one, to open the {'finale' if floor is campaign.floors[-1] else 'next floor'}"
        waiting = furnishings_of(floor)[campaign.stars_on(floor) :]
        starred = campaign.completions[stop] is Completion.AT_PAR
        return f"The next star brings {waiting[0].name}" if waiting and not starred else ""

    def _how_to_open(self, stop: Stop) -> str:
        if stop.exam:
            return "Pass another exam here first" if stop.finale else "Reach the end of the path first"
        if stop is stop.floor.path[0] and self.campaign.floors[stop.floor.number - 1].exams:
            return "Pass an exam on the floor below first"
        return "Solve a level next to it first"

"""What is laid over the map: the levels' marks, the floors in small, the heading and a level's card."""

from dataclasses import dataclass

from ladderbox.core.words import counted
from ladderbox.hosts.seams import Picture
from ladderbox.interaction.actions import Action
from ladderbox.levels.world_map import Floor, Point, Stop
from ladderbox.play.campaign import Campaign, place_name
from ladderbox.play.scores import COMPLETION_ICONS, score_line
from ladderbox.profile.progress import Completion, Progress
from ladderbox.scene.house.building import PLINTH
from ladderbox.scene.house.exam_doors import DOOR_HEIGHT, exam_span
from ladderbox.scene.projection import Area, Projection
from ladderbox.scene.themes import theme_named, tint
from ladderbox.ui.widgets.hud import MARGIN
from ladderbox.ui.widgets.panel import (
    ACCENT,
    CARD,
    FAINT,
    GOOD,
    INK,
    SOFT,
    TEXT,
    WARNING,
    Panel,
    colour_of,
)

CARD_SIZE = 250, 450
FLOOR_STEPS = {Action.TURN_LEFT: -1, Action.TURN_RIGHT: 1}
_UNLIT = tint("#3a3a5c")
_FOR_A_RECORD = (Action.BEST, "Watch best", "$best"), (Action.COPY, "Copy best", "C")


@dataclass
class MapHud:
    """Lays the parts of the map's HUD out on a panel that has been begun."""

    panel: Panel
    campaign: Campaign
    progress: Progress

    def marks(self, floors: list[Floor], projection: Projection) -> None:
        """Lay out what marks these floors' levels."""
        for floor in floors:
            # Words are drawn over every plate, so another floor's sign could show through one.
            if floor.exams and floor is self.campaign.here.floor:
                self._exam_sign(floor, projection)
            for stop in floor.stops:
                self._mark(stop, projection)

    def surround(self, reached: set[Floor], shown: Stop, picture: Picture | None) -> None:
        """Lay out everything round the house. The card is about `shown`."""
        panel, (width, height) = self.panel, CARD_SIZE
        self._stack_of_floors(reached)
        self._heading()
        self._card(
            shown, picture, Area(panel.width - MARGIN - width, (panel.height - height) / 2, width, height)
        )
        panel.plate(menu := Area(MARGIN, 16, 118, 54), CARD)
        panel.button(Action.BACK, menu, "Menu", "$back")
        if self.campaign.ending_is_above:
            panel.plate(ending := Area(panel.width - MARGIN - width, 16, width, 54), CARD)
            panel.button(Action.TURN_RIGHT, ending, "See the ending", "$turn_right")
        tip = "Walk with the arrows, or click a level. Those marked ? are optional."
        _blocking_plate(panel, line := Area(MARGIN + 130, 26, 530, 34))
        panel.text(tip, line.centre[0], line.centre[1] + 8, 14, SOFT, align="center")

    def floor_complete(self, floor: Floor, x: float, y: float) -> None:
        panel, floors = self.panel, self.campaign.floors
        _blocking_plate(panel, Area(x - 230, y - 70, 460, 100))
        panel.label(f"{floor.title} complete", x, y + 16, 32, ACCENT)
        done = f"Floors lit: {sum(map(self.campaign.finished, floors))} of {len(floors)}"
        panel.text(done, x, y - 30, 17, SOFT, align="center")

    def _stack_of_floors(self, reached: set[Floor]) -> None:
        """Lay out the whole house in small, with a button for each floor."""
        panel, floors, storey = self.panel, self.campaign.floors, 30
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
            if self.campaign.finished(floor):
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

    def _exam_sign(self, floor: Floor, projection: Projection) -> None:
        """Lay out the words over a floor's doors, and a lock on its ladder while that leads nowhere."""
        panel, campaign, size = self.panel, self.campaign, projection.scale / self.panel.unit
        on_roof, (ladder_x, level, ladder_z) = floor is campaign.floors[-1], floor.ladder
        x, y = self._on_screen((sum(exam_span(floor)) / 2, level + DOOR_HEIGHT + 0.78, 0), projection)
        words = "EXAMS: PASS ONE"
        if campaign.finished(floor):
            words = "PASSED"
        elif on_roof and campaign.last_stop in campaign.open:
            words = "THE FINALE"
        panel.text(words, x, y, round(0.35 * size), ACCENT, bold=True, align="center")
        if not on_roof and campaign.floors[floor.number + 1].path[0] not in campaign.open:
            x, y = self._on_screen((ladder_x, level + 1.7, ladder_z - 0.3), projection)
            panel.badge("", x, y, 0.9 * size, TEXT)
            panel.icon("lock", x, y, 0.6 * size, ACCENT)

    def _on_screen(self, point: Point, projection: Projection) -> tuple[float, float]:
        x, y, _ = (projection.project(point) / self.panel.unit).tolist()
        return x, y

    def _mark(self, stop: Stop, projection: Projection) -> None:
        """Lay out the number, the lock or the result that stands over a level."""
        panel, (east, up, south) = self.panel, stop.place
        x, y = self._on_screen((east, up + PLINTH + 0.25, south), projection)
        size = projection.scale / panel.unit
        height = DOOR_HEIGHT + 0.3 if stop.exam else 0.72
        hovered = panel.clickable(stop, Area(x - 0.7 * size, y - 0.42 * size, 1.4 * size, height * size))
        if stop.exam:
            # Its mark is high on its door, where the gold box does not hide it.
            x, y = self._on_screen((east, up + DOOR_HEIGHT - 0.55, 0), projection)
        if stop not in self.campaign.open:
            panel.icon("lock", x, y, 0.5 * size, (*CARD[:3], 220))
        elif icon := COMPLETION_ICONS.get(self.campaign.completions[stop]):
            panel.badge("", x, y, 0.72 * size, TEXT)
            panel.icon(icon, x, y, (0.58 if hovered else 0.5) * size, GOOD if icon == "tick" else ACCENT)
        elif stop.finale:
            panel.badge("", x, y, 0.72 * size, TEXT)
            panel.icon("flag", x, y, (0.58 if hovered else 0.5) * size, ACCENT if hovered else TEXT)
        else:
            panel.badge(
                stop.letter if stop.exam else "?" if stop.behind else str(stop.number),
                x,
                y,
                (0.8 if hovered else 0.72) * size,
                ACCENT if hovered else TEXT,
            )

    def _heading(self) -> None:
        panel, campaign, top = self.panel, self.campaign, self.panel.height - MARGIN
        floor = campaign.here.floor
        _blocking_plate(panel, Area(MARGIN - 10, top - 84, 420, 94))
        solved = f"{campaign.solved(floor.stops)} OF {len(floor.stops)} SOLVED"
        place = f"FLOOR {floor.number + 1}  \u00b7  {solved}"
        panel.text(place, MARGIN + 4, top - 2, 13, ACCENT, bold=True)
        panel.text(floor.title, MARGIN + 4, top - 19, 30, bold=True)
        panel.text(floor.idea, MARGIN + 4, top - 56, 16, SOFT)
        for action, way in FLOOR_STEPS.items():
            area = Area(MARGIN + 340 + 22 * way, top - 62, 40, 56)
            colour = TEXT if campaign.floor_beside(way) or (way > 0 and campaign.ending_is_above) else FAINT
            panel.button(action, area, "")
            panel.icon("chevron", area.centre[0], area.centre[1] + 9, 20, colour, -90 * way)
            panel.label(panel.keys(f"${action.name.lower()}"), area.centre[0], area.bottom + 22, 13, ACCENT)

        stars = sum(completion is Completion.AT_PAR for completion in campaign.completions.values())
        tally = Area(panel.width - MARGIN - CARD_SIZE[0], top - 34, CARD_SIZE[0], 44)
        _blocking_plate(panel, tally)
        solved = f"{campaign.solved(list(campaign.entries))} of {len(campaign.entries)}"
        for left, icon, text, colour in (
            (16, "tick", solved, GOOD),
            (134, "star", counted(stars, "star"), ACCENT),
        ):
            panel.icon(icon, tally.left + left + 8, tally.centre[1], 20, colour)
            panel.text(text, tally.left + left + 26, tally.centre[1] + 9, 16)

    def _card(self, stop: Stop, picture: Picture | None, area: Area) -> None:
        panel, entry, is_open = self.panel, self.campaign.entries[stop], stop in self.campaign.open
        left, width, top = area.left + 12, area.width - 24, area.bottom + area.height - 12
        _blocking_plate(panel, area)
        if picture:
            panel.picture(
                picture, Area(left, top - width, width, width), (255, 255, 255, 255 if is_open else 90)
            )
        top -= width + 12
        if stop.exam:
            panel.plate(band := Area(left, top + 12, width, 28), ACCENT, radius=0)
            x, y = band.centre
            panel.text(place_name(stop).upper(), x, y + 8, 13, INK, bold=True, align="center")
        title = entry.title if stop.behind or stop.exam else f"{stop.number}. {entry.title}"
        panel.text(title, left + 2, top, 21, bold=True, fit=width)
        line = score_line(entry, self.progress) if is_open else self._how_to_open(stop)
        panel.text(line, left + 2, top - 32, 15, WARNING if entry.error else SOFT, wrap=width)
        if stop.exam and is_open and not self.progress.best_solution(entry):
            panel.text(self._exam_purpose(stop), left + 2, top - 60, 15, wrap=width)
        if stop is self.campaign.here:
            button = Area(left, area.bottom + 12, width, 54)
            panel.button(Action.CONFIRM, button, "Play", "$confirm", main=True)
            for index, (action, label, key) in enumerate(_FOR_A_RECORD):
                if self.progress.best_solution(entry):
                    button = Area(left + index * (width + 6) / 2, area.bottom + 74, (width - 6) / 2, 46)
                    panel.button(action, button, label, key)

    def _exam_purpose(self, exam: Stop) -> str:
        floor, campaign = exam.floor, self.campaign
        if exam.finale:
            return "The last room of the house. Beyond it is the open air."
        if any(campaign.solved([other]) for other in floor.exams):
            return "You have passed another, so this one is optional."
        above = "finale" if floor is campaign.floors[-1] else "next floor"
        return f"Pass this exam or another beside it, to open the {above}."

    def _how_to_open(self, stop: Stop) -> str:
        floors = self.campaign.floors
        if stop.exam:
            return (
                "Pass another exam here first."
                if stop.finale
                else "Reach the end of this floor's path first."
            )
        if stop is stop.floor.path[0] and floors[stop.floor.number - 1].exams:
            return "Pass an exam on the floor below first."
        return "Solve a level next to it first."


def _blocking_plate(panel: Panel, area: Area) -> None:
    """Lay a plate that also stops clicks from reaching the map under it."""
    panel.clickable("a plate", area)
    panel.plate(area, CARD, radius=14)

"""What is laid over the map: the levels' marks, the floors in small, the heading and a level's card."""

from dataclasses import dataclass

import numpy as np

from ladderbox.core.words import counted
from ladderbox.hosts.seams import Picture
from ladderbox.interaction.actions import Action
from ladderbox.levels.world_map import Floor, Stop
from ladderbox.play.campaign import Campaign
from ladderbox.play.scores import COMPLETION_ICONS, score_line
from ladderbox.profile.progress import Completion, Progress
from ladderbox.scene.house.building import PLINTH
from ladderbox.scene.projection import Area, Projection
from ladderbox.scene.themes import theme_named, tint
from ladderbox.ui.widgets.hud import MARGIN
from ladderbox.ui.widgets.panel import ACCENT, CARD, FAINT, GOOD, SOFT, TEXT, WARNING, Panel, colour_of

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
        tip = "Walk with the arrows, or click a level. Those at the back are challenges."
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

    def mark(self, stop: Stop, projection: Projection) -> None:
        """Lay out the number, the lock or the result that stands over a level."""
        panel = self.panel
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
            colour = TEXT if campaign.floor_beside(way) else FAINT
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
        title = entry.title if stop.behind else f"{stop.number}. {entry.title}"
        panel.text(title, left + 2, top, 21, bold=True, fit=width)
        line = score_line(entry, self.progress) if is_open else "Solve a level next to it first."
        panel.text(line, left + 2, top - 32, 15, WARNING if entry.error else SOFT, wrap=width)
        if stop is self.campaign.here:
            button = Area(left, area.bottom + 12, width, 54)
            panel.button(Action.CONFIRM, button, "Play", "$confirm", main=True)
            for index, (action, label, key) in enumerate(_FOR_A_RECORD):
                if self.progress.best_solution(entry):
                    button = Area(left + index * (width + 6) / 2, area.bottom + 74, (width - 6) / 2, 46)
                    panel.button(action, button, label, key)


def _blocking_plate(panel: Panel, area: Area) -> None:
    """Lay a plate that also stops clicks from reaching the map under it."""
    panel.clickable("a plate", area)
    panel.plate(area, CARD, radius=14)

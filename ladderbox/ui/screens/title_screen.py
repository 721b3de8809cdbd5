"""The first screen: the menu, beside a room that plays itself."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from ladderbox.interaction.actions import Action
from ladderbox.play.demo import Demo
from ladderbox.scene.projection import Area
from ladderbox.ui.pictures.room_picture import RoomPicture
from ladderbox.ui.screens.screen import Context, Screen
from ladderbox.ui.widgets.hud import MARGIN
from ladderbox.ui.widgets.panel import ACCENT, INK, LIT_PLATE, PLATE, SOFT, TEXT, Panel

_MENU_WIDTH, _ITEM = 330, 48


class MenuItem(NamedTuple):
    """A line of the title screen's menu."""

    title: str
    icon: str
    choose: Callable[[], object]
    detail: str = ""


class TitleScreen(Screen):
    """The main menu."""

    music = "morning"

    def __init__(self, context: Context, player: str) -> None:
        super().__init__(context)
        self.chosen, self._player = 0, player
        self._demo, self._clock = Demo(), 0.0
        self._picture = RoomPicture(self.graphics, self._demo.game, _room_area)

    def items(self) -> list[MenuItem]:
        router, begun = self.router, self.progress.data.last or self.progress.data.records
        return [
            MenuItem("Continue" if begun else "Play", "play", router.continue_game),
            MenuItem("The house", "flag", router.show_map),
            MenuItem("Packs", "layer_up", router.show_bundled_packs),
            MenuItem("Endless", "restart", router.show_endless),
            MenuItem("Create", "pencil", router.edit),
            MenuItem("My levels", "levels", router.show_my_levels),
            MenuItem("Faces", "spectacles", router.show_faces),
            MenuItem("Profiles", "person", router.show_profiles, self._player),
            MenuItem("Settings", "sliders", router.show_settings),
            MenuItem("Credits", "star", router.show_credits),
            MenuItem("Quit", "undo", router.quit),
        ]

    def act(self, action: Hashable) -> None:
        items = self.items()
        if action in (Action.UP, Action.DOWN):
            self.chosen = (self.chosen + (1 if action is Action.DOWN else -1)) % len(items)
        elif action is Action.CONFIRM or action in items:
            self.chosen = items.index(action) if isinstance(action, MenuItem) else self.chosen
            items[self.chosen].choose()

    def on_update(self, seconds: float) -> None:
        self._clock += seconds
        if not self.settings.data.reduced_motion:
            self._demo.advance(seconds)

    def appearance(self) -> object:
        return self._picture.appearance(self._clock)

    def on_draw(self) -> None:
        self._picture.draw_still(
            (self, self.chosen, self.hovered, *self.items()), self._lay_out, self.hovered
        )
        self._picture.draw_figures(self._clock, self.progress.face)

    def _lay_out(self, panel: Panel) -> None:
        items, left = self.items(), _menu_left(panel.width)
        top = (panel.height + 136 + _ITEM * len(items)) / 2 + 10
        word = panel.text("Ladder", left - 3, top, 64, bold=True)
        panel.text("box", word.left + word.width, top, 64, ACCENT, bold=True)
        panel.text("One press sends every box sliding.", left, top - 78, 19, SOFT)
        for index, item in enumerate(items):
            area = Area(left, top - 136 - (index + 1) * _ITEM, _MENU_WIDTH, _ITEM - 7)
            chosen, hovered = index == self.chosen, panel.clickable(item, area)
            panel.plate(area, ACCENT if chosen else LIT_PLATE if hovered else PLATE)
            colour, y = INK if chosen else TEXT, area.centre[1]
            panel.icon(item.icon, left + 28, y, 22, colour)
            title = panel.text(item.title, left + 56, y + 11, 19, colour, bold=True)
            if item.detail:
                room, right = _MENU_WIDTH - title.width - 88, left + _MENU_WIDTH - 16
                panel.text(item.detail, right, y + 9, 16, INK if chosen else SOFT, align="right", fit=room)
        panel.text("Has a friend sent you a level's code? Copy it, and press Ctrl+V.", left, 38, 14, SOFT)


def _menu_left(width: float) -> float:
    return max(2 * MARGIN, width / 2 - 490)


def _room_area(width: float, height: float) -> Area:
    left = _menu_left(width) + _MENU_WIDTH + 2 * MARGIN
    return Area(left, 2 * MARGIN, min(640, width - left - MARGIN), height - 4 * MARGIN)

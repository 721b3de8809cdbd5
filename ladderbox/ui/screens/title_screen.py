"""The first screen: the menu, beside a room that plays itself."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from ladderbox.interaction.actions import Action
from ladderbox.levels.identity import fingerprint
from ladderbox.levels.level import Level
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.text import LONGEST, printable
from ladderbox.play.demo import Demo
from ladderbox.profile.progress import Progress
from ladderbox.scene.projection import Area
from ladderbox.ui.pictures.room_picture import RoomPicture
from ladderbox.ui.screens.screen import Context, Screen
from ladderbox.ui.widgets import logo
from ladderbox.ui.widgets.hud import is_wide, margin_of
from ladderbox.ui.widgets.panel import ACCENT, INK, LIT_PLATE, SOFT, TEXT, Panel
from ladderbox.ui.widgets.toolbar import BUTTON, ToolbarButton, lay_out_icon_button

# So many of the menu's first items are words. The rest are a row of icons.
_WORDED, _ICONS_HEIGHT = 6, 84
_STEPS = {Action.UP: -1, Action.LEFT: -1, Action.DOWN: 1, Action.RIGHT: 1}


class MenuItem(NamedTuple):
    """A line of the title screen's menu."""

    title: str
    icon: str
    choose: Callable[[], object]
    detail: str = ""  # It stands in for an icon's title, until that is pointed at.


class SiteLevels(NamedTuple):
    """A website's own level or pack, and the way to go on with it."""

    found: Level | Pack
    play: Callable[[], object]

    def is_begun(self, progress: Progress) -> bool:
        levels = self.found.levels if isinstance(self.found, Pack) else [self.found]
        data = progress.data
        played = {*data.records, *data.bookmarks, data.last and data.last.level}
        return any(isinstance(level, Level) and fingerprint(level) in played for level in levels)


class TitleScreen(Screen):
    """The main menu."""

    music = "morning"

    def __init__(self, context: Context, player: str, site: SiteLevels | None = None) -> None:
        super().__init__(context)
        self.chosen, self._player, self._site = 0, player, site
        self._site_is_begun = False
        self._demo, self._clock = Demo(), 0.0
        self._picture = RoomPicture(self.graphics, self._demo.game, _room_area)

    def on_show(self) -> None:
        self._site_is_begun = bool(self._site and self._site.is_begun(self.progress))

    def items(self) -> list[MenuItem]:
        router, begun = self.router, bool(self.progress.data.last or self.progress.data.records)
        begun, play = (self._site_is_begun, self._site.play) if self._site else (begun, router.continue_game)
        return [
            MenuItem("Continue" if begun else "Play", "play", play),
            MenuItem("The house", "flag", router.show_map),
            MenuItem("Packs", "layer_up", router.show_bundled_packs),
            MenuItem("Endless", "restart", router.show_endless),
            MenuItem("Create", "pencil", router.edit),
            MenuItem("My levels", "levels", router.show_my_levels),
            MenuItem("Faces", "spectacles", router.show_faces),
            MenuItem("Profiles", "person", router.show_profiles, self._player),
            MenuItem("Settings", "sliders", router.show_settings),
            MenuItem("Credits", "star", router.show_credits),
            *([MenuItem("Quit", "leave", router.quit)] if self.window.can_quit else []),
        ]

    @property
    def cursor(self) -> Hashable:
        return self.items()[self.chosen]

    def move_cursor(self, name: Hashable) -> None:
        self.chosen = next((index for index, item in enumerate(self.items()) if item == name), self.chosen)

    def act(self, action: Hashable) -> None:
        items = self.items()
        if isinstance(action, Action) and action in _STEPS:
            self.chosen = (self.chosen + _STEPS[action]) % len(items)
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
        items, places = self.items(), _places(panel.width, panel.height)
        if self._site:
            _lay_out_title(panel, printable(self._site.found.title, LONGEST["title"]), places.logo)
        else:
            logo.lay_out_logo(panel, places.logo.left, places.logo.bottom, places.logo.width / logo.WIDTH)
        menu, rows = places.menu, _WORDED // places.columns
        width, height = menu.width / places.columns, (menu.height - _ICONS_HEIGHT) / rows
        for index, item in enumerate(items[:_WORDED]):
            column, row = divmod(index, rows)
            area = Area(
                menu.left + column * width, menu.bottom + menu.height - (row + 1) * height, width, height
            )
            chosen, hovered = index == self.chosen, panel.clickable(item, area)
            if chosen or hovered:
                panel.plate(area.grown(-2), ACCENT if chosen else LIT_PLATE, radius=height)
            colour, y, size = INK if chosen else TEXT, area.centre[1], 24 if width > 200 else 20
            panel.icon(item.icon, area.left + 26, y, 20, INK if chosen else ACCENT)
            panel.text(item.title, area.left + 48, y + 0.56 * size, size, colour, bold=True)

        for index, item in enumerate(items[_WORDED:], _WORDED):
            area = Area(menu.left + 4 + (index - _WORDED) * (BUTTON + 14), menu.bottom + 22, BUTTON, BUTTON)
            button = ToolbarButton(item, item.icon, item.title, "", on=index == self.chosen)
            lit = lay_out_icon_button(panel, button, area) or button.on
            words, colour = item.title if lit else item.detail or item.title, ACCENT if lit else SOFT
            panel.text(words, area.centre[0], area.bottom - 5, 13, colour, align="center", fit=BUTTON + 12)


def _lay_out_title(panel: Panel, title: str, area: Area) -> None:
    """Lay out a site's title in the logo's place: large if it fits on one line, or else on two."""
    large = 0.45 * area.height
    if panel.measure(large, bold=True)(title) < area.width:
        panel.text(title, area.left, area.bottom + 1.2 * large, large, bold=True)
    else:
        top = area.bottom + 0.85 * area.height
        panel.text(title, area.left, top, 0.3 * area.height, bold=True, wrap=area.width, most_lines=2)


class _Places(NamedTuple):
    logo: Area
    menu: Area
    columns: int
    room: Area


def _places(width: float, height: float) -> _Places:
    """Return the layout: the menu beside the room in a wide window, or else under it."""
    margin, wide = margin_of(width, height), is_wide(width, height)
    columns = 1 if wide and height >= 560 else 2
    high = _WORDED / columns * (50 if height >= 560 else 44) + _ICONS_HEIGHT
    across = 290 if columns == 1 else 316
    name = min(470 if height >= 560 else 300, width * 0.44 if wide else width - 4 * margin)
    name_height = 1.4 * name / logo.WIDTH
    if wide:
        left, gap = max(2 * margin, width / 2 - 500), margin + 4
        bottom = (height - high - gap - name_height) / 2
        room_left = left + max(across, name) + margin
        room = Area(room_left, 2 * margin, min(600, width - room_left - margin), height - 4 * margin)
        return _Places(
            Area(left, bottom + high + gap, name, name_height),
            Area(left, bottom, across, high),
            columns,
            room,
        )
    top = height - 2 * margin - name_height
    room = Area(margin, high + 2 * margin, width - 2 * margin, top - high - 4 * margin)
    menu = Area((width - across) / 2, margin, across, high)
    return _Places(Area((width - name) / 2, top, name, name_height), menu, columns, room)


def _room_area(width: float, height: float) -> Area:
    return _places(width, height).room

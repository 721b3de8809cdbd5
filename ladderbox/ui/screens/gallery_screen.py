"""Choosing among level files: pages of thumbnails."""

from collections.abc import Hashable, Sequence
from enum import Enum, auto
from typing import Generic, TypeVar

from ladderbox.interaction.actions import Action
from ladderbox.levels.playlist import Entry
from ladderbox.levels.text import printable
from ladderbox.scene.projection import Area
from ladderbox.scene.themes import theme_named
from ladderbox.ui.screens.screen import Context, Screen
from ladderbox.ui.widgets.cards import Choice, label_level_card
from ladderbox.ui.widgets.hud import MARGIN
from ladderbox.ui.widgets.panel import ACCENT, SOFT, WARNING, Panel

_COLUMNS, _ROWS = 5, 2
_PAGE = _COLUMNS * _ROWS


class PageTurn(Enum):
    """The buttons that go to another page."""

    EARLIER = auto()
    LATER = auto()


_STEPS = {
    Action.LEFT: -1,
    Action.RIGHT: 1,
    Action.UP: -_COLUMNS,
    Action.DOWN: _COLUMNS,
    PageTurn.EARLIER: -_PAGE,
    PageTurn.LATER: _PAGE,
}
Listed = TypeVar("Listed", bound=Entry)


class GalleryScreen(Screen, Generic[Listed]):
    """The base of the screens that list levels as pages of thumbnails."""

    name = "Levels"
    choices: tuple[Choice, ...] = (Choice(Action.BACK, "Menu", "$back"),)
    when_empty = note = ""

    def __init__(self, context: Context, entries: Sequence[Listed]) -> None:
        super().__init__(context)
        self.chosen = 0
        self.list_entries(entries)

    def list_entries(self, entries: Sequence[Listed]) -> None:
        """Show these entries, and look at each one's file again."""
        self.entries, self.chosen = entries, max(0, min(self.chosen, len(entries) - 1))
        self._unread = dict.fromkeys(reversed(entries))

    def on_read(self, entry: Listed) -> None:
        """Note that an entry's file has been looked at."""

    def headings(self) -> tuple[str, str]:
        """Return the headings for the top left and the top right."""
        raise NotImplementedError

    def caption(self, entry: Listed) -> tuple[str, str]:
        """Return the line to show under a level's title, and the name of an icon, or "" for none."""
        raise NotImplementedError

    def open(self, entry: Listed) -> None:
        """Act on the level that the player has chosen."""
        raise NotImplementedError

    @property
    def _page(self) -> Sequence[Listed]:
        first = self.chosen - self.chosen % _PAGE
        return self.entries[first : first + _PAGE]

    def act(self, action: Hashable) -> None:
        if action is Action.BACK:
            self.router.show_title()
        elif action in _STEPS:
            self.chosen = max(0, min(self.chosen + _STEPS[action], len(self.entries) - 1))
        elif self.entries and (action is Action.CONFIRM or action in self.entries):
            self.chosen = self.chosen if action is Action.CONFIRM else self.entries.index(action)
            self.entries[self.chosen].refresh()
            self.open(self.entries[self.chosen])

    def on_show(self) -> None:
        self.list_entries(self.entries)

    def on_mouse_scroll(self, x: float, y: float, up: float) -> None:
        if up and len(self.entries) > _PAGE:
            self.act(PageTurn.EARLIER if up > 0 else PageTurn.LATER)

    def on_update(self, seconds: float) -> None:
        # Only one file is read in each frame, so that the screen stays responsive.
        if self._unread:
            entry = next(
                (entry for entry in self._page if entry in self._unread), next(reversed(self._unread))
            )
            del self._unread[entry]
            entry.refresh()
            self.on_read(entry)

    def appearance(self) -> object:
        seen = [
            (self.graphics.thumbnails.of(entry.level), self.caption(entry), entry.error)
            for entry in self._page
        ]
        return self.chosen, self.headings(), seen, self.choices, self.note

    def on_draw(self) -> None:
        self.draw_hud(self.appearance(), theme_named(""), self._lay_out)

    def _lay_out(self, panel: Panel) -> None:
        (title, tally), top = self.headings(), panel.height - MARGIN
        panel.text("LADDERBOX", MARGIN, top, 13, ACCENT, bold=True)
        panel.text(title, MARGIN, top - 19, 30, bold=True, fit=panel.width - 2 * MARGIN - 220)
        panel.text(tally, panel.width - MARGIN, top - 28, 19, ACCENT, bold=True, align="right")

        panel.text(self.note, MARGIN, top - 57, 15, SOFT, fit=panel.width - 2 * MARGIN)

        width = min((panel.width - 2 * MARGIN + 12) / _COLUMNS, (panel.height - 200) / _ROWS - 50)
        left, middle = (panel.width - width * _COLUMNS + 12) / 2, panel.height / 2
        for index, entry in enumerate(self._page):
            row, column = divmod(index, _COLUMNS)
            self._tile(
                panel,
                entry,
                Area(left + column * width, middle + 6 - row * (width + 50), width - 12, width + 38),
            )
        if not self.entries:
            panel.text(self.when_empty, panel.width / 2, middle + 30, 19, SOFT, align="center", wrap=560)
        self._footer(panel)

    def _tile(self, panel: Panel, entry: Listed, area: Area) -> None:
        left, bottom, width, height = area
        panel.tile(entry, area, chosen=entry is self.entries[self.chosen])
        if picture := self.graphics.thumbnails.of(entry.level):
            panel.picture(picture, Area(left + 8, bottom + height - width + 8, width - 16, width - 16))
        text, icon = ("Has a mistake", "") if entry.error else self.caption(entry)
        label_level_card(panel, area, entry.title, text, WARNING if entry.error else SOFT, icon)

    def _footer(self, panel: Panel) -> None:
        for index, choice in enumerate(self.choices):
            panel.button(choice.name, Area(MARGIN + 128 * index, 16, 118, 54), choice.label, choice.key)
        left, right = MARGIN + 128 * len(self.choices) + 8, panel.width - MARGIN
        if (pages := -(-len(self.entries) // _PAGE)) > 1:
            panel.button(PageTurn.EARLIER, Area(right - 190, 16, 54, 54), "<")
            panel.text(f"{self.chosen // _PAGE + 1} of {pages}", right - 95, 52, 16, align="center")
            panel.button(PageTurn.LATER, Area(right - 54, 16, 54, 54), ">")
        if self.entries and (error := self.entries[self.chosen].error):
            text = printable(str(error.problems[0]), 150)
            panel.text(text, left, 70, 14, WARNING, wrap=right - 200 - left, most_lines=4)

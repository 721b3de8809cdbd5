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
from ladderbox.ui.widgets.hud import margin_of
from ladderbox.ui.widgets.panel import ACCENT, FINGER, SOFT, WARNING, Panel
from ladderbox.ui.widgets.scale import SMALL

_MOST_COLUMNS, _MOST_ROWS, _LEAST_TILE, _LARGEST_TILE = 5, 3, 150, 230
# A tile is a square picture, with this much more for its labels.
_LABELS, _GAP = 50, 12


class PageTurn(Enum):
    """The buttons that go to another page."""

    EARLIER = auto()
    LATER = auto()


Listed = TypeVar("Listed", bound=Entry)


class GalleryScreen(Screen, Generic[Listed]):
    """The base of the screens that list levels as pages of thumbnails."""

    name = "Levels"
    choices: tuple[Choice, ...] = (Choice(Action.BACK, "Menu", "$back"),)
    when_empty = note = ""

    def __init__(self, context: Context, entries: Sequence[Listed]) -> None:
        super().__init__(context)
        self.chosen = 0
        self._columns, self._lines = _MOST_COLUMNS, 2  # as they were last laid out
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
        first = self.chosen - self.chosen % self._page_size
        return self.entries[first : first + self._page_size]

    @property
    def _page_size(self) -> int:
        return self._columns * self._lines

    @property
    def subject(self) -> str:
        return self.headings()[0]

    @property
    def cursor(self) -> Hashable:
        return self.entries[self.chosen] if self.entries else None

    def move_cursor(self, name: Hashable) -> None:
        self.chosen = self.entries.index(name) if name in self.entries else self.chosen

    def act(self, action: Hashable) -> None:
        steps: dict[Hashable, int] = {
            Action.LEFT: -1,
            Action.RIGHT: 1,
            Action.UP: -self._columns,
            Action.DOWN: self._columns,
            PageTurn.EARLIER: -self._page_size,
            PageTurn.LATER: self._page_size,
        }
        if action is Action.BACK:
            self.router.show_title()
        elif action in steps:
            self.chosen = max(0, min(self.chosen + steps[action], len(self.entries) - 1))
        elif self.entries and (action is Action.CONFIRM or action in self.entries):
            self.chosen = self.chosen if action is Action.CONFIRM else self.entries.index(action)
            self.entries[self.chosen].refresh()
            self.open(self.entries[self.chosen])

    def on_show(self) -> None:
        self.list_entries(self.entries)

    def on_mouse_scroll(self, x: float, y: float, up: float) -> None:
        if up and len(self.entries) > self._page_size:
            self.act(PageTurn.EARLIER if up > 0 else PageTurn.LATER)

    def swiped(self, across: float, up: float) -> bool:
        self.on_mouse_scroll(0, 0, across if abs(across) > abs(up) else -up)
        return True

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
        (title, tally), margin = self.headings(), margin_of(panel.width, panel.height)
        width, top = panel.width - 2 * margin, panel.height - margin
        beside = panel.text(tally, panel.width - margin, top - 12, 17, ACCENT, bold=True, align="right")
        size = 34 if min(panel.width, panel.height) >= SMALL else 26
        line = panel.text(title, margin, top, size, bold=True, fit=width - beside.width - 16)
        error = self.entries[self.chosen].error if self.entries else None
        note, colour = (printable(str(error.problems[0]), 150), WARNING) if error else (self.note, SOFT)
        # The note's place is kept even when it is empty, so that the tiles do not move.
        under = Area(margin, line.bottom - (high := 40 if panel.height > 400 else 20), width, high)
        panel.paragraph(note, under, 15, colour)
        panel.say(title, note)
        floor = self._footer(panel, margin) + _GAP
        room = Area(margin, floor, width, under.bottom - floor)
        self._tiles(panel, room)
        if not self.entries:
            words = Area(0, room.bottom, min(560, width), 0.7 * room.height + 20)
            panel.paragraph(self.when_empty, words._replace(left=(panel.width - words.width) / 2), 18)

    def _tiles(self, panel: Panel, room: Area) -> None:
        """Lay out as many tiles as fit at a good size. A few are larger, and in the middle."""
        count = len(self.entries)
        self._columns = max(1, min(_MOST_COLUMNS, count, int((room.width + _GAP) // (_LEAST_TILE + _GAP))))
        needed = -(-count // self._columns)
        self._lines = max(1, min(_MOST_ROWS, needed, int(room.height // (_LEAST_TILE + _LABELS))))
        width, height = (room.width + _GAP) / self._columns, room.height / self._lines
        width = min(width, _LARGEST_TILE, max(_LEAST_TILE + _GAP, height - _LABELS))
        height, (x, y) = min(height, width + _LABELS), room.centre
        for index, entry in enumerate(self._page):
            row, column = divmod(index, self._columns)
            corner = x + (column - self._columns / 2) * width, y + (self._lines / 2 - row - 1) * height
            self._tile(panel, entry, Area(*corner, width, height).grown(-_GAP / 2))
        if (pages := -(-len(self.entries) // self._page_size)) > 1:
            self._page_buttons(panel, pages)

    def _tile(self, panel: Panel, entry: Listed, area: Area) -> None:
        side = min(area.width, area.height - _LABELS) - 16
        panel.tile(entry, area, chosen=entry is self.entries[self.chosen])
        if picture := self.graphics.thumbnails.of(entry.level):
            panel.picture(
                picture, Area(area.centre[0] - side / 2, area.bottom + area.height - side - 8, side, side)
            )
        text, icon = ("Has a mistake", "") if entry.error else self.caption(entry)
        label_level_card(panel, area, entry.title, text, WARNING if entry.error else SOFT, icon)

    def _footer(self, panel: Panel, margin: float) -> float:
        """Lay out the choices, and return the top of the footer. A narrow one has two rows."""
        width, beside = panel.width - 2 * margin, panel.width >= 600
        each = min(128, (width + 8 - 170 * beside) / len(self.choices))
        for index, choice in enumerate(self.choices):
            panel.button(
                choice.name, Area(margin + each * index, margin, each - 8, 52), choice.label, choice.key
            )
        return margin + 52 + (0 if beside else FINGER + 6)

    def _page_buttons(self, panel: Panel, pages: int) -> None:
        margin = margin_of(panel.width, panel.height)
        x, y = (
            (panel.width - margin - 78, margin + 26) if panel.width >= 600 else (panel.width / 2, margin + 82)
        )
        panel.text(f"{self.chosen // self._page_size + 1} of {pages}", x, y + 9, 16, align="center")
        for turn, way in (PageTurn.EARLIER, -1), (PageTurn.LATER, 1):
            panel.button(turn, Area(x + 56 * way, y, 0, 0).grown(FINGER / 2), "")
            panel.labels[turn] = "Next page" if way > 0 else "Previous page"
            panel.icon("chevron", x + 56 * way, y, 20, angle=180 * (way < 0))

"""Choosing a level: pages of thumbnails."""

from collections.abc import Hashable
from functools import lru_cache
from typing import TYPE_CHECKING

import arcade

from ladderbox.app.hud import MARGIN
from ladderbox.app.panel import ACCENT, SOFT, WARNING, Panel, texture_of
from ladderbox.app.screen import Screen
from ladderbox.levels.loader import Level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.levels.text import plain
from ladderbox.play.actions import Action
from ladderbox.play.playlist import FileEntry
from ladderbox.play.side_game import timer_text
from ladderbox.scene.projector import Area
from ladderbox.scene.rendering import thumbnail
from ladderbox.scene.themes import theme_named

if TYPE_CHECKING:
    from ladderbox.app.window import GameWindow

_COLUMNS, _ROWS = 5, 2
_PAGE = _COLUMNS * _ROWS
_STEPS = {
    Action.LEFT: -1,
    Action.RIGHT: 1,
    Action.UP: -_COLUMNS,
    Action.DOWN: _COLUMNS,
    "earlier": -_PAGE,
    "later": _PAGE,
}
_THUMBNAIL = 256


class LevelsScreen(Screen):
    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        self._entries = window.playlist.entries
        self.chosen = self._entries.index(window.playlist.current)
        self._pictures: dict[FileEntry, arcade.Texture | None] = {}

    @property
    def _page(self) -> list[FileEntry]:
        first = self.chosen - self.chosen % _PAGE
        return self._entries[first : first + _PAGE]

    def act(self, action: Hashable) -> None:
        if action in _STEPS:
            self.chosen = min(max(0, self.chosen + _STEPS[action]), len(self._entries) - 1)
        elif action is Action.BACK:
            self.window.resume()
        elif action is Action.ENDLESS:
            self.window.show_endless()
        elif action is Action.CONFIRM or isinstance(action, FileEntry):
            entry = action if isinstance(action, FileEntry) else self._entries[self.chosen]
            self.chosen = self._entries.index(entry)
            entry.refresh()
            if entry.level:
                self.window.show_level(entry)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if scroll_y and len(self._entries) > _PAGE:
            self.act("earlier" if scroll_y > 0 else "later")

    def on_update(self, delta_time: float) -> None:
        # One thumbnail a frame, so that the screen answers at once.
        if entry := next((entry for entry in self._page if entry not in self._pictures), None):
            entry.refresh()
            self._pictures = {other: self._pictures[other] for other in self._page if other in self._pictures}
            self._pictures[entry] = _picture(entry.level) if entry.level else None

    def on_draw(self) -> None:
        self.window.hud_layer.draw((self, self.chosen, self.hovered, *self._pictures), self._paint)

    def _paint(self) -> None:
        self.window.painter.paint_sky(theme_named(""))
        panel = self.window.hud
        panel.begin(self.hovered)
        solved = sum(entry.best is not None for entry in self._entries)
        top = panel.height - MARGIN
        panel.text("LADDERBOX", MARGIN, top, 13, ACCENT, bold=True)
        panel.text(self._entries[self.chosen].chapter, MARGIN, top - 19, 30, bold=True)
        tally = (
            "All solved. Well done!"
            if solved == len(self._entries)
            else f"{solved} of {len(self._entries)} solved"
        )
        panel.text(tally, panel.width - MARGIN, top - 28, 19, ACCENT, bold=True, align="right")

        width = min((panel.width - 2 * MARGIN + 12) / _COLUMNS, (panel.height - 200) / _ROWS - 50)
        left, middle = (panel.width - width * _COLUMNS + 12) / 2, panel.height / 2
        for index, entry in enumerate(self._page):
            row, column = divmod(index, _COLUMNS)
            self._tile(
                panel, entry, Area(left + column * width, middle - row * (width + 50), width - 12, width + 38)
            )
        self._footer(panel)
        panel.draw()

    def _tile(self, panel: Panel, entry: FileEntry, area: Area) -> None:
        left, bottom, width, height = area
        panel.tile(entry, area, chosen=entry is self._entries[self.chosen])
        if picture := self._pictures.get(entry):
            panel.picture(picture, Area(left + 8, bottom + height - width + 8, width - 16, width - 16))
        panel.text(
            plain(f"{entry.number}. {entry.title}", int(width / 8.2)), left + 10, bottom + 50, 15, bold=True
        )
        par = entry.level.par if isinstance(entry.level, Puzzle) else None
        if entry.error:
            panel.text("Has a mistake", left + 10, bottom + 28, 14, WARNING)
            return
        facts = [f"Par {par}"] * bool(par) + [f"best {entry.best}"] * (entry.best is not None)
        if isinstance(entry.level, SideLevel):
            facts = ["Side view"] if entry.best is None else [f"Best {timer_text(entry.best, 2)}"]
        panel.text("  \u00b7  ".join(facts), left + 10, bottom + 28, 14, SOFT)
        if entry.best is not None:
            icon = "star" if par and entry.best <= par else "tick"
            panel.icon(icon, left + width - 20, bottom + 19, 20, ACCENT)

    def _footer(self, panel: Panel) -> None:
        panel.button(Action.BACK, Area(MARGIN, 16, 120, 54), "Back", "Esc")
        panel.button(Action.ENDLESS, Area(MARGIN + 132, 16, 120, 54), "Endless", "N")
        pages = -(-len(self._entries) // _PAGE)
        if pages > 1:
            right = panel.width - MARGIN
            panel.button("earlier", Area(right - 190, 16, 54, 54), "<")
            panel.text(f"{self.chosen // _PAGE + 1} of {pages}", right - 95, 52, 16, align="center")
            panel.button("later", Area(right - 54, 16, 54, 54), ">")
        if error := self._entries[self.chosen].error:
            panel.text(
                plain(str(error.problems[0]), 200), panel.width / 2, 68, 15, WARNING, align="center", wrap=400
            )
        else:
            panel.text(
                "Click a level, or use the arrows and Enter", panel.width / 2, 52, 16, SOFT, align="center"
            )


@lru_cache(maxsize=3 * _PAGE)
def _picture(level: Level) -> arcade.Texture:
    return texture_of(thumbnail(level, _THUMBNAIL))

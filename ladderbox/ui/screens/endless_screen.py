"""Choosing a difficulty for Endless, and waiting for a room."""

from collections.abc import Hashable
from functools import partial

from ladderbox.interaction.actions import Action
from ladderbox.interaction.dialog import Button, Dialog
from ladderbox.interaction.notice import COMPILING, Notice
from ladderbox.levels.playlist import Entry
from ladderbox.play.endless import DIFFICULTIES, Difficulty, Endless, difficulty_of
from ladderbox.scene.art import Art
from ladderbox.scene.projection import Area
from ladderbox.scene.themes import theme_named
from ladderbox.search.budget import GaveUpError
from ladderbox.ui.screens.screen import Context, Screen
from ladderbox.ui.widgets.hud import is_wide, margin_of
from ladderbox.ui.widgets.panel import ACCENT, LIT_PLATE, SOFT, WARNING, Panel
from ladderbox.ui.widgets.scale import SMALL

_STEPS = {Action.LEFT: -1, Action.UP: -1, Action.RIGHT: 1, Action.DOWN: 1}


class EndlessScreen(Screen):
    """The menu of Endless's difficulties. It starts a room as soon as one has been made."""

    name = "Endless"

    def __init__(self, context: Context, endless: Endless) -> None:
        super().__init__(context)
        self.endless = endless
        self._chosen = endless.difficulty
        self._waiting = False
        self._failure: Notice | None = None

    @property
    def cursor(self) -> Hashable:
        return self._chosen

    def move_cursor(self, name: Hashable) -> None:
        if isinstance(name, Difficulty) and not self._waiting:
            self._chosen = name

    def act(self, action: Hashable) -> None:
        if action is Action.BACK:
            self.router.show_title()
        elif isinstance(action, Action) and action in _STEPS:
            index = DIFFICULTIES.index(self._chosen) + _STEPS[action]
            self._chosen, self._waiting = DIFFICULTIES[min(max(0, index), len(DIFFICULTIES) - 1)], False
        elif action is Action.CONFIRM or isinstance(action, Difficulty):
            self._begin(action if isinstance(action, Difficulty) else self._chosen)

    def has_next(self, entry: Entry) -> bool:
        return difficulty_of(entry) is not None

    def level_won(self, entry: Entry, replay: str | None) -> None:
        self.endless.collect()

    def play_next(self, entry: Entry) -> None:
        super().play_next(entry)
        if difficulty := difficulty_of(entry):
            self._begin(difficulty)

    def _begin(self, difficulty: Difficulty) -> None:
        self._chosen, self._waiting, self._failure = difficulty, False, None
        self.endless.choose(difficulty)
        if (last := self.progress.unfinished_in(difficulty.caption)) and (entry := last.entry()):
            buttons = [Button("A new room", self._wait), Button("Carry on", partial(self.play, entry))]
            self.router.ask(Dialog("You left a room unfinished", entry.title, buttons))
        else:
            self._wait()

    def _wait(self) -> None:
        self._waiting = True

    def play(self, entry: Entry) -> None:
        """Play a room of Endless, and meanwhile make the next."""
        self._waiting = False
        if difficulty := difficulty_of(entry):
            self.endless.choose(difficulty)
            self.endless.make_ahead()
        self.router.play(entry, self)

    def on_update(self, seconds: float) -> None:
        self.endless.collect()
        if self._waiting:
            try:
                if entry := self.endless.take():
                    self.play(entry)
            except GaveUpError as error:
                self._waiting = False
                self._failure = Notice(
                    "No room this time", f"Choose it to try again ({error}).", warning=True
                )

    def appearance(self) -> Notice | None:
        if self._waiting:
            return COMPILING if self.jobs.compiling else Notice("Making a room\u2026")
        return self._failure

    def on_draw(self) -> None:
        self.draw_hud((self._chosen, self.appearance()), theme_named(self._chosen.theme), self._lay_out)

    def _lay_out(self, panel: Panel) -> None:
        x, margin, low = panel.width / 2, margin_of(panel.width, panel.height), panel.height < SMALL
        across, columns = panel.width - 2 * margin, 4 if is_wide(panel.width, panel.height) else 2
        width = min(216, across / columns)
        height = min(1.2 * width, (panel.height - (170 if low else 260)) * columns / len(DIFFICULTIES))
        top = panel.height / 2 + height * len(DIFFICULTIES) / columns / 2 - 4
        panel.label("Endless", x, top + (80 if low else 108), 32 if low else 48)
        panel.text("New rooms, from the pieces you have met.", x, top + 36, 16, SOFT, align="center")
        for index, difficulty in enumerate(DIFFICULTIES):
            row, column = divmod(index, columns)
            area = Area(x + (column - columns / 2) * width, top - (row + 1) * height, width, height)
            self._tile(panel, difficulty, area.grown(-7))
        if notice := self.appearance():
            panel.say(notice.heading, notice.text)
            line = panel.label(notice.heading, x, area.bottom - 6, 20, WARNING if notice.warning else ACCENT)
            panel.text(
                notice.text, x, line.bottom, 15, SOFT, align="center", wrap=min(700, across - 240 * low)
            )
        panel.button(Action.BACK, Area(margin, margin, 110, 52), "Menu", "$back")

    def _tile(self, panel: Panel, difficulty: Difficulty, area: Area) -> None:
        """Lay out a difficulty, with a pile of as many crates as it has steps."""
        panel.tile(difficulty, area, chosen=difficulty == self._chosen, radius=18)
        x, steps, side = area.centre[0], DIFFICULTIES.index(difficulty) + 1, min(34, (area.height - 92) / 4)
        floor = area.bottom + 80
        panel.plate(Area(area.left + 14, floor - 3, area.width - 28, 3), LIT_PLATE)
        for column in range(steps):
            for row in range(column + 1):
                art = Art.GOLD if row == steps - 1 else Art.CRATE
                panel.sprite(art, Area(x + (column - steps / 2) * side, floor + row * side, side, side))
        panel.label(difficulty.name, x, floor - 12, 26)
        par = f"Par {difficulty.min_par} to {difficulty.spec.max_par}"
        panel.text(par, x, floor - 47, 15, SOFT, align="center")

"""Choosing a difficulty for Endless, and waiting for a room."""

from collections.abc import Hashable
from functools import partial

from ladderbox.core.words import counted
from ladderbox.interaction.actions import Action
from ladderbox.interaction.dialog import Button, Dialog
from ladderbox.interaction.notice import COMPILING, Notice
from ladderbox.levels.playlist import Entry
from ladderbox.play.endless import DIFFICULTIES, Difficulty, Endless, difficulty_of
from ladderbox.scene.projection import Area
from ladderbox.scene.themes import theme_named
from ladderbox.search.budget import GaveUpError
from ladderbox.ui.screens.screen import Context, Screen
from ladderbox.ui.widgets.hud import MARGIN
from ladderbox.ui.widgets.panel import ACCENT, SOFT, WARNING, Panel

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
                    "No room this time", f"Press Enter to try again ({error}).", warning=True
                )

    def appearance(self) -> Notice | None:
        if self._waiting:
            return COMPILING if self.jobs.compiling else Notice("Making a room\u2026")
        return self._failure

    def on_draw(self) -> None:
        self.draw_hud((self._chosen, self.appearance()), theme_named(self._chosen.theme), self._lay_out)

    def _lay_out(self, panel: Panel) -> None:
        x, y = panel.width / 2, panel.height / 2
        panel.label("Endless", x, y + 220, 44)
        panel.text(
            "Fresh rooms, with the pieces that you have met. How hard?", x, y + 160, 19, SOFT, align="center"
        )
        for index, difficulty in enumerate(DIFFICULTIES):
            self._tile(panel, difficulty, Area(x - 424 + index * 216, y - 100, 200, 200))
        if notice := self.appearance():
            panel.label(notice.heading, x, y - 135, 22, WARNING if notice.warning else ACCENT)
            panel.text(notice.text, x, y - 170, 16, SOFT, align="center", wrap=700)
        panel.button(Action.BACK, Area(MARGIN, 16, 120, 54), "Menu", "$back")

    def _tile(self, panel: Panel, difficulty: Difficulty, area: Area) -> None:
        panel.tile(difficulty, area, chosen=difficulty == self._chosen)
        x, y = area.centre
        stars, spec = DIFFICULTIES.index(difficulty) + 1, difficulty.spec
        for star in range(stars):
            panel.icon("star", x + (star - (stars - 1) / 2) * 34, y + 52, 30, ACCENT)
        panel.label(difficulty.name, x, y + 18, 26)
        panel.text(f"Par {difficulty.min_par} to {spec.max_par}", x, y - 24, 16, SOFT, align="center")
        kind = "Most have a catch" if difficulty.with_catch else counted(spec.crates, "crate")
        panel.text(kind, x, y - 48, 16, SOFT, align="center")

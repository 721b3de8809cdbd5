"""The page of credits."""

from collections.abc import Hashable

from ladderbox.interaction.actions import Action
from ladderbox.play.credits import CREDITS
from ladderbox.scene.projection import Area
from ladderbox.scene.themes import theme_named
from ladderbox.ui.screens.screen import Context, Screen
from ladderbox.ui.widgets.panel import ACCENT, Panel


class CreditsScreen(Screen):
    """Shows the credits, and goes back to the screen that opened it."""

    def __init__(self, context: Context, opener: Screen) -> None:
        super().__init__(context)
        self._opener = opener

    def act(self, action: Hashable) -> None:
        if action in (Action.BACK, Action.CONFIRM):
            self.router.show(self._opener)

    def appearance(self) -> None:
        return None

    def on_draw(self) -> None:
        self.draw_hud(None, theme_named("midnight"), self._lay_out)

    def _lay_out(self, panel: Panel) -> None:
        x, wrap = panel.width / 2, panel.width - 48
        top = panel.label("Credits", x, panel.height / 2 + 270, 44).bottom - 24
        for heading, words in CREDITS:
            top = panel.label(heading, x, top, 15, ACCENT).bottom - 2
            top = panel.text(words, x, top, 20, align="center", wrap=wrap).bottom - 22
        panel.button(Action.BACK, Area(x - 70, top - 60, 140, 48), "Back")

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
        x, low = panel.width / 2, panel.height < 600
        columns = 2 if low and panel.width > panel.height else 1
        width, step = (panel.width - 24) / columns, 62 if low else 76
        rows = -(-len(CREDITS) // columns)
        top = (panel.height + rows * step) / 2 - 4
        panel.label("Credits", x, top + (52 if low else 80), 32 if low else 48)
        for index, (heading, words) in enumerate(CREDITS):
            row, column = divmod(index, columns)
            alone = index == len(CREDITS) - 1 and not column
            middle = x if alone else x + (column - (columns - 1) / 2) * width
            line = panel.label(heading, middle, top - row * step, 15, ACCENT)
            panel.text(words, middle, line.bottom, 16 if low else 19, align="center", wrap=width - 12)
        panel.button(Action.BACK, Area(x - 70, top - rows * step - 50, 140, 48), "Back")

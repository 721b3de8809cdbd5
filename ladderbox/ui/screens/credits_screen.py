"""The page of credits."""

from collections.abc import Hashable

from ladderbox.interaction.actions import Action
from ladderbox.levels.world_map import DEPTH
from ladderbox.play.credits import CREDITS
from ladderbox.scene.faces import wearing
from ladderbox.scene.house.balloon import SEAT, basket_quads, envelope_quads
from ladderbox.scene.house.building import gold_box
from ladderbox.scene.house.ending import WIDE
from ladderbox.scene.house.landscape import DUSK, NIGHT, landscape_quads
from ladderbox.scene.house.view import MapView
from ladderbox.scene.projection import Area
from ladderbox.scene.quads import joined
from ladderbox.scene.themes import tint
from ladderbox.ui.screens.screen import Context, Screen
from ladderbox.ui.widgets.panel import ACCENT, Panel
from ladderbox.ui.widgets.scale import SMALL

_HIGH_UP, _FULL_HEIGHT = MapView(0, 70, 12, 24), 600
# It is late enough for white words to be read against the horizon.
_LATE_DUSK = DUSK.towards(NIGHT, 0.55)._replace(stars=tint("#ffffff", 0.3))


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
        self.graphics.hud_cache.draw(self, self._paint_backdrop)
        self.graphics.hud.show(self._lay_out, self.hovered)

    def _paint_backdrop(self) -> None:
        """Paint the dusk, with the balloon far away in it."""
        painter, size = self.graphics.painter, self.window.size
        seen = (view := _HIGH_UP.projection(size)).seen(size)
        x, y, z = foot = seen.left + 0.87 * seen.width, seen.bottom + 0.52 * seen.height, DEPTH
        box = wearing(gold_box((x, y + SEAT, z), glad=True, shadow=False), self.progress.face)
        balloon = joined(envelope_quads(foot, 1), box, basket_quads(foot))
        painter.paint_flat(landscape_quads(seen, _LATE_DUSK), view, feather=False)
        # In an upright or a low window, the words need all of the width.
        if seen.width > WIDE * seen.height and size[1] >= _FULL_HEIGHT * self.graphics.scale.unit:
            painter.paint_flat(balloon, view)

    def _lay_out(self, panel: Panel) -> None:
        x, low = panel.width / 2, panel.height < _FULL_HEIGHT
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
            panel.text(
                words,
                middle,
                line.bottom,
                16 if low or width < SMALL else 19,
                align="center",
                wrap=width - 12,
            )
        panel.button(Action.BACK, Area(x - 70, top - rows * step - 50, 140, 48), "Back")

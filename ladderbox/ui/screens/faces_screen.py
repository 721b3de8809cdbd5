"""The page on which the gold box's face is chosen."""

from collections.abc import Hashable

from ladderbox.core.words import counted
from ladderbox.interaction.actions import ARROWS, Action
from ladderbox.play.campaign import Campaign
from ladderbox.scene.celebration import lone_gold_box
from ladderbox.scene.faces import FACES, Face, wearing
from ladderbox.scene.figures import blinking
from ladderbox.scene.projection import Area, Projection
from ladderbox.scene.quads import joined
from ladderbox.scene.sounds import Sound
from ladderbox.scene.themes import WHITE, theme_named, tint
from ladderbox.ui.screens.screen import Context, Screen
from ladderbox.ui.widgets.hud import margin_of
from ladderbox.ui.widgets.panel import ACCENT, GOOD, SOFT, TEXT, Panel
from ladderbox.ui.widgets.toolbar import BUTTON, ToolbarButton, lay_out_icon_button

_GAP, _LARGEST_TILE, _CAPTION = 12, 240, 46
_LOCKED = tint("#80658f")


class FacesScreen(Screen):
    """Shows every face, with the price of each that is locked, and goes back to the screen that opened it."""

    def __init__(self, context: Context, opener: Screen) -> None:
        super().__init__(context)
        self._opener, self._stars = opener, Campaign(self.progress, self.settings).stars
        self._chosen, self._clock = self.progress.face, 0.0
        self._columns = len(FACES)
        self._portraits: dict[Face, Area] = {}  # in pixels, as they were last laid out

    @property
    def cursor(self) -> Hashable:
        return self._chosen

    def move_cursor(self, name: Hashable) -> None:
        self._chosen = name if isinstance(name, Face) else self._chosen

    def act(self, action: Hashable) -> None:
        if action is Action.BACK:
            self.router.show(self._opener)
        elif action in ARROWS:
            step = (-self._columns, 1, self._columns, -1)[ARROWS.index(action)]
            self._chosen = FACES[min(max(FACES.index(self._chosen) + step, 0), len(FACES) - 1)]
        elif action is Action.CONFIRM or action in FACES:
            self._chosen = action if isinstance(action, Face) else self._chosen
            if is_open := self._is_open(self._chosen):
                self.progress.wear(self._chosen)
            self.speaker.play(Sound.WAKE if is_open else Sound.BLOCKED)

    def _is_open(self, face: Face) -> bool:
        return face.stars <= self._stars or face is self.progress.face

    def on_update(self, seconds: float) -> None:
        self._clock += seconds

    def appearance(self) -> object:
        return blinking(self._clock)

    def on_draw(self) -> None:
        self.draw_hud((self._chosen, self.progress.face), theme_named("morning"), self._lay_out)
        view, boxes = Projection(24, 18, 0.56 * self._portraits[self._chosen].height), []
        for face, area in self._portraits.items():
            is_open = self._is_open(face)
            box = lone_gold_box(view, face is self.progress.face, not is_open or blinking(self._clock))
            boxes.append(box := wearing(box, face))
            box["corner"] += view.unproject(*area.centre)
            box["tint"] = WHITE if is_open else _LOCKED
        self.graphics.painter.paint_flat(joined(*boxes), view)

    def _lay_out(self, panel: Panel) -> None:
        margin = margin_of(panel.width, panel.height)
        top, right = panel.height - margin, panel.width - margin
        back = Area(margin, top - BUTTON, BUTTON, BUTTON)
        lay_out_icon_button(panel, ToolbarButton(Action.BACK, "chevron", "Back", "$back", angle=180), back)
        panel.label("Faces", panel.width / 2, top - 4, 34)
        count = panel.text(str(self._stars), right, top - 10, 24, bold=True, align="right")
        panel.icon("star", count.left - 18, count.centre[1], 26, ACCENT)
        self._lay_out_tiles(panel, Area(margin, margin, right - margin, back.bottom - 4 - margin))

    def _lay_out_tiles(self, panel: Panel, room: Area) -> None:
        def rows_of(columns: int) -> list[tuple[Face, ...]]:
            return [FACES[first : first + columns] for first in range(0, len(FACES), columns)]

        def side_with(columns: int) -> float:
            return min(room.width / columns, room.height / len(rows_of(columns)), _LARGEST_TILE + _GAP)

        self._columns = max(range(2, len(FACES) + 1), key=side_with)
        rows, height = rows_of(self._columns), side_with(self._columns)
        width, (x, y) = min(room.width / self._columns, max(height, 160)), room.centre
        for down, row in enumerate(rows):
            for across, face in enumerate(row):
                corner = x + (across - len(row) / 2) * width, y + (len(rows) / 2 - down - 1) * height
                self._lay_out_tile(panel, face, Area(*corner, width, height).grown(-_GAP / 2))

    def _lay_out_tile(self, panel: Panel, face: Face, area: Area) -> None:
        panel.tile(face, area, chosen=face is self._chosen, radius=16)
        x, is_open, top = area.centre[0], self._is_open(face), area.bottom + _CAPTION
        self._portraits[face] = area._replace(bottom=top, height=area.height - _CAPTION).scaled(panel.unit)
        panel.label(face.title, x, top, 17, TEXT if is_open else SOFT)
        if face is self.progress.face:
            panel.label("Worn", x, top - 21, 15, GOOD)
        elif not is_open:
            price = panel.label(counted(face.stars, "star"), x + 10, top - 21, 15, ACCENT)
            panel.icon("lock", price.left - 13, price.centre[1], 17, ACCENT)

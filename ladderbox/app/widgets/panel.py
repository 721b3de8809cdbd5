"""Text, plates, icons and buttons, laid out in units that scale with the window.

These are sprites and a text batch rather than arcade.gui, which blends a surface of the window's whole
size in every frame: in software that alone costs more than the frame's budget.
"""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from typing import Literal

import arcade
import pyglet
from pyglet.graphics import Batch

from ladderbox.app.render import textures
from ladderbox.scene.art import Art
from ladderbox.scene.projection import Area
from ladderbox.scene.themes import WHITE, Tint
from ladderbox.ui.text_fitting import Measure, shortened, wrapped

Colour = tuple[int, int, int, int]
Align = Literal["left", "center", "right"]

TEXT: Colour = (255, 251, 243, 255)
SOFT: Colour = (226, 224, 242, 215)
FAINT: Colour = (226, 224, 242, 80)
ACCENT: Colour = (255, 216, 61, 255)
INK: Colour = (48, 30, 14, 255)
WARNING: Colour = (255, 176, 156, 255)
GOOD: Colour = (120, 240, 200, 255)
PLATE: Colour = (14, 14, 38, 105)
LIT_PLATE: Colour = (255, 255, 255, 62)
CARD: Colour = (28, 28, 58, 255)
TILE: Colour = (38, 38, 74, 255)
VEIL: Colour = (10, 10, 28, 150)

# The layout always has at least this much room, in units.
_SMALLEST = 960, 660


@cache
def _font_name() -> str:
    """Load the bundled font, once, and return its name."""
    for font in textures.FONTS.values():
        arcade.load_font(font)
    return "Liberation Sans"


def _points(size: float, unit: float) -> float:
    """Return a font's size in points, at 96 pixels to the inch."""
    return max(4, round(size * unit)) * 0.75


@lru_cache(maxsize=8192)
def _advance(letter: str, points: float, bold: bool) -> float:
    """Return a letter's width in pixels. Only pyglet knows which font it takes for a rare one."""
    font = pyglet.font.load(_font_name(), points, "bold" if bold else "normal", dpi=96)
    return sum(glyph.advance for glyph in font.get_glyphs(letter)[0])


def colour_of(tint: Tint) -> Colour:
    red, green, blue, alpha = (round(255 * share) for share in tint)
    return red, green, blue, alpha


def unit_of(window: arcade.Window) -> float:
    """Return the number of pixels in one layout unit, at the window's present size."""
    return float(min(window.width / _SMALLEST[0], window.height / _SMALLEST[1]))


class Panel:
    """A layer of text, shapes and buttons. Call `begin`, add things, and then `draw`.

    Text and sprites are slow to make, so they are reused from one layout to the next.
    """

    def __init__(self, window: arcade.Window, keys: Callable[[str], str]) -> None:
        """Make an empty panel. `keys` turns "$undo" and its like into the names of the player's keys."""
        self._window, self.keys = window, keys
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(lazy=True)
        self._batch = Batch()
        self._texts: dict[tuple[object, ...], arcade.Text] = {}
        self._old_texts: dict[tuple[object, ...], arcade.Text] = {}
        self._buttons: list[tuple[Area, Hashable]] = []
        self.begin()

    def begin(self, hovered: Hashable = None, owner: object = None) -> None:
        """Start a new layout. Screens share panels, so `owner` records whose layout this is."""
        self.hovered, self.owner = hovered, owner
        self.unit = unit_of(self._window)
        self.width, self.height = self._window.width / self.unit, self._window.height / self.unit
        self._sprites_used = 0
        self._buttons.clear()
        self._old_texts |= self._texts
        self._texts = {}

    def draw(self) -> None:
        while self._old_texts:
            self._old_texts.popitem()[1].label.delete()
        while len(self._sprites) > self._sprites_used:
            self._sprites.pop()
        self._sprites.draw()
        self._batch.draw()

    def button_at(self, x: float, y: float) -> Hashable:
        """Return the name of the button at a pixel, or None."""
        return next(
            (name for area, name in self._buttons[::-1] if area.holds(x / self.unit, y / self.unit)), None
        )

    def text(
        self,
        words: str,
        x: float,
        top: float,
        size: float,
        colour: Colour = TEXT,
        *,
        bold: bool = False,
        align: Align = "left",
        wrap: float | None = None,
        most_lines: int | None = None,
    ) -> Area:
        """Add plain text, `size` units high. Return its area, for placing what follows."""
        unit = self.unit
        if wrap:
            # pyglet breaks lines only at spaces. The pixel to spare keeps it from breaking these again.
            words = wrapped(words, wrap - 1 / unit, self.measure(size, bold), most_lines)
        key = words, x, top, size, bold, align, wrap, unit
        text = self._texts.get(key) or self._old_texts.pop(key, None)
        if text is None and (stale := next((old for old in self._old_texts if old[1:] == key[1:]), None)):
            # A label in the same place and style is reused with the new words, as for a timer.
            text = self._old_texts.pop(stale)
            text.text = words
        self._texts[key] = text = text or arcade.Text(
            words,
            round(x * unit),
            round(top * unit),
            colour,
            font_size=_points(size, unit),
            width=max(1, round(wrap * unit)) if wrap else None,
            align=align if wrap else "left",
            font_name=_font_name(),
            bold=bold,
            anchor_x=align,
            anchor_y="top",
            multiline=bool(wrap),
            batch=self._batch,
        )
        if text.color != colour:
            text.color = colour
        width, height = text.content_width / unit, text.content_height / unit
        return Area(x - width * {"left": 0, "center": 0.5, "right": 1}[align], top - height, width, height)

    def measure(self, size: float, bold: bool = False) -> Measure:
        """Return a function that gives the width of a text in units, as it is drawn at this size."""
        points, unit = _points(size, self.unit), self.unit
        return lambda words: sum(_advance(letter, points, bold) for letter in words) / unit

    def fitted(self, words: str, width: float, size: float, bold: bool = False) -> str:
        """Return the text, cut short with an ellipsis if it does not fit in `width` on one line."""
        return shortened(words, width, self.measure(size, bold))

    def plate(self, area: Area, colour: Colour = PLATE, radius: float = 12) -> None:
        """Add a rounded rectangle. It is four corners and three bars, so no size needs its own texture."""
        # The edges are rounded, and not the size, so that a plate behind another makes an even border.
        x, y, across, up = area.scaled(self.unit)
        left, bottom = round(x), round(y)
        width, height = round(x + across) - left, round(y + up) - bottom
        r = min(round(radius * self.unit), width // 2, height // 2)
        inner_width, inner_height = width - 2 * r, height - 2 * r
        self._add_sprite(textures.block(), Area(left + r, bottom, inner_width, height), colour)
        for right in 0, 1:
            x = left + right * (width - r)
            self._add_sprite(textures.block(), Area(x, bottom + r, r, inner_height), colour)
            for top in (0, 1) if r else ():
                self._add_sprite(
                    textures.corner(r, right, top), Area(x, bottom + top * (height - r), r, r), colour
                )

    def icon(
        self, name: str, x: float, y: float, size: float, colour: Colour = TEXT, angle: float = 0
    ) -> None:
        """Add an icon, centred on (x, y) and turned clockwise by `angle` degrees."""
        side = max(2, round(size * self.unit))
        area = Area(round(x * self.unit - side / 2), round(y * self.unit - side / 2), side, side)
        self._add_sprite(textures.icon(name, side), area, colour, angle)

    def picture(self, texture: arcade.Texture, area: Area, colour: Colour = (255, 255, 255, 255)) -> None:
        self._add_sprite(texture, Area(*(round(edge * self.unit) for edge in area)), colour)

    def sprite(self, art: Art, area: Area, tint: Tint | None = None) -> None:
        self.picture(textures.sprite(art), area, colour_of(tint or WHITE))

    def badge(self, text: str, x: float, y: float, size: float, colour: Colour) -> None:
        self.picture(textures.badge(text), Area(x, y, 0, 0).grown(size / 2), colour)

    def clickable(self, name: Hashable, area: Area) -> bool:
        """Make an area a button, and say whether the pointer is on it."""
        self._buttons.append((area, name))
        return name == self.hovered

    def button(
        self,
        name: Hashable,
        area: Area,
        label: str,
        key: str = "",
        main: bool = False,
        solid: bool = False,
        enabled: bool = True,
    ) -> None:
        """Add a labelled button. `main` highlights it, and `solid` gives it an opaque background."""
        hovered = self.clickable(name, area) and enabled
        if solid:
            self.plate(area, CARD)
        self.plate(
            area,
            ((255, 230, 120, 255) if hovered else ACCENT) if main else (255, 255, 255, 66 if hovered else 30),
        )
        x, y = area.centre
        self.text(
            label,
            x,
            y + (19 if key else 10),
            17,
            INK if main else TEXT if enabled else FAINT,
            bold=True,
            align="center",
        )
        if key:
            self.text(
                self.keys(key), x, y - 3, 13, INK if main else SOFT if enabled else FAINT, align="center"
            )

    def tile(self, name: Hashable, area: Area, chosen: bool, radius: float = 12) -> None:
        """Add the clickable background of one of several options, outlined if it is the chosen one."""
        if chosen:
            self.plate(area.grown(radius / 4), ACCENT, radius * 1.25)
        self.plate(area, TILE, radius)
        if self.clickable(name, area):
            self.plate(area, LIT_PLATE, radius)

    def card(self, width: float, height: float) -> Area:
        """Dim the window, and lay a card in the middle of it."""
        self.plate(Area(0, 0, self.width, self.height), VEIL, radius=0)
        area = Area((self.width - width) / 2, (self.height - height) / 2, width, height)
        self.plate(area.grown(2), LIT_PLATE, radius=24)
        self.plate(area, CARD, radius=22)
        return area

    def _add_sprite(self, texture: arcade.Texture, pixels: Area, colour: Colour, angle: float = 0) -> None:
        if pixels.width > 0 and pixels.height > 0:
            if self._sprites_used == len(self._sprites):
                self._sprites.append(arcade.Sprite(texture))
            sprite = self._sprites[self._sprites_used]
            sprite.texture, sprite.position, sprite.angle = texture, pixels.centre, angle
            sprite.size, sprite.color = (pixels.width, pixels.height), colour
            self._sprites_used += 1

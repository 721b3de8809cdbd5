"""Text, plates, icons and buttons, laid out in units that scale with the window."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import Literal

from ladderbox.hosts.seams import Badge, Colour, Font, Host, Icon, Picture, Plate, Shape, TextLine
from ladderbox.scene.art import Art
from ladderbox.scene.projection import Area
from ladderbox.scene.themes import WHITE, Tint
from ladderbox.scene.typefaces import TITLE_LETTERS, Typeface
from ladderbox.ui.input.bindings import Bindings
from ladderbox.ui.widgets.scale import Scale
from ladderbox.ui.widgets.text_fitting import Measure, shortened, wrapped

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

# A line of text is this many times its size, and its baseline is `_ASCENT` times its size below its top.
LINE, _ASCENT = 1.2, 0.9
# The text's face has small letters for its size.
_TEXT_BOOST = 1.06
_SMALLEST_TITLE = 19
# What a finger is to touch is at least this many units each way.
FINGER = 44


def colour_of(tint: Tint) -> Colour:
    red, green, blue, alpha = (round(255 * share) for share in tint)
    return red, green, blue, alpha


class Panel:
    """A layer of shapes, text and buttons. `show` lays it out and draws it. Text goes on top."""

    def __init__(self, host: Host, scale: Scale, bindings: Bindings) -> None:
        self._host, self._scale, self._bindings = host, scale, bindings
        # It turns "$undo" and its like into the names of the player's keys.
        self.keys = bindings.fill
        self.begin()

    def begin(self, hovered: Hashable = None, owner: object = None) -> None:
        """Start a new layout. Screens share panels, so `owner` records whose layout this is."""
        self.hovered, self.owner = hovered, owner
        self.unit, self.by_touch, self.on_pad = (
            self._scale.unit,
            self._bindings.by_touch,
            self._bindings.on_pad,
        )
        self.width, self.height = (side / self.unit for side in self._host.window.size)
        self.shapes: list[Shape] = []
        self.lines: list[TextLine] = []
        self.buttons: list[tuple[Area, Hashable]] = []
        # These are for `ui/outline.py`: whole texts with their places, buttons' labels, and the news.
        self.texts: list[tuple[Area, str]] = []
        self.labels: dict[Hashable, str | None] = {}
        self.said: list[str] = []

    def show(
        self, lay_out: Callable[["Panel"], object], hovered: Hashable = None, key: object = None
    ) -> None:
        """Draw what `lay_out` adds. Given a `key` that describes it, keep the layout until that changes."""
        owner = key, hovered, self._host.window.size, self._scale.unit, self._bindings.device
        if key is None or owner != self.owner:
            self.begin(hovered, owner)
            lay_out(self)
        self.draw()

    def draw(self) -> None:
        self._host.painter.paint_shapes(self, self.shapes)
        self._host.lettering.draw(self, self.lines)

    def button_at(self, x: float, y: float) -> Hashable:
        """Return the name of the button at a pixel, or None. A finger also finds a small one that is near."""
        point = x / self.unit, y / self.unit
        top = max((index for index, (area, _) in enumerate(self.buttons) if area.holds(*point)), default=-1)
        found = self.buttons[top][1] if top >= 0 else None
        if not self.by_touch or self.labels.get(found) is not None:
            return found
        near = [
            (math.dist(area.centre, point), name)
            for area, name in self.buttons[top + 1 :]
            if self.labels[name] is not None
            and area.grown(max(0, FINGER - min(area.width, area.height)) / 2).holds(*point)
        ]
        return min(near, key=lambda each: each[0])[1] if near else found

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
        fit: float | None = None,
    ) -> Area:
        """Add plain text, `size` units high, and return its area. `fit` is the width to cut it short at."""
        font, unit = self._font(words, size, bold), self.unit
        share, measure = {"left": 0, "center": 0.5, "right": 1}[align], self._measure(font)
        shown = words if fit is None else shortened(words, fit, measure)
        rows = wrapped(shown, wrap - 1 / unit, measure, most_lines) if wrap else [shown]
        for number, row in enumerate(rows):
            left, baseline = x - measure(row) * share, top - size * (_ASCENT + number * LINE)
            self.lines.append(TextLine(row, round(left * unit), round(baseline * unit), font, colour))
        width, height = max(map(measure, rows)), len(rows) * size * LINE
        self.texts.append((area := Area(x - width * share, top - height, width, height), words))
        return area

    def say(self, *sentences: str) -> None:
        """Mark some words as news, which a screen reader reads out unasked. This draws nothing."""
        self.said += sentences

    def paragraph(self, words: str, area: Area, size: float, colour: Colour = SOFT) -> Area:
        """Add text at the top of an area. If it must, it is made smaller, and then cut short."""
        while size > 12 and self.height_of(words, size, area.width) > area.height:
            size -= 1
        lines, top = max(1, int(area.height / (size * LINE))), area.bottom + area.height
        return self.text(words, area.left, top, size, colour, wrap=area.width, most_lines=lines)

    def label(self, words: str, x: float, top: float, size: float, colour: Colour = TEXT) -> Area:
        """Add one line of bold text, centred on x."""
        return self.text(words, x, top, size, colour, bold=True, align="center")

    def height_of(self, words: str, size: float, wrap: float, bold: bool = False) -> float:
        """Return the height that `text` would give some wrapped words."""
        rows = wrapped(words, wrap - 1 / self.unit, self._measure(self._font(words, size, bold)))
        return len(rows) * size * LINE

    def measure(self, size: float, bold: bool = False) -> Measure:
        """Return a function that gives the width of a text in units, as it is drawn at this size."""
        return lambda words: self._measure(self._font(words, size, bold))(words)

    def size_to_fit(self, words: str, width: float, sizes: Sequence[float], bold: bool = False) -> float:
        """Return the first of some sizes at which the words fit on one line, or else the last."""
        return next((size for size in sizes[:-1] if self.measure(size, bold)(words) <= width), sizes[-1])

    def fitted(self, words: str, width: float, size: float, bold: bool = False) -> str:
        """Return the text, cut short with an ellipsis if it does not fit in `width` on one line."""
        return shortened(words, width, self._measure(self._font(words, size, bold)))

    def plate(self, area: Area, colour: Colour = PLATE, radius: float = 12) -> None:
        """Add a rounded rectangle."""
        # The edges are rounded, and not the size, so that a plate behind another makes an even border.
        x, y, across, up = area.scaled(self.unit)
        left, bottom = round(x), round(y)
        width, height = round(x + across) - left, round(y + up) - bottom
        r = min(round(radius * self.unit), width // 2, height // 2)
        self._add(Plate(r), Area(left, bottom, width, height), colour)

    def cover_around(self, area: Area, colour: Colour) -> None:
        """Cover all of the window but an area, in an opaque colour."""
        width, height = self.width + 1, self.height + 1
        right, top = area.left + area.width, area.bottom + area.height
        self.plate(Area(0, 0, width, area.bottom), colour, radius=0)
        self.plate(Area(0, top, width, height - top), colour, radius=0)
        self.plate(Area(0, 0, area.left, height), colour, radius=0)
        self.plate(Area(right, 0, width - right, height), colour, radius=0)

    def icon(
        self, name: str, x: float, y: float, size: float, colour: Colour = TEXT, angle: float = 0
    ) -> None:
        """Add an icon, centred on (x, y) and turned clockwise by `angle` degrees."""
        side = max(2, round(size * self.unit))
        area = Area(round(x * self.unit - side / 2), round(y * self.unit - side / 2), side, side)
        self._add(Icon(name, angle), area, colour)

    def picture(
        self, picture: Picture | Art | Badge, area: Area, colour: Colour = (255, 255, 255, 255)
    ) -> None:
        self._add(picture, Area(*(round(edge * self.unit) for edge in area)), colour)

    def sprite(self, art: Art, area: Area, tint: Tint | None = None) -> None:
        self.picture(art, area, colour_of(tint or WHITE))

    def badge(self, text: str, x: float, y: float, size: float, colour: Colour) -> None:
        self.picture(Badge(text), Area(x, y, 0, 0).grown(size / 2), colour)

    def clickable(self, name: Hashable, area: Area, label: str = "") -> bool:
        """Make an area a button, and say whether the pointer is on it.

        A screen reader calls it by its label, or with none, by the words that are in the area.
        """
        self.buttons.append((area, name))
        self.labels[name] = label
        return name == self.hovered

    def pointer_only(self, name: Hashable, area: Area) -> None:
        """Make an area take clicks without being a button to Tab, as a backdrop or a slider's track does."""
        self.buttons.append((area, name))
        self.labels[name] = None

    def button(
        self,
        name: Hashable,
        area: Area,
        label: str,
        key: str = "",
        main: bool = False,
        enabled: bool = True,
    ) -> None:
        """Add a labelled button. `main` highlights it."""
        hovered = self.clickable(name, area, label) and enabled
        self.plate(area)
        self.plate(
            area,
            ((255, 230, 120, 255) if hovered else ACCENT) if main else (255, 255, 255, 66 if hovered else 30),
        )
        (x, y), key = area.centre, "" if self.by_touch else self.keys(key)
        size = self.size_to_fit(label, area.width - 8, (17, 15, 13), bold=True)
        self.label(
            label, x, y + 0.6 * size + (9 if key else 0), size, INK if main else TEXT if enabled else FAINT
        )
        if key:
            self.text(key, x, y - 3, 13, INK if main else SOFT if enabled else FAINT, align="center")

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

    def _font(self, words: str, size: float, bold: bool) -> Font:
        """Return the font for some words. Large bold ones are a title, if that face has all their letters."""
        if bold and size >= _SMALLEST_TITLE and TITLE_LETTERS.issuperset(words):
            return Font(max(4, round(size * self.unit)), Typeface.TITLE)
        return Font(max(4, round(size * _TEXT_BOOST * self.unit)), Typeface.BOLD if bold else Typeface.TEXT)

    def _measure(self, font: Font) -> Measure:
        return lambda words: self._host.lettering.width(words, font) / self.unit

    def _add(self, what: Plate | Icon | Badge | Art | Picture, pixels: Area, colour: Colour) -> None:
        if pixels.width > 0 and pixels.height > 0:
            self.shapes.append(Shape(what, pixels, colour))

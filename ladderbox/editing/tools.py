"""What the author works at: a view that zooms and pans, a palette, and strokes of the pointer."""

import math
from collections.abc import Hashable
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar, cast

from ladderbox.editing.answers import Answers, Overlay
from ladderbox.editing.document import Edit
from ladderbox.editing.editor import Editor
from ladderbox.levels.level import Level
from ladderbox.platformer.platforms import Platform
from ladderbox.scene.art import Art
from ladderbox.scene.projection import Area, Projection
from ladderbox.scene.sounds import Sound

LevelT = TypeVar("LevelT", bound=Level)
Pixel = tuple[float, float]

# A click that wanders less than this is not a drag, and a drag is followed in steps of about this.
_WOBBLE = 6
_LARGEST_CELL = 220


class PaletteItem(NamedTuple):
    """An entry of the palette."""

    name: str
    key: str
    art: Art | None
    tip: str


ERASER = PaletteItem("Erase", "X", None, "Click or drag to remove. A right click always does that.")


class EditorTools(Generic[LevelT]):
    """Positions are in pixels of the window. `area` is the part of it that shows the level."""

    palette: tuple[PaletteItem, ...]
    overlays: tuple[Overlay, ...]

    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self.area = Area(0, 0, 800, 600)
        self.item = self.palette[0]
        self.overlay: Overlay | None = None
        self.pointer: Pixel | None = None
        self.sounds: list[Sound] = []
        self._zoom, self._pan = 1.0, (0.0, 0.0)
        self._stroke: object = None
        self._scrubbed: tuple[Answers, int] | None = None

    @property
    def level(self) -> LevelT:
        return cast(LevelT, self.editor.level)

    @property
    def projection(self) -> Projection:
        whole, (x, y) = self.whole_view(), self.area.centre
        origin = (
            x + (whole.origin[0] - x) * self._zoom + self._pan[0],
            y + (whole.origin[1] - y) * self._zoom + self._pan[1],
        )
        return replace(whole, scale=whole.scale * self._zoom, origin=origin)

    def whole_view(self) -> Projection:
        """Before any zoom or pan."""
        raise NotImplementedError

    def zoom(self, times: float, about: Pixel | None = None) -> None:
        """What is at `about` stays there."""
        zoom = min(max(0.7, self._zoom * times), max(1, _LARGEST_CELL / self.whole_view().scale))
        (x, y), times = self.area.centre, zoom / self._zoom
        dx, dy = (about[0] - x, about[1] - y) if about else (0, 0)
        self._zoom, self._pan = zoom, (dx + (self._pan[0] - dx) * times, dy + (self._pan[1] - dy) * times)

    def pan(self, dx: float, dy: float) -> None:
        self._pan = self._pan[0] + dx, self._pan[1] + dy

    def fit(self) -> None:
        self._zoom, self._pan = 1, (0, 0)

    @property
    def platform(self) -> Platform | None:
        """The moving platform whose width and speed can be changed, if there is one."""
        return None

    def act(self, action: Hashable) -> None:
        """Do what a key or a button asks, if it is for this kind of level."""
        raise NotImplementedError

    def choose(self, item: PaletteItem) -> None:
        self.release()
        self.item = item

    @property
    def tip(self) -> str:
        return (
            "This is the solution. Click the level to go back to building."
            if self.scrubbed
            else self.item.tip
        )

    @property
    def stroking(self) -> bool:
        return self._stroke is not None

    def press(self, pixel: Pixel, erasing: bool = False, shift: bool = False) -> None:
        self.release()
        if self.scrubbed:
            self.scrub_to(0)
            return
        self._stroke, self._last, self.pointer = object(), pixel, pixel
        self.begin_stroke(pixel, erasing or self.item is ERASER, shift)
        self._follow([pixel])

    def drag(self, pixel: Pixel) -> None:
        self.pointer = pixel
        if self._stroke and (steps := int(math.dist(pixel, self._last) / _WOBBLE)):
            (x, y), (to_x, to_y), self._last = self._last, pixel, pixel
            way = [(x + (to_x - x) * n / steps, y + (to_y - y) * n / steps) for n in range(1, steps + 1)]
            self._follow([point for point in way if self.area.holds(*point)])

    def _follow(self, pixels: list[Pixel]) -> None:
        was = self.level
        self.editor.edit(self.stroke_edit(pixels), self._stroke)
        self.sounds += [Sound.TICK] * (self.level is not was)

    def release(self) -> None:
        if self._stroke:
            self._stroke = None
            self.editor.document.end_stroke()

    def begin_stroke(self, pixel: Pixel, erasing: bool, shift: bool) -> None:
        raise NotImplementedError

    def stroke_edit(self, pixels: list[Pixel]) -> Edit:
        """The whole stroke so far, now that the pointer has passed these too."""
        raise NotImplementedError

    @property
    def solution_length(self) -> int:
        raise NotImplementedError

    @property
    def scrubbed(self) -> int:
        """How far into the solution the level is shown. A change goes back to the start."""
        return self._scrubbed[1] if self._scrubbed and self._scrubbed[0] is self.editor.answers else 0

    @property
    def scrub_text(self) -> str:
        raise NotImplementedError

    def scrub_to(self, step: int) -> None:
        self.release()
        self._scrubbed = self.editor.answers, min(max(0, step), self.solution_length)

    def scrub_by(self, steps: int) -> None:
        self.scrub_to(self.scrubbed + steps)

    def advance(self, seconds: float) -> None:
        """Move anything that is in motion."""

"""The base of the editor's tools: a view that zooms and pans, a palette, and strokes of the pointer."""

import math
from collections.abc import Hashable
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar, cast

import numpy as np

from ladderbox.core.space import Cell
from ladderbox.editing.answers import Answers, Overlay
from ladderbox.editing.document import Edit
from ladderbox.editing.editor import Editor
from ladderbox.editing.regions.changes import changed_cells, changed_details, same_shape
from ladderbox.editing.regions.clips import Region
from ladderbox.editing.regions.selection import Drag, Pixel, Selection, View
from ladderbox.levels.level import Level
from ladderbox.platformer.platforms import Platform
from ladderbox.play.camera import Camera
from ladderbox.scene.art import Art
from ladderbox.scene.projection import Area, Floats, Projection
from ladderbox.scene.sounds import Sound

LevelT = TypeVar("LevelT", bound=Level)

# A click that wanders less than this is not a drag, and a drag is followed in steps of about this.
_DRAG_STEP = 6
_LARGEST_CELL = 220
_HIGHLIGHT_SECONDS = 1.2


class PaletteItem(NamedTuple):
    """An entry of the palette."""

    name: str
    key: str
    art: Art | None
    tip: str


SELECT = PaletteItem(
    "Select", "V", None, "Drag a piece to move it. Drag elsewhere, or with Shift, to select a region."
)
ERASER = PaletteItem("Erase", "X", None, "Click or drag to remove. A right click always does that.")


class EditorTools(View, Generic[LevelT]):
    """The tools for editing one kind of level: its view, palette, strokes and solution scrubber.

    Positions are in pixels of the window. `area` is the part of the window that shows the level.
    """

    palette: tuple[PaletteItem, ...]
    overlays: tuple[Overlay, ...]

    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self.area = Area(0, 0, 800, 600)
        self.item = self._last_piece = self.palette[0]
        # This stands in for Shift: the next stroke adds a window, or a point to a platform's path.
        self.adding = False
        self.overlay: Overlay | None = None
        self.pointer: Pixel | None = None
        self.sounds: list[Sound] = []
        self._zoom, self._pan = 1.0, (0.0, 0.0)
        self._stroke: object = None
        self._scrubbed: tuple[Answers, int] | None = None
        self.selection = Selection(self)
        self._drag: Drag | None = None
        self.reduced_motion = False
        self._changed: tuple[Level, list[Cell]] | None = None
        self._highlight_seconds = 0.0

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
        """Return the projection that fits the level in `area`, before any zoom or pan."""
        raise NotImplementedError

    def zoom(self, times: float, about: Pixel | None = None) -> None:
        """Multiply the zoom by `times`, within limits, keeping the point under `about` where it is."""
        zoom = min(max(0.7, self._zoom * times), max(1, _LARGEST_CELL / self.whole_view().scale))
        (x, y), times = self.area.centre, zoom / self._zoom
        dx, dy = (about[0] - x, about[1] - y) if about else (0, 0)
        self._zoom, self._pan = zoom, (dx + (self._pan[0] - dx) * times, dy + (self._pan[1] - dy) * times)

    def pan(self, dx: float, dy: float) -> None:
        self._pan = self._pan[0] + dx, self._pan[1] + dy

    def grab_camera(self) -> Camera | None:
        """Take hold of the camera for a drag and return it, or None if this kind of level cannot turn."""
        return None

    def fit(self) -> None:
        """Reset the zoom and the pan."""
        self._zoom, self._pan = 1, (0, 0)

    def show_change(self, before: Level) -> str:
        """Bring into view and highlight what differs from an earlier level. Name what cannot be shown so."""
        if not same_shape(before, self.level):
            self.fit()
            return "size"
        if not (cells := changed_cells(before, self.level)):
            return " and ".join(changed_details(before, self.level))
        self.bring_into_view(cells)
        self._changed, self._highlight_seconds = (self.level, cells), _HIGHLIGHT_SECONDS
        return ""

    def bring_into_view(self, cells: list[Cell]) -> None:
        """Pan to some cells, unless they can all be seen. Zoom out too, if they would not fit."""
        middles, (x, y) = np.add(cells, 0.5), self.area.centre

        def bounds() -> tuple[Floats, Floats]:
            points, half = self.projection.project(middles)[:, :2], self.projection.scale / 2
            return points.min(axis=0) - half, points.max(axis=0) + half

        low, high = bounds()
        if self.area.holds(*low) and self.area.holds(*high):
            return
        self.zoom(min(1, 0.9 * float(min(self.area[2:] / (high - low)))))
        middle = np.mean(bounds(), axis=0)
        # In a very large level they may still not fit, and there may be nothing halfway between them.
        points = self.projection.project(middles)[:, :2]
        nearest = points[(np.abs(points - middle) / self.area[2:]).max(axis=1).argmin()]
        to_x, to_y = (middle if self.area.holds(*(nearest - middle + (x, y))) else nearest).tolist()
        self.pan(x - to_x, y - to_y)

    @property
    def highlight(self) -> tuple[list[Cell], float] | None:
        """The cells that an undo has just changed, and how bright they are. They fade, or go at once."""
        if not (self._changed and self._changed[0] is self.level and self._highlight_seconds > 0):
            return None
        fading = min(1, 2 * self._highlight_seconds / _HIGHLIGHT_SECONDS)
        return self._changed[1], 1 if self.reduced_motion else fading

    @property
    def platform(self) -> Platform | None:
        """The moving platform whose width and speed can be changed, if there is one."""
        return None

    def act(self, action: Hashable) -> str:
        """Do what a key or a button asks, if it is for this kind of level. Return a remark, or ""."""
        raise NotImplementedError

    def choose(self, item: PaletteItem) -> None:
        self.release()
        self.item, self.adding = item, False
        if item is not ERASER:
            self._last_piece = item
        if item is not SELECT:
            self.selection.select(None)

    def toggle_eraser(self) -> None:
        self.choose(self._last_piece if self.item is ERASER else ERASER)

    def choose_piece_under_pointer(self) -> None:
        if self.pointer and (item := self.item_under(self.pointer)):
            self.choose(item)

    def item_under(self, pixel: Pixel) -> PaletteItem | None:
        """Return the palette's entry for the piece under a pixel, if there is one."""
        raise NotImplementedError

    def middle_of(self, region: Region) -> Cell:
        return region.low[0] + region.size[0] // 2, region.low[1] + region.size[1] // 2, 0

    def region_between(self, one: Cell, other: Cell) -> Region:
        return Region.between(one, other)

    @property
    def tip(self) -> str:
        if self.scrubbed:
            return f"This is the {self.line_name.lower()}. Click the level to go back to building."
        if self.adding:
            return "Click where the new one goes."
        if self.selection.pasting:
            return "Click to paste. R rotates it first, M mirrors it, and Esc gives up."
        if self.selection.region:
            return "Drag the selection to move it. R rotates it, M mirrors it, and Esc lets go."
        return self.item.tip

    @property
    def stroking(self) -> bool:
        """Whether a click or a drag is in progress."""
        return self._stroke is not None

    def press(self, pixel: Pixel, erasing: bool = False, shift: bool = False) -> None:
        """Start a stroke. If the solution is being shown, go back to its start instead."""
        self.release()
        if self.scrubbed:
            self.scrub_to(0)
            return
        self._stroke, self._last_pixel, self.pointer = object(), pixel, pixel
        self._drag = self.selection.begin_drag(pixel, shift) if self.item is SELECT and not erasing else None
        if self._drag is None:
            self.begin_stroke(pixel, erasing or self.item is ERASER, shift or self.adding)
        self.adding = False
        self._extend_stroke([pixel])

    def drag(self, pixel: Pixel) -> None:
        self.pointer = pixel
        if self._stroke and (steps := int(math.dist(pixel, self._last_pixel) / _DRAG_STEP)):
            (x, y), (to_x, to_y), self._last_pixel = self._last_pixel, pixel, pixel
            way = [(x + (to_x - x) * n / steps, y + (to_y - y) * n / steps) for n in range(1, steps + 1)]
            self._extend_stroke([point for point in way if self.area.holds(*point)])

    def _extend_stroke(self, pixels: list[Pixel]) -> None:
        was = self.level
        if self._drag is None:
            self.editor.edit(self.stroke_edit(pixels), self._stroke)
        elif pixels:
            self.editor.edit(self._drag(pixels[-1]), self._stroke)
        if self.level is not was:
            self.sounds.append(Sound.TICK)

    def release(self) -> None:
        if self._stroke:
            self._stroke = None
            self.editor.document.end_stroke()

    def cancel_stroke(self) -> None:
        """Take back the stroke that is in progress, leaving nothing to undo."""
        if self._stroke:
            self.editor.edit(lambda level: level, self._stroke)
            self.release()
            if self._drag:
                self.selection.select(None)

    def begin_stroke(self, pixel: Pixel, erasing: bool, shift: bool) -> None:
        """Set up whatever `stroke_edit` needs for a stroke that starts at this pixel."""
        raise NotImplementedError

    def stroke_edit(self, pixels: list[Pixel]) -> Edit:
        """Add these pixels to the stroke, and return the edit for the whole stroke so far."""
        raise NotImplementedError

    @property
    def solution_length(self) -> int:
        """The number of steps to scrub through: a puzzle's moves, or a side level's ticks."""
        raise NotImplementedError

    @property
    def scrubbed(self) -> int:
        """How many steps into the solution the level is shown. Changing the level resets it to 0."""
        return self._scrubbed[1] if self._scrubbed and self._scrubbed[0] is self.editor.answers else 0

    @property
    def line_name(self) -> str:
        """What the moves that are stepped through are."""
        return "Solution"

    @property
    def lost_at(self) -> int | None:
        """The step at which those moves lose, if they do."""
        return None

    @property
    def shows_a_loss(self) -> bool:
        """Whether the moves have been stepped as far as the one that loses."""
        return self.lost_at is not None and self.scrubbed >= self.lost_at

    @property
    def has_other_lines(self) -> bool:
        return False

    @property
    def scrub_text(self) -> str:
        raise NotImplementedError

    def scrub_to(self, step: int) -> None:
        """Show the level as it is after this many steps of the solution."""
        self.release()
        self._scrubbed = self.editor.answers, min(max(0, step), self.solution_length)

    def scrub_by(self, steps: int) -> None:
        self.scrub_to(self.scrubbed + steps)

    def advance(self, seconds: float) -> None:
        """Move anything that is in motion."""
        self._highlight_seconds -= seconds

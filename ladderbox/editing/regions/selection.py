"""The Select tool: what is selected or about to be pasted, and what a drag does to it."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from ladderbox.core.space import Cell
from ladderbox.editing.document import Edit
from ladderbox.editing.editor import Editor
from ladderbox.editing.regions.clips import Clip, Region, copied, refuse_misfit, replaced, size_of

Pixel = tuple[float, float]
# Given where the pointer is now, a drag returns its whole edit so far.
Drag = Callable[[Pixel], Edit]


class View(Protocol):
    """What selecting must know about how a level is shown."""

    editor: Editor

    def cell_under(self, pixel: Pixel) -> Cell | None:
        """Return the cell of the piece under a pixel, or else the free cell there."""

    def cell_level_with(self, pixel: Pixel, cell: Cell) -> Cell:
        """Return the cell under a pixel, in the plane that things slide in when `cell` is dragged."""

    def middle_of(self, region: Region) -> Cell:
        """Return the cell of a region that is under the pointer while it is pasted."""

    def region_between(self, one: Cell, other: Cell) -> Region:
        """Return the region that a drag between two cells selects."""

    def drag_of_piece(self, pixel: Pixel) -> Drag | None:
        """Return the drag that moves the piece under a pixel, or None if there is no piece there."""


class Selection:
    """A selected region, or a clip that follows the pointer until a click puts it down."""

    def __init__(self, view: View) -> None:
        self._view, self._editor = view, view.editor
        self._region: Region | None = None
        self._size = size_of(view.editor.level)
        self.pasting: Clip | None = None

    @property
    def region(self) -> Region | None:
        """The selected region. It goes if the level changes its size."""
        return self._region if self._size == size_of(self._editor.level) else None

    def select(self, region: Region | None) -> None:
        self._region, self._size, self.pasting = region, size_of(self._editor.level), None

    def select_all(self) -> None:
        self.select(Region((0, 0, 0), size_of(self._editor.level)))

    def begin_drag(self, pixel: Pixel, shift: bool) -> Drag:
        """Return what a press starts: pasting, moving the selection, moving a piece, or selecting."""
        view, cell = self._view, self._view.cell_under(pixel)
        if clip := self.pasting:
            return partial(self._put_down, clip)
        if (region := self.region) and cell and region.holds(cell) and not shift:
            return self.drag_of_region(region, pixel, cell)
        self.select(None)
        if not shift and (drag := view.drag_of_piece(pixel)):
            return drag
        return partial(self._stretch, cell or view.cell_level_with(pixel, (0, 0, 0)), pixel)

    def drag_of_region(self, region: Region, pixel: Pixel, held: Cell) -> Drag:
        clip, first = copied(self._editor.level, region), self._view.cell_level_with(pixel, held)

        def drag(pixel: Pixel) -> Edit:
            by = Region(first, region.size).offset(self._view.cell_level_with(pixel, held))
            self.select(to := region.moved(by, self._size))
            return (
                partial(replaced, old=region, clip=clip, low=to.low) if to != region else lambda level: level
            )

        return drag

    def place_for(self, clip: Clip, pixel: Pixel) -> Region:
        """Return where a clip would be pasted, with the pointer at a pixel."""
        held = self._view.middle_of(clip.region)
        by = Region(held, clip.region.size).offset(self._view.cell_level_with(pixel, held))
        return clip.region.moved(by, size_of(self._editor.level))

    def copy(self) -> Clip | None:
        return copied(self._editor.level, region).without_start() if (region := self.region) else None

    def paste(self, clip: Clip) -> None:
        """Hold a clip, for the next click to put down. Raise PuzzleError if it does not fit."""
        refuse_misfit(self._editor.level, clip)
        self.select(None)
        self.pasting = clip

    def delete(self) -> None:
        if region := self.region:
            self._editor.edit(partial(replaced, old=region))

    def flip(self, axis: int) -> None:
        if self.pasting:
            self.pasting = self.pasting.flipped(axis)
        elif region := self.region:
            clip = copied(self._editor.level, region).flipped(axis)
            self._editor.edit(partial(replaced, old=region, clip=clip, low=region.low))

    def _put_down(self, clip: Clip, pixel: Pixel) -> Edit:
        self.select(region := self.place_for(clip, pixel))
        return partial(replaced, old=None, clip=clip, low=region.low)

    def _stretch(self, first: Cell, began: Pixel, pixel: Pixel) -> Edit:
        # A click that is not a drag only lets go of the selection.
        if pixel != began:
            last = self._view.cell_under(pixel) or self._view.cell_level_with(pixel, first)
            ends = (Region(cell, (1, 1, 1)).moved((0, 0, 0), self._size).low for cell in (first, last))
            self.select(self._view.region_between(*ends))
        return lambda level: level

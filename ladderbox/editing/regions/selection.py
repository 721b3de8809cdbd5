"""The Select tool: what is selected or about to be pasted, and what a drag does to it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce
from typing import NamedTuple, Protocol

import numpy as np

from ladderbox.core.space import Cell
from ladderbox.core.words import counted
from ladderbox.editing.document import Edit
from ladderbox.editing.editor import Editor
from ladderbox.editing.regions.clips import Clip, Region, copied, refuse_misfit, replaced, size_of
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle

Pixel = tuple[float, float]
# Given where the pointer is now, a drag returns its whole edit so far.
Drag = Callable[[Pixel], Edit]
_TURNED = "rotated, it would be"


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


class _Lifted(NamedTuple):
    """What is selected, apart from the level that it lies on."""

    level: Level  # as it was when the clip was picked up
    origin: Region | None  # where the clip was in that level, unless it was pasted
    clip: Clip
    pivot: Region  # Every turn is about the middle of this, so that four of them come back to the same place.

    def put(self, to: Region) -> Level:
        return replaced(self.level, self.origin, self.clip, to.low)

    def remark(self, to: Region) -> str:
        """Return what the author might miss when the clip is put down in a region, or ""."""
        under, cells = copied(replaced(self.level, self.origin), to).cells, self.clip.cells
        if covered := int(np.count_nonzero((under != 0) & (cells != 0) & (under != cells))):
            return f"It covers {counted(covered, 'piece')}. Rotate or drag it further, and nothing is lost."
        moved = (
            self.clip.moved_windows(to.low, self.level.start.room) if isinstance(self.level, Puzzle) else {}
        )
        return "A window has stayed behind: it has no wall there." * (len(moved) < len(self.clip.windows))


class Selection:
    """A selected region, or a clip that follows the pointer until a click puts it down.

    Each move or turn starts again from the level as it was before the first. So a region neither destroys
    nor picks up what it passes over.
    """

    def __init__(self, view: View) -> None:
        self._view, self._editor = view, view.editor
        self._region: Region | None = None
        self._size = size_of(view.editor.level)
        self.pasting: Clip | None = None
        self._lifted: tuple[_Lifted, Level] | None = None  # with the level that it made when last put down

    @property
    def region(self) -> Region | None:
        """The selected region. It goes if the level changes its size."""
        return self._region if self._size == size_of(self._editor.level) else None

    def select(self, region: Region | None) -> None:
        self._region, self._size, self.pasting = region, size_of(self._editor.level), None
        self._lifted = None

    @property
    def active(self) -> bool:
        """Whether there is something to turn or mirror."""
        return bool(self.region or self.pasting)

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
        lifted, first = self._lift(region), self._view.cell_level_with(pixel, held)

        def drag(pixel: Pixel) -> Edit:
            by = Region(first, region.size).offset(self._view.cell_level_with(pixel, held))
            if (to := region.moved(by, self._size)) == region:
                return partial(self._hold, lifted, to)
            return lambda _: self._hold(lifted._replace(pivot=to), to, lifted.put(to))

        return drag

    def place_for(self, clip: Clip, pixel: Pixel) -> Region:
        """Return where a clip would be pasted, with the pointer at a pixel."""
        held = self._view.middle_of(clip.region)
        by = Region(held, clip.region.size).offset(self._view.cell_level_with(pixel, held))
        return clip.region.moved(by, size_of(self._editor.level))

    def copy(self) -> Clip | None:
        if not (region := self.region):
            return None
        return replace(self._lift(region).clip, region=region).for_pasting()

    def paste(self, clip: Clip) -> None:
        """Hold a clip, for the next click to put down. Raise PuzzleError if it does not fit."""
        refuse_misfit(self._editor.level, clip)
        self.select(None)
        self.pasting = clip

    def delete(self) -> None:
        if region := self.region:
            lifted = self._lift(region)
            self._editor.edit(lambda _: replaced(lifted.level, lifted.origin))
            self.select(region)

    def flip(self, axis: int) -> str:
        """Mirror what is selected or being pasted. Return a remark for the author, or ""."""
        return self._rearrange(lambda clip: clip.flipped(axis))

    def turn(self, quarters: int) -> str:
        """Turn it clockwise, in the same way. Raise PuzzleError if it would not then fit in the level."""
        return self._rearrange(lambda clip: reduce(lambda clip, _: clip.turned(), range(quarters % 4), clip))

    def _rearrange(self, change: Callable[[Clip], Clip]) -> str:
        if self.pasting:
            refuse_misfit(self._editor.level, clip := change(self.pasting), _TURNED)
            self.pasting = clip
        elif region := self.region:
            lifted = self._lift(region)
            refuse_misfit(self._editor.level, clip := change(lifted.clip), _TURNED)
            lifted = lifted._replace(clip=clip)
            to = lifted.pivot.about_its_middle(clip.region.size).moved((0, 0, 0), self._size)
            self._editor.edit(lambda _: self._hold(lifted, to, lifted.put(to)))
            return lifted.remark(to)
        return ""

    def _lift(self, region: Region) -> _Lifted:
        level = self._editor.level
        if self._lifted and self._lifted[1] == level:
            return self._lifted[0]
        return _Lifted(level, region, copied(level, region), region)

    def _hold(self, lifted: _Lifted, region: Region, made: Level) -> Level:
        """Keep hold of a clip that has been put down in a region, and return the level that this made."""
        self.select(region)
        self._lifted = lifted, made
        return made

    def _put_down(self, clip: Clip, pixel: Pixel) -> Edit:
        to = self.place_for(clip, pixel)
        return lambda level: self._hold(lifted := _Lifted(level, None, clip, to), to, lifted.put(to))

    def _stretch(self, first: Cell, began: Pixel, pixel: Pixel) -> Edit:
        # A click that is not a drag only lets go of the selection.
        if pixel != began:
            last = self._view.cell_under(pixel) or self._view.cell_level_with(pixel, first)
            ends = (Region(cell, (1, 1, 1)).moved((0, 0, 0), self._size).low for cell in (first, last))
            self.select(self._view.region_between(*ends))
        return lambda level: level

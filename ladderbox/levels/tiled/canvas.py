"""The cells on which a map's layers are painted. Rows count from the top, as Tiled's do."""

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.core.grid import Grid
from ladderbox.core.room import refuse_too_many_boxes
from ladderbox.levels.limits import refuse_too_large
from ladderbox.platformer.course import Ability, Course
from ladderbox.platformer.tiles import AIR, CRATE, START, TILES

# Each row is a patch: its left, top, right and bottom, in cells, and the code of its tile.
Patches = NDArray[np.int64]
# Painting this many cells takes about a second. It is the largest level, 4,096 times over.
_MOST_PAINTED = 2**30


class MapCanvas:
    """Cells of a fixed size or, with no size, as many as hold what is painted."""

    def __init__(self, size: tuple[int, int] | None) -> None:
        refuse_too_large("", *size or (0, 0))
        self._grows = size is None
        # A cell holds its patch's turn in the file times len(TILES), plus its tile's code.
        self._cells = np.zeros(size or (0, 0), np.int64)
        self._corner = np.zeros(2, np.int64)
        self._painted = 0
        self.patches = self.outside = self.spare_starts = 0

    def paint(self, patches: Patches, order: NDArray[np.intp]) -> None:
        """Paint patches that are listed as in the file. `order` gives their indexes from back to front."""
        if not len(patches):
            return
        if self._grows:
            self._grow(patches[:, :2].min(axis=0), patches[:, 2:4].max(axis=0))
        low, high = (
            np.clip(patches[order, at : at + 2] - self._corner, 0, self._cells.shape) for at in (0, 2)
        )
        areas = (high - low).prod(axis=1)
        values = (self.patches + order) * len(TILES) + patches[order, 4]
        self.patches += len(patches)
        self.outside += int((areas == 0).sum())
        self._painted += int(areas.sum())
        if self._painted > _MOST_PAINTED:
            raise PuzzleError(Problem("", "its tiles and objects overlap thousands deep", "remove some"))
        low, high, values = low[areas > 0], high[areas > 0], values[areas > 0]
        if areas.max() == 1:
            self._cells[*low.T] = values
        else:
            for left, top, right, bottom, value in zip(*low.T, *high.T, values, strict=True):
                self._cells[left:right, top:bottom] = value

    def _grow(self, low: NDArray[np.int64], high: NDArray[np.int64]) -> None:
        if not self.patches:
            self._corner = low
        before = np.maximum(self._corner - low, 0)
        after = np.maximum(high - self._corner - self._cells.shape, 0)
        if before.any() or after.any():
            refuse_too_large("", *(before + self._cells.shape + after).tolist())
            self._cells = np.pad(self._cells, np.column_stack([before, after]))
            self._corner = self._corner - before

    def course(self) -> Course:
        """Return what is painted as a course. Of the starts that show, the first in the file is kept."""
        turns, codes = np.divmod(self._cells[:, ::-1], len(TILES))
        starts = np.argwhere(codes == START.code)
        x, y = starts[turns[*starts.T].argmin()].tolist() if len(starts) else (0, 0)
        self.spare_starts = len(starts[1:])
        codes[*starts.T] = AIR.code
        refuse_too_many_boxes("", int((codes == CRATE.code).sum()) + 1)
        grid = Grid((codes.shape[0], codes.shape[1], 1))
        grid.cells[:, :, 0] = codes
        anchors = any(TILES[code].anchor for code in np.unique(codes))
        return Course(grid, (x, y), (), frozenset([Ability.GRAPPLE] if anchors else []), len(starts) > 0)

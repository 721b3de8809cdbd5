"""Glue and buttons. They are drawn with the boxes, since a box on one changes how both look."""

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.pieces import BED, BUTTON, MARKERS, Fill
from ladderbox.core.room import Room
from ladderbox.core.sight import TOP
from ladderbox.core.space import DOWN
from ladderbox.scene.art import LOOKS
from ladderbox.scene.motion import Poses
from ladderbox.scene.quads import DepthTest, Quads, face_quads, faded, joined
from ladderbox.scene.themes import WHITE

# A button that has done its work is only a trace on the floor.
_SPENT_ALPHA = 0.22


class GroundMarkers:
    """The markers that lie on a room's floor and stone."""

    def __init__(self, room: Room) -> None:
        self._cells = {
            marker: np.array(sorted(cells))
            for marker in MARKERS
            if marker.on_ground and marker is not BED and (cells := room.cells_marked(marker))
        }
        self._by_cell = {cell: marker for cell, marker in room.markers if marker.on_ground}

    def under_the_boxes(self, poses: Poses) -> Quads:
        parts = []
        for marker, cells in self._cells.items():
            alpha = 1 - (1 - _SPENT_ALPHA) * poses.gates_gone * (marker is BUTTON)
            parts.append(face_quads(cells + DOWN, TOP, LOOKS[marker].top, faded(WHITE, alpha)))
        return joined(*parts)

    def collars(self, poses: Poses) -> NDArray[np.intp]:
        """Return for each box the sprite that shows what it stands in, or 0."""
        collars = np.zeros(len(poses.at), np.intp)
        for row, at in enumerate(poses.at.tolist() if self._by_cell else ()):
            marker = self._by_cell.get(tuple(at))
            if marker is BED and poses.fills[row] == Fill.CLOUD:
                continue
            if marker and not (marker is BUTTON and poses.gates_gone == 1):
                collars[row] = LOOKS[marker].collar
        return collars

    def over_the_boxes(self, poses: Poses) -> Quads:
        """Return a sketch of each free marker, which shows through any stone or box in front of it."""
        parts = []
        for marker, cells in self._cells.items():
            if not (marker is BUTTON and poses.gates_gone):
                taken = {tuple(at) for at in poses.at.round().tolist()}
                free, look = cells[[tuple(cell) not in taken for cell in cells.tolist()]], LOOKS[marker]
                parts.append(
                    face_quads(free + DOWN, TOP, look.sketch, faded(look.colour, 0.7), DepthTest.ALWAYS)
                )
        return joined(*parts)

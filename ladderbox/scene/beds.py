"""Beds as furniture, and how a box lies in one."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.pieces import BED, Fill
from ladderbox.core.room import Room
from ladderbox.core.sight import TOP
from ladderbox.core.space import DOWN
from ladderbox.scene.art import LOOKS, Art
from ladderbox.scene.figures import Sortable
from ladderbox.scene.motion import Poses
from ladderbox.scene.projection import Floats, Projection
from ladderbox.scene.quads import DepthTest, Quads, cuboids, face_quads, faded

MATTRESS_TOP = 0.27
# A box in bed is this wide, and lies this far towards the foot, so that the bed shows round it.
_TUCKED_WIDTH, _TO_THE_FOOT = 0.68, 0.1
# Past this many, each bed is a flat picture, to keep a frame quick.
_MOST_MODELS = 48
# Each part has two corners and a sprite. The head is to the west, and the parts go from back to front.
_PARTS = (
    ((0.01, 0, 0.04), (0.1, 0.66, 0.13), Art.BED_WOOD),
    ((0.03, 0.1, 0.13), (0.08, 0.58, 0.87), Art.BED_HEAD),
    ((0.01, 0, 0.87), (0.1, 0.66, 0.96), Art.BED_WOOD),
    ((0.9, 0, 0.04), (0.99, 0.1, 0.13), Art.BED_WOOD),
    ((0.9, 0, 0.87), (0.99, 0.1, 0.96), Art.BED_WOOD),
    ((0.1, 0.09, 0.05), (0.99, 0.16, 0.95), Art.BED_WOOD),
    ((0.1, 0.16, 0.08), (0.42, 0.25, 0.92), Art.BED_LINEN),
    ((0.12, 0.25, 0.22), (0.36, 0.34, 0.78), Art.BED_PILLOW),
    ((0.41, 0.13, 0.05), (0.51, MATTRESS_TOP, 0.96), Art.BED_LINEN),
    ((0.51, 0.13, 0.05), (0.98, MATTRESS_TOP, 0.96), Art.BED_BLANKET),
)
# A bed is sorted as if it were almost a cell lower, and so before any box that is even partly in it.
_SORTED_LOWER = 0, -0.99, 0
# A box whose middle is within this many cells of a bed on screen covers most of it.
_COVERS_WITHIN = 0.62


class Beds:
    """A room's beds as one camera sees them. Their heads are to the left and the back, and so hide no box."""

    def __init__(self, room: Room, projection: Projection) -> None:
        self._cells, self._axes = np.array(sorted(room.beds), float).reshape(-1, 3), projection.axes
        # They turn in the middle of a swing, and never between a corner and its side view.
        quarter = int((projection.yaw + 22.5) // 90)
        self._foot = _turn(quarter)[0]
        if len(self._cells) > _MOST_MODELS:
            model = face_quads(DOWN, TOP, Art.BED)
        else:
            model = _model(projection.yaw, projection.pitch, quarter)
        self.furniture = Sortable.copies(model, self._cells)
        self.furniture.at[:] += _SORTED_LOWER
        look = LOOKS[BED]
        sketch = face_quads(np.add(DOWN, (0, MATTRESS_TOP, 0)), TOP, look.sketch, faded(look.colour, 0.8))
        self._sketches = Sortable.copies(_turned(sketch, quarter), self._cells).quads

    def tucked_in(self, poses: Poses) -> Poses:
        """Return the poses with each box in a bed shrunk to lie on the mattress, with its top as high."""
        share = np.maximum(0, 1 - 1.5 * self._distances(poses).min(axis=1, keepdims=True))
        share[poses.fills == Fill.CLOUD] = 0
        if not share.any():
            return poses
        shrink = share * np.maximum(0, poses.size - (_TUCKED_WIDTH, 1 - MATTRESS_TOP, _TUCKED_WIDTH))
        return replace(
            poses, size=poses.size - shrink, shift=shrink * (0, 1, 0) + share * _TO_THE_FOOT * self._foot
        )

    def sketches(self, poses: Poses) -> Quads:
        """Return a sketch of each free bed, which shows where stone or a box hides it."""
        apart = (poses.at[:, None] + (0, 0.5 - MATTRESS_TOP, 0) - self._cells) @ self._axes.T
        covered = ((np.hypot(apart[..., 0], apart[..., 1]) < _COVERS_WITHIN) & (apart[..., 2] > 0)).any(
            axis=0
        )
        self._sketches["show"] = np.where(covered, int(DepthTest.ALWAYS), int(DepthTest.BEHIND))
        return self._sketches[(self._distances(poses) > 0.99).all(axis=0)]

    def lift(self, feet: Floats) -> float:
        """Return how far to raise the hero, whose feet are at a point, so that it stands on a mattress."""
        across, up, along = (feet - self._cells - (0.5, 0, 0.5)).T
        # It steps up as it comes near, and the lift wears off over the first part of a jump.
        share = np.clip((0.95 - np.hypot(across, along)) / 0.3, 0, 1) * np.clip(1 - np.abs(up), 0, 1)
        return MATTRESS_TOP * float(share.max())

    def _distances(self, poses: Poses) -> Floats:
        """Return how far each box is from each bed, with a row for each box."""
        return np.asarray(np.abs(poses.at[:, None] - self._cells).sum(axis=2))


@lru_cache(maxsize=4)
def _model(yaw: float, pitch: float, quarter: int) -> Quads:
    """Return the quads of a bed in the cell at the origin, in the order in which to paint them."""
    low, high, art = (np.array(column) for column in zip(*_PARTS, strict=True))
    return _turned(cuboids(low, high - low, Projection(yaw - 90 * quarter, pitch), art).ravel(), quarter)


def _turned(made: Quads, quarters: int) -> Quads:
    """Turn quads in place about the middle of the cell at the origin, as the camera turns."""
    turn = _turn(quarters)
    made["corner"] = (made["corner"] - 0.5) @ turn + 0.5
    made["u"], made["v"] = made["u"] @ turn, made["v"] @ turn
    return made


def _turn(quarters: int) -> NDArray[np.intp]:
    return np.linalg.matrix_power(np.array([(0, 0, -1), (0, 1, 0), (1, 0, 0)]), quarters % 4)

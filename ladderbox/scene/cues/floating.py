"""Clouds, and what shows where a cloud or a gate floats: the same number, shadow and line as stone has."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.pieces import Fill
from ladderbox.core.sight import TOP
from ladderbox.core.space import DOWN
from ladderbox.scene.art import Art
from ladderbox.scene.cues.heights import numbers
from ladderbox.scene.decals import MOST_MARKS, plumb_lines
from ladderbox.scene.figures import Sortable
from ladderbox.scene.motion import BOX_SIZE, Poses
from ladderbox.scene.projection import Floats, Projection
from ladderbox.scene.quads import DepthTest, Quads, billboards, face_quads, faded, joined
from ladderbox.scene.themes import SHADE, WHITE, tint

# Each puff has a middle and a width. They keep clear of the cell's floor, so that a cloud always hovers.
_PUFFS = np.array(
    [
        *((x, 0.45, z, 0.5) for x in (0.23, 0.77) for z in (0.23, 0.77)),
        *((x, 0.6, z, 0.66) for x, z in ((0.3, 0.5), (0.7, 0.5), (0.5, 0.3), (0.5, 0.7))),
        (0.5, 0.72, 0.5, 0.72),
    ]
)
_RIM, _RIM_WIDTH = tint("#6f8fcf"), 0.05
_INKS = {Fill.CLOUD: tint("#3d5fb0"), Fill.GATE: WHITE}


def clouds(poses: Poses, ground: NDArray[np.int8], projection: Projection) -> list[Sortable]:
    """Return the clouds' puffs and signs, or nothing in a room with no clouds."""
    rows = poses.fills == Fill.CLOUD.value
    if not len(at := poses.at[rows]):
        return []
    model = _puffs(projection.yaw, projection.pitch)
    puffs = Sortable.copies(model, at)
    if (squash := poses.size[rows] / BOX_SIZE - 1).any():
        squash = np.repeat(squash, len(model), axis=0)
        puffs.quads["corner"] += squash * (puffs.quads["corner"] - puffs.at - (0.5, 0, 0.5))
        puffs.quads["u"] *= 1 + squash
        puffs.quads["v"] *= 1 + squash
    return [puffs, *_signs(Fill.CLOUD, at, ground, projection)]


def gate_signs(gates: Floats, ground: NDArray[np.int8], projection: Projection) -> list[Sortable]:
    """Return the signs of some shut gates. `ground` is that of the room without them."""
    return _signs(Fill.GATE, gates, ground, projection)


@lru_cache(maxsize=4)
def _puffs(yaw: float, pitch: float) -> Quads:
    projection = Projection(yaw, pitch)
    puffs = _PUFFS[np.argsort(_PUFFS[:, :3] @ projection.axes[2])]
    # The rims all go first, so that the heap has one outline.
    rims = billboards(puffs[:, :3], puffs[:, 3] + _RIM_WIDTH, projection, Art.CLOUD_PUFF, _RIM)
    return joined(rims, billboards(puffs[:, :3], puffs[:, 3], projection, Art.CLOUD_PUFF))


def _signs(fill: Fill, places: Floats, ground: NDArray[np.int8], projection: Projection) -> list[Sortable]:
    if len(places) > MOST_MARKS:
        return []
    cells, signs = [(round(x), round(y), round(z)) for x, y, z in places.tolist()], []
    for place, (x, y, z) in zip(places, cells, strict=True):
        # Of a pile, only the lowest has a shadow and only the highest has a number.
        gap = None if (x, y - 1, z) in cells else y - int(ground[x, y, z])
        at, made = _sign(fill, gap, None if (x, y + 1, z) in cells else y + 1, projection)
        made = joined(made)
        made["corner"] += place
        signs.append(Sortable(at + place, made))
    return signs


@lru_cache(maxsize=64)
def _sign(fill: Fill, gap: int | None, top: int | None, projection: Projection) -> Sortable:
    """Return the signs of a piece in the cell at the origin, which is `gap` above the ground."""
    below, above = joined(), joined()
    if gap is not None and (gap or fill is Fill.CLOUD):
        # A cloud hovers, so it has a shadow even with no gap.
        below = (
            plumb_lines(np.array([(0, 0, 0)]), np.array([-gap]), projection)
            if gap
            else face_quads(DOWN, TOP, Art.FOOTPRINT)
        )
    if top is not None:
        middle = np.array([(0.5, 0.85 - 0.18 * projection.sideness, 0.5)])
        u, v = projection.axes[:2] * 0.34
        above = numbers([top], middle, u, v, projection, DepthTest.IN_FRONT)
        above["tint"] = _INKS[fill]
        if fill is Fill.GATE and len(above):
            # A dark patch keeps the number apart from the bars.
            above = joined(billboards(middle, 0.55, projection, Art.SHADOW, faded(SHADE, 0.85)), above)
    # What is below is sorted before any box that stands there.
    at = np.repeat([(0, -(gap or 0) - 0.995, 0), (0, 0, 0)], [len(below), len(above)], axis=0)
    return Sortable(at, joined(below, above))

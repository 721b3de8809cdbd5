"""Painting a side level's still quads from sprites that are large enough for them."""

from dataclasses import replace

import numpy as np

from ladderbox.hosts.seams import Painter
from ladderbox.scene.art import Art
from ladderbox.scene.projection import Projection
from ladderbox.scene.quads import Quads

# A quad that is wider than this many tiles is large, unless its sprite has no detail to lose.
_LARGE = 1.4
_SOFT = Art.PLAIN, Art.GLOW, Art.SHADOW, Art.SUNLIGHT
_TILES_TO_A_SPRITE = {False: 1.2, True: 2.4}


def paint_sharply(painter: Painter, quads: Quads, projection: Projection) -> None:
    """Paint quads in order. A painter sizes sprites by the scale, so runs are shrunk and magnified."""
    large = (quads["u"][:, 0] > _LARGE) & ~np.isin(quads["art"], _SOFT)
    cuts = np.flatnonzero(np.diff(large)) + 1
    for run, kinds in zip(np.split(quads.copy(), cuts), np.split(large, cuts), strict=True):
        times = _TILES_TO_A_SPRITE[bool(kinds.any())]
        for edge in "corner", "u", "v":
            run[edge] /= times
        painter.paint_flat(run, replace(projection, scale=projection.scale * times), feather=False)

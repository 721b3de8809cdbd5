"""The balloon that waits on the roof, where any other floor has its ladder."""

import numpy as np

from ladderbox.levels.world_map import Point
from ladderbox.scene.art import Art
from ladderbox.scene.house.view import centred, upright
from ladderbox.scene.quads import Quads, faded, joined, quads
from ladderbox.scene.themes import tint

# The gold box stands this far above the basket's foot.
SEAT = 0.76
_RADIUS, _MOUTH, _LOWER, _UPPER = 2.75, 2.9, 3.3, 2.9
HEIGHT = _MOUTH + _LOWER + _UPPER
_ROPE, _FLAME = tint("#5c3a22"), tint("#ffd070")


def envelope_quads(foot: Point, flame: float = 0) -> Quads:
    """Return all of the balloon that is behind its passenger. `flame` runs from 0 to 1."""
    parts = []
    for way, light in (-1, 1.04), (1, 0.74):
        for up, height, art in (
            (_MOUTH, _LOWER, Art.BALLOON_BOTTOM),
            (_MOUTH + _LOWER, _UPPER, Art.BALLOON_TOP),
        ):
            half = quads(np.add(foot, (way * _RADIUS, up, 0)), (-way * _RADIUS, 0, 0), (0, height, 0), art)
            half["light"] = light, 1, light, 1
            parts.append(half)
        low, high = np.add(foot, (way * 0.74 - 0.025, 0.7, 0)), (-way * 0.18, _MOUTH - 0.65, 0)
        parts.insert(0, quads(low, (0.05, 0, 0), high, Art.PLAIN, _ROPE))
    burner = np.add(foot, (0, _MOUTH - 0.55, 0))
    return joined(
        upright(burner, 0.36 * flame, 0.8 * flame, Art.DISC, _FLAME),
        upright(burner, 1.22, 0.06, colour=_ROPE),
        *parts,
        centred(burner + (0, 0.9, 0), 5 * flame, Art.GLOW, faded(_FLAME, 0.7)),
    )


def basket_quads(foot: Point) -> Quads:
    return upright(foot, 1.7, 1.6, Art.WICKER)

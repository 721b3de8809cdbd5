"""What a celebration is made of: the gold box by itself, and confetti."""

import math

import numpy as np

from ladderbox.core.space import Direction
from ladderbox.scene import figures
from ladderbox.scene.art import Art
from ladderbox.scene.motion import BOX_SIZE, ONE_GOLD_BOX, Poses
from ladderbox.scene.projection import Projection
from ladderbox.scene.quads import Quads, joined, quads
from ladderbox.scene.themes import tint

CONFETTI_SECONDS = 2.6
_CONFETTI_COUNT = 70
PARTY_COLOURS = np.array([tint(colour) for colour in ("#ffd83d", "#35e6c0", "#ff8a7a", "#9ecbff", "#ffffff")])
# Multiples of irrational numbers scatter evenly, and the same way every time.
_SCATTER = np.sqrt([2, 3, 5, 7])[:, None, None] * np.arange(_CONFETTI_COUNT)[:, None] % 1


def lone_gold_box(projection: Projection, glad: bool = False, asleep: bool = False) -> Quads:
    """Return the gold box with its middle at the origin, and its face on the left of its two sides."""
    at, size = np.full((1, 3), -0.5), BOX_SIZE[None] * (1, 0.92, 1)
    poses = Poses(at, ONE_GOLD_BOX, size, np.full(1, 0.01 * glad), Direction.W)
    return figures.boxes(poses, figures.bodies(poses, projection), projection, np.array([False]), asleep)


def confetti(seconds: float | None, projection: Projection) -> Quads:
    """Return the scraps of a burst from the origin, after so many seconds."""
    if seconds is None or seconds >= CONFETTI_SECONDS:
        return joined()
    heading, speed, spin, phase = _SCATTER
    right, up, _ = projection.axes
    angle = math.pi * (heading * 1.3 - 0.15)
    flown = (1 - math.exp(-3 * seconds)) * (2 + 5 * speed)
    centre = np.cos(angle) * flown * right + (0.6 + np.sin(angle) * flown * 0.5 - 0.9 * seconds**2) * up
    turn = phase * math.tau + seconds * (3 + 6 * spin)
    u = 0.2 * (np.cos(turn) * right + np.sin(turn) * up)
    v = 0.12 * np.cos(turn * 1.7) * (np.cos(turn) * up - np.sin(turn) * right)
    alpha = min(1, 2 * (CONFETTI_SECONDS - seconds))
    colours = PARTY_COLOURS[np.arange(_CONFETTI_COUNT) % len(PARTY_COLOURS)] * (1, 1, 1, alpha)
    return quads(centre, u, v, Art.PLAIN, colours)

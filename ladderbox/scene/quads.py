"""A quad is a sprite laid in the room: a textured parallelogram. All that is drawn is an array of them."""

from enum import IntEnum
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ladderbox.core.sight import SIDES, TOP, Face
from ladderbox.scene.projection import Floats, Projection
from ladderbox.scene.themes import WHITE

QUAD = np.dtype(
    [
        ("corner", "f4", 3),  # the sprite's lower left
        ("u", "f4", 3),  # along its bottom edge
        ("v", "f4", 3),  # up its left edge
        ("art", "f4"),
        ("show", "f4"),
        ("tint", "f4", 4),
        ("light", "f4", 4),  # at the lower left, lower right, upper left and upper right
    ]
)
Quads = NDArray[np.void]
NO_QUADS: Quads = np.zeros(0, QUAD)
# Surfaces nearer to each other than this, in cells, count as one.
DEPTH_SLACK = 0.012


class DepthTest(IntEnum):
    """Which parts of a quad are painted, judged by the depth of the room's solids."""

    IN_FRONT = 0
    BEHIND = 1  # the outline of something hidden
    ON = 2  # a shadow, which ends where the surface under it does
    ALWAYS = 3


def quads(
    corner: ArrayLike,
    u: ArrayLike,
    v: ArrayLike,
    art: ArrayLike,
    tint: ArrayLike = WHITE,
    show: DepthTest = DepthTest.IN_FRONT,
) -> Quads:
    """Return a quad for each corner. Each other argument is one value for all, or a value for each."""
    corner = np.array(corner, copy=None, ndmin=2)
    made = np.empty(corner.shape[:-1], QUAD)
    made["corner"], made["u"], made["v"] = corner, u, v
    made["art"], made["show"], made["tint"], made["light"] = art, int(show), tint, 1
    return made


def joined(*parts: Quads) -> Quads:
    """Return the quads of all the parts, in order, as one flat array."""
    # They are joined as bytes, since numpy is slow to check that records match.
    return np.frombuffer(bytearray().join([part.tobytes() for part in parts]), QUAD)


def brightness(face: Face, projection: Projection) -> float:
    """Return a face's brightness. Light comes from above and the left, so a cube's three faces differ."""
    if face is TOP:
        return 1
    return 0.79 - 0.15 * float(np.dot(face.normal, projection.axes[0])) + 0.1 * projection.sideness


@lru_cache(maxsize=8)
def visible_faces(projection: Projection) -> tuple[Face, ...]:
    """Return the sides that face the viewer, from left to right, and then the top."""
    sides = [face for direction, face in SIDES.items() if projection.facing(direction) > 0]
    return *sorted(sides, key=lambda face: float(np.dot(face.normal, projection.axes[0]))), TOP


def face_quads(
    low: ArrayLike, face: Face, art: ArrayLike, tint: ArrayLike = WHITE, show: DepthTest = DepthTest.IN_FRONT
) -> Quads:
    """Return a quad for the same face of each cell in `low`."""
    return quads(np.reshape(low, (-1, 3)) + face.corner, face.u, face.v, art, tint, show)


def cuboids(
    low: ArrayLike,
    size: ArrayLike,
    projection: Projection,
    art: ArrayLike,
    tint: ArrayLike = WHITE,
    show: DepthTest = DepthTest.IN_FRONT,
) -> Quads:
    """Return the lit faces of upright blocks: a row for each block, a column for each of `visible_faces`."""
    corner, u, v, tones = _cube(projection.yaw, projection.pitch)
    low, size = np.asarray(low).reshape(-1, 1, 3), np.asarray(size).reshape(-1, 1, 3)
    made = quads(low + size * corner, size * u, size * v, np.asarray(art).reshape(-1, 1), show=show)
    made["tint"], made["light"] = np.asarray(tint).reshape(-1, 1, 4), tones
    return made


def billboards(
    centre: ArrayLike,
    size: ArrayLike,
    projection: Projection,
    art: ArrayLike,
    tint: ArrayLike = WHITE,
    show: DepthTest = DepthTest.IN_FRONT,
) -> Quads:
    """Return squares that face the viewer."""
    size = np.reshape(size, (-1, 1))
    u, v = size * projection.axes[0], size * projection.axes[1]
    return quads(np.reshape(centre, (-1, 3)) - (u + v) / 2, u, v, art, tint, show)


def upright_tops(tops: Quads, projection: Projection) -> Quads:
    """Return level quads turned on the spot by quarters, so that their sprites are upright on screen."""
    made = tops.copy()
    for _ in range(round(projection.yaw / 90) % 4):
        made["corner"] += made["u"]
        made["u"], made["v"] = made["v"].copy(), -made["u"]
    return made


def faded(tint: ArrayLike, alpha: ArrayLike) -> Floats:
    """Return the tint with its alpha multiplied by `alpha`. Several alphas give a row each."""
    colours = np.empty((*np.shape(alpha), 4))
    colours[...] = tint
    colours[..., 3] *= np.asarray(alpha, float)
    return colours


@lru_cache(maxsize=8)
def _cube(yaw: float, pitch: float) -> tuple[Floats, Floats, Floats, Floats]:
    projection = Projection(yaw, pitch)
    faces = visible_faces(projection)
    _, corner, u, v = np.array(faces, np.float32).transpose(1, 0, 2)
    return corner, u, v, np.array([[brightness(face, projection)] for face in faces])

"""The camera that looks at the house, and the plain shapes that are laid out for it.

The house is seen squarely from the south, and depth runs up and to the right. So its floors are level on the
screen, and whatever stands upright keeps its shape.
"""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ladderbox.core.space import partway
from ladderbox.levels.world_map import DEPTH, STOREY, WIDTH, Point
from ladderbox.scene.art import Art
from ladderbox.scene.projection import Area, Floats, Projection
from ladderbox.scene.quads import Quads, quads
from ladderbox.scene.themes import WHITE

# This only chooses and lights the faces of a cube.
CAMERA = Projection(12, 20)
SLAB, OUTER_WALL = 0.6, 0.8
# A tile of depth is this far across the screen, and this far up.
ASIDE, RISE = 0.2, 0.36
MIDDLE = (WIDTH + ASIDE * DEPTH) / 2
_TILES_TO_A_SPRITE = 2.4
_WHOLE_WIDTH, _LEAST_HEIGHT = WIDTH + 7.5, 2.7 * STOREY


class HouseProjection(Projection):
    """The house's projection. A painter sizes sprites by `scale`, so that is a piece of furniture's width."""

    @property
    def tile(self) -> float:
        """The pixels to a tile."""
        return self.scale / _TILES_TO_A_SPRITE

    @cached_property
    def matrix(self) -> Floats:
        tile = self.tile
        return np.array([(tile, 0, 0), (0, tile, 0), (-ASIDE * tile, -RISE * tile, 1)])

    def seen(self, size: tuple[int, int]) -> Area:
        """Return the part of the house's front plane that a window of this size shows, in tiles."""
        x, y, _ = self.project((0, 0, DEPTH)).tolist()
        return Area(-x, -y, *size).scaled(1 / self.tile)


class MapView(NamedTuple):
    """Where the camera looks, and how many tiles it shows across and up, at least."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def of(cls, place: Point, aspect: float, on_roof: bool, covered: float) -> "MapView":
        """Return the view of a floor. An upright window shows only the part round a place on it.

        The floor is kept above the share of the window's height that is `covered`, from its foot.
        """
        width = _WHOLE_WIDTH * min(1, aspect)
        spare = (_WHOLE_WIDTH - width) / 2
        x = min(MIDDLE + spare, max(MIDDLE - spare, place[0]))
        # There is only earth under the cellar, and the roof has its sky.
        lift = 3.6 if on_roof else 1.9 if place[1] else 3.4
        clear = (0.5 - covered) * max(_LEAST_HEIGHT, width / aspect) - SLAB
        return cls(x, place[1] + min(lift, clear), width, _LEAST_HEIGHT)

    def towards(self, other: "MapView", share: float) -> "MapView":
        """Return the view this share of the way to another, or the other itself once they are close."""
        near = math.dist(self, other) < 0.03
        return other if near else MapView(*partway(self, other, share))

    def projection(self, size: tuple[int, int]) -> HouseProjection:
        tile = min(size[0] / self.width, size[1] / self.height)
        origin = size[0] / 2 - (self.x - ASIDE * DEPTH) * tile, size[1] / 2 - (self.y - RISE * DEPTH) * tile
        return HouseProjection(CAMERA.yaw, CAMERA.pitch, tile * _TILES_TO_A_SPRITE, origin)


def upright(
    feet: ArrayLike,
    width: ArrayLike,
    height: ArrayLike,
    art: ArrayLike = Art.PLAIN,
    colour: ArrayLike = WHITE,
) -> Quads:
    """Return rectangles that face the viewer, given the middle of each one's foot."""
    across, up = np.reshape(width, (-1, 1)) * (1, 0, 0), np.reshape(height, (-1, 1)) * (0, 1, 0)
    return quads(np.reshape(feet, (-1, 3)) - across / 2, across, up, art, colour)


def centred(centres: ArrayLike, side: ArrayLike, art: ArrayLike, colour: ArrayLike = WHITE) -> Quads:
    """Return squares that face the viewer."""
    return upright(
        np.reshape(centres, (-1, 3)) - np.reshape(side, (-1, 1)) * (0, 0.5, 0), side, side, art, colour
    )


def lying(
    fronts: ArrayLike, width: float, depth: float, art: Art = Art.PLAIN, colour: ArrayLike = WHITE
) -> Quads:
    """Return level rectangles, given the middle of each one's front edge."""
    return quads(np.reshape(fronts, (-1, 3)) - (width / 2, 0, 0), (width, 0, 0), (0, 0, -depth), art, colour)


def row(west: float, east: float, count: int, y: float, z: float) -> list[tuple[float, float, float]]:
    """Return the middles of so many equal lengths from west to east."""
    return [(west + (east - west) * (index + 0.5) / count, y, z) for index in range(count)]


def shaded(made: Quads, foot: float, top: float) -> Quads:
    """Light some quads, from one brightness at the foot of each to another at its top, and return them."""
    made["light"] = foot, foot, top, top
    return made


def scaled(made: Quads, about: ArrayLike, times: float) -> Quads:
    """Return a copy of some quads, grown or shrunk about a point."""
    made = made.copy()
    made["corner"] = np.add(about, (made["corner"] - about) * times)
    made["u"] *= times
    made["v"] *= times
    return made


def eased(now: float, start: float, end: float) -> float:
    """Return a share that goes smoothly from 0 to 1, as `now` goes from `start` to `end`."""
    share = min(1, max(0, (now - start) / (end - start)))
    return share * share * (3 - 2 * share)

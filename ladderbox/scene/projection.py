"""Converting game coordinates to a screen position and a depth, and back.

A cell (x, y, z) fills the cube from that point to (x + 1, y + 1, z + 1). On screen x runs right and
y up, in pixels. Depth is in cells and grows towards the viewer.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ladderbox.core.sight import ISO_PITCH, Way, way_to_camera
from ladderbox.core.space import Direction, Size

Floats = NDArray[np.floating]

# The side view keeps a little pitch, so that each lane stands higher on screen than the one in front of it.
# The top view keeps a little tilt, so that a strip of each cube's side shows how high it stands.
SIDE_PITCH = 11.0
TOP_PITCH = 76.0
# On the diagonal, a cube lines up with the one behind it, and passes for its top or hides it whole. So the
# game's camera stands a little aside.
ISO_YAW, CORNER_YAW = 45.0, 37.0
# A walk is seen from a little aside and above, so that what is in another lane is plainly elsewhere.
_WALK_YAW, _WALK_PITCH = 20.0, 18.0
VIEWS = "iso", "side", "top"
SLAB_DEPTH = 0.6
WALL_DEPTH = 0.3
_LARGEST_CELL = 0.19


class Area(NamedTuple):
    """A rectangle of the screen."""

    left: float
    bottom: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.bottom + self.height / 2

    def grown(self, by: float) -> "Area":
        return Area(self.left - by, self.bottom - by, self.width + 2 * by, self.height + 2 * by)

    def scaled(self, times: float) -> "Area":
        return Area(*(edge * times for edge in self))

    def within(self, other: "Area") -> "Area":
        """Return the intersection of the two rectangles."""
        left, bottom = max(self.left, other.left), max(self.bottom, other.bottom)
        right = min(self.left + self.width, other.left + other.width)
        top = min(self.bottom + self.height, other.bottom + other.height)
        return Area(left, bottom, max(0, right - left), max(0, top - bottom))

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.left <= self.width and 0 <= y - self.bottom <= self.height


@dataclass(frozen=True)
class Projection:
    """An orthographic camera. At yaw 0 it looks north; at yaw 45 it stands in the south-east."""

    yaw: float
    pitch: float
    scale: float = 1
    origin: tuple[float, float] = (0, 0)

    @property
    def axes(self) -> Floats:
        """The screen's right, its up, and the way to the viewer, as unit rows in game coordinates."""
        return _axes(self.yaw, self.pitch)

    @property
    def towards_viewer(self) -> Way:
        return way_to_camera(self.yaw, self.pitch)

    @cached_property
    def matrix(self) -> Floats:
        """The matrix that turns a step in the game into a step on screen and in depth."""
        return self.axes.T * (self.scale, self.scale, 1)

    @property
    def sideness(self) -> float:
        """How far the camera has tilted to the side view: 0 in the isometric view and 1 in the side view."""
        return min(1, max(0, (ISO_PITCH - self.pitch) / (ISO_PITCH - SIDE_PITCH)))

    @property
    def topness(self) -> float:
        """How far the camera has tilted to the top view: 0 in the isometric view and 1 in the top view."""
        return min(1, max(0, (self.pitch - ISO_PITCH) / (TOP_PITCH - ISO_PITCH)))

    @property
    def overhead(self) -> bool:
        """Whether the camera is so high that what is on a cube's side can no longer be read."""
        return self.topness > 0.7

    @property
    def resting(self) -> "Projection":
        """The nearest camera that is at rest. What is chosen by it does not flicker during a swing."""
        side, top = self.sideness > 0.5, self.topness > 0.5
        quarter = round((self.yaw - (0 if side or top else CORNER_YAW)) / 90) % 4
        return Viewpoint(quarter, side, top, isometric=self.yaw % 90 == ISO_YAW).projection

    def project(self, points: ArrayLike) -> Floats:
        """Convert rows of (x, y, z) to rows of (screen x, screen y, depth)."""
        return np.asarray(np.asarray(points) @ self.matrix + (*self.origin, 0))

    def pixel(self, point: ArrayLike) -> tuple[float, float]:
        x, y, _ = self.project(point).tolist()
        return x, y

    def extent(self, size: Size) -> Area:
        """Return the part of the screen that a room covers, with its walls."""
        x, y = self.pixel(np.divide(size, 2))
        width, height, _ = (np.add(size, 2 * WALL_DEPTH) @ np.abs(self.matrix)).tolist()
        return Area(x - width / 2, y - height / 2, width, height)

    def unproject(self, x: float, y: float, depth: float = 0) -> Floats:
        """Return the point at this depth that is seen at a screen position."""
        seen = np.array([(x - self.origin[0]) / self.scale, (y - self.origin[1]) / self.scale, depth])
        return np.asarray(seen @ self.axes)

    def facing(self, direction: Direction) -> float:
        """Return how squarely a side faces the viewer: 1 head on, 0 edge on, and -1 turned away."""
        return self._facings[direction]

    @cached_property
    def _facings(self) -> dict[Direction, float]:
        sin, cos = math.sin(math.radians(self.yaw)), math.cos(math.radians(self.yaw))
        return {way: round(way.step[0] * sin + way.step[2] * cos, 9) for way in Direction}

    def towards(self, other: "Projection", share: float) -> "Projection":
        """Return the camera this share of the way to another's angles, with the default scale and origin."""
        return Projection(
            self.yaw + (other.yaw - self.yaw) * share, self.pitch + (other.pitch - self.pitch) * share
        )

    def fitted(self, size: Size, area: Area) -> "Projection":
        """Return the same view, scaled and moved to centre the whole room in the area."""
        # The side and top views look squarely at the room, and show windows beside their walls.
        squareness = self.sideness + self.topness
        rim = WALL_DEPTH + 0.75 * squareness
        spans = np.add(size, (2 * rim, SLAB_DEPTH + 0.1, 2 * rim))

        def scale_at(yaw: float) -> float:
            width, height = (np.abs(_axes(yaw, self.pitch)[:2]) @ spans).tolist()
            return float(min(area.width / width, area.height / height, _LARGEST_CELL * area.height))

        # Between two corners the room is narrower, and would swell and shrink again as the camera passed.
        resting_yaw = (ISO_YAW if self.yaw % 90 == ISO_YAW else CORNER_YAW) * (1 - squareness)
        scale = min(scale_at(self.yaw), max(scale_at(resting_yaw), scale_at(resting_yaw + 90)))
        middle = spans / 2 - (rim, SLAB_DEPTH, rim)
        x, y = area.centre - self.axes[:2] @ middle * scale
        return replace(self, scale=scale, origin=(float(x), float(y)))


@lru_cache(maxsize=16)
def _axes(yaw: float, pitch: float) -> Floats:
    yaw, pitch = math.radians(yaw), math.radians(pitch)
    level = np.array([math.sin(yaw), 0, math.cos(yaw)])
    right = np.array([level[2], 0, -level[0]])
    towards = level * math.cos(pitch) + (0, math.sin(pitch), 0)
    up = (0, math.cos(pitch), 0) - level * math.sin(pitch)
    return np.array([right, up, towards])


def draw_order(at: Floats, direction: Direction, projection: Projection) -> NDArray[np.intp]:
    """Return the indices of unit cubes from back to front, in an order that is right throughout a press.

    Sorting by depth is not enough: a falling box can hide a sliding one in the lane behind it and yet
    be the deeper of the two. But lanes never cross, so they are sorted first; and within a lane, a cube
    that hides another is a whole cell nearer on one axis, and less than a cell farther on the other.
    """
    nearer = at * np.where(projection.axes[2] < 0, -1, 1)
    return np.lexsort((nearer[:, 1] + nearer[:, 2 - direction.across], nearer[:, direction.across]))


def picture_area(width: int, height: int) -> Area:
    """Return the part of a picture that a room is fitted into."""
    margin = 0.04 * min(width, height)
    return Area(margin, margin, width - 2 * margin, height - 2 * margin)


@dataclass(frozen=True)
class Viewpoint:
    """Where the camera rests: one of four quarters, looking from a corner, the side or the top."""

    quarter: int = 0
    side: bool = False
    top: bool = False
    isometric: bool = False  # It is exactly on the diagonal, as a program expects of the view "iso".
    walking: bool = False  # It is the side view of a walk, which is not quite square.

    @classmethod
    def named(cls, view: str, quarter: int) -> "Viewpoint":
        """Return the viewpoint for one of `VIEWS`."""
        return cls(quarter, side=view == "side", top=view == "top", isometric=view == "iso")

    @property
    def square(self) -> bool:
        """Whether the room's lanes run level and upright on screen, and not along the diagonals."""
        return self.side or self.top

    def turned(self, quarters: int) -> "Viewpoint":
        return replace(self, quarter=self.quarter + quarters)

    def along(self, axis: int) -> "Viewpoint":
        """Return a walk's view next to this one, in which a lane along the axis runs across the screen."""
        return Viewpoint(self.quarter + (self.quarter + axis // 2) % 2, side=True, walking=True)

    @property
    def projection(self) -> Projection:
        if self.walking:
            return Projection(90 * self.quarter + _WALK_YAW, _WALK_PITCH)
        if self.square:
            return Projection(90 * self.quarter, SIDE_PITCH if self.side else TOP_PITCH)
        return Projection(90 * self.quarter + (ISO_YAW if self.isometric else CORNER_YAW), ISO_PITCH)

    def direction(self, arrow: int) -> Direction:
        """Return the press for an arrow key. Arrows are numbered clockwise from Up."""
        return Direction.N.turned(arrow - self.quarter)

    def heading(self, arrow: int) -> tuple[float, float]:
        """Return the way that an arrow key sends the boxes on screen, as a unit vector."""
        x, y, _ = self.projection.project(self.direction(arrow).step)
        return float(x / math.hypot(x, y)), float(y / math.hypot(x, y))

    def swiped(self, dx: float, dy: float) -> int:
        """Return the arrow whose heading is nearest to a swipe."""
        # A level or upright swipe lies between two isometric directions: lean it towards its arrow key's.
        angle = math.atan2(dy, dx) - (0 if self.square else math.radians(8))
        return max(
            range(4), key=lambda arrow: np.dot(self.heading(arrow), (math.cos(angle), math.sin(angle)))
        )

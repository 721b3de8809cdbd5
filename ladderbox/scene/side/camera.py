"""The camera that follows the hero."""

import math

from ladderbox.platformer.course import Course
from ladderbox.scene.projection import SIDE_PITCH, Area, Projection

# The frame of stone round a level is this many tiles thick.
RIM = 0.45
_VERTICAL_SCALE = math.cos(math.radians(SIDE_PITCH))
_LOOK_AHEAD = 0.3  # seconds of running
_SHAKE_SECONDS, _SHAKE_TILES = 0.45, 0.22


def flat_projection(scale: float, origin: tuple[float, float] = (0, 0)) -> Projection:
    """Return the side view's projection. The tiles' fronts are at z = 0, and the wall is at z = -1."""
    return Projection(0, SIDE_PITCH, scale, origin)


def point_under(projection: Projection, x: float, y: float) -> tuple[float, float]:
    """Return the point in the level, in tiles, that is under a pixel."""
    (left, bottom), scale = projection.origin, projection.scale
    return (x - left) / scale, (y - bottom) / scale / _VERTICAL_SCALE


def placed_extent(course: Course, projection: Projection) -> Area:
    """Return the area of the screen that the level and its frame cover."""
    left, bottom, width, height = extent(course, projection.scale)
    return Area(left + projection.origin[0], bottom + projection.origin[1], width, height)


def extent(course: Course, scale: float) -> Area:
    """Return the area of the level and its frame, in pixels from the level's lower left corner."""
    return Area(
        -RIM * scale,
        -RIM * scale,
        (course.width + 2 * RIM) * scale,
        (course.height * _VERTICAL_SCALE + 2 * RIM) * scale,
    )


def scale_for(course: Course, view: Area) -> int:
    """Return a tile's width in whole pixels. A level that nearly fits is shown whole; others scroll."""
    whole = extent(course, 1)
    fitting = min(view.width / whole.width, view.height / whole.height)
    usual = min(view.height / 13, view.width / 20)
    return max(2, int(min(fitting, 1.8 * usual) if fitting > 0.85 * usual else usual))


class FollowingCamera:
    """A camera that eases after the hero and looks ahead of it. Its positions are in tiles."""

    def __init__(self, course: Course, x: float, y: float) -> None:
        self._course = course
        self.x, self.y = x, y
        self._lead = self._shaking = 0.0

    def follow(self, x: float, y: float, speed: float, seconds: float) -> None:
        """Move towards the hero at (x, y) for `seconds`. `speed` is horizontal, in tiles a second."""

        def eased(rate: float) -> float:
            return 1 - math.exp(-rate * seconds)

        self._lead += (max(-3, min(3, speed * _LOOK_AHEAD * 1.5)) - self._lead) * eased(2.2)
        self.x += (x + self._lead - self.x) * eased(7)
        # The height follows slowly, so that a jump does not rock the view, but never lags by over 3 tiles.
        self.y = min(max(self.y + (y - self.y) * eased(3.5), y - 3), y + 3)
        self._shaking = max(0, self._shaking - seconds)

    def shake(self) -> None:
        self._shaking = _SHAKE_SECONDS

    def projection(self, view: Area) -> Projection:
        """Return the projection for a view.

        Its origin is on a whole pixel, so that cached pictures of the level can be copied into place.
        """
        scale = scale_for(self._course, view)
        level = extent(self._course, scale)
        reach = _SHAKE_TILES * scale * (self._shaking / _SHAKE_SECONDS) ** 2
        x = _clamp_centre(
            self.x * scale + reach * math.sin(self._shaking * 90), level.left, level.width, view.width
        )
        y = _clamp_centre((self.y + 1) * _VERTICAL_SCALE * scale, level.bottom, level.height, view.height)
        jolt = reach * math.cos(self._shaking * 70)
        return flat_projection(scale, (round(view.centre[0] - x), round(view.centre[1] - y + jolt)))


def _clamp_centre(centre: float, start: float, length: float, window: float) -> float:
    """Return the nearest centre that keeps the window inside a span, or the middle of a shorter span."""
    if length <= window:
        return start + length / 2
    return min(max(centre, start + window / 2), start + length - window / 2)

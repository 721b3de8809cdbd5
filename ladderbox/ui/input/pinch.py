"""Two fingers that move together or apart."""

import math
from typing import NamedTuple


class Pinch(NamedTuple):
    """A step of the gesture: the point between the fingers, how far it moved, and how much they spread."""

    middle: tuple[float, float]
    moved: tuple[float, float]
    spread: float


class Pinching:
    """Where the fingers are. While there are exactly two, each movement is a `Pinch`."""

    def __init__(self) -> None:
        self._places: dict[int, tuple[float, float]] = {}

    def down(self, finger: int, x: float, y: float) -> None:
        self._places[finger] = x, y

    def moved(self, finger: int, x: float, y: float) -> Pinch | None:
        if (was := self._places.get(finger)) is None:
            return None
        self._places[finger] = x, y
        if len(self._places) != 2:
            return None
        other = next(place for each, place in self._places.items() if each != finger)
        return Pinch(
            ((x + other[0]) / 2, (y + other[1]) / 2),
            ((x - was[0]) / 2, (y - was[1]) / 2),
            max(1, math.dist((x, y), other)) / max(1, math.dist(was, other)),
        )

    def up(self, finger: int) -> None:
        self._places.pop(finger, None)

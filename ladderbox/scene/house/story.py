"""A scene that is played in the house. It is a function of the time since it began."""

import math
from collections.abc import Callable
from typing import NamedTuple

from ladderbox.scene.house.building import House
from ladderbox.scene.house.landscape import Sky
from ladderbox.scene.house.view import MapView
from ladderbox.scene.quads import Quads
from ladderbox.scene.sounds import Sound


class Shot(NamedTuple):
    """One moment: the camera, the light, and what is painted in front of the house."""

    view: MapView
    sky: Sky
    house: House
    figures: Quads


class Beat(NamedTuple):
    """A part of a scene, with its words. With reduced motion, it is one moment that is held `still`."""

    start: float
    end: float
    still: float
    words: str


class Story(NamedTuple):
    """A scene. `shot` is given the player's house, the seconds, and the window's width over its height."""

    shot: Callable[[House, float, float], Shot]
    beats: tuple[Beat, ...]
    music: str
    sounds: dict[float, Sound]  # by the second
    tally: bool = False  # Its last moment stays, under the player's tally.

    @property
    def seconds(self) -> float:
        return self.beats[-1].end

    def beat_at(self, seconds: float) -> Beat:
        return next((beat for beat in self.beats if seconds < beat.end), self.beats[-1])

    def moment(self, seconds: float, reduced_motion: bool) -> float:
        """Return the moment to show after so long."""
        if seconds >= self.seconds:
            return self.seconds
        return self.beat_at(seconds).still if reduced_motion else seconds


def hops(seconds: float, start: float, count: int, each: float = 0.5) -> float:
    """Return the height, from 0 to 1, of something that hops so many times."""
    return abs(math.sin((seconds - start) * math.pi / each)) if 0 < seconds - start < count * each else 0

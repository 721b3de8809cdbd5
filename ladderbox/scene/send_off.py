"""The animation of a win: the gold box floats out of its window on balloons, and its prizes appear.

All of it is placed in screen pixels, over a room of any kind.
"""

import math
from enum import Enum, auto
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ladderbox.core.sight import SIDES, TOP
from ladderbox.core.space import Direction
from ladderbox.scene.art import Art
from ladderbox.scene.celebration import CONFETTI_SECONDS, PARTY_COLOURS, confetti, lone_gold_box
from ladderbox.scene.decor import decor_of
from ladderbox.scene.faces import Face, wearing
from ladderbox.scene.projection import Area, Floats, Projection
from ladderbox.scene.quads import NO_QUADS, Quads, billboards, cuboids, face_quads, faded, joined, quads
from ladderbox.scene.themes import DAYLIGHT, GOLD, WHITE, Theme, tint

# After this long nothing moves, so the game can rest.
SECONDS = 6.0
_FLIGHT_SECONDS = 1.5
_STAR_AT, _MEDAL_AT, _FLOOR_AT = 0.2, 0.3, 0.6
_FIREWORKS, _SPARKS = 9, 24
# Each is the way that a balloon leans from upright, in radians, and the length of its string.
_BALLOONS = (-0.06, 0.8), (-0.42, 1.1), (0.38, 1.2), (0.02, 1.8), (-0.36, 2.0), (0.36, 2.1), (-0.03, 2.7)
_CAMERA = Projection(30, 22)
_RIGHT, _UP, _ = _CAMERA.axes


class Occasion(Enum):
    """How much a win means."""

    LEVEL = auto()
    EXAM = auto()
    FINALE = auto()


_BALLOON_COUNTS = {Occasion.LEVEL: 1, Occasion.EXAM: 3, Occasion.FINALE: 7}


class Places(NamedTuple):
    """Where the parts of the animation end up. A part that has no place is left out."""

    sky: Area  # The gold box and its balloons come to rest in it.
    star: Area | None = None
    medal: Area | None = None
    floor: Area | None = None


class SendOff(NamedTuple):
    """The animation of one win."""

    occasion: Occasion
    face: Face
    places: Places
    window: tuple[float, float] | None  # that by which the gold box left, if the last move took it out
    opened: Theme | None  # that of the floor which the win has opened

    def layers(self, seconds: float) -> list[tuple[Quads, Projection]]:
        """Return the quads after so many seconds, with the projections to paint them with.

        A projection's scale chooses the size of its sprites, so the medal has one of its own.
        """
        seconds, (sky, star, medal, floor) = min(seconds, SECONDS), self.places
        count = _BALLOON_COUNTS[self.occasion]
        tall = 2.5 + max(length for _, length in _BALLOONS[:count])
        size = min(sky.width / 3, sky.height / tall)
        view = Projection(_CAMERA.yaw, _CAMERA.pitch, size)
        rest = view.unproject(*sky.centre) + (0.8 - tall / 2) * _UP
        parts = [self._flight(seconds, view, rest, count)]
        if star:
            parts.append(_placed(_star(seconds - _STAR_AT), view.unproject(*star.centre), star.width / size))
        if floor and self.opened:
            grown = _popped(seconds - _FLOOR_AT) * floor.height / size
            parts.append(_placed(_corner_of(self.opened), view.unproject(*floor.centre), grown))
        if not medal:
            return [(joined(*parts), view)]
        if 0 < seconds - _MEDAL_AT < CONFETTI_SECONDS:
            scraps = confetti(seconds - _MEDAL_AT, view)
            parts += [_placed(scraps, view.unproject(*area.centre), 0.55) for area in (medal, sky)]
        if self.occasion is Occasion.FINALE:
            parts.insert(0, _fireworks(seconds, view, (medal.grown(medal.width / 5), sky)))
        close = Projection(_CAMERA.yaw, _CAMERA.pitch, medal.width, medal.centre)
        return [(_medal(seconds - _MEDAL_AT, self.occasion), close), (joined(*parts), view)]

    def _flight(self, seconds: float, view: Projection, rest: Floats, balloons: int) -> Quads:
        start = view.unproject(*self.window) if self.window else rest - 2 * _UP
        gone = 1 - (1 - min(1, seconds / _FLIGHT_SECONDS)) ** 2.4
        # It swings as it is pulled away, less and less until it hangs still.
        lively = (1 - seconds / SECONDS) ** 2
        way = math.copysign(1, float((rest - start) @ _RIGHT))
        swing = 0.3 * way * lively * math.sin(3.4 * seconds)
        rise = 0.4 * math.sin(math.pi * gone) + 0.16 * lively * math.sin(2.2 * seconds)
        whole = joined(_balloons(balloons, swing), _placed(_glad_box(self.face), 0, 1, -swing - 0.06))
        return _placed(
            whole, start + (rest - start) * gone + rise * _UP, min(1, 6 * seconds) * (0.5 + 0.5 * gone)
        )


def _placed(model: Quads, at: ArrayLike, times: float, turn: float = 0) -> Quads:
    """Return a model scaled, turned anticlockwise on screen by some radians, and moved from the origin."""
    if times <= 0:
        return NO_QUADS
    cos, sin = math.cos(turn), math.sin(turn)
    matrix = times * _CAMERA.axes.T @ np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]]) @ _CAMERA.axes
    made = joined(model)
    made["corner"], made["u"], made["v"] = (
        made["corner"] @ matrix + at,
        made["u"] @ matrix,
        made["v"] @ matrix,
    )
    return made


def _popped(seconds: float) -> float:
    """Return the size of something that springs up from nothing at 0 seconds, and settles at 1."""
    return 0 if seconds <= 0 else 1 - math.exp(-7 * seconds) * math.cos(10 * seconds)


@lru_cache(maxsize=1)
def _glad_box(face: Face) -> Quads:
    return wearing(lone_gold_box(_CAMERA, glad=True), face)


def _balloons(count: int, swing: float) -> Quads:
    """Return balloons on strings, which are tied to the top of a box at the origin."""
    lean, length = np.array(_BALLOONS[:count][::-1]).T[..., None]
    along = np.sin(lean + swing / 2) * _RIGHT + np.cos(lean + swing / 2) * _UP
    across, tied = np.cross(along, _CAMERA.axes[2]), 0.42 * _UP
    knots, colours = tied + length * along, PARTY_COLOURS[(2 + np.arange(count)[::-1]) % len(PARTY_COLOURS)]
    return joined(
        quads(tied - 0.011 * across, 0.022 * across, length * along, Art.PLAIN, faded(WHITE, 0.7)),
        np.stack(
            [
                quads(knots - 0.65 * across - 0.03 * along, 1.3 * across, 1.3 * along, Art.BALLOON, colours),
                quads(knots - 0.36 * across + 0.72 * along, 0.3 * across, 0.42 * along, Art.GLOW),
            ],
            axis=1,
        ),
    )


def _sparks(age: float, count: int, colour: ArrayLike) -> Quads:
    """Return a ring of sparks that spreads to a radius of 1 and fades, as its age goes from 0 to 1."""
    if not 0 < age < 1:
        return NO_QUADS
    angles = np.arange(count)[:, None] * math.tau / count
    reach = (1 - (1 - age) ** 3) * (1 - 0.35 * (np.arange(count)[:, None] % 2))
    centres = reach * (np.cos(angles) * _RIGHT + np.sin(angles) * _UP) - 0.2 * age**2 * _UP
    return billboards(centres, 0.26 - 0.12 * age, _CAMERA, Art.SPARK, faded(colour, 1 - age**3))


def _star(seconds: float) -> Quads:
    star = billboards((0, 0, 0), 1, _CAMERA, Art.PRIZE_STAR)
    return joined(
        _placed(_sparks(seconds / 0.9, 10, DAYLIGHT), 0, 0.8),
        _placed(star, 0, _popped(seconds), 1 - _popped(seconds)),
    )


def _medal(seconds: float, occasion: Occasion) -> Quads:
    grand, size = occasion is Occasion.FINALE, _popped(seconds)
    rays = billboards(
        (0, 0, 0), 1.8 if grand else 1.6, _CAMERA, Art.RAYS, faded(GOLD, 0.6 if grand else 0.42)
    )
    medal = billboards(-0.1 * _UP, 1, _CAMERA, Art.GRAND_MEDAL if grand else Art.MEDAL)
    return joined(
        _placed(rays, 0.1 * _UP, size, (1 - seconds / SECONDS) ** 2),
        _placed(medal, 0.1 * _UP, size, 0.4 - 0.4 * size),
    )


def _fireworks(seconds: float, view: Projection, skies: tuple[Area, Area]) -> Quads:
    bursts = []
    for number in range(_FIREWORKS):
        sky, colour = skies[number % 2], PARTY_COLOURS[number % len(PARTY_COLOURS)]
        across, up = 0.2 + 0.6 * (number * 0.618 % 1), 0.4 + 0.55 * (number * 0.414 % 1)
        at = view.unproject(sky.left + across * sky.width, sky.bottom + up * sky.height)
        bursts.append(_placed(_sparks((seconds - 0.5 * number - 0.5) / 1.3, _SPARKS, colour), at, 1.8))
    return joined(*bursts)


@lru_cache(maxsize=1)
def _corner_of(theme: Theme) -> Quads:
    """Return a little model of a floor of the house, about 1 high, with its middle at the origin."""
    decor, wall = decor_of(theme), tint(theme.wall)
    side = face_quads([*product([-1], range(2), range(2))], SIDES[Direction.E], decor.wall, wall)
    side["light"] = 0.72
    model = joined(
        cuboids((-0.15, -0.3, -0.15), (3.15, 0.3, 2.15), _CAMERA, Art.SLAB, tint(theme.slab)),
        cuboids(
            [(-0.15, 0, -0.15)] * 2, [(3.15, 2, 0.15), (0.15, 2, 2.15)], _CAMERA, Art.PLAIN, tint(theme.slab)
        ),
        face_quads([*product(range(3), range(2), [-1])], SIDES[Direction.S], decor.wall, wall),
        side,
        face_quads([*product(range(3), [-1], range(2))], TOP, decor.floor, tint(theme.floor)),
        quads((1.7, 0.7, 0), (1.1, 0, 0), (0, 1.1, 0), decor.props[0]),
        billboards((1, 0.85, 1), 1.7, _CAMERA, decor.furniture[0]),
    )
    return _placed(model, np.multiply((1.5, 0.85, 1), -0.3), 0.3)

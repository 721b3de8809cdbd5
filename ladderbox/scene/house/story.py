"""The campaign's beginning and its ending, without words. Each is a function of the time since it began."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ladderbox.core.space import partway
from ladderbox.levels.world_map import DEPTH, STOREY, WIDTH, Floor, Point
from ladderbox.scene.art import Art
from ladderbox.scene.house.building import CAMERA, PLINTH, MapView, gold_box
from ladderbox.scene.quads import Quads, billboards, faded, joined, quads
from ladderbox.scene.sounds import Sound
from ladderbox.scene.themes import DAYLIGHT


class Shot(NamedTuple):
    """One moment: the camera, and what is painted in front of the house."""

    view: MapView
    figures: Quads


class Story(NamedTuple):
    """A scene. `sky` is a theme, `light` is how bright the floors are, and `sounds` is by the second."""

    shot: Callable[[Sequence[Floor], float], Shot]
    seconds: float
    sky: str
    light: float
    sounds: dict[float, Sound]
    # With reduced motion, the scene is these few moments, each held still.
    stills: tuple[float, ...]

    def moment(self, seconds: float, reduced_motion: bool) -> float:
        if not reduced_motion:
            return seconds
        return self.stills[min(len(self.stills) - 1, int(seconds / self.seconds * len(self.stills)))]


def _eased(seconds: float, start: float, end: float) -> float:
    share = min(1, max(0, (seconds - start) / (end - start)))
    return share * share * (3 - 2 * share)


def _between(one: Point, other: Point, share: float) -> Point:
    x, y, z = partway(one, other, share)
    return x, y, z


def _whole_house(floors: Sequence[Floor]) -> MapView:
    return MapView(WIDTH / 2, len(floors) * STOREY / 2 + 3, 2 * WIDTH, len(floors) * STOREY + 12)


def _close_on(place: Point, width: float) -> MapView:
    return MapView(place[0], place[1] + 1.2, width, width / 2)


def _beginning(floors: Sequence[Floor], seconds: float) -> Shot:
    """The camera sinks to the dark cellar. A sunbeam wakes the gold box, which looks up, and jumps for it."""
    x, y, z = place = 3.9, 0, 2.2
    view = _whole_house(floors).towards(_close_on(place, 11), _eased(seconds, 1, 4))
    sun, asleep = _eased(seconds, 3.8, 4.8), seconds < 5
    hop = 0.7 * abs(math.sin((seconds - 6.2) * math.pi / 0.5)) if 6.2 < seconds < 7.2 else 0
    snore = billboards((x + 0.7, y + 1.4 + 0.1 * math.sin(3 * seconds), z), 0.7 * asleep, CAMERA, Art.SNORE)
    beam = quads(
        (x - 0.65, y, z + 0.6), (1.3, 0, 0), (0.15, 2.4, -z - 0.6), Art.BEAM, faded(DAYLIGHT, 0.4 * sun)
    )
    glow = billboards((x + 0.15, y + 1.85, 0), 4, CAMERA, Art.GLOW, faded(DAYLIGHT, 0.9 * sun))
    gaze = 0, _eased(seconds, 5.3, 5.8), 0
    return Shot(view, joined(glow, beam, gold_box((x, y - PLINTH, z), hop, asleep, gaze=gaze), snore))


def _ending(floors: Sequence[Floor], seconds: float) -> Shot:
    """The gold box jumps out onto a cloud, which takes it round the roof and down to the lawn."""
    last = (floors[-1].exams or floors[-1].path)[-1].place
    out = -1 if last[0] < WIDTH / 2 else 1
    waiting, lawn = (last[0] + 5.5 * out, last[1] - 0.5, DEPTH + 0.5), (WIDTH / 2 - 16 * out, STOREY - 0.5, 3)
    flown = _eased(seconds, 3, 10)
    # It crosses the house first, over the roof, and only then comes down.
    across, down = (
        _between(waiting, lawn, _eased(flown, 0, 0.55)),
        _between(waiting, lawn, _eased(flown, 0.4, 1)),
    )
    cloud = across[0], down[1] + 9 * math.sin(math.pi * min(1, flown / 0.62)), across[2]
    on_cloud, landed = (cloud[0], cloud[1] + 0.6, cloud[2]), (lawn[0] - 2.6 * out, lawn[1] - PLINTH, lawn[2])
    leap, step = _eased(seconds, 1.2, 2.4), _eased(seconds, 10.3, 11.1)
    place = _between(_between(last, on_cloud, leap), landed, step)
    hop = 1.6 * math.sin(math.pi * leap) + math.sin(math.pi * step)
    hop += 0.6 * abs(math.sin((seconds - 11.1) * math.pi / 0.6)) if 11.1 < seconds < 12.9 else 0
    view = _close_on(place, 16).towards(_whole_house(floors), 0.75 * math.sin(math.pi * flown) ** 2)
    puffs = billboards(np.add(cloud, [(-0.9, 0.5, 0), (0.9, 0.5, 0), (0, 0.6, 0)]), 2.1, CAMERA, Art.PUFF)
    glow = billboards(np.add(place, (0, 0.6 + hop, 0)), 4, CAMERA, Art.GLOW, faded(DAYLIGHT, 0.6))
    return Shot(view, joined(glow, puffs, gold_box(place, hop, glad=seconds > 2.4)))


BEGINNING = Story(
    _beginning, 8, "midnight", 0.6, {5: Sound.WAKE, 6.2: Sound.HOP, 6.7: Sound.HOP}, (0, 4.9, 6)
)
ENDING = Story(
    _ending, 13.5, "garden", 1, {1.2: Sound.JUMP, 2.4: Sound.PUFF, 11.1: Sound.WIN}, (0, 2.8, 6.5, 13.5)
)

"""The way through the house: a pad for each level, the trail between them, and the ladders."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ladderbox.levels.world_map import PATH_Z, STOREY, WIDTH, Floor, Stop
from ladderbox.scene.art import Art
from ladderbox.scene.house.view import SLAB, lying, shaded, upright
from ladderbox.scene.quads import Quads, faded, joined
from ladderbox.scene.themes import SHADE, WHITE, Tint

PAD_HEIGHT, _PAD_SIZE = 0.14, np.array([1.3, 0.62])


class Pad(NamedTuple):
    """How the pad of a level looks. A star stands on one that is `starred`."""

    colour: Tint
    size: float = 1
    starred: bool = False


def path_quads(floor: Floor, pads: Sequence[Pad]) -> Quads:
    """Return a floor's trail, and a pad for each of its stops, or nothing if there are no pads."""
    if not pads:
        return joined()
    y, ends = (
        floor.ladder[1],
        (floor.ladder[0], WIDTH - floor.ladder[0] if floor.number else floor.path[0].place[0]),
    )
    dots = [(x, y - 0.05, PATH_Z) for x in np.arange(min(ends), max(ends), 0.36)]
    dots += [(s.place[0], y - 0.05, z) for s in (*floor.challenges, *floor.exams) for z in (1.8, 2.3)]
    from_the_back = sorted(zip(floor.stops, pads, strict=True), key=lambda each: each[0].place[2])
    return joined(
        upright(dots, 0.16, 0.1, Art.DISC, faded(SHADE, 0.4)), *(_pad(*each) for each in from_the_back)
    )


def ladder_quads(floor: Floor) -> Quads:
    """Return the ladder from a floor to the ceiling."""
    x, y, z = floor.ladder
    height = (STOREY - SLAB) / 5
    return upright([(x, y + up * height, z - 0.3) for up in range(5)], 1, height, Art.LADDER)


def hatch_quads(floor: Floor) -> Quads:
    """Return the hatch by which a floor is reached, with the top of the ladder in it."""
    x, y, z = WIDTH - floor.ladder[0], *floor.ladder[1:]
    hole = lying((x, y, z + 0.55), 1.15, 1.1, colour=faded(SHADE, 0.85))
    return joined(hole, upright((x, y - 0.2, z), 1, 1, Art.LADDER))


def _pad(stop: Stop, pad: Pad) -> Quads:
    (width, height), (x, y, z) = _PAD_SIZE * pad.size * (0.82 if stop.behind else 1), stop.place
    foot = y - height / 2
    return joined(
        upright((x + 0.04, foot - 0.09, z), width + 0.14, height + 0.06, Art.DISC, faded(SHADE, 0.3)),
        shaded(upright((x, foot, z), width, height, Art.DISC, pad.colour), 0.6, 0.6),
        shaded(
            upright((x, foot + PAD_HEIGHT * pad.size, z), width, height, Art.DISC, pad.colour), 0.94, 1.05
        ),
        upright((x, y + 0.02, z), 0.95, 0.95, Art.PRIZE_STAR, WHITE) if pad.starred else joined(),
    )

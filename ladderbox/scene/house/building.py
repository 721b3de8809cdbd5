"""The whole house, with its front cut away like a doll's house. Its quads are painted in order."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ladderbox.core.space import Direction
from ladderbox.levels.world_map import DEPTH, STOREY, WIDTH, Floor, Point
from ladderbox.scene import figures
from ladderbox.scene.art import Art
from ladderbox.scene.house.exam_doors import Door, exam_quads, exam_span
from ladderbox.scene.house.furnishings import CEILING, furnishings_of
from ladderbox.scene.house.furniture import furniture_quads
from ladderbox.scene.house.landscape import Sky, lit_by
from ladderbox.scene.house.paths import Pad, hatch_quads, ladder_quads, path_quads
from ladderbox.scene.house.storey import cornice_quads, garden_quads, outer_wall_quads, room_quads
from ladderbox.scene.house.view import CAMERA, row, upright
from ladderbox.scene.motion import ONE_GOLD_BOX, Poses
from ladderbox.scene.projection import Area
from ladderbox.scene.quads import Quads, faded, joined
from ladderbox.scene.themes import SHADE, WHITE, tint

_UNLIT = np.array(tint("#3e406c"))


class Interior(NamedTuple):
    """What is on a floor."""

    stars: float  # A fraction is a star whose furniture is arriving.
    doors: tuple[Door, ...]
    pads: tuple[Pad, ...] = ()
    finished: bool = False  # It has bunting.
    promise: bool = False  # The next star's furniture is there as a shadow.
    light: float = 1


# It has every floor, from the cellar up.
House = Mapping[Floor, Interior]


def house_quads(house: House, seen: Area, sky: Sky) -> Quads:
    """Return the floors that are in sight. The top floor is the garden."""
    parts, top = [joined()], len(house) - 1
    for floor, interior in house.items():
        if not seen.bottom - STOREY - 2 < floor.number * STOREY < seen.bottom + seen.height + 1:
            continue
        inside, outside = _floor_quads(floor, interior._replace(light=1), top - floor.number)
        lit = _UNLIT + (WHITE - _UNLIT) * interior.light
        # The garden is never darker than the open air.
        parts += (
            lit_by(inside, np.maximum(lit, sky.land) if floor.number == top else lit),
            lit_by(outside, sky.land),
        )
    return joined(*parts)


def open_air(house: House, seen: Area) -> list[Area]:
    """Return the parts of what is seen that the house does not hide."""
    left, bottom, width, height = seen
    roof = (len(house) - 1) * STOREY
    around = (
        Area(left, bottom, -left, height),
        Area(WIDTH, bottom, left + width - WIDTH, height),
        Area(0, bottom, WIDTH, -bottom),
        Area(0, roof, WIDTH, bottom + height - roof),
    )
    return [part for area in around if min((part := area.within(seen))[2:]) > 0]


def gold_box(
    place: Point,
    hop: float = 0,
    asleep: bool = False,
    glad: bool = False,
    gaze: Point = (0, 0, 0),
    shadow: bool = True,
) -> Quads:
    """Return the gold box and its shadow. It stands at a place, or `hop` tiles above it."""
    x, y, z = place
    size = np.array([[1, 1 + 0.12 * min(1, hop), 0.9]])
    at = np.array([[x - 0.5, y + hop, z - 0.5]])
    poses = Poses(at, ONE_GOLD_BOX, size, np.full(1, 0.01 * glad), Direction.W, gaze)
    box = figures.boxes(poses, figures.bodies(poses, CAMERA), CAMERA, np.array([False]), asleep)
    return joined(upright((x, y - 0.36, z), 1.6, 0.66, Art.SHADOW, faded(SHADE, 0.4 * shadow)), box)


@lru_cache(maxsize=24)
def _floor_quads(floor: Floor, interior: Interior, floors_above: int) -> tuple[Quads, Quads]:
    """Return what is inside a floor, and what frames it."""
    furnished = min(1, interior.stars / len(furnishings_of(floor)))
    inside = joined(
        room_quads(floor, furnished) if floors_above else garden_quads(floor),
        furniture_quads(floor, interior.stars, interior.promise),
        exam_quads(floor, interior.doors),
        _bunting(floor) if interior.finished else joined(),
        path_quads(floor, interior.pads),
        hatch_quads(floor) if floor.number else joined(),
        ladder_quads(floor) if floors_above else joined(),
    )
    return inside, outer_wall_quads(floor, floors_above == 1) if floors_above else cornice_quads(floor)


def _bunting(floor: Floor) -> Quads:
    """Return the bunting over a floor's doors or, if it has none, all along it."""
    west, east = exam_span(floor) if floor.exams else (0, WIDTH)
    count, y = round((east - west) / 1.8), floor.number * STOREY + CEILING - 1.25
    return upright(row(west, east, count, y, DEPTH / 20), (east - west) / count, 1.6, Art.BUNTING)

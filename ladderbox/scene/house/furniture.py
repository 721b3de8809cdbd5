"""A floor's furniture: what its stars have brought, what is arriving, and the shadow of what comes next."""

import math

import numpy as np

from ladderbox.levels.world_map import STOREY, WIDTH, Floor, Point
from ladderbox.scene.art import Art
from ladderbox.scene.house.exam_doors import exam_span
from ladderbox.scene.house.furnishings import Furnishing, furnishings_of, scheme_of
from ladderbox.scene.house.view import centred, eased, lying, row, scaled, upright
from ladderbox.scene.quads import Quads, faded, joined
from ladderbox.scene.themes import DAYLIGHT, SHADE, WHITE, tint

# An arrival runs from 0 to 1. The star flies until this share of it, and then turns into its furniture.
STAR_LANDS = 0.4
_LAMPLIGHT = tint("#ffe2a0")
_SPARKS = np.array([(math.cos(turn), math.sin(turn), 0) for turn in np.arange(12) * math.tau / 12 + 0.3])
_SPARKS[::2] *= 0.65


def free_wall(floor: Floor) -> tuple[float, float]:
    """Return the west and east ends of the part of the back wall that is in sight, and has no doors."""
    west, east = exam_span(floor)
    if not floor.exams:
        return 0.2, WIDTH - 1.8
    return (0.2, west - 0.2) if west > WIDTH / 2 else (east + 0.2, WIDTH - 1)


def on_wall(floor: Floor, place: float) -> float:
    """Return how far east a place from 0 to 10 is."""
    west, east = free_wall(floor)
    return west + (east - west) * place / 10


def furniture_quads(floor: Floor, stars: float, promise: bool) -> Quads:
    """Return the furniture that so many stars bring. A fraction is an arrival that is under way.

    With `promise`, the next piece is there as a shadow.
    """
    furnishings, parts = furnishings_of(floor), []
    for index, furnishing in sorted(enumerate(furnishings), key=lambda each: each[1].out):
        grown = (stars - index - STAR_LANDS) / (1 - STAR_LANDS)
        if grown > 0:
            parts.append(_piece(floor, furnishing, _springing(grown)))
        elif promise and index == int(stars):
            parts.append(_shadow(floor, furnishing))
    return joined(*parts)


def arrival_place(floor: Floor, stars: float) -> Point | None:
    """Return the middle of the furniture that is arriving, if any is."""
    arriving = furnishings_of(floor)[int(stars) : math.ceil(stars)]
    return _middle(floor, arriving[0]) if arriving else None


def arrival_quads(floor: Floor, stars: float, source: Point) -> Quads:
    """Return the star that flies from `source` to its furniture's place, or the sparks that it leaves."""
    if not (goal := arrival_place(floor, stars)):
        return joined()
    share = stars % 1
    if share > STAR_LANDS:
        return sparks(goal, (share - STAR_LANDS) / (1 - STAR_LANDS), 2.4)
    flown = eased(share, 0, STAR_LANDS)
    at = np.add(source, np.subtract(goal, source) * flown) + (0, 1 - flown + 2 * math.sin(math.pi * flown), 0)
    return joined(centred(at, 3, Art.GLOW, DAYLIGHT), centred(at, 1.2, Art.PRIZE_STAR))


def sparks(centre: Point, age: float, reach: float) -> Quads:
    """Return a burst of sparks. Its `age` runs from 0 to 1."""
    colour = faded(DAYLIGHT, 1 - age**2)
    return joined(
        centred(centre, 2.2 * reach, Art.GLOW, faded(DAYLIGHT, 0.8 * (1 - age) ** 2)),
        centred(centre + _SPARKS * reach * math.sqrt(age), 0.9 - 0.5 * age, Art.SPARK, colour),
    )


def _springing(share: float) -> float:
    """Return a size that overshoots, and settles at 1."""
    return 1 if share >= 1 else 1 - math.cos(8 * share) * (1 - share) ** 3


def _feet(floor: Floor, furnishing: Furnishing) -> tuple[list[Point], float]:
    """Return where each part of a furnishing stands, and how wide each is."""
    y, z = floor.number * STOREY + furnishing.up, furnishing.out
    if furnishing.places:
        return [(on_wall(floor, place), y, z) for place in furnishing.places], furnishing.size
    west, east = free_wall(floor)
    if furnishing.art is Art.RUG:
        # It stops short of the hatch.
        west, east = (west + 1.4, east + 0.2) if west < 1 else (west - 0.2, east - 0.6)
    elif furnishing.up:
        west, east = west - 0.2, east + 0.2
    else:
        # Panelling goes on behind the doors.
        west, east = 0, WIDTH
    count = round((east - west) / furnishing.size)
    return row(west, east, count, y, z), (east - west) / count


def _middle(floor: Floor, furnishing: Furnishing) -> Point:
    feet, _ = _feet(floor, furnishing)
    x, y, z = feet[len(feet) // 2]
    return (x, y, z - 0.8) if furnishing.art is Art.RUG else (x, y + 0.4 * furnishing.size, z)


def _body(floor: Floor, furnishing: Furnishing) -> Quads:
    (feet, width), colour = _feet(floor, furnishing), scheme_of(floor).cloth if furnishing.dyed else WHITE
    return (lying if furnishing.art is Art.RUG else upright)(
        feet, width, furnishing.size, furnishing.art, colour
    )


def _piece(floor: Floor, furnishing: Furnishing, grown: float) -> Quads:
    (feet, _), size, body = _feet(floor, furnishing), furnishing.size, _body(floor, furnishing)
    behind = [joined()]
    if furnishing.glow:
        lamps, colour = np.add(feet, (0, size * furnishing.glow, 0)), faded(_LAMPLIGHT, 0.6 * min(1, grown))
        behind.append(centred(lamps, 5 if furnishing.places else 2.6, Art.GLOW, colour))
    if grown != 1:
        body = joined(*(scaled(body[[index]], foot, grown) for index, foot in enumerate(feet)))
    if furnishing.places:
        # Its own shape, darkened and set a little aside, lifts it off the wall.
        behind.append(cast := body.copy())
        cast["corner"] += 0.05, 0, -0.2 * (not furnishing.up)
        cast["tint"] = faded(SHADE, 0.2)
    if furnishing.places and not furnishing.up:
        behind.append(upright(np.subtract(feet, (0, 0.22, 0)), size, 0.45, Art.SHADOW, faded(SHADE, 0.3)))
    return joined(*behind, body)


def _shadow(floor: Floor, furnishing: Furnishing) -> Quads:
    body = _body(floor, furnishing)
    body["tint"] = faded(SHADE, 0.3 if furnishing.places else 0.2)
    return joined(body, centred(_middle(floor, furnishing), 0.6, Art.PRIZE_STAR, faded(WHITE, 0.55)))

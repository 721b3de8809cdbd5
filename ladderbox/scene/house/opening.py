"""The opening: down the dark and empty house, to the cellar, where the first light wakes the gold box."""

import math

import numpy as np

from ladderbox.levels.world_map import STOREY, Floor
from ladderbox.scene.art import Art
from ladderbox.scene.house.balloon import basket_quads, envelope_quads
from ladderbox.scene.house.building import House, gold_box
from ladderbox.scene.house.furnishings import WINDOW_PLACES
from ladderbox.scene.house.furniture import on_wall
from ladderbox.scene.house.landscape import MORNING, NIGHT, SCATTER, lit_by
from ladderbox.scene.house.storey import SILL, WINDOW_SIZE
from ladderbox.scene.house.story import Beat, Shot, Story, hops
from ladderbox.scene.house.view import MIDDLE, MapView, centred, eased, upright
from ladderbox.scene.quads import Quads, faded, joined, quads
from ladderbox.scene.sounds import Sound
from ladderbox.scene.themes import DAYLIGHT, WHITE, tint

_DAWN, _WAKES, _HOPS = 8.6, 10.4, 12.6
_SUNBEAM, _WARMTH = tint("#ffe9a8"), tint("#ffb060")


def _shot(house: House, seconds: float, aspect: float) -> Shot:
    cellar, *_, roof = house
    top, window = roof.number * STOREY, on_wall(cellar, WINDOW_PLACES[0])
    x, y, z = place = window + 1.9, 0, 2.7
    sun = eased(seconds, _DAWN, _DAWN + 1.6)
    view = MapView(MIDDLE - 1.5, top + 3.6, 32, 21).towards(
        MapView(MIDDLE, 6, 30, 19), eased(seconds, 2.6, 6.4)
    )
    view = view.towards(MapView(x - 0.7, 2.45, 6, 6.6), eased(seconds, 5.4, 7.6))
    sky = NIGHT.towards(MORNING, 0.6 * sun)
    lights = {floor: interior._replace(light=0.08) for floor, interior in house.items()}
    lights[cellar] = house[cellar]._replace(light=0.08 + 0.14 * sun)

    asleep = seconds < _WAKES or 0.5 < seconds - _WAKES < 0.65
    gaze = -0.9 * eased(seconds, _WAKES + 0.8, _WAKES + 1.2), eased(seconds, _WAKES + 0.8, _WAKES + 1.2), 0
    box = gold_box(place, 0.7 * hops(seconds, _HOPS, 2), asleep, seconds > _HOPS, gaze)
    snore = centred((x + 0.85, y + 1.5 + 0.1 * math.sin(3 * seconds), z), 0.7 * (seconds < _WAKES), Art.SNORE)
    moon = MIDDLE + 6, top + 8.4, 0
    figures = joined(
        centred([moon] * 2, (11, 2.4), (Art.GLOW, Art.DISC), faded(DAYLIGHT, (0.4, 1))),
        lit_by(joined(envelope_quads(roof.ladder), basket_quads(roof.ladder)), sky.land),
        _sunbeam(cellar, window, x, sun, seconds) if sun else joined(),
        lit_by(box, np.add(WHITE, np.multiply((0.3, 0.3, 0.1, 0), sun - 1))),
        snore,
    )
    return Shot(view, sky, lights, figures)


def _sunbeam(cellar: Floor, window: float, lands: float, sun: float, seconds: float) -> Quads:
    """Return the bright window, the shaft of light from it, and the dust that drifts in that."""
    (width, height), view = WINDOW_SIZE, Art[f"VIEW_{cellar.theme.upper()}"]
    foot, top = np.array([lands, 0, 3.3]), np.array([window, SILL + height, 0])
    shafts = [quads(foot - (wide / 2, 0, 0), (wide, 0, 0), top - foot, Art.BEAM) for wide in (1.7, 1.3, 0.8)]
    shaft = joined(*shafts)
    shaft["tint"] = faded(_SUNBEAM, 0.3 * sun)
    along, aside, size = SCATTER[:, :18]
    dust = foot + (top - foot) * ((along + 0.03 * seconds) % 1)[:, None]
    dust[:, 0] += 1.3 * aside - 0.65
    return joined(
        upright((window, SILL, 0), width, height, view, faded(WHITE, sun)),
        centred((window, SILL + height / 2, 0), 6, Art.GLOW, faded(_SUNBEAM, 0.5 * sun)),
        upright((lands, -0.9, 2.7), 4.6, 1.8, Art.GLOW, faded(_SUNBEAM, 0.9 * sun)),
        centred((lands - 0.6, 1.2, 2), 8, Art.GLOW, faded(_WARMTH, 0.4 * sun)),
        shaft,
        centred(dust, 0.06 + 0.12 * size, Art.SPARK, faded(DAYLIGHT, sun)),
    )


OPENING = Story(
    _shot,
    (
        Beat(0, 4.6, 0, "At the top of an empty house, there is the sky."),
        Beat(4.6, 9.6, 8, "At the bottom, there is a box that has never seen it."),
        Beat(9.6, 14.2, 12, "Then, one morning, the light gets in."),
    ),
    "opening",
    {_WAKES: Sound.WAKE, _HOPS: Sound.HOP, _HOPS + 0.5: Sound.HOP},
)

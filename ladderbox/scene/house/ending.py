"""The ending: up through the house as the player has furnished it, out onto the roof, and away by balloon."""

import math

import numpy as np

from ladderbox.core.space import partway
from ladderbox.levels.world_map import DEPTH, PATH_Z, STOREY, WIDTH, Point
from ladderbox.scene.art import Art
from ladderbox.scene.house.balloon import HEIGHT, SEAT, basket_quads, envelope_quads
from ladderbox.scene.house.building import House, gold_box
from ladderbox.scene.house.furnishings import WINDOW_PLACES
from ladderbox.scene.house.furniture import on_wall, sparks
from ladderbox.scene.house.landscape import DUSK, MORNING, SCATTER, SUNSET
from ladderbox.scene.house.story import Beat, Shot, Story, hops
from ladderbox.scene.house.view import MIDDLE, MapView, centred, eased, scaled
from ladderbox.scene.quads import Quads, faded, joined
from ladderbox.scene.sounds import Sound
from ladderbox.scene.themes import DAYLIGHT

# These follow the music, whose parts are eight seconds long.
_ON_THE_ROOF, _STEPS_OUT, _LOOKS, _BOARDS, _LIFTS, _STARS_RISE, _END = 9, 9.4, 11, 14.6, 16.4, 19, 25
# A window that is wider than this has the tally beside the balloon, and any other has it above.
WIDE = 1.15
# The balloon grows as it flies, since it comes towards the camera.
_NEARER = 1.75


def _shot(house: House, seconds: float, aspect: float) -> Shot:
    cellar, *_, roof = house
    top, moored = roof.number * STOREY, roof.ladder
    out = -1 if moored[0] < WIDTH / 2 else 1
    door = (roof.exams or roof.path)[-1].place[0], top, 0.3
    lawn = door[0] - 1.2 * out, top, PATH_Z

    flown = eased(seconds, _LIFTS, _END - 0.5)
    x, y, z = moored[0] + 6.5 * out * flown**1.5, top + 1.5 * flown + 3 * math.sin(math.pi * flown), moored[2]
    balloon, size = (x, y, z), 1 + (_NEARER - 1) * flown
    stepped, boarded = eased(seconds, _STEPS_OUT, _STEPS_OUT + 1), eased(seconds, _BOARDS, _BOARDS + 0.9)
    place = _between(_between(door, lawn, stepped), (x, y + SEAT, z), boarded)
    hop = 0.5 * hops(seconds, _STEPS_OUT, 2) + 0.6 * hops(seconds, _BOARDS - 1.1, 2)
    hop += 1.4 * hops(seconds, _BOARDS, 1, 0.9)
    # It looks to each side for the walls, and then up for the ceiling.
    aside = np.interp(seconds - _LOOKS, (0, 0.2, 0.6, 0.9, 1.3, 1.6), (0, -1, -1, 1, 1, 0))
    gaze = float(aside), eased(seconds, _LOOKS + 1.3, _LOOKS + 1.7), 0
    glad = _BOARDS - 1.1 < seconds < _LIFTS + 1.6 or seconds > _STARS_RISE + 2.6
    box = gold_box(place, hop, glad=glad, gaze=gaze, shadow=not boarded)
    aboard = (box, basket_quads(balloon)) if boarded > 0.7 else (basket_quads(balloon), box)
    flame = eased(seconds, _LIFTS - 0.6, _LIFTS) * (1 + 0.08 * math.sin(17 * seconds))

    window = MapView(on_wall(cellar, WINDOW_PLACES[0]), 3.2, 8, 8)
    view = window.towards(MapView(MIDDLE, 5, 30, 17), eased(seconds, 0.6, 3))
    view = view.towards(MapView(MIDDLE, top + 2.5, 30, 17), eased(seconds, 2.2, 8.8))
    # Each floor lights up as the camera comes to it.
    lights = {
        floor: interior._replace(light=0.15 + 0.85 * eased(view.y - floor.ladder[1], -2, 1.5))
        for floor, interior in house.items()
    }
    view = view.towards(MapView(lawn[0] + 0.4 * out, top + 2.3, 7.5, 7.4), eased(seconds, 8, _LOOKS - 0.3))
    view = view.towards(MapView(x - 1.5 * out, y + 4, 12, 15), eased(seconds, _BOARDS - 0.3, _LIFTS + 1.2))
    last = (
        MapView(moored[0] - 4.5 * out, top + 7.6, 46, 26)
        if aspect > WIDE
        else MapView(moored[0] + 2.5 * out, top + 15, 24, 46)
    )
    view = view.towards(last, eased(seconds, _LIFTS + 1.4, _END - 2.5))
    sky = MORNING.towards(SUNSET, eased(seconds, 2, 8)).towards(DUSK, eased(seconds, _LIFTS + 1, _END - 1))
    burst = (seconds - _STEPS_OUT + 0.2) / 1.1
    figures = joined(
        _stars(house, (x, y + 0.55 * HEIGHT * size, DEPTH), seconds),
        scaled(joined(envelope_quads(balloon, flame), *aboard), balloon, size),
        sparks((door[0], top + 1, 0), burst, 2) if 0 < burst < 1 else joined(),
    )
    return Shot(view, sky, lights, figures)


def _between(one: Point, other: Point, share: float) -> Point:
    x, y, z = partway(one, other, share)
    return x, y, z


def _stars(house: House, balloon: Point, seconds: float) -> Quads:
    """Return the player's stars, which rise out of the house and gather round the balloon."""
    count = min(SCATTER.shape[1], round(sum(interior.stars for interior in house.values())))
    across, late, size = SCATTER[:, :count]
    shares = np.array([eased(seconds - _STARS_RISE - 2.6 * each, 0, 3) for each in late])
    # Turning by the golden angle fills a ring evenly, however many there are.
    turn, reach = (
        np.arange(count) * math.pi * (3 - math.sqrt(5)),
        1 + np.arange(count) / 190,
    )
    places = balloon + np.transpose(
        [6 * reach * np.cos(turn), 0.6 + 6.2 * reach * np.sin(turn), np.zeros(count)]
    )
    homes = np.transpose([WIDTH * across, np.full(count, (len(house) - 2.5) * STOREY), np.full(count, DEPTH)])
    at, side = homes + (places - homes) * shares[:, None], (0.45 + 0.5 * size**2) * np.minimum(1, 6 * shares)
    return joined(centred(at, 2.6 * side, Art.GLOW, faded(DAYLIGHT, 0.4)), centred(at, side, Art.PRIZE_STAR))


ENDING = Story(
    _shot,
    (
        Beat(0, 4, 0, "It began with one small window."),
        Beat(4, _ON_THE_ROOF, 5.4, "Then a ladder, and another, and another."),
        Beat(_ON_THE_ROOF, _LIFTS - 1, _LOOKS + 2, "And at last, no ceiling at all."),
        Beat(_LIFTS - 1, _STARS_RISE + 1, _LIFTS + 1.2, "The box had always wondered what came after up."),
        Beat(_STARS_RISE + 1, _END, _END - 0.1, "It left the lights on for you."),
    ),
    "ending",
    {
        **{_STEPS_OUT + 0.5 * hop: Sound.HOP for hop in range(2)},
        **{_BOARDS - 1.1 + 0.5 * hop: Sound.HOP for hop in range(2)},
        _BOARDS: Sound.JUMP,
        _BOARDS + 0.9: Sound.LAND,
        _LIFTS - 0.4: Sound.PUFF,
        _STARS_RISE: Sound.OUT,
    },
    tally=True,
)

"""What is round the house: the sky, the far hills, and the ground that the cellar is dug into."""

from typing import NamedTuple

import numpy as np

from ladderbox.levels.world_map import DEPTH, STOREY, WIDTH
from ladderbox.scene.art import Art
from ladderbox.scene.house.view import OUTER_WALL, RISE, SLAB, centred, shaded, upright
from ladderbox.scene.projection import Area, Floats
from ladderbox.scene.quads import Quads, faded, joined
from ladderbox.scene.themes import SHADE, WHITE, Tint, tint

_GROUND = STOREY - SLAB
_BANDS = 72
_EARTH, _GRASS, _LEAVES = tint("#5a3c38"), tint("#7cb860"), tint("#5aa868")
# Multiples of irrational numbers scatter evenly, and the same way every time.
SCATTER = np.sqrt([2, 3, 7])[:, None] * np.arange(1, 129) % 1


class Sky(NamedTuple):
    """The light at one time of day."""

    top: Tint
    middle: Tint
    horizon: Tint
    hills: Tint
    clouds: Tint
    land: Tint  # Whatever is out of doors is multiplied by it.
    sun: Tint
    stars: Tint

    def towards(self, other: "Sky", share: float) -> "Sky":
        return Sky(*map(tuple, _mixed(self, other, share).tolist()))


def _sky(*colours: str, sun: float = 0, stars: float = 0, cloud: float = 1) -> Sky:
    top, middle, horizon, hills, clouds, land = map(tint, colours)
    return Sky(
        top, middle, horizon, hills, (*clouds[:3], cloud), land, tint("#fff0c0", sun), tint("#ffffff", stars)
    )


NIGHT = _sky("#0c1030", "#1e2458", "#45407e", "#161a3e", "#4a4c86", "#565c9a", stars=0.9)
MORNING = _sky("#3c62a8", "#8aa4d4", "#ffd6b8", "#5c9c80", "#fff0ec", "#f0e8ec")
SUNSET = _sky("#4a5aa8", "#e890a0", "#ffd490", "#6a5088", "#ffdcd0", "#fff0e4", sun=1)
# It is clear, since the tally is written on it.
DUSK = _sky("#141848", "#4c3a84", "#f08a78", "#2a2454", "#54407e", "#a89cc8", stars=0.4, cloud=0)


def landscape_quads(seen: Area, sky: Sky) -> Quads:
    """Return all that is behind the house. `seen` is the part of its front plane that is in the window."""
    left, bottom, width, height = seen
    x, top = seen.centre[0], bottom + height
    # What is far away keeps its size in the window, and sinks only slowly as the camera climbs.
    reach, sunk = (width + height) / 2.8, min(0.1, max(0, seen.centre[1] - _GROUND) / 600)
    lawn = _GROUND + RISE * DEPTH
    feet = [max(lawn, bottom + height * (share - sunk)) for share in (0.47, 0.38, 0.27)]
    horizon = feet[0]
    shares, step = np.linspace(0, 1, _BANDS), max(0, top - horizon) / _BANDS
    colours = np.transpose([np.interp(shares, (0.08, 0.45, 1), each) for each in np.transpose(sky[2::-1])])
    bands = [(x, horizon + step * band, DEPTH) for band in range(_BANDS)]
    across, up, size = SCATTER[:, :70]
    stars = np.transpose([left + width * across, top - (top - horizon) * 0.7 * up, np.full(70, DEPTH)])
    # The sun sinks behind the hills as it fades.
    sun = left + 0.42 * width, horizon + (0.36 * sky.sun[3] - 0.22) * reach, DEPTH
    return joined(
        # The bands overlap, or rounding would leave a row of pixels out.
        upright(bands, width, 1.1 * step, colour=colours),
        centred(stars, reach * (0.006 + 0.016 * size**3), Art.SPARK, sky.stars) if sky.stars[3] else joined(),
        centred([sun] * 2, (0.8 * reach, 0.2 * reach), (Art.GLOW, Art.DISC), sky.sun)
        if sky.sun[3]
        else joined(),
        _clouds(seen, reach, horizon, sky),
        *(
            _hills(seen, reach, far, *span, sky)
            for far, span in enumerate(zip(feet, [*feet[1:], max(lawn, bottom)], strict=True))
        ),
        lit_by(_ground(seen), sky.land) if bottom < _GROUND + 9 else joined(),
    )


def lit_by(made: Quads, light: Tint | Floats) -> Quads:
    """Return a copy of some quads, in light of a colour."""
    made = made.copy()
    made["tint"] *= light
    return made


def _mixed(one: Tint | Sky, other: Tint | Sky, share: float) -> Floats:
    return np.asarray(np.add(one, np.subtract(other, one) * share))


def _clouds(seen: Area, reach: float, horizon: float, sky: Sky) -> Quads:
    """Return clouds, which pass more slowly than the house does."""
    across, up, size = SCATTER[:, 3:12]
    heights = seen.bottom + seen.height * ((up - seen.centre[1] / 45) % 1 * 1.5 - 0.25)
    centres = np.transpose([seen.left + seen.width * (1.1 * across - 0.05), heights, np.full(len(up), DEPTH)])
    # They thin out as they sink to the horizon.
    alpha = np.clip((heights - horizon) / (0.3 * reach), 0, 0.8)
    return centred(centres, reach * (0.2 + 0.16 * size) * (alpha > 0), Art.CUMULUS, faded(sky.clouds, alpha))


def _hills(seen: Area, reach: float, far: int, foot: float, down_to: float, sky: Sky) -> Quads:
    """Return one range of hills, and the plain in front of it. Range 0 is the farthest."""
    colour, x = _mixed(sky.middle, sky.hills, (0.3, 0.65, 1)[far]), seen.centre[0]
    across, tall, _ = SCATTER[:, 5 * far : 5 * far + 7]
    xs = x + reach * 0.36 * (np.arange(-3, 4) + 0.7 * across - 0.35)
    feet = np.transpose([xs, np.full(7, foot - 0.002 * reach), np.full(7, DEPTH)])
    spots, nearer, sizes = SCATTER[:, 20 * far : 31 * far]
    poplars = np.transpose(
        [x + reach * (2 * spots - 1), foot - 0.04 * far * reach * nearer, np.full(len(spots), DEPTH)]
    )
    sizes = reach * far * (0.018 + 0.014 * sizes)
    return joined(
        upright(feet, reach * 0.75, reach * (0.03 + 0.09 * tall) * (1 - 0.2 * far), Art.HILL, colour),
        upright((x, down_to - 0.05, DEPTH), seen.width, foot - down_to + 0.1, colour=colour),
        shaded(upright(poplars, 0.36 * sizes, sizes, Art.DISC, colour), 0.7, 0.9),
    )


def _ground(seen: Area) -> Quads:
    """Return the lawn with its trees, and the earth under it."""
    x, width, deep = seen.centre[0], seen.width, min(seen.bottom, -8)
    xs = np.array([-19, -12.5, -4.4, WIDTH + 4.2, WIDTH + 11, WIDTH + 19])
    sizes = np.array([5, 6.4, 5.2, 4.6, 6.6, 5])
    trunks = np.transpose([xs, np.full(6, _GROUND), np.ones(6)])
    bushes = [(each, _GROUND - 0.1, 2.4) for each in (-7, -2.6, -1.6, WIDTH + 2.2, WIDTH + 7)]
    across, down, size = SCATTER
    pebbles = np.transpose([64 * across - 21, _GROUND - 1.2 - 13 * down, np.full(len(down), DEPTH)])
    lip = [
        (each, _GROUND - 1.1, DEPTH)
        for each in np.arange(seen.left // 1.2, (seen.left + width) / 1.2 + 1) * 1.2
    ]
    beside = np.abs(pebbles[:, 0] - WIDTH / 2) > WIDTH / 2 + OUTER_WALL
    shown = beside | (pebbles[:, 1] < -1.3)
    return joined(
        shaded(upright((x, _GROUND, DEPTH), width, RISE * DEPTH, colour=_GRASS), 1, 0.8),
        upright(trunks, 0.42, 2.6, colour=_EARTH),
        upright(trunks + (0, 1.8, 0), sizes, sizes, Art.FOLIAGE, _LEAVES),
        upright(bushes, 1.8, 1.4, Art.FOLIAGE, _LEAVES),
        shaded(upright((x, deep, DEPTH), width, _GROUND - deep, colour=_EARTH), 0.4, 1.1),
        *(_stratum(seen, deep, top, shift) for top, shift in ((2.6, 0), (-1.9, 4))),
        upright(pebbles, 0.25 + 0.6 * size, 0.18 + 0.3 * size, Art.DISC, faded(WHITE, 0.07))[shown],
        upright(lip, 1.2, 1.2, Art.TRIM_GARDEN),
    )


def _stratum(seen: Area, deep: float, top: float, shift: float) -> Quads:
    """Return a darker layer of the earth, with a rolling top."""
    waves = [
        (x, top, DEPTH) for x in np.arange(seen.left // 9 - 1, (seen.left + seen.width) / 9 + 1) * 9 + shift
    ]
    colour = faded(SHADE, 0.16)
    below = upright((seen.centre[0], deep, DEPTH), seen.width, top - deep, colour=colour)
    return joined(upright(waves, 9, 0.7, Art.HILL, colour), below)

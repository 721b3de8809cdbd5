"""What is round a side level in its view: the rest of the house, or outdoors the rest of the sky."""

from itertools import product

import numpy as np

from ladderbox.core.space import partway
from ladderbox.platformer.course import Course
from ladderbox.scene.art import Art
from ladderbox.scene.decor import decor_of
from ladderbox.scene.projection import Area, Projection
from ladderbox.scene.quads import Quads, joined, quads
from ladderbox.scene.side import backdrop
from ladderbox.scene.side.camera import placed_extent, point_under
from ladderbox.scene.themes import WHITE, Theme, Tint, tint

_BRICK, _STONE, _BEAM = tint("#c9785f"), tint("#e3d2b6"), tint("#6a4440")
_NIGHT = "#8078f0"
# These are in tiles.
_PIER, _BEAM_DEPTH, _STOREY, _ROOFS_WIDE = 1.1, 0.4, 6, 6
# Above and below the level the house falls to this light, so that nothing there passes for a tile.
_UNLIT = 0.24


def surroundings(course: Course, theme: Theme, projection: Projection, view: Area) -> Quads:
    """Return the quads that go over the theme's sky and under a level, which shows in a `view` in pixels."""
    whole = placed_extent(course, projection)
    level, window = _in_tiles(whole.within(view), projection), _in_tiles(view, projection)
    # This sky stays still, so it would not match that of a level which scrolls up and down.
    if theme.outdoors and whole.height <= view.height:
        # The garden is on the roof, so the house is below it.
        below = level._replace(bottom=window.bottom, height=level.bottom - window.bottom)
        house = _tiled(below, decor_of(theme).ground)
        house["light"] = 0.45
        return joined(backdrop.sky(course, window), house)
    return joined(_town(theme, window), _dimmed(_house(theme, level, window), level))


def _house(theme: Theme, level: Area, window: Area) -> Quads:
    """Return the storeys above and below a level, and the brick on each side, as the map has them."""
    top, right = level.bottom + level.height, level.left + level.width
    under, over = level.bottom - window.bottom, window.bottom + window.height - top
    wall, paint = decor_of(theme).wall, _mixed(theme.wall, _NIGHT, 0.55)
    parts = [
        _tiled(level._replace(bottom=window.bottom, height=under), wall, paint),
        _tiled(level._replace(bottom=top, height=over), wall, paint),
    ]
    for storey in parts:
        storey["light"] = _UNLIT
    beams = [*np.arange(level.bottom - _BEAM_DEPTH, window.bottom - 1, -_STOREY)]
    beams += [*np.arange(top, top + over, _STOREY)]
    parts += [_patch(Area(level.left, y, level.width, _BEAM_DEPTH), _BEAM) for y in beams]
    for left, ivy_from in (level.left - _PIER, level.bottom), (right, level.centre[1] - 1):
        parts.append(_tiled(Area(left, window.bottom, _PIER, window.height), Art.WALL_EMBER, _BRICK))
        parts += [
            _patch(Area(left, y, _PIER, 0.5), _STONE) for y in np.arange(level.bottom + 1.3, top - 1, 2)
        ]
        parts += [_patch(Area(left - 0.15, y, _PIER + 0.3, _BEAM_DEPTH), _STONE) for y in beams]
        climbs = np.arange(ivy_from, min(ivy_from + 4, top - 2), 1.6)
        parts += [_patch(Area(left + _PIER / 2 - 1, y, 2, 2), WHITE, Art.IVY) for y in climbs]
    return joined(*parts)


def _dimmed(house: Quads, level: Area) -> Quads:
    """Darken the quads in place, the more the farther they are above or below a level, and return them."""
    heights = house["corner"][:, 1:2] + house["v"][:, 1:2] * (0, 0, 1, 1)
    beyond = np.abs(heights - level.centre[1]) - level.height / 2
    house["light"] = np.minimum(house["light"], np.clip(0.5 - 0.4 * beyond, _UNLIT, 0.85))
    return house


def _town(theme: Theme, window: Area) -> Quads:
    """Return two streets of roofs, dark against the sky."""
    parts = []
    for share, darkness in (0.24, 0.45), (0.08, 0.8):
        colour = _mixed(theme.sky_bottom, theme.sky_top, darkness)
        street = window._replace(height=share * window.height)
        lefts = np.arange(window.left - 9 * share, window.left + window.width, _ROOFS_WIDE)
        eaves = street.bottom + street.height - 0.1
        parts += [
            _patch(street, colour),
            *(_patch(Area(x, eaves, _ROOFS_WIDE, 4), colour, Art.SKYLINE) for x in lefts),
        ]
    return joined(*parts)


def _mixed(one: str, other: str, share: float) -> Tint:
    red, green, blue, _ = partway(tint(one), tint(other), share)
    return red, green, blue, 1


def _in_tiles(pixels: Area, projection: Projection) -> Area:
    left, bottom = point_under(projection, pixels.left, pixels.bottom)
    right, top = point_under(projection, pixels.left + pixels.width, pixels.bottom + pixels.height)
    return Area(left, bottom, right - left, top - bottom)


def _patch(area: Area, colour: Tint, art: Art = Art.PLAIN) -> Quads:
    return quads((area.left, area.bottom, 0), (area.width, 0, 0), (0, area.height, 0), art, colour)


def _tiled(area: Area, art: Art, colour: Tint = WHITE) -> Quads:
    """Return copies of a sprite that fill an area, each about a tile in size."""
    columns, rows = max(1, round(area.width)), max(1, round(area.height))
    wide, high = area.width / columns, area.height / rows
    corners = [
        (area.left + x * wide, area.bottom + y * high, 0) for x, y in product(range(columns), range(rows))
    ]
    return quads(corners, (wide, 0, 0), (0, high, 0), art, colour)

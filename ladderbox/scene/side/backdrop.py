"""What is behind a side level's tiles: its theme's wall or sky, its furniture and the props that hang."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ladderbox.platformer import tiles
from ladderbox.platformer.course import Course
from ladderbox.scene.art import Art
from ladderbox.scene.decor import decor_of, with_lamplight
from ladderbox.scene.projection import Area
from ladderbox.scene.quads import Quads, faded, joined, quads
from ladderbox.scene.themes import SHADE, WHITE, Theme, tint

EAST, UP = (1, 0, 0), (0, 1, 0)
# A floor is shared out into bays about this wide. Nothing in a bay, even lamplight, reaches past _REACH.
_BAY, _REACH = 3, 8
_FURNITURE_SIDE, _PROP_SIDE = 2.3, 1.5
# From the side, a round frame would pass for a grapple ring, and a shelf or a rail for a plank.
_LIKE_TILES = Art.PORTRAIT, Art.JARS, Art.BOTTLES, Art.GLOBE, Art.COATS, Art.PANS, Art.TOWEL
# These must stand out, so nothing is put within _BERTH tiles of them.
_KEPT_CLEAR, _BERTH = (tiles.WINDOW.code, tiles.GRAPPLE_RING.code), 2
# The sky has these colours at these shares of a level's height. Low down, it is far paler than water.
_SKY_STOPS = 0.2, 0.65, 1, 1.15
_SKY = np.array([tint(colour) for colour in ("#fce6c4", "#a6c8ec", "#4a88cc", "#1c559c")])
_HAZE = faded(WHITE, 0.8)
_CLOUDS_APART, _ROOFS_WIDE = 7, 6


def wall(corners: NDArray[np.float64], openness: NDArray[np.float64], theme: Theme) -> Quads:
    """Return the back wall of some tiles. It is darker where it is hemmed in."""
    made = quads(corners, EAST, UP, decor_of(theme).wall, tint(theme.wall))
    made["light"] = 0.8 + 0.22 * openness
    return made


def wash(wall: Quads) -> Quads:
    """Return a thin coat of a wall's colour, lit as the wall is."""
    made = wall.copy()
    made["art"], made["tint"][:, 3] = Art.PLAIN, 0.3
    return made


def sky(course: Course, seen: Area) -> Quads:
    """Return the open sky in an area that is measured in tiles, with its clouds and far roofs."""
    left, right = int(seen.left // 1), int((seen.left + seen.width) // 1) + 1
    heights = np.arange(8 * seen.bottom // 1 - 8, 8 * (seen.bottom + seen.height)) / 8
    colours = np.column_stack([np.interp(heights / course.height, _SKY_STOPS, each) for each in _SKY.T])
    corners = np.reshape([(left, y, -1) for y in heights], (-1, 3))
    clouds = [
        (_CLOUDS_APART * number + 1, course.height - 2.2 - number * 1.9 % 5, -1)
        for number in range(left // _CLOUDS_APART - 1, right // _CLOUDS_APART + 1)
    ]
    parts = [
        quads(corners, (right - left, 0, 0), (0, 0.125, 0), Art.PLAIN, colours),
        quads(np.reshape(clouds, (-1, 3)), (4, 0, 0), (0, 1.6, 0), Art.SKY_CLOUD, faded(WHITE, 0.7)),
    ]
    # The farthest street is level with the start, so that the ground does not hide it.
    streets = (max(0, course.start[1] - 1.5), "#d2cdd8"), (-0.3, "#97a2c0"), (-1.5, "#425278")
    for number, (street, colour) in enumerate(streets):
        first = (left // _ROOFS_WIDE - 1) * _ROOFS_WIDE + 2 * number
        roofs = [(x, street, -1) for x in range(first, right, _ROOFS_WIDE)]
        below = 0, min(0, seen.bottom - 1 - street), 0
        parts.append(quads(roofs, (_ROOFS_WIDE, 0, 0), (0, 4, 0), Art.SKYLINE, tint(colour)))
        parts.append(quads((left, street + 0.1, -1), (right - left, 0, 0), below, Art.PLAIN, tint(colour)))
    return joined(*parts)


def furnishings(course: Course, theme: Theme, columns: slice, rows: slice) -> Quads:
    """Return the furniture and the props that may show in these tiles.

    Each belongs to a bay of some floor, and needs empty air, so it is never mistaken for the tile before it.
    """
    codes, decor = course.grid.with_shell[:, :, 1], decor_of(theme)
    props = [prop for prop in decor.props if prop not in _LIKE_TILES]
    standing: list[tuple[float, float, Art]] = []
    hanging: list[tuple[float, float, Art]] = []

    def clear(x: float, y: int, height: int) -> bool:
        near = codes[max(0, int(x) + 1 - _BERTH) : int(x) + 2 + _BERTH, y : y + 2 + height]
        own = codes[int(x - 0.9) + 1 : int(x + 0.9) + 2, y + 1 : y + 1 + height]
        return not (own.any() or np.isin(near, _KEPT_CLEAR).any())

    for x, y, turn in _bays(codes, columns, rows):
        under = codes[int(x - 0.9) + 1 : int(x + 0.9) + 2, y]
        at_start = abs(x - course.start[0] - 0.5) < 2.2 and -1 <= course.start[1] - y <= 2
        firm = (under == tiles.STONE.code).all() and not at_start
        if turn % 2 == 0 and firm and clear(x, y, 3):
            standing.append((x, y, decor.furniture[(turn // 2 + y) % len(decor.furniture)]))
        elif not theme.outdoors and (up := next((up for up in (2, 1, 0) if clear(x, y, up + 2)), 0)):
            hanging.append((x, y + up + 0.1, props[(turn // 2 + y) % len(props)]))
        if not theme.outdoors and turn % 2 == 0 and clear(x, y, 7):
            hanging.append((x, y + 4.8, props[(turn // 2 + y + 2) % len(props)]))
    furniture = _placed(standing, _FURNITURE_SIDE)
    if theme.outdoors:
        furniture["tint"] = _HAZE
        return furniture
    # Its own shape, darkened and set a little aside, lifts it off the wall.
    cast = furniture.copy()
    cast["corner"][:, 0] += 0.12
    cast["tint"] = faded(SHADE, 0.25)
    return joined(cast, furniture, with_lamplight(_placed(hanging, _PROP_SIDE)))


def _bays(codes: NDArray[np.uint8], columns: slice, rows: slice) -> Iterator[tuple[float, int, int]]:
    """Yield the middle, the row and a running number of each bay near these tiles."""
    for y in range(max(0, rows.start - _REACH), min(rows.stop + 1, codes.shape[1] - 2)):
        floor = (codes[:, y + 1] == tiles.AIR.code) & (codes[:, y] != tiles.AIR.code)
        for start, stop in np.flatnonzero(np.diff(floor)).reshape(-1, 2).tolist():
            if stop - start > 1 and columns.start - _REACH < stop and start < columns.stop + _REACH:
                count = max(1, (stop - start) // _BAY)
                for bay in range(count):
                    x = start + (stop - start) * (bay + 0.5) / count
                    if columns.start - _REACH < x < columns.stop + _REACH:
                        yield x, y, start // _BAY * 2 + bay


def _placed(things: list[tuple[float, float, Art]], side: float) -> Quads:
    corners = np.reshape([(x - side / 2, y, -1) for x, y, _ in things], (-1, 3))
    return quads(corners, (side, 0, 0), (0, side, 0), [art for _, _, art in things])

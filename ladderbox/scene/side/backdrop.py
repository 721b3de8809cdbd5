"""What is behind a side level's tiles: its theme's wall or sky, its furniture and the props that hang."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ladderbox.platformer import tiles
from ladderbox.platformer.course import Course
from ladderbox.scene.art import Art
from ladderbox.scene.decor import decor_of, with_lamplight
from ladderbox.scene.quads import Quads, faded, joined, quads
from ladderbox.scene.themes import WHITE, Theme, tint

EAST, UP = (1, 0, 0), (0, 1, 0)
# A floor is shared out into bays about this wide. Nothing in a bay, even lamplight, reaches past _REACH.
_BAY, _REACH = 3, 8
_FURNITURE_SIDE, _PROP_SIDE = 2.3, 1.5
# From the side, a round frame would pass for a grapple ring, and a shelf or a rail for a plank.
_LIKE_TILES = Art.PORTRAIT, Art.JARS, Art.BOTTLES, Art.GLOBE, Art.COATS, Art.PANS, Art.TOWEL
# The sky goes from dawn to a blue that is far paler than water.
_HORIZON, _ZENITH, _FAR_ROOFS = tint("#ffe9c4"), tint("#9ccbf2"), tint("#cfc4d4", 0.75)
_CLOUDS_APART, _ROOFS_WIDE = 7, 6


def wall(corners: NDArray[np.float64], openness: NDArray[np.float64], theme: Theme) -> Quads:
    """Return the back wall of some tiles. It is a little darker where it is hemmed in."""
    made = quads(corners, EAST, UP, decor_of(theme).wall, tint(theme.wall))
    made["light"] = 0.86 + 0.22 * openness
    # The pattern is toned down, so that it stays behind the tiles.
    return joined(made, quads(corners, EAST, UP, Art.PLAIN, tint(theme.wall, 0.3)))


def sky(course: Course, columns: slice, rows: slice) -> Quads:
    """Return the open sky behind these tiles, with its clouds and far roofs."""
    left, right = columns.start - 1, min(columns.stop, course.width + 2) - 1
    heights = np.arange(4 * rows.start - 8, 4 * min(rows.stop, course.height + 2)) / 4
    colours = _HORIZON + np.outer(np.clip(heights / course.height, 0, 1), np.subtract(_ZENITH, _HORIZON))
    corners = np.reshape([(left, y, -1) for y in heights], (-1, 3))
    # The town is level with the start, so that the ground does not hide it.
    street = max(0, course.start[1] - 1.5)
    roofs = [(x, street, -1) for x in range(left // _ROOFS_WIDE * _ROOFS_WIDE, right, _ROOFS_WIDE)]
    clouds = [
        (_CLOUDS_APART * number + 1, course.height - 2.2 - number * 1.9 % 5, -1)
        for number in range(left // _CLOUDS_APART - 1, right // _CLOUDS_APART + 1)
    ]
    return joined(
        quads(corners, (right - left, 0, 0), (0, 0.25, 0), Art.PLAIN, colours),
        quads(np.reshape(clouds, (-1, 3)), (4, 0, 0), (0, 1.6, 0), Art.SKY_CLOUD, faded(WHITE, 0.7)),
        quads(np.reshape(roofs, (-1, 3)), (_ROOFS_WIDE, 0, 0), (0, 4, 0), Art.SKYLINE, _FAR_ROOFS),
        quads((left, -2, -1), (right - left, 0, 0), (0, street + 2, 0), Art.PLAIN, _FAR_ROOFS),
    )


def furnishings(course: Course, theme: Theme, columns: slice, rows: slice) -> Quads:
    """Return the furniture and the props that may show in these tiles.

    Each belongs to a bay of some floor, and needs empty air, so it is never mistaken for the tile before it.
    """
    codes, decor = course.grid.with_shell[:, :, 1], decor_of(theme)
    props = [prop for prop in decor.props if prop not in _LIKE_TILES]
    standing: list[tuple[float, float, Art]] = []
    hanging: list[tuple[float, float, Art]] = []

    def clear(x: float, y: int, height: int) -> bool:
        return not codes[int(x - 0.9) + 1 : int(x + 0.9) + 2, y + 1 : y + 1 + height].any()

    for x, y, turn in _bays(codes, columns, rows):
        under = codes[int(x - 0.9) + 1 : int(x + 0.9) + 2, y]
        if (turn % 2 == 0 or theme.outdoors) and (under == tiles.STONE.code).all() and clear(x, y, 3):
            standing.append((x, y, decor.furniture[(turn // 2 + y) % len(decor.furniture)]))
        elif not theme.outdoors and (up := next((up for up in (2, 1, 0) if clear(x, y, up + 2)), 0)):
            hanging.append((x, y + up + 0.1, props[(turn // 2 + y) % len(props)]))
        if not theme.outdoors and turn % 2 == 0 and clear(x, y, 7):
            hanging.append((x, y + 4.8, props[(turn // 2 + y + 2) % len(props)]))
    return joined(_placed(standing, _FURNITURE_SIDE, 0.58), with_lamplight(_placed(hanging, _PROP_SIDE, 0.8)))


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


def _placed(things: list[tuple[float, float, Art]], side: float, alpha: float) -> Quads:
    corners = np.reshape([(x - side / 2, y, -1) for x, y, _ in things], (-1, 3))
    return quads(corners, (side, 0, 0), (0, side, 0), [art for _, _, art in things], faded(WHITE, alpha))

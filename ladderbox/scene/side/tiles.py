"""The parts of a side level that never move, for any rectangle of it."""

import math
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ladderbox.platformer import tiles
from ladderbox.platformer.course import Course
from ladderbox.platformer.tiles import TILES, Tile
from ladderbox.scene.art import Art
from ladderbox.scene.decor import Decor, decor_of, with_lamplight
from ladderbox.scene.projection import Area, Projection
from ladderbox.scene.quads import Quads, faded, joined, quads
from ladderbox.scene.themes import SHADE, WHITE, Theme, Tint, tint

WATER = tint("#1f8fe0", 0.66)
# The wall has a post every so many tiles. A lamp lights the wall this far from it.
_BAY, _LAMP_REACH = 6, 5
EAST, UP, BACK = (1, 0, 0), (0, 1, 0), (0, 0, -1)

# Blocks have a front and a top. Stone, with no colour here, takes the theme's.
_BLOCKS: dict[Tile, tuple[Art, Art, Tint | None]] = {
    tiles.STONE: (Art.STONE, Art.STONE_TOP, None),
    tiles.BOUNCY: (Art.BOUNCY, Art.STONE_TOP, tint("#ffb3d1")),
    tiles.GRAPPLE_BLOCK: (Art.GRAPPLE_BLOCK, Art.STONE_TOP, tint("#7f9aa6")),
}
# Each flat tile has a sprite, and a distance behind the front of the blocks.
_FLATS: dict[Tile, tuple[Art, float]] = {
    tiles.LADDER: (Art.LADDER, 0.7),
    tiles.GRAPPLE_RING: (Art.RING, 0.3),
    tiles.WINDOW: (Art.WINDOW, 0.2),
    tiles.SPIKES: (Art.SPIKES, 0.2),
    tiles.ONE_WAY: (Art.PLANK, 0),
}
_IS_BLOCK = np.array([tile in _BLOCKS for tile in TILES])
_MAP_COLOURS = {
    **dict.fromkeys([tiles.CRATE, tiles.ONE_WAY, tiles.LADDER], "#c07a3e"),
    **dict.fromkeys([tiles.GRAPPLE_BLOCK, tiles.GRAPPLE_RING], "#35e6c0"),
    tiles.SPIKES: "#ff5a52",
    tiles.BOUNCY: "#ff7fb0",
    tiles.WATER: "#2f9ee0",
    tiles.WINDOW: "#ffffff",
}


def art_of(tile: Tile) -> Art:
    """Return the one sprite that stands for a tile, as in the editor's palette."""
    others = {tiles.CRATE: Art.CRATE, tiles.START: Art.GOLD, tiles.WATER: Art.WAVES}
    return others.get(tile) or (_BLOCKS.get(tile) or _FLATS[tile])[0]


def tile_range(projection: Projection, pixels: Area) -> tuple[slice, slice]:
    """Return the columns and rows that may show in these pixels, as slices of `Grid.with_shell`."""
    wide, high = projection.scale, projection.scale * math.cos(math.radians(projection.pitch))
    left, bottom = (pixels.left - projection.origin[0]) / wide, (pixels.bottom - projection.origin[1]) / high
    right, top = left + pixels.width / wide, bottom + pixels.height / high
    return slice(max(0, int(left)), max(0, int(right) + 3)), slice(max(0, int(bottom)), max(0, int(top) + 3))


def still_tiles(course: Course, theme: Theme, projection: Projection, pixels: Area) -> Quads:
    """Return the quads of the fixed tiles that may show in these pixels, from back to front."""
    columns, rows = tile_range(projection, pixels)
    codes = course.grid.with_shell[columns, rows, 1]
    first = columns.start - 1, rows.start - 1

    def where(mask: NDArray[np.bool_], back: float = 0, up: float = 0) -> NDArray[np.float64]:
        spots = np.argwhere(mask) + first + (0.0, up)
        return np.column_stack([spots, np.full(len(spots), -back)])

    block = _IS_BLOCK[codes]
    covered = np.pad(block[:, 1:], ((0, 0), (0, 1)))
    behind = ~block | ~np.pad(block[:, :-1], ((0, 0), (1, 0)))
    decor, openness = decor_of(theme), _openness(course, columns, rows)
    wall = quads(where(behind, back=1), EAST, UP, decor.wall, tint(theme.wall))
    wall["light"] = 0.6 + 0.5 * openness[behind]
    shade = quads(where(block, 1) - (0.3, 0.52, 0), (1.7, 0, 0), (0, 1.7, 0), Art.SHADOW, faded(SHADE, 0.22))
    glow = where(codes == tiles.WINDOW.code, 0.2) - (1, 1, 0)
    parts = [
        wall,
        _pillars(where(behind, back=1), theme),
        _props(course, decor, columns, rows),
        shade,
        _tracks(course, columns, rows),
        quads(glow, (3, 0, 0), (0, 3, 0), Art.GLOW, tint(theme.daylight)),
    ]

    for tile, (_, top, colour) in _BLOCKS.items():
        tops = quads(
            where((codes == tile.code) & ~covered, up=1), EAST, BACK, top, colour or tint(theme.stone)
        )
        tops["light"] = 1.3 if colour is None else 1
        parts.append(tops)
    parts.append(
        quads(where(codes == tiles.ONE_WAY.code, up=1), EAST, (0, 0, -0.8), Art.PLAIN, tint("#f0bd7f"))
    )
    flats = {
        tile: quads(where(codes == tile.code, back), EAST, UP, art) for tile, (art, back) in _FLATS.items()
    }
    # Ladders go before the water, which tints those that are under it.
    parts.append(flats.pop(tiles.LADDER))
    wet = course.wet[columns, rows]
    surface = wet & ~np.pad((wet | block | (codes == tiles.SPIKES.code))[:, 1:], ((0, 0), (0, 1)))
    parts.append(quads(where(surface, up=1), EAST, BACK, Art.PLAIN, tint("#a8e2ff", 0.75)))
    parts.append(quads(where(wet), EAST, UP, Art.PLAIN, WATER))
    parts.append(quads(where(wet & ~surface), EAST, UP, Art.BUBBLES))
    parts.append(quads(where(surface), EAST, UP, Art.WAVES))
    parts += flats.values()
    panes = where(codes == tiles.WINDOW.code, 0.2) + (0.11, 0.11, 0)
    parts.append(quads(panes, (0.78, 0, 0), (0, 0.78, 0), decor.view))
    for tile, (front, _, colour) in _BLOCKS.items():
        parts.append(
            quads(where(codes == tile.code), EAST, UP, front, WHITE if colour else tint(theme.stone))
        )
        if colour is None:
            # Light does not reach far into a mass of stone, which makes its edges stand out.
            parts[-1]["light"] = np.minimum(1, 0.42 + 1.5 * openness[codes == tile.code])
    return joined(*parts)


def _openness(course: Course, columns: slice, rows: slice) -> NDArray[np.float64]:
    """Return the share of open tiles round each corner of these tiles, in the order of a quad's light."""
    codes = course.grid.with_shell[:, :, 1]
    xs, ys = (
        np.arange(span.start - 2, min(span.stop, side) + 2).clip(0, side - 1)
        for span, side in zip((columns, rows), codes.shape, strict=True)
    )
    if min(len(xs), len(ys)) < 5:
        return np.zeros((*codes[columns, rows].shape, 4))
    corners = sliding_window_view(~_IS_BLOCK[codes[np.ix_(xs, ys)]], (4, 4)).mean(axis=(2, 3))
    return np.stack([corners[:-1, :-1], corners[1:, :-1], corners[:-1, 1:], corners[1:, 1:]], axis=-1)


def _pillars(wall: NDArray[np.float64], theme: Theme) -> Quads:
    """Return a post and its shadow on every few tiles of the wall. They are faint, to look far off."""
    places = wall[wall[:, 0] % _BAY == 0]
    post = quads(places + (0.25, 0, 0), (0.5, 0, 0), UP, Art.PLAIN, tint(theme.wall))
    post["light"] = 0.98, 0.74, 0.98, 0.74
    return joined(quads(places + (0.75, 0, 0), (0.25, 0, 0), UP, Art.PLAIN, faded(SHADE, 0.16)), post)


def _props(course: Course, decor: Decor, columns: slice, rows: slice) -> Quads:
    """Return a prop for each bay of the wall that has open air for one, a little above some ground."""
    codes, corners, arts = course.grid.cells[:, :, 0], [], []
    first = (columns.start - _LAMP_REACH) // _BAY * _BAY + _BAY // 2
    for x in range(max(first, _BAY // 2), min(columns.stop + _LAMP_REACH, course.width - 1), _BAY):
        for y in range(max(2, rows.start - _LAMP_REACH), min(rows.stop + _LAMP_REACH, course.height - 1)):
            if (
                (y == 2 or codes[x, y - 3])
                and not codes[x, y - 2]
                and not codes[x - 1 : x + 2, y - 1 : y + 2].any()
            ):
                corners.append((x - 0.25, y - 0.2, -1))
                arts.append(decor.props[(x // _BAY + y) % len(decor.props)])
    return with_lamplight(
        quads(np.reshape(corners, (-1, 3)), (1.5, 0, 0), (0, 1.5, 0), arts, (0.9, 0.9, 0.9, 0.85))
    )


def map_colours(theme: Theme) -> NDArray[np.uint8]:
    """Return a colour for each tile code, to draw a level that is too large to show its sprites."""
    colours = {**_MAP_COLOURS, tiles.STONE: theme.stone}
    return np.array([[*bytes.fromhex(colours.get(tile, theme.wall)[1:])] for tile in TILES], np.uint8)


def _tracks(course: Course, columns: slice, rows: slice) -> Quads:
    """Return dots on the wall along the path of each platform's middle."""
    parts = []
    for platform in course.platforms_near(columns, rows):
        for start, end in pairwise(platform.path):
            count = int(2 * np.hypot(*np.subtract(end, start))) + 1
            dots = np.linspace((*start, 0), (*end, 0), count + 1) + (platform.width / 2 - 0.09, 0.41, 0)
            x, y, _ = dots.T
            dots = dots[(columns.start - 2 < x) & (x < columns.stop) & (rows.start - 2 < y) & (y < rows.stop)]
            parts.append(quads(dots, (0.18, 0, 0), (0, 0.18, 0), Art.DOT, faded(SHADE, 0.45)))
    return joined(*parts)

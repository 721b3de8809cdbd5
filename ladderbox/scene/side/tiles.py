"""The parts of a side level that never move, for any rectangle of it."""

import math
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import ImageColor

from ladderbox.platformer import tiles
from ladderbox.platformer.course import Course
from ladderbox.platformer.tiles import TILES, Tile
from ladderbox.scene.art import Art
from ladderbox.scene.projection import Area, Projection
from ladderbox.scene.quads import Quads, faded, joined, quads
from ladderbox.scene.themes import DAYLIGHT, SHADE, WHITE, Theme, Tint, tint

WATER = tint("#2f9ee0", 0.5)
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
    places = where(~block | ~np.pad(block[:, :-1], ((0, 0), (1, 0))), back=1)
    wall = quads(places, EAST, UP, Art.WALL, tint(theme.wall))
    wall["light"] = 1.1 - 0.04 * (places[:, 1:2] % 2)
    shade = quads(where(block, 1) - (0.3, 0.52, 0), (1.7, 0, 0), (0, 1.7, 0), Art.SHADOW, faded(SHADE, 0.22))
    glow = where(codes == tiles.WINDOW.code, 0.2) - (1, 1, 0)
    parts = [
        wall,
        shade,
        _tracks(course, columns, rows),
        quads(glow, (3, 0, 0), (0, 3, 0), Art.GLOW, DAYLIGHT),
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
    parts.append(quads(where(surface), EAST, UP, Art.WAVES))
    parts += flats.values()
    for tile, (front, _, colour) in _BLOCKS.items():
        parts.append(
            quads(where(codes == tile.code), EAST, UP, front, WHITE if colour else tint(theme.stone))
        )
    return joined(*parts)


def map_colours(theme: Theme) -> NDArray[np.uint8]:
    """Return a colour for each tile code, to draw a level that is too large to show its sprites."""
    colours = {**_MAP_COLOURS, tiles.STONE: theme.stone}
    return np.array([ImageColor.getrgb(colours.get(tile, theme.wall)) for tile in TILES], np.uint8)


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

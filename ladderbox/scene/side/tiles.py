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
from ladderbox.scene.decor import decor_of
from ladderbox.scene.projection import Area, Projection
from ladderbox.scene.quads import NO_QUADS, Quads, faded, joined, quads
from ladderbox.scene.side import backdrop, fittings
from ladderbox.scene.themes import SHADE, Theme, Tint, tint

WATER = tint("#1f8fe0", 0.66)
# Where stone meets air, it has a cut edge as a room's walls do, and the side of the recess shows beyond it.
_EDGE, _REVEAL = 0.1, 0.24
EAST, UP, BACK = (1, 0, 0), (0, 1, 0), (0, 0, -1)

# Each block but stone, which is the theme's ground, has a front and the colour of its top.
_BLOCKS: dict[Tile, tuple[Art, Tint]] = {
    tiles.BOUNCY: (Art.BOUNCY, tint("#ffb3d1")),
    tiles.GRAPPLE_BLOCK: (Art.GRAPPLE_BLOCK, tint("#7f9aa6")),
}
# Each flat tile has a sprite, and a distance behind the front of the blocks.
_FLATS: dict[Tile, tuple[Art, float]] = {
    tiles.LADDER: (Art.LADDER, 0.7),
    tiles.GRAPPLE_RING: (Art.RING, 0.3),
    tiles.ONE_WAY: (Art.PLANK, 0),
}
_IS_BLOCK = np.array([tile is tiles.STONE or tile in _BLOCKS for tile in TILES])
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
    others = {tiles.STONE: Art.STONE, tiles.CRATE: Art.CRATE, tiles.START: Art.GOLD, tiles.WATER: Art.WAVES}
    others |= {tiles.WINDOW: Art.WINDOW, tiles.SPIKES: Art.SPIKES}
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
    shown = _shown_codes(course, theme)
    codes = shown[columns, rows]
    if not codes.size:
        return NO_QUADS
    first = columns.start - 1, rows.start - 1

    def where(mask: NDArray[np.bool_], back: float = 0, up: float = 0) -> NDArray[np.float64]:
        spots = np.argwhere(mask) + first + (0.0, up)
        return np.column_stack([spots, np.full(len(spots), -back)])

    block = _IS_BLOCK[codes]
    covered = np.pad(block[:, 1:], ((0, 0), (0, 1)))
    behind = ~block | ~np.pad(block[:, :-1], ((0, 0), (1, 0)))
    decor, openness = decor_of(theme), _openness(course, columns, rows)
    shade = quads(where(block, 1) - (0.3, 0.62, 0), (1.8, 0, 0), (0, 1.8, 0), Art.SHADOW, faded(SHADE, 0.22))
    around = np.pad(block, 1, mode="edge")
    west, east, below, above = around[:-2, 1:-1], around[2:, 1:-1], around[1:-1, :-2], around[1:-1, 2:]
    furnishings = backdrop.furnishings(course, theme, columns, rows)
    if theme.outdoors:
        left, bottom = first
        parts = [backdrop.sky(course, Area(left, bottom - 1, len(codes), codes.shape[1] + 1)), furnishings]
    else:
        # A wash of the wall's own colour keeps its pattern and the furniture behind the tiles.
        standing = np.isin(furnishings["art"], decor.furniture)
        wall = backdrop.wall(where(behind, back=1), openness[behind], theme)
        parts = [wall, furnishings[standing], backdrop.wash(wall), furnishings[~standing]]
        for neighbour, corner, u, v, depth in (
            (west, (0, 0, 0), (_REVEAL, 0, 0), UP, 0.36),
            (east, (1 - _REVEAL, 0, 0), (_REVEAL, 0, 0), UP, 0.2),
            (above, (0, 1 - _REVEAL, 0), EAST, (0, _REVEAL, 0), 0.42),
        ):
            parts.append(quads(where(~block & neighbour) + corner, u, v, Art.PLAIN, faded(SHADE, depth)))
        parts.append(shade)
    parts += [
        _tracks(course, columns, rows),
        fittings.hangings(shown, theme, columns, rows),
        fittings.windows(shown, theme, columns, rows),
    ]

    stone = codes == tiles.STONE.code
    parts.append(quads(where(stone & ~covered, up=1), EAST, BACK, decor.floor, tint(theme.floor)))
    for tile, (_, colour) in _BLOCKS.items():
        parts.append(quads(where((codes == tile.code) & ~covered, up=1), EAST, BACK, Art.STONE_TOP, colour))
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
    parts += [*flats.values(), fittings.spikes(shown, columns, rows)]
    parts += [quads(where(codes == tile.code), EAST, UP, front) for tile, (front, _) in _BLOCKS.items()]
    parts.append(quads(where(stone), EAST, UP, decor.ground))
    # Light does not reach far into a mass of ground, which makes its edges stand out.
    parts[-1]["light"] = np.minimum(1.1, 0.45 + 1.3 * openness[stone])
    cut = np.multiply(tint(theme.slab), (1.28, 1.28, 1.28, 1))
    for neighbour, corner, u, v in (
        (west, (0, 0, 0), (_EDGE, 0, 0), UP),
        (east, (1 - _EDGE, 0, 0), (_EDGE, 0, 0), UP),
        (below, (0, 0, 0), EAST, (0, _EDGE, 0)),
    ):
        parts.append(quads(where(stone & ~neighbour) + corner, u, v, Art.PLAIN, cut))
    parts.append(quads(where(stone & ~covered & ~np.pad(wet[:, 1:], ((0, 0), (0, 1)))), EAST, UP, decor.trim))
    parts.append(quads(where(stone & ~above, 1, up=1), EAST, (0, 0.03, 0), Art.PLAIN, faded(SHADE, 0.6)))
    return joined(*parts)


def _shown_codes(course: Course, theme: Theme) -> NDArray[np.uint8]:
    """Return the tiles with their frame. Outdoors, the frame is left out wherever the sky meets it."""
    codes = course.grid.with_shell[:, :, 1]
    if theme.outdoors:
        codes = codes.copy()
        for frame, inside in (
            (np.s_[0, 1:], np.s_[1, 1:]),
            (np.s_[-1, 1:], np.s_[-2, 1:]),
            (np.s_[:, -1], np.s_[:, -2]),
        ):
            codes[frame] = np.where(codes[inside] == tiles.STONE.code, tiles.STONE.code, tiles.AIR.code)
    return codes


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

"""The tiles that are fixed to something: spikes on their plates, rings on their chains, and windows."""

import numpy as np
from numpy.typing import NDArray

from ladderbox.platformer import tiles
from ladderbox.platformer.tiles import Tile
from ladderbox.scene.art import Art
from ladderbox.scene.decor import LAMPLIGHT, decor_of
from ladderbox.scene.projection import Floats
from ladderbox.scene.quads import Quads, faded, joined, quads
from ladderbox.scene.themes import WHITE, Theme, Tint, tint

# These are the codes of a level's tiles with their frame, by column and row.
Codes = NDArray[np.uint8]

# Nothing here, even its light, reaches more tiles than this from its own.
_REACH = 5
_CHAIN, _CHANDELIER_SIDE = tint("#6b4a22"), 2.5


def spikes(codes: Codes, columns: slice, rows: slice) -> Quads:
    """Return the spikes, which point away from the stone that holds them. With none, they are on a ball."""
    around, parts = np.pad(codes, 1, mode="edge"), []
    spots = _spots(codes, tiles.SPIKES, columns, rows, 0)

    def beside(dx: int, dy: int, tile: Tile) -> NDArray[np.bool_]:
        return np.asarray(around[*(spots + (dx + 2, dy + 2)).T] == tile.code)

    loose, stacked = np.ones(len(spots), bool), beside(0, 1, tiles.SPIKES) | beside(0, -1, tiles.SPIKES)
    for dx, dy in (0, 1), (0, -1), (1, 0), (-1, 0):
        held = loose & beside(-dx, -dy, tiles.STONE) & ~(stacked & bool(dy))
        u, v = np.array([(dy, -dx, 0), (dx, dy, 0)])
        parts.append(quads(_middles(spots[held], 0.2) - (u + v) / 2, u, v, Art.SPIKES))
        loose &= ~held
    return joined(*parts, _squares(_middles(spots[loose], 0.2), 1, Art.SPIKED_BALL))


def hangings(codes: Codes, theme: Theme, columns: slice, rows: slice) -> Quads:
    """Return the chain of each ring that is near a ceiling. In a room with sconces, it has a chandelier."""
    chains, hung = [joined()], []
    for x, y in _spots(codes, tiles.GRAPPLE_RING, columns, rows).tolist():
        above = codes[x + 1, y + 2 : y + 1 + _REACH]
        if above.any() and above[gap := int(np.flatnonzero(above)[0])] == tiles.STONE.code:
            chains.append(
                quads((x + 0.465, y + 0.8, -0.3), (0.07, 0, 0), (0, gap + 0.3, 0), Art.PLAIN, _CHAIN)
            )
            hung += [(x, y)] if "sconce" in theme.props else []
    middles = _middles(np.reshape(hung, (-1, 2)), 0.3)
    # Its stem is drawn long, and would come through a thin ceiling if it hung any higher.
    lamps = middles + (0, 0.12, 0)
    return joined(
        _squares(middles, 5, Art.GLOW, LAMPLIGHT),
        *chains,
        _squares(lamps + (0.05, -0.07, 0), _CHANDELIER_SIDE, Art.CHANDELIER, (0.2, 0.1, 0.15, 0.5)),
        _squares(lamps, _CHANDELIER_SIDE, Art.CHANDELIER),
    )


def windows(codes: Codes, theme: Theme, columns: slice, rows: slice) -> Quads:
    """Return the windows, which stand open in their own light."""
    middles, daylight = _middles(_spots(codes, tiles.WINDOW, columns, rows), 0.2), tint(theme.daylight)
    return joined(
        _squares(middles, 6, Art.GLOW, faded(daylight, 0.75)),
        quads(middles - (1.2, 3, 0), (2.4, 0, 0), (0, 2.6, 0), Art.SUNLIGHT, faded(daylight, 0.7)),
        _squares(middles, 2.1, Art.CASEMENT),
        _squares(middles, 1.05, decor_of(theme).view),
    )


def _spots(codes: Codes, tile: Tile, columns: slice, rows: slice, reach: int = _REACH) -> NDArray[np.intp]:
    """Return the column and row in the level of each tile of a kind, in or near a part of the codes."""
    left, bottom = max(0, columns.start - reach), max(0, rows.start - reach)
    found = np.argwhere(codes[left : columns.stop + reach, bottom : rows.stop + reach] == tile.code)
    return found + (left - 1, bottom - 1)


def _middles(spots: NDArray[np.intp], back: float) -> Floats:
    return np.column_stack([spots + 0.5, np.full(len(spots), -back)])


def _squares(middles: Floats, side: float, art: Art, colour: Tint | Floats = WHITE) -> Quads:
    return quads(middles - (side / 2, side / 2, 0), (side, 0, 0), (0, side, 0), art, colour)

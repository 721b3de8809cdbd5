"""The kinds of tile. The movement code asks about a tile's properties, and never about its kind."""

from dataclasses import dataclass, replace

from ladderbox.core.pieces import Fill


@dataclass(frozen=True, slots=True, eq=False)
class Tile:
    """One kind of tile: its mark in a level file, and how it affects the hero."""

    code: int  # in the grid
    mark: str
    name: str
    solid: bool = False
    ledge: bool = False  # its top can be stood on, and passed from below
    hurts: bool = False
    bounces: bool = False
    wet: bool = False
    climbable: bool = False
    anchor: bool = False


AIR = Tile(Fill.AIR, ".", "air")
STONE = Tile(Fill.STONE, "#", "stone", solid=True)
CRATE = Tile(Fill.CRATE, "c", "crate", solid=True)
START = Tile(Fill.GOLD, "g", "the start")
WINDOW = Tile(Fill.WINDOW, "w", "window")
ONE_WAY = Tile(5, "=", "plank", ledge=True)
SPIKES = Tile(6, "^", "spikes", solid=True, hurts=True)
BOUNCY = Tile(7, "b", "bouncy", solid=True, bounces=True)
WATER = Tile(8, "~", "water", wet=True)
LADDER = Tile(9, "h", "ladder", ledge=True, climbable=True)
GRAPPLE_BLOCK = Tile(10, "@", "grapple block", solid=True, anchor=True)
GRAPPLE_RING = Tile(11, "o", "grapple ring", anchor=True)

# A tile's code is its index here.
TILES = (
    AIR,
    STONE,
    CRATE,
    START,
    WINDOW,
    ONE_WAY,
    SPIKES,
    BOUNCY,
    WATER,
    LADDER,
    GRAPPLE_BLOCK,
    GRAPPLE_RING,
)
BY_MARK = {tile.mark: tile for tile in TILES}

# A ladder that is under water acts as this tile. The grid holds a plain ladder there.
FLOODED_LADDER = replace(LADDER, wet=True)
# Touching a moving platform counts as touching this tile. It is never in the grid.
PLATFORM = Tile(-1, "", "moving platform", solid=True)

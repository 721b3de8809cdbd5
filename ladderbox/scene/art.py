"""The sprites by name, and the sprites that each piece uses. `assets/draw.py` draws them."""

import math
from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np

from ladderbox.core import pieces
from ladderbox.scene.themes import GOLD, TARGET, WHITE, WOOD, Tint, tint

SPRITE_SIDE = 256


class Art(IntEnum):
    """A sprite. Its file in `assets/sprites` has the same name in lower case."""

    PLAIN = 0
    STONE_TOP = auto()
    STONE = auto()
    SLAB = auto()
    CRATE_TOP = auto()
    CRATE = auto()
    CRATE_HOME = auto()
    GOLD = auto()
    EYES = auto()
    PUPILS = auto()
    BLINK = auto()
    GLAD = auto()
    IRON_TOP = auto()
    IRON = auto()
    CLOUD_PUFF = auto()
    CLOUD = auto()
    GATE_TOP = auto()
    GATE = auto()
    BUTTON = auto()
    BUTTON_COLLAR = auto()
    GLUE = auto()
    GLUE_COLLAR = auto()
    BED = auto()
    BED_WOOD = auto()
    BED_HEAD = auto()
    BED_LINEN = auto()
    BED_PILLOW = auto()
    BED_BLANKET = auto()
    BED_COLLAR = auto()
    BED_SKETCH = auto()
    SNORE = auto()
    BLOCKED = auto()
    CRATE_SKETCH = auto()
    GOLD_SKETCH = auto()
    IRON_SKETCH = auto()
    CLOUD_SKETCH = auto()
    GATE_SKETCH = auto()
    GLUE_SKETCH = auto()
    BUTTON_SKETCH = auto()
    OUTLINE = auto()
    GHOST = auto()
    CORNERS = auto()
    TARGET = auto()
    PANE = auto()
    WINDOW = auto()
    SUNLIGHT = auto()
    BEAM = auto()
    SHADOW = auto()
    GLOW = auto()
    PUFF = auto()
    SPARK = auto()
    OUCH = auto()
    STRAIN = auto()
    PLANK = auto()
    SPIKES = auto()
    BOUNCY = auto()
    WAVES = auto()
    LADDER = auto()
    GRAPPLE_BLOCK = auto()
    RING = auto()
    PLATFORM = auto()
    HALO = auto()
    DOT = auto()
    PUSH = auto()
    DIGIT_0 = auto()
    DIGIT_1 = auto()
    DIGIT_2 = auto()
    DIGIT_3 = auto()
    DIGIT_4 = auto()
    DIGIT_5 = auto()
    DIGIT_6 = auto()
    DIGIT_7 = auto()
    DIGIT_8 = auto()
    DIGIT_9 = auto()
    FADED_STONE = auto()
    FADED_STONE_TOP = auto()
    FOOTPRINT = auto()
    DASHES = auto()
    HEADROOM_SIGN = auto()
    PLAQUE = auto()
    BUBBLES = auto()
    # The rest belong to themes and prizes, and are read only when they are first drawn.
    WALL_CELLAR = auto()
    WALL_MIDNIGHT = auto()
    WALL_MORNING = auto()
    WALL_EMBER = auto()
    WALL_WORKSHOP = auto()
    WALL_LIBRARY = auto()
    WALL_TIDE = auto()
    WALL_FROST = auto()
    WALL_ATTIC = auto()
    WALL_GARDEN = auto()
    FLOOR_CELLAR = auto()
    FLOOR_MIDNIGHT = auto()
    FLOOR_MORNING = auto()
    FLOOR_EMBER = auto()
    FLOOR_WORKSHOP = auto()
    FLOOR_LIBRARY = auto()
    FLOOR_TIDE = auto()
    FLOOR_FROST = auto()
    FLOOR_ATTIC = auto()
    FLOOR_GARDEN = auto()
    VIEW_CELLAR = auto()
    VIEW_MIDNIGHT = auto()
    VIEW_MORNING = auto()
    VIEW_EMBER = auto()
    VIEW_WORKSHOP = auto()
    VIEW_LIBRARY = auto()
    VIEW_TIDE = auto()
    VIEW_FROST = auto()
    VIEW_ATTIC = auto()
    VIEW_GARDEN = auto()
    LANTERN = auto()
    SCONCE = auto()
    COBWEB = auto()
    BOTTLES = auto()
    PIPE = auto()
    CLOCK = auto()
    PORTRAIT = auto()
    COATS = auto()
    PANS = auto()
    JARS = auto()
    TOOLS = auto()
    GEARS = auto()
    GLOBE = auto()
    TOWEL = auto()
    SHOWER = auto()
    BUNTING = auto()
    KITE = auto()
    FIDDLE = auto()
    BASKET = auto()
    BIRDHOUSE = auto()
    GROUND_CELLAR = auto()
    GROUND_MIDNIGHT = auto()
    GROUND_MORNING = auto()
    GROUND_EMBER = auto()
    GROUND_WORKSHOP = auto()
    GROUND_LIBRARY = auto()
    GROUND_TIDE = auto()
    GROUND_FROST = auto()
    GROUND_ATTIC = auto()
    GROUND_GARDEN = auto()
    TRIM_CELLAR = auto()
    TRIM_MIDNIGHT = auto()
    TRIM_MORNING = auto()
    TRIM_EMBER = auto()
    TRIM_WORKSHOP = auto()
    TRIM_LIBRARY = auto()
    TRIM_TIDE = auto()
    TRIM_FROST = auto()
    TRIM_ATTIC = auto()
    TRIM_GARDEN = auto()
    BALLOON = auto()
    PRIZE_STAR = auto()
    RAYS = auto()
    MEDAL = auto()
    GRAND_MEDAL = auto()
    FACE_SPECTACLES = auto()
    FACE_WHISKERS = auto()
    FACE_MOUSTACHE = auto()
    FACE_DAISIES = auto()
    FACE_MASQUERADE = auto()
    FACE_MONOCLE = auto()
    HEDGE = auto()
    TRELLIS = auto()
    TRELLIS_IVY = auto()
    TRELLIS_ROSES = auto()
    SKY_CLOUD = auto()
    SKYLINE = auto()
    SPIKED_BALL = auto()
    CASEMENT = auto()
    CASKS = auto()
    BOILER = auto()
    POTTED_PALM = auto()
    DRESSING_TABLE = auto()
    LONG_CLOCK = auto()
    HAT_STAND = auto()
    STOVE = auto()
    FRIDGE = auto()
    DRILL_PRESS = auto()
    GRINDSTONE = auto()
    ARMCHAIR = auto()
    LECTERN = auto()
    BATHTUB = auto()
    WASHSTAND = auto()
    ROCKING_HORSE = auto()
    TEDDY = auto()
    DRESS_FORM = auto()
    GRAMOPHONE = auto()
    ORANGE_TREE = auto()
    HOLLYHOCKS = auto()
    # These are for the house on the map.
    BICYCLE = auto()
    CAT = auto()
    WARDROBE = auto()
    SOFA = auto()
    PENDANT = auto()
    CHANDELIER = auto()
    PIANO = auto()
    FLOWERS = auto()
    TEA_TABLE = auto()
    DRESSER = auto()
    WORKBENCH = auto()
    FIREPLACE = auto()
    BOOKCASE = auto()
    FERN = auto()
    MOBILE = auto()
    TRAIN = auto()
    TENT = auto()
    EASEL = auto()
    TELESCOPE = auto()
    FAIRY_LIGHTS = auto()
    BENCH = auto()
    FOUNTAIN = auto()
    PARASOL = auto()
    CURTAINS = auto()
    RUG = auto()
    DISC = auto()
    ARCHWAY = auto()
    DOOR = auto()
    BALUSTERS = auto()
    ROOF_TILES = auto()
    FOLIAGE = auto()
    IVY = auto()
    HILL = auto()
    CUMULUS = auto()
    BALLOON_TOP = auto()
    BALLOON_BOTTOM = auto()
    WICKER = auto()


class Look(NamedTuple):
    """How one of a room's pieces is drawn."""

    side: Art  # It is also the piece's picture in the editor's palette.
    top: Art
    colour: Tint  # A sketch is drawn in this colour, and so is a target.
    sketch: Art = Art.OUTLINE  # This line drawing stands for it when it is hidden, or is a ghost.
    collar: Art = Art.PLAIN  # This is drawn on the sides of a box that stands on this marker.


LOOKS = {
    pieces.STONE: Look(Art.STONE, Art.STONE_TOP, tint("#dfe8ff")),
    pieces.CRATE: Look(Art.CRATE, Art.CRATE_TOP, WOOD, Art.CRATE_SKETCH),
    pieces.GOLD: Look(Art.GOLD, Art.GOLD, GOLD, Art.GOLD_SKETCH),
    pieces.WINDOW: Look(Art.WINDOW, Art.WINDOW, WHITE),
    pieces.TARGET: Look(Art.TARGET, Art.TARGET, TARGET),
    pieces.IRON: Look(Art.IRON, Art.IRON_TOP, tint("#b4bdcb"), Art.IRON_SKETCH),
    pieces.CLOUD: Look(Art.CLOUD, Art.CLOUD, WHITE, Art.CLOUD_SKETCH),
    pieces.GLUE: Look(Art.GLUE, Art.GLUE, tint("#b6f25a"), Art.GLUE_SKETCH, Art.GLUE_COLLAR),
    pieces.GATE: Look(Art.GATE, Art.GATE_TOP, tint("#ff8fba"), Art.GATE_SKETCH),
    pieces.BUTTON: Look(Art.BUTTON, Art.BUTTON, tint("#ffc2da"), Art.BUTTON_SKETCH, Art.BUTTON_COLLAR),
    pieces.BED: Look(Art.BED, Art.BED, tint("#d9d0ff"), Art.BED_SKETCH, Art.BED_COLLAR),
}
# The looks of blocks and boxes are also kept as arrays, indexed by fill.
_BY_FILL = [LOOKS[pieces.BY_FILL.get(fill, pieces.STONE)] for fill in range(max(pieces.Fill) + 1)]
SIDE_ART, TOP_ART, COLOURS, SKETCH_ART, _ = (np.array(column) for column in zip(*_BY_FILL, strict=True))


def portrait_parts(art: Art) -> tuple[str, list[Art]]:
    """Return the backing and the layers of a sprite as an icon. The gold box has a face, and waves water."""
    backing = "#2f9ee0" if art is Art.WAVES else "#00000000"
    return backing, [art, Art.EYES, Art.PUPILS] if art is Art.GOLD else [art]


def sprite_size_for(pixels: float) -> int:
    """Return the size of sprite that suits something drawn this many pixels across."""
    return min(SPRITE_SIDE, 1 << max(2, round(math.log2(max(1, pixels)) + 0.1)))

"""The sprites, by name. `assets/draw.py` draws them."""

import math
from enum import IntEnum, auto
from functools import cache

from PIL import Image

from ladderbox.bundle import ASSETS

_SIDE = 256


class Art(IntEnum):
    PLAIN = 0
    STONE_TOP = auto()
    STONE = auto()
    FLOOR = auto()
    WALL = auto()
    SLAB = auto()
    CRATE_TOP = auto()
    CRATE = auto()
    CRATE_HOME = auto()
    GOLD = auto()
    EYES = auto()
    PUPILS = auto()
    BLINK = auto()
    GLAD = auto()
    OUTLINE = auto()
    GHOST = auto()
    CORNERS = auto()
    TARGET = auto()
    PANE = auto()
    WINDOW = auto()
    SUNLIGHT = auto()
    BEAM = auto()
    BEAM_FOOT = auto()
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

    def premultiplied(self, side: int = _SIDE) -> Image.Image:
        """With its colours multiplied by alpha, which is how they blend and shrink without fringes."""
        return _read(self).reduce(_SIDE // side)

    def image(self, side: int = _SIDE) -> Image.Image:
        return self.premultiplied(side).convert("RGBA")

    def portrait(self, side: int) -> Image.Image:
        """As it stands for its piece: the gold box has its face, and waves their water."""
        picture = Image.new("RGBA", (side, side), "#2f9ee0" if self is Art.WAVES else 0)
        for art in [self, Art.EYES, Art.PUPILS] if self is Art.GOLD else [self]:
            picture.alpha_composite(art.image(side))
        return picture


def side_for(pixels: float) -> int:
    """The size of sprite that suits something drawn this many pixels across."""
    return min(_SIDE, 1 << max(2, round(math.log2(max(1, pixels)) + 0.1)))


def read_all() -> None:
    for art in Art:
        _read(art)


@cache
def _read(art: Art) -> Image.Image:
    return Image.open(ASSETS / "sprites" / f"{art.name.lower()}.png").convert("RGBa")

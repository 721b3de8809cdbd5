"""The sprites, by name. `assets/draw.py` draws them."""

from enum import IntEnum, auto

from PIL import Image

from ladderbox.bundle import ASSETS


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

    def image(self) -> Image.Image:
        return Image.open(ASSETS / "sprites" / f"{self.name.lower()}.png").convert("RGBA")

"""Reading the sprites' files."""

from functools import lru_cache

from PIL import Image

from ladderbox.bundle import ASSETS
from ladderbox.scene.art import SPRITE_SIDE, Art, portrait_parts


def premultiplied(art: Art, side: int) -> Image.Image:
    """Return a sprite with its colours multiplied by alpha, so that it blends without fringes."""
    return _read(art) if side == SPRITE_SIDE else _halved(art).reduce(SPRITE_SIDE // 2 // side)


def sprite(art: Art, side: int) -> Image.Image:
    return premultiplied(art, side).convert("RGBA")


def portrait(art: Art, side: int) -> Image.Image:
    """Return a sprite as an icon."""
    backing, parts = portrait_parts(art)
    picture = Image.new("RGBA", (side, side), backing)
    for part in parts:
        picture.alpha_composite(sprite(part, side))
    return picture


def read_all() -> None:
    """Load into the cache the sprites that every theme uses."""
    for art in range(Art.WALL_CELLAR):
        _halved(Art(art))


# There is room for those, and for one theme's. The rest, and any at full size, are read again.
@lru_cache(maxsize=Art.WALL_CELLAR + 16)
def _halved(art: Art) -> Image.Image:
    return _read(art).reduce(2)


def _read(art: Art) -> Image.Image:
    return Image.open(ASSETS / "sprites" / f"{art.name.lower()}.png").convert("RGBa")

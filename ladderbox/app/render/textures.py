"""The small pictures that panels are made of."""

from functools import cache, lru_cache

import arcade
from PIL import Image, ImageDraw, ImageFont

from ladderbox.bundle import ASSETS
from ladderbox.scene.art import Art

FONTS = {
    bold: f":system:fonts/ttf/Liberation/Liberation_Sans_{'Bold' if bold else 'Regular'}.ttf"
    for bold in (False, True)
}


def texture_of(image: Image.Image) -> arcade.Texture:
    return arcade.Texture(image.convert("RGBA"), hit_box_algorithm=arcade.hitbox.algo_bounding_box)


@cache
def block() -> arcade.Texture:
    """Return a plain white texture, to be stretched and tinted into a rectangle."""
    return _white(Image.new("L", (2, 2), 255))


@lru_cache(maxsize=64)
def corner(radius: int, right: int, top: int) -> arcade.Texture:
    """Return a white quarter disc for a rounded corner. `right` and `top` are 0 or 1, and say which."""
    large = radius * 4
    alpha = Image.new("L", (large, large))
    ImageDraw.Draw(alpha).circle((large * (1 - right) - 0.5, large * top - 0.5), large, 255)
    return _white(alpha.reduce(4))


@lru_cache(maxsize=64)
def icon(name: str, side: int) -> arcade.Texture:
    with Image.open(ASSETS / "icons" / f"{name}.png") as image:
        return _white(image.getchannel("A").resize((side, side), Image.Resampling.LANCZOS))


@cache
def sprite(art: Art) -> arcade.Texture:
    return texture_of(art.portrait(64))


@lru_cache(maxsize=128)
def badge(text: str) -> arcade.Texture:
    """Return a number on a dark disc. Dozens of these cost less than one piece of laid-out text."""
    image = Image.new("RGBA", (128, 128), (22, 22, 48, 0))
    draw = ImageDraw.Draw(image)
    draw.circle((63.5, 63.5), 63, (22, 22, 48, 225))
    draw.text((64, 66), text, "white", font(True, 80 if len(text) < 3 else 58), anchor="mm")
    return texture_of(image.reduce(2))


@lru_cache(maxsize=16)
def font(bold: bool, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(
        arcade.resources.resolve(FONTS[bold]), size, layout_engine=ImageFont.Layout.BASIC
    )


def _white(alpha: Image.Image) -> arcade.Texture:
    image = Image.new("RGBA", alpha.size, "white")
    image.putalpha(alpha)
    return texture_of(image)

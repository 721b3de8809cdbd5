"""Drawing a panel's shapes, as sprites that are reused from one frame to the next.

arcade.gui would blend a surface of the window's whole size in every frame. In software that alone costs more
than the frame's budget.
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

import arcade
from PIL import Image, ImageDraw, ImageFont

from ladderbox.bundle import ASSETS
from ladderbox.hosts.seams import Badge, Icon, Plate, Shape
from ladderbox.scene.art import Art
from ladderbox.scene.offline.sprites import portrait
from ladderbox.scene.projection import Area
from ladderbox.scene.typefaces import Typeface


class ShapeLayers:
    """The sprites of each layer, with the shapes that they were last set to."""

    def __init__(self) -> None:
        self._layers: dict[Hashable, tuple[arcade.SpriteList[arcade.Sprite], list[Shape]]] = {}

    def draw(self, layer: Hashable, shapes: Sequence[Shape]) -> None:
        sprites, old = self._layers.get(layer) or (arcade.SpriteList(lazy=True), [])
        if shapes != old:
            parts = [(*part, shape) for shape in shapes for part in _parts(shape) if min(part[1][2:]) > 0]
            while len(sprites) > len(parts):
                sprites.pop()
            for index, (texture, area, shape) in enumerate(parts):
                if index == len(sprites):
                    sprites.append(arcade.Sprite(texture))
                sprite = sprites[index]
                sprite.texture, sprite.position = texture, area.centre
                sprite.angle = shape.what.angle if isinstance(shape.what, Icon) else 0
                sprite.size, sprite.color = (area.width, area.height), shape.colour
            self._layers[layer] = sprites, list(shapes)
        sprites.draw()


def _parts(shape: Shape) -> Iterator[tuple[arcade.Texture, Area]]:
    left, bottom, width, height = area = shape.area
    match shape.what:
        case Plate(r):
            # It is four corners and three bars, so that no size needs a texture of its own.
            yield _block(), Area(left + r, bottom, width - 2 * r, height)
            for right in (0, 1) if r else ():
                x = left + right * (width - r)
                yield _block(), Area(x, bottom + r, r, height - 2 * r)
                for top in 0, 1:
                    yield _corner(r, right, top), Area(x, bottom + top * (height - r), r, r)
        case Icon(name):
            yield _icon(name, round(width)), area
        case Badge(text):
            yield _badge(text), area
        case Art() as art:
            yield _portrait(art), area
        case picture:
            yield _read_back(picture), area


@cache
def _block() -> arcade.Texture:
    return _white(Image.new("L", (2, 2), 255))


@lru_cache(maxsize=64)
def _corner(radius: int, right: int, top: int) -> arcade.Texture:
    """Return a white quarter disc. `right` and `top` are 0 or 1, and say which."""
    large = radius * 4
    alpha = Image.new("L", (large, large))
    ImageDraw.Draw(alpha).circle((large * (1 - right) - 0.5, large * top - 0.5), large, 255)
    return _white(alpha.reduce(4))


@lru_cache(maxsize=64)
def _icon(name: str, side: int) -> arcade.Texture:
    with Image.open(ASSETS / "icons" / f"{name}.png") as image:
        return _white(image.getchannel("A").resize((side, side), Image.Resampling.LANCZOS))


@cache
def _portrait(art: Art) -> arcade.Texture:
    return _texture_of(portrait(art, 64))


@lru_cache(maxsize=128)
def _badge(text: str) -> arcade.Texture:
    """Dozens of these cost less than one piece of laid-out text."""
    image = Image.new("RGBA", (128, 128), (22, 22, 48, 0))
    draw = ImageDraw.Draw(image)
    draw.circle((63.5, 63.5), 63, (22, 22, 48, 225))
    file, size = Typeface.TITLE.file, 80 if len(text) < 3 else 58
    draw.text(
        (64, 66), text, "white", ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC), "mm"
    )
    return _texture_of(image.reduce(2))


@lru_cache(maxsize=12)
def _read_back(picture: Any) -> arcade.Texture:
    """A sprite's texture must be in arcade's atlas, which takes only images."""
    return _texture_of(Image.frombytes("RGB", picture.size, picture.read(), "raw", "RGB", 0, -1))


def _white(alpha: Image.Image) -> arcade.Texture:
    image = Image.new("RGBA", alpha.size, "white")
    image.putalpha(alpha)
    return _texture_of(image)


def _texture_of(image: Image.Image) -> arcade.Texture:
    return arcade.Texture(image.convert("RGBA"), hit_box_algorithm=arcade.hitbox.algo_bounding_box)

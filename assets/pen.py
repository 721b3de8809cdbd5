"""Drawing on a unit square, with y down. Shapes are drawn large and shrunk, which smooths their edges."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

Point = tuple[float, float]
Rect = tuple[float, float, float, float]
SIDE = 1024
WHITE = "#ffffff"
CLEAR = "#00000000"


class Pen:
    """A square image to draw on. Each drawing method changes it and returns the pen, so calls can chain."""

    def __init__(self, background: str = CLEAR) -> None:
        self.image = Image.new("RGBA", (SIDE, SIDE), background)

    def rect(self, rect: Rect, colour: str, radius: float = 0, width: float = 0, blur: float = 0) -> "Pen":
        """Draw a filled rectangle, or its outline if a line `width` is given."""
        mask, draw = self._mask()
        corners = [edge * SIDE for edge in rect]
        draw.rounded_rectangle(corners, radius * SIDE, None if width else 255, 255, round(width * SIDE))
        return self._paint(mask, colour, blur)

    def oval(self, rect: Rect, colour: str, width: float = 0, blur: float = 0) -> "Pen":
        """Draw a filled ellipse, or its outline if a line `width` is given."""
        mask, draw = self._mask()
        draw.ellipse([edge * SIDE for edge in rect], None if width else 255, 255, round(width * SIDE))
        return self._paint(mask, colour, blur)

    def dot(self, x: float, y: float, radius: float, colour: str, width: float = 0, blur: float = 0) -> "Pen":
        return self.oval((x - radius, y - radius, x + radius, y + radius), colour, width, blur)

    def shape(self, points: Sequence[Point], colour: str, blur: float = 0) -> "Pen":
        """Draw a filled polygon."""
        mask, draw = self._mask()
        draw.polygon([(x * SIDE, y * SIDE) for x, y in points], 255)
        return self._paint(mask, colour, blur)

    def line(self, points: Sequence[Point], colour: str, width: float) -> "Pen":
        """Draw a line through the points, with round ends and joints."""
        mask, draw = self._mask()
        draw.line([(x * SIDE, y * SIDE) for x, y in points], 255, round(width * SIDE))
        for x, y in points:
            draw.circle((x * SIDE, y * SIDE), width * SIDE / 2, 255)
        return self._paint(mask, colour, 0)

    def erase(self, other: "Pen") -> "Pen":
        """Clear the image wherever `other` has been drawn on."""
        self.image.paste(CLEAR, mask=other.image.getchannel("A"))
        return self

    def grain(self, seed: int, strength: float, cells: tuple[int, int]) -> "Pen":
        """Mottle the colours with smooth noise. `cells` is the size of the noise's grid, across and down."""
        noise = np.random.default_rng(seed).uniform(-1, 1, cells[::-1]).astype(np.float32)
        smooth = np.asarray(Image.fromarray(noise).resize((SIDE, SIDE), Image.Resampling.BICUBIC))
        pixels = np.array(self.image, np.float32)
        pixels[..., :3] *= 1 + strength * smooth[..., None]
        self.image = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
        return self

    def fade(self, colour: str, top: float, bottom: float) -> "Pen":
        """Cover the image with a colour whose opacity goes from `top` to `bottom`."""
        ramp = Image.linear_gradient("L").point(lambda level: round(255 * top + level * (bottom - top)))
        return self._paint(ramp.resize((SIDE, SIDE), Image.Resampling.BILINEAR), colour, 0)

    def dissolve(self) -> "Pen":
        """Thin the image out, from untouched at the top to nothing at the bottom."""
        left = np.linspace(1, 0, SIDE)[:, None] ** 1.4
        self.image.putalpha(Image.fromarray((np.asarray(self.image.getchannel("A")) * left).astype(np.uint8)))
        return self

    def bevel(self, edge: str, light: str, shade: str, width: float = 0.05) -> "Pen":
        """Draw the rim of a cube's face: `light` at the top and left, and `shade` on the other sides."""
        near, far = width, 1 - width
        self.shape([(0, 0), (1, 0), (far, near), (near, near), (near, far), (0, 1)], light)
        self.shape([(1, 1), (0, 1), (near, far), (far, far), (far, near), (1, 0)], shade)
        return self.rect((0, 0, 1, 1), edge, width=0.014)

    def mirrored(self) -> "Pen":
        self.image = self.image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        return self

    def _mask(self) -> tuple[Image.Image, ImageDraw.ImageDraw]:
        mask = Image.new("L", (SIDE, SIDE))
        return mask, ImageDraw.Draw(mask)

    def _paint(self, mask: Image.Image, colour: str, blur: float) -> "Pen":
        """Paint a colour through a mask, which is blurred first if `blur` is given."""
        if blur:
            mask = mask.filter(ImageFilter.GaussianBlur(blur * SIDE))
        layer = Image.new("RGBA", (SIDE, SIDE), colour)
        layer.putalpha(Image.composite(layer.getchannel("A"), Image.new("L", layer.size), mask))
        self.image.alpha_composite(layer)
        return self


def arc(x: float, y: float, radius: float, start: float, end: float, squash: float = 1) -> list[Point]:
    """Return points on an arc. Angles are in degrees, clockwise from the right."""
    angles = np.radians(np.linspace(start, end, 40))
    return [(x + radius * math.cos(angle), y + radius * squash * math.sin(angle)) for angle in angles]


def star(points: int, outer: float, inner: float, y: float = 0.5) -> list[Point]:
    """Return the corners of a star, which alternate between the `outer` and `inner` radius."""
    turns = [(math.pi * i / points, inner if i % 2 else outer) for i in range(points * 2)]
    return [(0.5 + reach * math.sin(angle), y - reach * math.cos(angle)) for angle, reach in turns]

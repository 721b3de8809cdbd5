"""Painting quads with Pillow and numpy. `hosts/desktop/painter.py` does the same with OpenGL."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ladderbox.scene.art import Art, sprite_size_for
from ladderbox.scene.offline.sprites import sprite
from ladderbox.scene.projection import Floats, Projection
from ladderbox.scene.quads import DEPTH_SLACK, DepthTest, Quads


class Canvas:
    """A picture, and the depth of the solids in it. It is painted larger and shrunk, to smooth edges."""

    def __init__(
        self, size: tuple[int, int], sky: Image.Image | NDArray[np.uint8], oversample: int = 2
    ) -> None:
        self._oversample = oversample
        large = size[0] * oversample, size[1] * oversample
        self.pixels = np.array(
            Image.fromarray(np.asarray(sky)).convert("RGB").resize(large, Image.Resampling.BILINEAR)
        )
        self.depth = np.full(large[::-1], -np.inf, np.float32)

    def copy(self) -> "Canvas":
        """Return a copy to paint figures on. It shares the depth buffer, which they do not change."""
        twin = Canvas.__new__(Canvas)
        twin._oversample, twin.pixels, twin.depth = self._oversample, self.pixels.copy(), self.depth
        return twin

    def image(self) -> Image.Image:
        return Image.fromarray(self.pixels).reduce(self._oversample)

    def paint(self, quads: Quads, projection: Projection, solid: bool = False) -> "Canvas":
        """Paint quads in order, and return the canvas. Solid quads go by the depth buffer, and update it."""
        to_pixels = (self._oversample, -self._oversample, 1)
        corners = projection.project(quads["corner"]) * to_pixels + (0, len(self.depth), 0)
        us, vs = quads["u"] @ projection.matrix * to_pixels, quads["v"] @ projection.matrix * to_pixels
        # Solids go from the front, so that most of what is hidden is never textured.
        order = np.argsort(-(corners + (us + vs) / 2)[:, 2]) if solid else np.arange(len(quads))
        for index in order:
            self._paint_quad(
                quads[index], corners[index].tolist(), us[index].tolist(), vs[index].tolist(), solid
            )
        return self

    def _paint_quad(
        self, quad: np.void, corner: list[float], u: list[float], v: list[float], solid: bool
    ) -> None:
        area = u[0] * v[1] - u[1] * v[0]
        columns, rows = (
            range(
                max(0, math.floor(corner[axis] + min(0, u[axis]) + min(0, v[axis]))),
                min(self.depth.shape[1 - axis], math.ceil(corner[axis] + max(0, u[axis]) + max(0, v[axis]))),
            )
            for axis in (0, 1)
        )
        if abs(area) < 1e-3 or not columns or not rows:
            return
        # s and t are how far along u and v each pixel's centre lies.
        x = np.arange(columns.start, columns.stop, dtype=np.float32) + (0.5 - corner[0])
        y = np.arange(rows.start, rows.stop, dtype=np.float32)[:, None] + (0.5 - corner[1])
        s, t = x * (v[1] / area) - y * (v[0] / area), y * (u[0] / area) - x * (u[1] / area)
        depth = corner[2] + s * u[2] + t * v[2]

        patch = slice(rows.start, rows.stop), slice(columns.start, columns.stop)
        shown = (np.abs(s - 0.5) <= 0.5001) & (np.abs(t - 0.5) <= 0.5001)
        shown &= (
            depth > self.depth[patch]
            if solid
            else _passes_depth_test(quad["show"], depth - self.depth[patch])
        )
        if not shown.any():
            return
        colour = _colours(quad, s[shown], t[shown], min(math.hypot(*u[:2]), math.hypot(*v[:2])))
        if solid:
            self.depth[patch][shown] = depth[shown]
        else:
            colour[:, :3] += (self.pixels[patch][shown] - colour[:, :3]) * (1 - colour[:, 3:] / 255)
        self.pixels[patch][shown] = np.minimum(colour[:, :3] + 0.5, 255)


def _passes_depth_test(show: int, nearer_by: Floats) -> NDArray[np.bool_] | bool:
    if show == DepthTest.IN_FRONT:
        return nearer_by >= -DEPTH_SLACK
    if show == DepthTest.BEHIND:
        return nearer_by < -DEPTH_SLACK
    return np.abs(nearer_by) <= DEPTH_SLACK if show == DepthTest.ON else True


def _colours(quad: np.void, s: Floats, t: Floats, pixels_across: float) -> Floats:
    side = sprite_size_for(pixels_across * 1.3)
    column, row = (s * (side - 0.01)).astype(np.intp), ((1 - t) * (side - 0.01)).astype(np.intp)
    colour: Floats = _texels(int(quad["art"]), side).take(row * side + column, axis=0, mode="clip")
    colour *= quad["tint"]
    a, b, c, d = quad["light"].tolist()
    colour[:, :3] *= a if a == b == c == d else (a + s * (b - a) + t * (c - a + s * (a - b - c + d)))[:, None]
    return colour


@lru_cache(maxsize=128)
def _texels(art: int, side: int) -> Floats:
    return np.asarray(sprite(Art(art), side), np.float32).reshape(-1, 4)

"""What the painters that use `shaders/` have in common."""

from pathlib import Path

import numpy as np

from ladderbox.scene.art import Art
from ladderbox.scene.projection import Projection
from ladderbox.scene.quads import DEPTH_SLACK, Quads

_SHADERS = Path(__file__).with_name("shaders")
# These are the shaders' samplers, in the order of their texture units.
SAMPLERS = "sprites", "solids", "sky", "stamp"
# A framebuffer with more pixels than this has edges fine enough without oversampling.
_MOST_PIXELS_TO_OVERSAMPLE = 2_400_000
_MORE_LAYERS = 48


class SpriteLayers:
    """The art at one size, in the layers of a texture that grows as sprites are first needed.

    Each size has its own, since mipmaps are slow in software. Room for all the art would mostly be wasted.
    """

    def __init__(self, side: int) -> None:
        self.side, self._room = side, 0
        self._layers = np.full(len(Art), -1)

    def placed(self, quads: Quads) -> Quads:
        """Return the quads with the number of its layer in place of each one's art."""
        arts = quads["art"].astype(np.intp)
        if missing := set(arts[self._layers[arts] < 0].tolist()):
            if (used := int(self._layers.max()) + 1) + len(missing) > self._room:
                missing, used = set(arts.tolist()), 0
                self._room = min(len(Art), max(self._room + _MORE_LAYERS, len(missing)))
                self._layers[:] = -1
                self.make_texture(self._room)
            for layer, art in enumerate(missing, used):
                self._layers[art] = layer
                self.write(Art(art), layer)
        quads = quads.copy()
        quads["art"] = self._layers[arts]
        return quads

    def make_texture(self, layers: int) -> None:
        """Replace the texture with an empty one."""
        raise NotImplementedError

    def write(self, art: Art, layer: int) -> None:
        raise NotImplementedError


def shader_sources(name: str, header: str, **defines: int) -> tuple[str, str]:
    """Return a program's vertex and fragment shaders, with a header in place of their first lines."""
    header += "".join(
        f"\n#define {key} {value}" for key, value in {**defines, "DEPTH_SLACK": DEPTH_SLACK}.items()
    )
    vertex, fragment = (
        (_SHADERS / f"{name}.{stage}").read_text("utf-8").replace("#version 330", header)
        for stage in ("vert", "frag")
    )
    return vertex, fragment


def oversampling(size: tuple[int, int], quick: bool) -> int:
    """Return how many times wider than a picture of this size its solids are painted."""
    return 1 if quick or size[0] * size[1] > _MOST_PIXELS_TO_OVERSAMPLE else 2


def view_uniforms(
    projection: Projection,
    density: int,
    target_size: tuple[int, int],
    feather: bool,
    upside_down: bool = False,
) -> dict[str, object]:
    """Return the uniforms of `quad.vert`. `density` is the target's pixels to each of the projection's."""
    x, y = (edge * density for edge in projection.origin)
    return {
        "to_pixels": (projection.matrix * (density, -density if upside_down else density, 1))
        .ravel()
        .tolist(),
        "origin": (x, target_size[1] - y if upside_down else y),
        "target_size": target_size,
        "feather": float(feather),
    }

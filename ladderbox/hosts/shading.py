"""What the painters that use `shaders/` have in common."""

from pathlib import Path

from ladderbox.scene.projection import Projection
from ladderbox.scene.quads import DEPTH_SLACK

_SHADERS = Path(__file__).with_name("shaders")
# These are the shaders' samplers, in the order of their texture units.
SAMPLERS = "sprites", "solids", "sky", "stamp"
# A framebuffer with more pixels than this has edges fine enough without oversampling.
_MOST_PIXELS_TO_OVERSAMPLE = 2_400_000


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
    projection: Projection, density: int, target_size: tuple[int, int], feather: bool
) -> dict[str, object]:
    """Return the uniforms of `quad.vert`. `density` is the target's pixels to each of the projection's."""
    return {
        "to_pixels": (projection.matrix * (density, density, 1)).ravel().tolist(),
        "origin": (projection.origin[0] * density, projection.origin[1] * density),
        "target_size": target_size,
        "feather": float(feather),
    }

"""The sky behind a level that is outdoors: a summer's day, over the roofs of the town."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

_ROWS, _COLUMNS = 360, 640
# All but the horizon is dark enough for white text.
_STOPS = 0, 0.42, 0.68, 0.8
_COLOURS = np.array([(24, 78, 148), (48, 114, 186), (84, 140, 202), (252, 230, 196)])
# Each wisp has a middle, and half a width and height. They keep to the sides, clear of the pieces.
_WISPS = (
    (0.13, 0.56, 0.11, 0.016), (0.17, 0.545, 0.06, 0.022), (0.2, 0.66, 0.09, 0.01),
    (0.86, 0.3, 0.12, 0.016), (0.83, 0.28, 0.055, 0.022), (0.94, 0.42, 0.08, 0.011),
)  # fmt: skip
# From far to near, each street has the height of its eaves, the width of a house, and a colour.
_STREETS = (0.75, 0.04, (186, 190, 208)), (0.81, 0.065, (128, 142, 176)), (0.875, 0.1, (66, 82, 120))


@cache
def open_sky() -> NDArray[np.uint8]:
    """Return the picture as rows of RGB, for a painter to stretch."""
    down, across = np.linspace(0, 1, _ROWS)[:, None], np.linspace(0, 1, _COLUMNS)
    shades = np.stack([np.interp(down, _STOPS, channel) for channel in _COLOURS.T], axis=2)
    picture = np.repeat(shades.astype(np.float32), _COLUMNS, axis=1)

    def paint(colour: tuple[int, int, int], cover: NDArray[np.floating]) -> None:
        rows = np.flatnonzero(cover.max(axis=1) > 0)
        band = picture[rows[0] : rows[-1] + 1]
        band += (np.array(colour, np.float32) - band) * cover[rows[0] : rows[-1] + 1, :, None].clip(0, 1)

    for x, y, width, height in _WISPS:
        paint(
            (240, 246, 252),
            0.5 * (2 - 2 * ((across - x) / width) ** 2 - 2 * ((down - y) / height) ** 2).clip(0, 1),
        )
    for eaves, width, colour in _STREETS:
        paint(colour, (down - eaves + _roofs(across / width) * width) * _ROWS / 1.5)
    return picture.round().astype(np.uint8)


def _roofs(along: NDArray[np.floating]) -> NDArray[np.floating]:
    """Return the height of a street's skyline at some distances along it, both in houses' widths."""
    house, within = np.divmod(along, 1)
    # The golden ratio scatters the heights without repeating.
    storeys = 0.45 * (house * 0.618 % 1)
    pitch = np.minimum(0.5 - np.abs(within - 0.5), np.where(house % 3, 0.5, 0.24))
    chimney = np.where(np.abs(within - 0.26 - 0.48 * (house % 2)) < 0.045, 0.5, 0)
    return np.asarray(storeys + np.maximum(pitch, chimney))

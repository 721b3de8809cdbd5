"""Palettes. In each the floor is lightest, then the walls, then stone, so they differ in greyscale too."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageColor

Tint = tuple[float, float, float, float]


def tint(colour: str, alpha: float = 1) -> Tint:
    """Return a colour such as "#ffd83d" as red, green, blue and alpha, each from 0 to 1."""
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return red / 255, green / 255, blue / 255, alpha


WHITE = tint("#ffffff")
GOLD = tint("#ffd83d")
WOOD = tint("#f0b070")
TARGET = tint("#35e6c0")
DAYLIGHT = tint("#fff3bd")
SHADE = tint("#1c1430")


@dataclass(frozen=True)
class Theme:
    """The colours of a room and its sky."""

    sky_top: str
    sky_bottom: str
    floor: str
    wall: str
    stone: str
    slab: str

    def sky(self) -> Image.Image:
        """Return a small gradient with a halo behind the room, for a painter to stretch."""
        down, across = np.mgrid[0:1:90j, 0:1:160j][..., None]
        top, bottom = np.array(tint(self.sky_top)[:3]), np.array(tint(self.sky_bottom)[:3])
        colour = top + (bottom - top) * down**1.3
        halo = 0.17 * np.exp(-((across - 0.5) ** 2) / 0.07 - (down - 0.55) ** 2 / 0.16)
        colour += (np.array(tint(self.wall)[:3]) - colour) * halo
        return Image.fromarray((colour * 255).round().astype(np.uint8))


THEMES = {
    "morning": Theme("#1f2a52", "#6b5580", "#eadbc8", "#e9c0ae", "#8c9fc9", "#8f7490"),
    "garden": Theme("#12333d", "#41745f", "#e9efcb", "#b9cfa5", "#7e9699", "#7d8062"),
    "tide": Theme("#0e2748", "#2a7189", "#f1ead2", "#a3cfd6", "#6c8fb5", "#5b8399"),
    "ember": Theme("#2a1630", "#85433f", "#f4dfc6", "#dba389", "#8a8296", "#8a5c58"),
    "frost": Theme("#22305a", "#5e7ca6", "#f2f6fb", "#bfcfec", "#8087bd", "#7686b0"),
    "midnight": Theme("#0d0e24", "#382d63", "#d9d3ee", "#a196cf", "#66739f", "#585088"),
}


def theme_named(name: str) -> Theme:
    """Return the theme with this name in any letter case, or "morning" if there is none."""
    return THEMES.get(name.lower(), THEMES["morning"])

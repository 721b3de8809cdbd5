"""Themes: each is one room of the house, with its own colours, patterns, light, view and props.

In each the floor is lightest, then the walls, then stone, so they differ in greyscale too. No wall is blue,
since in a side level that would pass for water.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ladderbox.scene.open_sky import open_sky

Tint = tuple[float, float, float, float]


def tint(colour: str, alpha: float = 1) -> Tint:
    """Return a colour such as "#ffd83d" as red, green, blue and alpha, each from 0 to 1."""
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255, alpha


WHITE = tint("#ffffff")
GOLD = tint("#ffd83d")
WOOD = tint("#f0b070")
TARGET = tint("#35e6c0")
DAYLIGHT = tint("#fff3bd")
SHADE = tint("#1c1430")


@dataclass(frozen=True)
class Theme:
    """A look for a level. Its wall, floor, view, ground and trim are the sprites that end in its `name`."""

    name: str
    sky_top: str
    sky_bottom: str
    floor: str
    wall: str
    stone: str
    slab: str
    daylight: str
    props: tuple[str, ...]  # the names of sprites for its walls
    furniture: tuple[str, ...]  # and for what stands on the floors of a side level
    outdoors: bool = False  # It has the open sky, with hedges and a trellis for walls.

    def sky(self) -> NDArray[np.uint8]:
        """Return the backdrop as rows of RGB, for a painter to stretch. Indoors it is only a gradient."""
        if self.outdoors:
            return open_sky()
        down, across = np.mgrid[0:1:90j, 0:1:160j][..., None]
        top, bottom = np.array(tint(self.sky_top)[:3]), np.array(tint(self.sky_bottom)[:3])
        colour = top + (bottom - top) * down**1.3
        halo = 0.17 * np.exp(-((across - 0.5) ** 2) / 0.07 - (down - 0.55) ** 2 / 0.16)
        colour += (np.array(tint(self.wall)[:3]) - colour) * halo
        return np.asarray((colour * 255).round(), np.uint8)


_LIST = (
    Theme(
        "morning", "#1f2a52", "#6b5580", "#eadbc8", "#e9c0ae", "#8c9fc9", "#8f7490", "#fff3bd",
        ("portrait", "sconce", "coats", "clock"), ("long_clock", "hat_stand"),
    ),
    Theme(
        "garden", "#17507a", "#6aa890", "#dcedb4", "#bcd6a2", "#7e9699", "#7d8062", "#fffbd6",
        ("basket", "birdhouse", "lantern"), ("orange_tree", "hollyhocks"), outdoors=True,
    ),
    Theme(
        "tide", "#0e2748", "#2a7189", "#f8f2de", "#d6e0d6", "#6c8fb5", "#5b8399", "#eafaff",
        ("towel", "shower", "pipe"), ("bathtub", "washstand"),
    ),
    Theme(
        "ember", "#2a1630", "#85433f", "#f4dfc6", "#e39c7e", "#8a8296", "#8a5c58", "#ffd9a0",
        ("pans", "jars", "lantern"), ("stove", "fridge"),
    ),
    Theme(
        "frost", "#22305a", "#5e7ca6", "#f2f6fb", "#f3d3e0", "#8087bd", "#7686b0", "#f2f8ff",
        ("bunting", "kite", "sconce"), ("rocking_horse", "teddy"),
    ),
    Theme(
        "midnight", "#0d0e24", "#382d63", "#d9d3ee", "#b79fd0", "#66739f", "#585088", "#dbe6ff",
        ("sconce", "clock", "portrait"), ("potted_palm", "dressing_table"),
    ),
    Theme(
        "cellar", "#14121c", "#3d3336", "#ddd3c4", "#b5a596", "#76849f", "#6b5e5c", "#fff3bd",
        ("lantern", "bottles", "cobweb", "pipe"), ("casks", "boiler"),
    ),
    Theme(
        "workshop", "#1c2630", "#4f5a5c", "#e0e2e0", "#d9bf94", "#6f8fa3", "#6a7078", "#fff8dc",
        ("tools", "gears", "pipe"), ("drill_press", "grindstone"),
    ),
    Theme(
        "library", "#0f2220", "#35523f", "#ecd8b4", "#9fb08c", "#85809f", "#6d5644", "#fff6e0",
        ("globe", "sconce", "clock"), ("armchair", "lectern"),
    ),
    Theme(
        "attic", "#241a3a", "#7a4f66", "#e6d2b4", "#c2a078", "#7f84a8", "#74564a", "#ffe2c0",
        ("cobweb", "fiddle", "lantern"), ("dress_form", "gramophone"),
    ),
)  # fmt: skip
THEMES = {theme.name: theme for theme in _LIST}


def theme_named(name: str) -> Theme:
    """Return the theme with this name in any letter case, or "morning" if there is none."""
    return THEMES.get(name.lower(), THEMES["morning"])

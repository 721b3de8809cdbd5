"""A theme's sprites, and the props that it hangs on walls, where none can pass for a piece."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from ladderbox.core.room import Room, Window
from ladderbox.core.sight import SIDES
from ladderbox.core.space import Direction
from ladderbox.scene.art import Art
from ladderbox.scene.quads import DepthTest, Quads, face_quads, faded, joined
from ladderbox.scene.themes import Theme, tint

_LAMPS = Art.LANTERN, Art.SCONCE
LAMPLIGHT = faded(tint("#ffe6a0"), 0.55)
_MOST_TO_A_WALL = 8


class Decor(NamedTuple):
    wall: Art
    floor: Art
    view: Art
    ground: Art
    trim: Art
    props: tuple[Art, ...]
    furniture: tuple[Art, ...]


@cache
def decor_of(theme: Theme) -> Decor:
    wall, floor, view, ground, trim = (Art[f"{part}_{theme.name}".upper()] for part in Decor._fields[:5])
    props, furniture = (
        tuple(Art[name.upper()] for name in names) for names in (theme.props, theme.furniture)
    )
    return Decor(wall, floor, view, ground, trim, props, furniture)


def with_lamplight(props: Quads) -> Quads:
    """Return some props, after a glow on the wall round each that is a lamp."""
    glows = props[np.isin(props["art"], _LAMPS)].copy()
    glows["corner"] -= glows["u"] + glows["v"]
    glows["u"] *= 3
    glows["v"] *= 3
    glows["art"], glows["tint"] = Art.GLOW, LAMPLIGHT
    return joined(glows, props)


@lru_cache(maxsize=8)
def wall_props(room: Room, theme: Theme, heights: tuple[int, ...]) -> Quads:
    """Return the props on a room's walls. `heights` has how many rows of each wall are drawn."""
    arts, parts = decor_of(theme).props, []
    for number, wall in enumerate(Direction):
        places = [place for place in _places(room, wall) if place.y < heights[number]]
        cells = [place.cell(room.size) for place in places]
        # North and west are the first walls to be seen, so between them they go through the props in order.
        chosen = [arts[(2 * (number >= 2) + index) % len(arts)] for index in range(len(places))]
        parts.append(face_quads(cells, SIDES[wall.turned(2)], chosen, show=DepthTest.ON))
    props = joined(*parts)
    if theme.outdoors:
        # A trellis is no solid to lie on, and a lamp casts no glow by day.
        props["show"] = DepthTest.IN_FRONT
        return props
    return with_lamplight(props)


def _places(room: Room, wall: Direction) -> list[Window]:
    """Return where a wall's props go: high up, but under the top row, and clear of the windows."""
    length, height = room.size[wall.across], room.size[1]
    windows = [window for window in room.windows if window.wall == wall]
    places: list[Window] = []
    for at in range(length) if length < 3 else range(1, length):
        y = max(0, height - 2 - (height > 4 and len(places) % 2))
        clear = all(abs(at - window.at) > (y == window.y) for window in windows)
        if clear and (not places or at - places[-1].at >= max(2, length // _MOST_TO_A_WALL)):
            places.append(Window(wall, at, y))
    return places

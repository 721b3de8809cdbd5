"""What is drawn over a side level: the route, a push, the grapple's choice, and aids for authors."""

import math
from collections.abc import Iterable, Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.space import Cell, Size
from ladderbox.platformer.course import Spot
from ladderbox.platformer.navigation.navigator import Navigator, NavigatorState
from ladderbox.platformer.navigation.pushing import ARROW_REACH, Obstacle, Push
from ladderbox.platformer.platforms import Platform
from ladderbox.platformer.terrain import Terrain
from ladderbox.platformer.tiles import AIR, CRATE, TILES
from ladderbox.platformer.tuning import HALF_WIDTH, HEIGHT, TILE
from ladderbox.scene.art import Art
from ladderbox.scene.quads import QUAD, Quads, faded, joined, quads
from ladderbox.scene.side.hero_animation import QuadRecord, disc, sprite, stroke
from ladderbox.scene.side.tiles import art_of
from ladderbox.scene.themes import GOLD, TARGET, WHITE, Tint, tint

_COLLISION, _REFUSED, _ROUTE = tint("#ff1f8f"), tint("#e2302c"), tint("#fff3bd")
_CHANGED = tint("#ff4fb0")  # White would be lost on a pale wall.
_SELECTED = (*tint("#6fe3ff")[:3], 0.33)
# The tuning gives this height only when a jump is played out, so a test holds the two together.
_JUMP_HEIGHT = round(2.34 * TILE)
_TICKS_TO_A_DOT, _MOST_DOTS, _MOST_GHOSTS, _MOST_HIGHLIGHTS = 3, 200, 1000, 10_000


def anchor_mark(anchor: Spot) -> Quads:
    """Return a halo round the anchor that the grapple would catch."""
    return np.array([disc(anchor[0] + 0.5, anchor[1] + 0.52, 1.15, Art.HALO)], QUAD)


def jump_ghost(x: int, y: int, terrain: Terrain) -> Quads:
    """Return a ghost of the hero at the top of a jump from where it stands, with dots that lead up to it."""
    top, _ = terrain.sweep_up(x, y, _JUMP_HEIGHT)
    if top - y < HEIGHT:
        return joined()
    middle, low, side = x / TILE, top / TILE, HEIGHT / TILE
    dots = [
        disc(middle, low - down, 0.09, Art.DOT, GOLD, 0.7)
        for down in np.arange(0.2, (top - y - HEIGHT) / TILE, 0.27)
    ]
    ghost = sprite((middle - side / 2, low, -0.15), (side, 0, 0), (0, side, 0), Art.GOLD_SKETCH, GOLD, 0.85)
    return np.array([*dots, ghost], QUAD)


def navigation(navigator: Navigator, click: tuple[float, float] | None, clock: float) -> Quads:
    """Return the marks for a click: the route ahead, and a halo at its end.

    The end has a spinner instead while the navigator is planning, and a cross if it found no route.
    """
    if click is None or navigator.state is NavigatorState.IDLE:
        return joined()
    x, y = click
    if goal := navigator.goal:
        x, y = (goal.place.column + 0.5 if goal.x is None else goal.x / TILE), goal.place.row + 0.42
    parts: list[QuadRecord] = []
    if navigator.state is NavigatorState.NO_ROUTE:
        parts += _cross(x, y)
    elif navigator.state is NavigatorState.PLANNING:
        for angle in (clock * 7 + dot * math.tau / 3 for dot in range(3)):
            parts.append(disc(x + 0.28 * math.cos(angle), y + 0.28 * math.sin(angle), 0.24, Art.DOT, GOLD))
    else:
        parts.append(disc(x, y, 0.7 + 0.06 * math.sin(clock * 6), Art.HALO, GOLD))
    # The dots are counted from the route's end, so that they stay put as the hero passes them.
    path, first = navigator.path, len(navigator.path) % _TICKS_TO_A_DOT
    ahead = list(islice(path, first, first + _TICKS_TO_A_DOT * _MOST_DOTS, _TICKS_TO_A_DOT))
    return joined(route(ahead), np.array(parts, QUAD))


def _cross(x: float, y: float) -> list[QuadRecord]:
    return [
        stroke((x - 0.28, y - lean), (x + 0.28, y + lean), width, colour)
        for width, colour in ((0.24, WHITE), (0.14, _REFUSED))
        for lean in (-0.28, 0.28)
    ]


def push_arrow(push: Push, colour: Tint = WHITE) -> Quads:
    """Return the arrow on the side of a crate to which it would go."""
    edge, reach = push.column + 0.5 + push.way / 2, push.way * ARROW_REACH
    corner = edge - reach, push.row + 0.5 - ARROW_REACH, 0
    return np.array([sprite(corner, (2 * reach, 0, 0), (0, 2 * ARROW_REACH, 0), Art.PUSH, colour)], QUAD)


def push_preview(push: Push, terrain: Terrain) -> Quads:
    """Return a lit arrow and a ghost where each crate would land, or a cross on what prevents the push."""
    column, row, way = push
    if obstacle := push.obstacle(terrain):
        fault = column + way if obstacle is Obstacle.BLOCKED else column - way
        return joined(push_arrow(push), np.array(_cross(fault + 0.5, row + 0.5), QUAD))
    moved, lands = 1, push.landing_row(terrain)
    while terrain.tile(column, row + moved) is CRATE and terrain.tile(column + way, row + moved) is AIR:
        moved += 1
    ghosts = [
        sprite((column + way, lands + up, 0), (1, 0, 0), (0, 1, 0), art, alpha=alpha)
        for up in range(moved)
        for art, alpha in ((Art.CRATE, 0.45), (Art.GHOST, 0.9))
    ]
    return joined(np.array(ghosts, QUAD), push_arrow(push, GOLD))


def route(points: Sequence[tuple[int, int]]) -> Quads:
    """Return a dot at the hero's middle for each position on a route."""
    corners = np.pad(np.reshape(points, (-1, 2)) / TILE, ((0, 0), (0, 1))) + (-0.09, 0.33, -0.2)
    return quads(corners, (0.18, 0, 0), (0, 0.18, 0), Art.DOT, _ROUTE)


def ghost(x: float, y: float) -> Quads:
    """Return the ghost of the best run, with its feet at a place."""
    middle = x, y + HEIGHT / TILE / 2, HEIGHT / TILE
    return np.array([disc(*middle, Art.GOLD, alpha=0.3), disc(*middle, Art.GOLD_SKETCH, alpha=0.85)], QUAD)


def reachable(spots: Sequence[Spot]) -> Quads:
    """Return a bar along the bottom of each cell that the hero can reach."""
    corners = np.pad(np.reshape(spots, (-1, 2)), ((0, 0), (0, 1))) + (0.06, 0.02, 0)
    return quads(corners, (0.88, 0, 0), (0, 0.3, 0), Art.PLAIN, faded(TARGET, 0.9))


def tile_ghost(spot: Spot, art: Art | None) -> Quads:
    """Return the editor's preview of a tile at a cell. With no `art`, it is only a red outline."""
    x, y = spot[0] + 0.5, spot[1] + 0.5
    ghost = [disc(x, y + 0.04, 1, art, alpha=0.7)] if art else []
    return np.array([*ghost, disc(x, y + 0.04, 1.08, Art.OUTLINE, WHITE if art else _REFUSED)], QUAD)


def region_frame(low: Cell, size: Size) -> Quads:
    """Return a tinted pane over a selected region, with a line round it."""
    (x, y, _), (width, height, _) = low, size
    corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
    pane = sprite((x, y, 0), (width, 0, 0), (0, height, 0), Art.PLAIN, _SELECTED)
    return np.array([pane, *(stroke(corners[i - 1], corners[i], 0.09, WHITE) for i in range(4))], QUAD)


def clip_ghost(codes: NDArray[np.uint8], low: Spot) -> Quads:
    """Return the editor's preview of some tiles that are about to be pasted."""
    cells = np.argwhere(codes)[:_MOST_GHOSTS].tolist()
    return np.array(
        [
            disc(low[0] + x + 0.5, low[1] + y + 0.54, 1, art_of(TILES[codes[x, y, 0]]), alpha=0.7)
            for x, y, _ in cells
        ],
        QUAD,
    )


def highlight(cells: Sequence[Cell], strength: float) -> Quads:
    """Return a bright pane over each of the cells that an undo has changed."""
    corners = np.array(cells[:: len(cells) // _MOST_HIGHLIGHTS + 1])
    return quads(corners, (1, 0, 0), (0, 1, 0), Art.PLAIN, faded(_CHANGED, 0.6 * strength))


def platform_points(platforms: Iterable[Platform], selected: Platform | None) -> Quads:
    """Return a frame at each point of each platform's path, as a handle to drag it by."""
    frames = [
        sprite((x + part, y, 0), (1, 0, 0), (0, 1, 0), Art.GHOST, GOLD if platform is selected else WHITE)
        for platform in platforms
        for x, y in platform.path
        for part in range(platform.width)
    ]
    return np.array(frames, QUAD)


def measurements(x: float, y: float, trail: Iterable[tuple[float, float]]) -> Quads:
    """Return the hero's collision box, and a dot for each of its recent positions."""
    half, height = HALF_WIDTH / TILE, HEIGHT / TILE
    corners = [(x - half, y), (x + half, y), (x + half, y + height), (x - half, y + height)]
    box = [stroke(corners[i - 1], corners[i], 0.04, _COLLISION) for i in range(4)]
    return np.array([disc(*place, 0.08, Art.PLAIN, _COLLISION) for place in trail] + box, QUAD)

"""One floor's shell: a room with its front cut away, or the garden that lies open on the roof."""

from itertools import pairwise

import numpy as np

from ladderbox.levels.world_map import DEPTH, STOREY, WIDTH, Floor
from ladderbox.scene.art import Art
from ladderbox.scene.decor import decor_of
from ladderbox.scene.house.exam_doors import exam_span
from ladderbox.scene.house.furnishings import CEILING, WINDOW_PLACES, scheme_of
from ladderbox.scene.house.furniture import free_wall, on_wall
from ladderbox.scene.house.view import OUTER_WALL, SLAB, centred, lying, row, shaded, upright
from ladderbox.scene.quads import Quads, faded, joined, quads
from ladderbox.scene.themes import DAYLIGHT, SHADE, WHITE, theme_named, tint

SILL, WINDOW_SIZE = 1.65, (1.45, 1.8)
_COLUMNS = 16
_TILE = WIDTH / _COLUMNS
_PLASTER, _STONE, _BEAM = tint("#b0a8a8"), tint("#f3e3c8"), tint("#4a2f30")
_BRICK, _SLATES = tint("#d98268"), tint("#5d7fa0")


def room_quads(floor: Floor, furnished: float) -> Quads:
    """Return a room's walls, boards and windows. Its colours deepen as `furnished` goes from 0 to 1."""
    y, scheme, decor = floor.number * STOREY, scheme_of(floor), decor_of(theme_named(floor.theme))
    paint = np.add(_PLASTER, np.subtract(scheme.wall, _PLASTER) * (0.5 + 0.5 * furnished))
    # The light fades towards the ceiling.
    lights = 1.12, 1.12, 1.04, 0.74
    wall = [
        shaded(upright(row(0, WIDTH, _COLUMNS, y + up * _TILE, 0), _TILE, _TILE, decor.wall, paint), *lit)
        for up, lit in enumerate(pairwise(lights))
    ]
    west = quads(
        [(0, y + up * _TILE, DEPTH) for up in range(4)], (0, 0, -DEPTH), (0, _TILE, 0), Art.PLAIN, paint
    )
    cobwebs = [(on_wall(floor, place), y + CEILING - 1.3, 0) for place in (0.6, 8.9) if not furnished]
    return joined(
        *wall,
        shaded(west, 0.55, 0.55),
        _boards(floor, decor.floor),
        upright((WIDTH / 2, y, 0), WIDTH, 0.2, colour=faded(SHADE, 0.3)),
        upright(cobwebs, 1.4, 1.4, Art.COBWEB),
        *(_window(on_wall(floor, place), y, decor.view) for place in WINDOW_PLACES),
    )


def garden_quads(floor: Floor) -> Quads:
    """Return the roof's lawn, with a balustrade behind it and a hedge round its doors."""
    y, leaves, (west, east) = floor.number * STOREY, scheme_of(floor).wall, free_wall(floor)
    chimneys = [(WIDTH - 3.4, y, -0.4)]
    pots = [(WIDTH - 3.4 + aside, y + 4.4, -0.4) for aside in (-0.35, 0.35)]
    stack = [(x, y + 1.1 * up, z) for x, y, z in chimneys for up in range(4)]
    hedge = joined()
    if floor.exams:
        first, last = exam_span(floor)
        count = len(floor.exams) + 1
        hedge = joined(
            upright(row(first, last, count, y + 1.7, 0), 2.3, 2.1, Art.FOLIAGE, leaves),
            upright(row(first - 0.3, last + 0.3, count, y + 0.7, 0), 2.1, 2.1, Art.FOLIAGE, leaves),
            upright(row(first - 0.3, last + 0.3, count, y - 0.2, 0), 2.2, 1.9, Art.FOLIAGE, leaves),
        )
    posts = [(west - 0.2, y, 0), (east + 0.2, y, 0)]
    return joined(
        shaded(upright(pots, 0.42, 0.7, colour=_BRICK), 0.6, 0.9),
        shaded(upright(stack, 1.5, 1.1, Art.WALL_EMBER, _BRICK), 0.9, 0.9),
        upright(np.add(chimneys, (0, 4.3, 0)), 1.8, 0.28, colour=_STONE),
        upright(row(0, WIDTH, _COLUMNS, y, 0), _TILE, 1.15, Art.BALUSTERS, _STONE),
        upright(posts, 0.12, 4, colour=_BEAM),
        centred(np.add(posts, (0, 4, 0)), 0.3, Art.DISC, _STONE),
        shaded(
            lying((WIDTH / 2, y, DEPTH), WIDTH + 2 * OUTER_WALL, DEPTH, colour=scheme_of(floor).boards),
            1,
            0.74,
        ),
        lying(row(0, WIDTH, 8, y, DEPTH), _TILE, DEPTH, colour=faded(WHITE, 0.1)),
        hedge,
    )


def outer_wall_quads(floor: Floor, under_the_roof: bool) -> Quads:
    """Return what frames a room: the brick on each side, and the beam in front of its boards."""
    y, east = floor.number * STOREY, WIDTH + OUTER_WALL
    ups = [y - SLAB + up for up in range(STOREY)]
    side = quads([(east, up, DEPTH) for up in ups], (0, 0, -DEPTH), (0, 1, 0), Art.WALL_EMBER, _BRICK)
    piers = (-OUTER_WALL / 2, WIDTH + OUTER_WALL / 2)
    quoins = [(x, up + 0.5, DEPTH) for x in piers for up in ups[1::2]]
    climber = [(piers[floor.number % 2], y + up, DEPTH) for up in (-0.4, 1.1, 2.6)[: 3 - floor.number // 3]]
    return joined(
        _eaves(y) if under_the_roof else shaded(side, 0.58, 0.58) if floor.number else joined(),
        upright([(x, up, DEPTH) for x in piers for up in ups], OUTER_WALL, 1, Art.WALL_EMBER, _BRICK),
        shaded(upright(quoins, OUTER_WALL, 0.5, colour=_STONE), 0.8, 0.9),
        shaded(upright((WIDTH / 2, y - SLAB, DEPTH), WIDTH, SLAB, colour=_BEAM), 0.7, 1.1),
        shaded(upright((WIDTH / 2, y - 0.13, DEPTH), WIDTH, 0.13, colour=_STONE), 0.7, 0.85),
        shaded(upright([(x, y - SLAB, DEPTH) for x in piers], OUTER_WALL + 0.3, SLAB, colour=_STONE), 0.8, 1),
        upright(climber if floor.number else [], 1.9, 1.9, Art.IVY),
    )


def cornice_quads(floor: Floor) -> Quads:
    """Return the ledge that the garden rests on, with the grass that hangs over it."""
    y, width = floor.number * STOREY, WIDTH + 2 * OUTER_WALL
    side = quads((WIDTH + OUTER_WALL, y - SLAB, DEPTH), (0, 0, -DEPTH), (0, SLAB, 0), Art.PLAIN, _STONE)
    return joined(
        shaded(side, 0.55, 0.65),
        shaded(upright((WIDTH / 2, y - SLAB, DEPTH), width + 0.3, SLAB, colour=_STONE), 0.75, 1),
        upright(row(-OUTER_WALL, WIDTH + OUTER_WALL, 24, y - 0.8, DEPTH), width / 24, 0.85, Art.TRIM_GARDEN),
    )


def _boards(floor: Floor, art: Art) -> Quads:
    y, colour = floor.number * STOREY, scheme_of(floor).boards
    return joined(
        shaded(lying(row(0, WIDTH, _COLUMNS, y, DEPTH / 2), _TILE, DEPTH / 2, art, colour), 0.86, 0.66),
        shaded(lying(row(0, WIDTH, _COLUMNS, y, DEPTH), _TILE, DEPTH / 2, art, colour), 0.96, 0.86),
    )


def _window(x: float, y: float, view: Art) -> Quads:
    (width, height), sill = WINDOW_SIZE, y + SILL
    return joined(
        centred((x, sill + height / 2, 0), 3.6, Art.GLOW, faded(DAYLIGHT, 0.35)),
        upright((x + 0.05, sill - 0.24, 0), width + 0.3, height + 0.3, colour=faded(SHADE, 0.2)),
        upright((x, sill, 0), width + 0.22, height + 0.11, colour=_STONE),
        upright((x, sill, 0), width, height, view),
        upright([(x, sill, 0), (x, sill + 0.6 * height, 0)], (0.06, width), (height, 0.06), colour=_STONE),
        upright((x, sill - 0.14, 0), width + 0.5, 0.15, colour=_STONE),
    )


def _eaves(y: float) -> Quads:
    """Return the slates that slope out from the garden, on each side of the top room."""
    rows, foot, flare = 4, y - SLAB, 2.1
    rise, step = STOREY / rows, flare / rows
    parts = []
    for edge, way, light in (-OUTER_WALL, -1, 1.05), (WIDTH + OUTER_WALL, 1, 0.85):
        for up in range(rows):
            corner, v = (edge + way * (flare - step * up), foot + rise * up, DEPTH), (-way * step, rise, 0)
            if way > 0:
                parts.append(shaded(quads(corner, (0, 0, -DEPTH), v, Art.ROOF_TILES, _SLATES), 0.55, 0.55))
            parts.append(
                shaded(
                    quads(corner, (-way * (flare - step * up), 0, 0), v, Art.ROOF_TILES, _SLATES),
                    light,
                    light,
                )
            )
        if way > 0:
            ledge = quads(
                (edge + flare + 0.2, foot - 0.1, DEPTH), (0, 0, -DEPTH), (0, 0.3, 0), Art.PLAIN, _STONE
            )
            parts.append(shaded(ledge, 0.65, 0.65))
        parts.append(upright((edge + way * flare / 2, foot - 0.1, DEPTH), flare + 0.4, 0.3, colour=_STONE))
    return joined(*parts)

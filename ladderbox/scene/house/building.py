"""The house with its front cut away, like a doll's house. Its quads are painted in order, from the back."""

import math
from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ladderbox.core.sight import SIDES, TOP
from ladderbox.core.space import Direction, partway
from ladderbox.levels.world_map import DEPTH, PATH_Z, STOREY, WIDTH, Floor, Point, Stop
from ladderbox.scene import figures
from ladderbox.scene.art import Art
from ladderbox.scene.decor import decor_of, with_lamplight
from ladderbox.scene.house.exam_doors import Door, exam_quads, exam_span
from ladderbox.scene.motion import ONE_GOLD_BOX, Poses
from ladderbox.scene.projection import Area, Projection
from ladderbox.scene.quads import Quads, billboards, cuboids, face_quads, faded, joined, quads
from ladderbox.scene.themes import SHADE, WHITE, Tint, theme_named, tint

# It is seen nearly from the south, so that the map's four directions are the screen's.
CAMERA = Projection(6, 22)
PLINTH, _PLINTH_SIDE, _SLAB, _OUTER_WALL = 0.16, 1.16, 0.5, 0.7
_BRICK, _TILES = tint("#c98468"), tint("#a8514a")
_EARTH, _GRASS, _LEAVES = tint("#6b4c3a"), tint("#8cc46a"), tint("#5aa058")
_EAST, _UP = np.array([1, 0, 0]), np.array([0, 1, 0])


class MapView(NamedTuple):
    """The map's camera: where it looks, and how many tiles it shows across and up, at least."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def of(cls, floor: Floor) -> "MapView":
        return cls(WIDTH / 2, floor.number * STOREY + 1.5, WIDTH + 3, 2 * STOREY)

    def towards(self, other: "MapView", share: float) -> "MapView":
        """Return the view this share of the way to another, or the other itself once they are close."""
        near = math.dist(self, other) < 0.03
        return other if near else MapView(*partway(self, other, share))

    def projection(self, area: Area) -> Projection:
        scale = min(area.width / self.width, area.height / self.height)
        x, y, _ = Projection(CAMERA.yaw, CAMERA.pitch, scale).project((self.x, self.y, DEPTH / 2)).tolist()
        return Projection(CAMERA.yaw, CAMERA.pitch, scale, (area.centre[0] - x, area.centre[1] - y))


def floor_quads(
    floor: Floor,
    plinths: Mapping[Stop, Tint],
    doors: Mapping[Stop, Door],
    light: float,
    finished: bool,
    top: bool,
) -> Quads:
    """Return one floor, lit by `light`. A `finished` one has its lamps on, and bunting."""
    theme, y = theme_named(floor.theme), floor.number * STOREY
    decor, south = decor_of(theme), SIDES[Direction.S]
    back = face_quads(
        [*product(range(WIDTH), range(y, y + STOREY), [-1])], south, decor.wall, tint(theme.wall)
    )
    # The light fades towards the ceiling.
    back["light"] = 1.02 - 0.07 * (back["corner"][:, 1:2] - y + (0, 0, 1, 1))
    west = face_quads(
        [*product([-1], range(y, y + STOREY), range(DEPTH))], SIDES[Direction.E], decor.wall, tint(theme.wall)
    )
    west["light"] = 0.66
    tiles = face_quads([*product(range(WIDTH), [y - 1], range(DEPTH))], TOP, decor.floor, tint(theme.floor))
    tiles["light"] = 0.86

    # Nothing hangs where the exams' doors are.
    left, right = exam_span(floor)
    windows = [(x, y + 1.2, 0) for x in (3.4, 10.35, 17.3) if not left - 1.4 < x < right]
    places = [(x, y + 1.15, 0) for x in (0.9, 5.9, 8, 12.6, 14.8, 19.6) if not left - 1.4 < x < right]
    props = quads(
        places, 1.4 * _EAST, 1.4 * _UP, [decor.props[n % len(decor.props)] for n in range(len(places))]
    )
    made = joined(
        back,
        west,
        tiles,
        quads(windows, 1.3 * _EAST, 1.3 * _UP, Art.WINDOW),
        quads(np.add(windows, (0.14, 0.14, 0)), 1.02 * _EAST, 1.02 * _UP, decor.view),
        with_lamplight(props) if finished else props,
        quads([(x, y + 1.9, 0) for x in range(0, WIDTH - 1, 2)], 2.4 * _EAST, 1.6 * _UP, Art.BUNTING)
        if finished
        else joined(),
        exam_quads(floor, doors),
        _path(floor, top) if plinths else joined(),
        _plinths(floor, plinths),
        _blocks([(x, y - _SLAB, DEPTH) for x in range(WIDTH)], (1, _SLAB, 0), Art.SLAB, tint(theme.slab)),
    )
    made["light"] *= light
    outer = [(x, y - _SLAB + up, DEPTH) for x in (-_OUTER_WALL, WIDTH) for up in range(STOREY)]
    east = [(WIDTH + _OUTER_WALL - 1, y - _SLAB + up, z) for up in range(STOREY) for z in range(DEPTH)]
    side = face_quads(east, SIDES[Direction.E], Art.WALL_EMBER, _BRICK)
    side["light"] = 0.7
    return joined(made, side, quads(outer, _OUTER_WALL * _EAST, _UP, Art.WALL_EMBER, _BRICK))


def ladder_quads(floor: Floor) -> Quads:
    """Return the ladder from a floor to the one above."""
    x, y, z = floor.ladder
    return quads([(x - 0.5, y + up, z - 0.3) for up in range(STOREY)], _EAST, _UP, Art.LADDER)


def hatch_quads(below: Floor) -> Quads:
    """Return the hatch, and the top of the ladder in it, by which the floor over `below` is reached."""
    x, y, z = below.ladder
    hole = quads((x - 0.5, y + STOREY, z + 0.45), _EAST, (0, 0, -0.9), Art.PLAIN, faded(SHADE, 0.85))
    return joined(hole, quads((x - 0.5, y + STOREY, z - 0.3), _EAST, 0.7 * _UP, Art.LADDER))


def grounds(floors: int) -> Quads:
    """Return what is behind the house: clouds, trees, the lawn, and the earth round the cellar."""
    far, ground = 90, STOREY - _SLAB
    clouds = [
        ((-1) ** n * (17 + n * 7 % 13) + WIDTH / 2, 13 + n * STOREY * floors / 13, -4) for n in range(14)
    ]
    trees = np.array([(x, ground, -1) for x in (-21, -13, -5, WIDTH + 5, WIDTH + 14, WIDTH + 23)])
    earth = quads((-far, -far, DEPTH), (2 * far + WIDTH, 0, 0), (0, far + ground, 0), Art.PLAIN, _EARTH)
    earth["light"] = 0, 0, 1, 1
    return joined(
        billboards(clouds, [4 + n % 3 for n in range(14)], CAMERA, Art.PUFF, faded(WHITE, 0.75)),
        quads((-far, ground, DEPTH), (2 * far + WIDTH, 0, 0), (0, 0, -DEPTH - 4), Art.PLAIN, _GRASS),
        quads(trees - (0.3, 0, 0), 0.6 * _EAST, 3 * _UP, Art.PLAIN, _EARTH),
        billboards(trees + (0, 4, 0), 6, CAMERA, Art.PUFF, _LEAVES),
        earth,
    )


def roof(floors: int) -> Quads:
    """Return the tiled roof and its chimney, over so many floors."""
    eaves, rows = floors * STOREY - _SLAB, []
    for row in range(8):
        left, right = -1.5 + 1.5 * row, WIDTH + 1.5 - 1.5 * row
        rows += [(x, eaves + 0.8 * row, 0) for x in np.arange(left, right)]
    chimney = [(WIDTH - 6, eaves + up, 1) for up in range(3, 7)]
    return joined(
        _blocks(rows, (1, 0.8, DEPTH + 0.3), Art.SLAB, _TILES),
        _blocks(chimney, (1.4, 1, 1.4), Art.WALL_EMBER, _BRICK),
    )


def house_quads(
    floors: Sequence[Floor],
    plinths: Mapping[Stop, Tint],
    lights: Mapping[Floor, float],
    finished: set[Floor],
    doors: Mapping[Stop, Door],
) -> Quads:
    """Return the house and its grounds. `lights` has each floor that is to be drawn, with its brightness."""
    parts = [grounds(len(floors))]
    for floor, light in lights.items():
        parts.append(floor_quads(floor, plinths, doors, light, floor in finished, floor is floors[-1]))
        if floor.number:
            parts.append(hatch_quads(floors[floor.number - 1]))
        if floor is not floors[-1]:
            parts.append(ladder_quads(floor))
            parts[-1]["light"] = light
    return joined(*parts, roof(len(floors)))


def gold_box(
    place: Point, hop: float = 0, asleep: bool = False, glad: bool = False, gaze: Point = (0, 0, 0)
) -> Quads:
    """Return the gold box and its shadow. It stands at a place, or `hop` tiles above it."""
    x, y, z = place
    size = np.array([[0.82, 0.86 + 0.1 * min(1, hop), 0.82]])
    at = np.array([[x - 0.5, y + PLINTH + hop, z - 0.5]])
    poses = Poses(at, ONE_GOLD_BOX, size, np.full(1, 0.01 * glad), Direction.W, gaze)
    box = figures.boxes(poses, figures.bodies(poses, CAMERA), CAMERA, np.array([False]), asleep)
    return joined(
        quads((x - 0.65, y + PLINTH, z + 0.65), (1.3, 0, 0), (0, 0, -1.3), Art.SHADOW, faded(SHADE, 0.45)),
        box,
    )


def _blocks(lows: ArrayLike, size: Point, art: Art, colour: ArrayLike) -> Quads:
    return cuboids(lows, size, CAMERA, art, colour)


def _path(floor: Floor, top: bool) -> Quads:
    y, xs = floor.number * STOREY, [stop.place[0] for stop in floor.stops]
    xs += [floor.ladder[0]] * (not top) + [WIDTH - floor.ladder[0]] * bool(floor.number)
    runner = quads(
        (min(xs), y, PATH_Z + 0.2), (max(xs) - min(xs), 0, 0), (0, 0, -0.4), Art.PLAIN, faded(SHADE, 0.4)
    )
    branches = [(stop.place[0] - 0.1, y, PATH_Z) for stop in (*floor.challenges, *floor.exams)]
    return joined(
        runner, quads(np.reshape(branches, (-1, 3)), (0.2, 0, 0), (0, 0, -1.6), Art.PLAIN, faded(SHADE, 0.4))
    )


def _plinths(floor: Floor, plinths: Mapping[Stop, Tint]) -> Quads:
    stops = sorted((stop for stop in floor.stops if stop in plinths), key=lambda stop: stop.place[::-1])
    lows = np.reshape([stop.place for stop in stops], (-1, 3)) - (_PLINTH_SIDE / 2, 0, _PLINTH_SIDE / 2)
    made = _blocks(
        lows,
        (_PLINTH_SIDE, PLINTH, _PLINTH_SIDE),
        Art.STONE_TOP,
        np.reshape([plinths[stop] for stop in stops], (-1, 4)),
    )
    made["light"][:, -1] = 1.15
    return made

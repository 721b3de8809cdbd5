"""The world map as a scene: floating islands, their paths, and the gold box."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ladderbox.core.space import Direction
from ladderbox.levels import world_map
from ladderbox.levels.world_map import Island, Stop
from ladderbox.scene import figures
from ladderbox.scene.art import Art
from ladderbox.scene.motion import ONE_GOLD_BOX, Poses
from ladderbox.scene.projection import Area, Projection
from ladderbox.scene.quads import Quads, cuboids, faded, joined, quads
from ladderbox.scene.themes import SHADE, WHITE, Tint, theme_named, tint

# Nearly from the south, so that the map's four directions are the screen's.
_YAW, _PITCH = 9, 50
_LAND_DEPTH, PLINTH = 0.8, 0.14
_PATH, _PLANK, _BEAM = tint("#fff6dc"), tint("#e2a868"), tint("#6b4526")


class MapView(NamedTuple):
    """The map's camera: where it looks, and how many spots it shows across and deep."""

    x: float
    z: float
    width: float
    depth: float

    @classmethod
    def of(cls, island: Island) -> "MapView":
        """Return the view that frames an island."""
        land = np.array([spot for spot, mark in island.marks.items() if mark != world_map.BRIDGE])
        low, high = land.min(axis=0), land.max(axis=0) + 1
        return cls(*((low + high) / 2).tolist(), *np.maximum(high - low, (11, 7)).tolist())

    def towards(self, other: "MapView", share: float) -> "MapView":
        """Return the view this share of the way to another, or the other itself once they are close."""
        near = math.dist(self, other) < 0.03
        return other if near else MapView(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def projection(self, area: Area) -> Projection:
        scale = min(area.width / (self.width + 2.2), area.height / (0.8 * self.depth + 2.4))
        x, y, _ = Projection(_YAW, _PITCH, scale).project((self.x, -0.2, self.z)).tolist()
        return Projection(_YAW, _PITCH, scale, (area.centre[0] - x, area.centre[1] - y))


def island_quads(island: Island, plinths: Mapping[Stop, Tint], projection: Projection) -> Quads:
    """Return an island's quads, from back to front. `plinths` gives the colour of each stop's base."""
    theme, marks = theme_named(island.theme), island.marks
    spots = sorted(marks, key=lambda spot: spot[::-1])

    def blocks(
        spots: list[world_map.MapSpot],
        low: tuple[float, ...],
        size: tuple[float, ...],
        art: Art,
        colour: object,
    ) -> Quads:
        corners = np.insert(np.reshape(spots, (-1, 2)), 1, 0, axis=1) + low
        return cuboids(corners, size, projection, art, np.asarray(colour))

    land = [spot for spot in spots if marks[spot] != world_map.BRIDGE]
    slabs = blocks(land, (0, -_LAND_DEPTH, 0), (1, _LAND_DEPTH, 1), Art.SLAB, tint(theme.slab))
    tops = slabs[:, -1].copy()
    tops["art"], tops["tint"] = Art.FLOOR, tint(theme.wall)
    tops["light"] = 1.02 - 0.04 * (np.sum(land, axis=1, keepdims=True) % 2)
    bare = [[(x + dx, z + dz) not in land for dx, dz in ((0, 1), (1, 0))] for x, z in land]

    bridges = [spot for spot in spots if marks[spot] == world_map.BRIDGE]
    planks = blocks(bridges, (0.12, -0.16, 0.12), (0.76, 0.14, 0.76), Art.PLAIN, _PLANK)
    planks["art"][:, -1], planks["tint"][:, -1] = Art.CRATE_TOP, WHITE
    path_spots = [spot for spot in land if world_map.is_path(marks[spot])]
    colours = [plinths[stop] for stop in island.stops]
    stands = blocks(
        [stop.spot for stop in island.stops], (0.04, 0, 0.04), (0.92, PLINTH, 0.92), Art.STONE_TOP, colours
    )
    stands["light"][:, -1] = 1.2

    rocks, crates = (
        [spot for spot in land if marks[spot] == mark] for mark in (world_map.STONE, world_map.CRATE)
    )
    low, size = (0.17, 0, 0.17), (0.66, 0.66, 0.66)
    return joined(
        slabs[:, :-1][np.array(bare)],
        _path_strips(bridges, island, -0.1, _BEAM),
        planks,
        tops,
        _path_strips(path_spots, island, 0, _PATH),
        *(_shadow(x, z, 0, 0.66) for x, z in rocks + crates),
        stands,
        blocks(rocks, low, size, Art.STONE, tint(theme.stone)),
        blocks(crates, low, size, Art.CRATE, WHITE),
    )


def map_gold_box(x: float, z: float, hop: float, blink: bool, projection: Projection) -> Quads:
    """Return the quads of the gold box and its shadow, with the box `hop` cells above the path."""
    size = np.array([[0.66, 0.72 + 0.1 * hop, 0.66]])
    poses = Poses(np.array([[x, PLINTH + hop, z]]), ONE_GOLD_BOX, size, np.zeros(1), Direction.W)
    box = figures.boxes(poses, figures.bodies(poses, projection), projection, np.array([False]), blink)
    return joined(_shadow(x, z, PLINTH, 0.66), box)


def _path_strips(spots: list[world_map.MapSpot], island: Island, y: float, colour: Tint) -> Quads:
    """Return a strip from each spot to the edge of each neighbour that its path goes on to."""
    strips = [
        (x + min(0, dx) * 0.4, z + min(0, dz) * 0.4, abs(dx) * 0.4, abs(dz) * 0.4)
        for x, z in spots
        for dx, _, dz in (direction.step for direction in Direction)
        if ((x, z), (x + dx, z + dz)) in island.steps
    ]
    west, north, across, down = np.reshape(strips, (-1, 4, 1)).transpose(1, 0, 2)
    east, south = np.array([1, 0, 0]), np.array([0, 0, 1])
    corners = (west + 0.36) * east + (north + down + 0.64) * south + (0, y, 0)
    return quads(corners, (across + 0.28) * east, -(down + 0.28) * south, Art.PLAIN, colour)


def _shadow(x: float, z: float, y: float, size: float) -> Quads:
    side = 1.6 * size
    return quads(
        (x + 0.5 - side / 2, y, z + 0.5 + side / 2),
        (side, 0, 0),
        (0, 0, -side),
        Art.SHADOW,
        faded(SHADE, 0.45),
    )

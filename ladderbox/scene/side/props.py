"""What moves in a side level, besides the hero: crates and platforms."""

import numpy as np

from ladderbox.platformer import tiles
from ladderbox.platformer.tuning import CRATE_STEP_TICKS, TILE
from ladderbox.platformer.world import World
from ladderbox.scene.art import Art
from ladderbox.scene.quads import QUAD, Quads
from ladderbox.scene.side.hero_animation import QuadRecord, sprite
from ladderbox.scene.side.tiles import BACK, EAST, UP
from ladderbox.scene.themes import tint


def props(world: World, between: float, columns: slice, rows: slice) -> Quads:
    """Return the quads of the crates and platforms in a part of the grid, as `tile_range` gives it.

    `between` is the fraction of a tick to interpolate by, from 0 to 1.
    """
    tops: list[QuadRecord] = []
    fronts: list[QuadRecord] = []
    terrain, crates = world.terrain, world.crates
    for column, row in np.argwhere(terrain.grid.with_shell[columns, rows, 1] == tiles.CRATE.code).tolist():
        x, y, _ = cell = column + columns.start - 1, row + rows.start - 1, 0
        covered = terrain.tile(x, y + 1).solid and cell not in crates.came_from
        if start := crates.came_from.get(cell):
            to_go = max(0, crates.loose[cell] - world.time - between) / CRATE_STEP_TICKS
            x, y = x + (start[0] - x) * to_go, y + (start[1] - y) * to_go
        tops += [] if covered else [sprite((x, y + 1, 0), EAST, (0, 0, -0.9), Art.CRATE_TOP)]
        fronts.append(sprite((x, y, 0), EAST, UP, Art.CRATE))

    before, now = terrain.timetable.at(world.time - 1), terrain.timetable.at(world.time)
    for platform in world.course.platforms_near(columns, rows):
        (was_x, was_y), (x, y) = platform.at(before), platform.at(now)
        left, bottom = (was_x + (x - was_x) * between) / TILE, (was_y + (y - was_y) * between) / TILE
        tops.append(sprite((left, bottom + 1, 0), (platform.width, 0, 0), BACK, Art.PLAIN, tint("#f2f5fb")))
        fronts += [sprite((left + part, bottom, 0), EAST, UP, Art.PLATFORM) for part in range(platform.width)]
    return np.array(tops + fronts, QUAD)

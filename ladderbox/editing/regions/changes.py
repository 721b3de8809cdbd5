"""What differs between two versions of a level, so that an undo can show what it did."""

from dataclasses import fields
from functools import singledispatch

import numpy as np

from ladderbox.core.space import Cell
from ladderbox.editing.regions.clips import size_of
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel

_NAMES = {"intended": "intended line"}


def same_shape(one: Level, other: Level) -> bool:
    return type(one) is type(other) and size_of(one) == size_of(other)


def changed_details(before: Level, after: Level) -> list[str]:
    """Return the names of what differs between two levels of one shape, apart from their cells."""
    keys = [
        each.name for each in fields(after) if each.compare and each.name not in ("start", "par", "exact")
    ]
    names = [_NAMES.get(key, key) for key in keys if getattr(before, key) != getattr(after, key)]
    return names or (["rules"] if before.start != after.start else [])


@singledispatch
def changed_cells(before: Level, after: Level) -> list[Cell]:
    """Return the cells that differ between two levels of one shape. A window's is in its wall."""
    raise NotImplementedError


@changed_cells.register
def _changed_in_room(before: Puzzle, after: Puzzle) -> list[Cell]:
    old, new = before.start, after.start
    cells = {(x, y, z) for x, y, z in np.argwhere(old.cells != new.cells).tolist()}
    cells |= {cell for cell, _ in old.room.markers ^ new.room.markers}
    return sorted(cells | {window.cell(new.size) for window in {*old.windows} ^ {*new.windows}})


@changed_cells.register
def _changed_in_side_level(before: SideLevel, after: SideLevel) -> list[Cell]:
    old, new = before.start, after.start
    spots = {(course.start, course.has_start) for course in (old, new)}
    cells = {(x, y, z) for x, y, z in np.argwhere(old.grid.cells != new.grid.cells).tolist()}
    cells |= {(*spot, 0) for spot, is_there in spots if is_there and len(spots) > 1}
    for platform in {*old.platforms} ^ {*new.platforms}:
        cells |= {(int(x) + part, int(y), 0) for x, y in platform.path for part in range(platform.width)}
    return sorted(cells)

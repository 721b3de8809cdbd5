"""Working the editor's tools with a pointer, and reading what it built."""

from ladderbox.core.pieces import Fill
from ladderbox.levels.side_level import rows_of


def stroke(tools, *points, **how):
    """Press at the first point of the level, drag through the rest, and let go."""
    first, *rest = (tuple(tools.projection.project(point)[:2]) for point in points)
    tools.press(first, **how)
    for pixel in rest:
        tools.drag(pixel)
    tools.release()


def stones(tools):
    return tools.level.start.room.grid.find(Fill.STONE)


def rows(tools):
    return " ".join(rows_of(tools.level.start.grid, tools.level.start.start))


def choose(tools, name):
    tools.choose(next(item for item in tools.palette if item.name == name))

"""A board as text, for a terminal. A window is a `w` in the wall, and is listed below the picture."""

from ladderbox.core.grid import Grid
from ladderbox.core.layers import layers_of
from ladderbox.core.pieces import MARKERS, Fill
from ladderbox.core.room import Room
from ladderbox.core.space import Direction

_LINE_WIDTH = 80


def side_rows(grid: Grid, z: int) -> list[str]:
    """Return one lane, running east, as rows of marks from the top down."""
    return [layer[z] for layer in reversed(layers_of(grid, least=grid.size[1]))]


def from_the_side(room: Room, grid: Grid) -> list[str]:
    """Return the lines that draw a room one cell deep, seen from the south."""
    heights = reversed(range(room.size[1]))
    rows = [_with_end_windows(room, row, y, 0) for y, row in zip(heights, side_rows(grid, 0), strict=True)]
    return [row.rstrip() for row in rows]


def from_above(room: Room, grid: Grid) -> list[str]:
    """Return the lines that draw each layer from above, as many side by side as a terminal holds."""
    walls = {window.wall for window in room.windows}
    columns = []
    for y, layer in enumerate(layers_of(grid, least=max([0, *(window.y for window in room.windows)]) + 1)):
        rows = {z: _with_end_windows(room, row, y, z) for z, row in enumerate(layer)}
        for wall, z in (Direction.N, -1), (Direction.S, len(layer)):
            if wall in walls:
                marks = "".join(_wall_mark(room, x, y, z) for x in range(room.size[0]))
                rows[z] = _with_end_windows(room, marks, y, z)
        columns.append([f"y={y}", *(rows[z] for z in sorted(rows))])

    width = max(len(columns[0][1]), 4) + 3
    lines, count = [], max(1, _LINE_WIDTH // width)
    for first in range(0, len(columns), count):
        for row in zip(*columns[first : first + count], strict=True):
            lines.append("".join(text.ljust(width) for text in row).rstrip())
        lines.append("")
    return lines[:-1]


def footnotes(room: Room) -> list[str]:
    """Return a line for each thing about a room that its marks do not fully show."""
    lines = [f"window: {wall} wall, at {at}, y {y}" for wall, at, y in room.windows]
    for marker in MARKERS:
        if cells := room.cells_marked(marker):
            lines.append(f"{marker.key}: {', '.join(map(str, sorted(cells)))}")
    if room.gates_open:
        lines.append("the gates are open")
    if room.headroom != 1:
        lines.append(f"headroom: {room.headroom}")
    return lines


def _with_end_windows(room: Room, row: str, y: int, z: int) -> str:
    """Return a row with the cells of the west and east walls, for those walls that have any window."""
    walls = {window.wall for window in room.windows}
    west = _wall_mark(room, -1, y, z) if Direction.W in walls else ""
    east = _wall_mark(room, room.size[0], y, z) if Direction.E in walls else ""
    return west + row + east


def _wall_mark(room: Room, x: int, y: int, z: int) -> str:
    return "w" if room.grid[x, y, z] == Fill.WINDOW else " "

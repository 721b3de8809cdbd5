"""What the hero's body senses in the grid, and how far it can move through it.

The body is a box from x - HALF_WIDTH to x + HALF_WIDTH, and from y to y + HEIGHT. It moves along one axis
at a time and looks at every tile on the way, so it cannot tunnel, or catch on a seam.
"""

import copy

from ladderbox.core.grid import Grid
from ladderbox.platformer.course import CHUNK_TILES, Course, Spot
from ladderbox.platformer.platforms import PlatformState, Timetable
from ladderbox.platformer.tiles import AIR, FLOODED_LADDER, LADDER, PLATFORM, TILES, WINDOW, Tile
from ladderbox.platformer.tuning import HALF_WIDTH, HEIGHT, TILE


class Terrain:
    """Collision queries against a level's tiles and the moving platforms near the hero."""

    def __init__(self, course: Course, grid: Grid) -> None:
        self.grid, self.wet = grid, course.wet
        self.timetable = Timetable()
        self.nearby: list[PlatformState] = []
        self._platforms_by_chunk = course.platforms_by_chunk
        # A view of the grid's memory avoids numpy's cost for reading each element.
        self._cells = grid.with_shell.data.cast("B")
        self._column = (course.height + 2) * 3
        self._first = self._column + 3 + 1

    def tile(self, column: int, row: int) -> Tile:
        """Return the tile at a column and row. These may be up to one tile outside the level."""
        tile = TILES[self._cells[self._first + column * self._column + row * 3]]
        return FLOODED_LADDER if tile is LADDER and self.wet[column + 1, row + 1] else tile

    def place_platforms(self, x: int, y: int, time: int) -> None:
        """Set `nearby` to the platforms near this point, as they are at this time."""
        if self._platforms_by_chunk:
            near = self._platforms_by_chunk.get(_chunk_of(x, y), ())
            self.nearby = [PlatformState(platform, time, self.timetable) for platform in near]

    def fits(self, x: int, y: int) -> bool:
        """Return whether the hero's body at (x, y) is clear of solid tiles and platforms."""
        columns = (x - HALF_WIDTH) // TILE, (x + HALF_WIDTH - 1) // TILE
        rows = y // TILE, (y + HEIGHT - 1) // TILE
        if any(self.tile(column, row).solid for column in columns for row in rows):
            return False
        return not any(overlaps(moving, x, y) for moving in self.nearby)

    def touches_window(self, x: int, y: int) -> bool:
        """Return whether the hero's body at (x, y) touches a window.

        Being flush against its side counts, so the hero need not enter a window that is set in a wall.
        """
        cells, window = self._cells, WINDOW.code
        left = self._first + (x - HALF_WIDTH - 1) // TILE * self._column
        right = self._first + (x + HALF_WIDTH) // TILE * self._column
        low, high = y // TILE * 3, (y + HEIGHT - 1) // TILE * 3
        return window in (cells[left + low], cells[left + high], cells[right + low], cells[right + high])

    def sweep_across(self, x: int, y: int, dx: int) -> tuple[int, Tile | None]:
        """Return the x at which a sideways move by `dx` ends, and the tile that stopped it or None."""
        way, end, hit = (1 if dx > 0 else -1), x + dx, None
        front = x + HALF_WIDTH - 1 if dx > 0 else x - HALF_WIDTH
        column, last = front // TILE, (front + dx) // TILE
        while column != last and not hit:
            column += way
            middle = (y + HEIGHT // 2) // TILE
            other = y // TILE + (y + HEIGHT - 1) // TILE - middle
            if (tile := self.tile(column, middle)).solid or (tile := self.tile(column, other)).solid:
                end, hit = (column * TILE - HALF_WIDTH if dx > 0 else (column + 1) * TILE + HALF_WIDTH), tile
        for moving in self.nearby:
            if moving.bottom - HEIGHT < y < moving.top:
                stop = moving.left - HALF_WIDTH if dx > 0 else moving.right + HALF_WIDTH
                if way * x <= way * stop < way * end:
                    end, hit = stop, PLATFORM
        return end, hit

    def sweep_up(self, x: int, y: int, dy: int) -> tuple[int, Tile | None]:
        """Return the y at which a rise by `dy` ends, and the tile that stopped it or None."""
        end, hit = y + dy, None
        row, last = (y + HEIGHT - 1) // TILE, (end + HEIGHT - 1) // TILE
        while row != last and not hit:
            row += 1
            if hit := self._barrier(x, row, ledges=False):
                end = row * TILE - HEIGHT
        for moving in self.nearby:
            if moving.left - HALF_WIDTH < x < moving.right + HALF_WIDTH and y <= moving.bottom - HEIGHT < end:
                end, hit = moving.bottom - HEIGHT, PLATFORM
        return end, hit

    def sweep_down(self, x: int, y: int, drop: int, ledges: bool = True) -> tuple[int, Tile | None]:
        """Return the y at which a fall by `drop` ends, and the tile that stopped it or None.

        A ledge stops only a body that starts at or above its top, so the hero is never lifted onto one.
        With `ledges` false, the body falls through them.
        """
        end, hit = y - drop, None
        row, last = y // TILE, end // TILE
        while row != last and not hit:
            row -= 1
            if hit := self._barrier(x, row, ledges):
                end = (row + 1) * TILE
        for moving in self.nearby:
            if moving.left - HALF_WIDTH < x < moving.right + HALF_WIDTH and end < moving.top <= y:
                end, hit = moving.top, PLATFORM
        return end, hit

    def holds_up(self, column: int, row: int) -> bool:
        """Return whether the top of this tile can be stood on."""
        tile = self.tile(column, row)
        return tile.solid or (tile.ledge and not (tile.climbable and self.tile(column, row + 1).climbable))

    def _barrier(self, x: int, row: int, ledges: bool) -> Tile | None:
        """Return the tile in this row that blocks a body at x, or None.

        The body may span two tiles, and the one at its centre is checked first.
        """
        middle = x // TILE
        for column in middle, (x - HALF_WIDTH) // TILE + (x + HALF_WIDTH - 1) // TILE - middle:
            tile = self.tile(column, row)
            if tile is not AIR and (tile.solid or (ledges and self.holds_up(column, row))):
                return tile
        return None


class Snapshot:
    """The terrain as it is at one time, for queries anywhere in the level."""

    def __init__(self, terrain: Terrain, time: int) -> None:
        self._terrain, self._time = terrain, time
        self._by_chunk: dict[Spot, Terrain] = {}

    def around(self, x: int, y: int) -> Terrain:
        """Return a terrain whose platforms are those near this point."""
        if (chunk := _chunk_of(x, y)) not in self._by_chunk:
            self._by_chunk[chunk] = copy.copy(self._terrain)
            self._by_chunk[chunk].place_platforms(x, y, self._time)
        return self._by_chunk[chunk]


def _chunk_of(x: int, y: int) -> Spot:
    return x // (CHUNK_TILES * TILE), y // (CHUNK_TILES * TILE)


def overlaps(moving: PlatformState, x: int, y: int) -> bool:
    """Return whether the hero's body at (x, y) overlaps a platform."""
    return (
        moving.left - HALF_WIDTH < x < moving.right + HALF_WIDTH and moving.bottom - HEIGHT < y < moving.top
    )

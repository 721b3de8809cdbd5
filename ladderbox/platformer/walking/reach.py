"""Two rules on whole cells for where the hero can go in a room. The real hero lies between them.

The *generous* rule claims at least all that the hero can do, so a search by it misses nothing. From a cell
that it stands in, the hero reaches every free cell of the lane that is joined to it no more than two rows up,
and touches a window from one row higher still. Here it claims the cells marked *:

    ........w
    ****#***w
    *#******w
    *#g**##*w

The *cautious* rule claims only what is easy. It knows three moves, each ending with a straight drop, for
which the cells marked * must be free. It touches a window from the next column, up to three rows below.

    step    jump up 1 or 2    leap a column
     ..          **               ***
     ..          *#               ***
     g*          g#               g..
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from ladderbox.core.checks import Check, unchecked
from ladderbox.core.grid import Grid
from ladderbox.core.pieces import Fill
from ladderbox.core.space import DOWN, UP, Cell, beside
from ladderbox.platformer.walking.lanes import Lane

HIGHEST_JUMP = 2
_ALONG = {0: ((1, 0, 0), (-1, 0, 0)), 2: ((0, 0, 1), (0, 0, -1))}

# Given a cell to stand in and an axis, this yields the cells to stand in next, and the windows in reach.
Jumps = Callable[[Cell, int], Iterator[Cell]]
Rule = Callable[[Grid], Jumps]


def reach(rule: Rule, grid: Grid, start: Cell, axes: Iterable[int], check: Check = unchecked) -> list[Cell]:
    """Return the cells in which the hero can stand, and the windows that it can touch, nearest first.

    `grid` is a `walking_grid`. Given both axes, the hero may turn wherever it stands.
    """
    jumps, found, seen = rule(grid), [start], {start}
    for stand in found:
        check()
        for axis in () if grid[stand] == Fill.WINDOW else axes:
            for cell in jumps(stand, axis):
                if cell not in seen:
                    seen.add(cell)
                    found.append(cell)
    return found


def generous(grid: Grid) -> Jumps:
    """Return the generous rule's jumps. They leave out what an earlier jump from as high has yielded."""
    flooded_to: dict[tuple[Cell, int], int] = {}

    def jumps(stand: Cell, axis: int) -> Iterator[Cell]:
        top, flood = stand[1] + HIGHEST_JUMP, [stand]
        for cell in flood:
            if flooded_to.get((cell, axis), -1) >= top:
                continue
            flooded_to[cell, axis] = top
            below, above = beside(cell, DOWN), beside(cell, UP)
            head_free = grid[above] == Fill.AIR
            if grid[below] == Fill.AIR:
                flood.append(below)
            else:
                yield cell
            if head_free and cell[1] < top:
                flood.append(above)
            for step in _ALONG[axis]:
                if (fill := grid[ahead := beside(cell, step)]) == Fill.AIR:
                    flood.append(ahead)
                elif fill == Fill.WINDOW:
                    yield ahead
                if head_free and grid[beside(above, step)] == Fill.WINDOW:
                    yield beside(above, step)

    return jumps


def cautious(grid: Grid) -> Jumps:
    """Return the cautious rule's jumps."""
    air_in = cache(lambda lane: (lane.fills(grid) == Fill.AIR).tolist())

    def jumps(stand: Cell, axis: int) -> Iterator[Cell]:
        lane, x, y = Lane.through(stand, axis), stand[axis], stand[1]
        air: list[list[bool]] = air_in(lane)

        def free(x: int, y: int) -> bool:
            return air[x + 1][y + 1]

        headroom = next((up for up in range(3) if not free(x, y + up + 1)), 3)
        for way in -1, 1:
            landings = []
            for up in range(headroom + 1):
                if not free(x + way, y + up):
                    if grid[wall := lane.cell(x + way, y + up)] == Fill.WINDOW:
                        yield wall
                elif up <= HIGHEST_JUMP and not (up and free(x + way, y + up - 1)):
                    landings.append((x + way, y + up))
            if headroom >= 2 and all(free(x + way * out, y + up) for out in (1, 2) for up in (1, 2)):
                landings.append((x + 2 * way, y + 1))
            for to_x, to_y in landings:
                while free(to_x, to_y - 1):
                    to_y -= 1
                yield lane.cell(to_x, to_y)

    return jumps

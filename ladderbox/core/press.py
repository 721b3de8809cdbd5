"""One press: every box acts once a tick, in a fixed order, until all are at rest.

Seen from the side, a tick to a picture, pressing to the right:

    ....  ....  ....  ..g.  ...g
    gc..  .gc.  ..gc  ...c  ...c
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ladderbox.core.box import Box
from ladderbox.core.controller import State
from ladderbox.core.grid import Grid
from ladderbox.core.pieces import Fill
from ladderbox.core.room import Placed, Room
from ladderbox.core.space import DOWN, Cell, Direction, beside


class Step(NamedTuple):
    """One box moving one cell."""

    start: Cell
    end: Cell
    state: State


Tick = list[Step]


def run_press(room: Room, grid: Grid, placed: Iterable[Placed], direction: Direction) -> Iterator[Tick]:
    """Send the boxes through `grid`, which is changed, and yield each tick in which something moved."""
    boxes = [Box(cell, piece, direction, room) for cell, piece in placed]
    boxes.sort(key=lambda box: (-direction.progress(box.cell), box.cell[1], box.cell))
    sliding: set[Cell] = set()

    while True:
        tick: Tick = []
        for box in boxes:
            start = box.cell
            sliding.discard(start)
            box.act(grid, sliding)
            if box.cell != start:
                tick.append(Step(start, box.cell, box.state))
            if box.state is State.MOVE and grid[box.cell] != Fill.WINDOW:
                sliding.add(box.cell)
        boxes = [box for box in boxes if not box.is_done(grid)]

        if tick:
            yield tick
        # A box that stops in mid-air spends a tick doing so, and falls in the next.
        elif all(grid[beside(box.cell, DOWN)] != Fill.AIR for box in boxes):
            return

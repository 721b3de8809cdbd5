"""One press: every box acts once a tick, in a fixed order, until all are at rest.

Seen from the side, a tick to a picture, pressing to the right:

    ....  ....  ....  ..g.  ...g
    gc..  .gc.  ..gc  ...c  ...c
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ladderbox.core.box import Box
from ladderbox.core.controller import State
from ladderbox.core.grid import IS_BOX, Grid
from ladderbox.core.pieces import Fill
from ladderbox.core.room import Placed, Room
from ladderbox.core.space import Cell, Direction

# This gives the line of the table in docs/rules.md, from whether the box was going, and its new state.
_LINES = {
    (False, State.FALL): 1,
    (False, State.IDLE): 2,
    (True, State.FALL): 3,
    (True, State.MOVE): 4,
    (True, State.JUMP): 5,
    (True, State.IDLE): 6,
}
_STOPS = 6


class Step(NamedTuple):
    """What one box did in one tick.

    box: its place in the turn order, from 0, which it keeps through the press.
    start, end: its cell before and after. They are the same if it is idle, and `end` is in the wall if
        it left by a window.
    state: "idle", "move", "jump" or "fall".
    stopped_by: in the tick in which it stops, the cells that blocked its way and its hop, the one ahead
        first. Those of a wall or the ceiling are just outside the room. Otherwise it is empty, as it is
        for a box that glue stops.
    rule: the line of the rules that it followed, from 1 to 6.
    mark: the kind of box, as in a picture: "c", "g", "i" or "o".
    """

    box: int
    start: Cell
    end: Cell
    state: State
    stopped_by: tuple[Cell, ...]
    rule: int
    mark: str


class Tick(list[Step]):
    """The steps of one tick. `opens_gates` is True if the gates open as it ends."""

    def __init__(self, steps: Iterable[Step] = (), opens_gates: bool = False) -> None:
        super().__init__(steps)
        self.opens_gates = opens_gates

    @property
    def motions(self) -> list[Step]:
        """The steps in which a box moves."""
        return [step for step in self if step.end != step.start]

    @property
    def changes(self) -> bool:
        """Whether the board is any different after it."""
        return self.opens_gates or bool(self.motions)


def turn_order(placed: Iterable[Placed], direction: Direction) -> list[Placed]:
    """Return the boxes in the order of their turns: the farthest along the press first, then the lowest."""
    return sorted(placed, key=lambda box: (-direction.progress(box[0]), box[0][1], box[0]))


def run_press(
    room: Room, grid: Grid, placed: Iterable[Placed], direction: Direction, every_box: bool = False
) -> Iterator[Tick]:
    """Send the boxes through `grid`, which is changed, and yield each tick up to the one that ends the press.

    Without `every_box`, a box that can never move again is given no more turns, which is quicker.
    """
    boxes = dict(enumerate(Box(*box, direction, room) for box in turn_order(placed, direction)))
    sliding: set[Cell] = set()
    shut = room.has_gates
    while True:
        tick = Tick([_take_turn(number, box, grid, sliding) for number, box in boxes.items()])
        boxes = {
            number: box
            for number, box in boxes.items()
            if not (grid[box.cell] == Fill.WINDOW if every_box else box.is_done(grid))
        }
        # A box that stops in mid-air spends a tick doing so, and falls in the next.
        over = all(step.state is State.IDLE for step in tick) and not _any_hangs(boxes.values(), grid)
        if over and shut and room.buttons and all(IS_BOX[grid[button]] for button in room.buttons):
            grid.cells[grid.cells == Fill.GATE] = Fill.AIR
            shut, tick.opens_gates, over = False, True, not _any_hangs(boxes.values(), grid)
            # The boxes have all stopped, and now drop, the lowest first.
            boxes = dict(sorted(boxes.items(), key=lambda numbered: numbered[1].cell[1]))
        yield tick
        if over:
            return


def _any_hangs(boxes: Iterable[Box], grid: Grid) -> bool:
    return any(box.hangs(grid) for box in boxes)


def _take_turn(number: int, box: Box, grid: Grid, sliding: set[Cell]) -> Step:
    """Let one box act, and keep `sliding` the set of cells whose boxes are in the state `move`."""
    start, was_going = box.cell, box.going
    sliding.discard(start)
    box.act(grid, sliding)
    if box.state is State.MOVE and grid[box.cell] != Fill.WINDOW:
        sliding.add(box.cell)
    rule = _LINES[was_going, box.state]
    stopped_by = box.obstacles(grid) if rule == _STOPS else ()
    return Step(number, start, box.cell, box.state, stopped_by, rule, box.piece.mark)

"""One press taken apart, tick by tick, for F3 in a room and for `replay --trace`."""

from typing import NamedTuple

import numpy as np

from ladderbox.core.board import Board
from ladderbox.core.controller import State
from ladderbox.core.press import Step, turn_order
from ladderbox.core.space import Cell, Direction, inside
from ladderbox.scene.projection import Projection, draw_order

# These are the lines of the table in docs/rules.md, in few words.
RULES = {
    1: "stopped, free below: falls",
    2: "stopped: stays",
    3: "free below, not riding: falls",
    4: "free ahead: moves",
    5: "blocked, free above: hops",
    6: "blocked, cannot hop: stops",
}


def cell_text(cell: Cell) -> str:
    """Return a cell as "2,0,1"."""
    return ",".join(map(str, cell))


class BoxView(NamedTuple):
    """One box just after a tick. `drawn` is its place in the draw order, or None if it has left the room."""

    step: Step
    drawn: int | None


class Inspector:
    """A press, and the tick of it that is being looked at. Tick 0 is the board before the press."""

    def __init__(self, before: Board, press: Direction | None) -> None:
        """Start at the press's end. With no press, there is only tick 0, in the turn order of east."""
        self.before, self.press = before, press
        self.direction = press or Direction.E
        # A last tick with no box left in the room has nothing to show.
        self.ticks = [tick for tick in before.steps(press, every_box=True) if tick] if press else []
        self.go_to(len(self.ticks))

    @property
    def at_end(self) -> bool:
        return self.tick == len(self.ticks)

    def go_to(self, tick: int) -> None:
        """Look at another tick, or at the nearest that there is."""
        self.tick = min(max(0, tick), len(self.ticks))
        self.board = self.before.moved(self.ticks[: self.tick])

    def boxes(self, projection: Projection) -> list[BoxView]:
        """Return the boxes in turn order. At tick 0 each is idle, and has followed no line of the rules."""
        if self.tick:
            return box_views(self.ticks[self.tick - 1], self.before, self.direction, projection)
        placed = enumerate(turn_order(self.before.placed, self.direction))
        steps = [Step(box, cell, cell, State.IDLE, (), 0, piece.mark) for box, (cell, piece) in placed]
        return box_views(steps, self.before, self.direction, projection)


def box_views(tick: list[Step], board: Board, direction: Direction, projection: Projection) -> list[BoxView]:
    """Return each step of a tick in a board's room with its place in a camera's draw order."""
    here = [step for step in tick if inside(step.end, board.size)]
    order = draw_order(np.reshape([step.end for step in here], (-1, 3)), direction, projection)
    drawn = {here[index].box: place for place, index in enumerate(order.tolist())}
    return [BoxView(step, drawn.get(step.box)) for step in tick]

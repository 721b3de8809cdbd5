"""Which of the game's mechanics a string of presses uses."""

from enum import StrEnum

from ladderbox.core.board import Board
from ladderbox.core.checks import Check, unchecked
from ladderbox.core.controller import State
from ladderbox.core.grid import IS_BLOCK
from ladderbox.core.pieces import Fill
from ladderbox.core.space import DOWN, Cell, Direction, beside, inside, parse_presses


class Mechanic(StrEnum):
    """Something that boxes can do during a press."""

    HOP_ON_STONE = "hop_on_stone"
    HOP_ON_BOX = "hop_on_box"
    FALL = "fall"
    RIDE = "ride"
    SWEPT_OFF = "swept_off"
    GLUED = "glued"
    GATES = "gates"
    # A falling box catches a ride, or a box hops twice running. Both are rare and hard to foresee.
    ODDITY = "oddity"


def mechanics_used(board: Board, presses: str, check: Check = unchecked) -> list[Mechanic]:
    used: set[Mechanic] = set()
    for direction in parse_presses(presses):
        check()
        board = _record_press(board, direction, used)
    return [mechanic for mechanic in Mechanic if mechanic in used]


def _record_press(board: Board, direction: Direction, used: set[Mechanic]) -> Board:
    """Play one press, add the mechanics that it shows to `used`, and return the new board."""
    last: dict[Cell, State] = {}
    riders: set[Cell] = set()
    for tick in board.steps(direction):
        if tick.opens_gates:
            used.add(Mechanic.GATES)
        if any(step.end in board.glue for step in tick):
            used.add(Mechanic.GLUED)
        boxes = board.box_cells
        states = {step.start: step.state for step in tick}
        carried = {cell for cell in boxes if states.get(beside(cell, DOWN)) is State.MOVE}
        if riders & carried - states.keys():
            used.add(Mechanic.SWEPT_OFF)
        riders = set()
        for _, start, end, state, *_ in tick:
            if state is State.FALL:
                used.add(Mechanic.FALL)
            elif state is State.JUMP:
                # The last hop into a window is onto neither stone nor a box.
                if inside(step := beside(start, direction.step), board.room.size):
                    on_stone = IS_BLOCK[board.room.grid[step]]
                    used.add(Mechanic.HOP_ON_STONE if on_stone else Mechanic.HOP_ON_BOX)
                if last.get(start) is State.JUMP:
                    used.add(Mechanic.ODDITY)
            elif start in carried:
                used.add(Mechanic.RIDE)
                riders.add(end)
            elif last.get(start) is State.FALL and _is_unsupported(start, board, states):
                used.add(Mechanic.ODDITY)
        # A rider may also be held back at the very start, as its carrier sets off.
        if not last and carried - states.keys():
            used.add(Mechanic.SWEPT_OFF)
        last = {step.end: step.state for step in tick}
        board = board.moved([tick])
    return board


def _is_unsupported(cell: Cell, board: Board, moving: dict[Cell, State]) -> bool:
    below = beside(cell, DOWN)
    return board.room.grid[below] == Fill.AIR and (below not in board.box_cells or below in moving)

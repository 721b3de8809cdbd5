"""Which of the game's mechanics a string of moves uses."""

from enum import StrEnum

from ladderbox.core.board import Board
from ladderbox.core.checks import Check, unchecked
from ladderbox.core.controller import State
from ladderbox.core.grid import IS_BLOCK
from ladderbox.core.moves import OUT, Walk, parse_moves
from ladderbox.core.pieces import Fill
from ladderbox.core.space import DOWN, Cell, Direction, beside, inside
from ladderbox.platformer.walking.reach import cautious
from ladderbox.platformer.walking.walks import walks_of


class Mechanic(StrEnum):
    """Something that boxes can do during a move."""

    HOP_ON_STONE = "hop_on_stone"
    HOP_ON_BOX = "hop_on_box"
    FALL = "fall"
    RIDE = "ride"
    SWEPT_OFF = "swept_off"
    GLUED = "glued"
    GATES = "gates"
    WALK = "walk"
    # A walk or a climb goes beyond the cautious rule, so it may take a skilled player.
    FINE_JUMP = "fine_jump"
    # A falling box catches a ride, or a box hops twice running. Both are rare and hard to foresee.
    ODDITY = "oddity"


def mechanics_used(board: Board, moves: str, check: Check = unchecked) -> list[Mechanic]:
    used: set[Mechanic] = set()
    for move in parse_moves(moves):
        check()
        if isinstance(move, Walk):
            easy = move in walks_of(board, cautious, check)
            used |= {Mechanic.WALK} if easy else {Mechanic.WALK, Mechanic.FINE_JUMP}
            board = board.made(move)
        else:
            board = _record_press(board, move, used)
    if board.room.climb and OUT in walks_of(board, check=check) and not walks_of(board, cautious, check):
        used.add(Mechanic.FINE_JUMP)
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

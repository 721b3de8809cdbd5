"""Which events, and which of the game's mechanics, a string of moves has in it."""

from collections.abc import Iterable, Iterator
from enum import StrEnum

from ladderbox.core.board import Board
from ladderbox.core.checks import Check, unchecked
from ladderbox.core.events import CORNER, SLEEP, WALK, events_of_press, in_order
from ladderbox.core.moves import OUT, Move, Walk, parse_moves
from ladderbox.platformer.walking.reach import cautious
from ladderbox.platformer.walking.walks import route_of, walks_of


class Mechanic(StrEnum):
    """Something that boxes can do during a move: an event, whichever box it is."""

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


def events_of_move(board: Board, move: Move, check: Check = unchecked) -> set[str]:
    """Return the events of a press, a walk or a climb. A walk has a corner if no one lane could do."""
    if not isinstance(move, Walk):
        return events_of_press(board, move)
    events = {WALK, SLEEP} if move.bed else {WALK}
    return events if move in walks_of(board, check=check, straight=True) else events | {CORNER}


def events_used(board: Board, moves: str, check: Check = unchecked) -> list[str]:
    """Return the events of some moves, and of the climb that follows them if there is one.

    The moves avoid any other event. So a walk has a corner here unless the real hero makes it in one lane.
    """
    events: set[str] = set()
    for before, move in _played(board, parse_moves(moves), check):
        events |= events_of_move(before, move, check)
        if isinstance(move, Walk) and before.beds and not route_of(before, move, check, straight=True):
            events.add(CORNER)
    return in_order(events)


def mechanics_used(board: Board, moves: str, check: Check = unchecked) -> list[Mechanic]:
    used: set[str] = set()
    for before, move in _played(board, parse_moves(moves), check):
        if not isinstance(move, Walk):
            used.update(event.rpartition(".")[2] for event in events_of_press(before, move))
            continue
        if before.beds:
            used.add(Mechanic.WALK)
        if move not in walks_of(before, cautious, check):
            used.add(Mechanic.FINE_JUMP)
    return [mechanic for mechanic in Mechanic if mechanic in used]


def _played(board: Board, moves: Iterable[Move], check: Check) -> Iterator[tuple[Board, Move]]:
    """Yield each move with the board before it, and then a climb if one could be made."""
    for move in moves:
        check()
        yield board, move
        board = board.made(move)
    if board.room.climb and walks_of(board, check=check):
        yield board, OUT

"""Which events, and which of the game's mechanics, a string of moves has in it."""

from collections.abc import Iterable, Iterator

from ladderbox.core.board import Board
from ladderbox.core.checks import Check, unchecked
from ladderbox.core.events import CORNER, GATES, LEAVE, SLEEP, WALK, events_of_press, in_order
from ladderbox.core.moves import OUT, Move, Walk, parse_moves
from ladderbox.platformer.walking.reach import cautious
from ladderbox.platformer.walking.walks import route_of, walks_of

# A walk or a climb goes beyond the cautious rule, so it may take a skilled player.
FINE_JUMP = "fine_jump"
# The mechanics are some of the events, whichever box has them, and the fine jump. Reports keep this order.
MECHANICS = (
    *("hop_on_stone", "hop_on_box", "fall", "ride", "swept_off", "glued"),
    *(GATES, WALK, FINE_JUMP, "oddity"),
)


def events_of_move(board: Board, move: Move, check: Check = unchecked) -> set[str]:
    """Return the events of a press, a walk or a climb. A walk has a corner if no one lane could do."""
    if not isinstance(move, Walk):
        return events_of_press(board, move)
    events = {WALK, SLEEP if move.bed else LEAVE}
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


def mechanics_used(board: Board, moves: str, check: Check = unchecked) -> list[str]:
    """Return the mechanics of some moves. A climb is not listed as a walk."""
    used: set[str] = set()
    for before, move in _played(board, parse_moves(moves), check):
        used.update(event.rpartition(".")[2] for event in events_of_move(before, move, check))
        if isinstance(move, Walk) and move not in walks_of(before, cautious, check):
            used.add(FINE_JUMP)
    return [name for name in MECHANICS if name in used and (name != WALK or board.beds)]


def _played(board: Board, moves: Iterable[Move], check: Check) -> Iterator[tuple[Board, Move]]:
    """Yield each move with the board before it, and then a climb if one could be made."""
    for move in moves:
        check()
        yield board, move
        board = board.made(move)
    if board.room.free_exit and walks_of(board, check=check):
        yield board, OUT

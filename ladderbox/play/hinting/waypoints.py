"""The next thing that matters on the way to a win, for a hint to lead to."""

import math
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from ladderbox.core.board import Board
from ladderbox.core.events import EVENTS, GATES, SLEEP, in_order
from ladderbox.core.moves import Move
from ladderbox.core.pieces import WINDOW
from ladderbox.core.space import DOWN, Cell, Direction, beside
from ladderbox.platformer.walking.walks import route_of, trail_of
from ladderbox.scene.cues.press_cues import Ghosts
from ladderbox.search.mechanics import events_of_move

# A position that is farther off than this is too hard to aim for.
FARTHEST = 5


class Waypoint(NamedTuple):
    """The boards from now up to a position worth aiming for, and what has happened by then, if anything."""

    path: list[Board]
    words: str = ""


def next_waypoint(board: Board, moves: Sequence[Move], needs: Collection[str]) -> Waypoint:
    """Return the first position of a solution in which something is achieved. It is never the win itself."""
    path = [board]
    for move in moves[: min(FARTHEST, len(moves) - 1)]:
        path.append(path[-1].made(move))
        if words := _achieved(path[-2], move, path[-1], needs):
            return Waypoint(path, words)
    return Waypoint(path[: len(moves) // 2 + 1])


def ghosts_at_end(path: Sequence[Board], moves: Sequence[Move]) -> Ghosts:
    """Return the last board of a path as ghosts. Gold that leaves on the way is shown in its window."""
    windows: list[Cell] = []
    for (before, after), move in zip(pairwise(path), moves, strict=False):
        if len(after.gold) < len(before.gold):
            windows += _windows_used(before, move)
    return Ghosts(path[-1], left_by=tuple(windows))


def _windows_used(board: Board, move: Move) -> list[Cell]:
    if isinstance(move, Direction):
        return Ghosts.of_press(board, move).exits
    *_, end = min(board.gold), *trail_of(board, route_of(board, move) or [])
    return [min(board.cells_of(WINDOW), key=lambda cell: math.dist(end, [each + 0.5 for each in cell]))]


def _achieved(before: Board, move: Move, after: Board, needs: Collection[str]) -> str:
    if events := in_order(events_of_move(before, move) & {*needs, GATES, SLEEP}):
        return EVENTS[events[0]]
    gains = {
        "a gold box leaves": len(before.gold) - len(after.gold),
        "a button is pressed": after.room.has_gates
        * (len(after.buttons & after.box_cells) - len(before.buttons & before.box_cells)),
        "a crate is on its target": len(after.targets & after.crates) - len(before.targets & before.crates),
        "the gold box is in bed": after.can_wake - before.can_wake if after.beds else 0,
        "a stack is made": _stacked(after) - _stacked(before),
        "the gold box is higher up": _height(after) - _height(before),
    }
    return next((words for words, gain in gains.items() if gain > 0), "")


def _stacked(board: Board) -> int:
    return sum(beside(cell, DOWN) in board.box_cells for cell in board.box_cells)


def _height(board: Board) -> int:
    return max((y for _, y, _ in board.gold), default=0)

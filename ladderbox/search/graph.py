"""The whole graph of a room's positions: which are lost, and which moves have a milestone."""

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.board import Board
from ladderbox.core.events import DELIVER, GATES, IRON_FALL, LEAVE, SLEEP
from ladderbox.core.moves import Move, Walk
from ladderbox.platformer.walking.walks import route_of
from ladderbox.search import kernel
from ladderbox.search.budget import Budget
from ladderbox.search.exploration import Exploration, way_down

Flags = NDArray[np.bool_]
# A step is a position, and the number of the move that is made from it.
Steps = list[tuple[int, int]]
# The arrays of the report's statistics take this much for each position.
_STATISTICS_BYTES = 88


class Graph:
    """Every position of a room. Making one raises GaveUpError if the budget runs out.

    `after` and `to_win` go by the generous rule, so a position that is `lost` is proved to be.
    """

    def __init__(self, board: Board, budget: Budget) -> None:
        self.board, self.budget = board, budget
        self.search = Exploration(board, budget, _STATISTICS_BYTES)
        self.search.run()
        # The search rules out walks that do not fly, in its own table.
        self.after = self.search.after.copy() if board.beds else self.search.after
        self.to_win = self.search.moves_to_win()
        self.lost = self.to_win < 0
        self.itself = np.arange(self.search.count, dtype=np.int32)[:, None]

    def moves_with(self, milestone: str) -> Flags:
        """Return, for each position and move, whether the move has a milestone.

        Each can be read from the positions before and after. Iron never rises, so it fell if it is lower.
        """
        search, after = self.search, self.after
        if milestone == SLEEP:
            to_bed = [isinstance(move, Walk) and move.bed is not None for move in search.moves]
            return np.asarray((after != self.itself) & to_bed)
        if milestone == DELIVER:
            found = np.zeros(after.shape, np.bool_)
            for filled in (search.holds(target, kernel.CRATE) for target in self.board.targets):
                found |= filled[after] & ~filled[:, None]
            return found
        counts = {GATES: search.gates_open, LEAVE: search.gold_boxes, IRON_FALL: self._iron_heights}
        count = counts[milestone]().astype(np.int16)
        return np.asarray(count[after] != count[:, None])

    def way_to(self, marked: Flags, ends: Flags | None = None, barred: Flags | bool = False) -> Steps | None:
        """Return a shortest way whose last move, and no other, is marked. It must end in one of `ends`."""
        last = marked & np.logical_not(barred) & (True if ends is None else ends[self.after])
        if not last.any():
            return None
        before = np.where(marked | barred, self.itself, self.after)
        distance = self.search.distances(before, np.asarray(last.any(axis=1)))
        if distance[0] < 0:
            return None
        steps = way_down(before, distance)
        position = before.item(steps[-1]) if steps else 0
        return [*steps, (position, int(last[position].argmax()))]

    def fatal_moves(self, moves: list[Move]) -> list[list[str]]:
        """Return, for each move of a solution, those that could be made in its place and leave no win."""
        board, position, found, check = self.board, 0, [], self.budget.check
        for move in moves:
            check()
            others = zip(self.search.moves, self.lost[self.after[position]], strict=True)
            fatal = (other for other, lost in others if lost)
            found.append(
                [each.name for each in fatal if not isinstance(each, Walk) or route_of(board, each, check)]
            )
            board, position = board.made(move), self.after[position, self.search.moves.index(move)]
        return found

    def _iron_heights(self) -> kernel.Ints:
        heights = (
            cells // self.search.room.up * (kinds == kernel.IRON) for cells, kinds in self.search.boxes()
        )
        return sum(heights, np.zeros(self.search.count, np.int64))

"""A breadth-first search by `core`'s own rules. It needs no compiling, but suits only small rooms."""

from collections import defaultdict

from ladderbox.core.board import Board
from ladderbox.core.press import run_press
from ladderbox.core.room import Placed, Room
from ladderbox.core.space import Direction
from ladderbox.platformer.climb import climbs_out
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.reasons import Cause, Limit, OverLimit, Unit, WorkDone
from ladderbox.search.result import Result

Boxes = frozenset[Placed]


class SmallSearch:
    """A solver for the positions of one room, whose searches share what they learn.

    Boxes in different lanes never meet, so a press is run once for each lane's boxes, and remembered.
    """

    def __init__(self, room: Room, budget: Budget) -> None:
        self._room, self._budget = room, budget
        self._lanes: dict[tuple[Direction, Boxes], Boxes] = {}
        self._work = WorkDone(Unit.POSITIONS, 0)

    def solve(self, board: Board) -> Result:
        """Return the status and moves that `solve_board` would. Raise GaveUpError if the budget runs out."""
        if self._room.sandbox:
            return Result("unsolvable", None, 1, str(Cause.SANDBOX))
        if self._is_goal(board.placed):
            return Result("solved", "", 1, par=0)
        self._budget.start()
        moves_to, queue = {board.placed: ""}, [board.placed]
        for boxes in queue:
            self._work = WorkDone(Unit.POSITIONS, len(queue))
            self._check_in()
            # The kernel tries the presses in this order too, so both choose the same of several solutions.
            for direction in Direction:
                after = self._after(boxes, direction)
                if after in moves_to:
                    continue
                if len(queue) >= self._budget.positions:
                    raise GaveUpError(OverLimit(Limit.POSITIONS, self._budget.positions))
                moves_to[after] = moves = moves_to[boxes] + direction.name
                queue.append(after)
                if self._is_goal(after):
                    return Result("solved", moves, len(queue), par=len(moves))
        return Result("unsolvable", None, len(queue))

    def _is_goal(self, boxes: Boxes) -> bool:
        board = Board(self._room, boxes)
        return board.won or bool(climbs_out(board))

    def _after(self, boxes: Boxes, direction: Direction) -> Boxes:
        lanes = defaultdict(list)
        for box in boxes:
            lanes[box[0][direction.across]].append(box)
        return frozenset().union(*(self._lane_after(frozenset(lane), direction) for lane in lanes.values()))

    def _lane_after(self, boxes: Boxes, direction: Direction) -> Boxes:
        if (direction, boxes) not in self._lanes:
            lane, ticks = Board(self._room, boxes), []
            # `Board.steps` would not do, since a lane with no gold box in it can count as won.
            for tick in run_press(self._room, lane.grid(), boxes, direction):
                ticks.append(tick)
                self._check_in()
            self._lanes[direction, boxes] = lane.moved(ticks).placed
        return self._lanes[direction, boxes]

    def _check_in(self) -> None:
        """Report progress and check the budget, often enough for the caller to pause or stop the search."""
        self._budget.progress(self._work)
        self._budget.check()

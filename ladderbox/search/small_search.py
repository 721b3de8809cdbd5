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

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._lanes: dict[tuple[Direction, Boxes], Boxes] = {}
        self._work = WorkDone(Unit.POSITIONS, 0)

    def solve(self, board: Board) -> Result:
        """Return what `solver.solve_board` would, or raise GaveUpError if the budget runs out."""
        if board.room.sandbox:
            return Result("unsolvable", None, 1, str(Cause.SANDBOX))
        if board.won or climbs_out(board):
            return Result("solved", "", 1, par=0)
        moves_to, queue = {board: ""}, [board]
        for before in queue:
            self._work = WorkDone(Unit.POSITIONS, len(queue))
            self._check_in()
            # The kernel tries the presses in this order too, so both choose the same of several solutions.
            for direction in Direction:
                after = self._after(before, direction)
                if after in moves_to:
                    continue
                if len(queue) >= self._budget.positions:
                    raise GaveUpError(OverLimit(Limit.POSITIONS, self._budget.positions))
                moves_to[after] = moves = moves_to[before] + direction.name
                queue.append(after)
                if after.won or climbs_out(after):
                    return Result("solved", moves, len(queue), par=len(moves))
        return Result("unsolvable", None, len(queue))

    def _after(self, board: Board, direction: Direction) -> Board:
        # Shut gates depend on buttons in any lane, so then the whole room is pressed at once.
        if board.room.has_gates:
            return self._pressed(board, direction)
        lanes = defaultdict(list)
        for box in board.placed:
            lanes[box[0][direction.across]].append(box)
        ends = (self._lane_after(board.room, frozenset(lane), direction) for lane in lanes.values())
        return Board(board.room, frozenset().union(*ends))

    def _lane_after(self, room: Room, boxes: Boxes, direction: Direction) -> Boxes:
        if (direction, boxes) not in self._lanes:
            self._lanes[direction, boxes] = self._pressed(Board(room, boxes), direction).placed
        return self._lanes[direction, boxes]

    def _pressed(self, board: Board, direction: Direction) -> Board:
        ticks = []
        # `Board.steps` would not do, since a lane with no gold box in it can count as won.
        for tick in run_press(board.room, board.grid(), board.placed, direction):
            ticks.append(tick)
            self._check_in()
        return board.moved(ticks)

    def _check_in(self) -> None:
        """Report progress and check the budget, often enough for the caller to pause or stop the search."""
        self._budget.progress(self._work)
        self._budget.check()

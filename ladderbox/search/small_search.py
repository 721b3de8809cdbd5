"""A breadth-first search by `core`'s own rules. It needs no compiling, but suits only small rooms."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce

from ladderbox.core.board import Board
from ladderbox.core.moves import OUT, Move, Walk
from ladderbox.core.press import run_press
from ladderbox.core.room import Placed, Room
from ladderbox.core.space import Direction
from ladderbox.platformer.walking.walks import walks_of
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.confirming import result_of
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
        self._walks: dict[Board, list[Walk]] = {}
        self._work, self.count = WorkDone(Unit.POSITIONS, 0), 0

    def solve(self, board: Board) -> Result:
        """Return what `solver.solve_board` would, or raise GaveUpError if the budget runs out."""
        if board.room.sandbox:
            return Result("unsolvable", None, 1, str(Cause.SANDBOX))
        self.start = board
        # What did not fly is forgotten, since each search must first find the generous rule's par.
        self._forbidden: set[tuple[Board, Walk]] = set()
        return result_of(self, self._check_in)

    def shortest(self, deepest: int | None = None) -> list[Move] | None:
        """Return the first of the shortest solutions that use nothing forbidden, or None if there is none."""
        moves_to: dict[Board, list[Move]] = {self.start: []}
        queue, self.count = [self.start], 1
        if self._is_won(self.start):
            return []
        for before in queue:
            self._work = WorkDone(Unit.POSITIONS, len(queue))
            self._check_in()
            for move, after in () if len(moves_to[before]) == deepest else self._moves_from(before):
                if after in moves_to:
                    continue
                if len(queue) >= self._budget.positions:
                    raise GaveUpError(OverLimit(Limit.POSITIONS, self._budget.positions))
                moves_to[after] = [*moves_to[before], move]
                queue.append(after)
                self.count += 1
                if self._is_won(after):
                    return moves_to[after]
        return None

    def forbid(self, moves: Sequence[Move], walk: Walk) -> None:
        """Search on without one walk, or one climb, from the position that some moves lead to."""
        self._forbidden.add((reduce(Board.made, moves, self.start), walk))

    def _moves_from(self, board: Board) -> Iterator[tuple[Move, Board]]:
        """Yield each move with its board, in the kernel's order, so that both choose the same solution."""
        for direction in Direction:
            yield direction, self._after(board, direction)
        for walk in self._walks_from(board) if board.beds else ():
            yield walk, board.made(walk)

    def _is_won(self, board: Board) -> bool:
        return board.won or (board.room.climb and OUT in self._walks_from(board))

    def _walks_from(self, board: Board) -> list[Walk]:
        if board not in self._walks:
            self._walks[board] = walks_of(board, check=self._check_in)
        return [walk for walk in self._walks[board] if (board, walk) not in self._forbidden]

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

    def _check_in(self, held: int = 0) -> None:
        """Report progress and check the budget, often enough for the caller to pause or stop the search."""
        self._budget.progress(self._work)
        self._budget.check(held)

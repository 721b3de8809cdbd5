"""Undo and redo: a list of positions, and the index of the current one."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from ladderbox.core.board import Board
from ladderbox.core.errors import PuzzleError
from ladderbox.core.moves import Move, Walk, parse_moves
from ladderbox.core.space import Direction
from ladderbox.platformer.walking.walks import walks_of
from ladderbox.play.packed_boards import pack, sealed, unpack, unsealed

# A game's boards are saved once its steps times its boxes pass this. Fewer are replayed in a moment.
_QUICK_REPLAY = 500


@dataclass(frozen=True, eq=False)
class Position:
    """A board, and how it was reached from the start."""

    board: Board
    move: Move | None = None
    before: "Position | None" = field(default=None, repr=False)
    count: int = 0

    @property
    def press(self) -> Direction | None:
        """The move, if that was a press."""
        return self.move if isinstance(self.move, Direction) else None

    @cached_property
    def packed(self) -> str:
        return pack(self.board)

    def moves(self) -> str:
        """Return the moves from the start to this position."""
        names, position = [], self
        while position.before and position.move:
            names.append(position.move.name)
            position = position.before
        return "".join(reversed(names))

    def path(self) -> list[Board]:
        """Return every board from the start to this one."""
        boards, position = [self.board], self
        while position.before:
            position = position.before
            boards.append(position.board)
        return boards[::-1]


class History:
    """The positions of one game, including those that have been undone and can be redone.

    A *line* is the moves from the start, or from a restart. One that has had help stays marked for as long
    as its first move is kept, however it is undone, redone or continued.
    """

    def __init__(self, start: Board) -> None:
        self._positions = [Position(start)]
        self._index = 0
        self._helped: set[int] = set()

    @property
    def now(self) -> Position:
        return self._positions[self._index]

    @property
    def can_undo(self) -> bool:
        return self._index > 0

    @property
    def can_redo(self) -> bool:
        return self._index < len(self._positions) - 1

    @property
    def steps(self) -> str:
        """Every move, and R for each restart, including those that have been undone."""
        return "".join(position.move.name if position.move else "R" for position in self._positions[1:])

    @property
    def undone(self) -> int:
        """How many of the steps have been undone."""
        return len(self._positions) - 1 - self._index

    @property
    def boards(self) -> str:
        """The board after each of the steps, as text, or "" if they are quick to replay."""
        start, *others = self._positions
        if len(others) * len(start.board.placed) <= _QUICK_REPLAY:
            return ""
        return sealed(self.steps, (position.packed if position.move else "" for position in others))

    @property
    def helped(self) -> bool:
        """Whether the present line has had help."""
        return self._line in self._helped

    @property
    def helped_lines(self) -> list[int]:
        """The number of the first step of each line that has had help."""
        return sorted(self._helped)

    @property
    def _line(self) -> int | None:
        """The number of the present line's first step, or None at the start."""
        return self._index - self.now.count + 1 if self.now.count else None

    @classmethod
    def restored(
        cls, start: Board, steps: str, undone: int, boards: str = "", helped_lines: Iterable[int] = ()
    ) -> "History":
        """Rebuild a history from its saved `steps` and `undone`, replaying them if `boards` is of no use."""
        history, moves = cls(start), _parse_steps(steps)
        packed = unsealed(steps, boards, len(moves))
        for index, move in enumerate(moves):
            board = history.now.board
            if move is None:
                history.restart()
            elif packed and (known := unpack(packed[index], start)):
                history.push(move, known)
            # The player made the walk, so it need not be one that the navigator can.
            elif (not isinstance(move, Walk) or move in walks_of(board)) and (
                after := board.made(move)
            ) != board:
                history.push(move, after)
        history._index = max(0, history._index - undone)
        history._helped = set(helped_lines)
        return history

    def push(self, move: Move, board: Board) -> None:
        self._go_to(Position(board, move, self.now, self.now.count + 1))

    def mark_helped(self) -> None:
        if self._line:
            self._helped.add(self._line)

    def restart(self) -> None:
        """Go back to the start. This adds an entry to the list, so it can be undone."""
        if self.now.count:
            self._go_to(self._positions[0])

    def undo(self) -> None:
        self._index -= self.can_undo

    def redo(self) -> None:
        self._index += self.can_redo

    def _go_to(self, position: Position) -> None:
        self._index += 1
        self._positions[self._index :] = [position]
        self._helped = {line for line in self._helped if line < self._index}


def _parse_steps(steps: str) -> list[Move | None]:
    """Return saved steps, with None for a restart. Damaged ones end the list at the restart before them."""
    moves: list[Move | None] = []
    with suppress(PuzzleError):
        for game in steps.split("R"):
            moves += [*parse_moves(game), None]
    return moves[:-1]

"""The move that lost a room: which it was, what it did too soon, and how the player is told."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ladderbox.core.board import Board
from ladderbox.core.events import DELIVER, GATES, IRON_FALL, LEAVE, MILESTONES, SLEEP
from ladderbox.core.moves import Move, Walk, parse_moves
from ladderbox.core.words import counted
from ladderbox.interaction.notice import Notice
from ladderbox.play.game import Game
from ladderbox.play.history import Position
from ladderbox.search.mechanics import events_of_move
from ladderbox.search.result import Advice

LOST = "This cannot be won from here"
_DEEDS = {
    GATES: "opened the gates",
    SLEEP: "changed beds",
    IRON_FALL: "dropped the iron box",
    LEAVE: "let a gold box out",
    DELIVER: "put a crate on a target",
}


class Mistake(NamedTuple):
    """The move after which a line could no longer be won."""

    line: list[Board]  # from the start to where the player asked
    number: int  # from 1
    move: Move
    too_soon: str  # a milestone that the move reached, and that a win reaches only later; or ""

    @property
    def before(self) -> Board:
        """The last board that could be won."""
        return self.line[self.number - 1]

    def bears_on(self, position: Position) -> bool:
        """Say whether a position is on the same line, and no earlier than just before the move."""
        return position.count >= self.number - 1 and position.path() == self.line[: position.count + 1]

    def moves_back(self, position: Position) -> int:
        """Return how many undos lead from a position on the line to just before the move."""
        return position.count - self.number + 1

    def notice(self, game: Game) -> Notice:
        """Return the words for a position on the line. A press is named by its key in the present view."""
        move = self.move
        name = "a walk" if isinstance(move, Walk) else game.arrow(move).name.capitalize()
        deed = f"{_DEEDS[self.too_soon]} too soon" if self.too_soon else "lost it"
        what = f"Move {self.number}, {name}, {deed}."
        if back := self.moves_back(game.history.now):
            offer = f"Press $hint to rewind {counted(back, 'move')}, to just before it."
            return Notice(LOST, f"{what} It is drawn in red.\n\n{offer}", True)
        return Notice(
            "From here it can be won", f"{what} The red ghosts show where it leads.\n\n$hint tells more."
        )


def mistake_in(position: Position, advice: Advice, catch: str) -> Mistake | None:
    """Return the move that lost a position, if the search has found it. `catch` is the room's, or ""."""
    if not advice.rewind:
        return None
    line, moves = position.path(), parse_moves(position.moves())
    board, move = line[-advice.rewind - 1], moves[-advice.rewind]
    reached = events_of_move(board, move)
    early = (
        milestone
        for milestone in (catch, *MILESTONES)
        if milestone in reached and _comes_later(milestone, board, parse_moves(advice.missed_win))
    )
    return Mistake(line, len(line) - advice.rewind, move, next(early, ""))


def _comes_later(milestone: str, board: Board, win: Iterable[Move]) -> bool:
    """Say whether a win has a milestone, but not in its first move."""
    has_it = (milestone in events for events in _events_along(board, win))
    return not next(has_it, False) and any(has_it)


def _events_along(board: Board, moves: Iterable[Move]) -> Iterator[set[str]]:
    for move in moves:
        yield events_of_move(board, move)
        board = board.made(move)

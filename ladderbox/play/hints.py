"""Hints in steps, so that a nudge does not spoil the puzzle."""

from concurrent.futures import Future
from enum import IntEnum
from itertools import accumulate

from ladderbox.core.board import Board
from ladderbox.core.space import Direction
from ladderbox.core.words import counted
from ladderbox.platformer.climb import climbs_out
from ladderbox.play.game import Game, Ghosts, landing
from ladderbox.play.history import Position
from ladderbox.search.advice import advise
from ladderbox.search.budget import GaveUpError
from ladderbox.search.result import Advice, gave_up
from ladderbox.search.worker import Worker
from ladderbox.ui.actions import Action
from ladderbox.ui.notice import COMPILING, Notice

SECONDS = 20


class HintStage(IntEnum):
    NONE = 0
    DISTANCE = 1
    WAYPOINT = 2
    NEXT_PRESS = 3


class Hints:
    """Everything here is about one position. When the board changes, it is dropped."""

    def __init__(self, game: Game, worker: Worker) -> None:
        self._game, self._worker = game, worker
        self._position = game.history.now
        self._stage = HintStage.NONE
        self._coming: Future[Advice] | None = None
        self._advice: Advice | None = None
        self.warn = False
        # The boards from the hinted position to its ghost, which stays while the player keeps to them.
        self._way: list[Board] = []

    def ask(self) -> None:
        self.update()
        if self._advice and self._advice.rewind and (self._stage or self._warned):
            # Awake, the first undo only goes back to the room.
            for _ in range(self._advice.rewind + bool(self._game.awake)):
                self._game.act(Action.UNDO)
            self.update()
        if self._stage is HintStage.NONE and not self._game.won:
            self._stage = HintStage.DISTANCE
            self._request()
        elif moves := self._moves:
            # With one press to go, a position on the way would be the answer itself.
            if self._stage is HintStage.DISTANCE and len(moves) > 1:
                self._stage = HintStage.WAYPOINT
                self._way = list(accumulate(moves[: len(moves) // 2], Board.after, initial=self._game.board))
            else:
                self._stage, self._way = HintStage.NEXT_PRESS, []

    def update(self) -> None:
        """Call after each action and in each frame. While `warn` is set, each position is looked into."""
        if (now := self._game.history.now) is not self._position:
            self._leave_for(now)
        if self.warn and now.count and not now.board.won and not now.board.room.sandbox:
            self._request()
        if self._coming and self._coming.done():
            try:
                self._advice = self._coming.result()
            except GaveUpError as error:
                self._advice = Advice(gave_up(error.reason))
            self._coming = None

    def drop(self) -> None:
        if self._coming:
            self._coming.cancel()
        self._coming, self._stage = None, HintStage.NONE

    @property
    def arrow(self) -> Action | None:
        """The arrow for the next press, once it has been asked for."""
        if self._stage is not HintStage.NEXT_PRESS:
            return None
        return self._game.arrow(Direction[self._moves[0]])

    def ghosts(self) -> Ghosts | None:
        if self._stage is HintStage.NEXT_PRESS:
            return landing(self._game.board, Direction[self._moves[0]])
        return Ghosts(self._way[-1]) if self._way else None

    def notice(self) -> Notice | None:
        if self._game.won:
            return None
        if self._stage is HintStage.NONE and not self._warned:
            return self._towards_waypoint("")
        if self._advice is None:
            return COMPILING if self._worker.compiling else Notice("Thinking\u2026")
        result, rewind = self._advice.result, self._advice.rewind
        if self._game.board.room.sandbox:
            return Notice("This is a sandbox", "There is nothing to win, so slide as you like.")
        if result.status == "gave_up":
            return Notice("No hint this time", f"The search gave up: {result.reason}.")
        if result.status == "unsolvable":
            heading = (
                "No way found from here" if self._game.board.room.climb else "This cannot be won from here"
            )
            if rewind:
                return Notice(
                    heading,
                    f"Press $hint to rewind {counted(rewind, 'move')}, to where there was a way.",
                    True,
                )
            return Notice(heading, "Nor was a way found from any earlier position.", True)
        if not self._moves:
            return self._how_to_climb()
        if self.arrow:
            return Notice(f"Press {self.arrow.name.capitalize()}", "The ghosts show where the boxes land.")
        if self._stage is HintStage.WAYPOINT:
            return self._towards_waypoint(" $hint again gives the next move.")
        offer = "shows a position on the way" if len(self._moves) > 1 else "gives the move"
        goal = "reach a way out" if self._game.board.room.climb else "win"
        return Notice(f"You can {goal} in {counted(len(self._moves), 'move')}", f"$hint again {offer}.")

    @property
    def _warned(self) -> bool:
        return self.warn and bool(self._advice and self._advice.rewind)

    @property
    def _moves(self) -> str:
        return (self._advice and self._advice.result.moves) or ""

    def _how_to_climb(self) -> Notice:
        awake = self._game.awake
        if awake is None:
            return Notice("The gold box can climb out now", "Press $wake to wake it.")
        if awake.lane.axis in climbs_out(self._game.board):
            return Notice("There is a way up", "Click the window to see it.")
        return Notice("Try the other way across", "Press $turn_left or $turn_right to turn.")

    def _towards_waypoint(self, more: str) -> Notice | None:
        if not self._way:
            return None
        left = counted(len(self._way) - 1 - self._way.index(self._position.board), "move")
        return Notice("Aim for the ghosts", f"Try to get the boxes there in {left}.{more}")

    def _request(self) -> None:
        if self._advice is None and self._coming is None:
            self._coming = self._worker.ask(advise, self._position.path(), SECONDS)

    def _leave_for(self, position: Position) -> None:
        if position.board not in self._way[:-1]:
            self._way = []
        self.drop()
        self._position, self._advice = position, None

"""Hints in steps, so that a nudge does not spoil the puzzle."""

from concurrent.futures import Future
from enum import IntEnum
from functools import lru_cache

from ladderbox.core.board import Board
from ladderbox.core.moves import Move, Walk, parse_moves
from ladderbox.core.pieces import WINDOW
from ladderbox.core.space import Direction
from ladderbox.core.words import counted
from ladderbox.hosts.seams import Jobs
from ladderbox.interaction.actions import Action
from ladderbox.interaction.notice import COMPILING, Notice
from ladderbox.levels.text import LONGEST_HINT, printable
from ladderbox.platformer.walking.walks import climb_of, route_of, trail_of
from ladderbox.play.awake import Awake
from ladderbox.play.game import Game, landing
from ladderbox.play.history import Position
from ladderbox.play.milestones import ghosts_at_end, next_milestone
from ladderbox.scene.cues.press_cues import Ghosts
from ladderbox.search.advice import advise
from ladderbox.search.budget import GaveUpError
from ladderbox.search.result import Advice, gave_up

SECONDS = 20


class HintStage(IntEnum):
    """How much the hints have revealed about the current position."""

    NONE = 0
    IDEA = 1
    DISTANCE = 2
    WAYPOINT = 3
    NEXT_PRESS = 4


class Hints:
    """The hints for a game's current position. They start again when the position changes."""

    def __init__(self, game: Game, jobs: Jobs) -> None:
        self._game, self._jobs = game, jobs
        self._position = game.history.now
        self._stage = HintStage.NONE
        self._future: Future[Advice] | None = None
        self._advice: Advice | None = None
        self._solver_failed = False
        self.warn = False
        # These boards lead to the waypoint, whose ghosts stay as long as the player follows them.
        self._waypoint_path: list[Board] = []
        self._waypoint_moves: list[Move] = []
        self._waypoint_words = ""
        self._idea_shown = False

    def ask(self) -> None:
        """Reveal the next stage of the hint, or rewind if the player has been told the position is lost."""
        self.update()
        if self._solver_failed:
            # Only a press tries again. If the warning did, a solver that cannot start would start for ever.
            self._reset_for(self._position)
        if self._advice and self._advice.rewind and (self._stage > HintStage.IDEA or self._warned):
            # While the gold box is awake, the first undo only ends the walk.
            for _ in range(self._advice.rewind + bool(self._game.awake)):
                self._game.act(Action.UNDO)
            self.update()
        if self._stage <= HintStage.IDEA and not self._game.won:
            # The room's idea comes first, and again whenever the player is back at the start.
            fresh = not (self._stage or (self._idea_shown and self._position.count))
            self._stage = HintStage.IDEA if fresh and self._game.puzzle.hint else HintStage.DISTANCE
            self._idea_shown = True
            self._request()
        elif moves := self._moves:
            self._game.note_help()
            if self._stage is HintStage.DISTANCE and self._waypoint_is_due:
                self._stage = HintStage.WAYPOINT
                self._waypoint_path, self._waypoint_words = next_milestone(
                    self._game.board, moves, self._game.puzzle.needs
                )
                self._waypoint_moves = moves
            else:
                self._stage, self._waypoint_path = HintStage.NEXT_PRESS, []

    def update(self) -> None:
        """Follow the game's position, and collect the solver's answer.

        Call it after each action and in each frame. While `warn` is set, every position is searched.
        """
        if (now := self._game.history.now) is not self._position:
            self._reset_for(now)
        if self.warn and now.count and not now.board.won and not now.board.room.sandbox:
            self._request()
        if self._future and self._future.done():
            try:
                self._advice = self._future.result()
            except GaveUpError as error:
                self._advice, self._solver_failed = Advice(gave_up(error.reason)), True
            self._future = None

    def drop(self) -> None:
        """Cancel the search, and go back to the first stage."""
        if self._future:
            self._future.cancel()
        self._future, self._stage = None, HintStage.NONE

    @property
    def pending(self) -> bool:
        """Whether there is an answer on its way, which `update` has yet to collect."""
        return self._future is not None

    @property
    def arrow(self) -> Action | None:
        """The arrow for the next press, once it has been asked for."""
        move = self._next_move
        return self._game.arrow(move) if isinstance(move, Direction) and not self._game.awake else None

    def ghosts(self) -> Ghosts | None:
        """Return the ghosts of the next move or of the waypoint, if either has been revealed."""
        if move := self._next_move:
            board = self._position.board
            return landing(board, move) if isinstance(move, Direction) else _walk_ghosts(board, move)
        if not self._waypoint_path:
            return None
        done = self._waypoint_path.index(self._position.board)
        return _waypoint_ghosts(tuple(self._waypoint_path[done:]), tuple(self._waypoint_moves[done:]))

    def notice(self) -> Notice | None:
        """Return the hint or warning to show now, if there is one."""
        if self._game.won:
            return None
        if self._stage is HintStage.IDEA:
            # A dollar sign in the author's text must not be taken for the name of a key.
            idea = printable(self._game.puzzle.hint, LONGEST_HINT).replace("$", "$$")
            return Notice("The idea", f"{idea}\n\n$hint again tells more.")
        if self._stage is HintStage.NONE and not self._warned:
            return self._waypoint_notice("")
        if self._advice is None:
            return COMPILING if self._jobs.compiling else Notice("Thinking\u2026")
        result, rewind = self._advice.result, self._advice.rewind
        if self._game.board.room.sandbox:
            return Notice("This is a sandbox", "There is nothing to win, so slide as you like.")
        if result.status == "gave_up":
            return Notice("No hint this time", f"The search gave up: {result.reason}.")
        if result.status == "unsolvable":
            heading = "This cannot be won from here"
            if rewind:
                return Notice(
                    heading,
                    f"Press $hint to rewind {counted(rewind, 'move')}, to where there was a way.",
                    True,
                )
            return Notice(heading, "Nor was a way found from any earlier position.", True)
        if not self._moves:
            return self._how_to_climb()
        if self._game.awake and not self._walk_goes_on(self._game.awake):
            return Notice("The way starts from where it woke", "Press $undo to put the gold box back.")
        if isinstance(walk := self._next_move, Walk):
            where = "to the ghost, and sleep there" if walk.bed else "out of the window"
            return Notice(
                "Walk" if self._game.awake else "Press $wake to wake it", f"Follow the dots {where}."
            )
        if self.arrow:
            return Notice(f"Press {self.arrow.name.capitalize()}", "The ghosts show where the boxes land.")
        if self._stage is HintStage.WAYPOINT:
            return self._waypoint_notice(" $hint again gives the next move.")
        offer = "shows a position on the way" if self._waypoint_is_due else "gives the move"
        goal = "reach a way out" if self._game.board.room.free_exit else "win"
        moves = counted(len(self._moves), "move") + ("" if result.exact else " or fewer")
        return Notice(f"You can {goal} in {moves}", f"$hint again {offer}.")

    @property
    def _waypoint_is_due(self) -> bool:
        """Whether a position on the way would be news. With one move to go, it would be the answer itself."""
        return len(self._moves) > 1 and not self._waypoint_path

    @property
    def _warned(self) -> bool:
        return self.warn and bool(self._advice and self._advice.rewind)

    @property
    def _moves(self) -> list[Move]:
        return parse_moves((self._advice and self._advice.result.moves) or "")

    @property
    def _next_move(self) -> Move | None:
        return self._moves[0] if self._stage is HintStage.NEXT_PRESS else None

    def _walk_goes_on(self, awake: Awake) -> bool:
        """Say whether the solution starts with a walk that the hero, from where it is now, might finish."""
        move = self._moves[0]
        goals = isinstance(move, Walk) and ([move.bed] if move.bed else awake.board.cells_of(WINDOW))
        return bool(goals and awake.might_reach(goals))

    def _how_to_climb(self) -> Notice:
        awake = self._game.awake
        if awake is None:
            return Notice("The gold box can climb out now", "Press $wake to wake it.")
        if (climb := climb_of(self._game.board)) and climb.lane == awake.lane:
            return Notice("There is a way up", "Click the window to see it.")
        turn = "Where it woke, press $turn_left or $turn_right to turn."
        return Notice("Try the other way across", f"{turn} $switch_view puts it back there.")

    def _waypoint_notice(self, more: str) -> Notice | None:
        if not self._waypoint_path:
            return None
        left = counted(len(self._waypoint_path) - 1 - self._waypoint_path.index(self._position.board), "move")
        why = f", so that {self._waypoint_words}" if self._waypoint_words else ""
        return Notice("Aim for the ghosts", f"Try to get the boxes there in {left}{why}.{more}")

    def _request(self) -> None:
        if self._advice is None and self._future is None:
            self._future = self._jobs.ask(advise, self._position.path(), SECONDS)

    def _reset_for(self, position: Position) -> None:
        if position.board not in self._waypoint_path[:-1]:
            self._waypoint_path = []
        self.drop()
        self._position, self._advice, self._solver_failed = position, None, False


# These two are cached because they are called in every frame.
_waypoint_ghosts = lru_cache(maxsize=2)(ghosts_at_end)


@lru_cache(maxsize=2)
def _walk_ghosts(board: Board, walk: Walk) -> Ghosts:
    """Return the gold box at the end of a walk, and the hero's path there."""
    legs = route_of(board, walk) or []
    return Ghosts(board.made(walk), trail=tuple(trail_of(board, legs)))

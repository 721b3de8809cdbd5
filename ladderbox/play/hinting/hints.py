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
from ladderbox.platformer.walking.walks import climb_of, route_of, trail_of
from ladderbox.play.awake import Awake
from ladderbox.play.game import Game, landing
from ladderbox.play.hinting.mistakes import LOST, Mistake, mistake_in
from ladderbox.play.hinting.nudges import nudge_of
from ladderbox.play.hinting.waypoints import ghosts_at_end, next_waypoint
from ladderbox.play.history import Position
from ladderbox.scene.cues.press_cues import Ghosts
from ladderbox.search.advice import advise
from ladderbox.search.budget import GaveUpError
from ladderbox.search.result import Advice, gave_up

SECONDS = 20


class HintStage(IntEnum):
    """How much the hints have revealed about the current position."""

    NONE = 0
    NUDGE = 1
    VERDICT = 2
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
        self._solver_failed = self._nudged = self._warn = False
        # These boards lead to the waypoint, whose ghosts stay as long as the player follows them.
        self._waypoint_path: list[Board] = []
        self._waypoint_moves: list[Move] = []
        self._waypoint_words = ""
        # Once the player has been told of this, it stays while they undo their way back to it.
        self._mistake: Mistake | None = None

    @property
    def warn(self) -> bool:
        """Whether the player is told, without asking, of a position that cannot be won."""
        return self._warn

    @warn.setter
    def warn(self, on: bool) -> None:
        self._warn = on
        if not (on or self._stage):
            self._mistake = None

    def ask(self) -> None:
        """Reveal the next stage of the hint, or rewind if the player has been shown the move that lost."""
        self.update()
        if self._game.won:
            return
        if self._solver_failed:
            # Only a press tries again. If the warning did, a solver that cannot start would start for ever.
            self._advice, self._solver_failed = None, False
        if self._mistake and self._mistake.moves_back(self._position):
            # While the gold box is awake, the first undo may only end the walk.
            while self._mistake.moves_back(self._game.history.now):
                self._game.act(Action.UNDO)
        elif self._stage < HintStage.VERDICT or not self._advice:
            self._stage = HintStage.NUDGE if self._nudge_is_due else HintStage.VERDICT
            self._nudged, self._mistake = True, None
            self._request()
        elif moves := self._moves:
            self._game.note_help()
            if self._stage is HintStage.VERDICT and self._waypoint_is_due:
                self._stage = HintStage.WAYPOINT
                self._waypoint_path, self._waypoint_words = next_waypoint(
                    self._game.board, moves, self._game.puzzle.needs
                )
                self._waypoint_moves = moves
            else:
                self._stage, self._waypoint_path = HintStage.NEXT_PRESS, []
        self._follow()

    def update(self) -> None:
        """Follow the game's position, and collect the solver's answer.

        Call it after each action and in each frame. While `warn` is set, every position is searched.
        """
        self._follow()
        if self._future and self._future.done():
            try:
                self._advice = self._future.result()
            except GaveUpError as error:
                self._advice, self._solver_failed = Advice(gave_up(error.reason)), True
            self._future = None
            self._follow()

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

    @property
    def losing_arrow(self) -> Action | None:
        """The arrow for the press that lost the room, while the player is just before it."""
        if not self._mistake or self._mistake.moves_back(self._position) or self._game.awake:
            return None
        move = self._mistake.move
        return self._game.arrow(move) if isinstance(move, Direction) else None

    def ghosts(self) -> Ghosts | None:
        """Return the ghosts of the losing move, the next move or the waypoint, if one has been revealed."""
        if mistake := self._mistake:
            return _move_ghosts(mistake.before, mistake.move)._replace(lost_from=mistake.before)
        if move := self._next_move:
            return _move_ghosts(self._position.board, move)
        if not self._waypoint_path:
            return None
        done = self._waypoint_path.index(self._position.board)
        return _waypoint_ghosts(tuple(self._waypoint_path[done:]), tuple(self._waypoint_moves[done:]))

    def notice(self) -> Notice | None:
        """Return the hint or warning to show now, if there is one."""
        if self._game.won:
            return None
        if self._stage is HintStage.NUDGE:
            # A dollar sign in the author's text must not be taken for the name of a key.
            nudge = nudge_of(self._game.puzzle).replace("$", "$$")
            return Notice("A nudge", f"{nudge}\n\n$hint again says whether you can win from here.")
        if self._mistake:
            return self._mistake.notice(self._game)
        if self._stage is HintStage.NONE:
            if self.warn and self._advice and self._advice.rewind:
                return Notice(LOST, "$undo undoes a move, and $hint gives a nudge.", True)
            return self._waypoint_notice("")
        if self._advice is None:
            return COMPILING if self._jobs.compiling else Notice("Thinking\u2026")
        result = self._advice.result
        if self._game.board.room.sandbox:
            return Notice("This is a sandbox", "There is nothing to win, so slide as you like.")
        if result.status == "gave_up":
            return Notice("No hint this time", f"The search gave up: {result.reason}.")
        if result.status == "unsolvable":
            return Notice(LOST, "Nor was a way found from any earlier position.", True)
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
    def _nudge_is_due(self) -> bool:
        """Whether the nudge comes next. It does the first time, and whenever the player is at the start."""
        repeats = self._nudged and self._position.count
        return not (self._stage or self._mistake or repeats) and bool(nudge_of(self._game.puzzle))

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
            return Notice("There is a way up", "$click the window to see it.")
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

    def _follow(self) -> None:
        """Catch up with the game's position, and find the move that lost it if the player is to be told."""
        if (now := self._game.history.now) is not self._position:
            self._reset_for(now)
        if self.warn and now.count and not now.board.won and not now.board.room.sandbox:
            self._request()
        if self._advice and self._advice.rewind and not self._mistake:
            warned = self.warn and self._stage is HintStage.NONE and not self._nudge_is_due
            if warned or self._stage is HintStage.VERDICT:
                self._mistake = mistake_in(now, self._advice, self._game.puzzle.catch)

    def _reset_for(self, position: Position) -> None:
        if self._mistake and not self._mistake.bears_on(position):
            self._mistake = None
        if position.board not in self._waypoint_path[:-1]:
            self._waypoint_path = []
        self.drop()
        self._position, self._advice, self._solver_failed = position, None, False


def _move_ghosts(board: Board, move: Move) -> Ghosts:
    return landing(board, move) if isinstance(move, Direction) else _walk_ghosts(board, move)


# These two are cached because they are called in every frame.
_waypoint_ghosts = lru_cache(maxsize=2)(ghosts_at_end)


@lru_cache(maxsize=2)
def _walk_ghosts(board: Board, walk: Walk) -> Ghosts:
    """Return the gold box at the end of a walk, and the hero's path there."""
    legs = route_of(board, walk) or []
    return Ghosts(board.made(walk), trail=tuple(trail_of(board, legs)))

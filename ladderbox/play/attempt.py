"""One sitting at a puzzle: the game, with its hints, its par and any solution that is being watched."""

from collections.abc import Callable
from contextlib import suppress

from ladderbox.core.errors import PuzzleError
from ladderbox.hosts.seams import Jobs
from ladderbox.interaction.actions import CAMERA_ACTIONS, Action
from ladderbox.interaction.notice import Notice
from ladderbox.levels.puzzle import Puzzle
from ladderbox.play import walk_input
from ladderbox.play.camera import can_swing
from ladderbox.play.game import Game
from ladderbox.play.hinting.hints import Hints
from ladderbox.play.par_lookup import ParLookup
from ladderbox.play.solution_replay import SolutionReplay
from ladderbox.profile.bookmark import Bookmark
from ladderbox.profile.settings import Settings
from ladderbox.search.result import Par

_WARNINGS_ON = Notice(
    "Warnings are on", "You will be told when a position cannot be won. $warnings turns them off."
)
_RESUMED = Notice("As you left it", "$restart starts afresh.")
_PAUSED = Notice("Paused, as you left it", "Move to go on.")
_MESSAGE_SECONDS = 3


class Attempt:
    """A puzzle being played. `on_win` is given the count of moves, the moves, and whether they had help."""

    def __init__(
        self, puzzle: Puzzle, settings: Settings, jobs: Jobs, on_win: Callable[[int, str, bool], None]
    ) -> None:
        self._settings, self._jobs, self._on_win = settings, jobs, on_win
        self.game = Game(puzzle, settings.data.speed, settings.data.reduced_motion)
        self.hints = Hints(self.game, jobs)
        self.hints.warn = settings.data.warn_when_lost
        self.replay: SolutionReplay | None = None
        self.par_lookup: ParLookup | None = None
        self._won = self.won_with_help = False
        self._message: Notice | None = None
        self._message_seconds = 0.0

    def follow_settings(self) -> None:
        """Take up the settings, which may have been changed from the level's menu."""
        chosen, game = self._settings.data, self.game
        game.speed, self.hints.warn = chosen.speed, chosen.warn_when_lost
        game.camera.swings = can_swing(game.puzzle.start.room) and not chosen.reduced_motion

    @property
    def shown_game(self) -> Game:
        """The game on screen, which is the replay's while there is one."""
        return self.replay.game if self.replay else self.game

    @property
    def par(self) -> Par | None:
        """The par to show during play, if the file gives one. With walks, the search's is the truer."""
        puzzle = self.game.puzzle
        found = self.par_lookup.par if self.par_lookup and puzzle.start.room.has_walks else None
        return None if puzzle.par is None else found or Par(puzzle.par, puzzle.exact)

    def notice(self) -> Notice | None:
        if self.replay:
            return Notice(self.replay.title, "Any direction stops it.")
        notice = self._message or self.hints.notice() or walk_input.notice(self.game)
        if awake := self.game.awake:
            return _PAUSED if awake.paused else awake.game.notice or notice
        return notice

    def resume(self, bookmark: Bookmark) -> None:
        self.game.restore(bookmark)
        if self.game.history.now.count and not self.game.awake:
            self._say(_RESUMED)

    def act(self, action: Action | None) -> None:
        """Do what an action asks. While a solution is being watched, all but the camera's stop it."""
        if self.replay:
            if action in CAMERA_ACTIONS and not self.replay.game.awake:
                self.replay.game.act(action)
            else:
                self._watch(None)
            return
        self.game.previewing = self._message = None
        if action is Action.HINT:
            self.hints.ask()
        elif action is Action.WARNINGS:
            self.hints.warn = not self.hints.warn
            self._settings.set("warn_when_lost", self.hints.warn)
            self._say(_WARNINGS_ON if self.hints.warn else Notice("Warnings are off"))
        elif action is Action.WATCH:
            if self.game.celebrating and self.par_lookup and self.par_lookup.moves is not None:
                self.game.note_help()
                self._watch(SolutionReplay(self.game, self.par_lookup.moves))
        elif action:
            self.game.act(action)
        self._follow()

    def watch_best(self, moves: str, had_help: bool) -> None:
        """Show the player's best solution. One that was won with help has that help's moves in it."""
        with suppress(PuzzleError):
            if moves and self.game.puzzle.wins(moves):
                if had_help:
                    self.game.note_help()
                self._watch(SolutionReplay(self.game, moves, "Your best solution"))

    def watch_pasted(self, moves: str) -> None:
        """Show winning moves from elsewhere, which is help. A walk is paused, since it may be in mid-air."""
        self.game.note_help()
        if self.game.awake and not self.game.won:
            self.game.awake.paused = True
        self._watch(SolutionReplay(self.game, moves, "The pasted solution"))

    def advance(self, seconds: float) -> None:
        (self.replay or self.game).advance(seconds)
        if self.replay and self.replay.over:
            self._watch(None)
        self._follow()
        self._message_seconds -= seconds
        if self._message_seconds < 0:
            self._message = None

    def drop_searches(self) -> None:
        self.hints.drop()
        if self.par_lookup and self.par_lookup.pending:
            self.par_lookup.drop()
            self.par_lookup = None

    def _follow(self) -> None:
        self.hints.update()
        game, just_won = self.game, self.game.won and not self._won
        self._won, moves = game.won, game.history.now.count
        if just_won:
            self.won_with_help = game.helped
            self._on_win(moves, game.history.now.moves(), game.helped)
        # A room with walks is searched at once, since the par in its file may not be exact.
        if self.par_lookup is None if game.board.room.has_walks else just_won:
            self.par_lookup = ParLookup(game.puzzle, moves, self._jobs)

    def _watch(self, replay: SolutionReplay | None) -> None:
        self.game.camera.let_go()
        self.replay = replay

    def _say(self, notice: Notice) -> None:
        self._message, self._message_seconds = notice, _MESSAGE_SECONDS

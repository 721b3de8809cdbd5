"""Playing a puzzle: the screen passes keys and the mouse to a `Game`, and draws it."""

import math
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ladderbox.core.errors import PuzzleError
from ladderbox.core.words import counted, par_text
from ladderbox.hosts.seams import Jobs
from ladderbox.interaction.actions import ARROWS, CAMERA_ACTIONS, Action
from ladderbox.interaction.notice import COMPILING, Notice
from ladderbox.levels.playlist import Entry
from ladderbox.levels.puzzle import Puzzle
from ladderbox.play import walk_input
from ladderbox.play.awake import Awake
from ladderbox.play.game import Game
from ladderbox.play.hints import Hints
from ladderbox.play.inspector import Inspector
from ladderbox.play.par_lookup import ParLookup
from ladderbox.play.scores import par_remark
from ladderbox.play.solution_replay import SolutionReplay
from ladderbox.profile.bookmark import Bookmark
from ladderbox.profile.progress import Completion, Progress
from ladderbox.profile.settings import Settings
from ladderbox.scene.projection import Area
from ladderbox.search.result import Par
from ladderbox.ui.input.hero_input import HeroInput
from ladderbox.ui.input.keys import CAMERA_BUTTONS, Modifiers, Mouse
from ladderbox.ui.pictures.room_picture import RoomPicture
from ladderbox.ui.screens.level_screen import LevelScreen
from ladderbox.ui.screens.screen import Context, Screen
from ladderbox.ui.widgets import cards, hud, inspector_hud, side_hud
from ladderbox.ui.widgets.hud import Hud
from ladderbox.ui.widgets.lane_plan import GoTo, Plan
from ladderbox.ui.widgets.panel import Panel, unit_of

_SHORTEST_SWIPE = 28
_REPEATING = Action.UNDO, Action.REDO, Action.TICK_BACK, Action.TICK_ON
_WARNINGS_ON = Notice(
    "Warnings are on", "You will be told when a position cannot be won. $warnings turns them off."
)
_RESUMED = Notice("As you left it", "$restart starts afresh.")
_PAUSED = Notice("Paused, as you left it", "Press any key, or click, to go on.")
_MESSAGE_SECONDS = 3


class PuzzleScreen(LevelScreen[Puzzle]):
    """The screen for playing a puzzle, with its hints and the replay of a shortest solution."""

    def __init__(
        self,
        context: Context,
        entry: Entry,
        parent: Screen,
        progress: Progress,
        settings: Settings,
        jobs: Jobs,
    ) -> None:
        super().__init__(context, entry, parent, progress, settings)
        self.jobs = jobs
        self._pointer: tuple[float, float] | None = None
        self._free_column = Area(0, 0, 0, 0)
        self._swipe_from: tuple[float, float] | None = None
        self._par_lookup: ParLookup | None = None
        self._won = self._won_with_hint = False
        self._message: Notice | None = None
        self._message_until = 0.0
        self._input = HeroInput(self.bindings)
        self._begin(self.level)
        if bookmark := self.progress.begin(entry):
            self.game.restore(bookmark)
            if self.game.history.now.count and not self.game.awake:
                self._show_message(_RESUMED)

    @property
    def shown_game(self) -> Game:
        """The game on screen, which is the replay's while there is one."""
        return self.replay.game if self.replay else self.game

    def reload(self, puzzle: Puzzle) -> None:
        old = self.game
        if puzzle.start == old.puzzle.start:
            old.puzzle = replace(puzzle, start=old.puzzle.start)
        else:
            self._drop_searches()
            self._begin(puzzle)
            self.game.camera.viewpoint = old.camera.viewpoint
            if old.inspector:
                self.game.act(Action.MEASURE)

    def act(self, action: Hashable) -> None:
        if not self.replay:
            super().act(action)
        elif action in CAMERA_ACTIONS and not self.replay.game.awake:
            self.replay.game.act(action)
        else:
            self._set_replay(None)

    def play(self, action: Hashable) -> None:
        self.game.previewing = self._message = None
        if not self.game.inspector:
            self._pointer = None
        if action is Action.HINT:
            self.hints.ask()
        elif action is Action.WARNINGS:
            self.hints.warn = not self.hints.warn
            self.settings.set("warn_when_lost", self.hints.warn)
            self._show_message(_WARNINGS_ON if self.hints.warn else Notice("Warnings are off"))
        elif action is Action.WATCH:
            if self.game.celebrating and self._par_lookup and self._par_lookup.moves is not None:
                self.game.note_help()
                self._set_replay(SolutionReplay(self.game, self._par_lookup.moves))
        elif action is Action.BEST:
            with suppress(PuzzleError):
                if (moves := self.progress.best_solution(self.entry)) and self.level.wins(moves):
                    # A best that was won with help has that help's moves in it.
                    if self.progress.completion(self.entry) is Completion.HINTED_PAR:
                        self.game.note_help()
                    self._set_replay(SolutionReplay(self.game, moves, "Your best solution"))
        elif isinstance(action, Action):
            self.game.act(action)
        elif isinstance(action, GoTo):
            walk_input.send_to(self.game, action.cell)
        self._refresh()
        self.keep_place()

    def _show_message(self, notice: Notice) -> None:
        self._message, self._message_until = notice, self.clock + _MESSAGE_SECONDS

    def _refresh(self) -> None:
        self.hints.update()
        self.speaker.drain(self.shown_game.sounds)
        game, was_won = self.game, self._won
        self._won, moves = game.won, game.history.now.count
        if self._won and not was_won:
            self._won_with_hint = game.helped
            self.record_win(moves, game.history.now.moves(), hinted=self._won_with_hint)
        # A room with walks is searched at once, since the par in its file may not be exact.
        if self._par_lookup is None if game.board.room.has_walks else self._won and not was_won:
            self._par_lookup = ParLookup(game.puzzle, moves, self.jobs)

    def advance(self, seconds: float) -> None:
        (self.replay or self.game).advance(seconds)
        if self.replay and self.replay.over:
            self._set_replay(None)
        self._refresh()
        if self.clock > self._message_until:
            self._message = None

    def help(self) -> cards.Help:
        if self.game.awake:
            return cards.WALK_HELP if self.game.board.beds else cards.CLIMB_HELP
        return cards.PUZZLE_HELP

    def win(self) -> cards.Win | None:
        if self.replay or not self._par_lookup or not self.game.celebrating:
            return None
        moves, par = self.game.history.now.count, self._par_lookup.par
        score, remark = counted(moves, "move"), ""
        choices = [cards.Choice(Action.RESTART, "Play again", "$restart"), self.next_choice()]
        if par:
            score += f"  \u00b7  par {par_text(*par)}"
            remark = par_remark(moves - par.moves, self._won_with_hint)
            choices.insert(1, cards.Choice(Action.WATCH, "Watch par", "$watch"))
        elif self._par_lookup.pending:
            remark = " ".join(COMPILING[:2]) if self.jobs.compiling else "Working out par\u2026"
        heading = "Out of the window!" if self.game.puzzle.start.gold else "All in place!"
        return cards.Win(
            heading, score, remark, moves <= par.moves if par else None, tuple(choices), self._won_with_hint
        )

    def level_appearance(self) -> object:
        return self.picture, self.picture.appearance(self.clock), self._hud()

    def repeats(self, control: str) -> bool:
        busy = self.game.awake or self.replay or self.showing_help
        return not busy and self.bindings.in_a_level.get(control) in _REPEATING

    def draw_level(self) -> None:
        shown = self._hud()
        self.picture.draw_still(
            (shown, self.hovered, self.bindings.on_pad), partial(self._lay_out, shown), self.hovered
        )
        self.picture.draw_figures(self.clock, self.game.ghosts() or self.hints.ghosts(), self._pointer)
        if self.game.inspector and not self.replay:
            self._draw_inspector(self.game.inspector)

    def _lay_out(self, shown: Hud, panel: Panel) -> None:
        self._free_column = hud.lay_out(panel, shown)

    def _draw_inspector(self, inspector: Inspector) -> None:
        """Draw F3's overlay, on a panel of its own so that it lies over the boxes."""
        panel, projection, awake = self.graphics.readout, self.picture.scene.projection, self.game.awake
        measurements = awake and side_hud.measurements_of(awake.game.world.hero)
        key = (
            inspector,
            inspector.tick,
            projection,
            self._pointer,
            self.hovered,
            self._free_column,
            measurements,
        )
        if panel.owner != key:
            panel.begin(self.hovered, owner=key)
            if measurements:
                side_hud.lay_out_measurements(panel, measurements)
            else:
                shown = inspector_hud.describe(self.game, inspector, projection, self._pointer)
                inspector_hud.lay_out(panel, shown, self._free_column)
        panel.draw()

    def button_at(self, x: float, y: float) -> Hashable:
        inspecting = self.game.inspector and not (self.card or self.replay) and self.graphics.drawn is self
        return (inspecting and self.graphics.readout.button_at(x, y)) or super().button_at(x, y)

    def bookmark(self) -> Bookmark | None:
        return self.game.bookmark()

    def on_hide(self) -> None:
        super().on_hide()
        self._drop_searches()

    def _drop_searches(self) -> None:
        self.hints.drop()
        if self._par_lookup and self._par_lookup.pending:
            self._par_lookup.drop()
            self._par_lookup = None

    def press(self, control: str, shift: bool = False) -> None:
        bindings, awake = self.bindings, self.game.awake
        action, covered = bindings.in_a_level.get(control), self.card or self.replay
        if covered:
            # A player who is still jumping as the win card appears does not mean to dismiss it.
            if not (
                awake and control == bindings.keys[Action.JUMP] and not (self.showing_help or self.replay)
            ):
                super().press(control, shift)
        elif awake:
            self._press_awake(awake, control, shift)
        elif bindings.wakes(control) and self.game.board.can_wake:
            self.act(Action.WAKE)
        elif action in ARROWS and shift:
            self.game.previewing = action
        else:
            super().press(control, shift)

    def _press_awake(self, awake: Awake, control: str, shift: bool) -> None:
        """Give a key to the hero, unless it is for looking, for sleeping or, in a walk, for undoing."""
        action, awake.paused = self.bindings.in_a_level.get(control), False
        own = (Action.UP, Action.DOWN, Action.UNDO) if awake.board.beds else (Action.UP,)
        if action in own and control != self.bindings.keys[Action.JUMP]:
            self.act(action)
            return
        awake.stop()
        if not self._input.key(awake.game, control, True, awake.mirrored):
            super().press(control, shift)

    def release(self, control: str) -> None:
        if awake := self.game.awake:
            self._input.key(awake.game, control, False, awake.mirrored)
        else:
            self._input.release(None)
        if control in ("LSHIFT", "RSHIFT"):
            self.game.previewing = None

    def on_deactivate(self) -> None:
        super().on_deactivate()
        self.game.previewing = self._swipe_from = None
        self.shown_game.camera.let_go()
        self._input.release(self.game.awake.game if self.game.awake else None)

    def on_mouse_motion(self, x: float, y: float) -> None:
        was = self.hovered
        super().on_mouse_motion(x, y)
        self._pointer = None if self.card else (x, y)
        if (self.hovered in ARROWS or was in ARROWS) and not self.replay:
            self.game.previewing = next((arrow for arrow in ARROWS if arrow is self.hovered), None)

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: Mouse) -> None:
        camera, unit = self.shown_game.camera, unit_of(self.window)
        if camera.held:
            camera.drag(dx / unit, dy / unit)
        else:
            self.on_mouse_motion(x, y)

    def on_mouse_leave(self) -> None:
        super().on_mouse_leave()
        self.game.previewing = self._pointer = None

    def on_mouse_press(self, x: float, y: float, button: Mouse, held: Modifiers) -> None:
        super().on_mouse_press(x, y, button, held)
        if self.card or self.button_at(x, y) is not None:
            return
        if self.game.awake and not self.replay:
            self.game.awake.paused = False
            if button == Mouse.LEFT:
                walk_input.click(self.game, self.picture.scene.projection, x, y)
        elif button == Mouse.LEFT:
            self._swipe_from = x, y
        elif button in CAMERA_BUTTONS and not self.shown_game.awake:
            self._pointer = None
            self.shown_game.camera.grab()

    def on_mouse_release(self, x: float, y: float, button: Mouse) -> None:
        super().on_mouse_release(x, y, button)
        if button in CAMERA_BUTTONS:
            self.shown_game.camera.let_go()
        elif button == Mouse.LEFT and self._swipe_from:
            dx, dy = x - self._swipe_from[0], y - self._swipe_from[1]
            self._swipe_from = None
            if math.hypot(dx, dy) >= _SHORTEST_SWIPE * unit_of(self.window):
                self.act(ARROWS[self.game.camera.viewpoint.swiped(dx, dy)])
            elif not self.replay:
                walk_input.click(self.game, self.picture.scene.projection, x, y)

    def _begin(self, puzzle: Puzzle) -> None:
        settings = self.settings.data
        self.game = Game(puzzle, settings.speed, settings.reduced_motion)
        self.hints = Hints(self.game, self.jobs)
        self.hints.warn = settings.warn_when_lost
        self._par_lookup, self._won = None, False
        self._set_replay(None)

    def _set_replay(self, replay: SolutionReplay | None) -> None:
        self.game.camera.let_go()
        self.replay = replay
        self.picture = RoomPicture(self.graphics, self.shown_game, hud.room_area)

    def _hud(self) -> Hud:
        game = self.shown_game
        history, viewpoint = game.history, game.camera.viewpoint
        toolbar = hud.puzzle_toolbar(game, self.exit_buttons())
        notice, lit = self._message or self.hints.notice() or walk_input.notice(game), self.hints.arrow
        plan = None
        if awake := game.awake:
            notice = _PAUSED if awake.paused else awake.game.notice or notice
            plan = Plan(awake.board, awake.quarter, awake.lane, awake.crossing, awake.last_cell)
        if self.replay:
            notice = Notice(self.replay.title, "Press any direction, or $back, to stop.")
            lit = game.arrow(history.now.press) if history.now.press else None
        fill = self.bindings.fill
        notice = self.file_notice or (
            notice and Notice(fill(notice.heading), fill(notice.text), notice.warning)
        )
        moves, par = history.now.count, None
        if game.puzzle.par is not None:
            found = self._par_lookup.par if self._par_lookup and game.board.room.has_walks else None
            par = found or Par(game.puzzle.par, game.puzzle.exact)
        # The inspector's table takes the note's place.
        heading = self.heading._replace(note="") if game.inspector else self.heading
        return Hud(heading, notice, moves, par, toolbar, viewpoint, game.open_ways(), lit, plan)

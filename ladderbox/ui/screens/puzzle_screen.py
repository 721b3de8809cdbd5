"""Playing a puzzle: the screen passes input to an `Attempt`, and draws it."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from ladderbox.interaction.actions import ARROWS, Action
from ladderbox.interaction.notice import COMPILING, Notice
from ladderbox.levels.playlist import Entry
from ladderbox.levels.puzzle import Puzzle
from ladderbox.play import walk_input
from ladderbox.play.attempt import Attempt
from ladderbox.play.inspector import Inspector
from ladderbox.play.winning import Outcome, room_outcome
from ladderbox.profile.bookmark import Bookmark
from ladderbox.profile.progress import Completion
from ladderbox.scene.projection import Area
from ladderbox.scene.themes import theme_named
from ladderbox.ui.input.keys import Modifiers, Mouse
from ladderbox.ui.input.room_input import RoomInput
from ladderbox.ui.level_commands import puzzle_menu, puzzle_prompts, puzzle_toolbar
from ladderbox.ui.pictures.room_picture import RoomPicture
from ladderbox.ui.screens.dialog_screen import DialogScreen
from ladderbox.ui.screens.level_screen import LevelScreen
from ladderbox.ui.screens.screen import Context, Screen
from ladderbox.ui.widgets import hud, inspector_hud, room_help, side_hud
from ladderbox.ui.widgets.compass import Compass
from ladderbox.ui.widgets.help_card import Help
from ladderbox.ui.widgets.hud import Hud
from ladderbox.ui.widgets.lane_plan import GoOver, GoTo, Plan
from ladderbox.ui.widgets.panel import Panel
from ladderbox.ui.widgets.toolbar import ToolbarButton

_REPEATING = Action.UNDO, Action.REDO, Action.TICK_BACK, Action.TICK_ON


class PuzzleScreen(LevelScreen[Puzzle]):
    """The screen for playing a puzzle."""

    def __init__(self, context: Context, entry: Entry, parent: Screen) -> None:
        super().__init__(context, entry, parent)
        self._pointer: tuple[float, float] | None = None
        self._free_column = Area(0, 0, 0, 0)
        self._begin(self.level)
        if bookmark := self.progress.begin(entry):
            self.attempt.resume(bookmark)

    def _begin(self, puzzle: Puzzle) -> None:
        self.attempt = Attempt(puzzle, self.settings, self.jobs, self.record_win)
        # An author wants to know at once, and has nothing to spoil.
        self.attempt.hints.warn |= self.entry.testing
        self.game, self._input = self.attempt.game, RoomInput(self.attempt, self.bindings)
        self.picture = RoomPicture(self.graphics, self.game, hud.room_area)

    def reload(self, puzzle: Puzzle) -> None:
        old = self.game
        if puzzle.start == old.puzzle.start:
            old.puzzle = replace(puzzle, start=old.puzzle.start)
        else:
            self.attempt.drop_searches()
            self._begin(puzzle)
            self.game.camera.viewpoint = old.camera.viewpoint
            if old.inspector:
                self.game.act(Action.MEASURE)

    def act(self, action: Hashable) -> None:
        if self.attempt.replay:
            self.attempt.act(action if isinstance(action, Action) else None)
            self._follow()
        else:
            super().act(action)

    def play(self, action: Hashable) -> None:
        if not self.game.inspector:
            self._pointer = None
        if isinstance(action, GoTo):
            walk_input.send_to(self.game, action.cell)
        elif isinstance(action, GoOver):
            walk_input.send_over(self.game, *action)
        self.attempt.act(action if isinstance(action, Action) else None)
        if action is Action.BEST:
            had_help = self.progress.completion(self.entry) is Completion.HINTED_PAR
            self.attempt.watch_best(self.progress.best_solution(self.entry), had_help)
        self._follow()
        self.keep_place()

    def watch_pasted(self, moves: str) -> None:
        self._input.release_all()
        self.attempt.watch_pasted(moves)
        self._follow()

    def advance(self, seconds: float) -> None:
        self.attempt.advance(seconds)
        self._follow()

    def _follow(self) -> None:
        """Play the sounds of the game that is to be shown, and show it."""
        self.speaker.drain((game := self.attempt.shown_game).sounds)
        if self.picture.game is not game:
            self.picture = RoomPicture(self.graphics, game, hud.room_area)

    def own_menu(self) -> tuple[ToolbarButton, ...]:
        return puzzle_menu(self.game)

    def help(self) -> Help:
        if self.game.awake:
            return room_help.WALK_HELP if self.game.board.beds else room_help.CLIMB_HELP
        return room_help.PUZZLE_HELP

    def outcome(self) -> Outcome | None:
        if self.attempt.replay or not (lookup := self.attempt.par_lookup) or not self.game.celebrating:
            return None
        moves, par = self.game.history.now.count, self.attempt.par if lookup.pending else lookup.par
        outcome = room_outcome(moves, par, self.best_before, self.attempt.won_with_help)
        if lookup.pending and not par:
            waiting = " ".join(COMPILING[:2]) if self.jobs.compiling else "Working out par\u2026"
            return outcome._replace(remark=waiting)
        return outcome

    @property
    def can_watch_par(self) -> bool:
        return bool(self.attempt.par_lookup and self.attempt.par_lookup.par)

    def draw_won(self, shows: object, lay_out: Callable[[Panel, Area], None]) -> tuple[float, float] | None:
        def around_the_room(panel: Panel) -> None:
            lay_out(panel, self.picture.scene.projection.extent(self.game.board.size).scaled(1 / panel.unit))

        self.picture.draw_still((shows, self.hovered), around_the_room, self.hovered)
        self.picture.draw_figures(self.clock, self.progress.face)
        cell = self.game.way_out()
        return cell and self.picture.scene.projection.pixel([edge + 0.5 for edge in cell])

    def level_appearance(self) -> object:
        return self.picture, self.picture.appearance(self.clock), self._hud()

    def repeats(self, control: str) -> bool:
        busy = self.game.awake or self.attempt.replay or self.showing_help
        return not busy and self.bindings.in_a_level.get(control) in _REPEATING

    def draw_level(self) -> None:
        shown = self._hud()
        self.picture.draw_still((shown, self.hovered), partial(self._lay_out, shown), self.hovered)
        ghosts = None if self.attempt.replay else self.game.ghosts() or self.attempt.hints.ghosts()
        self.picture.draw_figures(self.clock, self.progress.face, ghosts, self._pointer)
        if self.game.inspector and not self.attempt.replay:
            self._draw_inspector(self.game.inspector)

    def _lay_out(self, shown: Hud, panel: Panel) -> None:
        self._free_column = hud.lay_out(panel, shown)

    def _draw_inspector(self, inspector: Inspector) -> None:
        """Draw F3's overlay, on a panel of its own so that it lies over the boxes."""
        game, projection, column = self.game, self.picture.scene.projection, self._free_column
        if game.awake:
            lines = side_hud.measurements_of(game.awake.game.world.hero)
            self.graphics.readout.show(lambda panel: side_hud.lay_out_measurements(panel, lines), key=lines)
        else:
            self.graphics.readout.show(
                lambda panel: inspector_hud.lay_out(
                    panel, game, inspector, projection, self._pointer, column
                ),
                self.hovered,
                (inspector, inspector.tick, projection, self._pointer, column),
            )

    @property
    def panels(self) -> tuple[Panel, ...]:
        inspecting = self.game.inspector and not (self.card or self.attempt.replay)
        return (self.top_panel, self.graphics.readout) if inspecting else super().panels

    def button_at(self, x: float, y: float) -> Hashable:
        inspecting = self.graphics.readout in self.panels and self.graphics.drawn is self
        return (inspecting and self.graphics.readout.button_at(x, y)) or super().button_at(x, y)

    def bookmark(self) -> Bookmark | None:
        return self.game.bookmark()

    def on_show(self) -> None:
        self.attempt.follow_settings()
        self.attempt.hints.warn |= self.entry.testing

    def on_hide(self) -> None:
        super().on_hide()
        # A hint stays while the player uses the menu, perhaps to turn the room.
        if not isinstance(self.router.current, DialogScreen):
            self.attempt.drop_searches()

    def press(self, control: str, shift: bool = False) -> None:
        if not (self.card or self.attempt.replay):
            if action := self._input.press(control, shift):
                self.act(action)
        # A player who is still jumping as the win is shown does not mean to dismiss it.
        elif not (self.win() and self.game.awake and control == self.bindings.keys[Action.JUMP]):
            super().press(control, shift)

    def release(self, control: str) -> None:
        self._input.release(control)

    def on_deactivate(self) -> None:
        super().on_deactivate()
        self._input.release_all()

    def on_mouse_motion(self, x: float, y: float) -> None:
        was = self.hovered
        super().on_mouse_motion(x, y)
        self._pointer = None if self.card else (x, y)
        if (self.hovered in ARROWS or was in ARROWS) and not self.attempt.replay:
            self.game.previewing = next((arrow for arrow in ARROWS if arrow is self.hovered), None)

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: Mouse) -> None:
        camera, unit = self.attempt.shown_game.camera, self.graphics.scale.unit
        if camera.held:
            self._pointer = None
            camera.drag(dx / unit, dy / unit)
        else:
            self.on_mouse_motion(x, y)

    def on_mouse_leave(self) -> None:
        super().on_mouse_leave()
        self.game.previewing = self._pointer = None

    def on_mouse_press(self, x: float, y: float, button: Mouse, held: Modifiers) -> None:
        super().on_mouse_press(x, y, button, held)
        if not self.card and self.button_at(x, y) is None:
            self._input.pointer_down(x, y, button, self.picture.scene.projection)

    def on_mouse_release(self, x: float, y: float, button: Mouse) -> None:
        super().on_mouse_release(x, y, button)
        if arrow := self._input.pointer_up(
            x, y, button, self.picture.scene.projection, self.graphics.scale.unit
        ):
            self.act(arrow)

    def _hud(self) -> Hud:
        attempt, game, fill = self.attempt, self.attempt.shown_game, self.bindings.fill
        now, hints = game.history.now, attempt.hints
        lit, losing = hints.arrow, hints.losing_arrow
        if attempt.replay:
            lit, losing = game.arrow(now.press) if now.press else None, None
        steering = (
            Plan(
                awake.board,
                awake.quarter,
                awake.lane,
                awake.crossing,
                awake.last_cell,
                theme_named(self.level.theme),
            )
            if (awake := game.awake)
            else Compass(game.camera.viewpoint, game.open_ways(), lit, losing, named=now.count < 2)
        )
        if notice := attempt.notice():
            notice = Notice(fill(notice.heading), fill(notice.text), notice.warning)
        return Hud(
            # The inspector's table takes the note's place.
            self.heading._replace(note="") if game.inspector else self.heading,
            self.file_notice or notice,
            now.count,
            attempt.par,
            puzzle_toolbar(game),
            () if attempt.replay else puzzle_prompts(game, self.bindings.by_touch),
            steering,
        )

"""Playing a side level: the screen turns keys into buttons for a `SideGame`, and draws it."""

import math
from collections.abc import Callable, Hashable
from contextlib import suppress

from ladderbox.core.errors import PuzzleError
from ladderbox.interaction.actions import Action
from ladderbox.interaction.notice import Notice
from ladderbox.levels.playlist import Entry
from ladderbox.levels.side_level import SideLevel
from ladderbox.levels.text import LONGEST_HINT, printable
from ladderbox.platformer.course import Ability
from ladderbox.platformer.grapple import best_anchor
from ladderbox.play.side.ghost import Ghost
from ladderbox.play.side_game import SideGame, timer_text
from ladderbox.play.winning import Outcome, clicked_outcome, race_outcome
from ladderbox.profile.bookmark import Bookmark
from ladderbox.profile.progress import Completion
from ladderbox.scene.faces import wearing
from ladderbox.scene.projection import Area, Projection
from ladderbox.scene.quads import Quads, joined
from ladderbox.scene.side import marks, props
from ladderbox.scene.side.camera import FollowingCamera, placed_extent, point_under
from ladderbox.scene.side.surroundings import surroundings
from ladderbox.scene.side.tiles import tile_range
from ladderbox.scene.themes import Theme, theme_named
from ladderbox.ui.input.hero_input import HeroInput
from ladderbox.ui.input.keys import Modifiers, Mouse
from ladderbox.ui.level_commands import HINT, MENU, RESTART, UNDO
from ladderbox.ui.pictures.sharp_painting import paint_sharply
from ladderbox.ui.pictures.tile_cache import TileCache
from ladderbox.ui.screens.level_screen import LevelScreen
from ladderbox.ui.screens.screen import Context, Screen
from ladderbox.ui.widgets import side_hud
from ladderbox.ui.widgets.help_card import Help
from ladderbox.ui.widgets.panel import Panel
from ladderbox.ui.widgets.side_hud import Readout, SideHud
from ladderbox.ui.widgets.toolbar import ToolbarButton

_RESUMED, _PAUSED = "As you left it", "Paused"
_WATCHING = Notice("Your best run", "Move to stop it.")
_WATCHING_PASTED = _WATCHING._replace(heading="The pasted solution")
# A hand that clicks twice at one spot drifts by up to this many units.
_SAME_SPOT = 6


class SideScreen(LevelScreen[SideLevel]):
    """The screen for playing a side level."""

    game: SideGame
    _own_game: SideGame | None  # It waits here while a replay is shown.

    def __init__(self, context: Context, entry: Entry, parent: Screen) -> None:
        super().__init__(context, entry, parent)
        self._input, self._tiles = HeroInput(self.bindings), TileCache(self.graphics.painter)
        self._pointer: tuple[float, float] | None = None
        self._clicked_at: tuple[float, float] | None = None
        self._mousing = False  # The mouse was used after the hero's keys, so its marks on crates are shown.
        self._measuring = self._showing_hint = False
        self._paused: str | None = None  # the heading of the pause's card
        self._watching = _WATCHING
        self._begin(self.level)
        bookmark = self.progress.begin(entry)
        self._helped = bool(bookmark and bookmark.hinted)
        if bookmark and bookmark.run:
            self.game.restore(bookmark.run)
            # The game waits for input, since the hero may have been left in mid-air.
            self._paused = _RESUMED

    def reload(self, level: SideLevel) -> None:
        if level.start != self.game.course:
            self._begin(level)

    def play(self, action: Hashable) -> None:
        if self._own_game:
            self._stop_watching()
        elif action is Action.RESTART:
            self.game.restart()
            self._ghost, self._paused = Ghost(self.progress.ghost(self.entry)), None
        elif action is Action.UNDO:
            self.game.undo_push()
        elif action is Action.BEST and (replay := self.progress.best_solution(self.entry)):
            with suppress(PuzzleError):
                self._watch(replay, _WATCHING)
                self._helped |= self.progress.completion(self.entry) is Completion.HINTED_PAR
        elif action is Action.PAUSE and not self._paused:
            self.pause()
            self._paused = None if self.game.world.won else _PAUSED
        elif action in (Action.PAUSE, Action.CONFIRM):
            self._paused = None
        elif action is Action.MEASURE:
            self._measuring = not self._measuring
        elif action is Action.HINT:
            self._showing_hint = not self._showing_hint

    def watch_pasted(self, moves: str) -> None:
        self._watch(moves, _WATCHING_PASTED)
        self._helped = True

    def _watch(self, replay: str, notice: Notice) -> None:
        (shown := SideGame(self.level.start, self.settings.data.reduced_motion)).play_back(replay)
        self._input.release(self.game)
        self._own_game, self.game = self._own_game or self.game, shown
        self._watching, self._paused = notice, None

    def _stop_watching(self) -> None:
        self.game, self._own_game = self._own_game or self.game, None
        self._paused = _RESUMED if self.game.ticks and not self.game.world.won else None

    def resume(self) -> None:
        self._paused = None

    def pause(self) -> None:
        if not self.game.world.won:
            # Until the timer starts there is nothing to stop.
            self._paused = self._paused or (_PAUSED if self.game.ticks else None)
            self._input.release(self.game)

    def advance(self, seconds: float) -> None:
        game = self.game
        if self._paused:
            return
        game.aim = None
        # A replay cannot say where the pointer was, and a test's replay is kept.
        if (
            self._pointer
            and Ability.GRAPPLE in game.course.abilities
            and not (self.entry.testing or self._own_game)
        ):
            x, y = self.point_at(*self._pointer)
            game.aim = int(x // 1), int(y // 1)
        was_won = game.world.won
        game.advance(seconds)
        self.speaker.drain(game.sounds)
        if self._own_game:
            if game.celebrating:
                self._stop_watching()
        elif game.world.won and not was_won:
            self._won_with_help, self._helped = self._helped, False
            score = None if game.clicked else game.ticks
            self.record_win(score, game.winning_replay(), self._won_with_help, game.path.packed())

    @property
    def panels(self) -> tuple[Panel, ...]:
        return super().panels if self.card else (self.top_panel, self.graphics.readout)

    def own_menu(self) -> tuple[ToolbarButton, ...]:
        return ()

    def on_show(self) -> None:
        self.game.reduced_motion = self.game.animation.reduced_motion = self.settings.data.reduced_motion

    def help(self) -> Help:
        return side_hud.side_help(self.level)

    def outcome(self) -> Outcome | None:
        if self._own_game or not self.game.celebrating:
            return None
        if self.game.clicked:
            return clicked_outcome(self.game.world.crates.pushes)
        outcome = race_outcome(self.game.ticks, self.level.target, self.best_before, self._won_with_help)
        return outcome._replace(remark="A test sets no record.") if self.entry.testing else outcome

    def point_at(self, x: float, y: float) -> tuple[float, float]:
        """Return the place in the level, in tiles, that is under a pixel of the window."""
        return point_under(self.game.camera.projection(self._view()), x, y)

    def level_appearance(self) -> object:
        game = self.game
        if self.win():
            return None
        if self._paused or (game.at_rest and not (game.ticks and self._ghost.place(game.ticks))):
            return self._paused, self._notice(), timer_text(game.ticks), game.animation.blinking
        return self.clock

    def draw_level(self) -> None:
        hud = SideHud(
            self.heading, self._controls, self.game.course.abilities, self._toolbar(), self._input.touched
        )
        self.draw_hud(
            (hud, self.game.course), theme_named(self.level.theme), lambda panel: side_hud.lay_out(panel, hud)
        )
        self._draw_course()
        self._draw_readout()

    def draw_won(self, shows: object, lay_out: Callable[[Panel, Area], None]) -> tuple[float, float]:
        view, (x, y) = self._view(), self.game.animation.place(1)

        def around_the_level(panel: Panel) -> None:
            side_hud.lay_out_bars(panel)
            lay_out(panel, view.scaled(1 / panel.unit))

        self.draw_hud(shows, theme_named(self.level.theme), around_the_level)
        self._draw_course()
        return self.game.camera.projection(view).pixel((x, y + 0.4, 0))

    def paint_behind_hud(self, theme: Theme) -> None:
        graphics, course, view = self.graphics, self.game.course, self._view()

        def paint() -> None:
            projection = FollowingCamera(course, *course.start).projection(view)
            around = surroundings(course, theme, projection, view)
            graphics.painter.paint_sky(theme)
            paint_sharply(graphics.painter, around, projection)

        graphics.room_cache.draw((course, theme), paint)

    def _draw_course(self) -> None:
        course, view = self.game.course, self._view()
        projection = self.game.camera.projection(view)
        with self.graphics.painter.clipped(placed_extent(course, projection).within(view)):
            self._tiles.draw(course, theme_named(self.level.theme), projection, view)
            self.graphics.painter.paint_flat(self._figures(projection, view), projection)

    def bookmark(self) -> Bookmark | None:
        run = (self._own_game or self.game).run()
        return Bookmark(run=run, hinted=self._helped) if run or self._helped else None

    def press(self, control: str, shift: bool = False) -> None:
        # The key that jumps must not also go on from a win. A gamepad has no other button for that.
        if self.showing_help or (self.card and control == "PAD_A"):
            super().press(control, shift)
        elif self._own_game:
            self._stop_watching()
        elif self._input.key(self.game, control, True):
            self._paused, self._mousing = None, False
        elif control in self.bindings.pausing:
            self.act(Action.PAUSE)
        elif control == "PAD_LEFTTRIGGER":
            self.act(Action.UNDO)
        else:
            super().press(control, shift)

    def release(self, control: str) -> None:
        self._input.key(self.game, control, down=False)

    def on_mouse_press(self, x: float, y: float, button: Mouse, held: Modifiers) -> None:
        super().on_mouse_press(x, y, button, held)
        if self.card or self.button_at(x, y) or not self._view().holds(x, y):
            return
        # The click that brings the window back must not send the hero anywhere.
        if self._own_game:
            self._stop_watching()
        elif self._paused:
            self._paused = None
        elif button == Mouse.LEFT:
            self.game.click(*self.point_at(x, y), self._at_last_click(x, y))
            self._clicked_at = x, y
        elif button == Mouse.RIGHT:
            self.game.roll_towards(self.point_at(x, y)[0])

    def _at_last_click(self, x: float, y: float) -> bool:
        last = self._clicked_at
        return last is not None and math.dist(last, (x, y)) <= _SAME_SPOT * self.graphics.scale.unit

    def on_deactivate(self) -> None:
        super().on_deactivate()
        self._input.release(self.game)

    def on_mouse_motion(self, x: float, y: float) -> None:
        super().on_mouse_motion(x, y)
        self._pointer, self._mousing = (x, y), True

    def on_mouse_leave(self) -> None:
        super().on_mouse_leave()
        self._pointer = None

    def _begin(self, level: SideLevel) -> None:
        self.game = SideGame(level.start, self.settings.data.reduced_motion)
        self._own_game = None
        # Once a solution has been shown, the next win has had help, even after a restart.
        self._helped = self._won_with_help = False
        self._ghost = Ghost(self.progress.ghost(self.entry))
        self._paused = None
        self._controls = side_hud.controls_for(level.start)

    def _toolbar(self) -> tuple[ToolbarButton, ...]:
        can_undo = self.game.world.crates.pushes > 0 and not self.game.world.won
        return (
            UNDO._replace(label="Undo a push", key="$undo_push", enabled=can_undo),
            RESTART,
            HINT._replace(enabled=bool(self.level.hint), on=self._showing_hint and bool(self.level.hint)),
            MENU,
        )

    def _notice(self) -> Notice | None:
        hint = self._showing_hint and printable(self.level.hint, LONGEST_HINT)
        said = self._watching if self._own_game else self.game.notice
        news = self.file_notice or (said and said._replace(text=self.bindings.fill(said.text)))
        return news or (Notice("Hint", hint) if hint else None)

    def _view(self) -> Area:
        """Return the area that shows the level, in whole pixels."""
        (width, height), unit = self.window.size, self.graphics.scale.unit
        return Area(
            *(
                round(edge * unit)
                for edge in side_hud.level_area(width / unit, height / unit, self.bindings.by_touch)
            )
        )

    def _figures(self, projection: Projection, view: Area) -> Quads:
        game, world = self.game, self.game.world
        between = 1 if world.won else game.between
        parts = [props.props(world, between, *tile_range(projection, view))]
        may_throw = Ability.GRAPPLE in world.course.abilities and not world.hero.anchor and not world.won
        if may_throw and (anchor := best_anchor(world.hero, world.terrain, game.aim)):
            parts.append(marks.anchor_mark(anchor))
        if (
            game.ticks
            and not (world.won or self._own_game)
            and (place := self._ghost.place(game.ticks - 1 + between))
        ):
            parts.append(marks.ghost(*place))
        parts.append(wearing(game.figures(), self.progress.face))
        if self._pointer and self._mousing and not self._own_game:
            parts.append(game.push_marks(*self.point_at(*self._pointer), self._at_last_click(*self._pointer)))
        if self._measuring:
            parts.append(marks.measurements(*game.animation.place(between), game.trail))
        return joined(*parts)

    def _draw_readout(self) -> None:
        measurements = side_hud.measurements_of(self.game.world.hero) if self._measuring else ()
        target = f"target {timer_text(self.level.target)[:-2]}" if self.level.target else ""
        readout = Readout(
            self.heading, timer_text(self.game.ticks), target, self._notice(), measurements, self._paused
        )
        self.graphics.readout.show(
            lambda panel: side_hud.lay_out_readout(panel, readout), key=(self, readout)
        )

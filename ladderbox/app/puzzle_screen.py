"""Playing a puzzle: keys and the mouse go to a `Game`, and the game goes to the screen."""

import math
from collections.abc import Hashable
from dataclasses import replace
from typing import TYPE_CHECKING

import arcade

from ladderbox.app import cards, hud
from ladderbox.app.hud import Hud, Tool
from ladderbox.app.keys import SHIFTS, action_for
from ladderbox.app.level_screen import LevelScreen
from ladderbox.app.panel import unit_of
from ladderbox.app.room_picture import RoomPicture
from ladderbox.levels.text import counted
from ladderbox.play.actions import ARROWS, Action
from ladderbox.play.game import Game
from ladderbox.play.playlist import Entry

if TYPE_CHECKING:
    from ladderbox.app.window import GameWindow

_SHORTEST_SWIPE = 28


class PuzzleScreen(LevelScreen):
    help = cards.PUZZLE_HELP

    def __init__(self, window: "GameWindow", entry: Entry) -> None:
        super().__init__(window, entry)
        assert entry.level
        self.game = Game(entry.level)
        self.picture = RoomPicture(window, self.game)
        self._pointer: tuple[int, int] | None = None
        self._swipe_from: tuple[int, int] | None = None

    def reload(self) -> None:
        puzzle = self.entry.level
        assert puzzle
        if puzzle.start == self.game.puzzle.start:
            self.game.puzzle = replace(puzzle, start=self.game.puzzle.start)
        else:
            viewpoint = self.game.camera.viewpoint
            self.game = Game(puzzle)
            self.game.camera.viewpoint = viewpoint
            self.picture = RoomPicture(self.window, self.game)

    def play(self, action: Hashable) -> None:
        if isinstance(action, Action):
            self.game.previewing = self._pointer = None
            self.game.act(action)
            if self.game.board.won:
                self.entry.record(self.game.history.now.count)

    def advance(self, seconds: float) -> None:
        self.game.advance(seconds)

    def win(self) -> cards.Win | None:
        if not self.game.celebrating:
            return None
        presses, par = self.game.history.now.count, self.game.puzzle.par
        score, remark = counted(presses, "move"), ""
        if par is not None:
            score += f"  \u00b7  par {par}"
            remark = "There is no shorter way." if presses == par else f"It can be done in {par}."
        heading = "Out of the window!" if self.game.puzzle.start.gold else "All in place!"
        choices = cards.Choice(Action.RESTART, "Play again", "R"), self.next_choice()
        return cards.Win(heading, score, remark, None if par is None else presses <= par, choices)

    def draw_level(self) -> None:
        shown = self._hud()
        self.picture.update()
        shows = self.picture.stage, self.picture.quick, shown, self.hovered
        self.window.hud_layer.draw(shows, lambda: self._paint_hud(shown))
        self.picture.draw_figures(self.clock, self._pointer)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        action = action_for(symbol, modifiers)
        if action in ARROWS and modifiers & arcade.key.MOD_SHIFT and not self.card:
            self.game.previewing = action
        elif action:
            self.act(action)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if symbol in SHIFTS:
            self.game.previewing = None

    def on_deactivate(self) -> None:
        self.game.previewing = self._swipe_from = None

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        was = self.hovered
        super().on_mouse_motion(x, y, dx, dy)
        self._pointer = None if self.card else (x, y)
        if self.hovered in ARROWS or was in ARROWS:
            self.game.previewing = next((arrow for arrow in ARROWS if arrow is self.hovered), None)

    def on_mouse_leave(self, x: int, y: int) -> None:
        super().on_mouse_leave(x, y)
        self.game.previewing = self._pointer = None

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        super().on_mouse_press(x, y, button, modifiers)
        if button == arcade.MOUSE_BUTTON_LEFT and not self.card and self.top_panel.button_at(x, y) is None:
            self._swipe_from = x, y

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        super().on_mouse_release(x, y, button, modifiers)
        if button == arcade.MOUSE_BUTTON_LEFT and self._swipe_from:
            dx, dy = x - self._swipe_from[0], y - self._swipe_from[1]
            self._swipe_from = None
            if math.hypot(dx, dy) >= _SHORTEST_SWIPE * unit_of(self.window):
                self.act(ARROWS[self.game.camera.viewpoint.swiped(dx, dy)])

    def _hud(self) -> Hud:
        game, history, viewpoint = self.game, self.game.history, self.game.camera.viewpoint
        view = ("iso_view", "Corner") if viewpoint.side else ("side_view", "Side")
        tools = (
            Tool(Action.UNDO, "undo", "Undo", "Z", history.can_undo),
            Tool(Action.REDO, "redo", "Redo", "Y", history.can_redo),
            Tool(Action.RESTART, "restart", "Restart", "R", history.now.count > 0),
            Tool(Action.TURN_LEFT, "turn_left", "Turn", "Q"),
            Tool(Action.TURN_RIGHT, "turn_right", "Turn", "E"),
            Tool(Action.SWITCH_VIEW, *view, "Tab"),
            Tool(Action.BACK, "levels", "Levels", "Esc"),
            Tool(Action.HELP, "question", "Help", "F1"),
        )
        open_ways = game.open_ways()
        return Hud(
            self.heading, self.file_notice, history.now.count, game.puzzle.par, tools, viewpoint, open_ways
        )

    def _paint_hud(self, shown: Hud) -> None:
        # The renderer works on the room while the text is laid out.
        room = self.picture.room()
        self.window.hud.begin(self.hovered)
        hud.lay_out(self.window.hud, shown)
        self.window.room_layer.copy(room)
        self.window.hud.draw()

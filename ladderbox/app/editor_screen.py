"""The editor in the window: keys and the pointer go to a bench, and the bench goes to the screen."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import arcade
from arcade import key

from ladderbox.app import editor_files, editor_hud
from ladderbox.app.bench_picture import RoomBenchPicture, SideBenchPicture
from ladderbox.app.editor_hud import Command, EditorHud
from ladderbox.app.editor_keys import PANS, TYPED, command_for, help_dialog, tools_for
from ladderbox.app.keys import is_shortcut
from ladderbox.app.panel import unit_of
from ladderbox.app.screen import Screen
from ladderbox.core.errors import PuzzleError
from ladderbox.editing import room_edits, side_edits
from ladderbox.editing.answers import Overlay
from ladderbox.editing.bench import Piece
from ladderbox.editing.details import detail_rows
from ladderbox.editing.editor import Editor
from ladderbox.editing.findings import findings, standing
from ladderbox.editing.room_bench import RoomBench
from ladderbox.editing.side_bench import SideBench
from ladderbox.levels.files import FILE_CHECK_SECONDS
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.text import plain
from ladderbox.play.actions import CAMERA_ACTIONS, Action
from ladderbox.play.dialog import Button, Dialog
from ladderbox.play.notice import COMPILING, Notice, describe
from ladderbox.play.playlist import Entry
from ladderbox.scene.themes import theme_named

if TYPE_CHECKING:
    from ladderbox.app.window import GameWindow

_SAID_SECONDS = 5
_KEEP_THE_SOLUTION_UP = Command.EARLIER, Command.LATER, Command.SCRUB, Command.FIT, *CAMERA_ACTIONS
_ZOOM_STEP, _PAN_STEP = 1.2, 40
_PLATFORM_CHANGES = {
    Command.NARROWER: (-1, 0),
    Command.WIDER: (1, 0),
    Command.SLOWER: (0, -0.5),
    Command.FASTER: (0, 0.5),
}


class EditorScreen(Screen):
    name = "Editor"

    def __init__(self, window: "GameWindow", editor: Editor) -> None:
        super().__init__(window)
        self.editor = editor
        window.worker.warm_up()
        self._clock = self._watched_at = self._said_until = 0.0
        self._said, self._said_of = Notice(""), editor.level
        self._asked_about: object = None
        self._scrubbing = False
        self._set_bench()

    def act(self, action: Hashable) -> None:
        bench, editor, window = self.bench, self.editor, self.window
        bench.release()
        if action not in _KEEP_THE_SOLUTION_UP:
            bench.scrub_to(0)
        match action:
            case Piece():
                bench.choose(action)
            case Overlay() if action in bench.overlays:
                bench.overlay = None if bench.overlay is action else action
            case Action.UNDO:
                editor.document.undo()
            case Action.REDO:
                editor.document.redo()
            case Action.HELP:
                window.ask(help_dialog())
            case Action.BACK:
                self.leave(window.show_title)
            case Command.NEW:
                self.leave(partial(editor_files.ask_kind, window))
            case Command.OPEN:
                self.leave(window.show_shelf)
            case Command.SAVE:
                self._said_until = 0
                editor_files.save(window, editor, partial(self._say, "Saved."))
            case Command.COPY:
                editor_files.copy_code(window, editor.level, findings(editor).verdict.warning)
            case Command.TEST if editor.answers.problems:
                self._say(f"It cannot be played yet. {findings(editor).verdict.text}", warning=True)
            case Command.TEST:
                window.play(Entry("Test", editor.proved(), testing=True), self)
            case Command.DETAILS:
                window.ask(Dialog("Details", "", [Button("Done")], partial(detail_rows, editor), aside=True))
            case Command.FIT:
                bench.fit()
            case Command.EARLIER | Command.LATER:
                bench.scrub_by(1 if action is Command.LATER else -1)
            case _ if isinstance(bench, RoomBench):
                self._act_on_room(bench, action)
            case _ if isinstance(bench, SideBench):
                self._act_on_side_level(bench, action)
        self._follow_level()

    def _act_on_room(self, bench: RoomBench, action: Hashable) -> None:
        if action in (Action.TURN_LEFT, Action.TURN_RIGHT):
            bench.camera.turn(1 if action is Action.TURN_LEFT else -1)
        elif action in (Command.LAYER_UP, Command.LAYER_DOWN):
            bench.step_layer(1 if action is Command.LAYER_UP else -1)
        elif action is Command.ALL_LAYERS:
            bench.show_all()
        elif action in (Command.ROTATE, Command.MIRROR):
            self.editor.edit(room_edits.turned if action is Command.ROTATE else room_edits.mirrored)

    def _act_on_side_level(self, bench: SideBench, action: Hashable) -> None:
        if action is Command.FILL:
            bench.filling = not bench.filling
        elif action is Command.MIRROR:
            self.editor.edit(side_edits.mirrored)
        elif isinstance(action, Command) and action in _PLATFORM_CHANGES:
            bench.change_platform(*_PLATFORM_CHANGES[action])

    def leave(self, then: Callable[[], object]) -> None:
        if self.editor.at_risk and (failure := self.editor.scribe.failure):
            text = f"Not even a draft can be kept, so your changes would be lost.\n\n{describe(failure)}"
            self.window.ask(
                Dialog("Leave without saving?", text, [Button("Leave", then), Button("Stay")], warning=True)
            )
        else:
            then()

    def level_won(self, entry: Entry, replay: str | None) -> None:
        if entry.testing and replay and entry.level and entry.level.start == self.editor.level.start:
            self.editor.edit(partial(replace, solution=replay))
            self._say("Your run is now the level's solution.")

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if command := command_for(symbol, modifiers, self.bench):
            self.act(command)
        elif symbol == key.V and is_shortcut(modifiers):
            super().on_key_press(symbol, modifiers)

    def on_text(self, text: str) -> None:
        """Digits and marks are on other keys in other layouts, and text repeats while its key is held."""
        if text in "+=-":
            self.bench.zoom(1 / _ZOOM_STEP if text == "-" else _ZOOM_STEP)
        elif text.lower() in TYPED:
            self.act(TYPED[text.lower()])
        elif text.isdigit():
            self.act(next((piece for piece in self.bench.palette if piece.key == text), None))

    def on_text_motion(self, motion: int) -> None:
        if motion in PANS:
            self.bench.pan(*(way * _PAN_STEP * unit_of(self.window) for way in PANS[motion]))

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        super().on_mouse_motion(x, y, dx, dy)
        self.bench.pointer = (x, y) if self.bench.area.holds(x, y) else None

    def on_mouse_leave(self, x: int, y: int) -> None:
        super().on_mouse_leave(x, y)
        self.bench.pointer = None

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        super().on_mouse_press(x, y, button, modifiers)
        self._scrubbing = self.button_at(x, y) is Command.SCRUB
        if self._scrubbing:
            self._scrub_to(x)
        elif self.bench.area.holds(x, y) and button != arcade.MOUSE_BUTTON_MIDDLE:
            erasing, shift = button == arcade.MOUSE_BUTTON_RIGHT, bool(modifiers & key.MOD_SHIFT)
            self._within_limits(partial(self.bench.press, (x, y), erasing, shift))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        if buttons & arcade.MOUSE_BUTTON_MIDDLE:
            self.bench.pan(dx, dy)
        elif self._scrubbing:
            self._scrub_to(x)
        else:
            self._within_limits(partial(self.bench.drag, (x, y)))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.bench.release()
        self._scrubbing = False
        super().on_mouse_release(x, y, button, modifiers)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.bench.release()
        self.bench.zoom(_ZOOM_STEP ** min(3, max(-3, scroll_y)), about=(x, y))

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.bench.release()
        self.bench.pointer = None

    def on_show_view(self) -> None:
        self.editor.document.end_stroke()

    def on_update(self, delta_time: float) -> None:
        editor = self.editor
        self._clock += delta_time
        self.bench.advance(delta_time * self.window.settings.data.speed)
        self.window.speaker.drain(self.bench.cues)
        busy = self.bench.stroking or self.window.current_view is not self
        if self._clock - self._watched_at > FILE_CHECK_SECONDS and not busy:
            self._watched_at = self._clock
            if editor.watch():
                self._say("Reloaded from the file.")
            elif editor.theirs and editor.theirs is not self._asked_about:
                self._asked_about = editor.theirs
                if not isinstance(editor.theirs, PuzzleError):
                    editor_files.ask_whose(self.window, editor, Button("Keep mine", editor.keep_ours))
        self._follow_level()

    def on_draw(self) -> None:
        window, unit = self.window, unit_of(self.window)
        self._follow_level()
        self.bench.area = editor_hud.level_area(window.width / unit, window.height / unit).scaled(unit)
        hud = self._hud()
        shows = self, self._picture.update(self._clock), hud, self.hovered
        window.hud_layer.draw(shows, lambda: self._paint(hud))
        self._picture.draw_moving(self.bench.area.scaled(window.get_pixel_ratio()))

    def _paint(self, hud: EditorHud) -> None:
        self._picture.paint_still()
        self.window.hud.begin(self.hovered)
        editor_hud.lay_out(self.window.hud, hud)
        self.window.hud.draw()

    def _hud(self) -> EditorHud:
        editor, bench, found = self.editor, self.bench, findings(self.editor)
        if self.window.worker.compiling and editor.answers.pending:
            found = found._replace(verdict=COMPILING)
        elif isinstance(editor.theirs, PuzzleError):
            found = type(found)(Notice("The file has a mistake", describe(editor.theirs), True))
        return EditorHud(
            plain(editor.level.title, 80) or "Untitled",
            standing(editor),
            theme_named(editor.level.theme),
            bench.palette,
            bench.piece,
            self._said
            if self._clock < self._said_until and editor.level is self._said_of
            else Notice(bench.tip),
            found,
            bench.overlays,
            bench.overlay,
            editor.answers.working_on(bench.overlay),
            (bench.scrubbed, bench.solution_length),
            bench.scrub_text,
            bench.platform if isinstance(bench, SideBench) else None,
            tools_for(bench),
        )

    def _follow_level(self) -> None:
        self.editor.update()
        # A file that is reloaded, or an undo of that, may be of the other kind.
        if isinstance(self.editor.level, Puzzle) != isinstance(self.bench, RoomBench):
            self._set_bench()

    def _set_bench(self) -> None:
        self.bench: RoomBench | SideBench
        self._picture: RoomBenchPicture | SideBenchPicture
        if isinstance(self.editor.level, Puzzle):
            self.bench = room = RoomBench(self.editor)
            self._picture = RoomBenchPicture(self.window, room)
        else:
            self.bench = side = SideBench(self.editor)
            self._picture = SideBenchPicture(self.window, side)

    def _scrub_to(self, x: float) -> None:
        unit = unit_of(self.window)
        track = editor_hud.scrub_track(self.window.width / unit)
        self.bench.scrub_to(round((x / unit - track.left) / track.width * self.bench.solution_length))

    def _within_limits(self, stroke: Callable[[], None]) -> None:
        try:
            stroke()
        except PuzzleError as error:
            self._say(f"That would make {error}.", warning=True)

    def _say(self, text: str, warning: bool = False) -> None:
        self._said_of = self.editor.level
        self._said, self._said_until = Notice(text, warning=warning), self._clock + _SAID_SECONDS

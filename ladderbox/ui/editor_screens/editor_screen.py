"""The editor's screen: it turns keys and the pointer into commands and strokes, and lets time pass."""

import math
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from ladderbox.core.errors import PuzzleError
from ladderbox.editing.building import Builder
from ladderbox.editing.commands import Command
from ladderbox.editing.editor import Editor
from ladderbox.editing.tools import EditorTools
from ladderbox.interaction.dialog import Button, Dialog
from ladderbox.interaction.notice import describe
from ladderbox.levels.files import FILE_CHECK_SECONDS
from ladderbox.levels.level import Level
from ladderbox.levels.playlist import Entry
from ladderbox.levels.text import printable
from ladderbox.play.camera import Camera
from ladderbox.ui.editor_screens import editor_hud
from ladderbox.ui.editor_screens.answers_panel import scrub_track
from ladderbox.ui.editor_screens.downloads import download_buttons
from ladderbox.ui.editor_screens.editor_commands import EditorCommands
from ladderbox.ui.editor_screens.editor_files import EditorFiles
from ladderbox.ui.editor_screens.editor_keys import PANS, REPEATING, SHORTCUTS, command_for
from ladderbox.ui.editor_screens.editor_view import EditorView
from ladderbox.ui.input.keys import CAMERA_BUTTONS, Modifiers, Mouse
from ladderbox.ui.input.pinch import Pinch
from ladderbox.ui.screens.dialog_screen import DialogScreen
from ladderbox.ui.screens.screen import Context, Screen

_ZOOM_STEP, _PAN_STEP = 1.2, 40
# A finger that rolls by less than this many units is still a tap, and places one piece.
_ROLL = 8


class EditorScreen(Screen):
    """The screen for editing one level, of either kind."""

    name = "Editor"
    scrolls_smoothly = True
    shortcuts = SHORTCUTS.keys()

    def __init__(self, context: Context, editor: Editor, files: EditorFiles) -> None:
        super().__init__(context)
        self.editor, self._files = editor, files
        self.jobs.warm_up()
        self._builder = Builder(editor, self.jobs)
        self._view = EditorView(self.graphics, self.bindings, editor, self._builder, self.jobs)
        self._commands = EditorCommands(self, self._view, files, self._builder)
        self._file_checked_at = 0.0
        self._asked_about: object = None
        self._scrubbing = False
        self._tapped_at: tuple[float, float] | None = None
        self._held_camera: Camera | None = None
        # What a key types is ignored once the key itself has been used, as AZERTY's 6 types a minus.
        self._ignores_text = False

    @property
    def tools(self) -> EditorTools[Any]:
        return self._view.tools

    @property
    def subject(self) -> str:
        return f"Editing {printable(self.editor.level.title, 80) or 'a level'}"

    def act(self, action: Hashable) -> None:
        self._commands.act(action)

    def level_won(self, entry: Entry, replay: str | None) -> None:
        self._commands.keep_win(entry, replay)

    def appearance(self) -> object:
        return self._view.appearance(self.hovered)

    def on_draw(self) -> None:
        self._view.draw(self.hovered)

    def leave(self, then: Callable[[], object]) -> None:
        if self.editor.at_risk and (failure := self.editor.draft.writer.failure):
            text = f"Not even a draft can be kept, so your changes would be lost.\n\n{describe(failure)}"
            download = download_buttons(self.window, self.editor.proved())
            buttons = [Button("Leave", then), *download, Button("Stay")]
            self.router.ask(Dialog("Leave without saving?", text, buttons, warning=True))
        else:
            then()

    def on_key_press(self, key: str, held: Modifiers) -> None:
        command = command_for(key, held, self.tools)
        self._ignores_text = command is not None
        if command:
            self.act(command)
        elif key in PANS:
            self.tools.pan(*(way * _PAN_STEP * self.graphics.scale.unit for way in PANS[key]))

    def on_text(self, text: str) -> None:
        """Handle + and -, which are on different keys in each layout, and digits from the number pad."""
        if self._ignores_text:
            return
        if text in "+=-":
            self.tools.zoom(1 / _ZOOM_STEP if text == "-" else _ZOOM_STEP)
        elif text.isdigit():
            self.act(next((item for item in self.tools.palette if item.key == text), None))

    def repeats(self, control: str) -> bool:
        return control in REPEATING

    def on_deactivate(self) -> None:
        super().on_deactivate()
        self._end_drag()

    def on_mouse_motion(self, x: float, y: float) -> None:
        super().on_mouse_motion(x, y)
        self.tools.pointer = (x, y) if self.tools.area.holds(x, y) else None

    def on_mouse_leave(self) -> None:
        super().on_mouse_leave()
        self.tools.pointer = None

    def on_mouse_press(self, x: float, y: float, button: Mouse, held: Modifiers) -> None:
        super().on_mouse_press(x, y, button, held)
        self._tapped_at = (x, y) if self.bindings.by_touch else None
        if self._view.choosing:
            return
        self._scrubbing = self.button_at(x, y) is Command.SCRUB
        erasing, shift = button == Mouse.RIGHT, held.shift
        # Without Shift, these buttons erase and pan.
        if shift and button in CAMERA_BUTTONS:
            self._held_camera = self.tools.grab_camera()
        if self._scrubbing:
            self._scrub_to(x)
        elif self.tools.area.holds(x, y) and button != Mouse.MIDDLE and not self._held_camera:
            self._try_stroke(partial(self.tools.press, (x, y), erasing, shift))

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: Mouse) -> None:
        if self._held_camera:
            self._held_camera.drag(dx / self.graphics.scale.unit, dy / self.graphics.scale.unit)
        elif buttons & Mouse.MIDDLE:
            self.tools.pan(dx, dy)
        elif self._scrubbing:
            self._scrub_to(x)
        elif not self._tapped_at or math.dist(self._tapped_at, (x, y)) > _ROLL * self.graphics.scale.unit:
            self._tapped_at = None
            self._try_stroke(partial(self.tools.drag, (x, y)))

    def on_mouse_release(self, x: float, y: float, button: Mouse) -> None:
        self._end_drag()
        super().on_mouse_release(x, y, button)

    def on_mouse_scroll(self, x: float, y: float, up: float) -> None:
        self.tools.release()
        self.tools.zoom(_ZOOM_STEP ** min(3, max(-3, up)), about=(x, y))

    def on_pinch(self, pinch: Pinch) -> None:
        # The first finger to land began a stroke, which was not meant.
        self.tools.cancel_stroke()
        self.tools.pointer = None
        self.tools.pan(*pinch.moved)
        self.tools.zoom(pinch.spread, about=pinch.middle)

    def on_hide(self) -> None:
        super().on_hide()
        self._end_drag()
        self.tools.pointer = None
        if not isinstance(self.router.current, DialogScreen):
            self._builder.stop()

    def on_show(self) -> None:
        self._view.beside_a_form = False
        self.editor.document.end_stroke()

    def on_update(self, seconds: float) -> None:
        self._view.clock += seconds
        self.tools.reduced_motion = self.settings.data.reduced_motion
        self.tools.advance(seconds * self.settings.data.speed)
        self.speaker.drain(self.tools.sounds)
        if news := self._builder.update():
            self._view.say(news.heading, news.warning)
        busy = self.tools.stroking or self.router.current is not self
        if self._view.clock - self._file_checked_at > FILE_CHECK_SECONDS and not busy:
            self._check_file()
        self._view.follow_level()

    def _check_file(self) -> None:
        editor, self._file_checked_at = self.editor, self._view.clock
        if editor.check_file():
            self._view.say("Reloaded from the file.")
        elif isinstance(theirs := editor.file.outside_change, Level) and theirs is not self._asked_about:
            self._asked_about = theirs
            self._files.ask_about_conflict(editor, Button("Keep mine", editor.accept_outside_change))

    def _end_drag(self) -> None:
        self.tools.release()
        if self._held_camera:
            self._held_camera.let_go()
        self._scrubbing, self._held_camera = False, None

    def _scrub_to(self, x: float) -> None:
        unit = self.graphics.scale.unit
        track = scrub_track(editor_hud.answers_area(*(side / unit for side in self.window.size)))
        self.tools.scrub_to(round((x / unit - track.left) / track.width * self.tools.solution_length))

    def _try_stroke(self, stroke: Callable[[], None]) -> None:
        """Run part of a stroke. If it would break a limit on levels, show a warning instead."""
        try:
            stroke()
        except PuzzleError as error:
            self._view.say(f"That would make {error}.", warning=True)

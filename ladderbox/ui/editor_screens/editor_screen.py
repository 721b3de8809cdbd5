"""The editor's screen: it passes keys and the pointer to the `EditorTools`, and draws the result."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Any

from ladderbox.core.errors import PuzzleError
from ladderbox.editing.answers import Overlay
from ladderbox.editing.building import Builder
from ladderbox.editing.commands import Command
from ladderbox.editing.editor import Backup, Editor
from ladderbox.editing.findings import findings, save_status, solution_warning
from ladderbox.editing.ideas import EventChip, chips, ways_round, with_need
from ladderbox.editing.room_tools import RoomTools
from ladderbox.editing.side_tools import SideTools
from ladderbox.editing.tools import SELECT, EditorTools, PaletteItem
from ladderbox.hosts.seams import Jobs
from ladderbox.interaction.actions import CAMERA_ACTIONS, Action
from ladderbox.interaction.dialog import Button, Dialog
from ladderbox.interaction.notice import COMPILING, Notice, describe
from ladderbox.levels.files import FILE_CHECK_SECONDS
from ladderbox.levels.level import Level
from ladderbox.levels.playlist import Entry
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.levels.text import printable
from ladderbox.play.camera import Camera
from ladderbox.profile.settings import Settings
from ladderbox.scene.themes import theme_named
from ladderbox.ui.editor_screens import editor_hud
from ladderbox.ui.editor_screens.editor_files import EditorFiles
from ladderbox.ui.editor_screens.editor_forms import build_form, details_form, idea_form, resize_form
from ladderbox.ui.editor_screens.editor_hud import EditorHud
from ladderbox.ui.editor_screens.editor_keys import PANS, REPEATING, command_for, help_dialog, toolbar_for
from ladderbox.ui.editor_screens.editor_picture import RoomEditorPicture, SideEditorPicture
from ladderbox.ui.input.keys import CAMERA_BUTTONS, Modifiers, Mouse
from ladderbox.ui.screens.screen import Context, Screen
from ladderbox.ui.widgets.panel import unit_of

_MESSAGE_SECONDS = 5
_KEEPS_SCRUB_POSITION = Command.EARLIER, Command.LATER, Command.SCRUB, Command.FIT, *CAMERA_ACTIONS
_ZOOM_STEP, _PAN_STEP = 1.2, 40
_FOR_EACH_KIND: dict[type[Level], tuple[Callable[..., Any], Callable[..., Any]]] = {
    Puzzle: (RoomTools, RoomEditorPicture),
    SideLevel: (SideTools, SideEditorPicture),
}


class EditorScreen(Screen):
    """The screen for editing one level, of either kind."""

    name = "Editor"
    scrolls_smoothly = True

    def __init__(
        self, context: Context, editor: Editor, files: EditorFiles, settings: Settings, jobs: Jobs
    ) -> None:
        super().__init__(context)
        self._files, self.settings, self.jobs = files, settings, jobs
        self.editor = editor
        self.jobs.warm_up()
        self._clock = self._file_checked_at = self._message_until = 0.0
        self._message, self._message_level = Notice(""), editor.level
        self._asked_about: object = None
        self._scrubbing = self._beside_a_form = False
        self._held_camera: Camera | None = None
        # What a key types is ignored once the key itself has been used, as AZERTY's 6 types a minus.
        self._ignores_text = False
        self._builder = Builder(editor, jobs)
        self._last_win: str | None = None  # the moves that last won a test of this room
        self._set_tools()

    def act(self, action: Hashable) -> None:
        tools, editor = self.tools, self.editor
        tools.release()
        if action not in _KEEPS_SCRUB_POSITION:
            tools.scrub_to(0)
        if action in (Action.UNDO, Action.REDO):
            tools.selection.select(None)
        match action:
            case PaletteItem():
                tools.choose(action)
            case Overlay() if action in tools.overlays:
                tools.overlay = None if tools.overlay is action else action
            case Action.UNDO:
                editor.document.undo()
            case Action.REDO:
                editor.document.redo()
            case Action.HELP:
                self.router.ask(help_dialog(tools))
            case Action.BACK if self._builder.busy or tools.selection.region or tools.selection.pasting:
                self._builder.stop()
                tools.selection.select(None)
            case Action.BACK:
                self.leave(self.router.show_title)
            case Command.NEW:
                self.leave(self._files.ask_kind)
            case Command.OPEN:
                self.leave(self.router.show_my_levels)
            case Command.SAVE:
                self._message_until = 0
                self._files.save(editor, partial(self._say_saved, editor.backup))
            case Command.COPY if tools.selection.region:
                self._try(partial(self._act_on_selection, action))
            case Command.CUT | Command.PASTE | Command.DELETE | Command.SELECT_ALL:
                self._try(partial(self._act_on_selection, action))
            case Command.COPY | Command.SHARE:
                self._files.copy_code(
                    editor.level, findings(editor).verdict.warning and not ways_round(editor)
                )
            case Command.PICK:
                tools.choose_piece_under_pointer()
            case EventChip(event, needed):
                editor.edit(partial(with_need, event=event, needed=not needed))
            case Command.IDEA if isinstance(editor.level, Puzzle):
                self.router.ask(idea_form(editor, self._last_win))
            case Command.BUILD if isinstance(editor.level, Puzzle):
                self.router.ask(build_form(self._builder, partial(self._try, self._builder.start)))
            case Command.RESIZE:
                self._ask_aside(resize_form(editor))
            case Command.TEST if editor.answers.problems:
                self._show_message(f"It cannot be played yet. {findings(editor).verdict.text}", warning=True)
            case Command.TEST:
                self.router.play(Entry("Test", editor.proved(), testing=True), self)
            case Command.DETAILS:
                self._ask_aside(details_form(editor))
            case Command.FIT:
                tools.fit()
            case Command.EARLIER | Command.LATER:
                tools.scrub_by(1 if action is Command.LATER else -1)
            case _:
                tools.act(action)
        self._follow_level()

    def _act_on_selection(self, command: Hashable) -> None:
        selection = self.tools.selection
        if command in (Command.COPY, Command.CUT) and (clip := selection.copy()):
            self._files.copy_clip(clip)
            self._show_message("Ctrl+V pastes it, here or in another level.")
        if command in (Command.CUT, Command.DELETE):
            selection.delete()
        elif command is Command.SELECT_ALL:
            self.tools.choose(SELECT)
            selection.select_all()
        elif command is Command.PASTE and (clip := self._files.copied_clip()):
            self.tools.choose(SELECT)
            selection.paste(clip)
            self._message_until = 0
        elif command is Command.PASTE:
            self.router.paste_code()

    def leave(self, then: Callable[[], object]) -> None:
        if self.editor.at_risk and (failure := self.editor.writer.failure):
            text = f"Not even a draft can be kept, so your changes would be lost.\n\n{describe(failure)}"
            self.router.ask(
                Dialog("Leave without saving?", text, [Button("Leave", then), Button("Stay")], warning=True)
            )
        else:
            then()

    def level_won(self, entry: Entry, replay: str | None) -> None:
        level = self.editor.level
        if not (entry.testing and entry.level and entry.level.start == level.start):
            return
        if isinstance(level, Puzzle):
            self._last_win = replay
            self._show_message("To keep those moves as your intended line, press I.")
        elif replay and isinstance(level, SideLevel) and level.with_run(replay).solution != replay:
            self._show_message("The stored solution is quicker than that run, so it stays.")
        elif replay:
            self.editor.edit(partial(replace, solution=replay))
            undo = " Z brings back the old one." if level.solution not in (None, replay) else ""
            self._show_message(f"Your run is now the level's solution.{undo}")
        else:
            self._show_message("Your run took over an hour, which is too long for a solution.", warning=True)

    def on_key_press(self, key: str, held: Modifiers) -> None:
        command = command_for(key, held, self.tools)
        self._ignores_text = command is not None
        if command:
            self.act(command)
        elif key in PANS:
            self.tools.pan(*(way * _PAN_STEP * unit_of(self.window) for way in PANS[key]))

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
        self._scrubbing = self.button_at(x, y) is Command.SCRUB
        erasing, shift = button == Mouse.RIGHT, held.shift
        # Without Shift, these buttons erase and pan.
        if shift and button in CAMERA_BUTTONS:
            self._held_camera = self.tools.grab_camera(self.settings.data.reduced_motion)
        if self._scrubbing:
            self._scrub_to(x)
        elif self.tools.area.holds(x, y) and button != Mouse.MIDDLE and not self._held_camera:
            self._try_stroke(partial(self.tools.press, (x, y), erasing, shift))

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: Mouse) -> None:
        if self._held_camera:
            self._held_camera.drag(dx / unit_of(self.window), dy / unit_of(self.window))
        elif buttons & Mouse.MIDDLE:
            self.tools.pan(dx, dy)
        elif self._scrubbing:
            self._scrub_to(x)
        else:
            self._try_stroke(partial(self.tools.drag, (x, y)))

    def on_mouse_release(self, x: float, y: float, button: Mouse) -> None:
        self._end_drag()
        super().on_mouse_release(x, y, button)

    def on_mouse_scroll(self, x: float, y: float, up: float) -> None:
        self.tools.release()
        self.tools.zoom(_ZOOM_STEP ** min(3, max(-3, up)), about=(x, y))

    def on_hide(self) -> None:
        super().on_hide()
        self._end_drag()
        self.tools.pointer = None
        self._builder.stop()

    def on_show(self) -> None:
        self._beside_a_form = False
        self.editor.document.end_stroke()

    def on_update(self, seconds: float) -> None:
        editor = self.editor
        self._clock += seconds
        self.tools.advance(seconds * self.settings.data.speed)
        self.speaker.drain(self.tools.sounds)
        if news := self._builder.update():
            self._show_message(news.heading, news.warning)
        busy = self.tools.stroking or self.router.current is not self
        if self._clock - self._file_checked_at > FILE_CHECK_SECONDS and not busy:
            self._file_checked_at = self._clock
            if editor.check_file():
                self._show_message("Reloaded from the file.")
            elif editor.outside_change and editor.outside_change is not self._asked_about:
                self._asked_about = editor.outside_change
                if not isinstance(editor.outside_change, PuzzleError):
                    self._files.ask_about_conflict(editor, Button("Keep mine", editor.ignore_outside_change))
        self._follow_level()

    def appearance(self) -> object:
        return (
            self.editor.level,
            self._picture.update(self._clock),
            self._picture.moving_appearance(self._clock),
            self._hud(),
        )

    def on_draw(self) -> None:
        window, unit = self.window, unit_of(self.window)
        self._follow_level()
        area = editor_hud.level_area(window.size[0] / unit, window.size[1] / unit, self._beside_a_form)
        self.tools.area = area.scaled(unit)
        hud = self._hud()
        shows = self, self._picture.update(self._clock), hud, self.hovered
        self.graphics.hud_cache.draw(shows, lambda: self._paint(hud))
        self._picture.draw_moving(self.tools.area)

    def _paint(self, hud: EditorHud) -> None:
        self._picture.paint_still()
        self.graphics.hud.begin(self.hovered)
        editor_hud.lay_out(self.graphics.hud, hud)
        self.graphics.hud.draw()

    def _hud(self) -> EditorHud:
        editor, tools, found = self.editor, self.tools, findings(self.editor)
        if self.jobs.compiling and editor.answers.pending:
            found = found._replace(verdict=COMPILING)
        elif self._builder.busy:
            found = type(found)(Notice("Building\u2026", "Esc, or any change, stops it."))
        elif isinstance(editor.outside_change, PuzzleError):
            found = type(found)(Notice("The file has a mistake", describe(editor.outside_change), True))
        return EditorHud(
            printable(editor.level.title, 80) or "Untitled",
            save_status(editor),
            theme_named(editor.level.theme),
            tools.palette,
            tools.item,
            self._tip(),
            found,
            solution_warning(editor),
            tools.overlays,
            tools.overlay,
            editor.answers.working_on(tools.overlay),
            (tools.scrubbed, tools.solution_length),
            tools.scrub_text,
            tools.platform,
            toolbar_for(tools),
            chips(editor),
            tools.selection.region is not None,
            tools.has_other_lines,
        )

    def _tip(self) -> Notice:
        if self._beside_a_form:
            return Notice("")
        if self._clock < self._message_until and self.editor.level is self._message_level:
            return self._message
        return Notice(self.hovered.tip if isinstance(self.hovered, EventChip) else self.tools.tip)

    def _ask_aside(self, form: Dialog) -> None:
        self.router.ask(form)
        self._beside_a_form = True

    def _follow_level(self) -> None:
        self.editor.update()
        # A file that is reloaded, or an undo of that, may be of the other kind.
        if type(self.editor.level) is not self._kind:
            self._set_tools()

    def _set_tools(self) -> None:
        self._kind = type(self.editor.level)
        make_tools, make_picture = _FOR_EACH_KIND[self._kind]
        self.tools: EditorTools[Any] = make_tools(self.editor)
        self._picture: RoomEditorPicture | SideEditorPicture = make_picture(self.graphics, self.tools)

    def _end_drag(self) -> None:
        self.tools.release()
        if self._held_camera:
            self._held_camera.let_go()
        self._scrubbing, self._held_camera = False, None

    def _scrub_to(self, x: float) -> None:
        unit = unit_of(self.window)
        track = editor_hud.scrub_track(self.window.size[0] / unit)
        self.tools.scrub_to(round((x / unit - track.left) / track.width * self.tools.solution_length))

    def _try_stroke(self, stroke: Callable[[], None]) -> None:
        """Run part of a stroke. If it would break a limit on levels, show a warning instead."""
        try:
            stroke()
        except PuzzleError as error:
            self._show_message(f"That would make {error}.", warning=True)

    def _try(self, work: Callable[[], None]) -> None:
        """Do something, or say why it cannot be done."""
        try:
            work()
        except PuzzleError as error:
            self._show_message(f"{describe(error).splitlines()[0]}.", warning=True)

    def _say_saved(self, earlier: Backup | None) -> None:
        if self.editor.backup is earlier:
            self._show_message("Saved.")
        else:
            self._show_message("Saved, with a backup of the old version.", warning=True)

    def _show_message(self, text: str, warning: bool = False) -> None:
        """Show a message in place of the tip, for a few seconds or until the level changes."""
        self._message_level = self.editor.level
        self._message, self._message_until = Notice(text, warning=warning), self._clock + _MESSAGE_SECONDS

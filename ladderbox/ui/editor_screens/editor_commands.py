"""What each of the editor's commands does, whether it comes from a key or a button."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from ladderbox.core.errors import PuzzleError
from ladderbox.editing.answers import Overlay
from ladderbox.editing.building import Builder
from ladderbox.editing.commands import Command
from ladderbox.editing.details import details_form, resize_form
from ladderbox.editing.findings import Fact, findings, save_status
from ladderbox.editing.ideas import CatchChip, EventChip, idea_form, with_need
from ladderbox.editing.saving import Backup
from ladderbox.editing.side_tools import SideTools
from ladderbox.editing.tools import SELECT, PaletteItem
from ladderbox.interaction.actions import CAMERA_ACTIONS, Action
from ladderbox.interaction.dialog import Button, Dialog
from ladderbox.interaction.notice import describe
from ladderbox.levels.playlist import Entry
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.levels.text import printable
from ladderbox.ui.editor_screens import compact_commands
from ladderbox.ui.editor_screens.editor_files import EditorFiles
from ladderbox.ui.editor_screens.editor_keys import help_dialog
from ladderbox.ui.editor_screens.editor_view import EditorView
from ladderbox.ui.level_commands import menu_dialog
from ladderbox.ui.screens.screen import Screen

_KEEPS_SCRUB_POSITION = Command.EARLIER, Command.LATER, Command.SCRUB, Command.FIT, *CAMERA_ACTIONS


class EditorCommands:
    """Carries out the author's commands. A test of the level comes back to `screen`."""

    def __init__(self, screen: Screen, view: EditorView, files: EditorFiles, builder: Builder) -> None:
        self._screen, self._router, self._editor = screen, screen.router, view.tools.editor
        self._view, self._files, self._builder = view, files, builder
        self._last_win: str | None = None  # the moves that last won a test of this room
        self._part_test: Entry | None = None

    def act(self, action: Hashable) -> None:
        tools, editor = self._view.tools, self._editor
        tools.release()
        if action not in _KEEPS_SCRUB_POSITION:
            tools.scrub_to(0)
        was_choosing, self._view.choosing = self._view.choosing, False
        match action:
            case Command.PALETTE | Action.BACK if was_choosing:
                pass
            case Command.PALETTE:
                self._view.choosing = True
            case Command.ANSWERS:
                self._ask_aside(compact_commands.answers_dialog(self._view.answers, self.act))
            case Action.MENU:
                self._router.ask(self._menu())
            case Command.PLATFORM if isinstance(tools, SideTools):
                self._ask_aside(compact_commands.platform_form(tools, self.act))
            case Command.ERASE:
                tools.toggle_eraser()
            case Command.ADD:
                tools.adding = not tools.adding
            case Fact():
                self._view.say(action.tip)
            case PaletteItem():
                tools.choose(action)
            case Overlay() if action in tools.overlays:
                tools.overlay = None if tools.overlay is action else action
            case Action.UNDO:
                self._step_through(editor.document.undo, "Undone")
            case Action.REDO:
                self._step_through(editor.document.redo, "Redone")
            case Action.HELP:
                self._router.ask(help_dialog(tools, self._screen.bindings.by_touch))
            case Action.BACK if self._builder.busy or tools.selection.active:
                self._builder.stop()
                tools.selection.select(None)
            case Action.BACK:
                self._screen.leave(self._router.show_title)
            case Command.NEW:
                self._screen.leave(self._files.ask_kind)
            case Command.OPEN:
                self._screen.leave(self._router.show_my_levels)
            case Command.SAVE:
                self._view.clear_message()
                self._files.save(editor, partial(self._say_saved, editor.solutions.backup))
            case Command.COPY if tools.selection.region:
                self._try(partial(self._act_on_selection, action))
            case Command.CUT | Command.PASTE | Command.DELETE | Command.SELECT_ALL:
                self._try(partial(self._act_on_selection, action))
            case Command.COPY | Command.SHARE:
                result = editor.answers.result
                self._files.copy_code(editor.level, unproved=bool(result and result.status != "solved"))
            case Command.PICK:
                tools.choose_piece_under_pointer()
            case EventChip(event, needed):
                editor.edit(partial(with_need, event=event, needed=not needed))
            case CatchChip(milestone, chosen):
                editor.edit(partial(replace, catch="" if chosen else milestone))
            case Command.IDEA if isinstance(editor.level, Puzzle):
                self._router.ask(idea_form(editor, self._last_win))
            case Command.BUILD if isinstance(editor.level, Puzzle):
                self._router.ask(self._builder.form(partial(self._try, self._builder.start)))
            case Command.RESIZE:
                self._ask_aside(resize_form(editor))
            case Command.PICTURE:
                self._files.save_picture(editor.level.title, self._view.photograph())
            case Command.TEST_FROM_POINTER if isinstance(tools, SideTools):
                self._try(partial(self._test_from_pointer, tools))
            case Command.TEST | Command.TEST_FROM_POINTER if editor.answers.problems:
                self._view.say(f"It cannot be played yet. {findings(editor).verdict.text}", warning=True)
            case Command.TEST | Command.TEST_FROM_POINTER:
                self._router.play(Entry("Test", editor.proved(), testing=True), self._screen)
            case Command.DETAILS:
                self._ask_aside(details_form(editor))
            case Command.FIT:
                tools.fit()
            case Command.EARLIER | Command.LATER:
                tools.scrub_by(1 if action is Command.LATER else -1)
            case _:
                self._try(partial(self._act_on_level, action))
        self._view.follow_level()

    def keep_win(self, entry: Entry, replay: str | None) -> None:
        """Keep the moves that won a test, as the level's solution or as a line to offer."""
        level = self._editor.level
        if entry is self._part_test:
            self._view.say("That run began at the pointer, so it is not kept as a solution.")
            return
        if not (entry.testing and entry.level and entry.level.start == level.start):
            return
        if isinstance(level, Puzzle):
            self._last_win = replay
            self._view.say("To keep those moves as your intended line, press I.")
        elif replay and isinstance(level, SideLevel) and level.with_run(replay).solution != replay:
            self._view.say("The stored solution is quicker than that run, so it stays.")
        elif replay:
            self._editor.edit(partial(replace, solution=replay))
            undo = " Z brings back the old one." if level.solution not in (None, replay) else ""
            self._view.say(f"Your run is now the level's solution.{undo}")
        else:
            self._view.say("Your run took over an hour, which is too long for a solution.", warning=True)

    def _menu(self) -> Dialog:
        commands = compact_commands.menu(self._view.tools, self._screen.window)
        menu = menu_dialog(lambda: commands, self.act, None, self._screen.bindings)
        menu.heading = printable(self._editor.level.title, 80) or "Untitled"
        menu.text, menu.buttons = save_status(self._editor).heading, [Button("Close")]
        return menu

    def _test_from_pointer(self, tools: SideTools) -> None:
        self._part_test = Entry("Test from the pointer", tools.level_from_pointer(), testing=True)
        self._router.play(self._part_test, self._screen)

    def _step_through(self, step: Callable[[], None], done: str) -> None:
        """Undo or redo, and show what that changed."""
        before = self._editor.level
        self._view.tools.selection.select(None)
        step()
        self._view.follow_level()
        if unseen := self._view.tools.show_change(before):
            self._view.say(f"{done}: a change to the {unseen}.")

    def _act_on_level(self, action: Hashable) -> None:
        if remark := self._view.tools.act(action):
            self._view.say(remark)

    def _act_on_selection(self, command: Hashable) -> None:
        selection = self._view.tools.selection
        if command in (Command.COPY, Command.CUT) and (clip := selection.copy()):
            self._files.copy_clip(clip)
            self._view.say("Ctrl+V pastes it, here or in another level.")
        if command in (Command.CUT, Command.DELETE):
            selection.delete()
        elif command is Command.SELECT_ALL:
            self._view.tools.choose(SELECT)
            selection.select_all()
        elif command is Command.PASTE and (clip := self._files.copied_clip()):
            self._view.tools.choose(SELECT)
            selection.paste(clip)
            self._view.clear_message()
        elif command is Command.PASTE:
            self._router.paste_code()

    def _ask_aside(self, form: Dialog) -> None:
        self._router.ask(form)
        self._view.beside_a_form = True

    def _try(self, work: Callable[[], None]) -> None:
        """Do something, or say why it cannot be done."""
        try:
            work()
        except PuzzleError as error:
            self._view.say(f"{describe(error).splitlines()[0]}.", warning=True)

    def _say_saved(self, earlier: Backup | None) -> None:
        if self._editor.solutions.backup is earlier:
            self._view.say("Saved.")
        else:
            self._view.say("Saved, with a backup of the old version.", warning=True)

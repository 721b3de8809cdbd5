"""My levels: the author's own levels and drafts, in place of a file dialog."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from ladderbox.app.editor import editor_files
from ladderbox.app.screens.gallery_screen import GalleryScreen
from ladderbox.app.widgets.cards import Choice
from ladderbox.core.errors import PuzzleError
from ladderbox.editing.drafts import read_draft
from ladderbox.editing.my_levels import DraftEntry, OwnEntry, my_levels, my_levels_folder
from ladderbox.levels.loader import unfinished
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.text import counted, printable
from ladderbox.play.scores import COMPLETION_ICONS
from ladderbox.ui.actions import Action
from ladderbox.ui.dialog import Button, Dialog
from ladderbox.ui.notice import describe

if TYPE_CHECKING:
    from ladderbox.app.window import GameWindow


_is_unfinished = lru_cache(maxsize=16)(unfinished)


class MyLevelsScreen(GalleryScreen[OwnEntry]):
    choices = (
        *GalleryScreen.choices,
        Choice(Action.NEW, "New", "N"),
        Choice(Action.PASTE, "Paste code", "Ctrl+V"),
    )

    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window, my_levels())
        self.when_empty = (
            "Nothing here yet. What you save in the editor is kept in this folder, and so is any level file "
            f"that you put there:\n\n{printable(str(my_levels_folder()), 200)}"
        )

    def headings(self) -> tuple[str, str]:
        return "My levels", counted(len(self.entries), "level") if self.entries else ""

    def caption(self, entry: OwnEntry) -> tuple[str, str]:
        level = entry.level
        if level is None or isinstance(entry, DraftEntry):
            return ("Unsaved draft", "pencil") if level else ("", "")
        if _is_unfinished(level):
            return "Unfinished", ""
        icon = COMPLETION_ICONS.get(self.window.progress.completion(entry), "")
        if isinstance(level, Puzzle):
            kind = "Climb" if level.start.room.climb else "Puzzle"
            return kind + f"  \u00b7  par {level.par}" * (level.par is not None), icon
        return "Side level", icon

    def act(self, action: Hashable) -> None:
        if action is Action.NEW:
            editor_files.ask_kind(self.window)
        elif action is Action.PASTE:
            self.window.paste_code()
        else:
            super().act(action)

    def open(self, entry: OwnEntry) -> None:
        window, level = self.window, None if entry.error else entry.level
        buttons = [Button("Back"), Button("Delete", partial(self._reporting, self._discard, entry))]
        if level and not unfinished(level):
            buttons.append(Button("Copy code", partial(editor_files.copy_code, window, level)))
            buttons.append(Button("Play", partial(window.play, entry, self)))
        buttons.append(
            Button("Edit", partial(self._reporting, self._edit, entry)) if level else buttons.pop(0)
        )
        where = printable(entry.location, 200)
        text = describe(entry.error) if entry.error else where
        window.ask(Dialog(entry.title, text, buttons))

    def _edit(self, entry: OwnEntry) -> None:
        if isinstance(entry, DraftEntry):
            editor_files.resume(self.window, read_draft(entry.path))
        else:
            editor_files.start_editing(self.window, entry.path)

    def _discard(self, entry: OwnEntry) -> None:
        kept = entry.discard()
        self.entries = my_levels()
        self.chosen = max(0, min(self.chosen, len(self.entries) - 1))
        self.window.ask(
            Dialog("Deleted", f"In case you change your mind, it was moved to {printable(str(kept), 200)}")
        )

    def _reporting(self, work: Callable[[OwnEntry], None], entry: OwnEntry) -> None:
        try:
            work(entry)
        except PuzzleError as error:
            self.window.ask(Dialog("That did not work", describe(error), warning=True))

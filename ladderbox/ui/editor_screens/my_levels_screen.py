"""My levels: the author's own levels and drafts, in place of a file dialog."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import lru_cache, partial, singledispatch
from pathlib import Path

from ladderbox.core.errors import LadderboxError
from ladderbox.core.words import counted, par_text
from ladderbox.editing.drafts import read_draft
from ladderbox.editing.my_levels import DraftEntry, OwnEntry, my_levels, my_levels_folder
from ladderbox.interaction.actions import Action
from ladderbox.interaction.dialog import Button, Dialog
from ladderbox.interaction.notice import describe, shown_path
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.play.scores import COMPLETION_ICONS
from ladderbox.ui.editor_screens.editor_files import EditorFiles
from ladderbox.ui.screens.gallery_screen import GalleryScreen
from ladderbox.ui.screens.screen import Context, shared_as
from ladderbox.ui.widgets.cards import Choice


class MyLevelsScreen(GalleryScreen[OwnEntry]):
    """The gallery of the author's levels and drafts, from which each can be played, edited or deleted."""

    choices = (
        *GalleryScreen.choices,
        Choice(Action.NEW, "New", "$new"),
        Choice(Action.PACK, "New pack", "$pack"),
        Choice(Action.PASTE, "Paste code", "$paste"),
    )

    def __init__(self, context: Context, files: EditorFiles) -> None:
        super().__init__(context, my_levels(files.home))
        self._files = files
        self.when_empty = (
            "Nothing here yet. What you save in the editor is kept in this folder, and so is any level file "
            f"that you put there:\n\n{shown_path(my_levels_folder(files.home))}"
        )
        if self.window.files:
            self.when_empty = "Nothing here yet. What you save in the editor is kept in this browser."

    def list_entries(self, entries: Sequence[OwnEntry]) -> None:
        super().list_entries(entries)
        self._packs = {entry for entry in entries if entry.pack}

    def on_read(self, entry: OwnEntry) -> None:
        (self._packs.add if entry.pack else self._packs.discard)(entry)

    def headings(self) -> tuple[str, str]:
        packs = len(self._packs)
        counts = {"level": len(self.entries) - packs, "pack": packs}
        return "My levels", ", ".join(counted(count, what) for what, count in counts.items() if count)

    def caption(self, entry: OwnEntry) -> tuple[str, str]:
        level = entry.level
        if entry.pack:
            return f"Pack  \u00b7  {counted(len(entry.pack.items), 'level')}", "levels"
        if level is None or isinstance(entry, DraftEntry):
            return ("Unsaved draft", "pencil") if level else ("", "")
        if _is_unfinished(level):
            return "Unfinished", ""
        return _kind_of(level), COMPLETION_ICONS.get(self.progress.completion(entry), "")

    def act(self, action: Hashable) -> None:
        if action is Action.NEW:
            self._files.ask_kind()
        elif action is Action.PACK:
            self.router.make_pack()
        elif action is Action.PASTE:
            if not self.window.ask_to_paste():
                self.router.paste_code()
        else:
            super().act(action)

    def open(self, entry: OwnEntry) -> None:
        level, copy = None if entry.error else entry.level, f"Copy {shared_as(self.window)}"
        buttons = [Button("Back"), Button("Delete", partial(self._run_or_report, self._discard, entry))]
        if self.window.files and not isinstance(entry, DraftEntry):
            buttons.append(Button("Download", partial(self._download, entry.path)))
        if pack := entry.pack:
            buttons.append(Button(copy, partial(self._files.copy_pack_code, pack, entry.path)))
            buttons.append(Button("Change", partial(self.router.make_pack, pack, entry.path)))
            buttons.append(Button("Play", partial(self.router.open, pack, entry.path)))
            self.router.ask(Dialog(entry.title, entry.location, buttons))
            return
        if level and not level.problems():
            buttons.append(Button(copy, partial(self._files.copy_code, level)))
            buttons.append(Button("Play", partial(self.router.play, entry, self)))
        buttons.append(
            Button("Edit", partial(self._run_or_report, self._edit, entry)) if level else buttons.pop(0)
        )
        text = describe(entry.error) if entry.error else entry.location
        self.router.ask(Dialog(entry.title, text, buttons))

    def _edit(self, entry: OwnEntry) -> None:
        if isinstance(entry, DraftEntry):
            self._files.resume(read_draft(entry.path))
        else:
            self._files.start(entry.path)

    def _discard(self, entry: OwnEntry) -> None:
        kept = entry.discard(self._files.home)
        self.list_entries(my_levels(self._files.home))
        where = f"it was moved to {shown_path(kept)}"
        if self.window.files:
            self._download(kept)
            where = "it is in your downloads. To get it back, drop it on the game."
        self.router.ask(Dialog("Deleted", f"In case you change your mind, {where}"))

    def _download(self, file: Path) -> None:
        assert self.window.files
        # Another tab may have deleted it, and then the list is about to show as much.
        with suppress(OSError):
            self.window.files.give(file.name, file.read_bytes())

    def _run_or_report(self, work: Callable[[OwnEntry], None], entry: OwnEntry) -> None:
        try:
            work(entry)
        except LadderboxError as error:
            self.router.ask(Dialog("That did not work", describe(error), warning=True))


@lru_cache(maxsize=16)
def _is_unfinished(level: Level) -> bool:
    return bool(level.problems())


@singledispatch
def _kind_of(level: Level) -> str:
    """Return the line under a level's title."""
    raise NotImplementedError


@_kind_of.register
def _kind_of_puzzle(level: Puzzle) -> str:
    kind = "Climb" if level.start.room.climb else "Puzzle"
    return kind if level.par is None else f"{kind}  \u00b7  par {par_text(level.par, level.exact)}"


@_kind_of.register
def _kind_of_side_level(level: SideLevel) -> str:
    return "Side level"

"""The levels of a pack, with the player's progress."""

from collections.abc import Callable, Hashable
from pathlib import Path

from ladderbox.interaction.actions import Action
from ladderbox.levels.packs.entries import OpenPack
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.playlist import Entry
from ladderbox.levels.text import LONGEST, printable
from ladderbox.ui.screens.folder_screen import FolderScreen
from ladderbox.ui.screens.screen import Context, Screen, shared_as
from ladderbox.ui.widgets.cards import Choice


class PackScreen(FolderScreen):
    """A pack's gallery. One that is in My levels can be changed, and any other can be kept there."""

    def __init__(
        self,
        context: Context,
        pack: Pack,
        path: Path | None,
        is_kept: bool,
        copy_code: Callable[[Pack, Path | None], None],
        folder: Screen | None = None,
    ) -> None:
        """`folder` is the gallery in which the pack was chosen, if it was in one. Back returns there."""
        self._open, self._copy_code, self._folder = OpenPack(pack, path), copy_code, folder
        super().__init__(context, self._open.entries)
        self._is_kept = is_kept
        self.choices = (
            Choice(Action.BACK, "Back" if folder else "My levels" if self._is_kept else "Menu", "$back"),
            Choice(Action.COPY, f"Copy {shared_as(self.window)}", "$copy"),
            Choice(Action.PACK, "Change", "$pack") if self._is_kept else Choice(Action.KEEP, "Keep", "$keep"),
        )
        self._follow_file()

    def headings(self) -> tuple[str, str]:
        return printable(self._open.pack.title, 80) or "A pack of levels", self.tally()

    def on_update(self, seconds: float) -> None:
        self._follow_file()
        super().on_update(seconds)

    def has_next(self, entry: Entry) -> bool:
        return entry in self._open.entries[:-1]

    def play_next(self, entry: Entry) -> None:
        self._follow_file()
        super().play_next(entry)

    def _follow_file(self) -> None:
        self._open.refresh()
        if self.entries is not self._open.entries:
            self.list_entries(self._open.entries)
        author, note = (printable(getattr(self._open.pack, key), LONGEST[key]) for key in ("author", "note"))
        self.note = "  \u00b7  ".join(filter(None, [author and f"by {author}", note]))
        if error := self._open.error:
            self.note = f"The file has a mistake: {printable(str(error.problems[0]), 200)}"

    def act(self, action: Hashable) -> None:
        pack, path = self._open.pack, self._open.path
        if action is Action.COPY:
            self._copy_code(pack, path if self._is_kept else None)
        elif action is Action.KEEP and not self._is_kept:
            self.router.keep(pack)
        elif action is Action.PACK and self._is_kept:
            self.router.make_pack(pack, path)
        elif action is Action.BACK and self._folder:
            self.router.show(self._folder)
        elif action is Action.BACK and self._is_kept:
            self.router.show_my_levels()
        else:
            super().act(action)

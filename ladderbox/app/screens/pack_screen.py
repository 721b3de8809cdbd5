"""The levels of a pack, with the player's progress."""

from collections.abc import Callable, Hashable
from pathlib import Path

from ladderbox.app.screens.folder_screen import FolderScreen
from ladderbox.app.screens.screen import Context
from ladderbox.app.widgets.cards import Choice
from ladderbox.editing.my_levels import my_levels_folder
from ladderbox.levels.packs.entries import entries_of
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.text import LONGEST, printable
from ladderbox.profile.progress import Progress
from ladderbox.ui.actions import Action


class PackScreen(FolderScreen):
    """A pack's gallery. One that is in My levels can be changed, and any other can be kept there."""

    def __init__(
        self,
        context: Context,
        pack: Pack,
        path: Path | None,
        progress: Progress,
        copy_code: Callable[[Pack], None],
    ) -> None:
        super().__init__(context, entries_of(pack, path), progress)
        for entry in self.entries:
            entry.refresh()
        self._pack, self._path, self._copy_code = pack, path, copy_code
        self._is_kept = bool(path and path.absolute().is_relative_to(my_levels_folder().absolute()))
        self.choices = (
            Choice(Action.BACK, "My levels" if self._is_kept else "Menu", "$back"),
            Choice(Action.COPY, "Copy code", "C"),
            Choice(Action.PACK, "Change", "P") if self._is_kept else Choice(Action.KEEP, "Keep", "K"),
        )
        author, note = (printable(getattr(pack, key), LONGEST[key]) for key in ("author", "note"))
        self.note = "  \u00b7  ".join(filter(None, [author and f"by {author}", note]))

    def headings(self) -> tuple[str, str]:
        return printable(self._pack.title, 80) or "A pack of levels", self.tally()

    def act(self, action: Hashable) -> None:
        if action is Action.COPY:
            self._copy_code(self._pack)
        elif action is Action.KEEP and not self._is_kept:
            self.router.keep(self._pack)
        elif action is Action.PACK and self._is_kept:
            self.router.make_pack(self._pack, self._path)
        elif action is Action.BACK and self._is_kept:
            self.router.show_my_levels()
        else:
            super().act(action)

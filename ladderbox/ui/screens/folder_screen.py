"""The levels and packs of a folder: one that was given to `ladderbox play`, or that of the bundled packs."""

from collections.abc import Sequence

from ladderbox.levels.packs.entries import OpenPack
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.playlist import Entry, FileEntry, FolderEntry, first_playable
from ladderbox.play.scores import COMPLETION_ICONS, score_line
from ladderbox.ui.screens.gallery_screen import GalleryScreen
from ladderbox.ui.screens.screen import Context


class FolderScreen(GalleryScreen[Entry]):
    """The gallery of some levels that are played in order, with the player's score on each."""

    def __init__(self, context: Context, entries: Sequence[Entry]) -> None:
        # For each pack that has been read, this has how many of its levels are solved, and of how many.
        self._packs: dict[Entry, tuple[int, int]] = {}
        super().__init__(context, entries)

    def list_entries(self, entries: Sequence[Entry]) -> None:
        super().list_entries(entries)
        # A frame must not have to look through all the levels.
        self._solved = {entry for entry in entries if not _pack_in(entry) and self.progress.solved(entry)}

    def on_read(self, entry: Entry) -> None:
        self._packs.pop(entry, None)
        self._solved.discard(entry)
        if pack := _pack_in(entry):
            self._packs[entry] = sum(map(self.progress.solved, OpenPack(pack).entries)), len(pack.items)
        elif self.progress.solved(entry):
            self._solved.add(entry)

    def headings(self) -> tuple[str, str]:
        entry = self.entries[self.chosen]
        return entry.chapter if isinstance(entry, FileEntry) else "", self.tally()

    def tally(self) -> str:
        """Return how many levels are solved, counting each that is in a pack."""
        solved = len(self._solved) + sum(solved for solved, _ in self._packs.values())
        levels = len(self.entries) + sum(levels - 1 for _, levels in self._packs.values())
        return "All solved. Well done!" if solved == levels else f"{solved} of {levels} solved"

    def caption(self, entry: Entry) -> tuple[str, str]:
        if entry in self._packs:
            solved, levels = self._packs[entry]
            return f"{solved} of {levels} solved", "tick" if solved == levels else "levels"
        if not entry.level or _pack_in(entry):
            return "", ""
        return score_line(entry, self.progress), COMPLETION_ICONS.get(self.progress.completion(entry), "")

    def open(self, entry: Entry) -> None:
        if entry.level:
            self.chosen = self.entries.index(entry)
            if isinstance(entry, FolderEntry) and entry.pack:
                self.router.show_pack(entry.pack, entry.path, self)
            else:
                self.router.play(entry, self)

    def has_next(self, entry: Entry) -> bool:
        return entry in self.entries[:-1]

    def play_next(self, entry: Entry) -> None:
        later = self.entries[self.entries.index(entry) + 1 :] if entry in self.entries else ()
        if following := first_playable(later):
            self.open(following)
        else:
            super().play_next(entry)


def _pack_in(entry: Entry) -> Pack | None:
    return entry.pack if isinstance(entry, FolderEntry) else None

"""The levels of a folder that was given to `ladderbox play`."""

from collections.abc import Sequence

from ladderbox.levels.playlist import Entry, FileEntry, first_playable
from ladderbox.play.scores import COMPLETION_ICONS, score_line
from ladderbox.ui.screens.gallery_screen import GalleryScreen


class FolderScreen(GalleryScreen[Entry]):
    """The gallery of some levels that are played in order, with the player's score on each."""

    def list_entries(self, entries: Sequence[Entry]) -> None:
        super().list_entries(entries)
        # A frame must not have to look through all the levels.
        self._solved = set(filter(self.progress.solved, entries))

    def on_read(self, entry: Entry) -> None:
        (self._solved.add if self.progress.solved(entry) else self._solved.discard)(entry)

    def headings(self) -> tuple[str, str]:
        entry = self.entries[self.chosen]
        return entry.chapter if isinstance(entry, FileEntry) else "", self.tally()

    def tally(self) -> str:
        solved = len(self._solved)
        return (
            "All solved. Well done!"
            if solved == len(self.entries)
            else f"{solved} of {len(self.entries)} solved"
        )

    def caption(self, entry: Entry) -> tuple[str, str]:
        if not entry.level:
            return "", ""
        return score_line(entry, self.progress), COMPLETION_ICONS.get(self.progress.completion(entry), "")

    def open(self, entry: Entry) -> None:
        if entry.level:
            self.chosen = self.entries.index(entry)
            self.router.play(entry, self)

    def has_next(self, entry: Entry) -> bool:
        return entry in self.entries[:-1]

    def play_next(self, entry: Entry) -> None:
        later = self.entries[self.entries.index(entry) + 1 :] if entry in self.entries else ()
        if following := first_playable(later):
            self.open(following)
        else:
            super().play_next(entry)

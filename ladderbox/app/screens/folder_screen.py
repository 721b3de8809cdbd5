"""The levels of a folder that was given to `ladderbox play`."""

from ladderbox.app.screens.gallery_screen import GalleryScreen
from ladderbox.app.screens.screen import Context
from ladderbox.levels.playlist import Entry, FileEntry, Playlist
from ladderbox.play.scores import COMPLETION_ICONS, score_line
from ladderbox.profile.progress import Progress


class FolderScreen(GalleryScreen[FileEntry]):
    """The gallery of a playlist's levels, with the player's score on each."""

    def __init__(self, context: Context, playlist: Playlist, progress: Progress) -> None:
        super().__init__(context, playlist.entries)
        self._playlist, self.progress = playlist, progress
        self.chosen = playlist.entries.index(playlist.first)

    def headings(self) -> tuple[str, str]:
        solved = sum(self.progress.solved(entry) for entry in self.entries)
        tally = (
            "All solved. Well done!"
            if solved == len(self.entries)
            else f"{solved} of {len(self.entries)} solved"
        )
        return self.entries[self.chosen].chapter, tally

    def caption(self, entry: FileEntry) -> tuple[str, str]:
        progress = self.progress
        return (
            (score_line(entry, progress), COMPLETION_ICONS.get(progress.completion(entry), ""))
            if entry.level
            else ("", "")
        )

    def open(self, entry: FileEntry) -> None:
        if entry.level:
            self.chosen = self.entries.index(entry)
            self.router.play(entry, self)

    def has_next(self, entry: Entry) -> bool:
        return entry in self.entries[:-1]

    def play_next(self, entry: Entry) -> None:
        if following := self._playlist.after(entry):
            self.open(following)
        else:
            super().play_next(entry)

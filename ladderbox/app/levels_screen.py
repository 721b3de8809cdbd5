"""The levels of a folder that was given to `ladderbox play`."""

from typing import TYPE_CHECKING

from ladderbox.app.gallery_screen import GalleryScreen
from ladderbox.levels.puzzle import Puzzle
from ladderbox.play.playlist import Entry, FileEntry, Playlist
from ladderbox.play.side_game import timer_text

if TYPE_CHECKING:
    from ladderbox.app.window import GameWindow


class LevelsScreen(GalleryScreen[FileEntry]):
    def __init__(self, window: "GameWindow", playlist: Playlist) -> None:
        super().__init__(window, playlist.entries)
        self._playlist = playlist
        self.chosen = playlist.entries.index(playlist.first)

    def headings(self) -> tuple[str, str]:
        solved = sum(entry.best is not None for entry in self.entries)
        tally = (
            "All solved. Well done!"
            if solved == len(self.entries)
            else f"{solved} of {len(self.entries)} solved"
        )
        return self.entries[self.chosen].chapter, tally

    def caption(self, entry: FileEntry) -> tuple[str, str]:
        if not isinstance(entry.level, Puzzle):
            return ("Side view", "") if entry.best is None else (f"Best {timer_text(entry.best, 2)}", "tick")
        par, best = entry.level.par, entry.best
        facts = [f"Par {par}"] * bool(par) + [f"best {best}"] * (best is not None)
        return "  \u00b7  ".join(facts), "" if best is None else "star" if par and best <= par else "tick"

    def open(self, entry: FileEntry) -> None:
        if entry.level:
            self.chosen = self.entries.index(entry)
            self.window.play(entry, self)

    def has_next(self, entry: Entry) -> bool:
        return entry in self.entries[:-1]

    def play_next(self, entry: Entry) -> None:
        if following := self._playlist.after(entry):
            self.open(following)
        else:
            super().play_next(entry)

"""The levels on offer, each kept in step with its file."""

from pathlib import Path

from ladderbox.core.errors import PuzzleError
from ladderbox.levels.catalog import level_files, name_of
from ladderbox.levels.loader import load
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.text import plain


class Entry:
    """A level file, which is read when it is first needed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.chapter = plain(name_of(path.resolve().parent), 40)
        self.level: Puzzle | None = None
        self.error: PuzzleError | None = None
        self.best: int | None = None
        self._stamp: tuple[int, int] | None = (-1, -1)

    @property
    def title(self) -> str:
        return plain((self.level and self.level.title) or name_of(self.path), 80)

    def refresh(self) -> bool:
        """Read the file if it has changed, and say if so. A broken file leaves the last good level."""
        try:
            status = self.path.stat()
            stamp = status.st_mtime_ns, status.st_size
        except OSError:
            stamp = None
        if stamp == self._stamp:
            return False
        self._stamp = stamp
        try:
            level, self.error = load(self.path), None
        except PuzzleError as error:
            self.error = error
        else:
            if self.level and level.start != self.level.start:
                self.best = None
            self.level = level
        return True

    def record(self, score: int) -> None:
        self.best = score if self.best is None else min(score, self.best)


class Playlist:
    def __init__(self, path: Path) -> None:
        """Raise the first file's PuzzleError if none can be played."""
        self.entries = [Entry(file) for file in level_files(path)]
        first = self.playable_from(0)
        if first is None:
            assert self.entries[0].error
            raise self.entries[0].error
        self.current = first

    def playable_from(self, index: int) -> Entry | None:
        for entry in self.entries[index:]:
            entry.refresh()
            if entry.level:
                return entry
        return None

    def following(self) -> Entry | None:
        return self.playable_from(self.entries.index(self.current) + 1)

    def place_in_chapter(self, entry: Entry) -> tuple[int, int]:
        """The entry's number in its folder, from 1, and how many levels the folder has."""
        chapter = [other for other in self.entries if other.path.parent == entry.path.parent]
        return chapter.index(entry) + 1, len(chapter)

"""The levels that can be played, each reloaded when its file changes."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from ladderbox.core.errors import PuzzleError
from ladderbox.levels.catalog import level_files, name_of
from ladderbox.levels.files import file_stamp
from ladderbox.levels.level import Level
from ladderbox.levels.loader import load
from ladderbox.levels.text import LONGEST, printable


class Entry:
    """A level to play, with a caption that says where it comes from."""

    def __init__(self, caption: str, level: Level | None, testing: bool = False) -> None:
        """Make an entry. `testing` is true when the level's author is trying it from the editor."""
        self.caption, self.level, self.testing = caption, level, testing
        self.error: PuzzleError | None = None
        self.pack_path: Path | None = None  # the file of the pack that it is in, if any

    @property
    def title(self) -> str:
        return printable(self.level.title if self.level else "", LONGEST["title"])

    @property
    def has_no_file(self) -> bool:
        """Whether the level is in no file, because it was pasted or made for Endless."""
        return not (self.stable_name or self.testing)

    @property
    def stable_name(self) -> str:
        """A name for the level that stays the same when it is edited, or "" if it has none."""
        return ""

    def refresh(self) -> bool:
        """Reload the level if its source has changed, and return whether it had."""
        return False


class FileEntry(Entry):
    """A level file, read when it is first needed. If the file becomes invalid, the last good level stays."""

    def __init__(self, path: Path, number: int = 1, of: int = 1) -> None:
        self.path, self.number = path, number
        self.chapter = printable(name_of(path.absolute().parent), 40)
        super().__init__(
            f"{self.chapter}  \u00b7  {number} of {of}" if of > 1 else printable(path.name, 30), None
        )
        self._stamp: tuple[int, int] | None = (-1, -1)

    @property
    def title(self) -> str:
        return super().title or printable(name_of(self.path), 80)

    @property
    def stable_name(self) -> str:
        return str(self.path.absolute())

    def refresh(self) -> bool:
        if (stamp := file_stamp(self.path)) == self._stamp:
            return False
        self._stamp = stamp
        try:
            self.level, self.error = self.read(), None
        except PuzzleError as error:
            self.error = error
        return True

    def read(self) -> Level:
        return load(self.path)


class Playlist:
    """The level files at a path, in playing order."""

    def __init__(self, path: Path) -> None:
        """List the files, and raise the first one's PuzzleError if none can be played."""
        self.entries: list[FileEntry] = []
        for _, group in groupby(level_files(path), key=lambda file: file.parent):
            files = list(group)
            self.entries += [FileEntry(file, number, len(files)) for number, file in enumerate(files, 1)]
        first = first_playable(self.entries)
        if first is None:
            assert self.entries[0].error
            raise self.entries[0].error
        self.first = first


def first_playable(entries: Sequence[Entry]) -> Entry | None:
    """Return the first entry whose level can be played, reading no more of them than it must."""
    for entry in entries:
        entry.refresh()
        if entry.level:
            return entry
    return None

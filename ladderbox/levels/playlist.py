"""The levels that can be played, each reloaded when its file changes."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from ladderbox.core.errors import PuzzleError, errors_from
from ladderbox.levels.catalog import level_files, name_of
from ladderbox.levels.files import file_stamp
from ladderbox.levels.identity import fingerprint, id_of_place
from ladderbox.levels.level import Level
from ladderbox.levels.loader import load_level
from ladderbox.levels.packs.opening import open_file
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.text import LONGEST, printable


class Entry:
    """A level to play, with a caption that says where it comes from."""

    def __init__(self, caption: str, level: Level | None, testing: bool = False) -> None:
        """Make an entry. `testing` is true when the level's author is trying it from the editor."""
        self.caption, self.level, self.testing = caption, level, testing
        self.error: PuzzleError | None = None
        self.pack_path: Path | None = None  # the file of the pack that it is in, if any
        self._fingerprinted: tuple[Level | None, str] = None, ""

    @property
    def title(self) -> str:
        return self.own_title or "Untitled"

    @property
    def own_title(self) -> str:
        return printable(self.level.title if self.level else "", LONGEST["title"]).strip()

    @property
    def has_no_file(self) -> bool:
        """Whether the level is in no file of its own: it was pasted, made for Endless, or is in a pack."""
        return not self.testing

    @property
    def id(self) -> str:
        """What the level is known by when it has been edited, or "" if there is nothing."""
        return self.level.id if self.level else ""

    @property
    def fingerprint(self) -> str:
        """What the level's record is kept under, or "" if nothing is to be recorded."""
        if self.level is not self._fingerprinted[0]:
            self._fingerprinted = (
                self.level,
                fingerprint(self.level) if self.level and not self.testing else "",
            )
        return self._fingerprinted[1]

    def is_revision_of(self, other: "Entry") -> bool:
        return bool(self.id) and self.id in (other.id, other.fingerprint)

    def refresh(self) -> None:
        """Reload the level if its file has changed."""


class FileEntry(Entry):
    """A level file, read when it is first needed. If the file becomes invalid, the last good level stays."""

    def __init__(self, path: Path, number: int = 1, of: int = 1) -> None:
        self.path = path
        self.chapter = printable(name_of(path.absolute().parent), 40)
        super().__init__(
            f"{self.chapter}  \u00b7  {number} of {of}" if of > 1 else printable(path.name, 30), None
        )
        self._stamp: tuple[int, int] | None = (-1, -1)

    @property
    def title(self) -> str:
        return self.own_title or printable(name_of(self.path), 80)

    @property
    def has_no_file(self) -> bool:
        return False

    @property
    def id(self) -> str:
        return super().id or id_of_place(self.path.absolute())

    def refresh(self) -> None:
        if (stamp := file_stamp(self.path)) != self._stamp:
            self._stamp = stamp
            try:
                self.level, self.error = self.read(), None
            except PuzzleError as error:
                self.error = error

    def read(self) -> Level:
        return load_level(self.path)


class FolderEntry(FileEntry):
    """A file in a folder, which may hold a pack. For a pack, `level` is its first good one."""

    pack: Pack | None = None

    @property
    def title(self) -> str:
        return printable(self.pack.title or name_of(self.path), 80) if self.pack else super().title

    def read(self) -> Level:
        level = self.read_unfinished()
        with errors_from(str(self.path)):
            return level.finished()

    def read_unfinished(self) -> Level:
        found = open_file(self.path)
        self.pack = found if isinstance(found, Pack) else None
        return found.first_level() if isinstance(found, Pack) else found


class Playlist:
    """The level files at a path, in playing order."""

    def __init__(self, path: Path) -> None:
        """List the files, and raise the first one's PuzzleError if none can be played."""
        self.entries: list[FolderEntry] = []
        for _, group in groupby(level_files(path), key=lambda file: file.parent):
            files = list(group)
            self.entries += [FolderEntry(file, number, len(files)) for number, file in enumerate(files, 1)]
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

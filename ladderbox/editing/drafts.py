"""Drafts: work that has not been saved, kept in the player's folder after every change."""

import os
import uuid
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ladderbox.core.errors import FileError, Problem, PuzzleError, errors_from
from ladderbox.hosts.seams import Storage
from ladderbox.levels.decoding import decode
from ladderbox.levels.files import make_folder, write_whole
from ladderbox.levels.level import Level
from ladderbox.levels.limits import MOST_BYTES
from ladderbox.levels.loader import read_file, read_level
from ladderbox.levels.writing import compact, encoded
from ladderbox.profile.writer import BackgroundWriter

FORMAT = 1


class Draft(NamedTuple):
    """An unsaved level, which is kept in `file`.

    `path` is the level file that it is a change to, and `digest` is the hash of what that file then held.
    """

    file: Path
    level: Level
    path: Path | None = None
    digest: str | None = None

    def write(self) -> None:
        """Write the draft, or raise FileError. One that could not be read back is refused."""
        level = self.level.document()
        keys = {"format": FORMAT, "path": self.path and str(self.path), "digest": self.digest, "level": level}
        if len(data := _compact(keys)) > MOST_BYTES:
            raise FileError(self.file, "cannot be written: it is over 2 MB")
        make_folder(self.file.parent)
        write_whole(self.file, data)


class DraftKeeper:
    """Keeps one editor's draft on disk, writing in the background."""

    def __init__(self, storage: Storage) -> None:
        self.writer, self._folder = BackgroundWriter(storage), storage.folder / "drafts"
        self.set_aside()

    def set_aside(self) -> None:
        """Leave the draft so far as it is, and use a new file from now on."""
        self._file = self._folder / f"{uuid.uuid4().hex}.json"
        self._draft: Draft | None = None

    def keep(self, level: Level | None, path: Path | None, digest: str | None) -> None:
        """Write the draft if it has changed. With no level, delete it."""
        if (draft := Draft(self._file, level, path, digest) if level else None) != self._draft:
            self._draft = draft
            self.writer.ask(draft.write if draft else partial(forget_draft, self._file))

    def make_sure(self) -> bool:
        """Wait for the draft, and return False if there is one that cannot be written."""
        self.writer.wait()
        # The last try may have failed, or another copy of the game may have taken the draft.
        if self._draft and (self.writer.failure or not os.path.exists(self._file)):
            self.writer.ask(self._draft.write)
            self.writer.wait()
        return not (self._draft and self.writer.failure)


def read_draft(file: Path) -> Draft:
    with errors_from(str(file)):
        match decode(read_file(file)):
            case {"format": int(version)} if version > FORMAT:
                raise PuzzleError(Problem("", "this draft needs a newer Ladderbox"))
            case {"path": str() | None as path, "digest": str() | None as digest, "level": dict(level)}:
                return Draft(file, read_level(_compact(level)), Path(path) if path else None, digest)
        raise PuzzleError(Problem("", "this draft is damaged"))


def draft_files(home: Path) -> list[Path]:
    """Return the paths of all the drafts, the newest first."""
    times = {}
    for file in (home / "drafts").glob("*.json"):
        with suppress(OSError):
            times[file] = file.stat().st_mtime_ns
    return sorted(times, key=times.__getitem__, reverse=True)


def newest_draft(home: Path, of: Path | None = None) -> Draft | None:
    """Return the newest readable draft of the level file `of`, or of any level if that is None."""
    for file in draft_files(home):
        with suppress(PuzzleError):
            if (draft := read_draft(file)) and of in (None, draft.path):
                return draft
    return None


def forget_draft(file: Path) -> None:
    """Delete a draft's file, ignoring any failure."""
    with suppress(OSError):
        file.unlink()


def _compact(keys: object) -> bytes:
    """Return JSON at its shortest, so that the draft of a level near the limit of size still fits."""
    return encoded(compact(keys))

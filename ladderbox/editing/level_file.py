"""The file of the level being edited, and the changes that other programs make to it."""

import hashlib
import os
from pathlib import Path

from ladderbox.core.errors import PuzzleError, errors_from
from ladderbox.levels.files import file_stamp
from ladderbox.levels.level import Level
from ladderbox.levels.loader import read_file, read_level


class LevelFile:
    """What the editor knows of its file. `path` is None until a new level is saved.

    `saved` is the level as the editor had it when it was last loaded or saved, or None if the file does not
    have that any more. `digest` is the hash of what the file then held.
    """

    def __init__(self, path: Path | None, saved: Level | None, digest: str | None = None) -> None:
        self.path, self.saved, self.digest = path, saved, digest
        # If the file was changed outside the editor, this is the level now in it, or the error in reading it.
        self.outside_change: Level | PuzzleError | None = None
        self._data: bytes | None = None  # what it held when it was last read or written
        self._is_theirs = False  # It holds an outside change that the author has chosen to overwrite.
        self._stamp: object = "not looked at"

    @property
    def is_gone(self) -> bool:
        return self.path is not None and self.saved is None and self._stamp is None

    @property
    def own_data(self) -> bytes | None:
        """What the file holds, if that is what the editor loaded or saved."""
        return None if self._is_theirs or self.outside_change else self._data

    def holds(self, path: Path, level: Level, data: bytes) -> None:
        """Note that a level has just been loaded from this data, or saved as it."""
        self.path, self.saved, self.digest, self._data = path, level, _digest(data), data
        self.outside_change, self._is_theirs = None, False

    def watch(self) -> None:
        """Read the file again if its time or size has changed."""
        if self.path and (stamp := file_stamp(self.path)) != self._stamp:
            self._stamp = stamp
            self.read()

    def read(self) -> None:
        """Read the file, and set `outside_change` if it was changed outside the editor."""
        self.outside_change = self._data = None
        if not (self.path and os.path.exists(self.path)):
            # If it was there before, only the editor has the level now.
            self.saved, self.digest = None if self.digest else self.saved, None
            return
        try:
            with errors_from(self.path.name):
                self._data = read_file(self.path)
                if _digest(self._data) != self.digest:
                    self.outside_change = read_level(self._data)
        except PuzzleError as error:
            self.outside_change = error

    def accept_outside_change(self, loaded: bool) -> None:
        """Let the next save overwrite the outside change. Unless it was loaded, it then gets a backup."""
        self.saved = self.outside_change if isinstance(self.outside_change, Level) else None
        self.digest = None if self._data is None else _digest(self._data)
        self.outside_change, self._is_theirs = None, not loaded


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()

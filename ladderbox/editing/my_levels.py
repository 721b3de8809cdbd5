"""My levels: the author's own files and drafts."""

import os
import re
from pathlib import Path

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.editing.drafts import draft_files, read_draft
from ladderbox.levels.catalog import level_files
from ladderbox.levels.files import first_free, make_folder, write_file
from ladderbox.levels.level import Level
from ladderbox.levels.loader import load_unfinished
from ladderbox.levels.playlist import FileEntry
from ladderbox.levels.writing import dumps
from ladderbox.profile.folder import profile_folder

# Windows keeps these names for devices.
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\w")


class OwnEntry(FileEntry):
    """It may be unfinished."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.caption = "My levels"

    def read(self) -> Level:
        return load_unfinished(self.path)

    @property
    def location(self) -> str:
        return str(self.path)

    def discard(self) -> Path:
        """Out of sight, but not out of reach. Return where it went."""
        make_folder(folder := profile_folder() / "deleted")
        try:
            return self.path.rename(free_path(folder, self.title))
        except OSError as error:
            raise PuzzleError(
                Problem("", f"cannot be moved: {error.strerror}"), source=str(self.path)
            ) from None


class DraftEntry(OwnEntry):
    _of: Path | None = None

    @property
    def location(self) -> str:
        return f"Unsaved changes to {self._of}" if self._of else "It has never been saved."

    @property
    def title(self) -> str:
        return super().title if self.level and self.level.title else "Untitled"

    def read(self) -> Level:
        draft = read_draft(self.path)
        self._of = draft.path
        return draft.level

    def discard(self) -> Path:
        """As a level file, so that it can be moved back among the others."""
        kept = super().discard()
        if self.level and not self.error:
            write_file(kept, dumps(self.level).encode())
        return kept


def my_levels_folder() -> Path:
    return profile_folder() / "levels"


def my_levels() -> list[OwnEntry]:
    try:
        files = level_files(my_levels_folder()) if os.path.isdir(my_levels_folder()) else []
    except PuzzleError:
        files = []
    return [*map(DraftEntry, draft_files()), *map(OwnEntry, files)]


def free_path(folder: Path, title: str) -> Path:
    """A new file's name from a title, which may be a stranger's: letters, digits and hyphens alone."""
    name = "-".join(re.findall(r"[^\W_]+", title.lower()))[:40].strip("-") or "untitled"
    name += "-level" * bool(_DEVICES.fullmatch(name))
    return first_free(lambda number: folder / f"{name}{f'-{number}' * (number > 1)}.json")

"""My levels: the author's own files and drafts."""

import os
import re
from pathlib import Path

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.editing.drafts import draft_files, forget_draft, read_draft
from ladderbox.levels.catalog import level_files, name_of
from ladderbox.levels.files import file_holds, first_unused_path, make_folder, write_file
from ladderbox.levels.level import Level
from ladderbox.levels.packs.opening import open_file
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.playlist import FileEntry
from ladderbox.levels.text import printable
from ladderbox.levels.writing import dumps
from ladderbox.profile.folder import profile_folder

# Windows reserves these names for devices.
_RESERVED_NAMES = re.compile(r"con|prn|aux|nul|(com|lpt)\w")


class OwnEntry(FileEntry):
    """A file in My levels. Its level may be unfinished. For a pack, `level` is its first good one."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.caption = "My levels"
        self.pack: Pack | None = None

    def read(self) -> Level:
        found = open_file(self.path)
        self.pack = found if isinstance(found, Pack) else None
        return found.first_level() if isinstance(found, Pack) else found

    @property
    def title(self) -> str:
        return printable(self.pack.title or name_of(self.path), 80) if self.pack else super().title

    @property
    def location(self) -> str:
        """The text that tells the author where the level is saved."""
        return str(self.path)

    def discard(self) -> Path:
        """Move the file to the `deleted` folder, from which it can be recovered. Return its new path."""
        try:
            return self.path.rename(self._place_among_deleted())
        except OSError as error:
            raise PuzzleError(
                Problem("", f"cannot be moved: {error.strerror}"), source=str(self.path)
            ) from None

    def _place_among_deleted(self) -> Path:
        make_folder(folder := profile_folder() / "deleted")
        return free_path(folder, self.title)


class DraftEntry(OwnEntry):
    """An unsaved draft in My levels."""

    _level_path: Path | None = None

    @property
    def location(self) -> str:
        return f"Unsaved changes to {self._level_path}" if self._level_path else "It has never been saved."

    @property
    def title(self) -> str:
        return super().title if self.level and self.level.title else "Untitled"

    def read(self) -> Level:
        draft = read_draft(self.path)
        self._level_path = draft.path
        return draft.level

    def discard(self) -> Path:
        """Move the draft to the `deleted` folder as a level file, so that it can be moved back to use."""
        if self.error or not self.level:
            return super().discard()
        write_file(kept := self._place_among_deleted(), dumps(self.level).encode())
        forget_draft(self.path)
        return kept


def my_levels_folder() -> Path:
    return profile_folder() / "levels"


def my_levels() -> list[OwnEntry]:
    """Return the author's drafts, followed by their saved levels."""
    try:
        files = level_files(my_levels_folder()) if os.path.isdir(my_levels_folder()) else []
    except PuzzleError:
        files = []
    return [*map(DraftEntry, draft_files()), *map(OwnEntry, files)]


def keep_in_my_levels(title: str, data: bytes) -> Path:
    """Write a file in My levels, unless the very same is there already, and return its path."""
    make_folder(my_levels_folder())
    for file in my_levels_folder().glob("*.json"):
        if file_holds(file, data):
            return file
    write_file(path := free_path(my_levels_folder(), title), data)
    return path


def free_path(folder: Path, title: str) -> Path:
    """Return an unused path for a level with this title.

    The title may be a stranger's, so the name is made of letters, digits and hyphens alone.
    """
    name = "-".join(re.findall(r"[^\W_]+", title.lower()))[:40].strip("-") or "untitled"
    if _RESERVED_NAMES.fullmatch(name):
        name += "-level"
    return first_unused_path(
        lambda number: folder / (f"{name}-{number}.json" if number > 1 else f"{name}.json")
    )

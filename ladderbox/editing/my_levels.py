"""My levels: the author's own files and drafts."""

import os
import re
from contextlib import suppress
from pathlib import Path

from ladderbox.core.errors import FileError, PuzzleError
from ladderbox.editing.drafts import draft_files, read_draft
from ladderbox.interaction.notice import shown_path
from ladderbox.levels.catalog import file_stem_for, level_files
from ladderbox.levels.files import file_holds, first_unused_path, make_folder, replace_file
from ladderbox.levels.level import Level
from ladderbox.levels.packs.opening import open_file
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.playlist import FolderEntry
from ladderbox.levels.writing import dumps

# Windows reserves these names for devices.
_RESERVED_NAMES = re.compile(r"con|prn|aux|nul|(com|lpt)\w")


class OwnEntry(FolderEntry):
    """A file in My levels. Its level may be unfinished."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.caption = "My levels"

    def read(self) -> Level:
        return self.read_unfinished()

    @property
    def location(self) -> str:
        """The text that tells the author where the level is saved."""
        return shown_path(self.path)

    def discard(self, home: Path) -> Path:
        """Move the file to the `deleted` folder, from which it can be recovered. Return its new path."""
        make_folder(folder := home / "deleted")
        try:
            return self._move_to(free_path(folder, self.title))
        except OSError as error:
            raise FileError(self.path, f"cannot be moved: {error.strerror}") from None

    def _move_to(self, place: Path) -> Path:
        return self.path.rename(place)


class DraftEntry(OwnEntry):
    """An unsaved draft in My levels."""

    _level_path: Path | None = None

    @property
    def location(self) -> str:
        path = self._level_path
        return f"Unsaved changes to {shown_path(path)}" if path else "It has never been saved."

    @property
    def title(self) -> str:
        return self.own_title or "Untitled"

    def read(self) -> Level:
        draft = read_draft(self.path)
        self._level_path = draft.path
        return draft.level

    def _move_to(self, place: Path) -> Path:
        """Move the draft as a level file, so that it can be moved back to use."""
        self.refresh()
        if self.error or not self.level:
            return super()._move_to(place)
        replace_file(place, dumps(self.level).encode())
        self.path.unlink()
        return place


def my_levels_folder(home: Path) -> Path:
    return home / "levels"


def my_levels(home: Path) -> list[OwnEntry]:
    """Return the author's drafts, followed by their saved levels."""
    try:
        files = level_files(my_levels_folder(home)) if os.path.isdir(my_levels_folder(home)) else []
    except PuzzleError:
        files = []
    return [*map(DraftEntry, draft_files(home)), *map(OwnEntry, files)]


def keep_in_my_levels(home: Path, found: Level | Pack) -> tuple[Path, Path | None]:
    """Write a level or a pack in My levels, unless it is there already. Return its file, and any backup.

    A pack takes the place of an earlier version of itself, which is what the backup holds.
    """
    make_folder(folder := my_levels_folder(home))
    data = (found.dumps() if isinstance(found, Pack) else dumps(found)).encode()
    path = next((file for file in folder.glob("*.json") if file_holds(file, data)), None)
    if not path and isinstance(found, Pack) and (kept := kept_version(home, found)):
        path = kept[0]
    path = path or free_path(folder, found.title)
    return path, replace_file(path, data)


def kept_version(home: Path, pack: Pack) -> tuple[Path, Pack] | None:
    """Return the version of a pack that is in My levels, with its file, if there is one."""
    for entry in my_levels(home):
        with suppress(PuzzleError):
            if isinstance(kept := open_file(entry.path), Pack) and pack.is_revision_of(kept):
                return entry.path, kept
    return None


def free_path(folder: Path, title: str, suffix: str = ".json") -> Path:
    """Return an unused path for a level with this title."""
    name = file_stem_for(title) or "untitled"
    if _RESERVED_NAMES.fullmatch(name):
        name += "-level"
    return first_unused_path(
        lambda number: folder / (f"{name}-{number}{suffix}" if number > 1 else name + suffix)
    )

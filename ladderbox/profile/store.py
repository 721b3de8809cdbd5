"""Loading and saving one of the player's JSON files, such as their progress, without ever losing data.

A change is a function. It is applied at once to the copy in memory, and then again, under a lock, to
whatever is in the file by then. So what another copy of the game has saved meanwhile is kept.
"""

import json
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from ladderbox.core.errors import FileError, LadderboxError
from ladderbox.hosts.seams import Storage
from ladderbox.interaction.notice import Notice, describe, shown_path
from ladderbox.levels.files import file_holds, first_unused_path, make_folder, write_whole
from ladderbox.profile.writer import BackgroundWriter


class SavedModel(BaseModel):
    """The base of the models that are saved. Their field names are keys in the player's files.

    A value is checked when it is set, as it is when it is read, so nothing is saved that would not load.
    """

    model_config = ConfigDict(strict=True, validate_assignment=True, defer_build=True)


Data = TypeVar("Data", bound=SavedModel)


class Store(Generic[Data]):
    """One JSON file, held in memory as `data` and saved in the background after each `change`."""

    def __init__(self, storage: Storage, name: str, empty: Data, version: int) -> None:
        self._storage, self._path, self._version = storage, storage.folder / name, version
        self._changes: dict[Hashable, Callable[[Data], object]] = {}
        self._changes_lock, self._writer = Lock(), BackgroundWriter(storage)
        self._news: list[Notice] = []
        self._reported_failure: str | None = None
        self._on_disk = empty
        # These are what the file last held, and whether `data` lacks something that another game put in it.
        self._known, self._behind = b"", False
        try:
            self._on_disk = self._read()
        except FileError as error:
            self._writer.failure = error
        self.data, self._behind = self._copy_of_disk(), False
        if self._changes:
            self._writer.ask(self._save)

    def change(self, key: Hashable, change: Callable[[Data], object]) -> None:
        """Apply a change now, and save it soon. It replaces any unsaved change with the same key."""
        change(self.data)
        with self._changes_lock:
            # It goes last, so that the changes are saved in the order in which they were made.
            self._changes.pop(key, None)
            self._changes[key] = change
        self._writer.ask(self._save)

    def retry(self) -> None:
        """Try again, in the background, if the last save has failed."""
        self._writer.retry()

    def flush(self) -> list[LadderboxError]:
        """Wait until every change is saved, trying once more if a save has failed. Return its error."""
        self._writer.wait()
        if self._changes:
            self._writer.ask(self._save)
            self._writer.wait()
        return [self._writer.failure] if self._changes and self._writer.failure else []

    def catch_up(self) -> None:
        """Reload `data`, to pick up what another copy of the game has saved."""
        if not self._behind and file_holds(self._path, self._known):
            return
        self._writer.ask(self._sync)
        self._writer.wait()
        data, self._behind = self._copy_of_disk(), False
        for change in self._changes.values():
            change(data)
        self.data = data

    def take_news(self) -> Notice | None:
        """Return the next problem to tell the player of, if any. A repeated failure is returned once."""
        failure = self._writer.failure
        reported, self._reported_failure = self._reported_failure, str(failure) if failure else None
        if failure and self._reported_failure != reported:
            text = f"{describe(failure)}\nThe game will keep trying."
            return Notice(f"Your {self._path.stem} cannot be saved", text, warning=True)
        return self._news.pop(0) if self._news else None

    def _upgrade(self, data: Data, version: int) -> None:
        """Fill in what a file of an earlier format lacks, where the defaults will not do."""

    def _sync(self) -> None:
        if self._changes:
            self._save()
        else:
            self._on_disk = self._read()

    def _save(self) -> None:
        make_folder(self._path.parent)
        try:
            with self._storage.locked(self._path):
                data, changes = self._read(), self._changes.copy()
                for change in changes.values():
                    change(data)
                keys = {"format": self._version} | data.model_dump(exclude_defaults=True)
                write_whole(self._path, text := json.dumps(keys).encode())
                self._known = text
        except OSError as error:
            raise FileError(self._path, f"cannot be written: {error.strerror or 'it is in use'}") from None
        with self._changes_lock:
            self._on_disk = data
            self._changes = {key: new for key, new in self._changes.items() if new is not changes.get(key)}

    def _read(self) -> Data:
        """Read the file, or return its last known contents if it is missing or damaged beyond repair.

        Raise FileError if it must not be overwritten.
        """
        try:
            text = self._path.read_bytes()
            self._known, self._behind = text, self._behind or text != self._known
            keys = json.loads(text)
            version = keys.get("format")
            if not isinstance(version, int):
                return self._valid_parts(keys, ['"format"'])
            if version <= self._version:
                data = self._valid_parts(keys, [])
                if version < self._version:
                    self._upgrade(data, version)
                return data
        except (FileNotFoundError, NotADirectoryError):
            return self._copy_of_disk()
        except OSError as error:
            raise FileError(self._path, f"cannot be read: {error.strerror}") from None
        except (ValueError, AttributeError, RecursionError) as error:
            self._set_aside(f"line {getattr(error, 'lineno', 1)}")
            return self._copy_of_disk()
        raise FileError(self._path, "is from a newer Ladderbox, so it is left as it is")

    def _valid_parts(self, keys: dict[Any, Any], faults: list[str]) -> Data:
        """Return the valid parts of the file, so that one bad record does not lose the others."""
        try:
            data = self._on_disk.model_validate(keys)
        except ValidationError as failure:
            for field, *within in (error["loc"] for error in failure.errors()):
                faults.append(f'"{field}"')
                if within and isinstance(getattr(self._on_disk, str(field)), dict):
                    keys[field].pop(within[0], None)
                else:
                    keys.pop(field, None)
        if faults:
            # What the file now lacks is as it was last known.
            data = self._on_disk.model_validate(self._on_disk.model_dump() | keys)
            self._set_aside(faults[0])
        return data

    def _set_aside(self, place: str) -> None:
        """Rename the file, which is damaged at some place, and queue news of that for the player."""
        spare = first_unused_path(lambda number: self._path.with_suffix(f".damaged-{number}"))
        try:
            self._path.rename(spare)
        except OSError as error:
            raise FileError(self._path, f"is damaged, and cannot be moved: {error.strerror}") from None
        with self._changes_lock:
            # What was rescued is now only in memory, so an empty change forces a save.
            self._changes["rescued"] = lambda _: None
        text = f"The fault is at {place}. Whatever could be read has been kept. "
        text += f"The file itself is now {shown_path(spare)}"
        self._news.append(Notice(f"The file of your {self._path.stem} was damaged", text, warning=True))

    def _copy_of_disk(self) -> Data:
        # This is several times quicker than a deep copy.
        return self._on_disk.model_validate(self._on_disk.model_dump())

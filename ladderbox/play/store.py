"""A JSON file of the player's, such as their progress, which nothing may lose.

A change is a function. It is made at once to the copy in memory, and then again, under a lock, to
whatever is in the file by then. So two copies of the game never overwrite each other's changes.
"""

import json
import os
from collections.abc import Callable, Hashable
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.levels.writing import write_file
from ladderbox.play.home import make_folder
from ladderbox.play.notice import Notice, describe
from ladderbox.play.scribe import Scribe

_LOCK_SECONDS = 5


class Stored(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)


Data = TypeVar("Data", bound=Stored)


class Store(Generic[Data]):
    def __init__(self, path: Path, empty: Data, version: int) -> None:
        self._path, self._version = path, version
        self._changes: dict[Hashable, Callable[[Data], object]] = {}
        self._changing, self._scribe = Lock(), Scribe()
        self._notices: list[Notice] = []
        self._told: str | None = None
        self._on_disk = empty
        try:
            self._on_disk = self._read()
        except PuzzleError as error:
            self._scribe.failure = error
        self.data = self._on_disk.model_copy(deep=True)

    def change(self, key: Hashable, change: Callable[[Data], object]) -> None:
        """A change replaces any with the same key that is still to be saved."""
        change(self.data)
        with self._changing:
            self._changes[key] = change
        self._scribe.ask(self._save)

    def wait(self) -> None:
        self._scribe.wait()

    def take_notice(self) -> Notice | None:
        """What the player should be told. A failure is told once, however often it happens."""
        failure = self._scribe.failure
        told, self._told = self._told, str(failure) if failure else None
        if failure and self._told != told:
            return Notice(f"Your {self._path.stem} cannot be saved", describe(failure), warning=True)
        return self._notices.pop(0) if self._notices else None

    def _save(self) -> None:
        from filelock import FileLock

        make_folder(self._path.parent)
        try:
            with FileLock(self._path.with_name(f".{self._path.stem}.lock"), timeout=_LOCK_SECONDS):
                data, changes = self._read(), self._changes.copy()
                for change in changes.values():
                    change(data)
                keys = {"format": self._version} | data.model_dump(mode="json", exclude_defaults=True)
                write_file(self._path, json.dumps(keys, indent=1).encode())
        except OSError as error:
            raise self._error(f"cannot be written: {error.strerror or 'it is in use'}") from None
        with self._changing:
            self._on_disk = data
            self._changes = {key: new for key, new in self._changes.items() if new is not changes.get(key)}

    def _read(self) -> Data:
        """A file that is missing or damaged reads as it last stood. Raise if it must be left alone."""
        try:
            keys = json.loads(self._path.read_bytes())
            if keys["format"] <= self._version:
                return self._on_disk.model_validate_json(json.dumps(keys))
        except (FileNotFoundError, NotADirectoryError):
            return self._on_disk.model_copy(deep=True)
        except OSError as error:
            raise self._error(f"cannot be read: {error.strerror}") from None
        except (ValueError, TypeError, KeyError, RecursionError):
            self._set_aside()
            return self._on_disk.model_copy(deep=True)
        raise self._error("is from a newer Ladderbox, so it is left as it is")

    def _set_aside(self) -> None:
        names = (self._path.with_suffix(f".damaged-{number}") for number in count(1))
        spare = next(path for path in names if not os.path.lexists(path))
        try:
            self._path.rename(spare)
        except OSError as error:
            raise self._error(f"is damaged, and cannot be moved: {error.strerror}") from None
        text = f"It is kept as {spare}, and a new one has been started."
        self._notices.append(Notice(f"The file of your {self._path.stem} was damaged", text, warning=True))

    def _error(self, text: str) -> PuzzleError:
        return PuzzleError(Problem("", text), source=str(self._path))

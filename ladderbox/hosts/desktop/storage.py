"""The player's folder on a desktop, and saving to it on another thread."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import platformdirs
from filelock import FileLock

from ladderbox.levels.files import sweep

_LOCK_SECONDS = 5
# Python waits for this thread when it exits, so a save that has been asked for is never cut short.
_THREAD = ThreadPoolExecutor(1, "writer")


class DiskStorage:
    """The desktop's `Storage`. Its folder is LADDERBOX_HOME, or else the platform's one for user data."""

    def __init__(self) -> None:
        chosen = os.environ.get("LADDERBOX_HOME")
        self.folder = (
            Path(chosen).expanduser().absolute()
            if chosen
            else platformdirs.user_data_path("ladderbox", False)
        )

    def later(self, save: Callable[[], None]) -> Future[None]:
        return _THREAD.submit(save)

    def locked(self, path: Path) -> FileLock:
        return FileLock(path.with_name(f".{path.stem}.lock"), timeout=_LOCK_SECONDS)

    def sweep(self) -> None:
        """Delete the temporary files that a killed game has left in the folder and in those within it."""
        with suppress(OSError):
            for folder in self.folder, *self.folder.iterdir():
                sweep(folder)

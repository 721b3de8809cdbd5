"""Files on disk: replacing one safely, noticing a change, and finding a free name."""

import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.levels.temporary_files import sweep, temporary_file

# An open level's file is checked for changes this often.
FILE_CHECK_SECONDS = 0.4


def write_file(path: Path, data: bytes) -> None:
    """Replace the file in one step, so that a failure leaves the old one whole."""
    real = Path(os.path.realpath(path))
    sweep(real.parent)
    try:
        with temporary_file(real.parent) as temporary:
            with temporary.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if real.exists():
                # A rename would go through even where the file itself is read-only.
                real.open("ab").close()
                shutil.copymode(real, temporary)
            _replace(temporary, real)
    except OSError as error:
        raise PuzzleError(Problem("", f"cannot be written: {error.strerror}"), source=str(path)) from None


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PuzzleError(Problem("", f"cannot be made: {error.strerror}"), source=str(folder)) from None


def file_stamp(path: Path) -> tuple[int, int] | None:
    """Return a file's modification time and size, to detect changes by, or None if they cannot be read."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def file_holds(path: Path, data: bytes) -> bool:
    """Say whether a file has exactly these contents. One that cannot be read does not."""
    with suppress(OSError):
        return path.stat().st_size == len(data) and path.read_bytes() == data
    return False


def first_unused_path(numbered: Callable[[int], Path]) -> Path:
    """Return the first of the paths `numbered(1)`, `numbered(2)` and so on that does not exist."""
    return next(path for path in map(numbered, count(1)) if not os.path.lexists(path))


def _replace(temporary: Path, old: Path) -> None:
    """Rename a file over another, with retries.

    Windows refuses while anything, such as a virus scanner, has the old file open.
    """
    for pause in 0.01, 0.05, 0.2, 0.5:
        with suppress(PermissionError):
            temporary.replace(old)
            return
        time.sleep(pause)
    temporary.replace(old)

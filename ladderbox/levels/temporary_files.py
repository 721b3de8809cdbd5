"""The temporary file through which a file is replaced, and sweeping up those that a kill has left."""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import get_ident

if sys.platform != "win32":
    import fcntl

_NAME = re.compile(r"\.ladderbox-(\d{1,9})-\d+\.tmp")
# No write takes this long, so an older file is abandoned even if its process's number is in use again.
_LONGEST_WRITE_SECONDS = 600


@contextmanager
def temporary_file(folder: Path) -> Iterator[Path]:
    """Yield the path for a temporary file, which no sweep will touch, and remove the file afterwards."""
    path = folder / f".ladderbox-{os.getpid()}-{get_ident()}.tmp"
    try:
        if sys.platform == "win32":
            yield path
        else:
            # A copy of the game in another sandbox cannot see this process, but it can see the lock.
            with path.open("wb") as held:
                with suppress(OSError):
                    fcntl.flock(held, fcntl.LOCK_SH | fcntl.LOCK_NB)
                yield path
    finally:
        with suppress(OSError):
            path.unlink()


def sweep(folder: Path) -> None:
    """Delete a folder's temporary files that nothing is writing any more, ignoring any failure."""
    with suppress(OSError):
        for path in folder.glob(".ladderbox-*.tmp"):
            with suppress(OSError):
                if (name := _NAME.fullmatch(path.name)) and path.is_file() and _abandoned(path, int(name[1])):
                    path.unlink()


def _abandoned(path: Path, process: int) -> bool:
    old = time.time() - path.stat().st_mtime > _LONGEST_WRITE_SECONDS
    if sys.platform == "win32":
        # Here `os.kill` would end the process, and not merely look for it.
        return old
    return (old or _has_ended(process)) and not _is_locked(path)


if sys.platform != "win32":

    def _has_ended(process: int) -> bool:
        try:
            os.kill(process, 0)
        except OSError as error:
            return isinstance(error, ProcessLookupError)
        return False

    def _is_locked(path: Path) -> bool:
        with path.open("rb") as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError as error:
                return isinstance(error, BlockingIOError)
        return False

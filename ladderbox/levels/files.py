"""Files on disk: replacing one so that nothing is lost, noticing a change, and finding a free name.

A user's file is only ever written by `replace_file`. `write_whole` is for the game's own files.
"""

import errno
import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from uuid import uuid4

from ladderbox.core.errors import FileError

# An open level's file is checked for changes this often.
FILE_CHECK_SECONDS = 0.4
# In a browser this is the player's folder, and these errors are its storage's. There is no disk to speak of.
BROWSER_FOLDER = Path("/this-browser")
_BROWSER_REFUSALS: dict[int | None, str] = {
    errno.ENOSPC: "this browser's storage is full",
    errno.EROFS: "this browser refuses the game any storage",
}
_TEMPORARY = re.compile(r"\.ladderbox-(\d{1,9})-\w+\.tmp")
# No write takes this long, so an older temporary file is abandoned even if its process's number is in use.
_LONGEST_WRITE_SECONDS = 600


def replace_file(path: Path, data: bytes, superseded: bytes | None = None) -> Path | None:
    """Write a file whole or not at all, and keep what it held as a backup. Return the backup, if any.

    `superseded` is what the caller read from the file, if all that mattered in it is in `data` too. That
    needs no backup, but anything that has been put in the file since then does.
    """
    _refuse_other_than_a_file(path)
    try:
        old = path.read_bytes()
    except FileNotFoundError:
        old = b""
    except OSError as error:
        raise FileError(path, f"cannot be written: {error.strerror}") from None
    backup = None if old in (b"", data, superseded) else back_up(path, old)
    write_whole(path, data)
    return backup


def require_writable(path: Path) -> None:
    """Raise FileError if a file could not be written now, so that long work is not done for nothing."""
    _refuse_other_than_a_file(path)
    with _staged(path, b"\n", path):
        pass


def back_up(path: Path, data: bytes) -> Path:
    """Keep some contents beside a file, as `NAME.1.bak` or the next number, unless one holds them already."""
    spares = (Path(f"{path}.{number}.bak") for number in count(1))
    spare = next(spare for spare in spares if not os.path.lexists(spare) or file_holds(spare, data))
    if not os.path.lexists(spare):
        write_whole(spare, data, name=path)
    return spare


def write_whole(path: Path, data: bytes, name: Path | None = None) -> None:
    """Write a file in one step, so that a failure leaves the old one whole. An error is about `name`."""
    with _staged(path, data, name or path) as (temporary, real):
        _rename(temporary, real)


@contextmanager
def _staged(path: Path, data: bytes, name: Path) -> Iterator[tuple[Path, Path]]:
    """Yield a temporary file with the data, and the file that it is ready to replace, past any links."""
    real = Path(os.path.realpath(path))
    sweep(real.parent)
    temporary = real.with_name(f".ladderbox-{os.getpid()}-{uuid4().hex[:8]}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if real.exists():
            # A rename would go through even where the file itself is read-only.
            real.open("ab").close()
            shutil.copymode(real, temporary)
        yield temporary, real
    except OSError as error:
        if path.is_relative_to(BROWSER_FOLDER) and (why := _BROWSER_REFUSALS.get(error.errno)):
            raise FileError(
                "", f"cannot be kept: {why}. Profiles can save your progress to a file."
            ) from None
        why = "there is no such folder to make it in" if error.errno == errno.ENOENT else error.strerror
        raise FileError(name, f"cannot be written: {why}") from None
    finally:
        with suppress(OSError):
            temporary.unlink()


def sweep(folder: Path) -> None:
    """Delete the temporary files that a killed program has left in a folder, ignoring any failure."""
    with suppress(OSError):
        for path in folder.glob(".ladderbox-*.tmp"):
            with suppress(OSError):
                if (name := _TEMPORARY.fullmatch(path.name)) and _abandoned(path, int(name[1])):
                    path.unlink()


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(folder, f"cannot be made: {error.strerror}") from None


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


def _refuse_other_than_a_file(path: Path) -> None:
    if os.path.exists(path) and not os.path.isfile(path):
        raise FileError(path, "cannot be written: it is a folder or a device, and not a file")


def _abandoned(temporary: Path, process: int) -> bool:
    # On Windows `os.kill` would end the process, and not merely look for it.
    if sys.platform != "win32":
        try:
            os.kill(process, 0)
        except OSError as error:
            if isinstance(error, ProcessLookupError):
                return True
    return time.time() - temporary.stat().st_mtime > _LONGEST_WRITE_SECONDS


def _rename(temporary: Path, old: Path) -> None:
    """Rename a file over another. Windows refuses while anything, such as a virus scanner, has it open."""
    for pause in 0.01, 0.05, 0.2, 0.5:
        with suppress(PermissionError):
            temporary.replace(old)
            return
        time.sleep(pause)
    temporary.replace(old)

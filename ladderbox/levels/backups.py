"""Keeping a copy of a file before something in it is overwritten."""

from itertools import count
from os.path import lexists
from pathlib import Path

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.levels.files import file_holds, write_file


def keep_backup(path: Path, new: bytes) -> Path | None:
    """Copy a file to `NAME.1.bak` or the next free number, unless it is missing, empty or equal to `new`.

    Return the copy's path. Raise PuzzleError if there should be a copy, and it cannot be made.
    """
    try:
        old = path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise PuzzleError(Problem("", f"cannot be read: {error.strerror}"), source=str(path)) from None
    return None if old in (b"", new) else back_up(path, old)


def back_up(path: Path, data: bytes) -> Path:
    """Keep some contents beside a file, and return where. A backup that holds them already will do."""
    spares = (Path(f"{path}.{number}.bak") for number in count(1))
    spare = next(spare for spare in spares if not lexists(spare) or file_holds(spare, data))
    if not lexists(spare):
        write_file(spare, data)
    return spare

"""Keeping a copy of a file before something in it is overwritten."""

from pathlib import Path

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.levels.files import first_unused_path, write_file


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
    if old in (b"", new):
        return None
    write_file(spare := first_unused_path(lambda number: Path(f"{path}.{number}.bak")), old)
    return spare

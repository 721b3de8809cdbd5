"""Open a level from a file or from text."""

import os
from pathlib import Path

from ladderbox.core.errors import Problem, PuzzleError, blaming
from ladderbox.levels.decoding import decode
from ladderbox.levels.puzzle import Puzzle, unfinished
from ladderbox.levels.puzzle_file import read_puzzle
from ladderbox.levels.schema import FORMAT, MOST_BYTES


def load(path: str | os.PathLike[str]) -> Puzzle:
    """Read a puzzle file. Raise PuzzleError if it is unreadable, malformed or unfinished."""
    with blaming(os.fspath(path)):
        return loads(_read(Path(path)))


def loads(text: str | bytes) -> Puzzle:
    """Read a puzzle from its JSON. Raise PuzzleError if it is malformed or unfinished."""
    document = decode(text)
    version = document.get("format")
    if isinstance(version, int) and version > FORMAT:
        advice = f"this file needs a newer Ladderbox: it is format {version}, and this one reads {FORMAT}"
        raise PuzzleError(Problem("format", advice))
    puzzle = read_puzzle(document)
    if problems := unfinished(puzzle):
        raise PuzzleError(*problems)
    return puzzle


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # One byte more than the limit is enough to refuse a file of any size.
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        reason = "it is a folder; name a file in it" if path.is_dir() else error.strerror
        raise PuzzleError(Problem("", f"cannot be read: {reason}")) from None

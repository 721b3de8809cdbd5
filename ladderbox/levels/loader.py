"""Open a level from a file or from text."""

import os
from pathlib import Path

from ladderbox.core.errors import Problem, PuzzleError, errors_from
from ladderbox.levels.decoding import decode
from ladderbox.levels.limits import FORMAT, MOST_BYTES
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.puzzle_file import read_puzzle
from ladderbox.levels.side_file import read_side_level
from ladderbox.levels.side_level import SideLevel


def load(path: str | os.PathLike[str]) -> Puzzle | SideLevel:
    """Read a level file. Raise PuzzleError if it is unreadable, malformed or unfinished."""
    with errors_from(os.fspath(path)):
        return loads(read_file(Path(path)))


def load_unfinished(path: Path) -> Puzzle | SideLevel:
    with errors_from(str(path)):
        return read_level(read_file(path))


def loads(text: str | bytes) -> Puzzle | SideLevel:
    """Read a level from its JSON. Raise PuzzleError if it is malformed or unfinished."""
    return read_level(text).finished()


def read_level(text: str | bytes) -> Puzzle | SideLevel:
    """Raise PuzzleError if it is malformed. It may be unfinished."""
    document = decode(text)
    version = document.get("format")
    if isinstance(version, int) and version > FORMAT:
        advice = f"this file needs a newer Ladderbox: it is format {version}, and this one reads {FORMAT}"
        raise PuzzleError(Problem("format", advice))
    if str(document.get("mode")).lower() == "side":
        return read_side_level(document)
    if "rows" in document and "layers" not in document:
        raise PuzzleError(Problem("mode", 'a level with "rows" is a side level; give it "mode": "side"'))
    return read_puzzle(document)


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # One byte more than the limit is enough to refuse a file of any size.
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        reason = "it is a folder; name a file in it" if os.path.isdir(path) else error.strerror
        raise PuzzleError(Problem("", f"cannot be read: {reason}")) from None

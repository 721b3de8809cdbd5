"""Open a level from a file or from text."""

import os
from pathlib import Path

from ladderbox.core.errors import Problem, PuzzleError, blaming
from ladderbox.levels import puzzle, side_level
from ladderbox.levels.decoding import decode
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.puzzle_file import read_puzzle
from ladderbox.levels.schema import FORMAT, MOST_BYTES
from ladderbox.levels.side_level import SideLevel

Level = Puzzle | SideLevel


def load(path: str | os.PathLike[str]) -> Level:
    """Read a level file. Raise PuzzleError if it is unreadable, malformed or unfinished."""
    with blaming(os.fspath(path)):
        return loads(_read(Path(path)))


def loads(text: str | bytes) -> Level:
    """Read a level from its JSON. Raise PuzzleError if it is malformed or unfinished."""
    document = decode(text)
    version = document.get("format")
    if isinstance(version, int) and version > FORMAT:
        advice = f"this file needs a newer Ladderbox: it is format {version}, and this one reads {FORMAT}"
        raise PuzzleError(Problem("format", advice))
    level: Level
    if str(document.get("mode")).lower() == "side":
        from ladderbox.levels.side_file import read_side_level

        level = read_side_level(document)
        problems = side_level.unfinished(level)
    elif "rows" in document and "layers" not in document:
        raise PuzzleError(Problem("mode", 'a level with "rows" is a side level; give it "mode": "side"'))
    else:
        level = read_puzzle(document)
        problems = puzzle.unfinished(level)
    if problems:
        raise PuzzleError(*problems)
    return level


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # One byte more than the limit is enough to refuse a file of any size.
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        reason = "it is a folder; name a file in it" if path.is_dir() else error.strerror
        raise PuzzleError(Problem("", f"cannot be read: {reason}")) from None

"""Opening a file or a code that may hold either a level or a pack."""

from pathlib import Path

from ladderbox.core.errors import PuzzleError, errors_from
from ladderbox.levels.decoding import JsonObject, decode
from ladderbox.levels.loader import is_pack, level_in, read_file, refuse_too_new
from ladderbox.levels.packs.pack import Pack, pack_in
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.sharing import json_in_code
from ladderbox.levels.side_level import SideLevel


def open_file(path: Path) -> Puzzle | SideLevel | Pack:
    """Return what a file holds, or raise PuzzleError. A level may be unfinished."""
    with errors_from(str(path)):
        return open_text(read_file(path))


def holds_a_pack(path: Path) -> bool:
    try:
        return isinstance(open_file(path), Pack)
    except PuzzleError:
        return False


def open_text(text: str | bytes) -> Puzzle | SideLevel | Pack:
    """Return what a file's contents hold, or raise PuzzleError. A level may be unfinished."""
    return _contents(decode(text, or_code=True))


def open_code(text: str) -> Puzzle | SideLevel | Pack:
    """Return what the share code in some text holds, or raise PuzzleError. A level may be unfinished."""
    return _contents(decode(json_in_code(text)))


def _contents(document: JsonObject) -> Puzzle | SideLevel | Pack:
    refuse_too_new(document)
    return pack_in(document) if is_pack(document) else level_in(document)

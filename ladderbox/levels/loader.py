"""Open a level from a file or from text."""

import os
from pathlib import Path

from ladderbox.core.errors import Problem, PuzzleError, errors_from, require_type
from ladderbox.levels.decoding import JsonObject, decode
from ladderbox.levels.limits import FORMAT, MOST_BYTES
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.puzzle_file import read_puzzle
from ladderbox.levels.sharing import json_in_code, looks_like_code
from ladderbox.levels.side_file import read_side_level
from ladderbox.levels.side_level import SideLevel


def load(path: str | os.PathLike[str]) -> Puzzle | SideLevel:
    """Read a level from a file, or from a share code that is given in place of the path.

    Raise PuzzleError if it is unreadable, malformed or unfinished.
    """
    require_type("path", path, str | os.PathLike, "a path")
    if isinstance(path, str) and is_code(path):
        return read_code(path).finished()
    if isinstance(path, str) and path.lstrip().startswith("{") and not os.path.exists(path):
        raise PuzzleError(Problem("", "this is JSON, and not the name of a file", "in Python, use loads"))
    with errors_from(os.fspath(path)):
        return loads(read_file(Path(path)))


def is_code(argument: str) -> bool:
    """Say whether something that was given as a file's name is a share code."""
    return looks_like_code(argument) and not (argument.lower().endswith(".json") or os.path.exists(argument))


def load_unfinished(path: Path) -> Puzzle | SideLevel:
    """Read a level file as the editor does, without asking that it can be played."""
    with errors_from(str(path)):
        return read_level(read_file(path))


def loads(text: str | bytes) -> Puzzle | SideLevel:
    """Read a level from its JSON or its share code. Raise PuzzleError if it is malformed or unfinished."""
    require_type("text", text, str | bytes | bytearray, "JSON or a share code, as str or bytes")
    return read_level(text).finished()


def read_code(text: str) -> Puzzle | SideLevel:
    """Return the level of the share code in some text, or raise PuzzleError. It may be unfinished."""
    return level_in(decode(json_in_code(text)))


def read_level(text: str | bytes) -> Puzzle | SideLevel:
    """Return the level in a file's contents, or raise PuzzleError. It may be unfinished."""
    return level_in(decode(text, or_code=True))


def refuse_too_new(document: JsonObject) -> None:
    version = document.get("format")
    if isinstance(version, int) and version > FORMAT:
        advice = f"this file needs a newer Ladderbox: it is format {version}, and this one reads {FORMAT}"
        raise PuzzleError(Problem("format", advice))


def is_pack(document: JsonObject) -> bool:
    """Say whether a document is meant as a pack, even if it forgets to say so."""
    mode = document.get("mode", "pack" if "levels" in document and "layers" not in document else "")
    return str(mode).lower() == "pack"


def level_in(document: JsonObject) -> Puzzle | SideLevel:
    """Return the level in a document, or raise PuzzleError. It may be unfinished."""
    refuse_too_new(document)
    if is_pack(document):
        fix = "open it by itself with play, check, analyze or share"
        raise PuzzleError(Problem("", "this is a pack of levels, where one level is wanted", fix))
    if str(document.get("mode")).lower() == "side":
        return read_side_level(document)
    if "rows" in document and "layers" not in document:
        raise PuzzleError(Problem("mode", 'a level with "rows" is a side level; give it "mode": "side"'))
    return read_puzzle(document)


def read_file(path: Path, most: int = MOST_BYTES) -> bytes:
    """Return a file's contents, or raise PuzzleError with the reason."""
    try:
        with path.open("rb") as file:
            # One byte more than the limit is enough to refuse a file of any size.
            return file.read(most + 1)
    except OSError as error:
        reason = "it is a folder; name a file in it" if os.path.isdir(path) else error.strerror
        raise PuzzleError(Problem("", f"cannot be read: {reason}")) from None
    except ValueError as error:
        raise PuzzleError(Problem("", f"cannot be read: {error}")) from None

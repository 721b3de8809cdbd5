"""Open a level from a file or from text."""

import os
from pathlib import Path

from ladderbox.core.errors import Problem, PuzzleError, errors_from
from ladderbox.levels.decoding import JsonObject, decode
from ladderbox.levels.limits import FORMAT, MOST_BYTES
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.puzzle_file import read_puzzle
from ladderbox.levels.sharing import json_in_code, looks_like_code
from ladderbox.levels.side_file import side_level_fields
from ladderbox.levels.side_level import SideLevel


def load_level(path: Path) -> Puzzle | SideLevel:
    """Read one level from a file. Raise PuzzleError if it is unreadable, malformed or unfinished."""
    with errors_from(str(path)):
        return load_unfinished(path).finished()


def is_code(argument: str) -> bool:
    """Say whether something that was given as a file's name is a share code."""
    return looks_like_code(argument) and not (argument.lower().endswith(".json") or os.path.exists(argument))


def load_unfinished(path: Path) -> Puzzle | SideLevel:
    """Read a level file as the editor does, without asking that it can be played."""
    with errors_from(str(path)):
        return read_level(read_file(path))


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
    """Say whether a document is meant as a pack, even if its mode is missing or mistyped."""
    only_levels = document.keys() & {"levels", "layers", "rows"} == {"levels"}
    return only_levels or str(document.get("mode")).lower() == "pack"


def level_in(document: JsonObject) -> Puzzle | SideLevel:
    """Return the level in a document, or raise PuzzleError. It may be unfinished."""
    refuse_too_new(document)
    if is_pack(document):
        fix = "take it apart with unpack, or open it by itself with play"
        raise PuzzleError(Problem("", "this is a pack of levels, where one level is wanted", fix))
    if str(document.get("mode")).lower() == "side":
        return SideLevel(**side_level_fields(document))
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

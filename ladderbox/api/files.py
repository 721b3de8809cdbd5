"""Levels and packs to and from files, text, share codes and Tiled maps."""

import os
from collections.abc import Mapping
from pathlib import Path

from ladderbox.api import pack_codes
from ladderbox.core.errors import Problem, PuzzleError, errors_from, require_type
from ladderbox.levels import sharing, writing
from ladderbox.levels.level import Level
from ladderbox.levels.loader import is_code, read_file
from ladderbox.levels.packs.opening import open_code, open_text
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.levels.tiled import importing
from ladderbox.search.budget import Budget


def load(path: str | os.PathLike[str]) -> Puzzle | SideLevel | Pack:
    """Read a level or a pack from a file, or from a share code that is given in place of the path.

    Raise PuzzleError if it is unreadable, malformed or unfinished. A pack's bad levels do not count.
    """
    require_type("path", path, str | os.PathLike, "a path")
    if isinstance(path, str) and is_code(path):
        return _finished(open_code(path))
    if isinstance(path, str) and path.lstrip().startswith("{") and not os.path.exists(path):
        raise PuzzleError(Problem("", "this is JSON, and not the name of a file", "in Python, use loads"))
    with errors_from(os.fspath(path)):
        return loads(read_file(Path(path)))


def loads(text: str | bytes) -> Puzzle | SideLevel | Pack:
    """Read a level or a pack from its JSON or its share code. Raise PuzzleError as `load` does."""
    require_type("text", text, str | bytes | bytearray, "JSON or a share code, as str or bytes")
    return _finished(open_text(text))


def dumps(level: Level | Pack) -> str:
    """Return the JSON of a level or a pack, laid out as the editor saves it. `loads` reads it back.

    Raise PuzzleError if it is over the limit of a file.
    """
    require_type("level", level, Level | Pack, "a Puzzle or a SideLevel, or a Pack")
    return level.dumps() if isinstance(level, Pack) else writing.dumps(level)


def share_code(level: Level | Pack) -> str:
    """Return the share code of a level or a pack, with its texts but without solutions.

    A level's has no par. A pack's has each stored par, proved again first, in up to a minute.
    """
    require_type("level", level, Level | Pack, "a Puzzle or a SideLevel, or a Pack")
    if isinstance(level, Pack):
        return pack_codes.pack_code(level, Budget(pack_codes.SECONDS))
    return sharing.share_code(level)


def import_map(path: str | os.PathLike[str], layers: Mapping[str, str] | None = None) -> importing.Imported:
    """Make a side level from a Tiled map, and return it with a list of what was left out.

    `layers` says what a layer's tiles are if they have no class, as in {"Platforms": "stone"}.
    """
    require_type("path", path, str | os.PathLike, "a path")
    require_type("layers", layers, Mapping | None, 'a mapping, such as {"Platforms": "stone"}')
    tiles = {}
    for name, word in (layers or {}).items():
        require_type("each layer's name", name, str, "text")
        require_type("each layer's tile", word, str, 'text, such as "stone"')
        tiles[name] = importing.required_tile("layers", word)
    return importing.import_map(Path(path), tiles)


def _finished(found: Puzzle | SideLevel | Pack) -> Puzzle | SideLevel | Pack:
    return found if isinstance(found, Pack) else found.finished()

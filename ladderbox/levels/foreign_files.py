"""Recognising a file that is not a level at all, so that it is not picked apart as a faulty one."""

import re
from collections.abc import Collection

from ladderbox.core.errors import Problem, PuzzleError

_TILED = "a Tiled map, and not a level; make one from it with ladderbox import"
_BY_FIRST_BYTES = {
    rb"PK[\x03\x05\x07]": "a zip archive; unpack it, and open a .json file from it",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY|.{257}ustar(\0|  \0)": (
        "an archive; unpack it, and open a .json file from it"
    ),
    rb"\x89PNG|GIF8[79]a|\xff\xd8\xff|RIFF....WEBP": "a picture; ask for the level's file or its share code",
    rb"%PDF-": "a PDF; save the level as plain text",
    rb"(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*)?<(map|tileset)\b": _TILED,
    rb"(\xef\xbb\xbf)?\s*<(\?xml|!(?i:doctype)|html)": "XML or a web page; save the level's own JSON",
}
_BY_KEY = {
    "tilesets": _TILED,
    "tiledversion": _TILED,
    "__header__": "an LDtk project, which Ladderbox cannot read",
    "profile": "a saved profile, and not a level; open it from Profiles in the game",
    "bookmarks": "the game's saved progress, and not a level",
    "records": "the game's saved progress, and not a level",
}
_LEVEL_KEYS = {"size", "layers", "rows", "levels"}


def refuse_foreign_bytes(data: bytes) -> None:
    """Raise PuzzleError if a file starts as some other well-known kind does."""
    for pattern, kind in _BY_FIRST_BYTES.items():
        if re.match(pattern, data, re.DOTALL):
            raise PuzzleError(Problem("", f"this is {kind}"))


def refuse_foreign_keys(keys: Collection[str]) -> None:
    """Raise PuzzleError if a JSON object's keys show that something else wrote it."""
    if "format" in keys and _LEVEL_KEYS.intersection(keys):
        return
    if kind := next((kind for key, kind in _BY_KEY.items() if key in keys), None):
        raise PuzzleError(Problem("", f"this is {kind}"))
    if keys and not {"format", *_LEVEL_KEYS}.intersection(key.lower().strip() for key in keys):
        raise PuzzleError(
            Problem("", 'this is JSON, but not a level: it has no "format", "layers" or "rows"')
        )

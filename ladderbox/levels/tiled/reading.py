"""Reading a Tiled map with pytiled-parser, which trusts its input and explains little."""

import base64
import io
import json
import os
import re
import zlib
from contextlib import redirect_stdout, suppress
from pathlib import Path
from xml.etree.ElementTree import ParseError

import pytiled_parser
from pytiled_parser import TiledMap

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.levels.loader import read_file

# This bounds a map's file, each file that it refers to, and its layers once they are unpacked.
MOST_BYTES = 16 * 1024 * 1024
_TOO_LARGE = "over the limit of 16 MB"
_USE_CSV = "in Tiled's Map Properties, set Tile Layer Format to CSV"
BAD_VALUE = Problem("", "a layer, a name or a number in it is damaged", "save it again from Tiled")
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS

# Each of these is something that the parser cannot read, or is not a map.
_REFUSED = {
    rb"\A\s*\Z": Problem("", "the file is empty"),
    rb"\A(\xff\xfe|\xfe\xff)": Problem("", "it is UTF-16 text", "save it as UTF-8, as Tiled does"),
    rb'compression"?\s*[=:]\s*"zstd"': Problem("", "its layers are compressed with Zstandard", _USE_CSV),
    rb"<data>\s*<(tile|chunk)\b": Problem("", "its layers are in Tiled's old XML format", _USE_CSV),
}
_MAP = re.compile(rb'<map\b|"tilesets"\s*:')
_REFERENCE = re.compile(
    rb'(?:<tileset\b[^<>]{0,500}?source=|template=|"(?:source|template)"\s*:\s*)"([^"]*)"'
)
_BASE64 = re.compile(rb"[A-Za-z0-9+/\\\s]{64,}")


def read_map(path: Path) -> TiledMap:
    """Return the map in a .tmx, .tmj or .json file, or raise PuzzleError with the cause."""
    _refuse_unreadable(path, read_file(path, MOST_BYTES))
    try:
        # The parser prints a stray word when a template brings its own tileset.
        with redirect_stdout(io.StringIO()):
            tiled_map = pytiled_parser.parse_map(path, "utf-8-sig")
    except MemoryError:
        raise
    except Exception as error:
        raise PuzzleError(_explain(error)) from None
    if tiled_map.orientation != "orthogonal":
        raise PuzzleError(
            Problem("", f'the map is "{tiled_map.orientation}", and a side level is "orthogonal"')
        )
    return tiled_map


def _refuse_unreadable(path: Path, data: bytes) -> None:
    if len(data) > MOST_BYTES:
        raise PuzzleError(Problem("", f"the file is {_TOO_LARGE}"))
    for pattern, problem in _REFUSED.items():
        if re.search(pattern, data):
            raise PuzzleError(problem)
    if not _MAP.search(data):
        if re.search(rb'<tileset\b|"tilecount"', data):
            raise PuzzleError(Problem("", "this is a Tiled tileset", "give the map that uses it"))
        raise PuzzleError(Problem("", "this is not a Tiled map, or not a whole one"))
    for name in set(_REFERENCE.findall(data)):
        other = path.parent / name.decode(errors="replace")
        if os.path.exists(other) and not (os.path.isfile(other) and other.stat().st_size <= MOST_BYTES):
            raise PuzzleError(Problem("", f"it refers to {other}, which is not a file, or is {_TOO_LARGE}"))
    # The parser would unpack a layer of any size.
    left = MOST_BYTES
    for run in _BASE64.finditer(data):
        with suppress(ValueError, zlib.error):
            packed = base64.b64decode(run[0] + b"==")
            left -= len(zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, left + 1))
        if left < 0:
            raise PuzzleError(Problem("", f"unpacked, its layers are {_TOO_LARGE}"))


def _explain(error: BaseException) -> Problem:
    # The parser turns every ValueError into one about the format, which hides the cause.
    while isinstance(error, pytiled_parser.UnknownFormat) and error.__context__:
        error = error.__context__
    match error:
        case OSError(filename=str(name)):
            text = f"its tileset or template {name} cannot be read: {error.strerror}"
            return Problem("", text, "keep it where the map expects it, or embed it in the map")
        case UnicodeDecodeError():
            return Problem("", "it, or a tileset of its, is not UTF-8 text", "save it again from Tiled")
        case json.JSONDecodeError() | ParseError():
            return Problem("", f"it, or a tileset of its, is damaged: {error}")
        case KeyError(args=("compression",)):
            return Problem("", 'a layer has an "encoding" but no "compression"', _USE_CSV)
        case KeyError():
            return Problem("", f"it, or a tileset of its, lacks {error}", "save it again from a recent Tiled")
        case IndexError():
            return Problem("", "it, or a tileset of its, starts with a blank line", "remove that")
        case RuntimeError():
            return Problem("", f"it cannot be read: {error}")
    return BAD_VALUE

"""Share codes: a whole level in one line.

    LB1-<base64 of a CRC-32 and the level's deflated JSON>=

The 1 is the code's version. The closing "=" tells a cut code from a mistyped one, and lets a code be
found in the middle of a message.
"""

import base64
import re
import unicodedata
import zlib
from contextlib import suppress
from typing import Any

from ladderbox.core.errors import Problem, PuzzleError, require_type
from ladderbox.levels.level import TEXT_KEYS, Level
from ladderbox.levels.limits import MOST_BYTES
from ladderbox.levels.writing import compact, encoded, readable

VERSION = 1
# Chat programs and mail add white space, invisible breaks and quoting marks to a long line.
_IGNORED_CHARACTERS = re.compile(r"[\s\u00ad\u200b-\u200f\u2060\ufeff>]")
_CODE = re.compile(r"LB([0-9]{1,6})[-\u2010-\u2015]([^=]*)(=?)", re.IGNORECASE)
_WHOLE_CODE = re.compile(r"LB[0-9]{1,6}[-\u2010-\u2015][A-Z0-9+/]{16,}+=", re.IGNORECASE)
_LOOKS_LIKE_CODE = re.compile(r"^\W*LB[0-9]+\s*[-\u2010-\u2015]|\bLB[0-9]+-[^=-]*=", re.IGNORECASE)
_LONGEST = 2 * MOST_BYTES
_RAW_DEFLATE = -15
# Deflate may copy from this text, which halves a typical code. Version 1 codes need it exactly as it is.
_DEFLATE_DICTIONARY = (
    b'{"format":1,"mode":"side","rows":["................","################"],"platforms":[{"path":[['
    b']],"width":2,"speed":3}],"abilities":["double_jump","wall_slide","wall_jump","wall_climb","roll",'
    b'"grapple"]} There is one way out, but it will not be that which you think of first. You can only get '
    b"this when they are on top of each other, so they must both leave before a stone stops them from "
    b"sliding under the ceiling with two high steps. Stack the crates into a ladder, and then send the "
    b'gold box to the window. The target","theme":"garden","theme":"tide","theme":"ember",'
    b'"theme":"frost","theme":"midnight"}],"targets":[[1,0,2],[3,0,4]],"headroom":2,"climb":true}'
    b'{"wall":"south","at":{"wall":"east",'
    b'"at":{"wall":"west","at":0,"y":2},["....","....","....","...."],[".....",".....",".....",".....",'
    b'"....."],[".......",".......","......."],["......","......","......","......","......","......"]],'
    b'"windows":[{"wall":"north","at":0,"y":3}]}{"format":1,"title":"The ","author":"","note":"A ","theme":'
    b'"morning","size":[5,5,5],"size":[6,6,6],"layers":[["'
)


def share_code(level: Level) -> str:
    """Return the share code of a level, with its texts but without its solution and par."""
    require_type("level", level, Level, "a Puzzle or a SideLevel")
    return code_of(shared_keys(level))


def shared_keys(level: Level) -> dict[str, Any]:
    """Return the keys of a level that go in a code."""
    keys = {k: v for k, v in level.without_spoilers().document().items() if k != "$schema"}
    # An accented letter can be typed in two ways, which look the same and should share as the same.
    return keys | {
        key: unicodedata.normalize("NFC", keys[key]) for key in (*TEXT_KEYS, "hint") if key in keys
    }


def code_of(keys: dict[str, Any]) -> str:
    packer = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_DEFLATE_DICTIONARY)
    data = readable(encoded(compact(keys)))
    return f"LB{VERSION}-{_with_checksum(packer.compress(data) + packer.flush())}="


def looks_like_code(text: str) -> bool:
    """Say whether some text starts with a share code, or has a whole one in the middle of a message."""
    return not text.lstrip().startswith("{") and _LOOKS_LIKE_CODE.search(text) is not None


def codes_in(text: str) -> list[str]:
    """Return the different codes in some text, without what a chat program has added to them."""
    return list(dict.fromkeys(_WHOLE_CODE.findall(_IGNORED_CHARACTERS.sub("", text))))


def json_in_code(text: str) -> bytes:
    """Return the JSON of the one code in some text, or raise PuzzleError."""
    if len(text) > _LONGEST:
        raise _error("it is over the limit of 4 MB")
    if (count := len(codes_in(text))) > 1:
        raise _error(f"there are {count} share codes here; copy one at a time")
    if not (match := _CODE.search(_IGNORED_CHARACTERS.sub("", text))):
        raise _error(f"there is no share code here; one starts with LB{VERSION}- and ends with =")
    version, body, end = match.groups()
    if int(version) > VERSION:
        raise _error(f"it needs a newer Ladderbox: it is version {version}, and this one reads {VERSION}")
    if not end:
        raise _error("it is cut short; copy all of it, up to the closing =")
    if version != str(VERSION) or (data := _unpacked(body)) is None:
        raise _error("it is mistyped, or a part is missing; copy it again")
    if len(data) > MOST_BYTES:
        raise _error("it unpacks to more than the limit of 2 MB")
    return data


def _with_checksum(packed: bytes) -> str:
    """Return the data with its CRC-32 in front, as base64 without padding."""
    return base64.b64encode(zlib.crc32(packed).to_bytes(4) + packed).decode().rstrip("=")


def _unpacked(body: str) -> bytes | None:
    """Return a code's JSON, or None if the code is damaged. Stop one byte past the size limit."""
    with suppress(ValueError, zlib.error):
        packed = base64.b64decode(body + "==")[4:]
        if _with_checksum(packed) == body:
            return zlib.decompressobj(_RAW_DEFLATE, _DEFLATE_DICTIONARY).decompress(packed, MOST_BYTES + 1)
    return None


def _error(text: str) -> PuzzleError:
    return PuzzleError(Problem("", text))

"""Share codes: a whole level or pack in one line.

    LB2-<a CRC-32 and the deflated JSON, in letters and digits>ZZ

The 2 is the code's version. The middle is base64 with "+", "/" and "Z" written as "Za", "Zb" and "Zc", since
links, mail and chat all change signs. The closing "ZZ" tells a cut code from a mistyped one, and lets a code
be found in the middle of a message. Version 1 was plain base64, closed by "=".
"""

import base64
import re
import unicodedata
import zlib
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.levels.level import TEXT_KEYS, Level
from ladderbox.levels.limits import MOST_BYTES
from ladderbox.levels.writing import compact, encoded, readable

VERSION = 2
_ESCAPES = {"+": "Za", "/": "Zb", "Z": "Zc"}
_ENDS = {"1": "=", "2": "ZZ"}
# Chat programs and mail add white space, invisible breaks and quoting marks to a long line.
_IGNORED_CHARACTERS = re.compile(r"[\s\u00ad\u200b-\u200f\u2060\ufeff>]")
_START = re.compile(r"LB([0-9]{1,6})[-\u2010-\u2015]", re.IGNORECASE)
_WHOLE = re.compile(r"LB1-[A-Za-z0-9+/]{16,}+=|LB2-(?:[A-Ya-z0-9]|Z[abc]){16,}+ZZ")
_STARTS_LIKE_CODE = re.compile(r"\W*(?:https?://[^\s#]*+#)?LB[0-9]+\s*[-\u2010-\u2015]", re.IGNORECASE)
_ENDS_LIKE_CODE = re.compile(r"\W*[A-Za-z0-9-]{60,}+(?<=ZZ)\W*")
_LONGEST = 2 * MOST_BYTES
_RAW_DEFLATE = -15
# Deflate may copy from this text, which halves a typical code. Stored codes need it exactly as it is.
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
    return code_of(compact(shared_keys(level)))


def shared_keys(level: Level) -> dict[str, Any]:
    """Return the keys of a level that go in a code."""
    keys = {k: v for k, v in level.without_spoilers().document().items() if k != "$schema"}
    # An accented letter can be typed in two ways, which look the same and should share as the same.
    return keys | {
        key: unicodedata.normalize("NFC", keys[key]) for key in (*TEXT_KEYS, "hint") if key in keys
    }


def code_of(json_text: str) -> str:
    packer = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_DEFLATE_DICTIONARY)
    body = _with_checksum(packer.compress(readable(encoded(json_text))) + packer.flush())
    return f"LB2-{body.translate(str.maketrans(_ESCAPES))}ZZ"


def looks_like_code(text: str) -> bool:
    """Say whether some text is the start or the end of a share code or a link, or has a whole code."""
    if text.lstrip().startswith("{"):
        return False
    return bool(_STARTS_LIKE_CODE.match(text) or _ENDS_LIKE_CODE.fullmatch(text) or codes_in(text))


def mentions_code(text: str) -> bool:
    """Say whether some text has a share code in it anywhere, even one that is damaged or cut short."""
    return bool(_START.search(_tidied(text))) or looks_like_code(text)


def codes_in(text: str) -> list[str]:
    """Return the different whole codes in some text, as they were before they were sent.

    A link may have put spaces for a version 1 code's plus signs, and mail may have broken its lines with
    equals signs. The checksum says which reading is right.
    """
    readings = text, re.sub(r"=\r?\n", "", text), text.replace(" ", "+")
    found = [list(dict.fromkeys(_WHOLE.findall(_tidied(reading)))) for reading in readings]
    return next((codes for codes in found if codes and all(map(_packed, codes))), found[0])


def json_in_code(text: str) -> bytes:
    """Return the JSON of the one code in some text, or raise PuzzleError."""
    if len(text) > _LONGEST:
        raise _error("it is over the limit of 4 MB")
    if len(codes := codes_in(text)) > 1:
        raise _error(f"there are {len(codes)} share codes here; copy one at a time")
    if codes and (packed := _packed(codes[0])):
        with suppress(zlib.error):
            data = zlib.decompressobj(_RAW_DEFLATE, _DEFLATE_DICTIONARY).decompress(packed, MOST_BYTES + 1)
            if len(data) > MOST_BYTES:
                raise _error("it unpacks to more than the limit of 2 MB")
            return data
    raise _error(_damage(_tidied(text)))


def _tidied(text: str) -> str:
    return _START.sub(r"LB\1-", _IGNORED_CHARACTERS.sub("", unquote(text)))


def _damage(text: str) -> str:
    """Say why some text has no code that can be read."""
    if not (start := _START.search(text)):
        lack = "its start is missing" if _ENDS_LIKE_CODE.fullmatch(text) else "there is no share code here"
        return f"{lack}; a code starts with LB{VERSION}-"
    if int(version := start[1]) > VERSION:
        return f"it needs a newer Ladderbox: it is version {version}, and this one reads {VERSION}"
    if (end := _ENDS.get(version, "")) not in text[start.end() :]:
        return f"it is cut short; copy all of it, up to the closing {end}"
    return "it is mistyped, or a part is missing; copy it again"


def _with_checksum(packed: bytes) -> str:
    """Return the data with its CRC-32 in front, as base64 without padding."""
    return base64.b64encode(zlib.crc32(packed).to_bytes(4) + packed).decode().rstrip("=")


def _packed(code: str) -> bytes | None:
    """Return the deflated JSON in a whole code, or None if its checksum is wrong."""
    body = code[4 : -len(_ENDS[code[2]])]
    for sign, letters in _ESCAPES.items() if code[2] == "2" else ():
        body = body.replace(letters, sign)
    with suppress(ValueError):
        if _with_checksum(packed := base64.b64decode(body + "==")[4:]) == body:
            return packed
    return None


def _error(text: str) -> PuzzleError:
    return PuzzleError(Problem("", text))

"""Decoding a file's bytes as JSON, with a suggested fix for each common typing mistake."""

import json
import re
from collections import Counter
from typing import Any

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.levels.foreign_files import refuse_foreign_bytes, refuse_foreign_keys
from ladderbox.levels.limits import MOST_BYTES
from ladderbox.levels.sharing import json_in_code, looks_like_code

# Each pattern is matched where the parser stopped, and comes with the fix to suggest.
_FIXES_BY_TEXT = [
    (r"[\u201c\u201d\u201e\u2018\u2019\u00ab]", 'a curly quote; use straight double quotes (")'),
    (r"'", 'a single quote; use double quotes (")'),
    (r"//|/\*|#", 'JSON has no comments; remove it, or use "note"'),
    (r"(True|False|None|TRUE|FALSE)\b", "write true, false or null in small letters"),
    (r"[\u00a0\u200b\u2007\u202f\u3000\ufeff]", "an invisible or non-breaking space; retype it as a space"),
    (r"\{?\\rtf", "this is rich text; save the file as plain text"),
    (r"```", "a code fence; keep only what is between the fences"),
    (r"\s*\Z", "the file ends too soon; close every [ and { that is open"),
]
# These fixes are looked up by the start of the parser's own message.
_FIXES_BY_MESSAGE = {
    "Expecting ','": "a comma or a closing bracket is missing before this",
    "Expecting ':'": "a colon is missing after the key",
    "Expecting property name": "a key must be in double quotes",
    "Expecting value": "a value is missing, or text is not in double quotes",
    "Extra data": "there is more after the closing }; remove it",
    "Invalid control": "text runs on past the line, or holds a tab; close its quote, or write \\n or \\t",
    "Invalid \\": "a backslash in text must be doubled",
    "Unterminated": 'this text has no closing quote (")',
}


class JsonObject(dict[str, Any]):
    """A JSON object that remembers the keys that it was given more than once."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.repeated = [key for key, count in Counter(key for key, _ in pairs).items() if count > 1]
        self.text = ""  # For a whole file, this is its JSON as it was typed.

    def only(self, *keys: str) -> dict[str, Any]:
        return {key: self[key] for key in keys if key in self}


def decode(data: str | bytes, or_code: bool = False) -> JsonObject:
    """Return the JSON object in a file's contents, or raise PuzzleError with what to fix.

    With `or_code`, the contents may be a share code instead.
    """
    if isinstance(data, str):
        data = data.encode(errors="surrogatepass")
    refuse_foreign_bytes(data)
    if len(data) > MOST_BYTES:
        raise PuzzleError(Problem("", "the file is over the limit of 2 MB"))
    try:
        text = data.decode(json.detect_encoding(data), "surrogatepass")
        document = json.loads(text, object_pairs_hook=JsonObject, parse_float=_parse_number)
    except json.JSONDecodeError as error:
        # A faulty level whose note or comment quotes a code must not open as the level in that code.
        if or_code and '"format"' not in error.doc and looks_like_code(error.doc):
            return decode(json_in_code(error.doc))
        raise PuzzleError(_explain(error)) from None
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise PuzzleError(Problem(f"line {line}", "not UTF-8 or UTF-16 text; save it as UTF-8")) from None
    except RecursionError:
        raise PuzzleError(Problem("", "brackets are nested too deeply for a level")) from None
    except ValueError:
        raise PuzzleError(Problem("", "a number has thousands of digits; shorten it")) from None
    if not isinstance(document, JsonObject):
        raise PuzzleError(Problem("", 'a level is one JSON object, like {"format": 1, ...}'))
    refuse_foreign_keys(document)
    document.text = text
    return document


def texts_of_items(document: JsonObject, key: str) -> list[str]:
    """Return each item of one of a file's lists as it was typed, so that it can be written back untouched."""
    text, decoder, items = document.text, json.JSONDecoder(), []

    def value_after(end: int) -> tuple[Any, int, int]:
        start = _next_token(text, end)
        value, end = decoder.raw_decode(text, start)
        return value, start, end

    name, _, end = value_after(text.index("{") + 1)
    while name != key:
        name, _, end = value_after(value_after(end)[2])
    end = _next_token(text, end) + 1
    for _ in document[key]:
        _, start, end = value_after(end)
        items.append(text[start:end])
    return items


def holds_code(data: bytes) -> bool:
    """Say whether a file that has a level in it has it as a share code, and not as JSON."""
    return looks_like_code(data.decode(json.detect_encoding(data), errors="replace"))


def _next_token(text: str, start: int) -> int:
    return next(re.compile(r"[^\s,:]").finditer(text, start)).start()


def _parse_number(text: str) -> float:
    """Parse a decimal, as an int if it is whole. JSON has one kind of number, so 4.0 is 4."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _explain(error: json.JSONDecodeError) -> Problem:
    if not error.doc.strip():
        return Problem("", 'the file is empty; a level starts like {"format": 1, ...}')
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    # Python 3.13 points at a trailing comma; earlier versions point at the bracket after it.
    if error.msg.startswith("Illegal trailing comma") or (before.endswith(",") and rest[:1] in ("]", "}")):
        comma = error.pos if rest.startswith(",") else len(before) - 1
        error = json.JSONDecodeError("a comma before a closing bracket; remove it", error.doc, comma)
    fixes = [fix for pattern, fix in _FIXES_BY_TEXT if re.match(pattern, error.doc[error.pos :])]
    fixes += [fix for start, fix in _FIXES_BY_MESSAGE.items() if error.msg.startswith(start)]
    return Problem(f"line {error.lineno}, column {error.colno}", f"bad JSON: {[*fixes, error.msg][0]}")

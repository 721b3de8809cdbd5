"""Saving levels as JSON that can be read and diffed: one row to a line."""

import json
from typing import Any

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.levels.level import Level
from ladderbox.levels.limits import MOST_BYTES


def dumps(level: Level) -> str:
    """Return the JSON of a level, laid out as the editor saves it. `loads` reads it back.

    If that layout would be over the limit of a file, it has no spaces. Raise PuzzleError if even that is.
    """
    document = level.document()
    lines = [f'  "{key}": {_format_value(key, value)}' for key, value in document.items()]
    return laid_out(lines, compact(document))


def laid_out(lines: list[str], shortest: str) -> str:
    """Return a file with a line for each key, or the `shortest` JSON for the same if that is too large."""
    data = encoded("{\n" + ",\n".join(lines) + "\n}\n")
    # Git on Windows, like many editors there, adds a byte to each line.
    if len(data) + data.count(b"\n") > MOST_BYTES:
        data = encoded(shortest)
    return readable(data).decode()


def compact(value: object) -> str:
    """Return JSON at its shortest."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def readable(data: bytes) -> bytes:
    """Return a level's JSON, or raise PuzzleError if it is too large to be read back."""
    if len(data) > MOST_BYTES:
        raise PuzzleError(
            Problem("", "it would be over the limit of 2 MB", "shorten its texts or its solution")
        )
    return data


def encoded(json_text: str) -> bytes:
    """Return JSON text as UTF-8. Half of a surrogate pair cannot be encoded, so it stays a \\u escape."""
    return json_text.encode(errors="backslashreplace")


def _format_value(key: str, value: Any) -> str:
    if key == "layers" and value:
        items = ["[" + ",\n     ".join(map(json.dumps, layer)) + "]" for layer in value]
    elif key == "rows" or (key in ("windows", "platforms") and len(value) > 1):
        items = [json.dumps(item) for item in value]
    else:
        return json.dumps(value, ensure_ascii=False)
    return "[\n    " + ",\n    ".join(items) + "\n  ]"

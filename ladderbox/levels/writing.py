"""Saving levels as JSON that can be read and diffed: one row to a line."""

import json
from typing import Any

from ladderbox.core.errors import require_type
from ladderbox.levels.level import Level


def dumps(level: Level) -> str:
    """Return the JSON of a level, laid out as the editor saves it. `loads` reads it back."""
    require_type("level", level, Level, "a Puzzle or a SideLevel")
    lines = [f'  "{key}": {_format_value(key, value)}' for key, value in level.document().items()]
    return encoded("{\n" + ",\n".join(lines) + "\n}\n").decode()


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

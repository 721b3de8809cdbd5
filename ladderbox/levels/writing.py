"""Saving levels as JSON that can be read and diffed: one row to a line."""

import json
from typing import Any

from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.puzzle_file import puzzle_document


def dumps(puzzle: Puzzle) -> str:
    lines = [f'  "{key}": {_laid_out(key, value)}' for key, value in puzzle_document(puzzle).items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _laid_out(key: str, value: Any) -> str:
    if key == "layers":
        items = ["[" + ",\n     ".join(map(json.dumps, layer)) + "]" for layer in value]
    elif key == "windows" and len(value) > 1:
        items = [json.dumps(item) for item in value]
    else:
        return json.dumps(value, ensure_ascii=False)
    return "[\n    " + ",\n    ".join(items) + "\n  ]"

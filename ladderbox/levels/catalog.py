"""Finding level files, and putting them in order."""

import os
import re
from pathlib import Path

from ladderbox.core.errors import Problem, PuzzleError


def level_files(path: Path) -> list[Path]:
    """Return the level files in and below a folder, with "2" before "10". For a file, return only that."""
    if not os.path.isdir(path):
        return [path]
    found = [file for file in path.rglob("*") if _is_level(file.relative_to(path)) and os.path.isfile(file)]
    if not found:
        raise PuzzleError(Problem("", "there is no .json file in this folder"), source=str(path))
    return sorted(found, key=lambda file: [_natural_sort_key(part) for part in file.parts])


def name_of(path: Path) -> str:
    """Return a name to show for a file or a chapter's folder: "1-first-steps" is "First steps"."""
    name = path.name if os.path.isdir(path) else path.stem
    words = re.sub(r"^\d+[-_ ]+", "", name).replace("-", " ").replace("_", " ")
    return words[:1].upper() + words[1:]


def _is_level(path: Path) -> bool:
    # Editors and macOS leave hidden files of their own beside a level.
    hidden = any(part.startswith(".") for part in path.parts)
    return path.suffix.lower() == ".json" and not path.name.endswith(".schema.json") and not hidden


def _natural_sort_key(name: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name.casefold())

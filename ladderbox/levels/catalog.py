"""Finding level files, and putting them in order."""

import json
import os
import re
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path

from ladderbox.core.errors import Problem, PuzzleError

# In a folder of levels, this file has the title and so on of the pack that they make.
PACK_DETAILS = "pack.toml"
# A level may be saved under one of these by mistake, as Notepad adds ".txt". It must start as a level does.
_OTHER_SUFFIXES = "", ".txt", ".jsonc", ".json5"
_STARTS_AS_A_LEVEL = re.compile(r"\s*(\{|//|/\*|LB[0-9]+-)")


def level_files(path: Path) -> list[Path]:
    """Return the level files in and below a folder, with "2" before "10". For a file, return only that."""
    if not os.path.isdir(path):
        return [path]
    if not (found := levels_under(path)):
        raise PuzzleError(Problem("", "there is no .json file in this folder"), source=str(path))
    return found


def levels_under(folder: Path) -> list[Path]:
    """Return the same for a folder that may have none."""
    return list(filter(_is_level, _files_in(folder)))


def left_out_of(folder: Path) -> list[Path]:
    """Return the files that `level_files` passes over, but not backups, hidden ones or a pack's details."""
    others = (file for file in _files_in(folder) if not _is_level(file))
    return [file for file in others if file.suffix != ".bak" and file.name != PACK_DETAILS]


def file_stem_for(title: str) -> str:
    """Return a title, which may be a stranger's, as letters, digits and hyphens. That may leave nothing."""
    encoding = sys.getfilesystemencoding()
    letters = unicodedata.normalize("NFC", title[:500].lower()).encode(encoding, "ignore").decode(encoding)
    # In many scripts a vowel is a mark on a letter, which is category M.
    words = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in letters).split()
    return "-".join(word for word in words if any(map(str.isalnum, word)))[:40].strip("-")


def name_of(path: Path) -> str:
    """Return a name to show for a file or a chapter's folder: "2-guest-room" is "Guest room"."""
    name = path.name if os.path.isdir(path) else path.stem.removesuffix(".json")
    words = re.sub(r"^\d+[-_ ]+", "", name).replace("-", " ").replace("_", " ")
    return words[:1].upper() + words[1:]


def _files_in(folder: Path) -> list[Path]:
    # Editors and macOS leave hidden files of their own beside a level.
    files = [
        file
        for file in folder.rglob("*")
        if not any(part.startswith(".") for part in file.relative_to(folder).parts)
        and (file.is_symlink() or not file.is_dir())
    ]
    return sorted(files, key=lambda file: [_natural_sort_key(part) for part in file.parts])


def _is_level(file: Path) -> bool:
    if not os.path.isfile(file) or file.name.endswith(".schema.json"):
        return False
    if file.suffix.lower() in _OTHER_SUFFIXES:
        with suppress(OSError), file.open("rb") as opened:
            start = opened.read(200)
            return bool(_STARTS_AS_A_LEVEL.match(start.decode(json.detect_encoding(start), "replace")))
    return file.suffix.lower() == ".json"


def _natural_sort_key(name: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name.casefold())

"""The file `pack.toml`, which has all of a pack that the level files beside it do not."""

import json
import os
import re
import tomllib
import zlib
from dataclasses import dataclass, field, fields
from pathlib import Path

from ladderbox.core.errors import Problem, PuzzleError, errors_from, suggestion
from ladderbox.levels.catalog import PACK_DETAILS
from ladderbox.levels.limits import ID_PATTERN
from ladderbox.levels.loader import read_file
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.writing import compact

_COMMENTS = {
    "title": "`ladderbox pack` reads this file. The levels are the files beside it, in order of name.",
    "id": "This makes it take the place of its earlier versions. To start a different pack, delete it.",
    "checksum": "The pack had no id of its own. So while it is unchanged, it is packed without one.",
    "bad_levels": "These files cannot be played, and go in the pack all the same.",
}


@dataclass(frozen=True)
class PackDetails:
    """The keys of the file, with None for each text that it lacks."""

    title: str | None = None
    author: str | None = None
    note: str | None = None
    schema: str | None = None
    id: str | None = None
    checksum: str | None = None
    bad_levels: list[str] = field(default_factory=list)

    def dumps(self) -> str:
        lines = []
        for key, value in vars(self).items():
            if value not in (None, []):
                lines += ["", f"# {_COMMENTS[key]}"] if key in _COMMENTS else []
                lines.append(f"{key} = {_as_toml(value)}")
        return "\n".join(lines).lstrip() + "\n"


def checksum_of(pack: Pack) -> str:
    return f"{zlib.crc32(pack.dumps().encode()):08x}"


def details_in(folder: Path) -> PackDetails:
    """Return a folder's details, which are empty if it has no such file. Raise PuzzleError if it is wrong."""
    if not os.path.lexists(path := folder / PACK_DETAILS):
        return PackDetails()
    with errors_from(str(path)):
        data = read_file(path)
        try:
            keys = tomllib.loads(data.decode(json.detect_encoding(data)))
        except UnicodeDecodeError:
            raise PuzzleError(Problem("", "not UTF-8 or UTF-16 text", "save it as UTF-8")) from None
        except (ValueError, RecursionError) as error:
            raise PuzzleError(Problem("", f"bad TOML: {error}", 'a line is like title = "Mine"')) from None
        if problems := [Problem(key, text) for key, value in keys.items() if (text := _mistake(key, value))]:
            raise PuzzleError(*problems)
    return PackDetails(**keys)


def _as_toml(value: object) -> str:
    """Write text as JSON does. TOML also escapes Delete, and has no way to hold half of a surrogate pair."""
    return re.sub(r"[\ud800-\udfff]", "\ufffd", compact(value)).replace("\x7f", "\\u007f")


def _mistake(key: str, value: object) -> str:
    if key not in (known := [each.name for each in fields(PackDetails)]):
        return f"unknown key; {suggestion(key, known)}"
    if key == "bad_levels":
        names = isinstance(value, list) and all(isinstance(name, str) for name in value)
        return "" if names else 'expected a list of files, such as ["03-draft.json"]'
    if not isinstance(value, str):
        return "expected text in double quotes"
    if key == "id" and not re.fullmatch(ID_PATTERN, value):
        return "expected up to 64 letters, digits, hyphens and underscores"
    return ""

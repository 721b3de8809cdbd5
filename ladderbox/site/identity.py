"""Which site is which, so that a new build finds the progress that players made in the last.

A browser keeps progress under a site's ids, and `hosts/web/js/store-name.js` looks for each in turn.
No title is relied on, since titles change, and many folders are called "levels".
"""

import json
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ladderbox.core.errors import FileError
from ladderbox.levels.files import make_folder, write_whole
from ladderbox.levels.identity import fingerprint, id_of_place
from ladderbox.levels.level import Level
from ladderbox.levels.packs.pack import Pack

_FACTS = "app-*/site.json"
_UNREADABLE = OSError, ValueError, LookupError, TypeError, RuntimeError, zipfile.BadZipFile


class Identity(NamedTuple):
    """What a site is known by."""

    ids: list[str]
    stated: str  # It stands for the id in the pack's or the level's file, or is "" if that has none.
    levels: list[str]

    def resembles(self, other: "Identity") -> bool:
        """Say whether two sites have the same id, or have at least half of the smaller's levels in common."""
        common = len(set(self.levels) & set(other.levels))
        fewest = min(len(self.levels), len(other.levels))
        return self.ids[0] in other.ids or 2 * common >= fewest > 0

    def succeeding(self, earlier: list["Identity"]) -> "Identity":
        """Return this with the ids of some earlier builds, but for any that stated another id."""
        same = [each for each in earlier if not self.stated or each.stated in ("", self.stated)]
        ids = [*filter(None, [self.stated]), *(id for each in same for id in each.ids)]
        return self._replace(ids=list(dict.fromkeys(ids)) or self.ids)


def identity_of(found: Level | Pack) -> Identity:
    """Return the identity of a site with no past. With no id of its own, all that it holds makes one."""
    held = found.levels if isinstance(found, Pack) else [found]
    levels = [each for each in held if isinstance(each, Level)]
    contents = [(level.title, fingerprint(level)) for level in levels]
    stated = found.id and id_of_place(found.id)
    first = stated or id_of_place(found.title, found.author, contents)
    # When the editor first saves a level, its id becomes the fingerprint that it had.
    return Identity([first], stated, sorted({level.id or fingerprint(level) for level in levels}))


def carried_over(new: Identity, source: Path | None, output: Path | None, cache: Path) -> Identity:
    """Add the ids of a like site that is to be replaced, and of the last build from the same source."""
    earlier = [each for each in _sites_at(output) if new.resembles(each)] if output else []
    if source:
        with suppress(*_UNREADABLE):
            earlier.append(_read(json.loads(_note_of(source, cache).read_bytes())))
    return new.succeeding(earlier)


def remember(identity: Identity, source: Path, cache: Path) -> None:
    """Note what a source was built as. A cache that cannot be written does not stop the build."""
    with suppress(FileError):
        make_folder((note := _note_of(source, cache)).parent)
        write_whole(note, json.dumps(identity._asdict()).encode())


def _note_of(source: Path, cache: Path) -> Path:
    return cache / "sources" / f"{id_of_place(source.resolve())}.json"


def _sites_at(output: Path) -> list[Identity]:
    with suppress(*_UNREADABLE):
        if output.is_file():
            with zipfile.ZipFile(output) as archive:
                facts = [archive.read(name) for name in archive.namelist() if Path(name).match(_FACTS)]
        else:
            facts = [file.read_bytes() for file in sorted(output.glob(_FACTS))]
        return [_read(json.loads(each)["identity"]) for each in facts]
    return []


def _read(keys: Any) -> Identity:
    return Identity(list(map(str, keys["ids"])), str(keys["stated"]), list(map(str, keys["levels"])))

"""Making a pack: choosing levels from My levels, and putting them in order."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ladderbox.core.errors import PuzzleError, errors_from
from ladderbox.editing.my_levels import DraftEntry, OwnEntry, free_path, my_levels, my_levels_folder
from ladderbox.levels.files import make_folder, replace_file
from ladderbox.levels.identity import new_id
from ladderbox.levels.level import Level
from ladderbox.levels.loader import read_file
from ladderbox.levels.packs.entries import OpenPack
from ladderbox.levels.packs.opening import open_text
from ladderbox.levels.packs.pack import TEXT_KEYS, BadLevel, Pack, refuse_too_many_levels
from ladderbox.levels.playlist import Entry


class PackMaker:
    """A pack being made or changed. `chosen` has its levels in order, and `entries` all that could be."""

    def __init__(self, home: Path, pack: Pack | None = None, path: Path | None = None) -> None:
        self._home, own = home, my_levels(home)
        # The id is written down, so that the pack is still itself under another title.
        self.texts = dict.fromkeys(TEXT_KEYS, "") | (pack.keywords() if pack else {})
        self.texts["id"] = pack.lasting_id if pack else new_id()
        self._path, self._opened_as = path, pack.dumps() if pack else ""
        self.chosen: list[Entry] = [*OpenPack(pack).entries] if pack else []
        # A bad level is carried along as it is.
        self._items = dict(zip(self.chosen, pack.levels if pack else (), strict=True))
        for entry in own:
            entry.refresh()
        inside = {entry.level for entry in self.chosen}
        self.entries = self.chosen + [
            entry for entry in own if _can_go_in(entry) and entry.level not in inside
        ]
        # A copied file has its original's id, so only a level that no file still holds can be out of date.
        in_files = {entry.level for entry in own if _can_go_in(entry)}
        self._in_no_file = {entry for entry in self.chosen if entry.level not in in_files}
        self._saved = [*self.chosen], dict(self.texts)

    @property
    def modified(self) -> bool:
        return (self.chosen, self.texts) != self._saved

    def outdated_by(self, entry: Entry) -> Entry | None:
        """Return the pack's own copy of a level that has been edited since, if there is one."""
        copies = (old for old in self.chosen if old in self._in_no_file)
        fresh = entry not in self._items and entry not in self.chosen
        return next((old for old in copies if entry.is_revision_of(old)), None) if fresh else None

    def updates(self) -> list[Entry]:
        """Return the author's levels that have been edited since they were put in the pack."""
        return [entry for entry in self.entries if self.outdated_by(entry)]

    def toggle(self, entry: Entry) -> None:
        """Take a level out, or put it at the end or in place of its old copy. Raise PuzzleError if full."""
        if entry in self.chosen:
            self.chosen.remove(entry)
        elif old := self.outdated_by(entry):
            self.chosen[self.chosen.index(old)] = entry
        else:
            refuse_too_many_levels(len(self.chosen) + 1)
            self.chosen.append(entry)

    def move(self, entry: Entry, by: int) -> None:
        """Move one of the pack's levels earlier or later, and list them all in the pack's order."""
        if entry in self.chosen:
            index = self.chosen.index(entry)
            self.chosen.insert(max(0, index + by), self.chosen.pop(index))
            self.entries = self.chosen + [other for other in self.entries if other not in self.chosen]

    def write_text(self, field: str, text: str) -> None:
        self.texts[field] = text

    def pack(self) -> Pack:
        return Pack(map(self._item, self.chosen), **self.texts)

    def save(self) -> tuple[Pack, Path, Path | None]:
        """Write the pack. Return it, its file, and the backup of any level or outside change it lacks."""
        pack = self.pack()
        path = self._path or free_path(my_levels_folder(self._home), pack.title or "pack")
        with errors_from(str(path)):
            text = pack.dumps()
        make_folder(path.parent)
        taken_out = self._items.keys() - set(self.chosen)
        backup = replace_file(path, text.encode(), None if taken_out else self._unchanged(path))
        self._path, self._saved, self._opened_as = path, ([*self.chosen], dict(self.texts)), text
        return pack, path, backup

    def _item(self, entry: Entry) -> Level | BadLevel:
        return replace(entry.level, id=entry.id) if entry.level else self._items[entry]

    def _unchanged(self, path: Path) -> bytes | None:
        """Return a file's contents if they are still the pack that was opened."""
        with suppress(PuzzleError):
            if (
                isinstance(found := open_text(data := read_file(path)), Pack)
                and found.dumps() == self._opened_as
            ):
                return data
        return None


def _can_go_in(entry: OwnEntry) -> bool:
    playable = entry.level and not (entry.error or entry.level.problems())
    return bool(playable) and not (entry.pack or isinstance(entry, DraftEntry))

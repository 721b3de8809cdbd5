"""Making a pack: choosing levels from My levels, and putting them in order."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ladderbox.core.errors import errors_from
from ladderbox.editing.my_levels import DraftEntry, OwnEntry, free_path, my_levels_folder
from ladderbox.levels.backups import keep_backup
from ladderbox.levels.files import make_folder, write_file
from ladderbox.levels.packs.entries import entries_of
from ladderbox.levels.packs.pack import Pack, refuse_too_many_levels
from ladderbox.levels.playlist import Entry


class PackMaker:
    """A pack being made or changed. `chosen` has its levels in order, and `entries` all that could be."""

    def __init__(self, own: Sequence[OwnEntry], pack: Pack | None = None, path: Path | None = None) -> None:
        self.texts, self._path = pack or Pack(()), path
        self.chosen: list[Entry] = [*entries_of(self.texts)]
        # A bad level is carried along as it is.
        self._items = dict(zip(self.chosen, self.texts.items, strict=True))
        for entry in *self.chosen, *own:
            entry.refresh()
        inside = {entry.level for entry in self.chosen}
        self.entries = self.chosen + [
            entry for entry in own if _can_go_in(entry) and entry.level not in inside
        ]
        self._saved = [*self.chosen]

    @property
    def modified(self) -> bool:
        return self.chosen != self._saved

    def outdated_by(self, entry: Entry) -> Entry | None:
        """Return the pack's own copy of a level that has been edited since, if there is one."""
        copies = (old for old in self.chosen if old in self._items and old.title == entry.title)
        return None if entry in self._items or entry in self.chosen else next(copies, None)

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
        self.texts = replace(self.texts, **{field: text})  # type: ignore[arg-type]

    def save(self) -> tuple[Pack, Path, Path | None]:
        """Write the pack, and return it, its file, and the backup that keeps any levels that it has lost."""
        pack = replace(self.texts, items=tuple(self._items.get(entry, entry.level) for entry in self.chosen))
        path = self._path or free_path(my_levels_folder(), pack.title or "pack")
        with errors_from(str(path)):
            data = pack.dumps().encode()
        make_folder(path.parent)
        backup = keep_backup(path, data) if self._items.keys() - set(self.chosen) else None
        write_file(path, data)
        self._path, self._saved = path, [*self.chosen]
        return pack, path, backup


def _can_go_in(entry: OwnEntry) -> bool:
    playable = entry.level and not (entry.error or entry.level.problems())
    return bool(playable) and not (entry.pack or isinstance(entry, DraftEntry))

"""A pack that is being played, and its levels as entries. Both follow the pack's file as it changes."""

from pathlib import Path

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.levels.files import file_stamp
from ladderbox.levels.packs.opening import open_file
from ladderbox.levels.packs.pack import BadLevel, Pack
from ladderbox.levels.playlist import Entry
from ladderbox.levels.text import printable


class OpenPack:
    """A pack with an entry for each level. If its file gets a mistake, the last good pack stays."""

    def __init__(self, pack: Pack, path: Path | None = None) -> None:
        self.path, self._stamp = path, path and file_stamp(path)
        self.error: PuzzleError | None = None
        self.entries: list[PackEntry] = []
        self._take(pack)

    def refresh(self) -> None:
        """Reload the pack if its file has changed."""
        if self.path and (stamp := file_stamp(self.path)) != self._stamp:
            self._stamp, self.error = stamp, None
            try:
                if not isinstance(found := open_file(self.path), Pack):
                    raise PuzzleError(Problem("", "it is now one level, and not a pack"))
                self._take(found)
            except PuzzleError as error:
                self.error = error

    def _take(self, pack: Pack) -> None:
        """Switch to a version of the pack. A level keeps its entry, by its id or else by its place."""
        self.pack, old = pack, self.entries
        by_id = {entry.id: entry for entry in old}
        by_place = {index: entry for index, entry in enumerate(old) if entry.id not in pack.level_ids}
        self.entries = [
            by_id.get(id) or by_place.get(index) or PackEntry(self) for index, id in enumerate(pack.level_ids)
        ]
        for index, entry in enumerate(self.entries):
            entry.take(pack, index)


class PackEntry(Entry):
    """One level of an open pack."""

    def __init__(self, source: OpenPack) -> None:
        super().__init__("", None)
        self._source, self.pack_path = source, source.path

    def take(self, pack: Pack, index: int) -> None:
        self.caption = f"{printable(pack.title, 40) or 'Pack'}  \u00b7  {index + 1} of {len(pack.items)}"
        self._id, self._title = pack.level_ids[index], pack.title_of(index) or f"Level {index + 1}"
        found = pack.levels[index]
        self.error = self._own_error = found.error if isinstance(found, BadLevel) else None
        if not isinstance(found, BadLevel) and found != self.level:
            self.level = found

    @property
    def title(self) -> str:
        return self._title

    @property
    def id(self) -> str:
        return self._id

    def refresh(self) -> None:
        self._source.refresh()
        self.error = self._source.error or self._own_error

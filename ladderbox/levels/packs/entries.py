"""A pack's levels, as entries to be played."""

from pathlib import Path

from ladderbox.core.errors import PuzzleError
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.playlist import Entry
from ladderbox.levels.text import printable


class PackEntry(Entry):
    """One level of a pack, read when it is first needed."""

    def __init__(self, pack: Pack, index: int, path: Path | None = None) -> None:
        super().__init__(
            f"{printable(pack.title, 40) or 'Pack'}  \u00b7  {index + 1} of {len(pack.items)}", None
        )
        self._pack, self._index, self.pack_path = pack, index, path

    @property
    def title(self) -> str:
        return self._pack.title_of(self._index) or f"Level {self._index + 1}"

    def refresh(self) -> bool:
        if self.level or self.error:
            return False
        try:
            self.level = self._pack.level(self._index)
        except PuzzleError as error:
            self.error = error
        return True


def entries_of(pack: Pack, path: Path | None = None) -> list[PackEntry]:
    return [PackEntry(pack, index, path) for index in range(len(pack.items))]

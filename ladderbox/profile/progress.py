"""What the player has solved, and where they have got to. Levels are identified by their fingerprints."""

from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from pydantic import Field

from ladderbox.hosts.seams import Storage
from ladderbox.levels.identity import id_of_place
from ladderbox.levels.loader import read_code
from ladderbox.levels.packs.entries import PackEntry
from ladderbox.levels.playlist import Entry, FileEntry
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.sharing import share_code
from ladderbox.levels.text import printable
from ladderbox.profile.bookmark import ONLY_HELP, Bookmark
from ladderbox.profile.releases import floors_opened
from ladderbox.profile.store import SavedModel, Store
from ladderbox.scene.faces import Face, face_named

FORMAT = 3
FILE = "progress.json"
_LONGEST_SOLUTION = 20_000
MOST_BOOKMARKS = 200
# These levels have been mended since a release: each one's fingerprint then, and now.
_MENDED = {
    "dcfd7dc41a395ae13ca7": "14db229f79d98f467f9a",  # Out of reach
    "7c8fbff2bcf531e208f9": "96a1b7d1d281651530ee",  # Two high
    "a8cd0a4e48e4a944d4e8": "c37445978ba2c2873b19",  # The tower
}


class Record(SavedModel):
    """The player's best score on one level."""

    # This is in moves, or a side level's ticks. A side level that was won only by clicking has none.
    best: int | None = Field(default=None, ge=0)
    unhinted: int | None = Field(default=None, ge=0)  # the best without a hint that showed moves
    solution: str = ""  # the moves or the buttons of the best
    ghost: str = ""  # the hero's path in that run, as `play/side/ghost.py` packs it
    # It was solved under these ids. A level with one of them but another fingerprint has changed.
    names: list[str] = Field(default_factory=list)


class LastLevel(SavedModel):
    """The level that is being played. One that has no file, as in Endless, is kept as its share code."""

    level: str
    place: str
    path: str = ""  # its file, or with a code, that of its pack
    code: str = ""
    solution: str = ""  # a shortest one, which a code leaves out

    def entry(self) -> Entry | None:
        """Return an entry for playing the level, or None if it can no longer be opened."""
        with suppress(ValueError):
            if self.code:
                level = read_code(self.code).finished().with_shortest_solution(self.solution)
                return Entry(printable(self.place, 60), level)
            (entry := FileEntry(Path(self.path))).refresh()
            return entry if entry.level else None
        return None


class ProgressData(SavedModel):
    """The contents of progress.json."""

    records: dict[str, Record] = Field(default_factory=dict)
    bookmarks: dict[str, Bookmark] = Field(default_factory=dict)  # the oldest first
    last: LastLevel | None = None
    # This holds the latest level that has no file under each caption, such as an Endless difficulty's.
    fleeting: dict[str, LastLevel] = Field(default_factory=dict)
    # This holds a room that has been made ahead, and not yet played, under an Endless difficulty's caption.
    ready: dict[str, LastLevel] = Field(default_factory=dict)
    on_map: str = ""  # the fingerprint of the level at which the gold box stands on the map
    solved_first: list[str] = Field(default_factory=list)  # the levels that were solved in the first release
    floors_opened: list[int] = Field(default_factory=list)  # by a release that had no exams, counted from 1
    face: str = ""  # the name of the one that the gold box wears


class Completion(Enum):
    """Whether the player has solved a level, and how well."""

    UNSOLVED = auto()
    CHANGED = auto()  # since it was solved
    SOLVED = auto()
    HINTED_PAR = auto()  # at par, but only with a hint that showed moves
    AT_PAR = auto()  # or a side level within its target time


class Progress(Store[ProgressData]):
    """The player's records and unfinished levels. Tests from the editor are not recorded."""

    def __init__(self, storage: Storage, file: str = FILE) -> None:
        super().__init__(storage, file, ProgressData(), FORMAT)
        self._ids: tuple[object, set[str]] = None, set()

    def _upgrade(self, data: ProgressData, version: int) -> None:
        upgrade(data, version)

    def start_from(self, data: ProgressData) -> None:
        """Fill a new profile's progress with some that was saved elsewhere."""

        def change(saved: ProgressData) -> None:
            for field, value in data.model_copy(deep=True):
                setattr(saved, field, value)

        self.change("start", change)

    def _was_solved(self, id: str) -> bool:
        """Say whether an earlier version of a level was solved."""
        records = self.data.records
        if self._ids[0] is not self.data:
            self._ids = self.data, {name for record in records.values() for name in record.names}
        return id in records or id in self._ids[1]

    def best(self, entry: Entry) -> int | None:
        """Return the best score, in moves or a side level's ticks, or None if there is none."""
        record = self.data.records.get(entry.fingerprint)
        return record.best if record else None

    def best_solution(self, entry: Entry) -> str:
        record = self.data.records.get(entry.fingerprint)
        return record.solution if record else ""

    def ghost(self, entry: Entry) -> str:
        record = self.data.records.get(entry.fingerprint)
        return record.ghost if record else ""

    def completion(self, entry: Entry) -> Completion:
        if (record := self.data.records.get(entry.fingerprint)) is None:
            return Completion.CHANGED if self._was_solved(entry.id) else Completion.UNSOLVED
        target = entry.level.target if entry.level else None
        for completion, score in (Completion.AT_PAR, record.unhinted), (Completion.HINTED_PAR, record.best):
            if target is not None and score is not None and score <= target:
                return completion
        return Completion.SOLVED

    def solved(self, entry: Entry) -> bool:
        return entry.fingerprint in self.data.records

    def unfinished_in(self, caption: str) -> LastLevel | None:
        """Return the latest level with this caption and no file, unless it has been solved."""
        last = self.data.fleeting.get(caption)
        return last if last and last.level not in self.data.records else None

    def keep_ready(self, caption: str, room: Puzzle) -> None:
        """Save a room that has been made ahead, until it is taken."""
        key, code = Entry(caption, room).fingerprint, share_code(room)
        kept = LastLevel(level=key, place=caption, code=code, solution=room.shortest_solution)
        self.change(("ready", caption), lambda saved: saved.ready.update({caption: kept}))

    def take_ready(self, caption: str) -> Puzzle | None:
        """Return the room that was made ahead and forget it, or None if there is none that opens."""
        if (kept := self.data.ready.get(caption)) is None:
            return None
        self.change(("ready", caption), lambda saved: saved.ready.pop(caption, None))
        entry = kept.entry()
        return entry.level if entry and isinstance(entry.level, Puzzle) else None

    def begin(self, entry: Entry) -> Bookmark | None:
        """Make this the level that Continue resumes, and return its bookmark if it has one."""
        if not (key := entry.fingerprint):
            return None
        self.catch_up()
        self._make_last(entry, key)
        return self.data.bookmarks.get(key)

    def _make_last(self, entry: Entry, key: str) -> None:
        last = LastLevel(level=key, place=entry.caption)
        if isinstance(entry, FileEntry):
            last.path = str(entry.path.absolute())
        elif entry.level:
            last.code = share_code(entry.level)
            last.solution = entry.level.shortest_solution
            last.path = str(entry.pack_path.absolute()) if entry.pack_path else ""
            if not isinstance(entry, PackEntry):
                self.change(("fleeting", last.place), lambda saved: saved.fleeting.update({last.place: last}))
        self.change("last", lambda saved: setattr(saved, "last", last))

    def mark(self, entry: Entry, bookmark: Bookmark | None) -> None:
        """Save a level's bookmark, or remove it if given None. Only the newest MOST_BOOKMARKS are kept."""

        def change(saved: ProgressData) -> None:
            saved.bookmarks.pop(key, None)
            if bookmark:
                saved.bookmarks[key] = bookmark
            for oldest in list(saved.bookmarks)[:-MOST_BOOKMARKS]:
                del saved.bookmarks[oldest]

        if (key := entry.fingerprint) and bookmark != self.data.bookmarks.get(key):
            if bookmark not in (None, ONLY_HELP) and not self.data.last:
                # Play has gone on after a win.
                self._make_last(entry, key)
            self.change(("bookmark", key), change)

    def win(
        self, entry: Entry, score: int | None, solution: str = "", ghost: str = "", hinted: bool = False
    ) -> None:
        """Record a win, keeping the best score with its solution, and forget the level's bookmark."""

        def change(saved: ProgressData) -> None:
            record = saved.records.setdefault(key, Record())
            if score is not None and (record.best is None or score <= record.best):
                record.best, record.ghost = score, ghost
                record.solution = solution if len(solution) <= _LONGEST_SOLUTION else ""
            if score is not None and not hinted:
                record.unhinted = score if record.unhinted is None else min(record.unhinted, score)
            record.names = sorted({*record.names, name} - {""})

        if key := entry.fingerprint:
            self._ids[1].update({name := entry.id} - {""})
            self.change(("record", key, name, score, hinted), change)
            self.change("last", lambda saved: setattr(saved, "last", None))
            self.mark(entry, None)

    def stand_at(self, entry: Entry) -> None:
        """Remember the level at which the gold box stands on the map."""
        key = entry.fingerprint
        self.change("on_map", lambda saved: setattr(saved, "on_map", key))

    @property
    def face(self) -> Face:
        """The face that the gold box wears."""
        return face_named(self.data.face)

    def wear(self, face: Face) -> None:
        self.change("face", lambda saved: setattr(saved, "face", face.name))


def upgrade(data: ProgressData, version: int) -> None:
    """Bring progress of an earlier format up to date.

    Format 1 did not record hints, so its stars all stand, and its map opened levels in another order.
    Formats 1 and 2 knew an edited level by its path or its title, and opened floors without exams.
    """
    for record in data.records.values():
        record.names = sorted(map(id_of_place, record.names))
        if version == 1:
            record.unhinted = record.best
    if version == 1:
        data.solved_first = list(data.records)
    # What was saved under an old fingerprint also stays there, for the player's own copy of that level.
    for old, new in _MENDED.items():
        if old in data.bookmarks and new not in data.records:
            data.bookmarks.setdefault(new, data.bookmarks[old])
        if old in data.records:
            data.records.setdefault(new, data.records[old].model_copy())
    data.solved_first = [_MENDED.get(level, level) for level in data.solved_first]
    data.floors_opened = floors_opened(data.records, data.solved_first)
    data.on_map = _MENDED.get(data.on_map, data.on_map)
    if data.last and not data.last.code:
        data.last.level = _MENDED.get(data.last.level, data.last.level)

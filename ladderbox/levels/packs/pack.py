"""A pack: levels in playing order, under one title."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ladderbox.core.errors import Problem, PuzzleError, errors_from, items_of, require_type, suggestion
from ladderbox.core.words import counted
from ladderbox.levels.decoding import JsonObject, decode, texts_of_items
from ladderbox.levels.file_check import FileCheck
from ladderbox.levels.identity import fingerprint, id_of_place
from ladderbox.levels.level import Level, check_texts
from ladderbox.levels.limits import FORMAT, MOST_LEVELS
from ladderbox.levels.loader import level_in
from ladderbox.levels.schema import PackFile
from ladderbox.levels.text import LONGEST, printable
from ladderbox.levels.writing import compact, dumps, laid_out

TEXT_KEYS = "title", "author", "note"


@dataclass(frozen=True)
class BadLevel:
    """A level of a pack that cannot be read or played. It is saved and shared with the rest as it is.

    text: its JSON, letter for letter.
    title: its title if that can be made out, or "".
    error: the `PuzzleError` that says what is wrong with it.
    """

    text: str = field(repr=False)
    title: str
    error: PuzzleError = field(compare=False)


class _Unread(str):
    """A level's JSON. It is read only when it is needed, so that a list of large packs opens at once."""


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Pack:
    """From 1 to 200 puzzles and side levels, in playing order, under one title. It is immutable.

    title, author, note: as in its file, or "".
    id: what it is known by when it has been revised. With none, it is known by its title and author.
    """

    items: tuple[Level | BadLevel | _Unread, ...]
    title: str
    author: str
    note: str
    id: str
    schema: str

    def __init__(
        self,
        levels: Iterable[Level | BadLevel],
        title: str = "",
        author: str = "",
        note: str = "",
        *,
        id: str = "",
        schema: str = "",
    ) -> None:
        items = tuple(items_of("levels", levels, "a list of levels"))
        vars(self).update(items=items, title=title, author=author, note=note, id=id, schema=schema)
        check_texts(self, *TEXT_KEYS, "schema")
        if not items:
            raise PuzzleError(Problem("levels", "a pack has at least one level"))
        refuse_too_many_levels(len(items))
        for number, item in enumerate(items, 1):
            wanted = "a Puzzle or a SideLevel, such as load() returns"
            require_type(f"level {number}", item, Level | BadLevel | _Unread, wanted)
            if isinstance(item, Level):
                with errors_from(f"level {number}"):
                    item.finished()

    @cached_property
    def levels(self) -> tuple[Level | BadLevel, ...]:
        """Its levels in order. A pack that was loaded has a `BadLevel` for each that cannot be played."""
        return tuple(map(_read, self.items))

    def edited(self, levels: Iterable[Level | BadLevel] | None = None, **texts: str) -> "Pack":
        """Return a revision of the pack, with other levels, or another `title`, `author` or `note`."""
        if unknown := sorted(texts.keys() - {*TEXT_KEYS}):
            raise TypeError(f"unknown keyword {unknown[0]!r}; {suggestion(unknown[0], TEXT_KEYS)}")
        return Pack(self.levels if levels is None else levels, **self.keywords() | texts).revising(self)

    def revising(self, earlier: "Pack") -> "Pack":
        """Return the pack as a revision of another. It takes that one's id only if it needs to."""
        if self.lasting_id == earlier.lasting_id and self.is_revision_of(earlier):
            return self
        return self.with_id(earlier.lasting_id)

    def with_id(self, id: str) -> "Pack":
        return Pack(self.levels, **self.keywords() | {"id": id})

    def keywords(self) -> dict[str, str]:
        """Return the keywords that would make it again from its levels."""
        return {key: getattr(self, key) for key in (*TEXT_KEYS, "id", "schema")}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pack) and self._compared() == other._compared()

    def __hash__(self) -> int:
        return hash(self._compared())

    def __repr__(self) -> str:
        return f"<Pack {self.title!r}, {counted(len(self.items), 'level')}>"

    def level(self, index: int) -> Level:
        """Return one level, or raise its PuzzleError."""
        if isinstance(found := self.levels[index], BadLevel):
            raise PuzzleError(*found.error.problems)
        return found

    def first_level(self) -> Level:
        """Return the first level that can be played, reading no further, or raise the first one's error."""
        return next(
            (found for found in map(_read, self.items) if isinstance(found, Level)), None
        ) or self.level(0)

    def title_of(self, index: int) -> str:
        """Return a level's title as it is shown, or "" if it has none."""
        return printable(self.levels[index].title, LONGEST["title"])

    def name_of(self, index: int) -> str:
        """Return a level's name in messages, such as "level 2 (A leg up)"."""
        return f"level {index + 1}" + (f" ({title})" if (title := self.title_of(index)) else "")

    @property
    def lasting_id(self) -> str:
        """Its id, or else one that its title and its author give."""
        return self.id or id_of_place(self.title, self.author)

    @cached_property
    def level_ids(self) -> list[str]:
        """Each level's id. One with none, or with an earlier one's, is known by its title in this pack."""
        ids: list[str] = []
        titles = Counter[str]()
        for index, found in enumerate(self.levels):
            own = found.id if isinstance(found, Level) else ""
            titles[title := self.title_of(index)] += 1
            ids.append(own if own and own not in ids else id_of_place(self.lasting_id, title, titles[title]))
        return ids

    def is_revision_of(self, other: "Pack") -> bool:
        """Say whether it is the same pack. Without ids, two need one title, one author and a shared level."""
        if self.id and (other.id or self.id == other.lasting_id):
            return self.id == other.lasting_id
        same_names = (self.title, self.author) == (other.title, other.author)
        return (same_names or self.lasting_id == other.id) and self.shares_a_level_with(other)

    def shares_a_level_with(self, other: "Pack") -> bool:
        """Say whether two packs have a level in common, by its start, its id or its title."""
        return not self._level_signs().isdisjoint(other._level_signs())

    def _level_signs(self) -> set[tuple[str, str]]:
        # Strangers' untitled levels are not the same ones, but one author's may well be.
        signs = {("title", level.title) for level in self.levels if level.title or self.author}
        for level in self.levels:
            if isinstance(level, Level):
                # When the editor first saves a level, its id becomes the fingerprint that it had.
                signs |= {("id", id) for id in (level.id, fingerprint(level)) if id}
        return signs

    def dumps(self) -> str:
        """Return its JSON, with each level laid out as in a file of its own."""
        texts = (
            level.text if isinstance(level, BadLevel) else dumps(level).strip().replace("\n", "\n    ")
            for level in self.levels
        )
        lines = [f'  "{key}": {compact(value)}' for key, value in self._own_keys().items()]
        lines.append('  "levels": [\n    ' + ",\n    ".join(texts) + "\n  ]")
        return laid_out(lines, self.compact_json(lambda level: level.document()))

    def compact_json(self, keys_of: Callable[[Level], dict[str, Any]]) -> str:
        """Return its shortest JSON, with the keys that a function gives for each level that can be played."""
        texts = (each.text if isinstance(each, BadLevel) else compact(keys_of(each)) for each in self.levels)
        return f'{compact(self._own_keys())[:-1]},"levels":[{",".join(texts)}]}}'

    def _compared(self) -> tuple[object, ...]:
        return self.title, self.author, self.note, self.levels

    def _own_keys(self) -> dict[str, Any]:
        keys = {"$schema": self.schema, "format": FORMAT, "mode": "pack", "id": self.id}
        return {
            key: value for key, value in (keys | {k: getattr(self, k) for k in TEXT_KEYS}).items() if value
        }


def refuse_too_many_levels(count: int) -> None:
    if count > MOST_LEVELS:
        text = f"{count:,} levels, over the limit of {MOST_LEVELS} in a pack"
        raise PuzzleError(Problem("levels", text, "split it"))


def pack_in(document: JsonObject) -> Pack:
    """Return the pack in a document. Raise PuzzleError if anything but one of its levels is wrong."""
    if isinstance(levels := document.get("levels"), list):
        refuse_too_many_levels(len(levels))
    FileCheck(document, PackFile).raise_if_problems()
    items: list[Any] = [*map(_Unread, texts_of_items(document, "levels"))]
    return Pack(items, schema=document.get("$schema", ""), **document.only(*TEXT_KEYS, "id"))


def read_item(text: str) -> Level | BadLevel:
    """Return the level in one JSON value of a pack's `levels`."""
    title = None
    try:
        title = (document := decode(text)).get("title")
        return level_in(document).finished()
    except PuzzleError as error:
        return BadLevel(str(text), title if isinstance(title, str) else "", error)


def _read(item: Level | BadLevel | _Unread) -> Level | BadLevel:
    return read_item(item) if isinstance(item, str) else item

"""A pack: levels in playing order, under one title."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.levels.decoding import JsonObject, decode, texts_of_items
from ladderbox.levels.file_check import FileCheck
from ladderbox.levels.identity import id_of_place
from ladderbox.levels.level import Level, check_texts
from ladderbox.levels.limits import FORMAT, MOST_LEVELS
from ladderbox.levels.loader import level_in
from ladderbox.levels.schema import PackFile
from ladderbox.levels.text import LONGEST, printable
from ladderbox.levels.writing import compact, dumps, laid_out

TEXT_KEYS = "title", "author", "note"


@dataclass(frozen=True, eq=False)
class Pack:
    """Each of `items` is a level, or the JSON of one as it was typed.

    So a level that cannot be read is still saved and shared with the rest, letter for letter.
    """

    items: tuple[Level | str, ...]
    title: str = ""
    author: str = ""
    note: str = ""
    schema: str = field(default="", kw_only=True)
    id: str = field(default="", kw_only=True)

    def __post_init__(self) -> None:
        check_texts(self, *TEXT_KEYS)
        refuse_too_many_levels(len(self.items))

    @cached_property
    def contents(self) -> tuple[Level | PuzzleError, ...]:
        """Each level, or the error if it is malformed or unfinished."""
        return tuple(map(_read, self.items))

    def level(self, index: int) -> Level:
        """Return one level, or raise its PuzzleError."""
        if isinstance(found := self.contents[index], PuzzleError):
            raise PuzzleError(*found.problems)
        return found

    def first_level(self) -> Level:
        """Return the first level that can be played, reading no further, or raise the first one's error."""
        return next(
            (found for found in map(_read, self.items) if isinstance(found, Level)), None
        ) or self.level(0)

    def title_of(self, index: int) -> str:
        """Return a level's title, even if the level is bad, or "" if it has none."""
        title: object = getattr(found := self.contents[index], "title", "")
        if isinstance(found, PuzzleError) and isinstance(item := self.items[index], str):
            with suppress(PuzzleError):
                title = decode(item).get("title")
        return printable(title, LONGEST["title"]) if isinstance(title, str) else ""

    @property
    def lasting_id(self) -> str:
        """Its id, or else one that its title and its author give."""
        return self.id or id_of_place(self.title, self.author)

    @cached_property
    def level_ids(self) -> list[str]:
        """Each level's id. One with none, or with an earlier one's, is known by its title in this pack."""
        ids: list[str] = []
        titles = Counter[str]()
        for index, found in enumerate(self.contents):
            own = found.id if isinstance(found, Level) else ""
            titles[title := self.title_of(index)] += 1
            ids.append(own if own and own not in ids else id_of_place(self.lasting_id, title, titles[title]))
        return ids

    def is_revision_of(self, other: "Pack") -> bool:
        """Say whether it is the same pack. Two with only a title in common must also share a level."""
        same = self.lasting_id == other.lasting_id
        return same and bool(self.id or set(self.level_ids).intersection(other.level_ids))

    def dumps(self) -> str:
        """Return its JSON, with each level laid out as in a file of its own."""
        texts = (
            item if isinstance(item, str) else dumps(item).strip().replace("\n", "\n    ")
            for item in self.as_levels()
        )
        lines = [f'  "{key}": {compact(value)}' for key, value in self._own_keys().items()]
        lines.append('  "levels": [\n    ' + ",\n    ".join(texts) + "\n  ]")
        documents = [item if isinstance(item, str) else item.document() for item in self.as_levels()]
        return laid_out(lines, self.compact_json(documents))

    def compact_json(self, levels: list[dict[str, Any] | str]) -> str:
        """Return its shortest JSON, with these documents, or texts as they are, for its levels."""
        texts = (item if isinstance(item, str) else compact(item) for item in levels)
        return f'{compact(self._own_keys())[:-1]},"levels":[{",".join(texts)}]}}'

    def as_levels(self) -> Iterator[Level | str]:
        """Yield each item as a level, or as it is if it is bad."""
        for item, found in zip(self.items, self.contents, strict=True):
            yield found if isinstance(found, Level) else item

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
    items = tuple(texts_of_items(document, "levels"))
    return Pack(items, schema=document.get("$schema", ""), **document.only(*TEXT_KEYS, "id"))


def _read(item: Level | str) -> Level | PuzzleError:
    try:
        return (level_in(decode(item)) if isinstance(item, str) else item).finished()
    except PuzzleError as error:
        return error

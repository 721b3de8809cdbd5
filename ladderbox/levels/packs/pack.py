"""A pack: levels in playing order, under one title."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.levels.decoding import JsonObject
from ladderbox.levels.file_check import FileCheck
from ladderbox.levels.level import Level
from ladderbox.levels.limits import MOST_LEVELS
from ladderbox.levels.loader import level_in
from ladderbox.levels.schema import PackFile
from ladderbox.levels.sharing import code_of, shared_keys
from ladderbox.levels.text import printable
from ladderbox.levels.writing import compact, dumps, laid_out

FORMAT = 2
TEXT_KEYS = "title", "author", "note"


@dataclass(frozen=True, eq=False)
class Pack:
    """Each of `items` is a level, or the JSON of one that has yet to be read.

    So a pack opens at once, and one with a bad level in it is still saved and shared whole.
    """

    items: tuple[object, ...]
    title: str = ""
    author: str = ""
    note: str = ""
    schema: str = field(default="", kw_only=True)

    def __post_init__(self) -> None:
        refuse_too_many_levels(len(self.items))

    def level(self, index: int) -> Level:
        """Return one level, or raise PuzzleError if it is malformed or unfinished."""
        item = self.items[index]
        if not isinstance(item, Level | JsonObject):
            raise PuzzleError(Problem("", 'a level is one JSON object, like {"format": 1, ...}'))
        return (item if isinstance(item, Level) else level_in(item)).finished()

    def first_level(self) -> Level:
        """Return the first level that can be played, or raise the first one's PuzzleError."""
        return next((item for item in self._as_levels() if isinstance(item, Level)), None) or self.level(0)

    def title_of(self, index: int) -> str:
        """Return a level's title, even if the level is bad, or "" if it has none."""
        item = self.items[index]
        title = item.get("title") if isinstance(item, dict) else getattr(item, "title", "")
        return printable(title, 80) if isinstance(title, str) else ""

    def dumps(self) -> str:
        """Return its JSON, with each level laid out as in a file of its own."""
        texts = (dumps(item) if isinstance(item, Level) else json.dumps(item) for item in self._as_levels())
        levels = ",\n".join("    " + text.strip().replace("\n", "\n    ") for text in texts)
        lines = [f'  "{key}": {compact(value)}' for key, value in self._own_keys().items()]
        lines.append(f'  "levels": [\n{levels}\n  ]')
        documents = [item.document() if isinstance(item, Level) else item for item in self.items]
        return laid_out(lines, self._own_keys() | {"levels": documents})

    def share_code(self) -> str:
        """Return its share code, which has no solutions in it. It has the pars, so stars can be won."""
        levels = [_with_par(item) if isinstance(item, Level) else item for item in self._as_levels()]
        keys = {key: value for key, value in self._own_keys().items() if key != "$schema"}
        return code_of(keys | {"levels": levels})

    def _own_keys(self) -> dict[str, Any]:
        keys = {"$schema": self.schema, "format": FORMAT, "mode": "pack"}
        return {
            key: value for key, value in (keys | {k: getattr(self, k) for k in TEXT_KEYS}).items() if value
        }

    def _as_levels(self) -> Iterable[object]:
        """Yield each item as a level, or as it is if it is bad."""
        for index, item in enumerate(self.items):
            with suppress(PuzzleError):
                item = self.level(index)
            yield item


def _with_par(level: Level) -> dict[str, Any]:
    pars = {key: value for key, value in level.document().items() if key in ("par", "exact")}
    return shared_keys(level) | pars


def refuse_too_many_levels(count: int) -> None:
    if count > MOST_LEVELS:
        text = f"{count:,} levels, over the limit of {MOST_LEVELS} in a pack"
        raise PuzzleError(Problem("levels", text, "split it"))


def pack_in(document: JsonObject) -> Pack:
    """Return the pack in a document. Raise PuzzleError if anything but one of its levels is wrong."""
    if isinstance(levels := document.get("levels"), list):
        refuse_too_many_levels(len(levels))
    FileCheck(document, PackFile).raise_if_problems()
    texts = {key: document[key] for key in TEXT_KEYS if key in document}
    return Pack(tuple(document["levels"]), schema=document.get("$schema", ""), **texts)

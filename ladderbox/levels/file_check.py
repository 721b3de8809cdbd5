"""Checks that every kind of level file shares: its keys, their types, and rows of marks."""

import json
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo

from ladderbox.core.errors import MOST_PROBLEMS_SHOWN, Problem, PuzzleError, suggestion
from ladderbox.core.layers import unknown_marks
from ladderbox.core.pieces import MARKERS
from ladderbox.core.words import counted
from ladderbox.levels.decoding import JsonObject
from ladderbox.levels.schema import PuzzleFile, SideFile

Parsed = TypeVar("Parsed")
KeyPath = tuple[str | int, ...]

# Listing each of a million mistakes would take 1 GB, and a short share code can unpack to that many.
_MOST_LISTED = 20_000
# Messages call the items of each list by these names, from the outermost list in.
_ITEM_NAMES = {
    "layers": ("layer", "row"),
    "windows": ("window",),
    **{piece.key: (piece.name, "number") for piece in MARKERS},
    "needs": ("event",),
    "size": ("number",),
    "rows": ("row",),
    "abilities": ("ability",),
    "platforms": ("platform", "point", "number"),
}


class FileCheck:
    """A file being checked. It gathers problems, so that all of them are reported in one go."""

    def __init__(self, document: JsonObject, model: type[BaseModel]) -> None:
        self.document = document
        self.problems: list[Problem] = []
        self._badly_typed: set[KeyPath] = set()
        for path, key in _repeated_keys(document):
            self.report(path, f"the key {_shown(key)} is given twice; keep one")
        try:
            model.model_validate(document)
        except ValidationError as failure:
            if (count := failure.error_count()) > _MOST_LISTED:
                text = f"{count:,} values are missing or of the wrong type, which is too many to list"
                raise PuzzleError(Problem("", text)) from None
            for error in failure.errors(include_url=False, include_context=False):
                self._report_type(model, error["loc"], error["type"], error["input"])

    def report(self, path: KeyPath, text: str, column: int | None = None) -> None:
        """Record a problem with the value at this path."""
        self.add(Problem(describe_path(path) + ("" if column is None else f", column {column}"), text))

    def add(self, problem: Problem) -> None:
        """Record a problem. Raise PuzzleError once there are more than will be shown, to save the work."""
        self.problems.append(problem)
        if len(self.problems) > MOST_PROBLEMS_SHOWN:
            self.raise_if_problems()

    def get(self, key: str) -> Any:
        """Return the key's value, or None if it is absent or of the wrong type."""
        return self.document.get(key) if self.is_well_typed(key) else None

    def is_well_typed(self, *path: str | int) -> bool:
        """Return whether the value at this path, and everything inside it, has the right type."""
        return path not in self._badly_typed

    def items(self, key: str) -> Iterator[tuple[int, Any]]:
        """Yield the index and value of each item of a list that has the right type."""
        value = self.document.get(key)
        for index, item in enumerate(value if isinstance(value, list) else []):
            if self.is_well_typed(key, index):
                yield index, item

    def parsed(self, key: str, parse: Callable[[str], Parsed]) -> Parsed | None:
        """Return the key's text as `parse` reads it, or None if it is absent or wrong. Report any errors."""
        try:
            return None if self.get(key) is None else parse(self.get(key))
        except PuzzleError as error:
            for problem in error.problems:
                self.report((key,), str(problem))
            return None

    def check_marks(self, path: KeyPath, row: str, marks: Mapping[str, Any], legend: str) -> None:
        """Report each character of a row that is not one of `marks`, in either letter case."""
        for column, text in unknown_marks(row, marks, legend):
            self.report(path, text, column)

    def raise_if_problems(self) -> None:
        if self.problems:
            raise PuzzleError(*self.problems)

    def _report_type(self, model: type[BaseModel], path: KeyPath, kind: str, value: object) -> None:
        """Report one of pydantic's validation errors in the game's own words."""
        if kind == "string_unicode":
            # pydantic stops at such a key, and leaves the rest unchecked.
            self.report(path, "text holds half of a \\u character pair; retype it")
            self.raise_if_problems()
        self._badly_typed.update(path[:length] for length in range(1, len(path) + 1))
        fields, field = _fields_at(model, path)
        if (
            field is None
            and len(path) == 1
            and path[0] in PuzzleFile.model_fields | SideFile.model_fields
            and path[0] != "schema_"
        ):
            other = "a side level" if model is PuzzleFile else "a puzzle" if model is SideFile else "a level"
            self.report((), f"unknown key {_shown(path[0])}; only {other} has it, so remove it")
        elif field is None:
            self.report(path[:-1], f"unknown key {_shown(path[-1])}; {suggestion(str(path[-1]), fields)}")
        elif kind == "missing":
            self.report(path[:-1], f'the key "{path[-1]}" is missing; add it, with {field.description}')
        elif kind in ("too_short", "too_long") and path[-1] == "path" and isinstance(value, list):
            self.report(path, f"{counted(len(value), 'point')}; expected {field.description}")
        elif (
            kind == "list_type"
            and isinstance(path[-1], int)
            and isinstance(path[-2], str)
            and isinstance(value, str | int)
        ):
            # Every item is wrong in the same way, so say it once.
            missing = Problem(
                describe_path(path[:-1]), f"a pair of brackets is missing; expected {field.description}"
            )
            if missing not in self.problems:
                self.problems.append(missing)
        else:
            self.report(path, f"found {_shown(value)}; expected {field.description}")


def describe_path(path: KeyPath) -> str:
    """Return a path as messages show it: ("layers", 0, 2) is "layers, layer 1, row 3"."""
    names = iter(_ITEM_NAMES.get(str(path[0]), ()) if path else ())
    return ", ".join(f"{next(names, 'item')} {p + 1}" if isinstance(p, int) else p for p in path)


def _fields_at(model: type[BaseModel], path: KeyPath) -> tuple[dict[str, FieldInfo], FieldInfo | None]:
    """Return the fields of the innermost object on the path, and the one that the path names."""
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    field = fields.get(str(path[0])) if path else None
    if field and len(path) > 2 and isinstance(path[2], str):
        return _fields_at(get_args(field.annotation)[0], path[2:])
    return fields, field


def _repeated_keys(document: JsonObject) -> Iterator[tuple[KeyPath, str]]:
    yield from (((), key) for key in document.repeated)
    for name, value in document.items():
        # Each level of a pack is checked by itself.
        for index, item in enumerate(value if isinstance(value, list) and name != "levels" else []):
            if isinstance(item, JsonObject):
                yield from (((name, index), key) for key in item.repeated)


def _shown(value: object) -> str:
    if isinstance(value, dict):
        return "an object"
    if isinstance(value, list) and any(isinstance(item, list | dict) for item in value):
        return "nested lists"
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 40 else text[:37] + "..."

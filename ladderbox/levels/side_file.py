"""Reading a side level from the keys of its file."""

import json
from collections import Counter
from typing import Any

import numpy as np

from ladderbox.core.errors import items_of, suggestion
from ladderbox.core.grid import Grid
from ladderbox.core.room import refuse_too_many_boxes
from ladderbox.core.words import counted
from ladderbox.levels.decoding import JsonObject, decode
from ladderbox.levels.file_check import FileCheck
from ladderbox.levels.level import TEXT_KEYS
from ladderbox.levels.limits import FORMAT, NO_START, refuse_too_large, refuse_too_many_platforms
from ladderbox.levels.schema import PlatformEntry, SideFile
from ladderbox.platformer.course import Ability, Course
from ladderbox.platformer.platforms import Platform
from ladderbox.platformer.replay import parse_replay
from ladderbox.platformer.tiles import AIR, BY_MARK, CRATE, START, TILES

_LEGEND = ", ".join(f"{tile.mark} {tile.name}" for tile in TILES)


def fields_from_keys(**keys: Any) -> dict[str, Any]:
    """Return the fields of a `SideLevel`, from a file's keys as a program gives them."""
    known = SideFile.model_fields.keys() - {"schema_"}
    if unknown := sorted(keys.keys() - known):
        raise TypeError(f"unknown keyword {unknown[0]!r}; {suggestion(unknown[0], sorted(known))}")
    return side_level_fields(decode(json.dumps({"format": FORMAT, "mode": "side"} | keys, default=_as_json)))


def _as_json(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    return items_of("each value", value, "text, a number, a list or a dict, as in a file")


def side_level_fields(document: JsonObject) -> dict[str, Any]:
    """Return the fields of the `SideLevel` in a document. Raise PuzzleError if it is malformed."""
    _refuse_past_limits(document)
    check = FileCheck(document, SideFile)
    rows = dict(check.items("rows"))
    width = _check_rows(check, rows)
    abilities = _read_abilities(check)
    platforms = _read_platforms(check, (width, len(rows)) if check.get("rows") else None)
    check.parsed("solution", parse_replay)
    # A level with no start is only unfinished, but it is reported with any other mistakes.
    if (
        check.problems
        and rows
        and check.is_well_typed("rows")
        and START.mark not in "".join(rows.values()).lower()
    ):
        check.problems.append(NO_START)
    check.raise_if_problems()

    grid = Grid((width, len(rows), 1))
    codes = {ord(mark): tile.code for mark, tile in BY_MARK.items()}
    marks = "".join(reversed(rows.values())).lower().translate(codes).encode()
    grid.cells[:, :, 0] = np.frombuffer(marks, np.uint8).reshape(-1, width).T
    starts = grid.find(START.code)
    for start in starts:
        grid[start] = AIR.code
    grid.with_shell.flags.writeable = False
    return dict(
        start=Course(
            grid, starts[0][:2] if starts else (0, 0), tuple(platforms), frozenset(abilities), bool(starts)
        ),
        schema=document.get("$schema", ""),
        **document.only(*TEXT_KEYS, "id", "hint", "solution", "seconds"),
    )


def _refuse_past_limits(document: JsonObject) -> None:
    if isinstance(items := document.get("rows"), list):
        rows = [row for row in items if isinstance(row, str)]
        refuse_too_large("rows", max(map(len, rows), default=0), len(rows))
        refuse_too_many_boxes("rows", "".join(rows).lower().count(CRATE.mark) + 1)
    if isinstance(platforms := document.get("platforms"), list):
        refuse_too_many_platforms("platforms", len(platforms))


def _check_rows(check: FileCheck, rows: dict[int, str]) -> int:
    """Check the rows' marks, lengths and start. Return the level's width, which is that of most rows."""
    if not rows:
        return 0
    width = Counter(map(len, rows.values())).most_common(1)[0][0]
    starts = 0
    for index, row in rows.items():
        check.check_marks(("rows", index), row, BY_MARK, _LEGEND)
        if len(row) != width:
            check.report(
                ("rows", index), f"{counted(len(row), 'mark')} where other rows have {width}; give it {width}"
            )
        lower = row.lower()
        if START.mark in lower and (starts := starts + lower.count(START.mark)) > 1:
            check.report(("rows", index), "a second start; keep one g", column=lower.rindex(START.mark) + 1)
    if not width:
        check.report(("rows",), "the rows are empty; give each a mark")
    return width


def _read_abilities(check: FileCheck) -> list[Ability]:
    names, abilities = [ability.value for ability in Ability], []
    for index, name in check.items("abilities"):
        if name.lower() not in names:
            check.report(("abilities", index), f"{name[:30]!r} is not an ability; {suggestion(name, names)}")
        elif name.lower() in abilities:
            check.report(("abilities", index), f"{name} is given twice; remove one")
        else:
            abilities.append(Ability(name.lower()))
    if Ability.WALL_JUMP in abilities and Ability.WALL_CLIMB in abilities:
        check.report(("abilities",), "wall_jump and wall_climb exclude each other; keep one")
    return abilities


def _read_platforms(check: FileCheck, size: tuple[int, int] | None) -> list[Platform]:
    platforms = []
    for index, item in check.items("platforms"):
        entry = {name: field.default for name, field in PlatformEntry.model_fields.items()} | item
        platform = Platform(tuple((x, y) for x, y in entry["path"]), entry["width"], entry["speed"])
        for number, (x, y) in enumerate(platform.path):
            if size and (x + platform.width > size[0] or y + 1 > size[1]):
                text = (
                    f"at {[x, y]} a platform {platform.width} wide is outside the {size[0]} x {size[1]} level"
                )
                check.report(("platforms", index, "path", number), f"{text}; move the point in")
        platforms.append(platform)
    return platforms

"""The keys of a level file and their types. The loader and the JSON Schema both come from these models.

A field's description is also the fix that the loader gives for a wrong value, after "expected".
"""

import json
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, create_model

from ladderbox.core.events import EVENTS, MILESTONES
from ladderbox.core.pieces import MARKERS, MARKS
from ladderbox.core.room import LARGEST_ROOM
from ladderbox.core.space import Direction
from ladderbox.levels.limits import (
    FORMAT,
    ID_PATTERN,
    MOST_LEVELS,
    MOST_NEEDS,
    MOST_POINTS,
    MOST_SECONDS,
    PLATFORM_SPEEDS,
    WIDEST_PLATFORM,
)
from ladderbox.platformer.course import Ability
from ladderbox.platformer.tiles import BY_MARK

WALLS = {direction.word: direction for direction in Direction}


def any_case(*words: str) -> str:
    """Return a pattern for these words in any letter case, since JSON Schema has no flag for that."""
    spelled = ("".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in word) for word in words)
    return f"^({'|'.join(spelled)})$"


def schema_only(**rules: Any) -> Any:
    """Return rules for the JSON Schema alone, where the loader has its own check with a better message."""
    return Field(json_schema_extra=rules)


Id = Annotated[
    str,
    Field(pattern=ID_PATTERN, description="up to 64 letters, digits, - or _, which last through edits"),
]


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)


class WindowEntry(Strict):
    wall: str = Field(pattern=any_case(*WALLS), description='"north", "east", "south" or "west"')
    at: int = Field(ge=0, description="a whole number from 0: x on the north and south walls, else z")
    y: int = Field(ge=0, description="a whole number from 0: the height above the floor")


class _LevelKeys(Strict):
    """The keys that every kind of level has."""

    schema_: str = Field("", alias="$schema", description="text in double quotes: the schema's address")
    format: int = Field(ge=1, le=FORMAT, description=f"the format version, from 1 to {FORMAT}")
    id: Id = ""
    title: str = Field("", description="text in double quotes: the level's name")
    author: str = Field("", description="text in double quotes: who made it")
    note: str = Field("", description="text in double quotes, to show during play")
    theme: str = Field("", description='the name of a palette, such as "morning"')


_ROOM_MARKS = "".join(dict.fromkeys(letter for mark in MARKS for letter in (mark, mark.upper())))
MarkRow = Annotated[str, schema_only(pattern=f"^[{_ROOM_MARKS}]+$")]
Presses = Annotated[
    str, schema_only(pattern=r"^([NESWnesw\s]|\(\s*([Oo][Uu][Tt]|\d+(\s*,\s*\d+){2})\s*\))*$")
]
CellEntry = Annotated[list[Annotated[int, Field(ge=0)]], Field(min_length=3, max_length=3)]


class _RoomKeys(_LevelKeys):
    """The keys of a puzzle that come before its markers."""

    mode: str = Field("puzzle", pattern=any_case("puzzle"), description='"puzzle" or "side"')
    size: list[Annotated[int, Field(ge=1)]] = Field(
        min_length=3,
        max_length=3,
        description="[width, height, depth], three whole numbers from 1",
        json_schema_extra={
            "prefixItems": [{"type": "integer", "minimum": 1, "maximum": most} for most in LARGEST_ROOM]
        },
    )
    layers: list[list[MarkRow]] = Field(
        description='a list of layers from the floor up, each a list of rows, such as [["g.#", ".c."]]'
    )
    windows: list[WindowEntry] = Field([], description='a list such as [{"wall": "east", "at": 0, "y": 2}]')


_marker_keys: dict[str, Any] = {
    piece.key: (
        list[CellEntry],
        Field([], description="a list of [x, y, z] cells from 0, such as [[2, 0, 1]]"),
    )
    for piece in MARKERS
}
_MarkerKeys: Any = create_model("_MarkerKeys", __base__=_RoomKeys, **_marker_keys)


class PuzzleFile(_MarkerKeys):  # type: ignore[misc]
    """A Ladderbox puzzle."""

    headroom: int = Field(1, ge=1, le=2, description="1 or 2: the free cells that a hop needs overhead")
    climb: bool = Field(False, description="true or false: may the gold box be woken in side view")
    hint: str = Field("", description="text in double quotes: a sentence that names the room's idea")
    needs: list[Annotated[str, schema_only(examples=list(EVENTS))]] = Field(
        [],
        max_length=MOST_NEEDS,
        description='a list of events that every solution must have, such as ["gold.ride"]',
    )
    catch: Annotated[str, schema_only(examples=list(MILESTONES))] = Field(
        "", description='a milestone that can be reached sooner than is safe, such as "gates"'
    )
    intended: Presses | None = Field(None, description='the moves that the author means, such as "NEES"')
    solution: Presses | None = Field(None, description='moves that win, such as "NEES" or "N(1,0,3)E(out)"')
    par: Annotated[int, Field(ge=0)] | None = Field(
        None, description="a whole number: the fewest moves that win"
    )
    exact: bool = Field(True, description="true or false: is it proved that no daring jump beats par")


Point = Annotated[list[Annotated[float, Field(ge=0, allow_inf_nan=False)]], Field(min_length=2, max_length=2)]
_SIDE_MARKS = "".join(sorted({*BY_MARK, *map(str.upper, BY_MARK)}))


class PlatformEntry(Strict):
    path: list[Point] = Field(
        min_length=2,
        max_length=MOST_POINTS,
        description="2 to 32 points [x, y] from 0, such as [[3, 2], [9, 2]]",
    )
    width: int = Field(2, ge=1, le=WIDEST_PLATFORM, description="a whole number of tiles from 1 to 64")
    speed: float = Field(
        3, ge=PLATFORM_SPEEDS[0], le=PLATFORM_SPEEDS[1], description="tiles a second, from 0.1 to 20"
    )


class SideFile(_LevelKeys):
    """A Ladderbox side level."""

    mode: str = Field(pattern=any_case("side"), description='"side"')
    rows: list[Annotated[str, schema_only(pattern=f"^[{_SIDE_MARKS}]+$")]] = Field(
        min_length=1, description='a list of rows from the top down, such as [".g..w", "#####"]'
    )
    platforms: list[PlatformEntry] = Field(
        [], description='a list such as [{"path": [[3, 2], [9, 2]], "width": 2, "speed": 3}]'
    )
    abilities: list[Annotated[str, schema_only(pattern=any_case(*Ability))]] = Field(
        [], description='a list such as ["double_jump"]'
    )
    hint: str = Field("", description="text in double quotes: a sentence that the player can ask for")
    solution: str | None = Field(None, description='a replay that wins, such as "right:30 right+jump:12"')
    seconds: int | None = Field(
        None,
        ge=1,
        le=MOST_SECONDS,
        description=f"a whole number from 1 to {MOST_SECONDS}: the time for a star, if there is no solution",
    )


class PackFile(Strict):
    """A pack of Ladderbox levels."""

    schema_: str = Field("", alias="$schema", description="text in double quotes: the schema's address")
    format: int = Field(ge=1, le=FORMAT, description=f"the format version, up to {FORMAT}")
    id: Id = ""
    mode: str = Field(pattern=any_case("pack"), description='"pack"')
    title: str = Field("", description="text in double quotes: the pack's name")
    author: str = Field("", description="text in double quotes: who made it")
    note: str = Field("", description="text in double quotes, to show with its levels")
    levels: list[Any] = Field(
        min_length=1,
        max_length=MOST_LEVELS,
        description="a list of at least one level, each as in a file of its own",
    )


def json_schema(model: type[Strict]) -> dict[str, Any]:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **model.model_json_schema()}
    if model is PackFile:
        kinds = [{"$ref": f"{kind}.schema.json"} for kind in ("puzzle", "side")]
        schema["properties"]["levels"]["items"] = {"anyOf": kinds}
    return schema


if __name__ == "__main__":
    for name, model in ("puzzle", PuzzleFile), ("side", SideFile), ("pack", PackFile):
        Path(f"schema/{name}.schema.json").write_text(json.dumps(json_schema(model), indent=2) + "\n")

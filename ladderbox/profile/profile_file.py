"""The file in which a profile goes to another computer or browser, with the player's own levels."""

import json
import re
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field, ValidationError

from ladderbox.core.errors import Problem, PuzzleError, errors_from
from ladderbox.levels.limits import MOST_BYTES as MOST_IN_A_LEVEL
from ladderbox.levels.loader import read_file, read_level
from ladderbox.levels.sharing import share_code
from ladderbox.levels.writing import encoded
from ladderbox.profile import progress
from ladderbox.profile.progress import LastLevel, ProgressData
from ladderbox.profile.store import SavedModel

FORMAT = 1
SUFFIX = ".profile.json"
MOST_BYTES, MOST_FILES = 32 * 1024 * 1024, 2000
# This is about 50,000 solved levels. Checking each value takes far more memory than its text does.
MOST_VALUES = 250_000
_KEY = re.compile(r'"profile"\s*:')
_PATH = re.compile(r"[/\\]|^\.*$")
_SAVE_AGAIN = "save the profile to a file again"


class OwnFile(SavedModel):
    """A level or a pack from My levels. Its `name` has no folder and no suffix."""

    name: str
    text: str


class ProfileFile(NamedTuple):
    """What a profile's file holds. Each draft is the text of a level."""

    name: str
    progress: ProgressData
    my_levels: list[OwnFile]
    drafts: list[str]


class _SavedProgress(ProgressData):
    format: int = Field(ge=1)


class _Keys(SavedModel):
    format: int = Field(ge=1)
    profile: str
    progress: _SavedProgress
    my_levels: Annotated[list[OwnFile], Field(fail_fast=True)]
    drafts: Annotated[list[str], Field(fail_fast=True)]


def dumps(profile: ProfileFile) -> bytes:
    """Return a profile's file, or raise PuzzleError if it would be too large to open."""
    keys = {
        "format": FORMAT,
        "profile": profile.name,
        "progress": {"format": progress.FORMAT} | profile.progress.model_dump(exclude_defaults=True),
        "my_levels": [file.model_dump() for file in profile.my_levels],
        "drafts": profile.drafts,
    }
    _check_progress(keys["progress"])
    data = encoded(json.dumps(keys, ensure_ascii=False) + "\n")
    _check_limits(len(data), len(profile.my_levels) + len(profile.drafts))
    return data


def portable(data: ProgressData) -> ProgressData:
    """Return a copy of some progress that names no file. The level in play goes along as its code."""
    copy = ProgressData.model_validate(data.model_dump())
    if (last := copy.last) and not last.code and (entry := last.entry()) and entry.level:
        last.code, last.solution = share_code(entry.level), entry.level.shortest_solution
    _forget_paths(copy)
    return copy


def holds_a_profile(path: Path) -> bool:
    """Say whether a file is meant as a profile's, even if it is damaged."""
    try:
        data = read_file(path, MOST_BYTES)
    except PuzzleError:
        return False
    return bool(_KEY.search(data.decode(json.detect_encoding(data), "replace")))


def read_profile(path: Path) -> ProfileFile:
    """Return what a profile's file holds, with its progress in today's format. Raise PuzzleError."""
    with errors_from(path.name):
        data = read_file(path, MOST_BYTES)
        _check_limits(len(data), 0)
        keys = _validated(_decoded(data))
        _check_limits(0, len(keys.my_levels) + len(keys.drafts))
        _check_files(keys)
    found = ProgressData.model_validate(keys.progress.model_dump())
    if keys.progress.format < progress.FORMAT:
        progress.upgrade(found, keys.progress.format)
    _forget_paths(found)
    return ProfileFile(keys.profile, found, keys.my_levels, keys.drafts)


def _decoded(data: bytes) -> Any:
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        raise PuzzleError(Problem("", "it is damaged or cut short", _SAVE_AGAIN)) from None


def _validated(keys: Any) -> _Keys:
    if not isinstance(keys, dict) or "profile" not in keys:
        raise PuzzleError(Problem("", "it is not a saved profile"))
    for part, newest in (keys, FORMAT), (keys.get("progress"), progress.FORMAT):
        if isinstance(part, dict) and isinstance(part.get("format"), int) and part["format"] > newest:
            raise PuzzleError(Problem("", "it needs a newer Ladderbox"))
    _check_progress(keys.get("progress"))
    try:
        return _Keys.model_validate(keys)
    except ValidationError as failure:
        first = failure.errors()[0]
        place, fault = (
            ".".join(map(str, first["loc"])),
            "missing" if first["type"] == "missing" else "damaged",
        )
        raise PuzzleError(Problem("", f"its {place[:80]} is {fault}", _SAVE_AGAIN)) from None


def _check_limits(size: int, files: int) -> None:
    if size > MOST_BYTES:
        raise PuzzleError(Problem("", "it is over the limit of 32 MB"))
    if files > MOST_FILES:
        raise PuzzleError(
            Problem("", f"it has {files:,} levels and drafts, over the limit of {MOST_FILES:,}")
        )


def _check_progress(keys: object) -> None:
    if json.dumps(keys).count(",") >= MOST_VALUES:
        raise PuzzleError(Problem("", f"its progress is over the limit of {MOST_VALUES:,} values"))


def _check_files(keys: _Keys) -> None:
    """Refuse what the game would never have written. A level with a mistake is still its author's work."""
    for file in keys.my_levels:
        if _PATH.search(file.name):
            raise PuzzleError(
                Problem("", f'a level is named "{file.name[:60]}", which is a path, not a name')
            )
        if len(encoded(file.text)) > MOST_IN_A_LEVEL:
            raise PuzzleError(Problem("", f'the level "{file.name[:60]}" is over the limit of 2 MB'))
    for number, text in enumerate(keys.drafts, 1):
        try:
            read_level(text)
        except PuzzleError as error:
            raise PuzzleError(Problem(f"draft {number}", str(error.problems[0]))) from None


def _forget_paths(data: ProgressData) -> None:
    """Drop the names of files, which would be another's on another computer."""
    places: list[LastLevel | None] = [data.last, *data.fleeting.values(), *data.ready.values()]
    for place in filter(None, places):
        place.path = ""

"""Writing a site into a folder, where other files may be, and where an earlier build may be too."""

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ladderbox.core.errors import FileError, LadderboxError, Problem
from ladderbox.levels.files import file_holds, make_folder, replace_file, write_whole
from ladderbox.site.archives import Files

# This lists each file that was written, with the hashes of what was put in it.
RECORD = ".ladderbox-site.json"
Record = dict[str, list[str]]


def write_site(folder: Path, files: Files, kept: Callable[[Path, Path], None]) -> None:
    """Write a site, and remove what is left of the last. `kept` is told of each edited file, and its backup.

    If a file of someone else's is in the way, raise LadderboxError before anything is written.
    """
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise FileError(folder, "this is a file; give a folder, or a name that ends in .zip")
    old = _read_record(folder)
    changed = {path: data for path, data in files.items() if not file_holds(folder / path, data)}
    if in_the_way := [path for path in changed if path not in old and os.path.lexists(folder / path)]:
        problems = (
            Problem(path, "this is in the way, and is no part of an earlier site") for path in in_the_way
        )
        advice = Problem("", "nothing was written", "give another folder")
        raise LadderboxError(*problems, advice, source=str(folder))

    make_folder(folder)
    new = {path: [_hash(data)] for path, data in files.items()}
    # Until the end the record covers both builds, so that one which is cut short can be run again.
    _write_record(folder, {path: old.get(path, []) + new.get(path, []) for path in old | new})
    # The page comes last, so that it never names a file which is not there yet.
    for path in sorted(changed, key=lambda path: path == "index.html"):
        make_folder((file := folder / path).parent)
        if backup := replace_file(file, files[path], _as_written(file, old.get(path, []))):
            kept(file, backup)
    # The deepest go first, since a folder can be removed only after those in it.
    for path in sorted(old.keys() - new.keys(), key=lambda path: -path.count("/")):
        _remove(folder, path, old[path])
    _write_record(folder, new)


def _remove(folder: Path, path: str, hashes: list[str]) -> None:
    """Remove a file of an earlier build, unless it has been edited, and then its folder if that is empty."""
    file = folder / path
    if file.resolve().is_relative_to(folder.resolve()) and _as_written(file, hashes) is not None:
        with suppress(OSError):
            file.unlink()
            file.parent.rmdir()


def _as_written(file: Path, hashes: list[str]) -> bytes | None:
    """Return a file's contents, if they are still what a build put there."""
    with suppress(OSError):
        if _hash(data := file.read_bytes()) in hashes:
            return data
    return None


def _read_record(folder: Path) -> Record:
    if not os.path.lexists(folder / RECORD):
        return {}
    with suppress(OSError, ValueError, TypeError, AttributeError):
        return {path: list(hashes) for path, hashes in json.loads((folder / RECORD).read_bytes()).items()}
    raise FileError(
        folder / RECORD, "this is damaged or cannot be read, so nothing was written; give another folder"
    )


def _write_record(folder: Path, record: Record) -> None:
    write_whole(folder / RECORD, json.dumps(record, indent=1, sort_keys=True).encode())


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()

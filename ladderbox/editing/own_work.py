"""My levels and the drafts, taken out for a profile's file and added from one."""

import json
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from ladderbox.core.errors import PuzzleError
from ladderbox.editing.drafts import Draft, read_draft
from ladderbox.editing.my_levels import DraftEntry, free_path, my_levels, my_levels_folder
from ladderbox.levels.catalog import file_stem_for
from ladderbox.levels.files import make_folder, replace_file
from ladderbox.levels.loader import read_file, read_level
from ladderbox.levels.writing import compact, encoded, readable
from ladderbox.profile.profile_file import OwnFile, ProfileFile


class OwnWork(NamedTuple):
    """The author's files and drafts, and the names of the files that could not be read."""

    levels: list[OwnFile]
    drafts: list[str]
    unreadable: list[str]


def own_work(home: Path) -> OwnWork:
    work = OwnWork([], [], [])
    for entry in my_levels(home):
        try:
            if isinstance(entry, DraftEntry):
                work.drafts.append(compact(read_draft(entry.path).level.document()))
            else:
                data = readable(read_file(entry.path))
                text = data.decode(json.detect_encoding(data), "replace")
                readable(encoded(text))
                work.levels.append(OwnFile(name=file_stem_for(entry.path.stem) or "untitled", text=text))
        except PuzzleError:
            work.unreadable.append(entry.path.name)
    return work


def add_own_work(home: Path, profile: ProfileFile) -> None:
    """Add a profile's levels and drafts under names that are free, unless they are here. Raise FileError."""
    here, folder = own_work(home), my_levels_folder(home)
    texts = {file.text for file in here.levels}
    for file in profile.my_levels:
        if file.text not in texts:
            make_folder(folder)
            replace_file(free_path(folder, file.name), encoded(file.text))
    # The newest is written last, so that it is still the newest.
    for level in map(read_level, reversed(profile.drafts)):
        if compact(level.document()) not in here.drafts:
            # It has no file of its own, so saving it cannot replace one.
            Draft(home / "drafts" / f"{uuid4().hex}.json", level).write()

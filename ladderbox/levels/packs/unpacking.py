"""Taking a pack apart into a folder, from which `ladderbox pack` makes the same pack again."""

import os
from collections.abc import Callable
from pathlib import Path

from ladderbox.core.errors import FileError, Problem, PuzzleError
from ladderbox.levels.catalog import PACK_DETAILS, file_stem_for, levels_under
from ladderbox.levels.files import first_unused_path, make_folder, replace_file
from ladderbox.levels.packs.details import PackDetails, checksum_of, details_in
from ladderbox.levels.packs.opening import holds_a_pack
from ladderbox.levels.packs.pack import BadLevel, Pack
from ladderbox.levels.writing import dumps, encoded

_MOST_NAMED = 5
# This is called with a file, and the backup that now has what it held.
Kept = Callable[[Path, Path], object]


def unpack_into(folder: Path, pack: Pack, kept: Kept) -> list[Path]:
    """Write a pack's levels and details in a folder, and return the levels' files in order.

    Any other level there would end up in the next pack. If the folder holds an earlier version of this pack,
    they become backups. Otherwise they are somebody's own work, so it raises PuzzleError and writes nothing.
    """
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise PuzzleError(Problem("", "this is a file", "name a folder"), source=str(folder))
    files = {folder / _file_name(pack, index): level for index, level in enumerate(pack.levels)}
    details = _details_of(pack, [file.name for file, level in files.items() if isinstance(level, BadLevel)])
    stale = [file for file in levels_under(folder) if file not in files and not holds_a_pack(file)]
    if stale and details_in(folder).id != details.id:
        names = ", ".join(str(file.relative_to(folder)) for file in stale[:_MOST_NAMED])
        more = f" and {len(stale) - _MOST_NAMED:,} more" if len(stale) > _MOST_NAMED else ""
        text = f"nothing was written, since pack would also take what is there already: {names}{more}"
        raise PuzzleError(Problem("", text, "name a new or empty folder"), source=str(folder))
    # The details go first, so that after a failure the folder is still known as this pack's.
    texts = {folder / PACK_DETAILS: details.dumps()}
    texts |= {file: each.text if isinstance(each, BadLevel) else dumps(each) for file, each in files.items()}
    make_folder(folder)
    for file in stale:
        kept(file, _set_aside(file))
    for file, text in texts.items():
        if backup := replace_file(file, encoded(text)):
            kept(file, backup)
    return list(files)


def _file_name(pack: Pack, index: int) -> str:
    """Return a name that sorts in any program. Its number also keeps it off those that Windows reserves."""
    number = str(index + 1).zfill(max(2, len(str(len(pack.levels)))))
    return "-".join(filter(None, [number, file_stem_for(pack.levels[index].title)])) + ".json"


def _details_of(pack: Pack, bad_levels: list[str]) -> PackDetails:
    keys = pack.keywords() | {"schema": pack.schema or None, "id": pack.lasting_id}
    return PackDetails(**keys, checksum=None if pack.id else checksum_of(pack), bad_levels=bad_levels)


def _set_aside(file: Path) -> Path:
    try:
        return file.rename(first_unused_path(lambda number: Path(f"{file}.{number}.bak")))
    except OSError as error:
        raise FileError(file, f"cannot be moved: {error.strerror}") from None

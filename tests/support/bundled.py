"""The levels that ship with the game, found by title or by kind, wherever their files are.

Each set states the fewest levels that it may hold, so that a test over it fails if it shrinks.
"""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path

import ladderbox
from ladderbox.bundle import PUZZLES
from ladderbox.core.pieces import BED
from ladderbox.levels.catalog import file_stem_for, level_files


@cache
def _by_title():
    """Return each level with its file, or with None if it is in a pack."""
    loaded = []
    for path in level_files(PUZZLES):
        found = ladderbox.load(path)
        loaded += (
            [(None, each) for each in found.levels] if isinstance(found, ladderbox.Pack) else [(path, found)]
        )
    by_title = {level.title: (path, level) for path, level in loaded}
    assert len(by_title) == len(loaded), "Two bundled levels have the same title."
    return by_title


@cache
def _unpacked() -> Path:
    folder = Path(tempfile.mkdtemp(prefix="ladderbox-unpacked-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def at_least(count, items):
    """Return the items as a list, and fail if there are fewer than `count`."""
    items = list(items)
    assert len(items) >= count, f"This set has shrunk from {count} to {len(items)}."
    return items


@cache
def file(title: str) -> Path:
    """Return a level's own file. One that is in a pack is given a temporary file."""
    path, found = _by_title()[title]
    if path is None:
        (path := _unpacked() / f"{file_stem_for(title)}.json").write_text(ladderbox.dumps(found), "utf-8")
    return path


def level(title):
    return _by_title()[title][1]


def files() -> list[Path]:
    """A file for every level: those of the house in order, and then those of the packs."""
    return [file(each.title) for each in levels()]


def levels():
    return at_least(111, map(level, _by_title()))


def in_the_house():
    return at_least(62, (level for path, level in _by_title().values() if path))


def released(version):
    """Return the title of each level that a release had, by its fingerprint then."""
    lines = (Path(__file__).parents[1] / f"data/format-{version}/fingerprints.txt").read_text("utf-8")
    return dict(at_least({1: 70, 2: 111}[version], (line.split(" ", 1) for line in lines.splitlines())))


def side_levels():
    return at_least(25, (each for each in levels() if each.mode == "side"))


def rooms() -> list["ladderbox.Puzzle"]:
    return at_least(97, (each for each in levels() if each.mode != "side"))


def climbs():
    return at_least(8, (room for room in rooms() if room.start.room.climb))


def rooms_with_beds():
    return at_least(15, (room for room in rooms() if room.start.cells_of(BED)))


def rooms_without_walks():
    return at_least(
        74, (room for room in rooms() if not room.start.room.climb and not room.start.room.has_walks)
    )

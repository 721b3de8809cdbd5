"""The levels that ship with the game, found by title or by kind, wherever their files are.

Each set states the fewest levels that it may hold, so that a test over it fails if it shrinks.
"""

from functools import cache
from pathlib import Path

import ladderbox
from ladderbox.bundle import PUZZLES
from ladderbox.core.pieces import BED
from ladderbox.levels.catalog import level_files


@cache
def _by_title():
    loaded = [(path, ladderbox.load(path)) for path in level_files(PUZZLES)]
    found = {level.title: (path, level) for path, level in loaded}
    assert len(found) == len(loaded), "Two bundled levels have the same title."
    return found


def at_least(count, items):
    """Return the items as a list, and fail if there are fewer than `count`."""
    items = list(items)
    assert len(items) >= count, f"This set has shrunk from {count} to {len(items)}."
    return items


def file(title: str) -> Path:
    return _by_title()[title][0]


def level(title):
    return _by_title()[title][1]


def files() -> list[Path]:
    """Every level's file, in the order in which `play` takes them."""
    return [file(each.title) for each in levels()]


def levels():
    return at_least(111, map(level, _by_title()))


def side_levels():
    return at_least(14, (each for each in levels() if each.mode == "side"))


def rooms():
    return at_least(97, (each for each in levels() if each.mode != "side"))


def climbs():
    return at_least(8, (room for room in rooms() if room.start.room.climb))


def rooms_with_beds():
    return at_least(15, (room for room in rooms() if room.start.cells_of(BED)))


def rooms_without_walks():
    return at_least(
        74, (room for room in rooms() if not room.start.room.climb and not room.start.room.has_walks)
    )

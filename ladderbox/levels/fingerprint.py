"""A name for what a level is, whatever its file is called and whatever its author says about it."""

import hashlib
import json
from functools import lru_cache

from ladderbox.core.board import Board
from ladderbox.levels.loader import Level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.levels.writing import document_of
from ladderbox.platformer.course import Course


def fingerprint(level: Level) -> str:
    """Saved progress is filed under it, so it must never change for a given level."""
    return _of_start(level.start)


@lru_cache(maxsize=256)
def _of_start(start: Board | Course) -> str:
    keys = document_of(Puzzle(start) if isinstance(start, Board) else SideLevel(start))
    del keys["format"]
    for unordered in {"windows", "platforms"} & keys.keys():
        keys[unordered] = sorted(json.dumps(item, sort_keys=True) for item in keys[unordered])
    return hashlib.sha256(json.dumps(keys, sort_keys=True).encode()).hexdigest()[:20]

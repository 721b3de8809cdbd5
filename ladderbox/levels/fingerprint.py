"""A name for what a level is, whatever its file is called and whatever its author says about it."""

import hashlib
import json
from functools import lru_cache

from ladderbox.core.board import Board
from ladderbox.levels.level import Level
from ladderbox.platformer.course import Course


def fingerprint(level: Level) -> str:
    """Saved progress is filed under it, so it must never change for a given level."""
    return _of_start(type(level), level.start)


@lru_cache(maxsize=256)
def _of_start(kind: type[Level], start: Board | Course) -> str:
    keys = kind(start).document()
    del keys["format"]
    for unordered in {"windows", "platforms"} & keys.keys():
        keys[unordered] = sorted(json.dumps(item, sort_keys=True) for item in keys[unordered])
    return hashlib.sha256(json.dumps(keys, sort_keys=True).encode()).hexdigest()[:20]

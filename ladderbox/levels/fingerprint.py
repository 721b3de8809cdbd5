"""A hash that identifies a level by how it starts, and ignores its file name, texts and solution."""

import hashlib
import json
from functools import lru_cache

from ladderbox.core.board import Board
from ladderbox.levels.level import Level
from ladderbox.platformer.course import Course


def fingerprint(level: Level) -> str:
    """Return a level's hash. Saved progress is keyed by it, so it must never change for a given level."""
    return _hash_start(type(level), level.start)


@lru_cache(maxsize=256)
def _hash_start(kind: type[Level], start: Board | Course) -> str:
    keys = kind(start).document()
    del keys["format"]
    for unordered in {"windows", "platforms"} & keys.keys():
        keys[unordered] = sorted(json.dumps(item, sort_keys=True) for item in keys[unordered])
    return hashlib.sha256(json.dumps(keys, sort_keys=True).encode()).hexdigest()[:20]

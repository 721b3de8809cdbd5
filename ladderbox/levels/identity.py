"""Which level is which.

A *fingerprint* is a hash of how a level starts, so any edit changes it. Records are kept under it.

An *id* lasts through edits, and says that a level or a pack is a revision of another. The editor gives a new
level a random one. A level from before ids, or one that was typed in, is known by its place: its file, or its
title in its pack. When the editor first saves such a level, its id becomes the fingerprint that it had.
"""

import hashlib
import json
import uuid
from functools import lru_cache

from ladderbox.core.board import Board
from ladderbox.levels.level import Level
from ladderbox.platformer.course import Course


def fingerprint(level: Level) -> str:
    """Return a level's hash. Saved progress is keyed by it, so it must never change for a given level."""
    return _hash_start(type(level), level.start)


def new_id() -> str:
    return uuid.uuid4().hex[:12]


def id_of_place(*names: object) -> str:
    """Return the id that stands for a place. It is a hash, so that a path is not passed on to others."""
    return hashlib.sha256(json.dumps(list(map(str, names))).encode()).hexdigest()[:12]


@lru_cache(maxsize=256)
def _hash_start(kind: type[Level], start: Board | Course) -> str:
    keys = kind(start).document()
    del keys["format"]
    for unordered in {"windows", "platforms"} & keys.keys():
        keys[unordered] = sorted(json.dumps(item, sort_keys=True) for item in keys[unordered])
    return hashlib.sha256(json.dumps(keys, sort_keys=True).encode()).hexdigest()[:20]

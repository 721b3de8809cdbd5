"""Small pictures of levels."""

from functools import lru_cache

import arcade

from ladderbox.app.textures import texture_of
from ladderbox.levels.loader import Level
from ladderbox.scene.rendering import thumbnail

_SIDE = 256


@lru_cache(maxsize=24)
def picture_of(level: Level) -> arcade.Texture:
    return texture_of(thumbnail(level, _SIDE))

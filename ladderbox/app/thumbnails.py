"""Small pictures of levels. They are painted on another thread, since each takes several frames."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

import arcade

from ladderbox.app.textures import texture_of
from ladderbox.levels.loader import Level

_SIDE = 320
_PAINTER = ThreadPoolExecutor(1, "thumbnails")


def picture_of(level: Level) -> arcade.Texture | None:
    """None until it is ready."""
    coming = _coming(level)
    return coming.result() if coming.done() else None


@lru_cache(maxsize=24)
def _coming(level: Level) -> Future[arcade.Texture]:
    from ladderbox.scene.rendering import thumbnail

    return _PAINTER.submit(lambda: texture_of(thumbnail(level, _SIDE)))

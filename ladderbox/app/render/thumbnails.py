"""Small pictures of levels. They are painted on another thread, since each takes several frames."""

from concurrent.futures import Future, ThreadPoolExecutor

import arcade

from ladderbox.app.render.textures import texture_of
from ladderbox.levels.level import Level
from ladderbox.scene.rendering import thumbnail

_SIDE, _MOST_KEPT = 320, 24


class Thumbnails:
    """A cache of the thumbnails that were asked for most recently."""

    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(1, "thumbnails")
        self._pictures: dict[Level, Future[arcade.Texture]] = {}  # the last one wanted is last

    def of(self, level: Level | None) -> arcade.Texture | None:
        """Return a level's thumbnail, or None until it is ready, so ask in each frame.

        Requests are not queued, so no time goes on a thumbnail that is no longer wanted.
        """
        if level is None:
            return None
        future = self._pictures.pop(level, None)
        if future is None and all(other.done() for other in self._pictures.values()):
            future = self._executor.submit(_paint, level)
        if future:
            self._pictures[level] = future
        if len(self._pictures) > _MOST_KEPT:
            del self._pictures[next(iter(self._pictures))]
        return future.result() if future and future.done() else None


def _paint(level: Level) -> arcade.Texture:
    return texture_of(thumbnail(level, _SIDE))

"""Small pictures of levels. They are painted on another thread, since each takes several frames."""

from concurrent.futures import Future, ThreadPoolExecutor

import arcade

from ladderbox.app.render.textures import texture_of
from ladderbox.levels.level import Level
from ladderbox.scene.rendering import thumbnail

_SIDE, _MOST_KEPT = 320, 24


class Thumbnails:
    def __init__(self) -> None:
        self._painter = ThreadPoolExecutor(1, "thumbnails")
        self._pictures: dict[Level, Future[arcade.Texture]] = {}  # the last one wanted is last

    def of(self, level: Level | None) -> arcade.Texture | None:
        """None until it is ready, so ask in each frame. There is no queue, so none is painted in vain."""
        if level is None:
            return None
        coming = self._pictures.pop(level, None)
        if coming is None and all(other.done() for other in self._pictures.values()):
            coming = self._painter.submit(_paint, level)
        if coming:
            self._pictures[level] = coming
        if len(self._pictures) > _MOST_KEPT:
            del self._pictures[next(iter(self._pictures))]
        return coming.result() if coming and coming.done() else None


def _paint(level: Level) -> arcade.Texture:
    return texture_of(thumbnail(level, _SIDE))

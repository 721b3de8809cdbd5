"""Small square pictures of levels at their start."""

from collections.abc import Callable

from ladderbox.hosts.seams import Painter, Picture
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.platformer.world import World
from ladderbox.scene.projection import Area, Viewpoint
from ladderbox.scene.side.camera import FollowingCamera
from ladderbox.scene.side.hero_animation import HeroAnimation
from ladderbox.ui.pictures.level_pictures import paint_room, paint_side_level

_SIDE, _MOST_KEPT = 320, 24


class Thumbnails:
    """The thumbnails that were asked for most recently. No more than one is painted in a frame."""

    def __init__(self, painter: Painter, on_painted: Callable[[], None]) -> None:
        self._painter, self._on_painted = painter, on_painted
        self._pictures: dict[Level, Picture] = {}  # the last one wanted is last
        self._allowed, self._losses = False, painter.losses

    def allow_one(self) -> None:
        self._allowed = True
        if self._losses != self._painter.losses:
            self._pictures, self._losses = {}, self._painter.losses

    def of(self, level: Level | None) -> Picture | None:
        """Return a level's thumbnail, or None until its turn has come, so ask in each frame."""
        if level is None or not (picture := self._pictures.pop(level, None) or self._paint(level)):
            return None
        self._pictures[level] = picture
        if len(self._pictures) > _MOST_KEPT:
            del self._pictures[next(iter(self._pictures))]
        return picture

    def _paint(self, level: Level) -> Picture | None:
        if not self._allowed:
            return None
        self._allowed, picture = False, self._painter.new_picture((_SIDE, _SIDE))
        with self._painter.onto(picture):
            if isinstance(level, Puzzle):
                paint_room(self._painter, level, picture.size, Viewpoint())
            elif isinstance(level, SideLevel):
                view, hero = Area(0, 0, _SIDE, _SIDE), HeroAnimation(World(level.start))
                camera = FollowingCamera(level.start, *hero.place(1))
                paint_side_level(self._painter, level, view, camera.projection(view))
        self._on_painted()
        return picture

"""Small square pictures of levels at their start."""

from collections.abc import Callable

from ladderbox.core.space import Direction
from ladderbox.hosts.seams import Painter, Picture
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.platformer.world import World
from ladderbox.scene.cues.ceiling import ceiling_matters
from ladderbox.scene.motion import Poses
from ladderbox.scene.projection import Area, Viewpoint, picture_area
from ladderbox.scene.quads import joined
from ladderbox.scene.room_scene import RoomScene
from ladderbox.scene.side.camera import FollowingCamera, placed_extent
from ladderbox.scene.side.hero_animation import HeroAnimation
from ladderbox.scene.side.props import props
from ladderbox.scene.side.tiles import still_tiles, tile_range
from ladderbox.scene.themes import theme_named

_SIDE, _MOST_KEPT = 320, 24


class Thumbnails:
    """The thumbnails that were asked for most recently. No more than one is painted in a frame."""

    def __init__(self, painter: Painter, on_painted: Callable[[], None]) -> None:
        self._painter, self._on_painted = painter, on_painted
        self._pictures: dict[Level, Picture] = {}  # the last one wanted is last
        self._allowed = False

    def allow_one(self) -> None:
        self._allowed = True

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
                _paint_room(self._painter, level)
            elif isinstance(level, SideLevel):
                _paint_round_the_hero(self._painter, level)
        self._on_painted()
        return picture


def _paint_room(painter: Painter, puzzle: Puzzle) -> None:
    board = puzzle.start
    projection = Viewpoint().projection.fitted(board.size, picture_area(_SIDE, _SIDE))
    scene = RoomScene(board.room, theme_named(puzzle.theme), projection, ceiling=ceiling_matters(board))
    painter.paint_room(scene)
    painter.paint(scene.figures(Poses.at_rest(board, Direction.E)), projection)


def _paint_round_the_hero(painter: Painter, level: SideLevel) -> None:
    world, theme, view = World(level.start), theme_named(level.theme), Area(0, 0, _SIDE, _SIDE)
    hero = HeroAnimation(world)
    projection = FollowingCamera(level.start, *hero.place(1)).projection(view)
    painter.paint_sky(theme)
    with painter.clipped(seen := placed_extent(level.start, projection).within(view)):
        painter.paint_flat(still_tiles(level.start, theme, projection, seen), projection, feather=False)
        painter.paint_flat(joined(props(world, 1, *tile_range(projection, view)), hero.quads(1)), projection)

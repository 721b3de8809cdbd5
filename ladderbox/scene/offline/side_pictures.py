"""Stills and animations of a side level, with no display."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, product

from PIL import Image

from ladderbox.platformer.tuning import TICKS_PER_SECOND
from ladderbox.platformer.world import World
from ladderbox.scene.offline.canvas import Canvas
from ladderbox.scene.offline.room_pictures import CLOSING_MS, FRAME_MS, OPENING_MS, Frame
from ladderbox.scene.projection import Area, Projection
from ladderbox.scene.quads import NO_QUADS, Quads, joined
from ladderbox.scene.side.camera import FollowingCamera, extent, flat_projection
from ladderbox.scene.side.hero_animation import EXIT_TICKS, HeroAnimation
from ladderbox.scene.side.props import props
from ladderbox.scene.side.tiles import map_colours, still_tiles, tile_range
from ladderbox.scene.themes import Theme

_PAGE = 512
# With more tiles than this, or smaller ones, a picture of the whole level is a map in flat colours.
_MOST_TILES, _SMALLEST_TILE = 30_000, 5


def filmed_ticks(world: World, animation: HeroAnimation, ticks: Iterable[object]) -> Iterator[None]:
    """Yield whenever a frame is due, as `ticks` advances the world and then as the hero leaves."""
    milliseconds = 0.0
    for _ in chain(ticks, (tick for tick in range(EXIT_TICKS) if world.won)):
        animation.update()
        if (milliseconds := milliseconds + 1000 / TICKS_PER_SECOND) >= FRAME_MS:
            milliseconds -= FRAME_MS
            yield


class OfflineSideRenderer:
    """Paints a side level with Pillow. It paints at twice the size and shrinks that, to smooth edges."""

    def __init__(self, world: World, theme: Theme, size: tuple[int, int]) -> None:
        self._world, self._theme, self._animation = world, theme, HeroAnimation(world)
        self._view = Area(0, 0, 2 * size[0], 2 * size[1])
        self._sky = Image.fromarray(theme.sky()).resize((2 * size[0], 2 * size[1]), Image.Resampling.BILINEAR)
        self._page = lru_cache(maxsize=48)(self._paint_page)

    def still(self, marks: Quads = NO_QUADS) -> Image.Image:
        """Return a picture of the whole level, with `marks` drawn over it."""
        course, view = self._world.course, self._view
        whole = extent(course, 1)
        scale = 0.96 * min(view.width / whole.width, view.height / whole.height)
        level = extent(course, scale)
        x, y = (round(a - b) for a, b in zip(view.centre, level.centre, strict=True))
        as_map = scale < _SMALLEST_TILE or course.width * course.height > _MOST_TILES
        return self._picture(flat_projection(scale, (x, y)), marks, as_map)

    def film(self, ticks: Iterable[object]) -> Iterator[Frame]:
        """Yield frames that follow the hero, as each item of `ticks` advances the world."""
        world, animation = self._world, self._animation
        camera = FollowingCamera(world.course, *animation.place(1))
        yield self._picture(camera.projection(self._view)), OPENING_MS
        for _ in filmed_ticks(world, animation, ticks):
            camera.follow(*animation.place(1), (world.hero.vx + world.hero.drift) / 60, FRAME_MS / 1000)
            yield self._picture(camera.projection(self._view)), FRAME_MS
        yield self._picture(camera.projection(self._view)), CLOSING_MS

    def _picture(self, projection: Projection, marks: Quads = NO_QUADS, as_map: bool = False) -> Image.Image:
        course, picture = self._world.course, self._sky.copy()
        left, bottom, width, height = (round(edge) for edge in extent(course, projection.scale))
        x, y = round(projection.origin[0]) + left, picture.height - round(projection.origin[1]) - bottom
        figures = joined(marks, self._animation.quads(1))
        if as_map:
            colours = map_colours(self._theme)[self._world.terrain.grid.with_shell[:, ::-1, 1].T]
            flat = Image.fromarray(colours).resize((max(1, width), max(1, height)), Image.Resampling.BOX)
            picture.paste(flat, (x, y - height))
        else:
            across = range(max(0, -x) // _PAGE * _PAGE, min(width, picture.width - x), _PAGE)
            up = range(max(0, y - picture.height) // _PAGE * _PAGE, min(height, y), _PAGE)
            for dx, dy in product(across, up):
                size = min(_PAGE, width - dx), min(_PAGE, height - dy)
                picture.paste(
                    self._page(projection.scale, left + dx, bottom + dy, size), (x + dx, y - dy - size[1])
                )
            figures = joined(props(self._world, 1, *tile_range(projection, self._view)), figures)
        return Canvas(picture.size, picture, oversample=1).paint(figures, projection).image().reduce(2)

    def _paint_page(self, scale: float, left: int, bottom: int, size: tuple[int, int]) -> Image.Image:
        """Paint the fixed tiles in one page, a square of the level's picture that can be cached."""
        projection = flat_projection(scale, (-left, -bottom))
        tiles = still_tiles(self._world.course, self._theme, projection, Area(0, 0, *size))
        return (
            Canvas(size, Image.new("RGB", size, self._theme.wall), oversample=1)
            .paint(tiles, projection)
            .image()
        )

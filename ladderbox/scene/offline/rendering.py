"""Rendering any level as a PNG or a GIF."""

import io
from collections.abc import Callable, Iterable
from functools import singledispatch
from itertools import count

import numpy as np
from PIL import Image

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.core.moves import Walk, parse_moves
from ladderbox.core.pieces import BOXES
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.platformer.course import Spot
from ladderbox.platformer.replay import parse_replay, play, replayed
from ladderbox.platformer.tuning import TICKS_PER_SECOND
from ladderbox.platformer.world import World
from ladderbox.scene.art import LOOKS, Art
from ladderbox.scene.offline.room_pictures import FRAME_MS, Frame, OfflineRenderer, png_bytes
from ladderbox.scene.offline.side_pictures import OfflineSideRenderer
from ladderbox.scene.offline.sprites import sprite
from ladderbox.scene.offline.walk_film import PuzzleFilm
from ladderbox.scene.projection import Viewpoint
from ladderbox.scene.quads import joined
from ladderbox.scene.side import marks
from ladderbox.scene.themes import theme_named

# Pillow holds every frame of a GIF in memory, at a byte to a pixel.
_MOST_GIF_PIXELS = 1_500_000_000
_SECONDS_IN_A_WALK = 6


@singledispatch
def picture_of(level: Level, moves: str, viewpoint: Viewpoint, size: tuple[int, int]) -> Image.Image:
    """Return a picture of a whole level after some moves."""
    raise NotImplementedError


@picture_of.register
def _puzzle_picture(level: Puzzle, moves: str, viewpoint: Viewpoint, size: tuple[int, int]) -> Image.Image:
    return OfflineRenderer(
        level.start.after(moves), theme_named(level.theme), viewpoint.projection, size
    ).still()


@picture_of.register
def _side_picture(level: SideLevel, moves: str, viewpoint: Viewpoint, size: tuple[int, int]) -> Image.Image:
    return OfflineSideRenderer(replayed(level.start, moves), theme_named(level.theme), size).still()


def png_of(level: Level, moves: str, viewpoint: Viewpoint, size: tuple[int, int]) -> bytes:
    return png_bytes(picture_of(level, moves, viewpoint, size))


def route_png(level: SideLevel, reachable: list[Spot], path: list[tuple[int, int]]) -> bytes:
    """Return a PNG of a side level, marked with the places that the hero can reach and a route."""
    course = level.start
    scale = min(40, 2400 / (course.width + 2), 1600 / (course.height + 2))
    size = round((course.width + 2) * scale), round((course.height + 2) * scale)
    drawn = joined(marks.reachable(reachable), marks.route(path[::3]))
    return png_bytes(OfflineSideRenderer(World(course), theme_named(level.theme), size).still(drawn))


def gif_of(
    level: Level,
    moves: str,
    viewpoint: Viewpoint,
    size: tuple[int, int],
    progress: Callable[[int], object] = lambda _: None,
) -> bytes:
    """Return an animation of some moves. `progress` is given the number of each frame.

    It has one palette, so that still parts do not shimmer and cost no bytes.
    """
    frames, file = iter(_frames(level, moves, viewpoint, size)), io.BytesIO()
    first, milliseconds = next(frames)
    palette, numbers = _palette_for(first), count(1)

    def reduced(image: Image.Image, milliseconds: int) -> Image.Image:
        progress(next(numbers))
        frame = image.quantize(palette=palette, dither=Image.Dither.NONE)
        frame.info["duration"] = milliseconds
        return frame

    rest = (reduced(*frame) for frame in frames)
    reduced(first, milliseconds).save(file, "GIF", save_all=True, append_images=rest, loop=0)
    return file.getvalue()


@singledispatch
def _frames(level: Level, moves: str, viewpoint: Viewpoint, size: tuple[int, int]) -> Iterable[Frame]:
    raise NotImplementedError


@_frames.register
def _puzzle_frames(level: Puzzle, moves: str, viewpoint: Viewpoint, size: tuple[int, int]) -> Iterable[Frame]:
    parsed = parse_moves(moves)
    _refuse_too_long(sum(_SECONDS_IN_A_WALK if isinstance(move, Walk) else 1 for move in parsed), size)
    # This refuses a walk that cannot be made, before any frame is painted.
    level.start.after(moves)
    return PuzzleFilm(level.start, theme_named(level.theme), viewpoint, size).frames(parsed)


@_frames.register
def _side_frames(
    level: SideLevel, moves: str, viewpoint: Viewpoint, size: tuple[int, int]
) -> Iterable[Frame]:
    _refuse_too_long(replayed(level.start, moves).time / TICKS_PER_SECOND, size)
    world = World(level.start)
    return OfflineSideRenderer(world, theme_named(level.theme), size).film(play(world, parse_replay(moves)))


def _refuse_too_long(seconds: float, size: tuple[int, int]) -> None:
    """Raise PuzzleError if a GIF this long would take too much memory. A press counts as a second."""
    most = _MOST_GIF_PIXELS * FRAME_MS // (size[0] * size[1] * 1000)
    if seconds > most:
        raise PuzzleError(Problem("", f"over the limit of {most} presses or seconds for a GIF of this size"))


def _palette_for(first: Image.Image) -> Image.Image:
    """Return a GIF's palette, made from its first frame and the sprites that this may hide or lack."""
    small = first.convert("RGB").resize((160, 120), Image.Resampling.NEAREST)
    lit = small.point(lambda level: min(255, round(level * 1.2)))  # Walls are lighter from the side.
    sprites = *(LOOKS[box].side for box in BOXES), Art.CRATE_HOME, Art.GLAD, Art.PANE, Art.BED
    samples = first, lit, *(sprite(art, 64) for art in sprites)
    pixels = np.concatenate([np.array(image.convert("RGB")).reshape(-1, 3) for image in samples])
    # For most of the palette each colour counts once, or the sky would take it all.
    # The rest goes by area, or the sky would be a few hard bands.
    details = Image.fromarray(np.unique(pixels, axis=0)[None]).quantize(207, kmeans=1)
    palette = Image.new("P", (1, 1))
    palette.putpalette([level for part in (details, small.quantize(48)) for level in part.getpalette() or ()])
    return palette

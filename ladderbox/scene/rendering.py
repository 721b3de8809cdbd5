"""Any level as a PNG, a GIF or a thumbnail."""

import io
from collections.abc import Callable, Iterable
from itertools import chain, count
from typing import BinaryIO

import numpy as np
from PIL import Image

from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.core.space import parse_presses
from ladderbox.levels.loader import Level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.platformer.course import Spot
from ladderbox.platformer.replay import parse_replay
from ladderbox.platformer.replaying import play, replayed
from ladderbox.platformer.tuning import TICKS_PER_SECOND
from ladderbox.platformer.world import World
from ladderbox.scene.art import Art
from ladderbox.scene.pictures import FRAME_MS, Frame, OfflineRenderer
from ladderbox.scene.projection import Viewpoint
from ladderbox.scene.quads import joined
from ladderbox.scene.side import marks
from ladderbox.scene.side.climb_film import climb_film
from ladderbox.scene.side.pictures import OfflineSideRenderer
from ladderbox.scene.themes import theme_named

# Pillow holds every frame of a GIF in memory, at a byte to a pixel.
_MOST_GIF_PIXELS = 1_500_000_000


def thumbnail(level: Level, side: int) -> Image.Image:
    theme = theme_named(level.theme)
    if isinstance(level, Puzzle):
        return OfflineRenderer(level.start, theme, Viewpoint().projection, (side, side)).still()
    return OfflineSideRenderer(World(level.start), theme, (side, side)).close_up()


def png_of(level: Level, moves: str, viewpoint: Viewpoint, size: tuple[int, int]) -> bytes:
    theme, file = theme_named(level.theme), io.BytesIO()
    if isinstance(level, Puzzle):
        OfflineRenderer(level.start.after(moves), theme, viewpoint.projection, size).still().save(file, "PNG")
    else:
        OfflineSideRenderer(replayed(level.start, moves), theme, size).still().save(file, "PNG")
    return file.getvalue()


def route_png(level: SideLevel, reachable: list[Spot], path: list[tuple[int, int]]) -> bytes:
    """The level with the places that the hero can reach, and a route."""
    course, file = level.start, io.BytesIO()
    scale = min(40, 2400 / (course.width + 2), 1600 / (course.height + 2))
    size = round((course.width + 2) * scale), round((course.height + 2) * scale)
    drawn = joined(marks.reachable(reachable), marks.route(path[::3]))
    OfflineSideRenderer(World(course), theme_named(level.theme), size).still(drawn).save(file, "PNG")
    return file.getvalue()


def gif_of(
    level: Level,
    moves: str,
    viewpoint: Viewpoint,
    size: tuple[int, int],
    climb: tuple[str, str] | None = None,
    progress: Callable[[str], object] = lambda _: None,
) -> bytes:
    """`climb` is an axis and a replay, to follow a puzzle's presses."""
    theme, file = theme_named(level.theme), io.BytesIO()
    if isinstance(level, Puzzle):
        presses = parse_presses(moves)
        _refuse_too_long(len(presses), size)
        frames = OfflineRenderer(level.start, theme, viewpoint.projection, size).film(presses)
        if climb:
            frames = chain(frames, climb_film(level.start.after(moves), *climb, theme, viewpoint, size))
        _save_gif(frames, file, progress)
    else:
        _refuse_too_long(replayed(level.start, moves).time / TICKS_PER_SECOND, size)
        world = World(level.start)
        _save_gif(
            OfflineSideRenderer(world, theme, size).film(play(world, parse_replay(moves))), file, progress
        )
    return file.getvalue()


def _refuse_too_long(seconds: float, size: tuple[int, int]) -> None:
    """A press counts as a second."""
    most = _MOST_GIF_PIXELS * FRAME_MS // (size[0] * size[1] * 1000)
    if seconds > most:
        raise PuzzleError(Problem("", f"over the limit of {most} presses or seconds for a GIF of this size"))


def _save_gif(frames: Iterable[Frame], file: BinaryIO, progress: Callable[[str], object]) -> None:
    """All frames share one palette, so that what stands still does not shimmer and costs no bytes."""
    frames = iter(frames)
    first, milliseconds = next(frames)
    # With the sprites that the first frame may hide or lack. Each colour counts once, however much of the
    # picture it covers, or the sky would take the whole palette.
    lit = first.point(lambda level: min(255, round(level * 1.2)))  # as walls are, seen from the side
    samples = [
        first,
        lit.resize((160, 120), Image.Resampling.NEAREST),
        *(art.image(64) for art in (Art.GOLD, Art.CRATE, Art.CRATE_HOME, Art.GLAD, Art.PANE)),
    ]
    colours = np.unique(
        np.concatenate([np.array(image.convert("RGB")).reshape(-1, 3) for image in samples]), axis=0
    )
    palette = Image.fromarray(colours[None]).quantize(255, Image.Quantize.MEDIANCUT, kmeans=1)

    numbers = count(1)

    def reduced(image: Image.Image, milliseconds: int) -> Image.Image:
        progress(f"frame {next(numbers):,}")
        frame = image.quantize(palette=palette, dither=Image.Dither.NONE)
        frame.info["duration"] = milliseconds
        return frame

    rest = (reduced(*frame) for frame in frames)
    reduced(first, milliseconds).save(file, "GIF", save_all=True, append_images=rest, loop=0)

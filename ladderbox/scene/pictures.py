"""Stills and animations of a puzzle, with no display."""

from collections.abc import Iterable, Iterator
from typing import BinaryIO

import numpy as np
from PIL import Image

from ladderbox.core.board import Board
from ladderbox.core.space import Direction
from ladderbox.levels.puzzle import Puzzle
from ladderbox.scene.art import Art
from ladderbox.scene.motion import Motion, Poses
from ladderbox.scene.painter import Canvas
from ladderbox.scene.projector import Area, Viewpoint
from ladderbox.scene.stage import Stage
from ladderbox.scene.themes import Theme, theme_named

# A GIF counts time in hundredths of a second.
FRAME_MS = 40
_OPENING_MS, _CLOSING_MS = 900, 1400

Frame = tuple[Image.Image, int]


class Studio:
    """A room painted once, in which any number of boards can be pictured."""

    def __init__(self, board: Board, theme: Theme, viewpoint: Viewpoint, size: tuple[int, int]) -> None:
        margin = 0.04 * min(size)
        area = Area(margin, margin, size[0] - 2 * margin, size[1] - 2 * margin)
        self._board = board
        self.stage = stage = Stage(board.room, theme, viewpoint.projector.fitted(board.room.size, area))
        self.canvas = Canvas(size, theme.sky()).paint(stage.solids(), stage.projector, solid=True)
        self.canvas.paint(stage.dressing(), stage.projector)

    def still(self) -> Image.Image:
        return self._picture(Poses.at_rest(self._board))

    def film(self, presses: Iterable[Direction]) -> Iterator[Frame]:
        """Pictures of the presses being played, each with the milliseconds for which it shows."""
        board, facing = self._board, Direction.E
        yield self.still(), _OPENING_MS
        for direction in presses:
            if ticks := list(board.steps(direction)):
                motion = Motion(board, direction, ticks)
                for milliseconds in np.arange(FRAME_MS, motion.seconds * 1000, FRAME_MS):
                    yield self._picture(motion.poses(float(milliseconds) / 1000)), FRAME_MS
                board, facing = board.moved(ticks), direction
        yield self._picture(Poses.at_rest(board, facing)), _CLOSING_MS

    def _picture(self, poses: Poses) -> Image.Image:
        return self.canvas.copy().paint(self.stage.figures(poses), self.stage.projector).image()


def thumbnail(puzzle: Puzzle, side: int) -> Image.Image:
    return Studio(puzzle.start, theme_named(puzzle.theme), Viewpoint(), (side, side)).still()


def save_gif(frames: Iterable[Frame], file: BinaryIO) -> None:
    """All frames share one palette, so that what stands still does not shimmer and costs no bytes."""
    frames = iter(frames)
    first, milliseconds = next(frames)
    # Sprites that the first frame may hide or lack.
    swatches = Image.new("RGB", (first.width, first.height + 96), "white")
    swatches.paste(first)
    for index, art in enumerate((Art.GOLD, Art.CRATE, Art.CRATE_HOME)):
        swatches.paste(art.image().resize((96, 96)), (96 * index, first.height))
    palette = swatches.quantize(255, Image.Quantize.MEDIANCUT, kmeans=1)

    def reduced(image: Image.Image, milliseconds: int) -> Image.Image:
        frame = image.quantize(palette=palette, dither=Image.Dither.NONE)
        frame.info["duration"] = milliseconds
        return frame

    rest = (reduced(*frame) for frame in frames)
    reduced(first, milliseconds).save(file, "GIF", save_all=True, append_images=rest, loop=0)

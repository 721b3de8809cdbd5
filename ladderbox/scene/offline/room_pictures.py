"""Stills and animations of a puzzle, with no display."""

from collections.abc import Iterator
from io import BytesIO

import numpy as np
from PIL import Image

from ladderbox.core.board import Board
from ladderbox.core.space import Direction
from ladderbox.scene.cues.ceiling import ceiling_matters
from ladderbox.scene.motion import GoldPlace, Motion, Poses
from ladderbox.scene.offline.canvas import Canvas
from ladderbox.scene.projection import Projection, Viewpoint, picture_area
from ladderbox.scene.quads import Quads
from ladderbox.scene.room_scene import RoomScene
from ladderbox.scene.spotlight import Spotlight
from ladderbox.scene.themes import Theme, theme_named

# A GIF counts time in hundredths of a second.
FRAME_MS = 40
OPENING_MS, CLOSING_MS = 900, 1400

Frame = tuple[Image.Image, int]


class OfflineRenderer:
    """A renderer that needs no display. It paints the room once, and the boxes on a copy for each picture."""

    def __init__(
        self,
        board: Board,
        theme: Theme,
        camera: Projection,
        size: tuple[int, int],
        spotlight: Spotlight | None = None,
    ) -> None:
        area = picture_area(*size)
        self.board, self.facing = board, Direction.E
        self.scene = scene = RoomScene(
            board.room, theme, camera.fitted(board.room.size, area), spotlight, ceiling_matters(board)
        )
        self.canvas = Canvas(size, theme.sky()).paint(scene.solids(), scene.projection, solid=True)
        self.canvas.paint(scene.decals(), scene.projection)

    def still(self, hero: Quads | None = None, gold: GoldPlace | None = None) -> Image.Image:
        """Return a picture of the board at rest, with the gold box as `hero`, or as a cube at `gold`."""
        poses = Poses.at_rest(self.board, self.facing)
        return self._picture(poses.with_gold(gold) if gold else poses, hero)

    def press(self, direction: Direction) -> Iterator[Frame]:
        """Make a press, and yield its pictures, each with the milliseconds for which it shows."""
        if self.board.can_move(direction):
            ticks = list(self.board.steps(direction))
            motion = Motion(self.board, direction, ticks)
            for milliseconds in np.arange(FRAME_MS, motion.seconds * 1000, FRAME_MS):
                yield self._picture(motion.poses(float(milliseconds) / 1000)), FRAME_MS
            self.board, self.facing = self.board.moved(ticks), direction

    def _picture(self, poses: Poses, hero: Quads | None = None) -> Image.Image:
        return self.canvas.copy().paint(self.scene.figures(poses, hero=hero), self.scene.projection).image()


def notebook_picture(board: Board) -> bytes:
    """Return a small picture of a board, as a PNG."""
    return png_bytes(OfflineRenderer(board, theme_named(""), Viewpoint().projection, (480, 360)).still())


def png_bytes(picture: Image.Image) -> bytes:
    picture.save(file := BytesIO(), "PNG")
    return file.getvalue()

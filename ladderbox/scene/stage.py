"""A room as one camera sees it: the scene that both painters paint."""

from collections.abc import Iterable

import numpy as np

from ladderbox.core.board import Board
from ladderbox.core.room import Room
from ladderbox.core.space import Cell
from ladderbox.scene import figures
from ladderbox.scene.dressing import dressing, ground_heights
from ladderbox.scene.motion import Poses
from ladderbox.scene.projector import Projector
from ladderbox.scene.quads import Quads, joined
from ladderbox.scene.solids import solids
from ladderbox.scene.themes import Theme

# How much light the farthest lane loses. Boxes lose less, or gold would pass for wood.
_FAR_SOLIDS, _FAR_BOXES = 0.36, 0.2


class Stage:
    """A painter paints the sky, then `solids` by depth, then `dressing` and the figures in their order.

    All but the figures stay the same until the camera moves, so a painter keeps them as one picture.
    """

    def __init__(self, room: Room, theme: Theme, projector: Projector) -> None:
        self.room, self.theme, self.projector = room, theme, projector
        self._ground = ground_heights(room)

    def solids(self) -> Quads:
        return self._by_lane(solids(self.room, self.theme, self.projector), _FAR_SOLIDS)

    def dressing(self) -> Quads:
        return dressing(self.room, self._ground, self.projector)

    def figures(self, poses: Poses, blink: bool = False) -> Quads:
        home = np.zeros(len(poses.at), bool)
        if self.room.targets:
            home = np.array([tuple(at) in self.room.targets for at in poses.at.tolist()], bool) & ~poses.gold
        bodies = figures.bodies(poses, self.projector)
        return joined(
            figures.box_shadows(poses, self._ground),
            figures.outlines(poses, bodies),
            self._by_lane(figures.boxes(poses, bodies, self.projector, home, blink), _FAR_BOXES),
            figures.dust(poses, self.projector),
        )

    def ghosts(self, now: Board, then: Board, exits: Iterable[Cell] = ()) -> Quads:
        return figures.ghosts(now, then, list(exits), self.projector)

    def _by_lane(self, quads: Quads, loss: float) -> Quads:
        """In the side view each lane is darker than the one before it."""
        if self.projector.sideness:
            towards = self.projector.axes[2] * (1, 0, 1)
            span = np.abs(towards) @ self.room.size
            centres = quads["corner"] + (quads["u"] + quads["v"]) / 2 - np.divide(self.room.size, 2)
            far = np.clip(0.5 - centres @ towards / span, 0, 1)
            quads["light"] *= (1 - loss * self.projector.sideness * far)[:, None]
        return quads

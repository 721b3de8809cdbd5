"""One lane of a room brought forward, for a climb. The others fade."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ladderbox.core.grid import IS_BLOCK
from ladderbox.core.pieces import Fill
from ladderbox.core.room import Room
from ladderbox.platformer.climb import Lane
from ladderbox.scene.art import SIDE_ART
from ladderbox.scene.projection import Floats, Projection
from ladderbox.scene.quads import Quads, cuboids
from ladderbox.scene.themes import Theme, tint

# What is left of the lanes behind, and of those in front.
_FAR_ALPHA, _NEAR_ALPHA = 0.2, 0.06


class Spotlight(NamedTuple):
    lane: Lane
    strength: float  # from 0 to 1

    def lane_alone(self, room: Room) -> Room:
        """The room without the stone of other lanes."""
        grid = room.grid.copy()
        others = np.arange(room.size[2 - self.lane.axis]) != self.lane.at
        grid.cells.swapaxes(0, 2 - self.lane.axis)[others] = Fill.AIR
        return replace(room, grid=grid)

    def other_stone(self, room: Room, theme: Theme, projection: Projection) -> Quads:
        """Faded, and from back to front."""
        cells = np.argwhere(IS_BLOCK[room.grid.cells])
        cells = cells[cells[:, 2 - self.lane.axis] != self.lane.at]
        cells = cells[np.argsort(cells @ projection.axes[2])]
        return self.dim(
            cuboids(
                cells, (1, 1, 1), projection, SIDE_ART[room.grid.cells[*cells.T]], tint(theme.stone)
            ).ravel(),
            projection,
        )

    def dim(self, quads: Quads, projection: Projection) -> Quads:
        """Fade those that are not in the lane."""
        middles = (quads["corner"] + (quads["u"] + quads["v"]) / 2)[:, 2 - self.lane.axis]
        nearer_by = (middles - self.lane.at - 0.5) * self._near_side(projection)
        # A face lies on the near side of its cell, so the lane's own front is at exactly a half.
        alpha = np.where(nearer_by > 0.51, _NEAR_ALPHA, np.where(nearer_by < -0.49, _FAR_ALPHA, 1))
        quads["tint"][:, 3] *= 1 - self.strength * (1 - alpha)
        return quads

    def into_room(self, quads: Quads, projection: Projection) -> Quads:
        """From the lane's own coordinates, as a side level, to the room's."""
        origin, axes = self._frame(projection)
        quads["corner"], quads["u"], quads["v"] = (
            origin + quads["corner"] @ axes,
            quads["u"] @ axes,
            quads["v"] @ axes,
        )
        return quads

    def point_at(self, projection: Projection, x: float, y: float) -> tuple[float, float]:
        """The place in the lane that is under a pixel."""
        origin, axes = self._frame(projection)
        seen = np.subtract((x, y), projection.project(origin)[:2])
        along, up = np.linalg.lstsq((axes[:2] @ projection.matrix)[:, :2].T, seen)[0].tolist()
        return along, up

    def _near_side(self, projection: Projection) -> int:
        return 1 if projection.axes[2][2 - self.lane.axis] >= 0 else -1

    def _frame(self, projection: Projection) -> tuple[Floats, Floats]:
        near, along, across = self._near_side(projection), *np.eye(3)[[self.lane.axis, 2 - self.lane.axis]]
        origin = -along + across * (self.lane.at + 0.5 + near / 2)
        return origin, np.array([along, (0, 1, 0), across * near])

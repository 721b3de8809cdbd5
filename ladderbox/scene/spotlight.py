"""Highlighting one lane of a room for a climb, by fading the others."""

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

# The lanes behind, and those in front, fade to these opacities.
_FAR_ALPHA, _NEAR_ALPHA = 0.2, 0.06


class Spotlight(NamedTuple):
    """The lane to highlight, and how far the others have faded."""

    lane: Lane
    strength: float  # from 0 to 1

    def without_other_lanes(self, room: Room) -> Room:
        """Return the room without the stone of other lanes."""
        grid = room.grid.copy()
        others = np.arange(room.size[2 - self.lane.axis]) != self.lane.at
        grid.cells.swapaxes(0, 2 - self.lane.axis)[others] = Fill.AIR
        return replace(room, grid=grid)

    def other_stone(self, room: Room, theme: Theme, projection: Projection) -> Quads:
        """Return the quads of the stone in other lanes, faded, from back to front."""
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
        """Fade, in place, the quads that are not in the lane, and return all of them."""
        middles = (quads["corner"] + (quads["u"] + quads["v"]) / 2)[:, 2 - self.lane.axis]
        nearer_by = (middles - self.lane.at - 0.5) * self._near_side(projection)
        # A face lies on the near side of its cell, so the lane's own front is at exactly a half.
        alpha = np.where(nearer_by > 0.51, _NEAR_ALPHA, np.where(nearer_by < -0.49, _FAR_ALPHA, 1))
        quads["tint"][:, 3] *= 1 - self.strength * (1 - alpha)
        return quads

    def into_room(self, quads: Quads, projection: Projection) -> Quads:
        """Convert quads, in place, from the lane's side-level coordinates to the room's, and return them."""
        origin, axes = self._lane_basis(projection)
        quads["corner"], quads["u"], quads["v"] = (
            origin + quads["corner"] @ axes,
            quads["u"] @ axes,
            quads["v"] @ axes,
        )
        return quads

    def point_at(self, projection: Projection, x: float, y: float) -> tuple[float, float]:
        """Return the point under a pixel, in the lane's side-level coordinates."""
        origin, axes = self._lane_basis(projection)
        seen = np.subtract((x, y), projection.project(origin)[:2])
        along, up = np.linalg.lstsq((axes[:2] @ projection.matrix)[:, :2].T, seen)[0].tolist()
        return along, up

    def _near_side(self, projection: Projection) -> int:
        return 1 if projection.axes[2][2 - self.lane.axis] >= 0 else -1

    def _lane_basis(self, projection: Projection) -> tuple[Floats, Floats]:
        """Return the origin and axes of the lane's side-level coordinates, in the room's."""
        near, along, across = self._near_side(projection), *np.eye(3)[[self.lane.axis, 2 - self.lane.axis]]
        origin = -along + across * (self.lane.at + 0.5 + near / 2)
        return origin, np.array([along, (0, 1, 0), across * near])

"""Highlighting one lane of a room for a walk, by fading the others."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.grid import IS_BLOCK
from ladderbox.core.pieces import Fill
from ladderbox.core.room import Room
from ladderbox.core.sight import TOP
from ladderbox.core.space import Size
from ladderbox.platformer.walking.lanes import Lane
from ladderbox.scene.art import SIDE_ART, Art
from ladderbox.scene.motion import GoldPlace
from ladderbox.scene.projection import Floats, Projection
from ladderbox.scene.quads import DepthTest, Quads, cuboids, face_quads, faded, joined
from ladderbox.scene.themes import GOLD, Theme, tint

# The lanes behind, and those in front, fade to these opacities.
_FAR_ALPHA, _NEAR_ALPHA = 0.42, 0.2
# The hero is this much smaller than a box.
_HERO_SCALE = 0.82


class Spotlight(NamedTuple):
    """The lane to highlight, and how far the others have faded.

    For a turn, or a look round the corner, the light also falls on the lane that crosses it. As `mix` goes
    from 0 to 1, first `crossing` lights up, and then `lane` fades.
    """

    lane: Lane
    strength: float  # from 0 to 1
    crossing: Lane | None = None
    mix: float = 0

    def without_other_lanes(self, room: Room) -> Room:
        """Return the room with only the stone of the lanes that are fully lit."""
        grid = room.grid.copy()
        grid.cells[~self._solid(room.size)] = Fill.AIR
        return replace(room, grid=grid)

    def other_stone(self, room: Room, theme: Theme, projection: Projection) -> Quads:
        """Return the quads of the stone in other lanes, faded, from back to front."""
        cells = np.argwhere(IS_BLOCK[room.grid.cells] & ~self._solid(room.size))
        cells = cells[np.argsort(cells @ projection.axes[2])]
        stone = cuboids(cells, (1, 1, 1), projection, SIDE_ART[room.grid.cells[*cells.T]], tint(theme.stone))
        return self.dim(stone.ravel(), projection)

    def stripes(self, room: Room) -> Quads:
        """Return a golden stripe along the floor of each lane that is lit."""
        parts = []
        for lane, light in self._lit():
            floor = [lane.cell(along, -1) for along in range(room.size[lane.axis])]
            colour = faded(GOLD, 0.5 * self.strength * light)
            parts.append(face_quads(floor, TOP, Art.PLAIN, colour, DepthTest.ON))
        return joined(*parts)

    def dim(self, quads: Quads, projection: Projection) -> Quads:
        """Fade, in place, the quads that are in no lane that is lit, and return all of them."""
        middles = quads["corner"] + (quads["u"] + quads["v"]) / 2
        faint, light = np.zeros(len(quads)), np.zeros(len(quads))
        for lane, brightness in self._lit():
            nearer_by = _nearer_by(middles, lane, projection)
            # A face lies on the near side of its cell, so the lane's own front is at exactly a half.
            in_front, behind = nearer_by > 0.51, nearer_by < -0.49
            faint += brightness * np.where(in_front, _NEAR_ALPHA, _FAR_ALPHA)
            light = np.maximum(light, brightness * ~(in_front | behind))
        faint /= sum(brightness for _, brightness in self._lit())
        quads["tint"][:, 3] *= 1 - self.strength * (1 - faint) * (1 - light)
        return quads

    def shade(self, solids: Quads, loss: Floats | float, projection: Projection) -> Quads:
        """Take a share of the light, in place, from the solids outside the lit lanes, and return them all."""
        middles = solids["corner"] + (solids["u"] + solids["v"]) / 2
        light = np.zeros(len(solids))
        for lane, brightness in self._lit():
            # A wall's face lies on the edge of the lane beside it, and is not in that lane.
            light = np.maximum(light, brightness * (np.abs(_nearer_by(middles, lane, projection)) < 0.49))
        solids["light"] *= (1 - self.strength * loss * (1 - light))[:, None]
        return solids

    def into_room(self, quads: Quads, projection: Projection) -> Quads:
        """Convert quads, in place, from the lane's side-level coordinates to the room's, and return them."""
        origin, axes = self._lane_basis(projection)
        quads["corner"] = origin + quads["corner"] @ axes
        quads["u"], quads["v"] = quads["u"] @ axes, quads["v"] @ axes
        return quads

    def point_at(self, projection: Projection, x: float, y: float) -> tuple[float, float]:
        """Return the point under a pixel, in the lane's side-level coordinates."""
        origin, axes = self._lane_basis(projection)
        seen = np.subtract((x, y), projection.project(origin)[:2])
        along, up = np.linalg.lstsq((axes[:2] @ projection.matrix)[:, :2].T, seen)[0].tolist()
        return along, up

    def _lit(self) -> list[tuple[Lane, float]]:
        """Return each lane that has any light, with how much."""
        lit = [(self.lane, min(1, 2 - 2 * self.mix))]
        return [*lit, (self.crossing, min(1, 2 * self.mix))] if self.crossing else lit

    def _solid(self, size: Size) -> NDArray[np.bool_]:
        solid = np.zeros(size, bool)
        for lane, light in self._lit():
            solid.swapaxes(0, 2 - lane.axis)[lane.at] |= light == 1
        return solid

    def _lane_basis(self, projection: Projection) -> tuple[Floats, Floats]:
        """Return the origin and axes of the lane's side-level coordinates, in the room's."""
        near = _near_side(self.lane, projection)
        along, across = np.eye(3)[[self.lane.axis, 2 - self.lane.axis]]
        origin = -along + across * (self.lane.at + 0.5 + near / 2)
        return origin, np.array([along, (0, 1, 0), across * near])


def hero_place(lane: Lane, x: float, y: float, size: Size) -> GoldPlace:
    """Return where to draw the gold box as a cube, given the hero's place in a lane's side level."""
    along = min(max(0, x - 1.5), size[lane.axis] - 1)
    x, z = (along, lane.at) if lane.axis == 0 else (lane.at, along)
    return GoldPlace(x, y, z, _HERO_SCALE)


def _nearer_by(points: Floats, lane: Lane, projection: Projection) -> Floats:
    """Return how far in front of a lane's middle each point is."""
    return (points[:, 2 - lane.axis] - lane.at - 0.5) * _near_side(lane, projection)


def _near_side(lane: Lane, projection: Projection) -> int:
    return 1 if projection.axes[2][2 - lane.axis] >= 0 else -1

"""Highlighting one lane of a room for a walk, and putting the others in the shade."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.grid import IS_BLOCK
from ladderbox.core.pieces import Fill
from ladderbox.core.room import Room, Window
from ladderbox.core.space import UP, Size
from ladderbox.platformer.walking.lanes import Lane
from ladderbox.scene.art import SIDE_ART, Art
from ladderbox.scene.motion import GoldPlace
from ladderbox.scene.projection import Floats, Projection
from ladderbox.scene.quads import DepthTest, Quads, billboards, cuboids, faded, joined, quads
from ladderbox.scene.solids import in_wall
from ladderbox.scene.themes import DAYLIGHT, GOLD, Theme, tint

# What is behind the lane takes on this colour, and what would hide the lane fades to this opacity.
_DUSK = 0.6, 0.58, 0.76
_NEAR_ALPHA = 0.2
_RUNNER, _BRAID_WIDTH = tint("#ffe9a6", 0.8), 0.08
# A glazing bar is white on a wider dark one, so that it shows against any view.
_BARS = (0.11, tint("#3b3550", 0.55)), (0.06, tint("#fffaf0"))
# The hero is this much smaller than a box.
_HERO_SCALE = 0.82


class Spotlight(NamedTuple):
    """The lane to highlight, and how far the others have dimmed.

    For a turn, or a look round the corner, the light also falls on the lane that crosses it. As `mix` goes
    from 0 to 1, first `crossing` lights up, and then `lane` fades.
    """

    lane: Lane
    strength: float  # from 0 to 1
    crossing: Lane | None = None
    mix: float = 0

    def without_near_stone(self, room: Room, projection: Projection) -> Room:
        """Return the room without the stone that is in front of a lit lane."""
        grid = room.grid.copy()
        grid.cells[self._in_the_way(room.size, projection)] = Fill.AIR
        return replace(room, grid=grid)

    def near_stone(self, room: Room, theme: Theme, projection: Projection) -> Quads:
        """Return the quads of the stone that is in front of a lit lane, faded, from back to front."""
        cells = np.argwhere(IS_BLOCK[room.grid.cells] & self._in_the_way(room.size, projection))
        cells = cells[np.argsort(cells @ projection.axes[2])]
        stone = cuboids(cells, (1, 1, 1), projection, SIDE_ART[room.grid.cells[*cells.T]], tint(theme.stone))
        return self.dim(stone.ravel(), projection)

    def runners(self, room: Room) -> Quads:
        """Return a carpet of light, edged with gold, along the floor of each lane that is lit."""
        parts = []
        for lane, light in self._lit():
            along, across = np.eye(3)[[lane.axis, 2 - lane.axis]]
            corners = np.outer([0, 0, 1 - _BRAID_WIDTH], across) + across * lane.at
            widths = np.outer([1, _BRAID_WIDTH, _BRAID_WIDTH], across)
            colours = faded([_RUNNER, GOLD, GOLD], np.full(3, self.strength * light))
            parts.append(
                quads(corners, along * room.size[lane.axis], widths, Art.PLAIN, colours, DepthTest.ON)
            )
        return joined(*parts)

    def reaches(self, window: Window, size: Size) -> float:
        """Return how much of the light is on a lane that ends at a window."""
        cell, axis = window.cell(size), 2 - window.wall.across
        return max(
            (light for lane, light in self._lit() if lane.axis == axis and lane.holds(cell)), default=0
        )

    def casements(self, room: Room, projection: Projection) -> Quads:
        """Return a glow round each window that ends a lit lane, and glazing bars that shut the others."""
        parts = []
        for window in room.windows:
            wall, at, y = window
            middle, light = in_wall(room.size, wall, at + 0.5, y + 0.5), self.reaches(window, room.size)
            if light:
                colour = faded(DAYLIGHT, 0.3 * self.strength * light)
                parts.append(billboards(middle, 2.6, projection, Art.GLOW, colour, DepthTest.ALWAYS))
            for width, paint in _BARS if light < 1 else ():
                u, v = np.outer([1, width], np.eye(3)[wall.across]), np.outer([width, 1], UP)
                colour = faded(paint, self.strength * (1 - light))
                parts.append(quads(middle - (u + v) / 2, u, v, Art.PLAIN, colour))
        return joined(*parts)

    def dim(self, quads: Quads, projection: Projection) -> Quads:
        """Shade the quads behind the lit lanes and fade those in front, in place, and return them all."""
        light, in_front = self._falls_on(quads, projection)
        quads["tint"][:, 3] *= 1 - self.strength * (1 - _NEAR_ALPHA) * in_front * (1 - light)
        return self._shaded(quads, (1 - light) * (1 - in_front))

    def shade(self, solids: Quads, projection: Projection, depth: Floats | float) -> Quads:
        """Shade the solids outside the lit lanes, in place, to a depth from 0 to 1, and return them all."""
        return self._shaded(solids, depth * (1 - self._falls_on(solids, projection)[0]))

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

    def _falls_on(self, quads: Quads, projection: Projection) -> tuple[Floats, Floats]:
        """Return how brightly each quad is lit, and how bright the lane is that it stands in front of."""
        middles = quads["corner"] + (quads["u"] + quads["v"]) / 2
        light, in_front = np.zeros((2, len(quads)))
        for lane, brightness in self._lit():
            # A face lies on the near side of its cell, so the lane's own front is at exactly a half.
            nearer_by = _nearer_by(middles, lane, projection)
            light = np.maximum(light, brightness * (np.abs(nearer_by - 0.01) < 0.5))
            in_front = np.maximum(in_front, brightness * (nearer_by > 0.51))
        return light, in_front

    def _shaded(self, quads: Quads, depth: Floats) -> Quads:
        quads["tint"][:, :3] *= 1 - self.strength * np.outer(depth, np.subtract(1, _DUSK))
        return quads

    def _in_the_way(self, size: Size, projection: Projection) -> NDArray[np.bool_]:
        """Return the cells that are in front of a lane with any light, and not in one that is fully lit."""
        in_front, lit = np.zeros((2, *size), bool)
        for lane, light in self._lit():
            nearer = np.s_[lane.at + 1 :] if _near_side(lane, projection) > 0 else np.s_[: lane.at]
            in_front.swapaxes(0, 2 - lane.axis)[nearer] |= light > 0
            lit.swapaxes(0, 2 - lane.axis)[lane.at] |= light == 1
        return np.asarray(in_front & ~lit)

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

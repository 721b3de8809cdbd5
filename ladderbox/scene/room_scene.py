"""A room as one camera sees it: the scene that both painters paint."""

from dataclasses import replace

import numpy as np

from ladderbox.core.board import Board
from ladderbox.core.pieces import BOXES, TARGET, Fill
from ladderbox.core.room import Room
from ladderbox.core.space import Direction
from ladderbox.scene import figures
from ladderbox.scene.art import Art
from ladderbox.scene.beds import Beds
from ladderbox.scene.cues import floating, press_cues
from ladderbox.scene.cues.ceiling import cornice
from ladderbox.scene.cues.heights import sill_plates
from ladderbox.scene.cues.press_cues import Ghosts
from ladderbox.scene.cues.see_through import (
    Hiding,
    faded_faces,
    hidden_outlines,
    out_of_sight,
    stone_in_the_way,
)
from ladderbox.scene.decals import decals, ground_heights, marker_corners
from ladderbox.scene.ground_markers import GroundMarkers
from ladderbox.scene.motion import Poses, gate_cells
from ladderbox.scene.projection import Projection
from ladderbox.scene.quads import NO_QUADS, Quads, joined
from ladderbox.scene.solids import solids, windows
from ladderbox.scene.spotlight import Spotlight
from ladderbox.scene.themes import Theme
from ladderbox.scene.walker import Walker

# The farthest lane loses this share of its light. Boxes lose less, or gold would pass for wood.
_SOLID_LIGHT_LOSS, _BOX_LIGHT_LOSS = 0.36, 0.2
# In a walk, walls and floor are shaded less than what stands on them, so that it shows against them.
_ROOM_SHADE = 0.4
_STONE = Art.STONE, Art.STONE_TOP
# The room's cut edges run through every lane.
_NEVER_SHADED = Art.SLAB, Art.PLAIN
# With fewer pixels than this to a cell, nothing could be made out through faded stone.
_LEAST_SCALE_TO_FADE = 12
_FILLS_TARGETS = np.isin(np.arange(256), [piece.fill for piece in BOXES if piece.fills_targets])


class RoomScene:
    """The quads of a room as one camera sees it, in three groups.

    A painter paints the sky, then `solids` by depth, then `decals` and `figures` in their order. All but
    the figures stay the same until the camera moves, so a painter keeps them as one picture.
    """

    def __init__(
        self,
        room: Room,
        theme: Theme,
        projection: Projection,
        spotlight: Spotlight | None = None,
        ceiling: bool = False,
    ) -> None:
        self.room, self.theme, self.projection, self.spotlight = room, theme, projection, spotlight
        # Gates come and go, so they are figures. Stone in front of a walk goes with the decals.
        self._solid = spotlight.without_near_stone(room.opened, projection) if spotlight else room.opened
        self._markers, self._ceiling = GroundMarkers(room), ceiling
        self._beds = Beds(room, projection) if room.beds else None
        self._ground = ground_heights(self._solid)
        self._gate_signs = floating.gate_signs(gate_cells(room), self._ground, projection)
        self._sill_plates = sill_plates(room, projection)
        # A spotlight already fades all that is in front of its lane.
        fades = not spotlight and projection.scale >= _LEAST_SCALE_TO_FADE
        nothing = np.zeros(room.size, bool)
        hiding = stone_in_the_way(self._solid, projection.resting) if fades else Hiding(nothing, nothing)
        self._faded, self._plain = hiding.hiders, ~(hiding.hiders | hiding.hidden)
        self._faded_faces = faded_faces(self._solid, self._faded, theme, projection)
        self._hidden_stone = hidden_outlines(self._solid, hiding.hidden, projection)
        self._out_of_sight = (
            out_of_sight(self._solid, projection.resting) if fades else nothing | (not spotlight)
        )

    def solids(self) -> Quads:
        grid = self._solid.grid.copy()
        grid.cells[self._faded] = Fill.AIR
        made = joined(
            solids(replace(self._solid, grid=grid), self.theme, self.projection),
            cornice(self.room, self.theme, self.projection) if self._ceiling else NO_QUADS,
        )
        if self.spotlight:
            depth = np.where(np.isin(made["art"], _STONE), 1, _ROOM_SHADE)
            self.spotlight.shade(made, self.projection, depth * ~np.isin(made["art"], _NEVER_SHADED))
        frames = windows(self.room, self.theme, self.projection)
        return self._darken_far_lanes(joined(made, frames), _SOLID_LIGHT_LOSS)

    def decals(self) -> Quads:
        light, room = self.spotlight, self.room
        beams = [1 - light.strength * (1 - light.reaches(w, room.size)) if light else 1 for w in room.windows]
        made = decals(self._solid, self.theme, self._ground, self._plain, self.projection, beams)
        if not light:
            return made
        return joined(
            light.runners(room),
            made,
            light.casements(room, self.projection),
            light.near_stone(room.opened, self.theme, self.projection),
        )

    def figures(self, poses: Poses, blink: bool = False, hero: Quads | None = None) -> Quads:
        """Return the quads of the boxes and their effects, in the order in which to paint them.

        `hero` is the gold box while it walks, in its lane's coordinates. It replaces the one in `poses`.
        """
        if hero is not None:
            poses = poses.without_gold()
        poses = poses.with_gates()
        # Where the gold box can be woken, it sleeps for as long as it is a box.
        blink |= self.room.has_walks and not (self.spotlight and self.spotlight.strength > 0.4)
        on_target, marks = np.zeros(len(poses.at), bool), NO_QUADS
        if self.room.targets:
            covered = np.array([tuple(at) in self.room.targets for at in poses.at.tolist()], bool)
            on_target = covered & _FILLS_TARGETS[poses.fills]
            if len(misfits := poses.at[covered & ~on_target]):
                marks = marker_corners(misfits, TARGET, self.projection)
        among = floating.clouds(poses, self._ground, self.projection) + self._faded_faces
        if len(poses.gates) and not poses.gates_gone:
            among += self._gate_signs
        if self._beds:
            poses = self._beds.tucked_in(poses)
            among.append(self._beds.furniture)
        shadow = front = NO_QUADS
        if self.spotlight and hero is not None:
            walker = Walker.of(hero, self.spotlight, self.projection, self._ground, self._beds)
            among.append(walker.sides)
            # Boxes are sorted lane by lane, and the hero may be anywhere along its own.
            poses = replace(poses, direction=Direction.S if self.spotlight.lane.axis else Direction.E)
            shadow, front = walker.shadow, walker.front
        bodies = figures.bodies(poses, self.projection)
        collars = self._markers.collars(poses)
        boxes = figures.boxes(poses, bodies, self.projection, on_target, blink, collars, among, self._solid)
        made = joined(
            self._markers.under_the_boxes(poses),
            figures.box_shadows(poses, self._ground),
            shadow,
            figures.outlines(poses, bodies, self._out_of_sight),
            self._darken_far_lanes(boxes, _BOX_LIGHT_LOSS),
            self._hidden_stone,
            marks,
            self._markers.over_the_boxes(poses),
            self._beds.sketches(poses) if self._beds and hero is None else NO_QUADS,
            press_cues.blockers(poses.blockers, self.room.size, self.projection)
            if len(poses.blockers)
            else NO_QUADS,
            figures.dust(poses, self.projection),
            figures.snore(poses, self.projection),
        )
        if self.spotlight:
            made = self.spotlight.dim(made, self.projection)
        return joined(made, self._sill_plates, front)

    def ghosts(self, now: Board, then: Ghosts) -> Quads:
        return press_cues.ghosts(now, then, self.projection)

    def _darken_far_lanes(self, quads: Quads, loss: float) -> Quads:
        """Darken the quads in place, so that in the side view each lane is darker than the one in front."""
        # A spotlight already tells the lanes apart, so the darkening fades as it gets stronger.
        loss *= self.projection.sideness * (1 - (self.spotlight.strength if self.spotlight else 0))
        if loss:
            towards = self.projection.axes[2] * (1, 0, 1)
            span = np.abs(towards) @ self.room.size
            centres = quads["corner"] + (quads["u"] + quads["v"]) / 2 - np.divide(self.room.size, 2)
            far = np.clip(0.5 - centres @ towards / span, 0, 1)
            quads["light"] *= (1 - loss * far)[:, None]
        return quads

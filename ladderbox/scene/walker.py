"""The hero as it stands in a room, among the boxes."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ladderbox.scene.art import Art
from ladderbox.scene.beds import Beds
from ladderbox.scene.decals import shadows
from ladderbox.scene.figures import Sortable
from ladderbox.scene.projection import Projection
from ladderbox.scene.quads import NO_QUADS, DepthTest, Quads
from ladderbox.scene.spotlight import Spotlight

_IS_BODY = np.isin(
    np.arange(256), [Art.GOLD, Art.EYES, Art.PUPILS, Art.BLINK, Art.GLAD, Art.OUCH, Art.STRAIN]
)
_SIDE_LIGHT = 0.84


class Walker(NamedTuple):
    """The hero's quads, in the room's coordinates. A neighbour may cover its sides, but nothing its face."""

    shadow: Quads
    sides: Sortable
    front: Quads

    @classmethod
    def of(
        cls,
        hero: Quads,
        light: Spotlight,
        projection: Projection,
        ground: NDArray[np.int8],
        beds: Beds | None,
    ) -> "Walker":
        """Return the parts of a hero whose quads are in its lane's coordinates."""
        body, is_side = _IS_BODY[hero["art"].astype(np.intp)], hero["v"][:, 2] != 0
        hero["light"][is_side & (np.abs(hero["u"][:, 1]) > np.abs(hero["u"][:, 0]))] = _SIDE_LIGHT
        hero["show"][is_side] = DepthTest.IN_FRONT
        hero = light.into_room(hero, projection)
        if not body.any():
            return cls(NO_QUADS, Sortable(np.zeros((0, 3)), NO_QUADS), hero)
        face = hero[hero["art"] == Art.GOLD][-1]
        feet = face["corner"] + (face["u"] + face["v"]) / 2 - (0, np.linalg.norm(face["v"]) / 2, 0)
        feet[2 - light.lane.axis] = light.lane.at + 0.5
        hero["corner"][body, 1] += beds.lift(feet) if beds else 0
        low = feet[None] - (0.5, 0, 0.5)
        height = ground[
            *np.clip(feet + (0, 0.1, 0), 0, np.subtract(ground.shape, 1)).astype(np.intp)[:, None]
        ]
        shadow = shadows(low, height, 0.4 / (1 + 0.6 * np.abs(low[:, 1] - height)))
        return cls(shadow, Sortable(np.repeat(low, is_side.sum(), axis=0), hero[is_side]), hero[~is_side])

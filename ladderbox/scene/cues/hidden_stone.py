"""Choosing which hidden stone to mark."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.room import Room
from ladderbox.core.sight import ISO_PITCH, hidden_stone
from ladderbox.scene.projection import TOP_PITCH, Projection, Viewpoint

# Past this many, marks would only fog the room.
MOST_MARKS = 48


def stone_to_mark(room: Room, projection: Projection) -> NDArray[np.intp]:
    """Return the cells of the hidden stone that is nearest to the viewer, from back to front."""
    # The marks are chosen for the nearest resting camera, so that they do not flicker during a swing.
    side, top = projection.sideness > 0.5, projection.pitch > (ISO_PITCH + TOP_PITCH) / 2
    camera = Viewpoint(round((projection.yaw - (0 if side or top else 45)) / 90) % 4, side, top).projection
    return _nearest_hidden(room, camera)


@lru_cache(maxsize=8)
def _nearest_hidden(room: Room, camera: Projection) -> NDArray[np.intp]:
    cells = hidden_stone(room.grid, camera.towards_viewer)
    return cells[np.argsort(cells @ camera.axes[2])[-MOST_MARKS:]]

"""Finding the stone that other stone hides from a camera."""

from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ladderbox.core.grid import Grid
from ladderbox.core.pieces import Fill
from ladderbox.core.room import Room
from ladderbox.core.space import Size
from ladderbox.scene.cues.sight_lines import sight_lines
from ladderbox.scene.projection import ISO_PITCH, TOP_PITCH, Projection, Viewpoint
from ladderbox.scene.quads import Face, visible_faces

# Past this many, marks would only fog the room.
MOST_MARKS = 48
# Stone is hidden when less than this share of one face shows, counting all its faces together.
_LEAST_SHOWN = 0.3


def hidden_stone(grid: Grid, camera: Projection) -> NDArray[np.intp]:
    """Return the cells of the stone that other stone hides from the camera, as sorted rows.

    Stone is left out if every face that it turns to the camera touches more stone. It is the inside of a
    mass, and the eye takes that to be solid anyway.
    """
    stone = grid.cells == Fill.STONE
    cells = np.argwhere(stone)
    if not len(cells):
        return cells
    # Each column is one number with a bit for each height, so a shift tests a whole column at once.
    width, height, depth = size = grid.size[0], int(cells[:, 1].max()) + 1, grid.size[2]
    columns = np.zeros((3 * width, 3 * depth), np.uint32)
    bits = np.uint32(1) << np.arange(height, dtype=np.uint32)
    columns[width : 2 * width, depth : 2 * depth] = bits @ stone[:, :height]
    shifted = sliding_window_view(columns, (width, depth))
    x, y, z = cells.T
    padded = np.zeros(grid.with_shell.shape, bool)
    padded[1:-1, 1:-1, 1:-1] = stone

    bare, shown, largest = np.zeros(len(cells)), np.zeros(len(cells)), 0.0
    for face in visible_faces(camera):
        area = float(camera.axes[2] @ face.normal)
        blockers = np.array(
            [
                np.bitwise_or.reduce(shifted[width + dx, depth + dz] >> dy.astype(np.uint32)[:, None, None])
                for dx, dy, dz in _sight_lines(face, camera.yaw, camera.pitch, size)
            ]
        )
        shown += area * (blockers[:, x, z] & bits[y] == 0).mean(axis=0)
        bare += area * ~padded[*(cells + face.normal + 1).T]
        largest = max(largest, area)
    return cells[shown < _LEAST_SHOWN * np.minimum(bare, largest)]


def stone_to_mark(room: Room, projection: Projection) -> NDArray[np.intp]:
    """Return the cells of the hidden stone that is nearest to the viewer, from back to front."""
    # The marks are chosen for the nearest resting camera, so that they do not flicker during a swing.
    side, top = projection.sideness > 0.5, projection.pitch > (ISO_PITCH + TOP_PITCH) / 2
    camera = Viewpoint(round((projection.yaw - (0 if side or top else 45)) / 90) % 4, side, top).projection
    return _nearest_hidden(room, camera)


@lru_cache(maxsize=128)
def _sight_lines(face: Face, yaw: float, pitch: float, size: Size) -> list[NDArray[np.intp]]:
    """Return a face's sight lines as far as they could run in a room of this size, as rows of x, y and z."""
    lines = sight_lines(face, Projection(yaw, pitch), max(size))
    return [steps[(np.abs(steps) < size).all(axis=1)].T for steps in lines]


@lru_cache(maxsize=8)
def _nearest_hidden(room: Room, camera: Projection) -> NDArray[np.intp]:
    cells = hidden_stone(room.grid, camera)
    return cells[np.argsort(cells @ camera.axes[2])[-MOST_MARKS:]]

"""Lines of sight from a cell to the camera, by which to judge how much of it is hidden."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.typing import NDArray

from ladderbox.scene.projection import Projection
from ladderbox.scene.quads import Face


def sight_lines(face: Face, camera: Projection, reach: int) -> Iterator[NDArray[np.intp]]:
    """Yield, for each of nine points on a cell's face, the steps to the cells between it and the camera.

    A line is followed for `reach` cells along each axis, and has a row for each cell, the nearest first.
    """
    towards = camera.axes[2]
    moving, planes = np.abs(towards) > 1e-9, np.arange(-reach, reach + 1)[:, None]
    for s, t in product((0.18, 0.5, 0.82), (0.16, 0.48, 0.8)):
        point = face.corner + np.multiply(face.u, s) + np.multiply(face.v, t)
        # A line enters a new cell at each whole number on each axis that it moves along.
        crossings = ((planes - point[moving]) / towards[moving]).ravel()
        crossings = np.sort(crossings[crossings > -1e-9])
        yield np.floor(point + (crossings[:, None] + 1e-6) * towards).astype(np.intp)

"""The ghost of a side level's best run: where the hero was, by the timer.

It is kept as places and not as buttons, since moving platforms would be elsewhere in another run.
"""

import base64
import zlib
from contextlib import suppress

import numpy as np

from ladderbox.core.space import partway
from ladderbox.platformer.tuning import TICKS_PER_SECOND, TILE

_TICKS_APART, _STEPS_IN_A_TILE = 4, 32
_MOST_PLACES = 5 * 60 * TICKS_PER_SECOND // _TICKS_APART


class Ghost:
    """A run's path, which is being recorded or was read from a record."""

    def __init__(self, packed: str = "") -> None:
        self._places: list[list[int]] = []
        with suppress(ValueError, zlib.error):
            data = zlib.decompressobj().decompress(base64.b85decode(packed), 4 * _MOST_PLACES)
            self._places = np.frombuffer(data, "<u2").reshape(-1, 2).cumsum(axis=0, dtype=np.uint16).tolist()

    def note(self, timer: int, x: int, y: int) -> None:
        """Record the hero's place, if one is due. It also fills a gap, such as a resumed run leaves."""
        while len(self._places) * _TICKS_APART <= timer and len(self._places) < _MOST_PLACES:
            self._places.append([max(0, length) * _STEPS_IN_A_TILE // TILE for length in (x, y)])

    def packed(self) -> str:
        steps = np.diff(np.array(self._places, "<u2").reshape(-1, 2), axis=0, prepend=np.zeros((1, 2), "<u2"))
        return base64.b85encode(zlib.compress(steps.tobytes())).decode()

    def place(self, timer: float) -> tuple[float, float] | None:
        """Return where the ghost is, in tiles, or None once it has finished."""
        index, part = divmod(timer / _TICKS_APART, 1)
        if index + 1 >= len(self._places):
            return None
        x, y = partway(self._places[int(index)], self._places[int(index) + 1], part)
        return x / _STEPS_IN_A_TILE, y / _STEPS_IN_A_TILE

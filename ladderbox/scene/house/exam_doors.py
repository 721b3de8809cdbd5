"""A floor's exams on the map: doors side by side in the back wall, on one red carpet."""

from collections.abc import Mapping
from enum import Enum, auto

import numpy as np
from numpy.typing import ArrayLike

from ladderbox.levels.world_map import DEPTH, EXAMS_APART, Floor, Stop
from ladderbox.scene.art import Art
from ladderbox.scene.quads import Quads, faded, joined, quads
from ladderbox.scene.themes import DAYLIGHT, GOLD, SHADE, tint

DOOR_HEIGHT, _DOOR_WIDTH, _FRAME = 2.15, 1.2, 0.13
_CARPET, _PANELLING, _TRIM = tint("#b5323f"), tint("#43243a"), tint("#e9dcc0")
_WOOD, _LOCKED_WOOD = tint("#b9773f"), tint("#6c627c")
_PANELLING_HEIGHT = 3.2


class Door(Enum):
    """How an exam's door looks."""

    LOCKED = auto()
    SHUT = auto()  # The exam can be played.
    OPEN = auto()  # It is passed.


def exam_span(floor: Floor) -> tuple[float, float]:
    """Return where a floor's exams begin and end, from west to east. With none, the span is empty."""
    xs = [exam.place[0] for exam in floor.exams]
    return (min(xs) - EXAMS_APART / 2, max(xs) + EXAMS_APART / 2) if xs else (np.inf, -np.inf)


def exam_quads(floor: Floor, doors: Mapping[Stop, Door]) -> Quads:
    """Return the panelling, the carpet and the doors. A door that `doors` does not name is shut."""
    if not floor.exams:
        return joined()
    (west, east), y = exam_span(floor), floor.ladder[1]
    middle, width = (west + east) / 2, east - west
    return joined(
        _on_wall(middle, y, width + 0.16, _PANELLING_HEIGHT + 0.08, GOLD),
        _on_wall(middle, y, width, _PANELLING_HEIGHT, _PANELLING),
        quads((west - 0.08, y, DEPTH - 0.3), (width + 0.16, 0, 0), (0, 0, 0.3 - DEPTH), Art.PLAIN, GOLD),
        quads((west, y, DEPTH - 0.48), (width, 0, 0), (0, 0, 0.48 - DEPTH), Art.PLAIN, _CARPET),
        *(_door(exam, doors.get(exam, Door.SHUT)) for exam in floor.exams),
    )


def _door(exam: Stop, door: Door) -> Quads:
    x, y, _ = exam.place
    frame = _on_wall(x, y, _DOOR_WIDTH + 2 * _FRAME, DOOR_HEIGHT + _FRAME, GOLD if exam.finale else _TRIM)
    if door is Door.OPEN:
        hinge = x - _DOOR_WIDTH / 2
        return joined(
            frame,
            _on_wall(x, y, _DOOR_WIDTH, DOOR_HEIGHT, DAYLIGHT),
            _on_wall(x, y - 0.4, 2.8, 3.2, faded(DAYLIGHT, 0.6), Art.GLOW),
            quads((hinge, y, 0), (0.36, 0, 0.5), (0, DOOR_HEIGHT, 0), Art.PLAIN, _WOOD),
        )
    leaf = _LOCKED_WOOD if door is Door.LOCKED else GOLD if exam.finale else _WOOD
    return joined(
        frame,
        _on_wall(x, y, _DOOR_WIDTH, DOOR_HEIGHT, leaf),
        *(_on_wall(x, y + up, _DOOR_WIDTH - 0.4, 0.72, faded(SHADE, 0.22)) for up in (0.2, 1.22)),
        _on_wall(x + 0.42, y + 1, 0.14, 0.14, _TRIM),
    )


def _on_wall(
    x: float, y: float, width: float, height: float, colour: ArrayLike, art: Art = Art.PLAIN
) -> Quads:
    """Return a rectangle on the back wall, given the middle of its foot."""
    return quads((x - width / 2, y, 0), (width, 0, 0), (0, height, 0), art, colour)

"""A floor's exams on the map: doors side by side in the back wall, on one red carpet."""

from collections.abc import Sequence
from enum import Enum, auto

import numpy as np

from ladderbox.levels.world_map import DEPTH, EXAMS_APART, Floor, Stop
from ladderbox.scene.art import Art
from ladderbox.scene.house.view import centred, lying, shaded, upright
from ladderbox.scene.quads import Quads, faded, joined, quads
from ladderbox.scene.themes import DAYLIGHT, GOLD, tint

DOOR_HEIGHT, _DOOR_WIDTH, _FRAME = 2.5, 1.26, 0.13
_CARPET, _BRAID, _TRIM = tint("#b5323f"), tint("#f0c060"), tint("#fff3dc")
_WOOD, _LOCKED_WOOD = tint("#d0844a"), tint("#857c98")


class Door(Enum):
    """How an exam's door looks."""

    LOCKED = auto()
    SHUT = auto()  # The exam can be played.
    OPEN = auto()  # It is passed.


def exam_span(floor: Floor) -> tuple[float, float]:
    """Return where a floor's exams begin and end, from west to east. With none, the span is empty."""
    xs = [exam.place[0] for exam in floor.exams]
    return (min(xs) - EXAMS_APART / 2, max(xs) + EXAMS_APART / 2) if xs else (np.inf, -np.inf)


def exam_quads(floor: Floor, doors: Sequence[Door]) -> Quads:
    """Return the carpet, and a door for each exam."""
    if not floor.exams:
        return joined()
    (west, east), y = exam_span(floor), floor.ladder[1]
    middle, width = (west + east) / 2, east - west
    return joined(
        lying((middle, y, DEPTH - 0.3), width, DEPTH - 0.3, colour=_BRAID),
        shaded(lying((middle, y, DEPTH - 0.45), width - 0.16, DEPTH - 0.45, colour=_CARPET), 1, 0.75),
        *map(_door, floor.exams, doors),
    )


def _door(exam: Stop, door: Door) -> Quads:
    x, y, _ = exam.place
    foot, trim = (x, y, 0), GOLD if exam.finale else _TRIM
    frame = upright(foot, _DOOR_WIDTH + 2 * _FRAME, DOOR_HEIGHT + _FRAME, Art.ARCHWAY, trim)
    if door is Door.OPEN:
        leaf = quads((x - _DOOR_WIDTH / 2, y, 0), (0.4, 0, 0.5), (0, DOOR_HEIGHT - 0.3, 0), Art.DOOR, _WOOD)
        return joined(
            frame,
            shaded(upright(foot, _DOOR_WIDTH, DOOR_HEIGHT, Art.ARCHWAY, tint("#ffdf8a")), 1.5, 1),
            centred((x, y + 0.9, 0), 4, Art.GLOW, faded(DAYLIGHT, 0.6)),
            leaf,
        )
    wood = _LOCKED_WOOD if door is Door.LOCKED else GOLD if exam.finale else _WOOD
    return joined(frame, shaded(upright(foot, _DOOR_WIDTH, DOOR_HEIGHT, Art.DOOR, wood), 1, 0.85))

"""Seeded levels that are as much work as the limits allow, or ten times the usual size."""

from dataclasses import replace
from typing import Any

import numpy as np

from benchmarks.rooms import random_room
from ladderbox.core.pieces import Fill
from ladderbox.core.room import LARGEST_ROOM, MOST_BOXES, Window
from ladderbox.core.space import Direction, Size
from ladderbox.levels.board import Board
from ladderbox.levels.limits import LARGEST_SIDE_LEVEL, MOST_PLATFORMS
from ladderbox.levels.puzzle import Puzzle
from ladderbox.platformer.replay import MOST_GOTOS, MOST_TICKS


def room(size: Size, boxes: int, climb: bool = False) -> Puzzle:
    """Return a puzzle whose window is too high to reach, so that a search must visit every position."""
    grid = random_room(2, size, boxes, 0.2, 3).grid()
    grid[grid.find(Fill.CRATE)[0]] = Fill.GOLD
    return Puzzle(Board.from_grid(grid, [Window(Direction.N, 5, size[1] - 1)], climb=climb))


def side_level(width: int, height: int, marks: str, share: float, **keys: Any) -> dict[str, Any]:
    """Return a side level's file, with a share of its cells filled from `marks`, and a far window."""
    random = np.random.default_rng(1)
    cells = np.where(random.random((height, width)) < share, random.choice(list(marks), (height, width)), ".")
    cells[-5:, :4], cells[-1] = ".", "#"
    cells[-2, 0], cells[0, -1] = "g", "w"
    abilities = ["double_jump", "wall_jump", "roll", "grapple"]
    return {"format": 1, "mode": "side", "rows": list(map("".join, cells)), "abilities": abilities, **keys}


def heavy_levels() -> dict[str, dict[str, Any]]:
    """Return the levels' files by name."""
    largest, (width, height) = room(LARGEST_ROOM, MOST_BOXES), LARGEST_SIDE_LEVEL
    platforms = [{"path": [[5, 7 + n], [900, 7 + n]], "width": 64} for n in range(MOST_PLATFORMS)]
    walled_in = side_level(width, height, "w", 0.9)
    walled_in["rows"][-7:-1] = ["#" * width, *["." * width] * 4, "g".ljust(width, ".")]
    return {
        "a room of 20 x 10 x 20": room((20, 10, 20), 12).document(),
        "a climb of 20 x 10 x 20": room((20, 10, 20), 12, climb=True).document(),
        "the largest room": largest.document(),
        "a million stored presses": replace(largest, solution="NESW" * 250_000).document(),
        "a side level of 400 x 160": side_level(400, 160, "##=", 0.08),
        "the largest side level": side_level(width, height, "##=^b~h@", 0.08, platforms=platforms),
        "crates in mid-air": side_level(width, height, "c", 0.0008),
        "a sky of anchors": side_level(width, height, "o", 0.9),
        "a sky of windows": walled_in,
        "a hundred clicks": side_level(400, 160, "##=", 0.08, solution="goto:399,159 " * MOST_GOTOS),
        "an hour of steps": side_level(400, 160, "##=", 0.08, solution="up:1 left:1 " * (MOST_TICKS // 2)),
    }

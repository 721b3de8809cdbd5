"""Boards as short text, for a bookmark whose presses would take long to work out again.

The cells are numbered, and each box is the gap from the last box's number and then its mark: "12c3c40g".
An "=" in front says that the gates are open.
"""

import re
import zlib
from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate, pairwise

from ladderbox.core.board import Board
from ladderbox.core.pieces import BOXES
from ladderbox.core.space import inside

_BY_MARK = {piece.mark: piece for piece in BOXES}
_GATES_OPEN = "="
_BOX = re.compile(r"([0-9]{1,9})([^0-9])")


def pack(board: Board) -> str:
    """Return where a board's boxes are, as text with no spaces."""
    width, _, depth = board.size
    boxes = sorted(((y * depth + z) * width + x, piece.mark) for (x, y, z), piece in board.placed)
    gaps = (f"{number - last}{mark}" for (last, _), (number, mark) in pairwise([(0, ""), *boxes]))
    return _GATES_OPEN * board.gates_open + "".join(gaps)


def unpack(text: str, start: Board) -> Board | None:
    """Return the room of `start` with the boxes in a text, or None if they could not be in that room."""
    (width, _, depth), boxes = start.size, _BOX.findall(text)
    numbers = list(accumulate(int(gap) for gap, _ in boxes))
    cells = [(number % width, number // width // depth, number // width % depth) for number in numbers]
    marks = [mark for _, mark in boxes]
    # The last cell is the highest, and no cell can be beyond a wall.
    if (cells and not inside(cells[-1], start.size)) or not _BY_MARK.keys() >= set(marks):
        return None
    room = start.room.opened if text.startswith(_GATES_OPEN) else start.room
    return replace(
        start, room=room, placed=frozenset(zip(cells, map(_BY_MARK.__getitem__, marks), strict=True))
    )


def sealed(steps: str, packed: Iterable[str]) -> str:
    """Return the packed board after each step as one text, behind a checksum of them and of the steps."""
    body = " ".join(packed)
    return f"{zlib.crc32((steps + body).encode(errors='replace'))} {body}"


def unsealed(steps: str, text: str, count: int) -> list[str] | None:
    """Return the packed board after each of `count` steps, or None if it is damaged or for other steps."""
    packed = text.split(" ")[1:]
    return packed if len(packed) == count and sealed(steps, packed) == text else None

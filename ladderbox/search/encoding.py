"""Turning a board into the kernel's integers and back, and refusing one that the kernel would get wrong."""

from collections.abc import Collection, Iterator
from dataclasses import fields
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.board import Board
from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.core.events import LEAVE, WALK, event_of
from ladderbox.core.pieces import BY_FILL
from ladderbox.core.room import Placed
from ladderbox.core.space import Cell, Direction, Size
from ladderbox.search import kernel
from ladderbox.search.kernel import (
    KIND_BITS,
    KNOWN_BLOCKS,
    KNOWN_BOXES,
    KNOWN_MARKERS,
    Ints,
    Layout,
    SearchState,
)

_KNOWN_PIECES = {*KNOWN_BLOCKS, *KNOWN_BOXES, *KNOWN_MARKERS}
_EVENT_BITS = [event_of(box, action) for box in KNOWN_BOXES for action in kernel.KNOWN_ACTIONS]
_EVENT_BITS += kernel.KNOWN_EVENTS
_KNOWN_FILLS = np.isin(np.arange(256), [kernel.AIR, *(piece.fill for piece in KNOWN_BLOCKS)])


def layout_of(board: Board, forbidden: Collection[str] = ()) -> Layout:
    """Return a board's room as the kernel reads it. Raise PuzzleError if it has anything unknown."""
    if unknown := _unknown_in(board):
        raise PuzzleError(*(Problem("", f"the solver cannot search a room with {name}") for name in unknown))
    room = board.room
    cells = room.grid.with_shell.transpose(1, 0, 2)
    _, width, depth = cells.shape
    markers = np.full(cells.size, kernel.SHELL, np.uint8)
    markers.reshape(cells.shape)[1:-1, 1:-1, 1:-1] = 0
    for cell, piece in room.markers:
        markers[index_of(cell, room.size)] |= 1 << KNOWN_MARKERS.index(piece)
    bits = (cells.size << KIND_BITS).bit_length()
    return Layout(
        np.stack([cells, room.opened.grid.with_shell.transpose(1, 0, 2)]).reshape(2, -1),
        markers,
        _lanes(room.size),
        np.array([way.step[0] * depth + way.step[2] for way in Direction], np.int64),
        up=width * depth,
        headroom=room.headroom,
        # No number of crates fills a sandbox's targets.
        target_count=-1 if room.sandbox else len(room.targets),
        button_count=len(room.buttons) if room.has_gates else 0,
        boxes=max(1, len(board.placed)),
        bits=bits,
        # Two bits hold the axis and the gates in the lane cache's keys.
        per_word=62 // bits,
        beds=np.array([index_of(bed, room.size) for bed in sorted(room.beds)], np.int64),
        climb=room.climb and not {WALK, LEAVE}.intersection(forbidden),
        forbidden=sum(1 << _EVENT_BITS.index(event) for event in set(forbidden)),
    )


def index_of(cell: Cell, size: Size) -> int:
    """Return a cell's index in the kernel's flattened grid."""
    x, y, z = cell
    return ((y + 1) * (size[0] + 2) + x + 1) * (size[2] + 2) + z + 1


def packed(board: Board, layout: Layout) -> list[int]:
    """Return the words of a board's position."""
    size, words = board.room.size, [0] * -(-layout.boxes // layout.per_word)
    boxes = [index_of(cell, size) << KIND_BITS | KNOWN_BOXES.index(piece) for cell, piece in board.placed]
    for rank, box in enumerate(sorted(boxes, reverse=True)):
        word, place = divmod(rank, layout.per_word)
        words[word] |= box << (layout.bits * place)
    # The layout may be that of an earlier board, whose gates were still shut.
    words[0] |= bool(layout.button_count and not board.room.has_gates) << kernel.OPEN_BIT
    return words


def unpacked(positions: Ints, layout: Layout) -> Iterator[tuple[Ints, Ints]]:
    """Yield the cells and the kinds of the positions' first boxes, then of their second, and so on.

    Where a box has left, its cell is 0 and its kind is a crate's.
    """
    for rank in range(layout.boxes):
        word, place = divmod(rank, layout.per_word)
        boxes = positions[..., word] >> layout.bits * place & (1 << layout.bits) - 1
        yield boxes >> KIND_BITS, boxes & kernel.KIND_MASK


def placed_in(position: Ints, layout: Layout, size: Size) -> frozenset[Placed]:
    """Return the boxes of one position."""
    placed = set()
    for cell, kind in unpacked(position, layout):
        y, on_floor = divmod(int(cell), layout.up)
        x, z = divmod(on_floor, size[2] + 2)
        placed.add(((x - 1, y - 1, z - 1), KNOWN_BOXES[kind]))
    return frozenset(box for box in placed if box[0][1] >= 0)


def as_views(room: Layout, search: SearchState, scratch: Ints) -> tuple[Any, Any, Any]:
    """Return the arguments of `expand` as memory views, which plain Python reads far faster than arrays.

    A view has no rows, so an array whose rows are handed about becomes a list of views. Growing the search
    moves its memory, and the views must then be made again.
    """

    def views(whole: Any, *by_rows: str) -> Any:
        arrays = {name: each for name, each in whole._asdict().items() if isinstance(each, np.ndarray)}
        return whole._replace(
            **{
                name: [row.data for row in each] if name in by_rows else each.data
                for name, each in arrays.items()
            }
        )

    return views(room, "cells", "lanes"), views(search, "walking"), [row.data for row in scratch]


def _unknown_in(board: Board) -> list[str]:
    """Return the names of the pieces, and of the fields not at their default, that the kernel lacks."""
    room = board.room
    pieces = {piece for _, piece in board.placed | room.markers}
    pieces.update(BY_FILL[fill] for fill in set(room.grid.cells[~_KNOWN_FILLS[room.grid.cells]].tolist()))
    return sorted(piece.one for piece in pieces - _KNOWN_PIECES) + [
        f'"{field.name}"'
        for whole in (board, room)
        for field in fields(whole)
        if field.name not in kernel.KNOWN_FIELDS and getattr(whole, field.name) != field.default
    ]


@lru_cache(maxsize=4)
def _lanes(size: Size) -> NDArray[np.uint8]:
    return np.indices((size[1] + 2, size[0] + 2, size[2] + 2), np.uint8)[1:].reshape(2, -1)

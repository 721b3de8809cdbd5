"""What can be done to a puzzle."""

import pytest

from ladderbox.core.pieces import CRATE, GOLD, STONE, TARGET
from ladderbox.editing.room_edits import new_room, with_piece

CELL = 3, 0, 1


@pytest.mark.parametrize(("piece", "targets"), [(CRATE, {CELL}), (GOLD, {CELL}), (STONE, set())])
def test_a_box_stands_on_a_target_and_a_block_takes_its_place(piece, targets):
    board = with_piece(with_piece(new_room(), TARGET, [CELL]), piece, [CELL]).start
    assert CELL in board.cells_of(piece)
    assert board.room.targets == targets

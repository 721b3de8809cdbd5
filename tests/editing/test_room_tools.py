"""Editing a puzzle with the pointer."""

import pytest

from ladderbox.core.pieces import CRATE, TARGET
from ladderbox.editing.editor import Editor
from ladderbox.editing.room_edits import new_room, with_piece
from ladderbox.editing.room_tools import RoomTools
from ladderbox.hosts.desktop.storage import DiskStorage
from tests.support.players import PatientWorker
from tests.support.pointer import choose, stroke

CELL = 3, 0, 1


@pytest.mark.parametrize(
    ("in_hand", "crates", "targets"), [("Stone", set(), {CELL}), ("Target", {CELL}, set())]
)
def test_a_right_click_takes_the_crate_off_a_target_unless_a_target_is_in_hand(in_hand, crates, targets):
    level = with_piece(with_piece(new_room(), CRATE, [CELL]), TARGET, [CELL])
    tools = RoomTools(Editor(level, PatientWorker(), DiskStorage()))
    choose(tools, in_hand)
    stroke(tools, (3.5, 1, 1.5), erasing=True)
    assert (tools.level.start.crates, tools.level.start.room.targets) == (crates, targets)

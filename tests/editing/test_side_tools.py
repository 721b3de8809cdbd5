"""Editing a side level with the pointer."""

from ladderbox.editing.commands import Command
from ladderbox.editing.editor import Editor
from ladderbox.editing.side_edits import new_side_level, resized
from ladderbox.editing.side_tools import SideTools
from ladderbox.hosts.desktop.storage import DiskStorage
from tests.support.players import PatientWorker
from tests.support.pointer import choose, rows, stroke


def test_a_drag_fills_a_rectangle_without_shift_until_fill_is_turned_off():
    tools = SideTools(Editor(resized(new_side_level(), (8, 4)), PatientWorker(), DiskStorage()))
    choose(tools, "Water")
    corners = (4.5, 1.5, 0), (6.5, 1.5, 0), (6.5, 3.5, 0)
    tools.act(Command.FILL)
    stroke(tools, *corners)
    assert rows(tools) == "....~~~. ....~~~. .g..~~~. ########"
    tools.act(Command.FILL)
    stroke(tools, *corners, erasing=True)
    assert rows(tools) == "....~~.. ....~~.. .g...... ########"

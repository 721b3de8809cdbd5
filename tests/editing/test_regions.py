"""Dragging pieces, selecting regions and resizing from any side, in both editors."""

import json
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import assume, given

import ladderbox
from ladderbox import Puzzle, PuzzleError
from ladderbox.editing import room_edits, side_edits
from ladderbox.editing.commands import Command
from ladderbox.editing.details import resize_rows
from ladderbox.editing.editor import Editor
from ladderbox.editing.regions.clips import Region, copied, replaced
from ladderbox.editing.room_tools import RoomTools
from ladderbox.editing.side_tools import SideTools
from ladderbox.hosts.desktop.storage import DiskStorage
from tests.support.players import PatientWorker
from tests.support.pointer import choose, rows, stones, stroke
from tests.support.rooms import bed_board, puzzle, recorded
from tests.support.strategies import seeds

ROOM = Puzzle(
    ladderbox.Board.from_layers([[".....", ".#c..", ".....", ".....", "g...."]], 3, glue=[(1, 1, 1)])
)


def selecting(level):
    tools = (RoomTools if isinstance(level, Puzzle) else SideTools)(
        Editor(level, PatientWorker(), DiskStorage())
    )
    choose(tools, "Select")
    return tools


def side(*marks, **keys):
    return ladderbox.loads(json.dumps({"format": 1, "mode": "side", "rows": marks} | keys))


def is_one_step(tools, before):
    tools.editor.document.undo()
    return tools.level == before


def middle(x, y):
    return x + 0.5, y + 0.5, 0


def test_a_piece_of_a_room_is_dragged_onto_a_face():
    tools = selecting(ROOM)
    stroke(tools, (2.5, 1, 1.5), (4.5, 0, 3.5), (1.5, 1, 1.5))
    assert (tools.level.start.crates, stones(tools)) == ({(1, 1, 1)}, [(1, 0, 1)])
    assert is_one_step(tools, ROOM)


def test_a_marker_and_a_window_are_dragged_too():
    tools = selecting(puzzle(glue=[[3, 0, 2]], windows=[{"wall": "north", "at": 0, "y": 2}]))
    stroke(tools, (3.5, 0, 2.5), (2.5, 1, 1.5))
    stroke(tools, (0.5, 2.5, 0), (2.5, 3.5, 0))
    assert (tools.level.start.glue, tools.level.start.windows) == ({(2, 1, 1)}, (("north", 2, 3),))


def test_a_region_of_a_room_is_moved_mirrored_and_deleted_each_in_one_step():
    tools = selecting(ROOM)
    stroke(tools, (1.5, 1, 1.5), (2.5, 1, 1.5), shift=True)
    assert tools.selection.region == Region((1, 0, 1), (2, 2, 1))
    stroke(tools, (2.5, 1, 1.5), (4.5, 1, 2.5))
    moved = tools.level
    assert (stones(tools), moved.start.crates, moved.start.glue) == ([(3, 0, 2)], {(4, 0, 2)}, {(3, 1, 2)})
    tools.act(Command.MIRROR)
    assert (stones(tools), tools.level.start.glue, tools.level.start.gold) == (
        [(4, 0, 2)],
        {(4, 1, 2)},
        {(0, 0, 4)},
    )
    assert is_one_step(tools, moved)
    tools.selection.delete()
    assert (stones(tools), tools.level.start.glue, tools.level.start.crates) == ([], set(), set())
    assert is_one_step(tools, moved)
    assert is_one_step(tools, ROOM)


def test_a_turning_selection_neither_destroys_nor_picks_up_what_it_passes_over():
    level = Puzzle(
        ladderbox.Board.from_layers([[".....", "..g..", ".##c.", ".....", "....."]], 2, glue=[(1, 1, 2)])
    )
    tools = selecting(level)
    tools.selection.select(Region((1, 0, 2), (3, 2, 1)))
    assert "covers 1 piece" in tools.act(Command.ROTATE)
    start = tools.level.start
    assert (stones(tools), start.boxes, start.glue) == ([(2, 0, 1), (2, 0, 2)], {(2, 0, 3): "c"}, {(2, 1, 1)})
    assert tools.act(Command.ROTATE) == ""
    assert tools.level.start.boxes == {(1, 0, 2): "c", (2, 0, 1): "g"}
    tools.act(Command.ROTATE_BACK)
    assert tools.level.start == start
    stroke(tools, (2.5, 1, 2.5), (4.5, 1, 2.5))
    assert tools.level.start.boxes == {(4, 0, 3): "c", (2, 0, 1): "g"}
    assert is_one_step(tools, replace(level, start=start))


def test_a_window_goes_with_the_selection_while_it_has_a_wall():
    windows = [{"wall": "north", "at": 0, "y": 2}, {"wall": "east", "at": 4, "y": 0}]
    tools = selecting(level := Puzzle.from_layers([["#....", *["....."] * 3, "g...."]], 3, windows=windows))
    stroke(tools, (1.5, 0, 1.5), (0.5, 1, 0.5), shift=True)
    assert (tools.act(Command.MIRROR), tools.level.start.windows) == ("", (("north", 1, 2), ("east", 4, 0)))
    assert "stayed behind" in tools.act(Command.ROTATE)
    assert tools.level.start.windows == level.start.windows
    tools.act(Command.ROTATE_BACK)
    tools.act(Command.ROTATE_BACK)
    assert (stones(tools), tools.level.start.windows[0]) == ([(0, 0, 0)], ("west", 0, 2))
    tools.selection.paste(tools.selection.copy())
    stroke(tools, (0.5, 0, 3.5))
    assert tools.level.start.windows == (("west", 0, 2), ("east", 4, 0))


def test_a_selection_that_cannot_turn_says_why_but_all_of_a_room_always_can():
    tools = selecting(level := puzzle(solution="NE"))
    tools.selection.select(Region((0, 0, 1), (4, 1, 1)))
    with pytest.raises(PuzzleError, match="rotated, it would be 4 deep, and the level is only 3"):
        tools.act(Command.ROTATE)
    assert tools.level == level
    tools.selection.select_all()
    tools.act(Command.ROTATE_BACK)
    assert (tools.level.solution, tools.level.wins(), tools.selection.region.size) == ("WN", True, (3, 4, 4))


def test_a_side_levels_selection_turns_and_its_platform_stays_level_and_on_the_grid():
    level = side(".....", ".....", ".....", "g^h..", platforms=[{"path": [[0, 2], [2, 2]], "width": 2}])
    tools = selecting(level)
    tools.selection.select(Region((0, 0, 0), (4, 4, 1)))
    tools.act(Command.ROTATE)
    assert (rows(tools), tools.level.start.platforms[0].path) == ("g.... ^.... h.... .....", ((2, 2), (2, 0)))
    for _ in range(3):
        tools.act(Command.ROTATE)
    assert tools.level == level


def test_a_clip_is_pasted_into_another_level_where_it_is_clicked():
    source, other = selecting(ROOM), selecting(empty := room_edits.new_room())
    source.selection.select(Region((1, 0, 1), (2, 2, 1)))
    other.selection.paste(clip := source.selection.copy())
    assert str(clip) == "#c\n\n.."
    other.act(Command.ROTATE)
    assert str(other.selection.pasting) == "#\nc\n\n.\n."
    other.act(Command.ROTATE)
    stroke(other, (3.5, 0, 0.5))
    assert (stones(other), other.level.start.crates, other.level.start.glue) == (
        [(3, 0, 0)],
        {(2, 0, 0)},
        {(3, 1, 0)},
    )
    assert is_one_step(other, empty)
    for level, message in (
        (side("g.w"), "from a room"),
        (room_edits.resized(ROOM, (1, 1, 1)), "2 wide, and the level is only 1"),
    ):
        with pytest.raises(PuzzleError, match=message):
            selecting(level).selection.paste(clip)


def test_a_side_levels_tiles_start_and_platforms_move_with_their_region():
    level = side("......", "......", "g^....", platforms=[{"path": [[0, 1], [1, 1]], "width": 1}])
    tools = selecting(level)
    stroke(tools, middle(0, 0), middle(1, 1), shift=True)
    stroke(tools, middle(1, 0), middle(5, 2))
    assert (rows(tools), tools.level.start.platforms[0].path) == ("...... ....g^ ......", ((4, 2), (5, 2)))
    tools.act(Command.MIRROR)
    assert (rows(tools), tools.level.start.platforms[0].path) == ("...... ....^g ......", ((5, 2), (4, 2)))
    tools.selection.paste(tools.selection.copy())
    stroke(tools, middle(1, 1))
    assert (rows(tools), len(tools.level.start.platforms)) == ("...... ....^g ^.....", 2)


def test_one_tile_or_platform_is_dragged_and_the_piece_under_the_pointer_is_chosen():
    level = side("....", "g.h.", platforms=[{"path": [[0, 1], [1, 1]], "width": 1}])
    tools = selecting(level)
    stroke(tools, middle(2, 0), middle(3, 1))
    stroke(tools, middle(0, 1), middle(1, 1))
    assert (rows(tools), tools.level.start.platforms[0].path) == ("...h g...", ((1, 1), (2, 1)))
    for each, point, name in (tools, middle(3, 1), "Ladder"), (selecting(ROOM), (1.5, 1, 1.5), "Glue"):
        each.pointer = tuple(each.projection.project(point)[:2])
        each.choose_piece_under_pointer()
        assert each.item.name == name


@given(seeds)
def test_cutting_and_pasting_in_place_or_turning_all_the_way_changes_nothing(seed):
    level = room_edits.changed(Puzzle(bed_board(seed)))
    width, height, depth = level.start.size
    assume(level.start.gold)
    region = Region((low := seed % width, 0, 0), (width - low, height, depth))
    clip = copied(level, region)
    for same in clip, clip.flipped(0).flipped(0), clip.turned().turned().flipped(0).flipped(2):
        assert replaced(level, region, same, region.low).start.boxes == level.start.boxes
        assert replaced(level, region, same, region.low).start.room == level.start.room


@pytest.mark.parametrize("row", range(6))
def test_a_room_grows_at_any_side_and_shrinks_back(row):
    level, record = recorded("bed-rooms.jsonl")[0]
    editor = Editor(level := replace(level, intended=record["solution"]), PatientWorker(), DiskStorage())
    resize_rows(editor)[row].step(1)
    shift = [int(row == 2 * axis) for axis in range(3)]
    assert editor.level.start.gold == {tuple(map(sum, zip(min(level.start.gold), shift, strict=True)))}
    assert (editor.level.problems(), sum(editor.level.start.size)) == ([], sum(level.start.size) + 1)
    if row == 2:
        assert editor.level.wins(editor.level.intended)
    resize_rows(editor)[row].step(-1)
    assert editor.level == level


def test_a_side_level_grows_at_its_left_and_bottom_with_its_solution():
    level = side("g..w", solution="goto:3.5,0.5", platforms=[{"path": [[1, 0], [1, 0]], "width": 1}])
    grown = partial(side_edits.resized, from_low_side=True)(level, (6, 2))
    assert (grown.document()["rows"], grown.solution) == (["..g..w", "######"], "goto:5.5,1.5")
    assert grown.start.platforms[0].path[0] == (3, 1)

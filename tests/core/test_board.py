"""Making one board from another."""

from dataclasses import dataclass, replace

from ladderbox.core import controller
from ladderbox.core.grid import Grid
from ladderbox.core.pieces import Fill
from ladderbox.core.room import Room, Window
from ladderbox.core.space import Direction
from ladderbox.editing import room_edits
from ladderbox.search.what_if import without
from tests.support.rooms import lane, puzzle


@dataclass(frozen=True)
class WindyRoom(Room):
    wind: int = 0


def test_a_field_that_is_added_later_is_carried_along():
    board = replace(puzzle().start, room=WindyRoom(puzzle().start.room.grid, wind=3))
    edited = room_edits.erased(replace(puzzle(), start=board), [(2, 0, 1)]).start
    others = board.turned(), board.mirrored(), board.resized((9, 2, 2)), without(board, (2, 0, 1)), edited
    assert [other.room.wind for other in others] == [3] * 5


def test_turning_is_clockwise_and_takes_windows_and_markers_too():
    turned = puzzle(targets=[[3, 0, 0]]).start.turned()
    assert (turned.room.size, turned.gold, turned.room.targets) == ((3, 4, 4), {(1, 0, 0)}, {(2, 0, 3)})
    assert turned.room.windows == (Window(Direction.S, 2, 2),)


def test_shrinking_cuts_off_what_no_longer_fits():
    small = puzzle(targets=[[3, 0, 0]]).start.resized((2, 2, 2))
    assert (small.gold, small.crates, small.room.markers, small.room.windows) == (
        {(0, 0, 1)},
        set(),
        set(),
        (),
    )


def test_a_won_board_stays_won_and_a_room_with_its_goal_removed_is_a_sandbox():
    start = lane("cg", window=0)
    assert start.after("E").turned().won
    assert without(start, (1, 0, 0)).room.sandbox


def test_a_stack_in_the_air_settles_whatever_is_on_top():
    for lower, upper in (Fill.GOLD, Fill.CRATE), (Fill.CRATE, Fill.GOLD):
        grid = Grid((1, 4, 1))
        grid[0, 2, 0], grid[0, 3, 0] = lower, upper
        grid.settle()
        assert grid.cells[0, :, 0].tolist() == [lower, upper, Fill.AIR, Fill.AIR]


def test_boxes_take_their_state_from_the_controller(monkeypatch):
    monkeypatch.setattr(controller, "next_state", lambda *_: controller.State.IDLE)
    assert not lane("c.").can_move(Direction.E)


def test_a_shift_moves_the_windows_and_markers_with_the_boxes():
    windows = [Window(Direction.E, 0, 2), Window(Direction.N, 1, 0)]
    board = puzzle(targets=[[3, 0, 0]]).start.changed(windows=windows).resized((6, 5, 6), (2, 1, 3))
    assert board.windows == (Window(Direction.E, 3, 3), Window(Direction.N, 3, 1))
    assert (board.gold, board.targets) == ({(2, 1, 4)}, {(5, 1, 3)})

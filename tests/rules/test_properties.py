"""What holds for every press in every room."""

from itertools import islice

from hypothesis import given, settings

from ladderbox.core.board import Board
from ladderbox.core.grid import Fill, Grid
from ladderbox.core.room import Window
from ladderbox.core.space import DOWN, UP, Direction, beside
from tests.support.rooms import boards, directions

many = settings(max_examples=300)


@many
@given(boards, directions)
def test_a_press_ends(board, direction):
    bound = 4 * sum(board.room.size) * len(board.crates | board.gold)
    assert len(list(islice(board.steps(direction), bound + 1))) <= bound


@many
@given(boards, directions)
def test_no_two_things_share_a_cell(board, direction):
    exits = {window.cell(board.room.size) for window in board.room.windows}
    gold = len(board.gold)
    for steps, tick in zip(board.steps(direction), board.ticks(direction.name), strict=True):
        gold -= sum(step.end in exits for step in steps)
        assert (len(tick.crates), len(tick.gold)) == (len(board.crates), gold)
        assert not tick.crates & tick.gold
        assert all(board.room.grid[cell] == Fill.AIR for cell in tick.crates | tick.gold)


@many
@given(boards, directions)
def test_nothing_rests_in_mid_air(board, direction):
    after = board.after(direction.name)
    grid = after.grid()
    assert all(grid[beside(cell, DOWN)] != Fill.AIR for cell in after.crates | after.gold)


@many
@given(boards, directions)
def test_no_box_moves_against_the_press(board, direction):
    for tick in board.steps(direction):
        for start, end, _ in tick:
            assert end in [beside(start, step) for step in (direction.step, UP, DOWN)]


@many
@given(boards, directions)
def test_can_move_foretells_the_press(board, direction):
    assert board.can_move(direction) == (board.after(direction.name) != board)


def transformed(board, size, move_cell, move_wall):
    grid, old = Grid(size), board.grid()
    for fill in Fill.STONE, Fill.CRATE, Fill.GOLD:
        for cell in old.find(fill):
            grid[move_cell(*cell)] = fill
    windows = []
    for window in board.room.windows:
        wall, cell = move_wall(window.wall), move_cell(*window.cell(board.room.size))
        windows.append(Window(wall, cell[wall.across], cell[1]))
    return Board.from_grid(
        grid, windows, [move_cell(*cell) for cell in board.room.targets], board.room.headroom
    )


def check_symmetry(board, direction, size, move_cell, move_wall):
    twin = transformed(board, size, move_cell, move_wall)
    for ours, theirs in zip(board.ticks(direction.name), twin.ticks(move_wall(direction).name), strict=True):
        assert {move_cell(*cell) for cell in ours.crates} == theirs.crates
        assert {move_cell(*cell) for cell in ours.gold} == theirs.gold


@many
@given(boards, directions)
def test_turning_the_room_turns_the_result(board, direction):
    width, height, depth = board.room.size
    size = depth, height, width
    check_symmetry(board, direction, size, lambda x, y, z: (depth - 1 - z, y, x), lambda wall: wall.turned(1))


@many
@given(boards, directions)
def test_mirroring_the_room_mirrors_the_result(board, direction):
    size = board.room.size
    swap = {Direction.E: Direction.W, Direction.W: Direction.E}
    check_symmetry(board, direction, size, lambda x, y, z: (size[0] - 1 - x, y, z), lambda d: swap.get(d, d))

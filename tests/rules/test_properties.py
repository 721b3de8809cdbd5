"""What holds for every press in every room."""

from itertools import cycle, islice

from ladderbox.core.pieces import Fill
from ladderbox.core.space import DOWN, UP, Direction, beside
from tests.support.rooms import random_board

BOARDS = [random_board(seed) for seed in range(300)]


def many(check):
    """Make a test that checks one press in each of many seeded rooms."""

    def test():
        for board, direction in zip(BOARDS, cycle(Direction)):
            check(board, direction)

    return test


@many
def test_a_press_ends(board, direction):
    bound = 4 * sum(board.room.size) * len(board.crates | board.gold)
    assert len(list(islice(board.steps(direction), bound + 1))) <= bound


@many
def test_no_two_things_share_a_cell(board, direction):
    exits = {window.cell(board.room.size) for window in board.room.windows}
    gold = len(board.gold)
    for steps, tick in zip(board.steps(direction), board.ticks(direction.name), strict=True):
        gold -= sum(step.end in exits for step in steps)
        assert (len(tick.crates), len(tick.gold)) == (len(board.crates), gold)
        assert not tick.crates & tick.gold
        assert all(board.room.grid[cell] == Fill.AIR for cell in tick.crates | tick.gold)


@many
def test_nothing_rests_in_mid_air(board, direction):
    after = board.after(direction.name)
    grid = after.grid()
    assert all(grid[beside(cell, DOWN)] != Fill.AIR for cell in after.crates | after.gold)


@many
def test_no_box_moves_against_the_press(board, direction):
    for tick in board.steps(direction):
        for start, end, _ in tick:
            assert end in [beside(start, step) for step in (direction.step, UP, DOWN)]


@many
def test_can_move_foretells_the_press(board, direction):
    assert board.can_move(direction) == (board.after(direction.name) != board)


@many
def test_turning_the_room_turns_the_result(board, direction):
    theirs = board.turned().ticks(direction.turned(1).name)
    assert [tick.turned() for tick in board.ticks(direction.name)] == theirs


@many
def test_mirroring_the_room_mirrors_the_result(board, direction):
    theirs = board.mirrored().ticks(dict(zip("NESW", "WSEN", strict=True))[direction.name])
    assert [tick.mirrored() for tick in board.ticks(direction.name)] == theirs

"""What holds for every press in every room."""

from itertools import cycle, islice, pairwise

from ladderbox.core.pieces import Fill
from ladderbox.core.space import DOWN, UP, Direction, beside, inside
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
    motions = [tick.motions for tick in board.steps(direction) if tick.motions]
    for steps, tick in zip(motions, board.ticks(direction.name), strict=True):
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
        for moved in tick.motions:
            assert moved.end in [beside(moved.start, step) for step in (direction.step, UP, DOWN)]


@many
def test_can_move_foretells_the_press(board, direction):
    assert board.can_move(direction) == (board.after(direction.name) != board)


@many
def test_a_trace_has_every_box_and_agrees_with_the_ticks(board, direction):
    trace, here = board.trace(direction.name), dict(board.boxes)
    moving = []
    for tick in trace:
        assert {step.start: step.mark for step in tick} == here
        assert [step.box for step in tick] == sorted({step.box for step in tick})
        here = {step.end: step.mark for step in tick if inside(step.end, board.size)}
        if any(step.state != "idle" for step in tick):
            moving.append(here)
    assert moving == [tick.boxes for tick in board.ticks(direction.name)]
    assert board.won or all(step.state == "idle" for step in trace[-1])
    for number in range(len(board.boxes)):
        steps = [step for tick in trace for step in tick if step.box == number]
        assert all(one.end == following.start for one, following in pairwise(steps))
        assert [step for step in steps if step.stopped_by] == [s for s in steps if s.state == "idle"][:1]


@many
def test_turning_the_room_turns_the_result(board, direction):
    theirs = board.turned().ticks(direction.turned(1).name)
    assert [tick.turned() for tick in board.ticks(direction.name)] == theirs


@many
def test_mirroring_the_room_mirrors_the_result(board, direction):
    theirs = board.mirrored().ticks(dict(zip("NESW", "WSEN", strict=True))[direction.name])
    assert [tick.mirrored() for tick in board.ticks(direction.name)] == theirs

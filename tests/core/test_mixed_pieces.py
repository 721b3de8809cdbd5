"""What holds for every press when all the pieces are mixed, and the cases of an independent model."""

import random
from collections import Counter
from itertools import islice

import pytest

import ladderbox
from benchmarks.plain_search import PlainSearch
from ladderbox.core.pieces import Fill
from ladderbox.core.space import DOWN, Direction, beside, inside
from ladderbox.play.packed_boards import pack, unpack
from ladderbox.search.budget import Budget
from ladderbox.search.solver import solve_board
from tests.support.kernel_check import check_against_the_rules
from tests.support.rooms import mixed_board, recorded


def presses(count=120):
    """Yield each board and press of a few random presses in each of some rooms."""
    for seed in range(count):
        board = mixed_board(seed)
        for direction in random.Random(seed).choices(list(Direction), k=4):
            yield board, direction
            board = board.after(direction.name)


PRESSES = list(presses())


def test_the_sample_has_both_headrooms_gates_that_open_and_boxes_in_glue():
    after = [(board, board.after(direction.name)) for board, direction in PRESSES]
    assert {board.headroom for board, _ in after} == {1, 2}
    assert sum(new.gates_open and not old.gates_open for old, new in after) > 15
    assert sum(bool(new.glue & new.box_cells) for _, new in after) > 50


def test_every_press_ends_at_rest_with_no_box_lost_or_doubled():
    for board, direction in PRESSES:
        bound = 4 * sum(board.size) * (len(board.placed) + 1)
        ticks = list(islice(board.steps(direction), bound + 1))
        left = sum(not inside(step.end, board.size) for tick in ticks for step in tick)
        after, grid = board.moved(ticks), board.moved(ticks).grid()
        assert len(ticks) <= bound
        assert Counter(after.boxes.values()) + Counter(g=left) == Counter(board.boxes.values())
        assert all(after.room.grid[cell] == Fill.AIR for cell in after.boxes)
        assert all(grid[beside(cell, DOWN)] != Fill.AIR or mark == "o" for cell, mark in after.boxes.items())
        assert after.gates_open == (board.gates_open or (board.room.has_gates and is_held_down(after)))


def is_held_down(board):
    return bool(board.buttons) and board.buttons <= board.box_cells


def test_lanes_do_not_meet():
    for board, direction in PRESSES:
        # With no button the gates stay as they are, and with no goal no lane is won by itself.
        whole = ladderbox.Board.from_grid(board.grid(), glue=board.glue, headroom=board.headroom)
        ends = set()
        for at in range(board.size[direction.across]):
            grid = whole.room.grid.copy()
            for cell, piece in whole.placed:
                grid[cell] = piece.fill if cell[direction.across] == at else Fill.AIR
            lane = ladderbox.Board.from_grid(grid, glue=board.glue, headroom=board.headroom)
            ends |= lane.after(direction.name).placed
        assert ends == whole.after(direction.name).placed


def test_a_turned_room_gives_the_turned_result():
    for board, direction in PRESSES[::2]:
        theirs = board.turned().ticks(direction.turned(1).name)
        assert [tick.turned() for tick in board.ticks(direction.name)] == theirs


def test_the_kernel_and_the_two_plain_searches_equal_the_rules(rounds):
    for seed in range(rounds(60, 600)):
        board = mixed_board(seed, 4, 5)
        check_against_the_rules(board, 25)
        found = ladderbox.solve(board, positions=150)
        if seed % 3 == 0 and found.status != "gave_up" and not (board.room.sandbox or board.won):
            assert PlainSearch(board).run() == (found.moves, found.positions)
            assert solve_board(board, Budget(plain=True)) == found


def test_recorded_presses_match_tick_for_tick():
    records = recorded("piece-presses.jsonl")
    assert len(records) == 60
    for level, record in records:
        board = level.start.after(record["before"])
        ticks = [
            [[*cell, mark] for cell, mark in tick.boxes.items()] for tick in board.ticks(record["press"])
        ]
        assert (ticks, board.after(record["press"]).gates_open) == (record["ticks"], record["gates_open"])


@pytest.mark.parametrize(("level", "record"), recorded("piece-rooms.jsonl"), ids=lambda _: "")
def test_recorded_rooms_have_their_par(level, record):
    assert ladderbox.solve(level).par == record["par"]
    assert record["par"] is None or level.wins(record["solution"])


def test_a_saved_place_keeps_every_piece_and_the_state_of_the_gates():
    for board, direction in PRESSES:
        after = board.after(direction.name)
        assert unpack(pack(after), board) == after

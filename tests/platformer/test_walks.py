"""The two rules for walks hold the real hero between them, and the searches follow the generous one."""

import random

import pytest
from hypothesis import assume, given

import ladderbox
from ladderbox import Board, Puzzle, Window
from ladderbox.core.grid import Grid
from ladderbox.core.pieces import BED, WINDOW, Fill
from ladderbox.core.space import Direction
from ladderbox.platformer.buttons import JUMP, LEFT, RIGHT
from ladderbox.platformer.navigation.places import PlaceKind, place_of
from ladderbox.platformer.replay import Hold, play, replayed
from ladderbox.platformer.walking.lanes import Lane, lane_course, walking_grid
from ladderbox.platformer.walking.reach import cautious, generous, reach
from ladderbox.platformer.walking.walks import route_of, walks_of
from ladderbox.platformer.world import World
from ladderbox.search.budget import Budget
from ladderbox.search.routes import solve_course
from ladderbox.search.solver import solve_board
from tests.support.courses import course
from tests.support.kernel_check import check_against_the_rules
from tests.support.rooms import bed_board, recorded
from tests.support.strategies import seeds

BED_ROOMS = recorded("bed-rooms.jsonl")


def random_lane(rng):
    width, height = rng.randint(2, 9), rng.randint(2, 8)
    grid = Grid((width, height, 1))
    for _ in range(int(width * height * rng.uniform(0.05, 0.4))):
        grid[rng.randrange(width), rng.randrange(height), 0] = Fill.STONE
    stands = [(x, y, z) for x, y, z in grid.find(Fill.AIR) if grid[x, y - 1, z] == Fill.STONE]
    assume(stands)
    grid[rng.choice(stands)] = Fill.GOLD
    return Board.from_grid(grid, [Window(Direction[rng.choice("EW")], 0, rng.randrange(height))])


@given(seeds)
def test_random_buttons_never_take_the_hero_beyond_the_generous_rule(seed):
    board = random_lane(rng := random.Random(seed))
    grid, start = walking_grid(board), min(board.gold)
    claimed = set(reach(generous, grid, start, [0]))
    buttons = [
        Hold(rng.choice([0, LEFT, RIGHT]) | rng.choice([0, JUMP, JUMP]), rng.randint(1, 25))
        for _ in range(60)
    ]
    for world in play(World(lane_course(grid, start, 0)), buttons):
        if world.won:
            assert claimed & board.cells_of(WINDOW)
        elif (place := place_of(world)) and place.kind is PlaceKind.GROUND:
            assert Lane(0, 0).cell(place.column - 1, place.row) in claimed


@given(seeds)
def test_every_cautious_walk_flies_and_its_legs_join_up(seed):
    board = bed_board(seed, 6)
    grid = walking_grid(board)
    for walk in walks_of(board, cautious):
        assert walk in walks_of(board)
        here = min(board.gold)
        for leg in route_of(board, walk):
            world = replayed(lane_course(grid, here, leg.lane.axis), leg.replay)
            place = place_of(world)
            here = None if world.won else leg.lane.cell(place.column - 1, place.row)
        assert here == walk.bed


@given(seeds)
def test_the_kernel_makes_the_same_walks_among_all_the_pieces(seed):
    check_against_the_rules(bed_board(seed), 60)


@given(seeds)
def test_the_plain_search_gives_the_same_answer(seed):
    board = bed_board(seed, 4)
    plain = solve_board(board, Budget(positions=150, plain=True))
    assume("limit" not in plain.reason)
    compiled = ladderbox.solve(Puzzle(board))
    assert (plain.status, plain.moves, plain.exact) == (compiled.status, compiled.moves, compiled.exact)


@pytest.mark.parametrize(("level", "record"), BED_ROOMS, ids=range(len(BED_ROOMS)))
def test_a_recorded_room_gets_its_par_exactly(level, record):
    result = ladderbox.solve(level)
    assert (result.par, result.exact) == (record["par"], True)
    assert level.wins(record["solution"])
    assert level.wins(result.moves)


@pytest.mark.parametrize(
    ("step", "window", "won"), [(0, 3, True), (0, 4, False), (2, 5, True), (3, 5, False)]
)
def test_a_walk_and_a_side_level_have_the_same_jump(step, window, won):
    rows = ["..##" if y < step else "...." for y in range(8)]
    rows[0] = "g" + rows[0][1:]
    lane = Board.from_side(*rows[::-1])
    room = Board.from_grid(lane.grid(), [Window(Direction.E, 0, window)]).changed(markers=[((0, 0, 0), BED)])
    side = course(" ".join([row + ("w" if y == window else "#") for y, row in enumerate(rows)][::-1]))
    assert ("(out)" in room.moves()) == won
    assert (solve_course(side, Budget(), 20_000).moves is not None) == won

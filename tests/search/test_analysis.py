"""The author's report."""

import random

import pytest
from hypothesis import assume, given

import ladderbox
from ladderbox import Puzzle
from ladderbox.core.pieces import GOLD, WINDOW
from ladderbox.search.analysis import RANDOM_PRESSES, analyze
from ladderbox.search.budget import Budget
from ladderbox.search.mechanics import mechanics_used
from ladderbox.search.visibility import hidden_things
from ladderbox.search.what_if import window_pars
from tests.support import bundled
from tests.support.commands import run, saved
from tests.support.rooms import UNSOLVABLE, lane, puzzle, random_board
from tests.support.strategies import fewer_examples, seeds

NORTH_EAST = [{"wall": "north", "at": 2, "y": 0}]


def test_a_room_small_enough_to_count():
    # Four corners and the win. NEN and EN both end at the window, but only EN is shortest.
    level = puzzle(size=[3, 1, 3], layers=[["...", "...", "g.."]], windows=NORTH_EAST)
    report = analyze(level, Budget())
    assert (report.positions, report.shortest_solutions, report.lost_share) == (5, 1, 0)


def test_two_ways_round_are_two_solutions():
    level = puzzle(size=[3, 1, 3], layers=[["...", "...", "c.."]], windows=[], targets=[[2, 0, 0]])
    assert analyze(level, Budget()).shortest_solutions == 2


def test_half_of_random_players_jump_off_the_wrong_side():
    report = analyze(Puzzle(lane(".g. .#. .#.", window=0)), Budget())
    assert (report.positions, report.random_win_chance) == (3, 0.5)
    assert report.lost_share == pytest.approx(1 / 3)


def test_the_chance_matches_random_play():
    level, rng, wins = puzzle(), random.Random(1), 0
    moves = {}
    for _ in range(2000):
        board = level.start
        for _ in range(RANDOM_PRESSES):
            if board not in moves:
                moves[board] = [after for press in "NESW" if (after := board.after(press)) != board] or [
                    board
                ]
            board = rng.choice(moves[board])
        wins += board.won
    assert analyze(level, Budget()).random_win_chance == pytest.approx(wins / 2000, abs=0.035)


def test_needless_pieces():
    report = analyze(puzzle(layers=[["....", "g.#.", ".c.."]]), Budget())
    assert (report.needless_stones, report.needless_crates) == ([(2, 0, 1)], [])
    assert analyze(Puzzle(lane("c.g", window=0)), Budget()).needless_crates == [(0, 0, 0)]


@pytest.mark.parametrize(
    ("picture", "used"),
    [
        ("c..", []),
        (".... c#..", ["hop_on_stone", "fall"]),
        ("... c.c", ["hop_on_box"]),
        ("c.. c..", ["ride"]),
        ("..#. c.#. c...", ["fall", "ride", "swept_off"]),
    ],
)
def test_mechanics(picture, used):
    assert mechanics_used(lane(picture), "E") == used


def test_oddities_are_noticed_but_rare():
    odd = sum("oddity" in mechanics_used(random_board(seed), "NESW") for seed in range(300))
    assert 0 < odd < 60


def test_hidden_things():
    layers = [["g..", ".#.", "..c"], ["...", ".#.", "..."]]
    level = puzzle(size=[3, 3, 3], layers=layers, windows=[{"wall": "east", "at": 0, "y": 0}])
    assert hidden_things(level.start) == [(GOLD, (0, 0, 0))]
    walled = puzzle(size=[3, 3, 3], layers=[["..#", "...", "g.."]], windows=NORTH_EAST)
    assert hidden_things(walled.start) == [(WINDOW, (2, 0, -1))]


@fewer_examples
@given(seeds)
def test_window_pars_match_solving_each_room(seed):
    board = random_board(seed, 4, 5)
    assume(board.gold)
    for window, par in window_pars(board, Budget()):
        moved = board.changed(windows=[window])
        assert (par and par.moves) == ladderbox.solve(Puzzle(moved)).par


def test_the_analyze_command(tmp_path):
    report = run("analyze", saved(tmp_path), "--json").json
    assert {"wall": "east", "at": 0, "y": 2, "par": 2} in report["window_pars"]
    assert (report["par"], report["mechanics"]) == (2, ["hop_on_box"])
    assert "2*" in run("analyze", saved(tmp_path)).out
    assert run("analyze", saved(tmp_path, **UNSOLVABLE)).status == 1
    cut_short = run("analyze", saved(tmp_path), "--positions", 12, "--json")
    assert (cut_short.status, cut_short.json["par"], cut_short.json["positions"]) == (3, 2, None)


def test_difficulty_tells_the_first_room_from_the_last():
    first, last = bundled.level("Daylight"), bundled.level("Saving grace")
    assert analyze(first, Budget()).difficulty < 2 < 7 < analyze(last, Budget()).difficulty

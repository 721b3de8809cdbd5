"""The compiled search, held against the rules, a plain search and the recorded solutions."""

import random
import signal
import subprocess
import sys
from dataclasses import dataclass, replace

import pytest
from hypothesis import assume, given

import ladderbox
from benchmarks.plain_search import PlainSearch
from benchmarks.rooms import random_room
from ladderbox import Puzzle
from ladderbox.core.pieces import Kind, Piece
from ladderbox.core.room import Room
from ladderbox.core.space import Direction
from ladderbox.levels.writing import dumps
from ladderbox.search.advice import advise
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.exploration import Exploration
from ladderbox.search.generating.generator import generate
from ladderbox.search.generating.generator_spec import GeneratorSpec
from ladderbox.search.result import Advice
from ladderbox.search.solver import solve_board
from tests.support import bundled
from tests.support.commands import run, saved
from tests.support.kernel_check import check_against_the_rules
from tests.support.rooms import UNSOLVABLE, endless_room, lane, puzzle, random_board, recorded
from tests.support.strategies import boards, seeds


@given(boards)
def test_the_kernel_presses_as_the_rules_do(board):
    check_against_the_rules(board, 25)


def test_the_kernel_with_the_most_boxes_in_the_largest_room_and_in_one_lane():
    check_against_the_rules(endless_room().start, 7)
    check_against_the_rules(lane("." * 64 + " " + ("c" * 31 + "." * 33 + " ") * 8 + "g" * 8 + "#" * 56, 0), 6)


@given(seeds)
def test_it_agrees_with_a_plain_search(seed):
    board = random_board(seed, 5, 5)
    assume(not board.won and not board.room.sandbox)
    result = ladderbox.solve(Puzzle(board))
    assert (result.moves, result.positions) == PlainSearch(board).run()
    assert result.status == ("solved" if result.moves else "unsolvable")


def test_it_counts_right_as_its_tables_grow():
    board = random_room(7, (8, 8, 8), 6, 0.3, 3)
    search = Exploration(board, Budget())
    search.run()
    assert search.count == PlainSearch(board).run()[1] > 3100


def test_it_agrees_with_the_recorded_solutions():
    for level, record in recorded("solved.jsonl"):
        result = ladderbox.solve(level)
        assert (result.moves, result.par) == (record["solution"], record["par"])


def test_unsolvable_is_said_only_with_the_last_position_seen():
    level = puzzle(**UNSOLVABLE)
    all_of_them = ladderbox.solve(level).positions
    assert ladderbox.solve(level, positions=all_of_them).status == "unsolvable"
    assert ladderbox.solve(level, positions=all_of_them - 1).status == "gave_up"


@pytest.mark.parametrize(
    ("limit", "named"),
    [({"seconds": 0.1}, "seconds"), ({"positions": 50}, "positions"), ({"megabytes": 0.1}, "MB")],
)
def test_each_budget_gives_up_by_name(limit, named):
    result = ladderbox.solve(endless_room(), **limit)
    assert (result.status, result.moves, result.par) == ("gave_up", None, None)
    assert named in result.reason


@dataclass(frozen=True)
class WindyRoom(Room):
    wind: int = 0


def test_the_kernel_refuses_what_it_does_not_know():
    board = puzzle().start
    unknown = {
        "a trap": board.changed(markers=[((0, 0, 0), Piece("trap", Kind.MARKER))]),
        "an egg": replace(board, placed=board.placed | {((0, 0, 0), Piece("egg", Kind.BOX))}),
        '"wind"': replace(board, room=WindyRoom(board.room.grid, board.room.windows, wind=1)),
    }
    for name, strange in unknown.items():
        with pytest.raises(ladderbox.PuzzleError, match=f"cannot search a room with {name}"):
            ladderbox.solve(Puzzle(strange))


def test_moves_that_do_not_win_by_the_rules_are_never_given_out(monkeypatch):
    real = Exploration.moves_to
    monkeypatch.setattr(Exploration, "moves_to", lambda *arguments: real(*arguments)[::-1] + [Direction.S])
    result = ladderbox.solve(puzzle())
    assert (result.status, result.moves) == ("gave_up", None)
    assert "did not win" in result.reason
    with pytest.raises(GaveUpError, match="did not win"):
        generate(GeneratorSpec(min_par=3), Budget(), jobs=1)


def test_the_solve_command(tmp_path):
    outcome = run("solve", saved(tmp_path), "--json")
    assert (outcome.status, outcome.json["moves"], outcome.json["par"]) == (0, "NE", 2)
    assert run("solve", saved(tmp_path), "--positions", 1).status == 3
    assert run("solve", saved(tmp_path), "--seconds", "nan").status == 2
    outcome = run("solve", saved(tmp_path, **UNSOLVABLE), "--json")
    assert (outcome.status, outcome.json["status"], outcome.json["par"]) == (1, "unsolvable", None)


# Windows cannot send Ctrl+C to one process. It delivers one by raising SIGINT on a new thread, as this does.
INTERRUPTS_ITSELF = """
import os, signal, sys, threading, time
from ladderbox.cli import main

def interrupt():
    while not os.path.exists(sys.argv[-1] + ".stop"):
        time.sleep(0.02)
    signal.raise_signal(signal.SIGINT)

threading.Thread(target=interrupt, daemon=True).start()
main()
"""


# A second run finds the kernel in the cache, so it says nothing of compiling.
@pytest.mark.parametrize(("compiled", "first_line"), [(True, "positions"), (False, "Compiling")])
def test_a_long_wait_is_announced_and_ctrl_c_ends_it_cleanly(tmp_path, monkeypatch, compiled, first_line):
    ladderbox.solve(puzzle())
    if not compiled:
        monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    (tmp_path / "a.json").write_text(dumps(endless_room()))
    program = ["-c", INTERRUPTS_ITSELF] if sys.platform == "win32" else ["-m", "ladderbox"]
    command = [sys.executable, *program, "solve", tmp_path / "a.json"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert first_line in process.stderr.readline()
        if sys.platform == "win32":
            (tmp_path / "a.json.stop").touch()
        else:
            process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == ("Stopped.\n", 130)


@pytest.mark.parametrize("title", ["Not yet", "Bed hopping", "North face", "Elder first"])
def test_the_rewind_is_what_solving_each_earlier_position_gives(title):
    start, rng, rewinds = ladderbox.load(bundled.file(title)).start, random.Random(1), []
    for _ in range(4):
        path = [start]
        for _ in range(12):
            path.append(rng.choice([path[-1], *path[-1].moves().values()]))
        results = [solve_board(board, Budget()) for board in reversed(path)]
        rewind, won = next((back, each) for back, each in enumerate(results) if each.status == "solved")
        assert advise(path, Budget()) == (Advice(results[0], rewind, won.moves) if rewind else Advice(won))
        rewinds.append(rewind)
    assert any(rewinds)

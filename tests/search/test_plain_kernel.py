"""The kernel as plain Python, held against its compiled copy."""

import random

import pytest
from hypothesis import assume, given

import ladderbox
from ladderbox.search.advice import advise
from ladderbox.search.budget import Budget
from ladderbox.search.solver import solve_board
from tests.support import bundled
from tests.support.commands import run, spawn
from tests.support.rooms import ROOT, endless_room, puzzle, random_board
from tests.support.strategies import seeds

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
WITHOUT_NUMBA = "import sys; sys.modules['numba'] = None; from ladderbox.cli import main; main()"


def wander(board, seed, presses):
    path = [board]
    for press in random.Random(seed).choices("NESW", k=presses):
        path.append(path[-1].after(press))
    return path


def test_every_bundled_room_gets_the_same_result():
    for room in bundled.rooms():
        plain = solve_board(room.start, Budget(600, plain=True))
        assert plain == ladderbox.solve(room, seconds=600), room.title


@given(seeds)
def test_random_rooms_get_the_same_advice(seed):
    path = wander(random_board(seed, 5, 5), seed, seed % 8)
    expected = advise(path, Budget())
    assume(expected.result.positions < 1000)
    assert advise(path, Budget(plain=True)) == expected


def test_the_largest_room_is_given_up_on():
    assert "seconds" in solve_board(endless_room().start, Budget(seconds=0.05, plain=True)).reason


@pytest.mark.parametrize("command", ["solve", "check", "analyze"])
def test_a_command_says_the_same_without_numba(tmp_path, command):
    (file := tmp_path / "room.json").write_text(ladderbox.dumps(puzzle()))
    assert spawn("-c", WITHOUT_NUMBA, command, file, cwd=ROOT) == (0, run(command, file).out, "")


def test_a_seed_gives_the_same_room_without_numba(tmp_path):
    words = "--size 5x4x5 --crates 1 --min-par 4 --force gold.ride --seed 1 --seconds 600"
    assert run("generate", "-o", tmp_path / "a.json", *words.split()).status == 0
    plain = spawn("-c", WITHOUT_NUMBA, "generate", "-o", tmp_path / "b.json", *words.split(), cwd=ROOT)
    assert (plain.status, plain.err.count("Warning")) == (0, 0)
    assert (tmp_path / "b.json").read_text() == (tmp_path / "a.json").read_text()

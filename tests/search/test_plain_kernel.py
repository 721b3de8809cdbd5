"""The kernel as plain Python, held against its compiled copy."""

import json
import random
import sys
from types import SimpleNamespace

import pytest
from hypothesis import assume, given

import ladderbox
from ladderbox.levels.board import Board
from ladderbox.search import exploration, kernel
from ladderbox.search.advice import advise
from ladderbox.search.budget import Budget
from ladderbox.search.exploration import Exploration
from ladderbox.search.generating.generator import generate
from ladderbox.search.generating.generator_spec import GeneratorSpec
from ladderbox.search.solver import solve_board
from tests.support import bundled
from tests.support.commands import run, spawn
from tests.support.rooms import endless_room, puzzle, random_board
from tests.support.strategies import seeds

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
WITHOUT_NUMBA = """
import json, sys
sys.modules["numba"] = None
from tests.support.commands import run
for words in json.loads(sys.argv[1]):
    status, out, err = run(*words)
    assert (status, err) == (0, "")
    print(out, end="")
"""


def wander(board, seed, presses):
    path = [board]
    for press in random.Random(seed).choices("NESW", k=presses):
        path.append(path[-1].after(press))
    return path


def test_bundled_rooms_get_the_same_result(rounds):
    for room in bundled.rooms()[:: rounds(3, 1)]:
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


def test_the_commands_say_the_same_without_numba(tmp_path):
    (file := tmp_path / "room.json").write_text(ladderbox.dumps(puzzle()))
    commands = [[name, str(file)] for name in ("solve", "check", "analyze")]
    expected = "".join(run(*words).out for words in commands)
    assert spawn("-c", WITHOUT_NUMBA, json.dumps(commands)) == (0, expected, "")


def test_it_is_used_if_the_compilers_library_cannot_be_loaded(monkeypatch):
    def refuse(name, *_):
        if name == "ladderbox.search.compiling":
            raise OSError("could not load libllvmlite.so")

    monkeypatch.setattr(exploration, "_fastest", None)
    monkeypatch.delitem(sys.modules, "ladderbox.search.compiling", raising=False)
    monkeypatch.setattr(sys, "meta_path", [SimpleNamespace(find_spec=refuse), *sys.meta_path])
    assert exploration.load_kernel(Budget()) is kernel


def test_a_crowded_lane_does_not_overflow():
    board = Board.from_side(*["c" * 16 + "..."] * 3, "g" + "c" * 15 + "...")
    plain, compiled = (Exploration(board, Budget(plain=plain)) for plain in (True, False))
    for search in plain, compiled:
        search.run(deepest=2)
    assert plain.count > 1
    assert plain.state.positions.tolist() == compiled.state.positions.tolist()


def test_a_seed_gives_the_same_room_with_the_plain_kernel():
    spec = GeneratorSpec(size=(4, 3, 4), crates=1, min_par=4, forced=("gold.ride",), seed=1)
    assert generate(spec, Budget(600, plain=True)) == generate(spec, Budget(600))

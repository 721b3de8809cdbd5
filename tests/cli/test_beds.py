"""The commands, the files and the editor's turns, for rooms with beds."""

from dataclasses import replace

import pytest
from PIL import Image

import ladderbox
from ladderbox.core.moves import count_moves
from ladderbox.editing import room_edits
from tests.support.commands import run, saved
from tests.support.rooms import puzzle, recorded

LEVEL, RECORD = recorded("bed-rooms.jsonl")[0]
SOLUTION = RECORD["solution"]


@pytest.fixture
def file(tmp_path):
    return saved(tmp_path, base=RECORD["puzzle"], solution=SOLUTION, par=RECORD["par"])


def test_solve_check_analyze_and_replay_agree(file):
    solved = run("solve", file, "--json").json
    assert (solved["par"], solved["exact"]) == (count_moves(solved["moves"]), True)
    assert run("replay", file, solved["moves"], "--json").json["won"]
    assert "walk" in run("analyze", file, "--json").json["mechanics"]
    assert run("check", file).status == 0
    assert "(4,0,0)" in run("replay", file, SOLUTION, "--trace").out


def test_a_walk_that_cannot_be_made_is_named_by_replay_and_by_check(tmp_path, file):
    outcome = run("replay", file, "S(0,0,0)")
    assert (outcome.status, "move 2: the walk (0,0,0) cannot be made" in outcome.err) == (2, True)
    outcome = run("check", saved(tmp_path, base=RECORD["puzzle"], solution="S(0,0,0)"))
    assert (outcome.status, "move 2: the walk (0,0,0) cannot be made" in outcome.out) == (1, True)


def test_a_gif_shows_the_walk(tmp_path, file):
    def frames(moves):
        run("render", file, "--moves", moves, "-o", tmp_path / "a.gif", "--width", 80, "--height", 60)
        return Image.open(tmp_path / "a.gif").n_frames

    assert frames("S(4,0,0)") > frames("S") + 20


@pytest.mark.usefixtures("counted_clock")
def test_a_generated_room_uses_its_beds():
    room = ladderbox.generate(size=(4, 6, 4), crates=1, beds=2, min_par=4, seed=1)
    assert (len(room.start.beds), "(" in room.solution, room.wins()) == (2, True, True)
    assert ladderbox.solve(room).par == room.par


@pytest.mark.parametrize("edit", [room_edits.turned, room_edits.mirrored])
def test_a_solutions_walks_turn_with_the_room(edit):
    turned = edit(replace(LEVEL, solution=SOLUTION))
    assert (turned.solution != SOLUTION, turned.wins()) == (True, True)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"climb": True}, "a climb puzzle has no beds"),
        ({"layers": [["...g", "g.#.", ".c.."]]}, "one gold box, not 2"),
        ({"glue": [[0, 0, 0]]}, "shares its cell with glue"),
    ],
)
def test_beds_that_cannot_work_are_named(keys, message):
    with pytest.raises(ladderbox.PuzzleError, match=message):
        puzzle(beds=[[0, 0, 0]], **keys)

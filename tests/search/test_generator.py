"""Puzzles made to order."""

import json

import pytest

import ladderbox
from ladderbox.search.analysis import analyze
from ladderbox.search.budget import Budget
from ladderbox.search.generating.generator import generate
from ladderbox.search.generating.generator_spec import GeneratorSpec
from tests.support.commands import run
from tests.support.rooms import puzzle

pytestmark = pytest.mark.usefixtures("counted_clock")


def test_a_room_fills_its_order(tmp_path):
    words = "--size 6x5x4 --crates 2 --min-par 9 --max-par 11 --require ride,swept-off --headroom 2 --seed 2"
    assert run("generate", "-o", tmp_path / "a.json", "--seconds", 120, *words.split()).status == 0
    level = ladderbox.load(tmp_path / "a.json")
    assert (level.start.room.size, len(level.start.crates), level.start.room.headroom) == ((6, 5, 4), 2, 2)
    report = analyze(level, Budget())
    assert 9 <= level.par <= 11
    assert level.solution == report.moves
    assert {"ride", "swept_off"} <= set(report.mechanics)
    assert (report.needless_stones, report.hidden) == ([], [])


def test_the_seed_decides_and_the_jobs_do_not(monkeypatch):
    # Short attempts fail often, so that the threads do race.
    monkeypatch.setattr("ladderbox.search.generating.annealing._STEPS", 40)
    one, three, other = (
        generate(GeneratorSpec(size=(4, 3, 4), crates=1, min_par=8, seed=seed), Budget(120), jobs)
        for seed, jobs in [(5, 1), (5, 3), (4, 2)]
    )
    assert one == three != other
    assert one.par >= 8


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("--size 6x6", "not a size"),
        ("--size 65x6x6", "limit of 64 x 32 x 64"),
        ("--size 2x2x2 --crates 8", "the room holds 8"),
        ("--min-par 9 --max-par 3", "below"),
        ("--size 2x2x2 --crates 0 --min-par 9", "at most 8 positions"),
        ("--size 6x1x6 --require fall", "at least 2 high"),
        ("--crates 0 --require ride", "needs a crate"),
        ("--require flying", "not a mechanic"),
    ],
)
def test_the_impossible_is_refused_with_the_reason(tmp_path, words, reason):
    outcome = run("generate", "-o", tmp_path / "a.json", *words.split())
    assert outcome.status == 2
    assert reason in outcome.err


def test_out_of_time_it_says_how_near_it_came(tmp_path):
    words = "--min-par", 900, "--seconds", 0.1, "--seed", 1, "--jobs", 1
    outcome = run("generate", "-o", tmp_path / "a.json", "--size", "4x3x4", *words)
    assert outcome.status == 3
    assert "the nearest room had par" in outcome.err
    assert not (tmp_path / "a.json").exists()


def test_a_file_that_is_replaced_is_kept(tmp_path):
    (tmp_path / "a.json").write_text("mine")
    assert run("generate", "-o", tmp_path / "a.json", "--max-par", 3, "--seed", 1).status == 0
    assert (tmp_path / "a.json.1.bak").read_text() == "mine"


def test_a_room_has_the_new_pieces_that_were_asked_for_and_uses_them():
    made = ladderbox.generate(size="5x5x5", crates=1, iron=1, clouds=1, glue=1, gates=1, min_par=6, seed=1)
    report = ladderbox.analyze(ladderbox.loads(ladderbox.dumps(made)))
    assert sorted(made.start.boxes.values()) == ["c", "g", "i", "o"]
    assert (len(made.start.glue), len(made.start.buttons)) == (1, 1)
    assert {"glued", "gates"} <= set(report.mechanics)
    assert all(made.start.boxes[tuple(cell)] == "c" for cell in report.needless_crates)


def test_out_of_time_it_names_each_lack_once_and_offers_the_nearest_room(tmp_path):
    # The bed is walled in, so there can be no walk.
    layers = [["g...", "....", "...#", "..#."], ["....", "....", "...#", "..##"]]
    keys = {"beds": [[3, 0, 3]], "needs": ["walk"], "windows": [{"wall": "north", "at": 3, "y": 0}]}
    mine = puzzle(size=[4, 2, 4], layers=layers, title="Walled in", **keys)
    (tmp_path / "mine.json").write_text(ladderbox.dumps(mine))
    words = "--from", tmp_path / "mine.json", "--min-par", 2, "--seconds", 0.3, "--seed", 1, "--json"
    outcome = run("generate", "-o", tmp_path / "a.json", "--jobs", 1, *words)
    offer = json.loads(outcome.out)["nearest"]
    # On a slow machine, lines of progress name the lack too.
    lacks = max(line.count("lacked walk") for line in outcome.err.splitlines())
    assert (outcome.status, lacks, offer["lacking"].count("walk")) == (3, 1, 1)
    assert "hid a bed" not in outcome.err
    assert offer["code"] in outcome.err
    near = ladderbox.loads(offer["code"])
    assert (near.title, near.start.beds, near.par, near.needs) == ("Walled in", mine.start.beds, None, ())
    assert ladderbox.solve(near).status == "solved"


def test_a_program_gets_the_nearest_room_with_moves_that_win_it():
    with pytest.raises(ladderbox.GaveUpError) as raised:
        ladderbox.generate(size="4x3x4", min_par=900, seconds=0.1, seed=1, jobs=1)
    nearest = raised.value.nearest
    assert nearest.puzzle.start.after(nearest.puzzle.solution).won
    assert ladderbox.solve(nearest.puzzle).par == nearest.par


def test_a_machine_with_no_room_for_its_threads_is_a_reason_to_give_up(monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr("threading.Thread.start", refuse)
    with pytest.raises(ladderbox.GaveUpError, match="ran out of memory"):
        generate(GeneratorSpec(), Budget(), jobs=2)

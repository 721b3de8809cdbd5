"""Levels and packs with ids, a side level's target, and codes of version 2."""

import pytest

import ladderbox
from ladderbox.levels.packs.opening import open_file
from tests.support.rooms import DATA, puzzle


@pytest.mark.parametrize("name", ["pack.json", "pack-code.txt"])
def test_the_stored_samples_still_open(name):
    pack = open_file(DATA / "format-3" / name)
    assert (pack.id, pack.level_ids) == ("sample-pack", ["sample-room", "sample-run"])
    assert (pack.level(0).par, pack.level(1).target) == (2, 120)


@pytest.mark.parametrize(
    "keys",
    [
        {"needs": "gates"},
        {"needs": ["gold.fly"]},
        {"needs": ["gates"] * 101},
        {"par": -3},
        {"par": "2"},
        {"exact": 1},
        {"title": None},
        {"hint": 3},
        {"solution": "NX"},
        {"intended": 5},
        {"id": "a b"},
    ],
)
def test_a_puzzle_that_could_not_be_read_back_cannot_be_made(keys):
    with pytest.raises((TypeError, ladderbox.PuzzleError)):
        ladderbox.Puzzle(puzzle().start, **keys)


def test_a_stored_side_level_has_its_hint():
    assert open_file(DATA / "format-3" / "pack.json").level(1).hint == "Keep going."


def test_a_puzzle_is_tidied_as_its_file_would_be():
    made = ladderbox.Puzzle(puzzle().start, needs=["Gold.Ride", "gold.ride"], solution="n e")
    assert (made.needs, made.solution, ladderbox.loads(ladderbox.dumps(made))) == (("gold.ride",), "NE", made)


def test_a_flood_of_mistakes_is_not_worked_through():
    with pytest.raises(ladderbox.PuzzleError, match=r"^needs: 17,000 events, over the limit of 100"):
        puzzle(needs=["x"] * 17_000)
    with pytest.raises(ladderbox.PuzzleError, match=r"and more$") as refusal:
        puzzle(**{f"key{number}": 1 for number in range(5000)})
    assert len(refusal.value.problems) == 51


def test_rooms_that_differ_only_in_stone_hash_differently():
    rows = ["g" + "." * at + "#" + "." * (20 - at) for at in range(20)]
    assert len({hash(ladderbox.Board.from_side(row)) for row in rows}) == 20


def test_a_stored_room_has_its_catch():
    room = ladderbox.load(DATA / "format-3" / "catch.json")
    assert (room.catch, room.needs) == ("gates", ("gates", "gold.leave"))

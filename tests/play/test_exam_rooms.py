"""The house's exams are as hard as their floors ask, and are fair."""

from functools import cache
from itertools import pairwise
from statistics import median

import pytest

import ladderbox
from ladderbox.bundle import PUZZLES
from ladderbox.core.events import MILESTONES, WALK
from ladderbox.core.pieces import PIECES
from ladderbox.levels.world_map import read_map
from ladderbox.search.analysis import review
from ladderbox.search.budget import Budget
from ladderbox.search.ideas import forces
from ladderbox.search.mechanics import events_used

FLOORS = read_map(PUZZLES)
EXAMS = {stop: ladderbox.load(stop.file) for floor in FLOORS for stop in floor.exams}
every_exam = pytest.mark.parametrize("stop", EXAMS, ids=lambda stop: stop.file.stem)


@cache
def report_on(stop):
    return review(EXAMS[stop], Budget())


def least_tries(stop):
    return 500 if stop.finale else 100 * ((stop.floor.number + 2) // 3)


def rules_in(room):
    """Return the pieces that a room has, and the rules of movement that its solution relies on."""
    board, actions = room.start, {event.split(".")[-1] for event in events_used(room.start, room.solution)}
    rules = {piece.name for piece in PIECES if board.cells_of(piece)}
    rules |= actions & {"ride", "swept_off", "corner", "sleep"}
    counts = {"twins": len(board.gold), "two buttons": len(board.buttons), "headroom": board.headroom}
    return rules | {name for name, count in counts.items() if count > 1}


def test_every_floor_from_the_second_ends_in_two_or_three():
    assert [len(floor.exams) in (2, 3) for floor in FLOORS] == [False, *[True] * 9]
    assert len(EXAMS) >= 24


def test_each_has_an_idea_of_its_own():
    assert all(room.hint and room.needs for room in EXAMS.values())
    assert len({frozenset(room.needs) for room in EXAMS.values()}) == len(EXAMS)


def test_most_have_a_catch_and_every_milestone_has_one():
    catches = [room.catch for room in EXAMS.values() if room.catch]
    assert len(catches) >= 18
    assert set(catches) == set(MILESTONES)


def test_eight_need_a_walk():
    assert sum(forces(room.start, [WALK], Budget()) for room in EXAMS.values() if room.start.beds) >= 8


def test_they_get_harder_and_the_finale_is_the_hardest():
    tries = {stop: report_on(stop).blind_tries for stop in EXAMS}
    bands = [
        median(tries[stop] for stop in EXAMS if least_tries(stop) == least) for least in (100, 200, 300, 500)
    ]
    assert all(lower < higher for lower, higher in pairwise(bands))
    assert max(tries, key=tries.get).finale


@every_exam
def test_an_exam_takes_thought_but_is_short_and_small(stop):
    room, report = EXAMS[stop], report_on(stop)
    assert (report.par, report.exact) == (room.par, True)
    assert 8 <= room.par <= (18 if stop.finale else 14)
    assert report.blind_tries >= least_tries(stop)
    assert room.start.size[0] * room.start.size[2] <= 30
    assert len(room.start.box_cells) <= 4
    if room.catch:
        assert room.catch in room.needs
        assert report.catches[room.catch]["safe"] - report.catches[room.catch]["soonest"] >= 3


@every_exam
def test_an_exam_hides_nothing_has_no_spare_box_and_needs_no_trick(stop):
    report = report_on(stop)
    assert (report.hidden, report.needless_crates) == ([], [])
    assert not {"oddity", "fine_jump"}.intersection(report.mechanics)


@cache
def taught_by(floor):
    rooms = (ladderbox.load(stop.file) for stop in floor.path)
    below = taught_by(FLOORS[floor.number - 1]) if floor.number else set()
    return below.union(*(rules_in(room) for room in rooms if room.mode != "side"))


@every_exam
def test_an_exam_uses_only_what_the_path_has_taught(stop):
    assert rules_in(EXAMS[stop]) <= taught_by(stop.floor)

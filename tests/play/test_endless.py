"""Changing the difficulty of Endless."""

from ladderbox.play.endless import DIFFICULTIES, Endless
from tests.support.players import PatientWorker
from tests.support.rooms import puzzle

GENTLE, TRICKY = DIFFICULTIES[:2]


def test_rooms_are_numbered_afresh_only_when_the_difficulty_changes():
    endless, titles = Endless(worker := PatientWorker(), seed=1), []
    for difficulty in GENTLE, GENTLE, TRICKY:
        endless.choose(difficulty)
        coming, *_ = worker.waiting[-1]
        coming.set_result(puzzle())
        titles.append(endless.take().title)
    assert titles == ["Gentle room 1", "Gentle room 2", "Tricky room 1"]


def test_a_change_of_difficulty_stops_the_room_that_was_being_made():
    endless = Endless(worker := PatientWorker(), seed=1)
    for difficulty in GENTLE, TRICKY, TRICKY:
        endless.choose(difficulty)
    assert [coming.cancelled() for coming, *_ in worker.waiting] == [True, False]

"""The rooms that Endless asks for."""

from ladderbox.core.pieces import BED, IRON
from ladderbox.play.endless import DIFFICULTIES, IDEAS, Endless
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


def asked_for(difficulty, met):
    endless = Endless(worker := PatientWorker(), seed=1, pieces_met=lambda: met)
    endless.choose(difficulty)
    for _ in range(60):
        worker.waiting[-1][0].set_result(puzzle())
        endless.take()
    return {event for _, _, spec in worker.waiting for event in spec.forced}


def test_rooms_force_the_ideas_of_the_pieces_that_have_been_met_and_no_others():
    plain = {"gold.hop_on_box", "gold.ride", "gold.carry"}
    assert asked_for(GENTLE, set()) == plain
    assert asked_for(GENTLE, {IRON, BED}) - plain == {"iron.step", "iron.carry", "walk", "sleep"}
    assert asked_for(DIFFICULTIES[-1], {BED}) == plain


def test_a_room_of_endless_names_its_idea_in_its_hint():
    endless = Endless(worker := PatientWorker(), seed=1)
    endless.choose(GENTLE)
    worker.answer()
    room = endless.take().level
    assert room.hint == next(idea.hint for idea in IDEAS if idea.event in room.needs)

"""The rooms that Endless asks for, and the order in which it serves them."""

import json
import random
from dataclasses import replace

import pytest

import ladderbox
from ladderbox.core.pieces import BED, CLOUD, GATE, GLUE, GOLD, IRON, PIECES, TARGET
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.levels.playlist import Entry
from ladderbox.levels.puzzle import winning_length
from ladderbox.play.endless import DIFFICULTIES, IDEAS, Endless
from ladderbox.profile.progress import Progress
from ladderbox.search.budget import GaveUpError
from ladderbox.search.reasons import Cause
from tests.support.players import PatientWorker
from tests.support.rooms import GATE_ROOM, puzzle

GENTLE, TRICKY, HARD, FIENDISH = DIFFICULTIES
CAUGHT = ladderbox.loads(json.dumps(GATE_ROOM | {"catch": "gates", "solution": "NWSNEESW", "par": 8}))


def test_rooms_are_numbered_afresh_only_when_the_difficulty_changes():
    endless, titles = Endless(worker := PatientWorker(), Progress(DiskStorage()), seed=1), []
    for difficulty in GENTLE, GENTLE, TRICKY:
        endless.choose(difficulty)
        coming, *_ = worker.waiting[-1]
        coming.set_result(puzzle())
        titles.append(endless.take().title)
    assert titles == ["Gentle room 1", "Gentle room 2", "Tricky room 1"]


def test_a_change_of_difficulty_stops_the_room_that_was_being_made():
    endless = Endless(worker := PatientWorker(), Progress(DiskStorage()), seed=1)
    for difficulty in GENTLE, TRICKY, TRICKY:
        endless.choose(difficulty)
    assert [coming.cancelled() for coming, *_ in worker.waiting] == [True, False]


def asked_for(difficulty, met):
    endless = Endless(worker := PatientWorker(), Progress(DiskStorage()), seed=1, pieces_met=lambda: met)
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


def test_a_room_of_endless_has_a_nudge_for_its_idea_as_its_hint():
    endless = Endless(worker := PatientWorker(), Progress(DiskStorage()), seed=1)
    endless.choose(GENTLE)
    worker.answer()
    room = endless.take().level
    assert room.hint == next(idea.hint for idea in IDEAS if idea.event in room.needs)


@pytest.mark.parametrize("difficulty", DIFFICULTIES, ids=lambda difficulty: difficulty.name)
def test_endless_serves_rooms_of_its_difficulty_and_orders_the_next(difficulty):
    endless = Endless(worker := PatientWorker(), Progress(DiskStorage()), seed=1)
    endless.choose(difficulty)
    assert endless.take() is None
    worker.answer()
    assert difficulty.spec.miss(endless.take().level.par) == 0
    assert len(worker.waiting) == 1


def on_order(worker, with_catch):
    """Return the answers that are still awaited, for one kind of room."""
    return [
        coming for coming, _, spec in worker.waiting if not coming.done() and bool(spec.catch) == with_catch
    ]


def playing(difficulty):
    """Return Endless, its worker and its progress, as the first room is being played."""
    endless = Endless(worker := PatientWorker(), progress := Progress(DiskStorage()))
    endless.choose(difficulty)
    assert not on_order(worker, with_catch=True)
    on_order(worker, with_catch=False)[0].set_result(puzzle())
    endless.take()
    endless.make_ahead()
    return endless, worker, progress


def test_only_the_harder_difficulties_order_a_catch():
    assert [len(on_order(playing(each)[1], with_catch=True)) for each in DIFFICULTIES] == [0, 0, 1, 1]


def test_a_room_with_a_catch_is_served_first_and_only_once():
    endless, worker, _ = playing(HARD)
    on_order(worker, with_catch=False)[0].set_result(puzzle())
    on_order(worker, with_catch=True)[0].set_result(CAUGHT)
    assert endless.take().level == replace(CAUGHT, title="Hard room 2", theme=HARD.theme)
    assert endless.take().level.start == puzzle().start


@pytest.mark.parametrize("fails", [False, True])
def test_nobody_waits_for_a_room_with_a_catch(fails):
    endless, worker, _ = playing(HARD)
    on_order(worker, with_catch=False)[0].set_result(puzzle())
    if fails:
        on_order(worker, with_catch=True)[0].set_exception(GaveUpError(Cause.PROCESS_ENDED))
    assert endless.take().level.start == puzzle().start
    endless.make_ahead()
    assert len(on_order(worker, with_catch=True)) == 1


def test_a_player_who_is_waiting_has_the_solver_to_themselves():
    endless, worker, _ = playing(HARD)
    assert (endless.take(), on_order(worker, with_catch=True)) == (None, [])


def test_a_room_that_was_made_ahead_begins_the_next_sitting_at_its_own_difficulty():
    endless, worker, progress = playing(HARD)
    on_order(worker, with_catch=True)[0].set_result(CAUGHT)
    endless.choose(FIENDISH)
    assert endless.take() is None
    progress.flush()
    (later := Endless(worker := PatientWorker(), Progress(DiskStorage()))).choose(HARD)
    later.make_ahead()
    assert on_order(worker, with_catch=True) == []
    room = later.take().level
    assert (room.start, room.catch, room.par) == (CAUGHT.start, "gates", 8)


def test_a_saved_room_that_is_damaged_is_passed_over():
    endless, worker, progress = playing(HARD)
    progress.keep_ready(HARD.caption, CAUGHT)
    progress.data.ready[HARD.caption].code = "LB2-spoiled"
    on_order(worker, with_catch=False)[0].set_result(puzzle())
    assert (endless.take().level.start, progress.data.ready) == (puzzle().start, {})


@pytest.mark.parametrize(
    ("met", "catches"),
    [
        ({GOLD, BED}, {"gold.leave"}),
        ({GOLD, IRON, GATE, TARGET, CLOUD, GLUE}, {"gold.leave", "iron.fall", "gates", "crate.deliver"}),
    ],
)
def test_a_catch_comes_with_the_pieces_that_have_been_met_and_as_many_boxes(met, catches):
    specs = [HARD.catch_spec(met, random.Random(seed)) for seed in range(40)]
    assert {spec.catch for spec in specs} == catches
    assert {CLOUD, GLUE} & {piece for spec in specs for piece in spec.pieces} == {CLOUD, GLUE} & met
    assert {spec.gold + spec.crates + spec.iron + spec.clouds for spec in specs} == {4}


def test_continuing_a_hard_room_makes_one_with_a_catch_to_follow_it(start, monkeypatch):
    monkeypatch.setattr("ladderbox.play.endless.generate", lambda spec, _: CAUGHT if spec.catch else puzzle())
    (progress := Progress(DiskStorage())).begin(Entry(HARD.caption, puzzle()))
    progress.flush()
    (game := start()).click("Continue")
    game.presses("NE")
    game.expect(card="Win")
    game = start()
    game.click("Endless")
    game.keys("RIGHT", "RIGHT", "ENTER")
    game.expect(title="Hard room 1")
    game.keys("H")
    game.expect_text("when the gates should open")


def test_where_searching_is_slow_a_hard_room_comes_from_the_stock_and_never_twice():
    (worker := PatientWorker()).slow = True
    progress, rooms = Progress(DiskStorage()), []
    for _ in range(2):
        (endless := Endless(worker, progress, seed=1)).choose(HARD)
        rooms.append(entry := endless.take())
        progress.win(entry, entry.level.par, entry.level.solution, "", False)
    worker.waiting[-1][0].set_exception(GaveUpError(Cause.CANCELLED))
    rooms += iter(endless.take, None)
    assert len({entry.fingerprint for entry in rooms}) == len(rooms) > 10
    assert not any(
        e.level.start.cells_of(piece) for e in rooms for piece in (IRON, CLOUD, GLUE, GATE, TARGET)
    )


@pytest.mark.parametrize("difficulty", [HARD, FIENDISH], ids=lambda each: each.name)
def test_each_room_in_the_stock_is_won_at_a_par_that_suits_it(difficulty):
    rooms = list(difficulty.stock(PIECES, random.Random(1)))
    assert len(rooms) == 40
    for room in rooms:
        assert difficulty.min_par <= room.par == winning_length(room.start, room.solution)

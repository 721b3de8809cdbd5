"""The controller, and the state that it gives each box in each tick."""

import pytest

import ladderbox as lb


@pytest.mark.parametrize(
    ("supported", "way_free", "can_jump", "going", "wants_jump", "state"),
    [
        (True, True, True, True, True, "jump"),
        (False, True, False, True, True, "fall"),
        (True, True, True, True, False, "move"),
        (True, False, False, True, True, "idle"),
        (True, True, True, False, False, "idle"),
    ],
)
def test_the_controller_takes_the_first_match(supported, way_free, can_jump, going, wants_jump, state):
    assert lb.next_state(lb.Senses(supported, way_free, can_jump), lb.Intent(going, wants_jump)) == state


def test_a_body_that_is_rising_is_still_jumping():
    senses = lb.Senses(supported=False, way_free=True, can_jump=False, rising=True)
    assert lb.next_state(senses, lb.Intent(going=False, wants_jump=False)) == "jump"


def test_a_box_goes_through_all_four_states():
    steps = [step for (step,) in lb.Board.from_side("....", "g#..").trace("E")]
    assert [step.state for step in steps] == ["jump", "move", "move", "fall", "move", "idle"]
    assert [step.rule for step in steps] == [5, 4, 4, 3, 4, 6]


def test_the_box_farthest_along_the_press_goes_first_and_then_the_lowest():
    board = lb.Board.from_side("g...", "c.c.")
    assert [step.start for step in board.trace("E")[0]] == [(2, 0, 0), (0, 0, 0), (0, 1, 0)]
    assert [step.start for step in board.trace("W")[0]] == [(0, 0, 0), (0, 1, 0), (2, 0, 0)]


def test_a_box_that_has_stopped_falls_when_its_carrier_leaves():
    board = lb.Board.from_side(".#", "g#", "c.")
    rider = [step for tick in board.trace("E") for step in tick if step.mark == "g"]
    assert [(step.state, step.rule) for step in rider] == [("idle", 6), ("fall", 1), ("idle", 2)]


@pytest.mark.parametrize(
    ("rows", "headroom", "stopped_by"),
    [
        ((".#", "c#"), 1, ((1, 0, 0), (1, 1, 0))),  # a second stone
        (("#.", "c#"), 1, ((1, 0, 0), (0, 1, 0))),  # a beam
        (("c#",), 1, ((1, 0, 0), (0, 1, 0), (1, 1, 0))),  # the ceiling
        (("#.", "..", "c#"), 2, ((1, 0, 0), (0, 2, 0))),  # too little headroom
    ],
)
def test_a_box_says_what_stopped_it(rows, headroom, stopped_by):
    ((step,),) = lb.Board.from_side(*rows, headroom=headroom).trace("E")
    assert (step.state, step.stopped_by) == ("idle", stopped_by)

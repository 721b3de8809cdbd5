"""The rules, as pictures seen from the side. Each strip presses to the right, a tick to a picture."""

import pytest

from ladderbox import PuzzleError
from ladderbox.core import controller
from ladderbox.core.controller import Intent, Senses, State, next_state
from ladderbox.core.space import Direction
from tests.support.rooms import drawn, lane, strip


def check(text, **rules):
    first, *rest = strip(text)
    assert [drawn(board) for board in lane(first, **rules).ticks("E")] == rest


def test_a_hop_then_a_fall():
    check("""
        .....  .....  .g...  ..g..  ...g.  .....  .....
        g.#..  .g#..  ..#..  ..#..  ..#..  ..#g.  ..#.g
    """)


def test_a_step_two_high_stops_a_box():
    check("""
        ...  ...
        ..#  ..#
        c.#  .c#
    """)


def test_a_box_climbs_the_one_that_has_stopped():
    check("""
        ....  ....  ....  ..g.  ...g
        gc..  .gc.  ..gc  ...c  ...c
    """)


def test_a_rider_is_swept_off_and_drops_straight_down():
    check("""
        ....  ....  ....  ....
        ..#.  ..#.  ..#.  ..#.
        g.#.  .g#.  .g#.  ..#.
        c...  .c..  ..c.  .g.c
    """)


def test_a_still_tick_need_not_be_the_last():
    check("""
        .c..  ..c.  ....  ....  ....
        .#.#  .#.#  .#c#  .#.#  .#.#
        ...#  ...#  ...#  ..c#  ...#
        c...  .c..  ..c.  ...c  ..cc
    """)


def test_headroom_two_needs_a_second_free_cell():
    assert drawn(lane("#. .. c#").after("E")) == "#. .c .#"
    assert drawn(lane("#. .. c#", headroom=2).after("E")) == "#. .. c#"


def test_gold_hops_into_a_window_and_holds_nothing_up():
    check(
        """
        ..  ..  .g  ..
        g.  .g  ..  ..
        """,
        window=1,
    )
    assert drawn(lane("c g", window=0).after("E")) == ". c"


def test_a_window_is_wall_to_a_crate():
    assert drawn(lane("c.", window=0).after("E")) == ".c"


def test_every_gold_box_must_leave():
    board = lane("g.. #.g", window=0)
    assert [len(tick.gold) for tick in board.ticks("E")] == [1, 1, 1, 0]
    assert [tick.won for tick in board.ticks("E")] == [False, False, False, True]


def test_a_crate_must_rest_on_its_target():
    passing = lane("c..", targets=[(1, 0, 0)])
    assert not any(board.won for board in passing.ticks("E"))
    assert lane("c.#", targets=[(1, 0, 0)]).after("E").won
    assert not lane("g.#", targets=[(1, 0, 0)]).after("E").won


def test_a_won_board_ignores_presses():
    won = lane("cg", window=0).after("E")
    assert won.won
    assert won.after("W") == won
    assert won.ticks("W") == []


def test_a_sandbox_is_never_won():
    assert not lane("c.").won
    assert not lane("c.").after("E").won


def test_boards_are_values():
    assert {lane("g..").after("n e")} == {lane("g..").after("NNE")}
    assert lane("g..") != lane("g..", headroom=2)
    with pytest.raises(AttributeError):
        lane("g..").gold = frozenset()


@pytest.mark.parametrize("presses", ["X", "N,E", "\u017f"])
def test_only_four_letters_are_presses(presses):
    with pytest.raises(PuzzleError, match="is not a press"):
        lane("g..").after(presses)


def test_ticks_takes_one_press():
    with pytest.raises(PuzzleError, match="one press"):
        lane("g..").ticks("NE")


@pytest.mark.parametrize(
    ("senses", "intent", "state"),
    [
        (Senses(supported=True, way_free=True, can_jump=True), Intent(True, True), State.JUMP),
        (
            Senses(supported=False, way_free=True, can_jump=False, rising=True),
            Intent(False, False),
            State.JUMP,
        ),
        (Senses(supported=False, way_free=True, can_jump=False), Intent(True, True), State.FALL),
        (Senses(supported=True, way_free=True, can_jump=True), Intent(True, False), State.MOVE),
        (Senses(supported=True, way_free=False, can_jump=False), Intent(True, True), State.IDLE),
        (Senses(supported=True, way_free=True, can_jump=True), Intent(False, False), State.IDLE),
    ],
)
def test_the_controller_takes_the_first_match(senses, intent, state):
    assert next_state(senses, intent) is state


def test_boxes_take_their_state_from_the_controller(monkeypatch):
    monkeypatch.setattr(controller, "next_state", lambda *_: State.IDLE)
    assert not lane("c.").can_move(Direction.E)

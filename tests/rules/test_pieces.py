"""Iron (i), clouds (o), glue, and gates (=) with buttons, as pictures seen from the side."""

import ladderbox as lb


def test_iron_stops_at_a_step_and_a_crate_goes_over_both():
    board = lb.Board.from_side(".....", "ci.#.")
    assert board.filmstrip("E").splitlines() == [
        ".....  .....  .c...  ..c..  ...c.  ....c  .....",
        "ci.#.  .ci#.  ..i#.  ..i#.  ..i#.  ..i#.  ..i#c",
    ]


def test_iron_fills_a_pit():
    board = lb.Board.from_side("gi..", "##.#")
    assert board.filmstrip("E").splitlines() == [
        "gi..  .gi.  ..g.  ...g",
        "##.#  ##.#  ##i#  ##i#",
    ]


def test_a_cloud_carries_the_gold_box():
    board = lb.Board.from_side("g...", "o...", "....")
    assert board.filmstrip("E").splitlines() == [
        "g...  .g..  ..g.  ...g",
        "o...  .o..  ..o.  ...o",
        "....  ....  ....  ....",
    ]


def test_a_cloud_does_not_hop_and_stays_in_the_air():
    board = lb.Board.from_side("....", "o.#.", "....")
    assert board.filmstrip("E").splitlines() == [
        "....  ....",
        "o.#.  .o#.",
        "....  ....",
    ]


def test_a_cloud_that_stops_over_a_step_refuses_the_hop():
    board = lb.Board.from_side(".o.", "c.#")
    assert board.filmstrip("E").splitlines() == [
        ".o.  ..o",
        "c.#  .c#",
    ]


def test_glue_stops_the_carrier_and_its_rider_goes_on():
    board = lb.Board.from_side("g....", "c....", glue=[(2, 0, 0)])
    assert board.filmstrip("E").splitlines() == [
        "g....  .g...  ..g..  ...g.  .....  .....",
        "c....  .c...  ..c..  ..c..  ..cg.  ..c.g",
    ]


def test_a_box_that_falls_into_glue_stops():
    board = lb.Board.from_side("c...", "#...", glue=[(1, 0, 0)])
    assert board.filmstrip("E").splitlines() == [
        "c...  .c..  ....",
        "#...  #...  #c..",
    ]


def test_a_box_that_starts_on_glue_leaves_freely():
    board = lb.Board.from_side("c..", glue=[(0, 0, 0)])
    assert board.filmstrip("E").splitlines() == [
        "c..  .c.  ..c",
    ]


def test_a_gate_is_a_step_until_a_box_rests_on_the_button():
    board = lb.Board.from_side("....", "c=..", buttons=[(3, 0, 0)])
    assert board.filmstrip("E").splitlines() == [
        "....  c...  .c..  ..c.  ....  ....",
        "c=..  .=..  .=..  .=..  .=c.  ...c",
    ]
    assert (board.gates_open, board.after("E").gates_open, board.after("EW").gates_open) == (
        False,
        True,
        True,
    )


def test_passing_over_a_button_does_nothing():
    board = lb.Board.from_side("...=", "c..=", buttons=[(1, 0, 0)])
    assert board.filmstrip("E").splitlines() == [
        "...=  ...=  ...=",
        "c..=  .c.=  ..c=",
    ]
    assert not board.after("E").gates_open


def test_every_button_needs_its_box():
    board = lb.Board.from_side("...=", "c..=", buttons=[(1, 0, 0), (2, 0, 0)])
    assert board.filmstrip("E").splitlines() == [
        "...=  ...=  ...=",
        "c..=  .c.=  ..c=",
    ]
    assert not board.after("E").gates_open


def test_gates_are_a_trapdoor():
    board = lb.Board.from_side("g#..", "=#..", ".#..", ".#c.", buttons=[(3, 0, 0)])
    assert board.filmstrip("E").splitlines() == [
        "g#..  g#..  .#..  .#..  .#..",
        "=#..  =#..  g#..  .#..  .#..",
        ".#..  .#..  .#..  g#..  .#..",
        ".#c.  .#.c  .#.c  .#.c  g#.c",
    ]


def test_a_win_is_judged_after_the_drop():
    board = lb.Board.from_side("c#..", "=#i.", buttons=[(3, 0, 0)], targets=[(0, 0, 0)])
    assert [tick.won for tick in board.ticks("E")] == [False, True]


def test_only_gold_leaves_and_only_a_crate_fills_a_target():
    for mark in "io":
        assert (
            lb.Board.from_side(mark + ".", windows=[lb.Window("east", 0, 0)]).after("E").side() == "." + mark
        )
        assert not lb.Board.from_side(mark + ".", targets=[(1, 0, 0)]).after("E").won

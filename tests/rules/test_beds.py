"""Beds, and the walks between them."""

import pytest

import ladderbox as lb


def test_the_gold_box_walks_to_a_bed_that_no_slide_reaches():
    board = lb.Board.from_side("....", "....", "..#.", "g.#.", beds=[(0, 0, 0), (2, 2, 0)])
    assert board.after("E").gold == {(1, 0, 0)}
    assert board.after("(2,2,0)").side().split() == ["....", "..g.", "..#.", "..#."]


def test_the_other_boxes_stay_where_they_are_and_are_steps():
    rows = ["....", "....", "....", "...#", "...#"]
    beds = [(0, 0, 0), (3, 3, 0)]
    assert lb.Board.from_side(*rows, "g.c#", beds=beds).after("(3,3,0)").boxes == {
        (2, 0, 0): "c",
        (3, 3, 0): "g",
    }
    with pytest.raises(lb.PuzzleError, match="out of reach"):
        lb.Board.from_side(*rows, "g..#", beds=beds).after("(3,3,0)")


def test_it_turns_corners():
    board = lb.Board.from_layers([["g..", "##.", "..."]], beds=[(0, 0, 0), (0, 0, 2)])
    assert board.after("(0,0,2)").gold == {(0, 0, 2)}


def test_it_jumps_out_of_a_window_that_is_too_high_for_a_hop():
    board = lb.Board.from_side("..", "..", "..", "g.", beds=[(0, 0, 0)], windows=[lb.Window("east", 0, 3)])
    assert not board.after("E").won
    assert board.after("(out)").won


def test_glue_and_buttons_ignore_the_hero():
    board = lb.Board.from_side("g...=", beds=[(0, 0, 0), (3, 0, 0)], glue=[(1, 0, 0)], buttons=[(2, 0, 0)])
    assert (board.after("(3,0,0)").gold, board.after("(3,0,0)").gates_open) == ({(3, 0, 0)}, False)


@pytest.mark.parametrize(
    ("rows", "moves", "message"),
    [
        (["....", "g..."], "E(2,0,0)", r"move 2: .* at \(3, 0, 0\), is not in a bed"),
        (["c...", "g..."], "(2,0,0)", "a box lies on the gold box"),
        (["....", "g.c."], "(2,0,0)", "a box is in that bed"),
        (["....", "g..."], "(0,0,0)", "in that bed already"),
        (["....", "g..."], "(1,0,0)", "the beds are at"),
        (["g=.."], "(2,0,0)", "out of reach"),
        (["g..."], "(2,0,0)(0,0,0)(out)", "move 3: .* no window is within reach"),
        (["g..."], "E(2,0)", "letter 2: .* is not a walk"),
    ],
)
def test_a_walk_that_cannot_be_made_is_refused_with_its_place(rows, moves, message):
    with pytest.raises(lb.PuzzleError, match=message):
        lb.Board.from_side(*rows, beds=[(0, 0, 0), (2, 0, 0)]).after(moves)

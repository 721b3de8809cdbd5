"""What a press does, as pictures seen from the side. In a filmstrip, each picture is one tick later.

Every test here stands alone: copy it out with the imports, and it runs against the installed package.
"""

import random

import ladderbox as lb


def test_a_hop_then_a_fall():
    board = lb.Board.from_side(".....", "g.#..")
    assert board.filmstrip("E").splitlines() == [
        ".....  .....  .g...  ..g..  ...g.  .....  .....",
        "g.#..  .g#..  ..#..  ..#..  ..#..  ..#g.  ..#.g",
    ]


def test_a_step_two_high_stops_a_box():
    board = lb.Board.from_side("...", "..#", "c.#")
    assert board.filmstrip("E").splitlines() == [
        "...  ...",
        "..#  ..#",
        "c.#  .c#",
    ]


def test_a_box_climbs_the_one_that_has_stopped():
    board = lb.Board.from_side("....", "gc..")
    assert board.filmstrip("E").splitlines() == [
        "....  ....  ....  ..g.  ...g",
        "gc..  .gc.  ..gc  ...c  ...c",
    ]


def test_a_rider_is_swept_off_and_drops_straight_down():
    board = lb.Board.from_side("....", "..#.", "g.#.", "c...")
    assert board.filmstrip("E").splitlines() == [
        "....  ....  ....  ....",
        "..#.  ..#.  ..#.  ..#.",
        "g.#.  .g#.  .g#.  ..#.",
        "c...  .c..  ..c.  .g.c",
    ]


def test_a_still_tick_need_not_be_the_last():
    board = lb.Board.from_side(".c..", ".#.#", "...#", "c...")
    assert board.filmstrip("E").splitlines() == [
        ".c..  ..c.  ....  ....  ....",
        ".#.#  .#.#  .#c#  .#.#  .#.#",
        "...#  ...#  ...#  ..c#  ...#",
        "c...  .c..  ..c.  ...c  ..cc",
    ]


def test_gold_hops_into_a_window():
    board = lb.Board.from_side("..", "g.", windows=[lb.Window("east", at=0, y=1)])
    assert board.filmstrip("E").splitlines() == [
        "..  ..  .g  ..",
        "g.  .g  ..  ..",
    ]


def test_headroom_two_needs_a_second_free_cell():
    assert lb.Board.from_side("#.", "..", "c#").after("E").crates == {(1, 1, 0)}
    assert lb.Board.from_side("#.", "..", "c#", headroom=2).after("E").crates == {(0, 0, 0)}


def test_gold_that_has_left_holds_nothing_up():
    board = lb.Board.from_side("c", "g", windows=[lb.Window("east", at=0, y=0)])
    assert board.after("E").boxes == {(0, 0, 0): "c"}


def test_a_window_is_wall_to_a_crate():
    assert lb.Board.from_side("c.", windows=[lb.Window("east", at=0, y=0)]).after("E").side() == ".c"


def test_boxes_in_different_lanes_never_meet():
    board = lb.Board.from_layers([["c.#", "g.."]])
    assert board.after("E").boxes == {(1, 0, 0): "c", (2, 0, 1): "g"}


def test_no_press_loses_a_crate_or_leaves_one_in_the_air():
    rng = random.Random(1)
    for _ in range(200):
        board = lb.Board.from_side(*("".join(rng.choices("....#c", k=6)) for _ in range(4)))
        after = board.after(rng.choice("EW"))
        assert len(after.crates) == len(board.crates)
        assert all(y == 0 or after.cells[x, y - 1, z] != lb.Fill.AIR for x, y, z in after.crates)

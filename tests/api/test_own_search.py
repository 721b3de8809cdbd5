"""What a program needs for a search of its own: a board's moves, edited boards, and copies of a run."""

import copy
import doctest
import random

import pytest

import ladderbox as lb
from ladderbox.core.moves import count_moves
from tests.support import bundled
from tests.support.rooms import ROOT

EAST = lb.Window("east", 0, 0)


def documented_solver():
    examples = doctest.DocTestParser().get_examples((ROOT / "docs" / "how-it-works.md").read_text("utf-8"))
    exec(next(each.source for each in examples if each.source.startswith("def solve")), names := {})
    return names["solve"]


@pytest.mark.parametrize("kind", ["beds", "climb", "buttons", "targets"])
def test_the_documented_solver_finds_par(kind):
    rooms = sorted(
        (room for room in bundled.rooms() if getattr(room.start.room, kind)), key=lambda room: room.par
    )
    for room in bundled.at_least(2, rooms[:3]):
        moves = documented_solver()(room.start)
        assert (count_moves(moves), room.wins(moves)) == (room.par, True)


def test_moves_are_those_that_change_something_and_that_after_takes():
    board = lb.Board.from_side("....", "g...", beds=[(0, 0, 0), (2, 0, 0)], windows=[EAST])
    assert list(board.moves()) == ["E", "(2,0,0)", "(out)"]
    assert board.moves() == {move: board.after(move) for move in board.moves()}
    assert board.after("E").moves() == {}


def test_a_walk_that_the_hero_cannot_make_is_no_move_and_nor_is_a_climb():
    rows = ["." * 12, "g" + "." * 11, *["#" + "." * 10 + "#"] * 3]
    gap = lb.Board.from_side(*rows, beds=[(0, 3, 0), (11, 3, 0)])
    assert list(gap.moves()) == ["E"]
    with pytest.raises(lb.PuzzleError, match="gave up"):
        gap.after("(11,3,0)")
    climb = lb.Board.from_side("..", "g.", windows=[EAST._replace(y=1)], climb=True)
    assert (list(climb.moves()), climb.can_climb_out, climb.edited(climb=False).can_climb_out) == (
        ["E"],
        True,
        False,
    )


def test_an_edited_board_is_the_one_that_would_be_drawn():
    keys = {"windows": [EAST], "glue": [(1, 0, 0)], "headroom": 2}
    board = lb.Board.from_side("...", "g.c", **keys)
    assert board.edited() == board
    assert board.edited({(2, 0, 0): "#", (2, 1, 0): "C"}) == lb.Board.from_side("..c", "g.#", **keys)
    assert board.edited(glue=[], windows=[]) == lb.Board.from_side("...", "g.c", headroom=2)
    assert board.edited({(3, 0, 0): "i"}, size=(4, 1, 1)) == lb.Board.from_side("g.ci", **keys)
    assert not board.edited({(0, 0, 0): ".", (2, 0, 0): "."}).won


def test_an_edited_board_stays_won_and_its_gates_open_until_it_is_given_more():
    opened = lb.Board.from_side("g.=", buttons=[(1, 0, 0)], windows=[EAST]).after("E")
    assert (opened.edited().gates_open, opened.edited({(2, 0, 0): "="}).gates_open) == (True, False)
    assert (opened.after("E").edited().won, opened.after("E").edited({(0, 0, 0): "g"}).won) == (True, False)


def test_a_side_level_is_made_again_from_its_parts():
    for level in bundled.side_levels():
        again = lb.SideLevel.from_rows(
            "\n".join(level.rows), platforms=level.platforms, abilities={*level.abilities}
        )
        assert again.start == level.start


@pytest.mark.parametrize("copy_of", [lb.SideRun.copy, copy.copy, copy.deepcopy])
def test_a_copy_goes_on_as_the_run_would_and_leaves_it_alone(copy_of):
    rows = ["............", "..c.........", "g.c.........", "####.##^^^##"]
    level = lb.SideLevel.from_rows(rows, platforms=[{"path": [(7, 3), (7, 1)], "speed": 4}])
    choices = [("right",), ("right",), ("right",), ("right", "jump"), ("left",)]
    held = [("right",)] * 150 + [
        buttons for buttons in random.Random(1).choices(choices, k=15) for _ in range(20)
    ]
    plain, copied, crates = level.play(), level.play(), level.start.grid.cells
    for tick, buttons in enumerate(held):
        original, copied = copied, copy_of(copied)
        for _ in range(30 * (tick % 10 == 0)):
            original.step("right")
        plain.step(*buttons)
        copied.step(*buttons)
        assert repr(copied) == repr(plain)
    moved = plain._world.terrain.grid.cells
    assert (moved != crates).any()
    assert (moved == copied._world.terrain.grid.cells).all()

"""When a puzzle is won."""

import ladderbox as lb


def test_every_gold_box_must_leave():
    board = lb.Board.from_side("g..", "#.g", windows=[lb.Window("east", at=0, y=0)])
    assert [len(tick.gold) for tick in board.ticks("E")] == [1, 1, 1, 0]
    assert [tick.won for tick in board.ticks("E")] == [False, False, False, True]


def test_a_crate_must_rest_on_its_target():
    passing = lb.Board.from_side("c..", targets=[(1, 0, 0)])
    assert not any(tick.won for tick in passing.ticks("E"))
    assert lb.Board.from_side("c.#", targets=[(1, 0, 0)]).after("E").won


def test_a_gold_box_does_not_fill_a_target():
    assert not lb.Board.from_side("g.#", targets=[(1, 0, 0)]).after("E").won


def test_a_won_board_ignores_presses():
    won = lb.Board.from_side("cg", windows=[lb.Window("east", at=0, y=0)]).after("E")
    assert won.won
    assert won.after("W") == won
    assert won.ticks("W") == won.trace("W") == []


def test_a_sandbox_is_never_won():
    board = lb.Board.from_side("c.")
    assert not board.won
    assert not board.after("E").won


def test_a_crate_is_the_step_up_to_a_high_window():
    puzzle = lb.Puzzle.from_layers(
        [["....", "g.#.", ".c.."]], height=4, windows=[lb.Window("east", at=0, y=2)]
    )
    assert puzzle.wins("NE")
    assert not puzzle.wins("EN")

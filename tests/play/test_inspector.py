"""Stepping through a press with F3, and the same from the command line."""

from ladderbox import Puzzle
from ladderbox.interaction.actions import Action
from ladderbox.play.game import Game
from ladderbox.scene.projection import Viewpoint
from tests.support.commands import run, saved
from tests.support.rooms import lane, puzzle


def inspecting(level):
    game = Game(level)
    game.act(Action.MEASURE)
    return game


def test_a_press_is_stepped_forwards_and_back_and_stops_at_its_ends():
    start = lane(".... gc..")
    game, seen = inspecting(Puzzle(start)), []
    for action in [Action.RIGHT, *[Action.TICK_ON] * 5, *[Action.TICK_BACK] * 6]:
        game.act(action)
        seen.append(game.inspector.tick)
        assert {tuple(at) for at in game.poses().at} == game.shown_board.boxes.keys()
    assert seen == [1, 2, 3, 4, 5, 5, 4, 3, 2, 1, 0, 0]
    assert (game.shown_board, game.board, game.history.now.count) == (start, start.after("E"), 1)


def test_the_last_press_can_be_inspected_afterwards_and_follows_undo():
    game = Game(puzzle())
    for action in Action.UP, Action.DOWN, Action.MEASURE:
        game.act(action)
    assert (game.inspector.press, game.inspector.at_end, game.playback.busy) == ("south", True, False)
    game.act(Action.UNDO)
    assert (game.inspector.press, game.shown_board) == ("north", game.board)


def test_a_press_that_moves_nothing_shows_why():
    game = inspecting(Puzzle(lane("c.")))
    game.act(Action.LEFT)
    (box,) = game.inspector.boxes(Viewpoint().projection)
    assert (box.step.rule, box.step.stopped_by[0], game.history.now.count) == (6, (-1, 0, 0), 0)


def test_the_win_waits_for_the_last_tick():
    game = inspecting(Puzzle(lane("g..", window=0)))
    game.act(Action.RIGHT)
    assert (game.won, game.celebrating) == (True, False)
    game.act(Action.CONFIRM)
    assert game.celebrating


def test_the_draw_order_follows_the_camera():
    inspector = inspecting(Puzzle(lane("gc"))).inspector
    orders = [[box.drawn for box in inspector.boxes(Viewpoint(turn).projection)] for turn in (0, 2)]
    assert orders == [[1, 0], [0, 1]]


def test_the_command_prints_the_trace_as_text_and_as_data(tmp_path):
    file = saved(tmp_path)
    north, east = run("replay", file, "NE", "--trace", "--json").json["trace"]
    assert [[box["state"] for box in tick] for tick in north["ticks"]] == [
        [step.state for step in tick] for tick in puzzle().start.trace("N")
    ]
    assert (
        east["ticks"][-2][1] | {"mark": "g", "end": [4, 2, 0], "draw": None, "rule": 4}
        == east["ticks"][-2][1]
    )
    text = run("replay", file, "NE", "--trace").out
    assert "2     0  g    0,0,0     idle      0  6 blocked, cannot hop: stops, by 0,0,-1 0,1,-1" in text
    assert text.endswith(run("replay", file, "NE").out)


def test_f3_steps_through_a_press(start, tmp_path):
    game = start("play", saved(tmp_path))
    game.keys("F3", "UP")
    game.expect_text("Up (N): tick 1 of 3")
    game.keys("K")
    game.expect_text("cannot hop")
    game.click("Action.TICK_BACK")
    game.expect_text("tick 1 of 3")
    game.app.pointer_moved(*game.screen.picture.scene.projection.project((2.5, 0.5, 2))[:2])
    game.expect_text("2,0,1  stone")


def test_a_crowded_room_lists_the_boxes_that_fit(start, tmp_path):
    game = start("play", saved(tmp_path, size=[8, 3, 8], layers=[["c" * 8] * 7 + ["g" + "." * 7]]))
    game.keys("F3")
    game.expect_text("more: point at one")

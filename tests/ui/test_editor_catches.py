"""Catches in the editor, on the test host."""

import json

import ladderbox
from ladderbox.editing.ideas import catch_chips
from tests.support.commands import saved
from tests.support.rooms import GATE_ROOM

REPORT = ladderbox.analyze(ladderbox.loads(json.dumps(GATE_ROOM)))


def edit(start, folder, **keys):
    return start("edit", saved(folder, base=GATE_ROOM, **keys))


def test_the_catch_and_the_blind_tries_are_shown_and_a_click_insists_on_the_catch(start, tmp_path):
    game, figures = edit(start, tmp_path), REPORT.catches["gates"]
    game.expect_text(f"Blind tries {REPORT.blind_tries}")
    state = game.expect_text(f"gates in {figures['soonest']}, safe in {figures['safe']}")
    assert "gold.leave" not in state["text"]
    game.click(str(catch_chips(game.screen.editor)[0]))
    game.keys("ctrl+S")
    assert ladderbox.load(game.screen.editor.file.path).catch == "gates"


def test_the_tempting_line_plays_up_to_the_move_that_loses_and_stays_there(start, tmp_path):
    game = edit(start, tmp_path)
    game.click("TemptingLine(milestone='gates')")
    game.expect_text("has lost the room")
    game.wait(0.1, frames=60)
    lost = game.screen.tools.board
    game.keys("J")
    game.wait(0.1, frames=30)
    assert [ladderbox.solve(board).status for board in (game.screen.tools.board, lost)] == [
        "solved",
        "unsolvable",
    ]


def test_a_catch_that_the_room_does_not_have_is_reported(start, tmp_path):
    game = edit(start, tmp_path, catch="gold.leave")
    game.expect_text("There is no catch")
    game.expect_text("Safe way")


def test_a_room_that_cannot_be_won_says_how_near_one_can_get(start, tmp_path):
    game = edit(start, tmp_path, windows=[{"wall": "west", "at": 2, "y": 3}])
    game.expect_text("Cannot be solved")
    game.expect_text("the highest it stands is y 2")


def test_a_test_run_says_when_the_position_is_lost(start, tmp_path):
    game = edit(start, tmp_path)
    game.keys("T")
    game.presses(REPORT.traps["gates"].line)
    game.expect_text("cannot be won from here")


def test_building_the_rest_gives_the_room_its_catch(start, tmp_path, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 1)
    floor = ["g...."] + ["....."] * 4
    game = edit(start, tmp_path, size=[5, 5, 5], layers=[floor], windows=[], buttons=[], catch="gates")
    game.keys("G", "UP", "ENTER")
    game.expect_text("Built")
    built = game.screen.editor.level
    assert (built.catch, "gates" in ladderbox.analyze(built).catches) == ("gates", True)

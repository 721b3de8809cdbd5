"""What a player who has lost a room is told and shown, and when."""

import json
from dataclasses import replace

import numpy as np
import pytest

import ladderbox
from ladderbox.interaction.actions import Action
from ladderbox.play.hinting.mistakes import LOST
from tests.support.players import Player
from tests.support.rooms import GATE_ROOM

# N, or S, is safe here, and E loses the room.
GATES = ladderbox.loads(json.dumps(GATE_ROOM | {"catch": "gates"}))
# WW lets one gold box out, which the other needed as a step.
PAIR = ladderbox.Puzzle.from_layers(
    [["g#cg", "....", "....", ".#.."], ["....", "....", "....", ".#.."]],
    3,
    windows=[ladderbox.Window("west", 0, 2)],
)


def told(room, presses, warn=False):
    """Return a player who has made some presses, and asked whether the room can still be won."""
    (player := Player(room, warn)).press(presses)
    assert player.verdict().heading == LOST
    return player


@pytest.mark.parametrize(("hint", "nudge"), [("", "when the gates should open"), ("Look up.", "Look up.")])
def test_the_first_hint_is_the_same_whether_or_not_the_room_is_lost(hint, nudge):
    shown = []
    for presses in "N", "E":
        (player := Player(replace(GATES, hint=hint))).press(presses)
        assert player.wait() is None
        shown.append((player.hint(), player.hints.ghosts(), player.hints.losing_arrow))
    assert shown == [(shown[0][0], None, None)] * 2
    assert nudge in shown[0][0].text


def test_the_move_that_lost_is_named_and_drawn_from_where_it_was_made():
    player = told(GATES, "SEN")
    ghosts = player.hints.ghosts()
    assert "Move 2, Right, lost it" in player.wait().text
    assert (ghosts.lost_from, ghosts.board) == (GATES.start.after("S"), GATES.start.after("SE"))
    assert not player.game.helped


def test_a_move_is_too_soon_if_a_win_does_the_same_later():
    assert "Move 2, Left, let a gold box out too soon" in told(PAIR, "WW").wait().text


def test_the_move_is_named_by_its_key_in_the_present_view():
    player = told(GATES, "E")
    player.game.act(Action.TURN_LEFT), player.game.act(Action.TURN_LEFT)
    assert "Move 1, Left" in player.wait().text


@pytest.mark.parametrize("by_hint", [True, False])
def test_the_move_is_still_shown_just_before_it(by_hint):
    player = told(GATES, "SEN")
    ghosts = player.hints.ghosts()
    assert player.hints.losing_arrow is None
    if by_hint:
        player.hint()
    else:
        player.game.act(Action.UNDO)
        assert "rewind 1 move," in player.wait().text
        player.game.act(Action.UNDO)
    assert player.wait().heading == "From here it can be won"
    assert (player.game.board, player.game.history.can_redo) == (GATES.start.after("S"), True)
    assert (player.hints.ghosts(), player.hints.losing_arrow) == (ghosts, Action.RIGHT)


@pytest.mark.parametrize("action", [Action.UP, Action.LEFT, Action.UNDO, Action.RESTART])
def test_the_move_is_forgotten_once_the_player_tries_something_else(action):
    player = told(GATES, "SE")
    player.hint()
    player.game.act(action)
    assert (player.wait(), player.hints.ghosts(), player.hints.losing_arrow) == (None, None, None)


def test_after_the_nudge_a_warning_shows_the_move_until_warnings_are_turned_off():
    player = told(GATES, "E", warn=True)
    player.hint()
    player.press("W")
    assert "Move 1, Left" in player.wait().text
    player.hints.warn = False
    assert (player.wait(), player.hints.ghosts()) == (None, None)


def test_a_room_that_was_never_winnable_blames_no_move():
    player = told(replace(GATES, start=GATES.start.changed(windows=[ladderbox.Window("west", 2, 3)])), "E")
    assert (player.hints.ghosts(), "any earlier position" in player.hint().text) == (None, True)
    assert player.game.history.now.count == 1


def test_the_screen_paints_the_last_move_in_red_only_after_the_nudge(start, tmp_path):
    def red_quads():
        game.wait(0.1, 30)
        red, green, blue, _ = game.host.painter.figures["tint"].T
        return np.count_nonzero(red > 3 * np.maximum(green, blue))

    (path := tmp_path / "room.json").write_text(json.dumps(GATE_ROOM))
    game = start("play", path)
    game.presses("E")
    game.keys("H")
    game.expect_text("A nudge")
    assert red_quads() == 0
    game.keys("H")
    game.expect_text("Press H to rewind 1 move")
    painted = red_quads()
    game.keys("H")
    game.expect(moves=0)
    assert red_quads() == painted > 0

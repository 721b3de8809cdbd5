"""A game in progress, without a window."""

import json
import os
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ladderbox import Puzzle, PuzzleError
from ladderbox.core.moves import parse_moves
from ladderbox.core.space import Direction
from ladderbox.interaction.actions import ARROWS, Action
from ladderbox.levels.playlist import Playlist, first_playable
from ladderbox.play.game import Game
from tests.support.rooms import LEG_UP, lane, puzzle, recorded
from tests.support.strategies import boards

FRAME = 1 / 60


def played(*actions, level=None):
    game = Game(level or puzzle())
    for action in actions:
        game.act(action)
    return game


def test_a_press_that_moves_nothing_is_not_a_move():
    game = played(Action.RIGHT, Action.RIGHT, level=Puzzle(lane("c..")))
    assert game.history.now.count == 1
    assert game.open_ways() == (False, False, False, True)


def test_undo_redo_and_undoing_a_restart():
    start = puzzle().start
    game = played(Action.UP, Action.RIGHT, Action.RESTART, Action.RESTART)
    for action, presses in [(Action.UNDO, "NE"), (Action.UNDO, "N"), (Action.REDO, "NE"), (Action.REDO, "")]:
        game.act(action)
        assert (game.board, game.history.now.count) == (start.after(presses), len(presses))
    assert not game.history.can_redo


def test_a_new_press_ends_redo():
    assert not played(Action.UP, Action.UNDO, Action.DOWN).history.can_redo


def test_keys_follow_a_turn_at_once():
    assert played(Action.TURN_LEFT, Action.UP).board == puzzle().start.after("W")


@pytest.mark.parametrize(("action", "way"), [(Action.TURN_LEFT, 1), (Action.TURN_RIGHT, -1)])
def test_the_camera_swings_the_short_way_round_and_never_back(action, way):
    game = Game(puzzle())
    yaws = [game.camera.projection.yaw]
    for _ in range(5):
        game.act(action)
        while game.camera.swinging:
            game.advance(FRAME)
            yaws.append(game.camera.projection.yaw)
    assert all(0 < way * (after - before) < 15 for before, after in pairwise(yaws))
    assert yaws[-1] - yaws[0] == way * 450


def test_fast_typing_loses_nothing_and_hurries_the_animation():
    level, record = recorded("solved.jsonl")[0]
    game = Game(level)
    for press in parse_moves(record["solution"]):
        game.press(press)
        game.advance(1 / 20)
    assert game.board.won
    assert game.history.now.count == 30
    assert not game.celebrating
    for _ in range(120):
        game.advance(FRAME)
    assert game.celebrating


@given(boards, st.lists(st.tuples(st.sampled_from(Action), st.integers(0, 12)), max_size=25))
def test_undo_or_restart_on_any_frame_gives_a_settled_board(board, script):
    game = Game(Puzzle(board))
    for action, frames in script:
        game.act(action)
        if action in (Action.UNDO, Action.REDO, Action.RESTART):
            assert not game.playback.busy
            assert {tuple(at) for at in game.poses().at} == game.board.crates | game.board.gold
        for _ in range(frames):
            game.advance(FRAME)
        assert len(game.poses().at) >= len(game.board.crates)


def test_the_preview_shows_where_boxes_land_and_leave():
    game = Game(Puzzle(lane("cg.", window=0)))
    game.previewing = Action.RIGHT
    assert (game.ghosts().board, game.ghosts().exits) == (game.board.after("E"), [(3, 0, 0)])
    assert game.history.now.count == 0


def test_keys_after_a_win_do_nothing():
    game = Game(Puzzle(lane("cg.", window=0)))
    game.press(Direction.E)
    for arrow in ARROWS:
        game.act(arrow)
    assert game.history.now.count == 1


def save(path, text):
    path.write_text(text if isinstance(text, str) else json.dumps(LEG_UP | text))
    os.utime(path, ns=(0, hash(str(text)) % 10**15))


def test_a_folder_plays_in_number_order_past_broken_files(tmp_path):
    for name in "10-c", "2-b", "._2-b":
        save(tmp_path / f"{name}.json", {"title": name})
    save(tmp_path / "1-a.json", "{")
    playlist = Playlist(tmp_path)
    assert [entry.path.stem for entry in playlist.entries] == ["1-a", "2-b", "10-c"]
    assert (
        playlist.first.title,
        first_playable(playlist.entries[playlist.entries.index(playlist.first) + 1 :]).title,
    ) == ("2-b", "10-c")
    with pytest.raises(PuzzleError, match=r"1-a\.json"):
        Playlist(tmp_path / "1-a.json")


def test_a_broken_save_keeps_the_last_good_level(tmp_path):
    save(path := tmp_path / "a.json", {})
    entry = Playlist(path).first
    save(path, "{")
    entry.refresh()
    assert (entry.title, bool(entry.error)) == ("A leg up", True)
    save(path, {"title": "New\x1b[2J"})
    entry.refresh()
    assert (entry.title, entry.error) == ("New\ufffd[2J", None)

"""Silence while the window is not in front."""

import pytest

from ladderbox.bundle import PUZZLES


@pytest.mark.parametrize(
    "go_away", [lambda app, away: app.set_focus(not away), lambda app, away: app.set_hidden(away)]
)
def test_music_and_sounds_stop_at_once_and_only_the_music_comes_back(start, go_away):
    game = start("play", PUZZLES)
    audio, theme = game.host.audio, game.screen.level.theme
    game.presses(game.screen.level.solution)
    go_away(game.app, True)
    assert audio.music is None
    audio.heard.clear()
    game.until(lambda state: state["card"] == "Win")
    assert (audio.heard, audio.music) == ([], None)
    go_away(game.app, False)
    assert (audio.heard, audio.music) == ([], theme)


def test_a_window_that_is_shown_again_behind_another_stays_silent(start):
    game = start()
    game.app.set_focus(False)
    game.app.set_hidden(True)
    game.app.set_hidden(False)
    game.app.pointer_moved(5, 5)
    game.app.key_up("LALT")
    game.app.gamepad_plugged().button("a", True)
    game.wait()
    assert (game.host.audio.heard, game.host.audio.music) == ([], None)


@pytest.mark.parametrize("use", [lambda game: game.keys("F2"), lambda game: game.click_at(5, 5)])
def test_a_window_that_is_never_told_that_it_has_the_focus_is_heard(start, use):
    game = start()
    assert game.host.audio.music == "morning"
    game.app.set_focus(False)
    use(game)
    game.app.gamepad_plugged().button("a", True)
    assert (game.host.audio.heard, game.host.audio.music) == (["tick"], "morning")

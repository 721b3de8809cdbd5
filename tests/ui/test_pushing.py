"""Pushing a side level's crates with the mouse, and taking a push back, on the test host."""

import pytest

from ladderbox.core.pieces import Fill
from ladderbox.platformer.navigation.navigator import Navigator
from ladderbox.platformer.replay import replayed
from ladderbox.scene.art import Art
from tests.support.commands import saved
from tests.support.courses import document


@pytest.fixture
def play(start, tmp_path):
    return lambda picture: start("play", saved(tmp_path, base=document(picture, sky=3)))


def crates(game):
    return sorted(cell[:2] for cell in game.screen.game.world.terrain.grid.find(Fill.CRATE))


@pytest.mark.parametrize(
    ("picture", "clicks", "after"),
    [
        pytest.param("g...c...", [(4.5, 0.5)], [(5, 0)], id="from afar"),
        pytest.param("...c...g", [(3.5, 0.5), (2.5, 0.5)], [(1, 0)], id="twice, to the left"),
        pytest.param("g.c.....", [(5.5, 0.5), (2.5, 0.5)], [(1, 0)], id="after walking round it"),
        pytest.param(".gc.....", [(3.2, 0.5)], [(3, 0)], id="by the arrow beside it"),
        pytest.param(".gc.....", [(3.6, 0.5)], [(2, 0)], id="past the arrow is a walk"),
        pytest.param("g...c...", [(5.2, 0.5)], [(4, 0)], id="a far crate has no arrow"),
        pytest.param("g.c.....", [(2.5, 1.5)], [(2, 0)], id="above it is a walk"),
        pytest.param("..c.. g.c..", [(2.5, 0.5)], [(3, 0), (3, 1)], id="with a rider"),
        pytest.param("...c.. g.##..", [(3.5, 1.5)], [(4, 0)], id="up a step and off the edge"),
    ],
)
def test_a_click_pushes_a_crate_one_cell(play, picture, clicks, after):
    game = play(picture)
    for click in clicks:
        game.click_tile(*click)
    game.wait(0.1, frames=10)
    assert crates(game) == after
    game.expect(progress="IDLE")


@pytest.mark.parametrize(
    ("picture", "click", "reason"),
    [
        ("g.c#", (2.5, 0.5), "Something is in its way"),
        ("...c. g..#.", (3.5, 1.5), "Nowhere to stand"),
        ("..... ...c. ..##. ..##. ..##. g.##.", (3.5, 4.5), "No way to get behind it"),
    ],
)
def test_a_push_that_cannot_be_made_says_why(play, picture, click, reason):
    game = play(picture)
    before = crates(game)
    game.click_tile(*click)
    game.expect_text(reason)
    assert crates(game) == before


def test_a_search_that_crates_may_defeat_says_so_before_it_ends_and_after(play, monkeypatch):
    game = play("...## ...#w g.c##")
    with monkeypatch.context() as stalled:
        stalled.setattr(Navigator, "plan", lambda *_: None)
        game.click_at(*game.pixel_of_tile(4.5, 1.5))
        assert "A crate may" not in game.expect_text("Finding a way")["text"]
        assert "Finding a way" in game.expect_text("A crate may have to be moved")["text"]
    assert "A crate may have to be moved" in game.expect_text("No route found")["text"]


def test_a_sunken_crate_is_ground(play):
    game = play("g.... ###c#")
    game.click_tile(3.5, 0.5)
    assert game.expect(progress="IDLE")["x"] == pytest.approx(3.5, abs=0.1)


def test_pointing_at_a_crate_shows_where_it_would_land(play):
    marks = play("g.c.. ###.. ###..").screen.game.push_marks
    [ghost] = marks(2.5, 2.5)[marks(2.5, 2.5)["art"] == Art.CRATE]
    assert tuple(ghost["corner"][:2]) == (3, 0)
    assert marks(0.5, 4.5)["art"].tolist() == [Art.PUSH]


@pytest.mark.parametrize("undo", [lambda game: game.keys("U"), lambda game: game.click("Action.UNDO")])
def test_pushes_are_taken_back_one_at_a_time_while_the_timer_runs_on(play, undo):
    game = play("g.c.....w")
    game.click_tile(2.5, 0.5)
    game.click_tile(3.5, 0.5)
    ticks = game.screen.game.ticks
    for column in 3, 2:
        undo(game)
        game.wait(0.1, frames=5)
        assert crates(game) == [(column, 0)]
    assert game.screen.game.ticks > ticks
    game.click_tile(8.5, 0.5)
    assert replayed(game.screen.level.start, game.screen.game.winning_replay()).won


def test_a_push_can_be_taken_back_after_leaving_and_returning(play):
    game = play("g.c.....w")
    game.click_tile(2.5, 0.5)
    game.keys("ESCAPE", "ENTER")
    assert crates(game) == [(3, 0)]
    game.keys("U")
    assert crates(game) == [(2, 0)]

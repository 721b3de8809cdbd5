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
    return lambda *level: start("play", saved(tmp_path, base=document(*level, sky=3)))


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
        pytest.param("..c.. ..c.. g.c..", [(2.5, 1.5)], [(3, 0), (3, 1), (3, 2)], id="a tower by its middle"),
        pytest.param(
            "..c.. ..c.. g#c..", [(2.5, 2.5)], [(2, 0), (3, 0), (3, 1)], id="as low as there is footing"
        ),
        pytest.param(
            "..c.. g.##.", [(2.5, 1.5)], [(1, 0)], id="from the far side, with no footing on the near"
        ),
        pytest.param(
            "###.... #..c... #####.. g......",
            [(3.5, 2.5)],
            [(2, 2)],
            id="from the far side, with no route to the near",
        ),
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
        ("..c.. g.c^.", (2.5, 1.5), "Something is in its way"),
        ("..... ...c. ..##. ..##. ..##. g.##.", (3.5, 4.5), "No way to get behind it"),
    ],
)
def test_a_push_that_cannot_be_made_says_why(play, picture, click, reason):
    game = play(picture)
    before = crates(game)
    game.click_tile(*click)
    assert "Undo takes" not in game.expect_text(reason)["text"]
    assert crates(game) == before


def test_a_refusal_after_a_push_says_that_it_can_be_taken_back(play):
    game = play("g.c.#")
    game.click_tile(2.5, 0.5)
    game.click_tile(3.5, 0.5)
    assert "Undo takes back a push" in game.expect_text("Something is in its way")["text"]


def test_crates_are_blamed_only_once_a_search_has_failed(play, monkeypatch):
    game = play("...## ...#w g.c##")
    with monkeypatch.context() as stalled:
        stalled.setattr(Navigator, "plan", lambda *_: None)
        game.click_at(*game.pixel_of_tile(4.5, 1.5))
        game.wait(0.1, frames=30)
        assert "A crate may" not in game.expect_text("Finding a way")["text"]
    assert "A crate may have to be moved" in game.expect_text("No route found")["text"]


@pytest.mark.parametrize(
    ("click", "reason"), [((5.5, 3.5), "That is for swinging from"), ((5.5, 1.5), "Nowhere to stand there")]
)
def test_a_click_on_no_place_to_stand_does_not_blame_the_crates(play, click, reason):
    game = play(".....o... ......... gc....... ###^^^^^#", "grapple")
    game.click_tile(*click)
    assert "A crate may" not in game.expect_text(reason)["text"]


@pytest.mark.parametrize("hurried", [False, True])
@pytest.mark.parametrize(
    ("picture", "after"),
    [
        pytest.param("g.c..... ########", [(5, 1)], id="a cell for each click"),
        pytest.param("g.c.#... ########", [(3, 1)], id="as far as a wall"),
        pytest.param("g.c..... ###.....", [(3, 0)], id="not after a drop"),
    ],
)
def test_clicking_the_same_spot_pushes_on(play, picture, after, hurried):
    game = play(picture)
    spot = game.pixel_of_tile(2.5, 1.5)
    for _ in range(3):
        game.click_at(*spot)
        game.wait(0.1, frames=0 if hurried else 10)
    game.wait(0.1, frames=30)
    assert crates(game) == after


def test_the_same_spot_is_the_pointers_and_not_the_levels(play):
    game = play("." * 30 + "g.c" + "." * 30)
    spot = game.pixel_of_tile(32.5, 0.5)
    for _ in range(4):
        game.click_at(*spot)
        game.wait(0.1, frames=12)
    assert game.screen.point_at(*spot)[0] > 34
    assert crates(game) == [(36, 0)]


@pytest.mark.parametrize("between", [lambda game: game.keys("LEFT"), lambda game: game.click_tile(0.5, 0.5)])
def test_after_going_elsewhere_the_same_spot_is_a_walk(play, between):
    game = play("g...c...")
    game.click_tile(4.5, 0.5)
    between(game)
    game.click_tile(4.5, 0.5)
    assert crates(game) == [(5, 0)]


def test_a_win_by_mouse_counts_the_pushes_and_sets_no_time(play):
    game = play("g.c...w")
    for column in 2, 2, 6:
        game.click_tile(column + 0.5, 0.5)
    game.expect_text("Solved in 2 pushes")
    assert game.screen.progress.best(game.screen.entry) is None


def test_among_crates_a_click_goes_down_a_ladder_through_a_hatch(play, monkeypatch):
    # Nudges find the way down only by luck.
    monkeypatch.setattr("ladderbox.platformer.navigation.navigator._FEW_TICKS_NUDGED", 0)
    game = play("^......c ^......c ^.g....c ####h### ####h### ####h...", "wall_slide", "wall_jump")
    game.click_tile(6.5, 0.5)
    assert game.expect(progress="IDLE")["x"] == pytest.approx(6.5, abs=0.1)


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

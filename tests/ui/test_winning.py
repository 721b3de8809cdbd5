"""What follows a win, and the faces that wins open."""

from itertools import combinations

import pytest

from ladderbox.play.campaign import Campaign
from ladderbox.play.winning import Earned, Outcome
from ladderbox.profile.progress import Completion
from ladderbox.scene.faces import FACES, PLAIN
from ladderbox.scene.projection import Area
from ladderbox.scene.send_off import SECONDS, Occasion
from ladderbox.ui.widgets import hud, win_hud
from ladderbox.ui.widgets.scale import LEAST_ROOM
from tests.support import bundled

FIRST, SECOND = FACES[1:3]


def with_stars(start, count):
    """Start the game with stars on the house's first levels."""
    progress = (game := start()).app.progress
    for entry in list(Campaign(progress, game.app.settings).entries.values())[:count]:
        progress.win(entry, entry.level.target)
    return start()


def won(game):
    game.presses(game.screen.level.solution)
    return game.expect(card="Win")


def test_the_mouse_copies_the_solution_and_plays_again_for_a_new_best(start):
    game = start("play", bundled.file("A leg up"))
    game.presses("W" + "NS" + game.screen.level.solution)
    assert "best" not in game.expect(card="Win")["text"]
    game.click("Action.RESTART")
    assert "A new best!" in won(game)["text"]
    game.click("Action.COPY")
    assert game.window.clipboard == bundled.level("A leg up").solution


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_send_off_is_heard_once_and_comes_to_rest(start, reduced_motion):
    game = start("play", bundled.file("A leg up"))
    game.app.settings.set("reduced_motion", reduced_motion)
    won(game)

    def pictures():
        return len({game.wait(0.05) or game.screen.appearance() for _ in range(10)})

    assert (pictures() > 2) != reduced_motion
    game.wait(SECONDS)
    game.keys("F1", "ESCAPE")
    assert (pictures() <= 2, game.host.audio.heard.count("win")) == (True, 1)


def test_the_win_that_opens_a_face_offers_it_and_it_is_worn_from_then_on(start):
    (game := with_stars(start, FIRST.stars - 1)).click("Continue")
    assert f"a new face: {FIRST.title}" in won(game)["text"]
    assert game.app.progress.face is PLAIN
    game.app.gamepad_plugged().button("x", True)
    assert "Action.HINT" not in game.expect(card="Win")["buttons"]
    game = start("play", bundled.file("Full stop"))
    assert FIRST.art in game.host.painter.figures["art"]


@pytest.mark.parametrize("stars", [FIRST.stars, SECOND.stars - 1])
def test_only_an_open_face_can_be_chosen_and_each_profile_has_its_own(start, stars):
    (game := with_stars(start, stars)).click("Faces")
    text = game.expect(screen="FacesScreen")["text"]
    assert (f" {FIRST.stars} stars" in text, f" {SECOND.stars} stars" in text) == (False, True)
    game.keys("RIGHT", "ENTER")
    game.click(SECOND.title)
    assert game.app.progress.face is FIRST
    game.keys("ESCAPE")
    game.expect(screen="TitleScreen")
    game.app.profiles.choose(game.app.profiles.add("Bo"))
    assert game.app.progress.face is PLAIN


def assert_apart(panel, *areas):
    """Check that some areas, in pixels, and a panel's buttons are all in the window, and apart."""
    areas = [*(area.scaled(1 / panel.unit) for area in areas if area), *(area for area, _ in panel.buttons)]
    assert all(area.within(Area(0, 0, panel.width, panel.height)) == pytest.approx(area) for area in areas)
    assert max(min(one.within(other)[2:]) for one, other in combinations(areas, 2)) < 1


@pytest.fixture(params=[(1280, 720), (960, 660), LEAST_ROOM, LEAST_ROOM[::-1]], ids=str)
def sized(start, request):
    game = start()
    game.window.size, game.window.least_unit = request.param, 1
    return game


def test_nothing_of_a_win_covers_the_room_or_anything_else(sized):
    (panel := sized.app.graphics.hud).begin()
    earned = Earned(Occasion.EXAM, Campaign(sized.app.progress, sized.app.settings).floors[-1], face=FIRST)
    choices = win_hud.WEAR, win_hud.AGAIN, win_hud.WATCH, win_hud.COPY
    win = win_hud.Win(Outcome("24 moves", "That is par.", Completion.AT_PAR), earned, choices, "Map")
    room = hud.room_area(panel.width, panel.height)
    assert_apart(panel, room.scaled(panel.unit), *win_hud.lay_out(panel, win, room))


def test_every_face_has_room_on_its_page(sized):
    sized.router.show_faces()
    sized.wait()
    assert_apart(panel := sized.screen.top_panel)
    assert min(area.height for area, name in panel.buttons if name in FACES) > 90

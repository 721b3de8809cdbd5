"""What follows a win, and the faces that wins open."""

from itertools import combinations

import pytest

from ladderbox.interaction.actions import Action
from ladderbox.play.campaign import Campaign
from ladderbox.play.winning import Earned, Outcome
from ladderbox.profile.progress import Completion
from ladderbox.scene.faces import FACES, PLAIN
from ladderbox.scene.projection import Area
from ladderbox.scene.send_off import SECONDS, Occasion
from ladderbox.ui.widgets import win_hud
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
    assert "Wear" not in game.expect(card="Win")["text"]
    game = start("play", bundled.file("Full stop"))
    assert FIRST.art in game.host.painter.figures["art"]


def test_only_an_open_face_can_be_chosen_and_each_profile_has_its_own(start):
    (game := with_stars(start, SECOND.stars - 1)).click("Faces")
    text = game.expect(screen="FacesScreen")["text"]
    assert (f" {FIRST.stars} stars" in text, f" {SECOND.stars} stars" in text) == (False, True)
    game.keys("RIGHT", "ENTER")
    game.click(SECOND.title)
    assert game.app.progress.face is FIRST
    game.keys("ESCAPE")
    game.expect(screen="TitleScreen")
    game.app.profiles.choose(game.app.profiles.add("Bo"))
    assert game.app.progress.face is PLAIN


@pytest.mark.parametrize(
    ("size", "text_size", "room"),
    [
        ((1280, 720), 100, Area(400, 100, 480, 600)),
        ((960, 660), 150, Area(260, 150, 440, 480)),
        ((600, 1200), 150, Area(20, 300, 560, 600)),
    ],
)
def test_nothing_covers_the_room_or_anything_else(start, size, text_size, room):
    game = start()
    game.window.size, panel = size, game.app.graphics.hud
    game.app.settings.set("text_size", text_size)
    panel.begin()
    earned = Earned(Occasion.EXAM, Campaign(game.app.progress, game.app.settings).floors[-1], face=FIRST)
    choices = tuple(win_hud.WinButton(name, "play", "Watch par", "Ctrl+C") for name in list(Action)[:4])
    win = win_hud.Win(Outcome("24 moves", "That is par.", Completion.AT_PAR), earned, choices, "Map")
    places = win_hud.lay_out(panel, win, room.scaled(1 / panel.unit))
    areas = [*places, *(area.scaled(panel.unit) for area, _ in panel.buttons)]
    assert all(area.within(Area(0, 0, *size)) == pytest.approx(area) for area in areas)
    assert max(min(one.within(other)[2:]) for one, other in combinations([room, *areas], 2)) < 1

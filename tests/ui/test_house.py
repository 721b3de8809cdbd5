"""The house that stars furnish, and the scenes that are played in it."""

import numpy as np
import pytest

from ladderbox.bundle import PUZZLES
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.levels.world_map import read_map
from ladderbox.play.arrivals import Arrivals
from ladderbox.play.campaign import Campaign
from ladderbox.profile.progress import Progress
from ladderbox.profile.settings import Settings
from ladderbox.scene.art import Art
from ladderbox.scene.house.ending import ENDING
from ladderbox.scene.house.furnishings import scheme_of
from ladderbox.scene.house.furniture import furniture_quads
from ladderbox.scene.house.opening import OPENING
from ladderbox.scene.house.view import MapView
from ladderbox.ui.pictures.house_picture import house_of

FLOORS = read_map(PUZZLES)


def campaign_with(stars, over_par=0, hinted=False):
    """Return a campaign whose first levels are won."""
    campaign = Campaign(progress := Progress(DiskStorage()), Settings(DiskStorage()))
    for entry in list(campaign.entries.values())[:stars]:
        progress.win(entry, entry.level.target + over_par, hinted=hinted)
    progress.flush()
    campaign.refresh()
    return campaign


@pytest.mark.parametrize("floor", FLOORS, ids=lambda floor: floor.theme)
def test_a_floor_starts_bare_and_every_star_brings_it_something_new(floor):
    furnishings = scheme_of(floor).furnishings
    assert len(furnishings) == len(floor.stops)
    arts = [set(furniture_quads(floor, stars, False)["art"]) for stars in range(len(furnishings) + 1)]
    assert not arts[0]
    for stars, furnishing in enumerate(furnishings):
        assert furnishing.art in arts[stars + 1] - arts[stars]
        assert furnishing.art in furniture_quads(floor, stars, True)["art"]


@pytest.mark.parametrize(("how", "stars"), [({}, 3), ({"over_par": 1}, 0), ({"hinted": True}, 0)])
def test_only_filled_stars_furnish_and_only_their_own_floor(home, how, stars):
    assert [interior.stars for interior in house_of(campaign_with(3, **how)).values()] == [stars] + [0] * 9


def test_furniture_arrives_piece_by_piece_and_at_once_on_a_floor_that_is_left(home):
    campaign = Campaign(progress := Progress(DiskStorage()), Settings(DiskStorage()))
    arrivals, cellar = Arrivals(campaign), campaign.floors[0]
    for entry in list(campaign.entries.values())[:3]:
        progress.win(entry, entry.level.target)
    campaign.refresh()
    arrivals.advance(0.5)
    assert 0 < arrivals.shown[cellar] < 1
    assert arrivals.busy
    campaign.jump_to(campaign.floors[1].path[0])
    arrivals.advance(0)
    assert (arrivals.shown[cellar], arrivals.busy) == (3, False)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_map_promises_a_piece_and_brings_it_when_the_player_comes_back(start, reduced_motion):
    (game := start()).app.settings.set("reduced_motion", reduced_motion)
    game.click("The house")
    game.expect_text("The next star brings a boiler")
    game.keys("ENTER")
    game.presses("EN")
    game.until(lambda _: game.app.progress.data.records)
    game.router.show(game.screen.parent)
    game.expect_text("Your star brings a boiler")
    game.keys("RIGHT")
    assert "Your star" not in game.expect_text("The next star brings lanterns")["text"]


def test_furniture_that_has_arrived_does_not_arrive_again(start):
    campaign_with(2)
    (game := start()).click("The house")
    game.wait(2)
    assert "Your star" not in game.expect(screen="MapScreen")["text"]


def test_the_ending_is_skipped_to_its_tally_which_stays_and_leads_to_the_credits_and_the_house(start):
    campaign, game = campaign_with(5), start()
    game.router.tell(ENDING, campaign, game.router.show_map)
    game.expect_text(ENDING.beats[0].words)
    game.keys("X")
    game.wait(3)
    game.expect_text("5 of 90 stars")
    game.click("Credits")
    game.expect(screen="CreditsScreen")
    game.keys("ESCAPE")
    game.expect_text("5 of 90 stars")
    game.keys("RIGHT", "ENTER")
    game.expect(screen="CreditsScreen")
    game.keys("ESCAPE", "LEFT", "ENTER")
    game.expect(screen="MapScreen")


@pytest.mark.parametrize("story", [OPENING, ENDING])
def test_with_reduced_motion_a_scene_is_one_still_for_each_of_its_lines(story):
    moments = sorted({story.moment(seconds, True) for seconds in np.arange(0, story.seconds, 0.1)})
    assert [story.beat_at(moment) for moment in moments] == list(story.beats)


@pytest.mark.parametrize("aspect", [0.5, 1, 16 / 9])
def test_the_ending_leaves_the_gold_box_in_sight_among_the_players_stars(home, aspect):
    shot = ENDING.shot(house_of(campaign_with(7)), ENDING.seconds, aspect)
    size, arts = (round(600 * aspect), 600), shot.figures["art"]
    assert np.count_nonzero(arts == Art.PRIZE_STAR) == 7
    corners = shot.view.projection(size).project(shot.figures["corner"][arts == Art.GOLD])[:, :2]
    assert len(corners)
    assert ((corners > 0) & (corners < size)).all()


def test_a_dot_names_its_floor_and_leads_there(start):
    campaign_with(8)
    (game := start()).click("The house")
    game.click("The guest room")
    assert "Beds" in game.expect(here="Forty winks")["text"]


def test_a_small_window_keeps_each_level_in_sight_above_the_card():
    for stop in (stop for floor in FLOORS for stop in floor.stops):
        for size, covered in ((340, 640), 0.2), ((700, 340), 0.4):
            view = MapView.of(stop.place, size[0] / size[1], stop.floor is FLOORS[-1], covered)
            x, y, _ = view.projection(size).project(stop.place)
            assert 0 < x < size[0]
            assert covered * size[1] < y < size[1]

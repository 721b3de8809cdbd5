"""Exams as the player meets them: on the map, in the caption and after a win."""

from functools import partial

import pytest

from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.play.campaign import Campaign
from ladderbox.profile.progress import Progress
from ladderbox.profile.settings import Settings
from tests.play import small_house
from tests.play.small_house import TO_THE_HALLS_EXAMS, TO_THE_ROOFS_EXAMS


@pytest.fixture
def continued(start, tmp_path, monkeypatch):
    """Choose Continue in the small house, with these levels solved."""
    house = partial(Campaign, folder=small_house.build(tmp_path / "house"))
    monkeypatch.setattr("ladderbox.ui.screens.map_screen.Campaign", house)

    def play(*titles):
        campaign = house(progress := Progress(DiskStorage()), Settings(DiskStorage()))
        for entry in (entry for entry in campaign.entries.values() if entry.title in titles):
            progress.win(entry, 1)
            progress.stand_at(entry)
        progress.flush()
        (game := start()).click("Continue")
        return game

    return play


def test_the_end_of_a_path_leads_to_the_choice_and_an_exam_says_what_it_is(continued):
    game = continued("cellar-1", "hall-1")
    game.expect(title="hall-2")
    game.presses("N")
    assert "Exam" not in game.expect(card="Win")["text"]
    game.keys("ENTER")
    assert "to open the next floor" in game.expect(screen="MapScreen", here="hall-a", walking=False)["text"]
    game.keys("LEFT", "ENTER")
    assert "exam b" in game.expect(title="hall-b")["text"].lower()
    game.presses("N")
    assert "The attic is open" in game.expect_text("Exam passed!")["text"]
    assert game.host.audio.heard[-1] == "exam"
    game.keys("ENTER")
    game.expect(screen="MapScreen", here="attic-1")


def test_an_exam_is_chosen_with_the_mouse(continued):
    game = continued(*TO_THE_HALLS_EXAMS)
    game.expect(screen="MapScreen", here="hall-a")
    game.click("hall-c")
    game.expect(here="hall-c", walking=False)
    game.click("hall-c")
    game.expect(title="hall-c")


def test_an_exam_is_chosen_with_a_gamepad(continued):
    game = continued(*TO_THE_HALLS_EXAMS)
    pad = game.app.gamepad_plugged()
    pad.dpad(-1, 0)
    pad.dpad(0, 0)
    game.expect(here="hall-b")
    pad.button("a", True)
    game.expect(title="hall-b")


@pytest.mark.parametrize("key", ["ENTER", "ESCAPE"])
def test_the_finale_leads_to_the_ending_and_the_exam_before_it_does_not(continued, key):
    game = continued(*TO_THE_ROOFS_EXAMS)
    game.keys("ENTER")
    game.expect(title="roof-a")
    game.presses("N")
    game.expect(card="Win")
    game.keys("ENTER")
    game.expect(screen="MapScreen", here="finale", walking=False)
    game.keys("ENTER")
    assert "the finale" in game.expect(title="finale")["text"].lower()
    game.presses("N")
    game.expect_text("The last exam is passed!")
    assert game.host.audio.heard[-1] == "finale"
    game.keys(key)
    game.expect(screen="StoryScreen")

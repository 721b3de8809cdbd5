"""Any one of a floor's exams opens the next floor, and the finale leads to the ending."""

import pytest

from ladderbox.core.space import Direction
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.play.campaign import Campaign
from ladderbox.play.tally import tally
from ladderbox.profile.progress import Progress
from ladderbox.profile.settings import Settings
from tests.play import small_house
from tests.play.small_house import TO_THE_HALLS_EXAMS, TO_THE_ROOFS_EXAMS

HALLS_EXAMS = {"hall-a", "hall-b", "hall-c"}


@pytest.fixture
def after(tmp_path):
    """Return the small house once these levels are solved too, with the gold box at the last of them."""
    folder, progress = small_house.build(tmp_path / "house"), Progress(DiskStorage())

    def solve(*titles, floors_opened=()):
        progress.change("floors", lambda saved: saved.floors_opened.extend(floors_opened))
        campaign = Campaign(progress, Settings(DiskStorage()), folder)
        for title in titles:
            campaign.jump_to(next(stop for stop in campaign.entries if stop.file.stem == title))
            assert campaign.here in campaign.open, title
            progress.win(campaign.entries[campaign.here], 1)
            campaign.refresh()
        return campaign

    return solve


def waiting(campaign):
    return {stop.file.stem for stop in campaign.open if not campaign.solved([stop])}


def test_a_floor_without_exams_leads_straight_up(after):
    campaign = after("cellar-1")
    assert (waiting(campaign), campaign.finished(campaign.floors[0])) == ({"hall-1"}, True)


def test_the_last_level_of_a_path_can_be_skipped_but_the_exams_cannot(after):
    assert waiting(after("cellar-1", "hall-1")) == {"hall-2", "hall-extra", *HALLS_EXAMS}
    campaign = after("hall-2", "hall-extra")
    assert (waiting(campaign), campaign.finished(campaign.floors[1])) == (HALLS_EXAMS, False)


@pytest.mark.parametrize("exam", sorted(HALLS_EXAMS))
def test_any_exam_opens_the_next_floor_and_the_others_stay_open(after, exam):
    campaign = after(*TO_THE_HALLS_EXAMS, exam)
    assert waiting(campaign) == {"hall-extra", "attic-1", *HALLS_EXAMS} - {exam}
    assert campaign.finished(campaign.floors[1])
    assert campaign.next_stop().file.stem == "attic-1"
    assert campaign.step(Direction.N)
    assert campaign.here is campaign.next_stop()


def test_the_keys_pass_along_the_exams_and_stop_at_the_ladder(after):
    campaign = after(*TO_THE_HALLS_EXAMS)
    onward, visited = campaign.here.floor.onward, []
    while campaign.step(onward):
        visited.append(campaign.here.file.stem)
    assert visited == sorted(HALLS_EXAMS)
    assert not campaign.step(Direction.N)
    assert campaign.step(Direction.S)
    assert campaign.here.file.stem == "hall-2"


@pytest.mark.parametrize("exam", ["roof-a", "roof-b"])
def test_another_exam_opens_the_finale_and_only_that_finishes_the_roof(after, exam):
    assert "finale" not in waiting(after(*TO_THE_ROOFS_EXAMS))
    campaign = after(exam)
    assert campaign.next_stop() is campaign.last_stop
    assert (campaign.finished(campaign.floors[-1]), campaign.ending_is_above) == (False, False)
    campaign = after("finale")
    assert (campaign.finished(campaign.floors[-1]), campaign.ending_is_above) == (True, True)


def test_spare_exams_come_next_only_when_the_way_up_is_done(after):
    campaign = after("cellar-1", "hall-1", *TO_THE_ROOFS_EXAMS[3:], "roof-a", "finale")
    assert campaign.next_stop().file.stem == "hall-2"
    assert tally(campaign) == [("levels", 8, 14), ("stars", 0, 14), ("exams", 4, 8)]
    assert after("hall-2").next_stop().file.stem == "hall-b"


def test_an_earlier_release_opens_the_exams_below_its_highest_floor_but_never_the_finale(after):
    assert {stop.file.stem for stop in after(floors_opened=[1, 2, 3]).open if stop.exam} == HALLS_EXAMS
    campaign = after(floors_opened=[4, 5])
    assert set(campaign.entries) - campaign.open == {campaign.last_stop}

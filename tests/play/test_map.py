"""The map of the house leads to every level."""

import shutil
from dataclasses import replace

import ladderbox
from ladderbox.bundle import PUZZLES
from ladderbox.core.pieces import BED, CRATE, IRON
from ladderbox.core.space import Direction
from ladderbox.editing import room_edits
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.levels.world_map import read_map
from ladderbox.levels.writing import dumps
from ladderbox.play.campaign import Campaign
from ladderbox.profile.progress import Completion, Progress
from ladderbox.profile.settings import Settings
from tests.support import bundled

STOPS = bundled.at_least(
    len(bundled.in_the_house()), (stop for floor in read_map(PUZZLES) for stop in floor.stops)
)


def solve(campaign, progress, *numbers):
    for number in numbers:
        progress.win(campaign.entries[campaign.path[number - 1]], 9999)
    campaign.refresh()


def titles(campaign, stops):
    return {campaign.entries[stop].title for stop in stops}


def test_the_keys_lead_from_any_level_to_any_other():
    for start in STOPS:
        reached = [start]
        for stop in reached:
            reached += {near for _, near in stop.ways.values()}.difference(reached)
        assert len(reached) == len(STOPS), start.file.name


def test_only_a_lesson_blocks_the_way():
    for stuck in (stop for stop in STOPS if not stop.lesson):
        reached = [STOPS[0]]
        for stop in reached:
            reached += [near for near in stop.opens if near not in reached and stop is not stuck]
        assert all(stop in reached or stop.behind is stuck for stop in STOPS), stuck.file.name


def test_a_key_moves_the_gold_box_only_to_an_open_neighbour():
    campaign = Campaign(progress := Progress(DiskStorage()), Settings(DiskStorage()))
    assert not any(campaign.step(direction) for direction in Direction)
    solve(campaign, progress, 1)
    assert [campaign.step(direction) for direction in (Direction.N, Direction.E, Direction.N)] == [
        False,
        True,
        False,
    ]
    assert (campaign.here.number, campaign.walking) == (2, True)
    campaign.advance(1)
    assert (campaign.place, campaign.walking) == (campaign.here.place, False)


def test_a_click_walks_the_paths_and_the_place_is_remembered():
    campaign = Campaign(progress := Progress(DiskStorage()), Settings(DiskStorage()))
    solve(campaign, progress, 1, 2, 3)
    stops = campaign.floors[0].stops
    assert not campaign.walk_to(stops[5])
    assert campaign.walk_to(stops[3])
    passed = set()
    while campaign.walking:
        campaign.advance(0.01)
        passed.add(round(campaign.place[0]))
    assert {round(stop.place[0]) for stop in stops[:4]} <= passed
    progress.flush()
    assert Campaign(Progress(DiskStorage()), Settings(DiskStorage())).here.number == 4


def test_a_setting_opens_everything():
    (settings := Settings(DiskStorage())).set("open_all", True)
    assert len(Campaign(Progress(DiskStorage()), settings).open) == len(STOPS)


def test_records_follow_a_level_that_is_renamed_and_a_changed_one_shows_as_changed(tmp_path):
    folder = shutil.copytree(PUZZLES, tmp_path / "puzzles")
    campaign = Campaign(progress := Progress(DiskStorage()), Settings(DiskStorage()), folder)
    solve(campaign, progress, 1, 2)
    first, second = (stop.file for stop in campaign.path[:2])
    first.write_text(dumps(replace(ladderbox.load(first), title="Renamed")))
    second.write_text(dumps(room_edits.mirrored(ladderbox.load(second))))
    completions = list(Campaign(progress, Settings(DiskStorage()), folder).completions.values())
    assert completions[:3] == [Completion.SOLVED, Completion.CHANGED, Completion.UNSOLVED]


def test_a_floor_is_finished_without_its_challenges_and_lends_its_look_to_its_levels():
    campaign = Campaign(progress := Progress(DiskStorage()), Settings(DiskStorage()))
    cellar = campaign.floors[0]
    solve(campaign, progress, *range(1, len(cellar.path)))
    assert not campaign.finished(cellar)
    solve(campaign, progress, len(cellar.path))
    assert campaign.finished(cellar)
    assert titles(campaign, [campaign.next_stop()]) == {"Forty winks"}
    assert {campaign.entries[stop].level.theme for stop in cellar.stops} == {"cellar"}


def test_the_next_level_is_the_first_unsolved_one_ahead_then_one_that_was_skipped_then_a_challenge():
    (settings := Settings(DiskStorage())).set("open_all", True)
    campaign = Campaign(progress := Progress(DiskStorage()), settings)
    challenges = [stop for stop in campaign.entries if stop.behind]
    for exam in (stop for stop in campaign.entries if stop.exam):
        progress.win(campaign.entries[exam], 9999)
    at = campaign.path.index(challenges[2].behind)
    campaign.jump_to(challenges[2])
    for stop in *campaign.path[at:], *campaign.path[:at], *challenges:
        assert campaign.next_stop() is stop
        progress.win(campaign.entries[stop], 9999)
    assert campaign.next_stop() is None


def test_the_next_level_is_never_one_that_is_shut():
    campaign = Campaign(progress := Progress(DiskStorage()), Settings(DiskStorage()))
    solve(campaign, progress, 1)
    campaign.jump_to(campaign.path[-2])
    assert campaign.next_stop() is campaign.path[1]


def test_a_piece_is_met_when_a_room_with_it_is_solved():
    campaign = Campaign(progress := Progress(DiskStorage()), Settings(DiskStorage()))
    solve(campaign, progress, len(campaign.floors[0].path) + 1)
    assert campaign.pieces_met() & {BED, CRATE, IRON} == {BED, CRATE}

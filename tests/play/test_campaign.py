"""The campaign's levels are what they claim to be, and its map leads to all of them."""

import shutil
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

import pytest

import ladderbox
from ladderbox import Puzzle
from ladderbox.bundle import PUZZLES
from ladderbox.core.pieces import STONE
from ladderbox.core.space import Direction
from ladderbox.editing import room_edits, side_edits
from ladderbox.levels.catalog import level_files
from ladderbox.levels.fingerprint import fingerprint
from ladderbox.levels.world_map import read_map
from ladderbox.levels.writing import dumps
from ladderbox.platformer import tiles
from ladderbox.platformer.course import Ability
from ladderbox.play.campaign import Campaign
from ladderbox.profile.progress import Completion, Progress
from ladderbox.profile.settings import Settings
from ladderbox.search.analysis import review
from ladderbox.search.budget import Budget
from ladderbox.search.mechanics import Mechanic
from ladderbox.search.routes import solve_course
from tests.support.commands import run, spawn

ISLANDS = read_map(PUZZLES)
STOPS = [stop for island in ISLANDS for stop in island.stops]
LEVELS = {stop: ladderbox.load(stop.file) for stop in STOPS}
BY_TITLE = {level.title: level for level in LEVELS.values()}
ROOMS = [stop for stop in STOPS if isinstance(LEVELS[stop], Puzzle)]
# These rooms are released, so their stone stays where it is, and the game marks it. No other may hide any.
HIDDEN_STONE = {
    "So near": [(1, 0, 0)],
    "Garden wall": [(2, 0, 1), (3, 0, 1)],
    "Up the rockery": [(1, 0, 0)],
    "Change at the jetty": [(1, 0, 1)],
    "Both mantelpieces": [(0, 0, 1)],
    "Elder first": [(0, 0, 1)],
    "Same way out": [(1, 0, 0)],
    "Duck": [(0, 0, 1)],
    "Bunk beds": [(3, 0, 0), (3, 1, 0)],
    "Attic stairs": [(0, 0, 2)],
    "Night shift": [(2, 0, 5)],
    "The gantry": [(1, 0, 3), (1, 1, 3), (1, 2, 3)],
    "Rock bottom": [(3, 0, 0), (3, 1, 0), (3, 2, 0)],
}
TEACHING = {LEVELS[island.stops[0]].title for island in ISLANDS} | {
    *("Full stop", "Hop to it", "Over the edge", "A leg up", "Mind your head", "Two high"),
    *("Lift", "Sticking point", "Open up", "Round the corner"),
}
# What each side level cannot be won without.
LESSONS = {
    "Wide awake": [tiles.LADDER, tiles.ONE_WAY],
    "Push and shove": [tiles.CRATE],
    "Spring fever": [tiles.BOUNCY],
    "In at the deep end": [tiles.WATER],
    "Mind the gap": [tiles.PLATFORM],
    "Second wind": [Ability.DOUBLE_JUMP],
    "Easy does it": [Ability.WALL_SLIDE],
    "Chimney sweep": [Ability.WALL_JUMP],
    "One wall": [Ability.WALL_CLIMB],
    "Tuck and roll": [Ability.ROLL],
    "Swing shift": [tiles.GRAPPLE_BLOCK, tiles.GRAPPLE_RING],
}


def solve(campaign, progress, *numbers):
    for number in numbers:
        progress.win(campaign.entries[campaign.islands[0].stops[number - 1]], 99)
    campaign.refresh()


def test_check_proves_every_level_and_all_are_on_the_map():
    outcome = run("check", "--json")
    assert outcome.status == 0
    assert [Path(each["file"]) for each in outcome.json] == [stop.file for stop in STOPS]
    assert not any(each["remarks"] for each in outcome.json)
    assert all(level.solution for level in LEVELS.values())
    assert len(BY_TITLE) == len(STOPS)


def test_six_chapters_each_have_a_palette_and_par_rises():
    chapters = [[LEVELS[stop] for stop in island.stops] for island in ISLANDS[:6]]
    assert [{level.theme for level in chapter} for chapter in chapters] == [{i.theme} for i in ISLANDS[:6]]
    assert len({island.theme for island in ISLANDS[:6]}) == 6
    assert all(len(chapter) >= 8 and chapter[0].par <= 4 for chapter in chapters)
    last = [chapter[-1].par for chapter in chapters]
    assert last == sorted(last)
    assert last[-1] > 25
    assert sum(LEVELS[stop].start.room.climb for stop in ROOMS) >= 8


@pytest.mark.parametrize("stop", ROOMS, ids=lambda stop: stop.file.stem)
def test_a_room_has_no_needless_crate_hides_nothing_new_and_is_not_won_by_luck(stop):
    report = review(LEVELS[stop], Budget())
    assert report.needless_crates == []
    assert report.hidden == [(STONE, cell) for cell in HIDDEN_STONE.get(LEVELS[stop].title, [])]
    assert not {Mechanic.ODDITY, Mechanic.FINE_JUMP}.intersection(report.mechanics)
    assert report.result.exact
    assert report.random_win_chance < 0.1 or LEVELS[stop].title in TEACHING


def test_no_two_rooms_are_alike_under_turning_or_mirroring():
    def likenesses(room):
        turns = list(accumulate(range(3), lambda each, _: room_edits.turned(each), initial=room))
        return frozenset(fingerprint(each) for each in turns + [room_edits.mirrored(each) for each in turns])

    assert len({likenesses(LEVELS[stop]) for stop in ROOMS}) == len(ROOMS)


@pytest.mark.parametrize(
    ("title", "lesson"), [(title, lesson) for title, lessons in LESSONS.items() for lesson in lessons]
)
def test_a_side_level_needs_what_it_teaches(title, lesson):
    level = BY_TITLE[title]
    if isinstance(lesson, Ability):
        level = side_edits.with_ability(level, lesson, False)
    elif lesson is tiles.PLATFORM:
        level = replace(level, start=replace(level.start, platforms=()))
    else:
        spots = [cell[:2] for cell in level.start.grid.find(lesson.code)]
        solid = lesson.solid and lesson is not tiles.CRATE
        level = side_edits.painted(level, spots, tiles.STONE if solid else tiles.AIR)
    assert solve_course(level.start, Budget(), 20_000).moves is None


@pytest.mark.parametrize("title", LESSONS)
def test_with_what_it_teaches_the_same_search_finds_a_route(title):
    assert solve_course(
        BY_TITLE[title].start, Budget(), 60_000 if title == "Push and shove" else 20_000
    ).moves


def test_paths_run_both_ways_and_no_hard_level_blocks_the_way():
    assert all(stop in near.neighbours for stop in STOPS for near in stop.neighbours)
    for stuck in (stop for stop in STOPS if LEVELS[stop].title not in TEACHING):
        reached = [STOPS[0]]
        for stop in reached:
            reached += [near for near in stop.neighbours if near not in reached and stop is not stuck]
        assert len(reached) == len(STOPS), stuck.file.name


def test_a_key_moves_the_gold_box_only_to_an_open_neighbour():
    campaign = Campaign(progress := Progress(), Settings())
    assert not any(campaign.step(direction) for direction in Direction)
    solve(campaign, progress, 1)
    assert [campaign.step(direction) for direction in (Direction.N, Direction.E, Direction.N)] == [
        False,
        True,
        False,
    ]
    assert (campaign.here.number, campaign.walking) == (2, True)
    campaign.advance(1)
    assert (campaign.place, campaign.walking) == (campaign.here.spot, False)


def test_a_click_walks_the_paths_and_the_place_is_remembered():
    campaign = Campaign(progress := Progress(), Settings())
    solve(campaign, progress, 1, 2, 3)
    stops = campaign.islands[0].stops
    assert not campaign.walk_to(stops[7])
    assert campaign.walk_to(stops[3])
    passed = set()
    while campaign.walking:
        campaign.advance(0.01)
        passed.add(tuple(map(round, campaign.place)))
    assert {stop.spot for stop in stops[:4]} <= passed
    progress.flush()
    assert Campaign(Progress(), Settings()).here.number == 4


def test_a_setting_opens_everything():
    (settings := Settings()).set("open_all", True)
    assert len(Campaign(Progress(), settings).open) == len(STOPS)


def test_records_follow_a_level_that_is_renamed_and_a_changed_one_shows_as_changed(tmp_path):
    folder = shutil.copytree(PUZZLES, tmp_path / "puzzles")
    campaign = Campaign(progress := Progress(), Settings(), folder)
    solve(campaign, progress, 1, 2)
    first, second, *_ = level_files(folder)
    first.unlink()
    first.with_name("03-later.json").write_text(dumps(replace(BY_TITLE["Daylight"], title="Renamed")))
    second.write_text(dumps(room_edits.mirrored(BY_TITLE["Full stop"])))
    completions = list(Campaign(progress, Settings(), folder).completions.values())
    assert completions[:3] == [Completion.CHANGED, Completion.UNSOLVED, Completion.SOLVED]


def test_the_whole_campaign_is_played_by_keys_from_a_fresh_profile(display):
    outcome = spawn("-m", "tests.support.playthrough", cwd=PUZZLES.parent, DISPLAY=display)
    assert (outcome.err, outcome.out) == ("", "Every level solved\n")
    completions = Campaign(Progress(), Settings()).completions
    assert [each is Completion.AT_PAR for each in completions.values()] == [stop in ROOMS for stop in STOPS]
    assert Completion.UNSOLVED not in completions.values()

"""Profiles that each release wrote still find their levels, though the paths in them lead nowhere."""

import json
import shutil
from dataclasses import replace

import pytest

import ladderbox
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.levels.identity import fingerprint
from ladderbox.levels.playlist import Entry
from ladderbox.play.campaign import Campaign
from ladderbox.play.game import Game
from ladderbox.profile.progress import Completion, Progress
from ladderbox.profile.settings import Settings
from tests.support import bundled
from tests.support.rooms import DATA


def install(home, version, name="progress-of-the-campaign.json"):
    home.mkdir(exist_ok=True)
    shutil.copy(DATA / f"format-{version}" / name, home / "progress.json")


def entry_of(title):
    return Entry("", bundled.level(title))


def campaign_after(home, version, *titles, **more):
    """Return the house of someone who had solved these levels in a release, once it has been saved again."""
    records = {level: {"best": 900} for level, title in bundled.released(version).items() if title in titles}
    assert len(records) == len(titles)
    home.mkdir(exist_ok=True)
    (home / "progress.json").write_text(json.dumps({"format": version, "records": records, **more}))
    (progress := Progress(DiskStorage())).stand_at(entry_of("Outside at last"))
    progress.flush()
    assert json.loads((home / "progress.json").read_text())["format"] == 3
    campaign = Campaign(progress := Progress(DiskStorage()), Settings(DiskStorage()))
    progress.flush()
    return campaign


@pytest.mark.parametrize(("version", "mended"), [(1, {"Out of reach", "Two high", "The tower"}), (2, set())])
def test_no_released_level_is_lost(version, mended):
    now = set(map(fingerprint, bundled.levels()))
    assert {title for level, title in bundled.released(version).items() if level not in now} == mended
    assert mended <= {level.title for level in bundled.levels()}


# Each was written by that release's code: every level but one is won, and that one is left after two moves.
@pytest.mark.parametrize(
    ("version", "won", "left", "pack", "floor"),
    [(1, 69, "Two high", "Climbs", "The guest room"), (2, 110, "Hat on", "Spare rooms", "The kitchen")],
)
def test_records_bookmarks_and_continue_find_their_levels(home, start, version, won, left, pack, floor):
    install(home, version)
    campaign = Campaign(progress := Progress(DiskStorage()), Settings(DiskStorage()))
    assert progress.data.last.entry() is None
    assert sum(progress.best(Entry("", level)) == 900 for level in bundled.levels()) == won
    assert campaign.here.floor.title == floor
    assert progress.data.bookmarks[entry_of("The ladder").fingerprint].steps == "ES"
    game = start()
    game.click("Continue")
    game.expect(title=left, moves=2)
    game.keys("ESCAPE")
    assert pack in game.expect(screen="PackScreen")["text"]
    game.keys("ESCAPE")
    assert "Long rooms" in game.expect(screen="FolderScreen")["text"]


def test_the_best_run_of_a_level_that_has_left_the_house_is_watched_in_its_pack(home, start):
    level = bundled.level("The back stairs")
    campaign_after(home, 2, records={fingerprint(level): {"best": level.par, "solution": level.solution}})
    game = start()
    game.click("Packs")
    game.expect_text("1 of 17 solved")
    game.expect_text(f"1 of {len(bundled.levels()) - len(bundled.in_the_house())} solved")
    game.click("Spare rooms")
    game.click("The back stairs")
    game.keys("B")
    game.expect_text("Your best")


@pytest.mark.parametrize(
    ("version", "solved", "floors"),
    [
        (2, ["Daylight"], {1}),
        (2, ["Move over"], {1, 2}),
        (2, ["Top bunk"], {1, 2, 3}),
        (2, ["Cloud nine", "Hat on"], {1, 4, 7, 8}),
        (2, ["Garden wall"], {1, 3}),
        (2, ["Push and shove"], {1, 2, 3}),
        (1, ["Swing shift"], {1, 8, 9, 10}),
        (1, ["Garden wall"], {1, 3, 5}),
        (1, ["The tower"], {1, 2, 5, 6, 7}),
    ],
)
def test_a_floor_that_a_release_had_opened_stays_open_and_no_other_opens(home, version, solved, floors):
    campaign = campaign_after(home, version, *solved)
    assert {stop.floor.number + 1 for stop in campaign.open} == floors
    assert all(campaign.floors[floor - 1].path[0] in campaign.open for floor in floors)


def test_what_the_first_release_had_opened_is_kept_through_the_second(home):
    campaign = campaign_after(home, 2, "Garden wall", solved_first=[entry_of("Garden wall").fingerprint])
    assert campaign.floors[4].path[0] in campaign.open


def test_the_ending_can_be_seen_again_only_by_someone_who_had_seen_it(home, start):
    assert not campaign_after(home, 2, "Two naps").ending_is_above
    assert campaign_after(home, 2, "Outside at last").ending_is_above
    game = start()
    game.click("The house")
    game.expect_text("See the ending")
    game.keys("E")
    game.expect(screen="StoryScreen")


def test_a_mended_level_keeps_its_record_and_so_does_the_players_own_copy_of_the_old_one(home):
    install(home, 1, "progress.json")
    old = Entry("", ladderbox.load(DATA / "format-1" / "climb.json"))
    tower = Entry("", ladderbox.load(DATA / "format-1" / "climb-inexact.json"))
    progress, mended = Progress(DiskStorage()), entry_of("Two high")
    assert mended.fingerprint != old.fingerprint
    assert progress.begin(mended).steps == progress.begin(old).steps == "NRW"
    progress.win(mended, 6)
    progress.flush()
    again = Progress(DiskStorage())
    assert (again.begin(mended), again.begin(old).steps) == (None, "NRW")
    again.flush()
    install(home, 1)
    mended = entry_of("The tower")
    (progress := Progress(DiskStorage())).win(mended, 8)
    progress.flush()
    assert [Progress(DiskStorage()).best(entry) for entry in (mended, tower)] == [8, 900]


def test_progress_of_format_3_still_opens(home):
    install(home, 3, "progress.json")
    room, climb, side = (
        ladderbox.load(DATA / "format-1" / f"{name}.json") for name in ("puzzle", "climb", "side")
    )
    progress, solved = Progress(DiskStorage()), Entry("", replace(room, par=2))
    assert (progress.take_news(), progress.completion(solved)) == (None, Completion.HINTED_PAR)
    assert (progress.best_solution(solved), progress.best(Entry("", side))) == ("EN", 300)
    assert progress.completion(Entry("", replace(climb, id="0123456789ab"))) is Completion.CHANGED
    entry = progress.unfinished_in("Endless").entry()
    assert entry.level.start == progress.data.last.entry().level.start == climb.start
    (game := Game(entry.level)).restore(bookmark := progress.begin(entry))
    assert (game.board, bookmark.helped) == (climb.start.after("W"), [1])
    assert progress.face.title == "Whiskers"

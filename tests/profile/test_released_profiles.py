"""Profiles that each release wrote still find their levels, though the paths in them lead nowhere."""

import shutil
from dataclasses import replace

import pytest

import ladderbox
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.levels.playlist import Entry
from ladderbox.play.campaign import Campaign
from ladderbox.play.game import Game
from ladderbox.profile.progress import Completion, Progress
from ladderbox.profile.settings import Settings
from tests.support.rooms import DATA


def install(home, version, name="progress-of-the-campaign.json"):
    home.mkdir(exist_ok=True)
    shutil.copy(DATA / f"format-{version}" / name, home / "progress.json")


# Each was written by that release's code: every level but one is won, and that one is left after two moves.
@pytest.mark.parametrize(("version", "won", "left"), [(1, 69, "Two high"), (2, 110, "Hat on")])
def test_records_bookmarks_and_continue_find_their_levels(home, start, version, won, left):
    install(home, version)
    campaign = Campaign(progress := Progress(DiskStorage()), Settings(DiskStorage()))
    entries = {entry.title: entry for entry in campaign.entries.values()}
    assert progress.data.last.entry() is None
    assert sum(progress.best(entry) == 900 for entry in entries.values()) == won
    assert campaign.entries[campaign.here].title == left
    assert progress.data.bookmarks[entries["The ladder"].fingerprint].steps == "ES"
    game = start()
    game.click("Continue")
    game.expect(title=left, moves=2)
    assert game.screen.parent.campaign.here.file == campaign.here.file


def test_a_mended_level_keeps_its_record_and_so_does_the_players_own_copy_of_the_old_one(home):
    install(home, 1, "progress.json")
    old = Entry("", ladderbox.load(DATA / "format-1" / "climb.json"))
    tower = Entry("", ladderbox.load(DATA / "format-1" / "climb-inexact.json"))
    campaign = Campaign(progress := Progress(DiskStorage()), Settings(DiskStorage()))
    mended = next(entry for entry in campaign.entries.values() if entry.title == "Two high")
    assert mended.fingerprint != old.fingerprint
    assert progress.begin(mended).steps == progress.begin(old).steps == "NRW"
    progress.win(mended, 6)
    progress.flush()
    again = Progress(DiskStorage())
    assert (again.begin(mended), again.begin(old).steps) == (None, "NRW")
    again.flush()
    install(home, 1)
    mended = next(entry for entry in campaign.entries.values() if entry.title == "The tower")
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

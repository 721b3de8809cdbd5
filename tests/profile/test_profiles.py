"""Several profiles, and that none of them is ever lost."""

import json
import shutil

import pytest

from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.levels.playlist import Entry
from ladderbox.profile.profiles import FIRST, LONGEST_NAME, Profiles
from ladderbox.profile.progress import Progress
from tests.support import bundled
from tests.support.disk import Disk
from tests.support.host import PromptStorage
from tests.support.rooms import DATA

ONE, TWO = (Entry("", bundled.level(title)) for title in ("A leg up", "Full stop"))


@pytest.fixture
def opened(home):
    """Open the profiles, as a new copy of the game would."""
    home.mkdir()
    return lambda: Profiles(PromptStorage(home))


def solved(profiles):
    """Return each name on the list, with its number of records."""
    return {each.name: len(profiles.progress_of(each.id).data.records) for each in profiles.present()}


def test_the_sample_of_format_1_opens(opened, home):
    shutil.copy(DATA / "format-1" / "profiles.json", home)
    profiles = opened()
    assert (list(solved(profiles)), profiles.playing.id) == (["Ann", "Zo\u00eb"], "c41f08be3a60")
    assert profiles.removed() == [(FIRST, "Ann", "2026-12-29 18:05:00")]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_earlier_progress_is_the_first_profile_and_starting_afresh_leaves_its_file(opened, home, version):
    shutil.copy(sample := DATA / f"format-{version}" / "progress.json", home)
    whole = Progress(PromptStorage(home)).data
    assert whole.records
    profiles = opened()
    assert profiles.progress.data == whole
    profiles.start_afresh(profiles.playing)
    profiles.progress.win(ONE, 2)
    profiles = opened()
    assert solved(profiles) == {"Player 1": 1}
    profiles.bring_back(*profiles.removed())
    assert solved(opened()) == {"Player 1 (2)": len(whole.records), "Player 1": 1}
    assert (home / "progress.json").read_bytes() == sample.read_bytes()


def test_removing_the_profile_in_play_hands_over_and_the_only_one_stays(opened):
    (profiles := opened()).choose(profiles.add("Bo"))
    profiles.progress.win(ONE, 2)
    for _ in range(2):
        profiles.remove(profiles.playing)
        assert (solved(opened()), profiles.playing.id, profiles.progress.solved(ONE)) == (
            {"Player 1": 0},
            FIRST,
            False,
        )
    profiles.bring_back(*profiles.removed())
    assert solved(opened()) == {"Player 1": 0, "Bo": 1}


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("../../settings", "../../settings"),
        ("C:\\NUL", "C:\\NUL"),
        (" a\n\x00\u202e\ud800 ", "a " + "\ufffd" * 3),
        ("\t", "Player 2"),
        ("Player 1", "Player 1 (2)"),
        ("w" * 999, "w" * (LONGEST_NAME - 1) + "\u2026"),
    ],
    ids=range(6),
)
def test_a_name_is_only_text(opened, home, name, shown):
    (profiles := opened()).choose(id := profiles.add(name))
    profiles.progress.win(ONE, 2)
    assert solved(opened()) == {"Player 1": 0, shown: 1}
    files = {path for path in home.parent.rglob("*") if path.is_file()}
    assert files == {home / "profiles.json", home / "profiles" / id / "progress.json"}


@pytest.mark.parametrize(
    "text",
    ["{", json.dumps({"format": 1, "profiles": {"../x": {"name": "Out"}}, "last": "../x"}), '{"format": 9}'],
)
def test_a_list_that_cannot_be_used_is_reported_and_kept_and_loses_no_profile(opened, home, text):
    (profiles := opened()).choose(profiles.add("Bo"))
    profiles.progress.win(ONE, 2)
    (home / "profiles.json").write_text(text)
    profiles = opened()
    assert solved(profiles) == {"Player 1": 0, "Player 2": 1}
    assert (profiles.playing.id, "your profiles" in profiles.take_news().heading.lower()) == (FIRST, True)
    assert text in [path.read_text() for path in home.glob("profiles.*")]


def test_two_games_keep_each_others_changes_even_to_a_profile_that_one_removes(opened):
    one, other = Profiles(DiskStorage()), Profiles(DiskStorage())
    one.progress.win(ONE, 2)
    one.add("Bo")
    other.start_afresh(other.playing)
    other.progress.win(ONE, 2)
    assert other.flush() == []
    one.catch_up()
    assert (one.playing in one.present(), one.playing.id, one.removed()) == (True, FIRST, [])
    one.progress.win(TWO, 2)
    assert one.flush() == []
    (later := opened()).bring_back(*later.removed())
    assert solved(later) == {"Player 1 (2)": 2, "Bo": 0, "Player 1": 1}


def test_a_profile_that_was_left_on_a_full_disk_is_still_saved(opened, monkeypatch):
    profiles, disk = opened(), Disk(monkeypatch)
    disk.full = True
    profiles.progress.win(ONE, 2)
    profiles.choose(profiles.add("Bo"))
    assert len(profiles.flush()) == 2
    disk.full = False
    profiles.retry()
    assert solved(opened()) == {"Player 1": 1, "Bo": 0}

"""The player's files lose nothing to damage, a kill, a bad folder or a second copy of the game."""

import json
import random
import shutil
import subprocess
import sys
import time
from threading import Event

import pytest

from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.levels.playlist import FileEntry
from ladderbox.profile import store
from ladderbox.profile.bookmark import Bookmark
from ladderbox.profile.progress import Progress
from ladderbox.profile.settings import Settings
from tests.profile.records import ONE, OTHER, won
from tests.support.commands import saved
from tests.support.rooms import ROOT


@pytest.mark.parametrize(
    "text", ["", '{"format": 1, "reco', "[]", "\x00" * 9, '{"format": "1"}', '{"format": 1, "records": 3}']
)
def test_a_damaged_file_is_set_aside_with_a_notice(home, text):
    home.mkdir()
    (home / "progress.damaged-1").write_text("an earlier one")
    (home / "progress.json").write_text(text)
    assert "progress.damaged-2" in won(ONE).take_news().text
    assert [path.read_text() for path in sorted(home.glob("*damaged*"))] == ["an earlier one", text]
    assert Progress(DiskStorage()).best(ONE) == 5


@pytest.mark.parametrize("text", ["{", "{}", '{"format": 3, "records": 3}'])
def test_a_file_that_is_damaged_during_play_loses_no_record(home, text):
    progress = won(ONE)
    (home / "progress.json").write_text(text)
    progress.win(OTHER, 3)
    progress.flush()
    assert (Progress(DiskStorage()).best(ONE), Progress(DiskStorage()).best(OTHER)) == (5, 3)


@pytest.mark.parametrize("spoiled", ['"3"', "null", "NaN"])
def test_a_spoiled_format_is_named_and_costs_no_record(home, spoiled):
    won(ONE)
    (file := home / "progress.json").write_text(file.read_text().replace("3", spoiled, 1))
    (progress := Progress(DiskStorage())).flush()
    assert 'at "format"' in progress.take_news().text
    assert Progress(DiskStorage()).best(ONE) == 5


def test_a_mistake_in_typing_the_settings_is_placed(home):
    home.mkdir()
    (home / "settings.json").write_text('{\n"format": 2,\n"volume": 3,,\n}')
    (settings := Settings(DiskStorage())).flush()
    assert "line 3" in settings.take_news().text


def test_one_spoiled_entry_costs_no_other(home):
    won(ONE)
    keys = json.loads((home / "progress.json").read_text())
    keys["records"]["spoiled"], keys["last"], keys["bookmarks"] = (
        {"best": "?"},
        {"level": 3},
        {"a": {"quarter": 4}},
    )
    (home / "progress.json").write_text(json.dumps(keys))
    (progress := Progress(DiskStorage())).flush()
    assert "damaged" in progress.take_news().heading
    assert (Progress(DiskStorage()).best(ONE), len(Progress(DiskStorage()).data.records)) == (5, 1)


def test_a_file_name_that_is_not_text_spoils_nothing(tmp_path):
    try:
        path = saved(tmp_path, "caf\udce9.json")
    except OSError:
        pytest.skip("this file system allows only names that are text")
    (entry := FileEntry(path)).refresh()
    won(entry)
    assert ((progress := Progress(DiskStorage())).take_news(), progress.best(entry)) == (None, 5)


def test_a_level_opens_where_another_copy_of_the_game_left_it():
    one, other = Progress(DiskStorage()), Progress(DiskStorage())
    one.mark(ONE, Bookmark(steps="E"))
    one.flush()
    assert other.begin(ONE).steps == "E"


def test_a_change_made_while_one_with_its_key_is_being_saved_is_saved_too(monkeypatch):
    writing, changed, write_whole = Event(), Event(), store.write_whole

    def slow_write(*arguments):
        writing.set()
        changed.wait(10)
        write_whole(*arguments)

    monkeypatch.setattr(store, "write_whole", slow_write)
    (chosen := Settings(DiskStorage())).set("volume", 1)
    writing.wait(10)
    chosen.set("volume", 2)
    changed.set()
    chosen.flush()
    assert Settings(DiskStorage()).data.volume == 2


def test_catching_up_takes_in_what_another_copy_has_saved_since():
    ours = won(ONE)
    won(OTHER, 3)
    assert ours.best(OTHER) is None
    ours.catch_up()
    assert (ours.best(ONE), ours.best(OTHER)) == (5, 3)


def test_a_newer_file_is_left_untouched(home):
    home.mkdir()
    (home / "progress.json").write_text(text := '{"format": 4, "records": "anything"}')
    progress = won(ONE)
    assert (progress.best(ONE), (home / "progress.json").read_text()) == (5, text)
    assert "newer Ladderbox" in progress.take_news().text
    assert progress.take_news() is None


def test_a_folder_that_cannot_be_written_is_reported_and_catches_up_later(home):
    home.write_text("a file, which stops even root")
    progress = won(ONE)
    assert (progress.best(ONE), progress.take_news().heading) == (
        5,
        "Your progress cannot be saved",
    )
    home.unlink()
    progress.flush()
    assert Progress(DiskStorage()).best(ONE) == 5


WINNER = """
from ladderbox.hosts.desktop.storage import DiskStorage
import sys
from ladderbox.editing.room_edits import new_room, resized
from ladderbox.levels.playlist import Entry
from ladderbox.profile.progress import Progress
progress = Progress(DiskStorage())
for width in range(2, 42):
    progress.win(Entry("", resized(new_room(), (width, int(sys.argv[1]), 5))), 1)
    progress.flush()
    print(flush=True)
"""


def winner(height):
    return subprocess.Popen([sys.executable, "-c", WINNER, str(height)], cwd=ROOT, stdout=subprocess.PIPE)


def test_two_copies_at_once_lose_neithers_records():
    for process in [winner(1), winner(2)]:
        process.communicate()
    assert len(Progress(DiskStorage()).data.records) == 80


def test_a_kill_during_saves_loses_nothing_that_was_saved(home, rounds):
    rng, known = random.Random(1), 0
    for number in range(rounds(quick=3, thorough=100)):
        if number % 25 == 0:
            shutil.rmtree(home, ignore_errors=True)
            known = 0
        with winner(number % 25 + 1) as process:
            process.stdout.readline()
            time.sleep(rng.uniform(0, 0.03))
            process.kill()
            reported = 1 + process.stdout.read().count(b"\n")
        now = len(json.loads((home / "progress.json").read_text())["records"])
        assert now >= known + reported
        known = now

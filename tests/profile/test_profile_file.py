"""Carrying a profile between a desktop and a browser, in a file."""

import json
from types import SimpleNamespace

import pytest

from ladderbox.editing.drafts import Draft, draft_files, read_draft
from ladderbox.editing.my_levels import keep_in_my_levels, my_levels
from ladderbox.profile.profile_file import MOST_BYTES
from tests.support import bundled
from tests.support.commands import run
from tests.support.disk import Disk
from tests.support.rooms import DATA, puzzle
from tests.support.sitting import Sitting

SAMPLE = DATA / "format-1" / "ann.profile.json"


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def titles(home):
    entries = my_levels(home)
    for entry in entries:
        entry.refresh()
    return sorted(entry.title for entry in entries)


def add(game, path):
    game.app.dropped([str(path)])
    game.click("Add it")


def changed_sample(tmp_path, **changes):
    (path := tmp_path / "other.json").write_text(json.dumps(json.loads(SAMPLE.read_bytes()) | changes))
    return path


def test_a_profile_goes_from_a_desktop_to_a_browser_and_back(start, home, tmp_path):
    desktop = start("play", bundled.file("A leg up"))
    desktop.presses(desktop.screen.level.solution)
    mine, _ = keep_in_my_levels(home, puzzle(title="Caf\u00e9", size=[4, 5, 3]))
    Draft(home / "drafts" / "one.json", puzzle(title="Half made"), mine, "0").write()
    start("play", mine).presses("N")
    desktop = start()
    (downloads := tmp_path / "Downloads").mkdir()
    desktop.window.downloads_folder = downloads
    for button in "Profiles", "Save to a file":
        desktop.click(button)
    desktop.expect_text("1 level solved, 1 file from My levels and 1 draft")
    saved = downloads / "player-1.profile.json"
    assert home.name not in saved.read_text("utf-8")

    browser = Sitting(elsewhere := tmp_path / "browser")
    browser.window.files = SimpleNamespace(
        ask=lambda: browser.app.dropped([str(saved)], copies=True),
        give=lambda name, data: (downloads / name).write_bytes(data),
    )
    for button in "Profiles", "Open a file", "Add it", "OK", "Continue":
        browser.click(button)
    browser.expect(title="Caf\u00e9", moves=1)
    assert titles(elsewhere) == ["Caf\u00e9", "Half made"]
    assert read_draft(draft_files(elsewhere)[0]).path is None
    browser.router.open(level := bundled.level("Full stop"))
    browser.presses(level.solution)
    browser.router.show_profiles()
    browser.click("Save to a file")
    browser.expect_text("player-1-2.profile.json is in your downloads")

    for button in "OK", "Open a file", "player-1-2.profile.json", "Add it":
        desktop.click(button)
    profiles = start().app.profiles
    solved = [(name, len(profiles.progress_of(id).data.records)) for id, name, _ in profiles.present()]
    assert (solved, profiles.playing.name) == ([("Player 1", 1), ("Player 1 (2)", 2)], "Player 1 (2)")
    assert titles(home) == ["Caf\u00e9", "Half made"]


def test_the_sample_replaces_nothing_and_adds_nothing_a_second_time(start, home):
    keep_in_my_levels(home, puzzle(title="Attic"))
    start("play", bundled.file("Full stop")).presses("N")
    before = files_in(home)
    add(game := start(), SAMPLE)
    assert (game.app.profiles.playing.name, len(game.app.progress.data.records)) == ("Ann", 1)
    assert titles(home) == ["Attic", "Attic", "Half made"]
    assert before.items() <= (after := files_in(home)).items()
    add(game, SAMPLE)
    assert files_in(home) == after


def test_progress_of_an_earlier_format_is_brought_up_to_date_and_its_paths_are_dropped(start, tmp_path):
    last = {"level": "b", "place": "", "path": "../elsewhere.json"}
    progress = {"format": 1, "records": {"a": {"best": 4}}, "last": last}
    add(game := start(), changed_sample(tmp_path, progress=progress))
    assert (game.app.progress.data.records["a"].unhinted, game.app.progress.data.last.path) == (4, "")


def test_on_a_full_disk_it_says_so_and_a_second_try_adds_the_rest(start, home, monkeypatch):
    game, disk = start(), Disk(monkeypatch)
    disk.full = True
    add(game, SAMPLE)
    game.expect(dialog="Not all of its levels were added")
    disk.full = False
    add(game, SAMPLE)
    game.app.saves.flush()
    assert [profile.name for profile in start().app.profiles.present()] == ["Player 1", "Ann"]
    assert (titles(home), len(start().app.progress.data.records)) == (["Attic", "Half made"], 1)


def test_a_level_with_a_mistake_goes_along_and_an_unreadable_draft_is_named(start, home):
    keep_in_my_levels(home, puzzle())[0].write_text("{ not yet")
    (home / "drafts").mkdir()
    (home / "drafts" / "torn.json").write_text("{")
    (game := start()).router.show_profiles()
    game.click("Save to a file")
    game.expect_text("Left out, as unreadable: torn.json")
    saved = json.loads((home / "saved-profiles" / "player-1.profile.json").read_bytes())
    assert saved["my_levels"] == [{"name": "a-leg-up", "text": "{ not yet"}]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 2, "progress": None}, "needs a newer Ladderbox"),
        ({"progress": {"format": 99}}, "needs a newer Ladderbox"),
        ({"progress": {}}, "progress.format is missing"),
        ({"progress": {"format": 3, "records": {"a": {"best": -1}}}}, "progress.records.a.best is damaged"),
        ({"my_levels": [{"name": "../settings", "text": "{}"}]}, "is a path"),
        ({"my_levels": [{"name": "C:\\settings", "text": "{}"}]}, "is a path"),
        ({"my_levels": [{"name": "big", "text": " " * 2**21 + "{}"}]}, "limit of 2 MB"),
        ({"drafts": [""] * 2001}, "limit of 2,000"),
        ({"progress": {"format": 3, "floors_opened": [1] * 250_000}}, "limit of 250,000"),
        ({"drafts": ["{"]}, "draft 1"),
    ],
)
def test_a_bad_file_is_refused_whole(start, home, tmp_path, changes, message):
    game, before = start(), files_in(home)
    game.app.dropped([str(changed_sample(tmp_path, **changes))])
    assert (game.screen.dialog.heading, files_in(home)) == ("The profile cannot be opened", before)
    assert message in game.screen.dialog.text


@pytest.mark.parametrize(("size", "message"), [(200, "cut short"), (MOST_BYTES + 1, "limit of 32 MB")])
def test_a_file_that_is_cut_short_or_huge_is_refused(start, tmp_path, size, message):
    (path := tmp_path / "ann").write_bytes(SAMPLE.read_bytes()[:size].ljust(size))
    (game := start()).app.dropped([str(path)])
    assert message in game.screen.dialog.text


def test_a_command_says_what_the_file_is():
    assert "open it from Profiles" in run("solve", SAMPLE)[2]

"""Progress and settings: what is kept, in this format and in earlier ones."""

import json
import random
import shutil
from dataclasses import replace

import pytest
from hypothesis import given

import ladderbox
from ladderbox.editing import room_edits
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.interaction.actions import ARROWS, Action
from ladderbox.levels.identity import fingerprint
from ladderbox.levels.playlist import Entry, FileEntry
from ladderbox.play.game import Game
from ladderbox.play.side.ghost import Ghost
from ladderbox.play.side_game import SideGame
from ladderbox.profile.bookmark import Bookmark
from ladderbox.profile.progress import MOST_BOOKMARKS, Completion, Progress
from ladderbox.profile.settings import Settings
from ladderbox.ui.input.bindings import Bindings
from tests.profile.records import ONE, won
from tests.support import bundled
from tests.support.commands import saved
from tests.support.disk import Disk
from tests.support.rooms import DATA, puzzle
from tests.support.strategies import boards, seeds

PLAYGROUND = bundled.level("Playground").start


def stored(bookmark):
    return Bookmark.model_validate(json.loads(json.dumps(bookmark.model_dump())))


@given(boards, seeds)
def test_a_puzzle_comes_back_with_its_undo_and_redo(board, seed):
    game, again = Game(ladderbox.Puzzle(board)), Game(ladderbox.Puzzle(board))
    for action in random.Random(seed).choices([*ARROWS, Action.UNDO, Action.RESTART, Action.TURN_LEFT], k=25):
        game.act(action)
    if game.won:
        game.act(Action.UNDO)
    again.restore(stored(game.bookmark() or Bookmark()))
    for action in [Action.UNDO] * 25 + [Action.REDO] * 25 + [Action.UP, Action.UP]:
        assert (again.board, again.history.now.count) == (game.board, game.history.now.count)
        game.act(action)
        again.act(action)


def test_the_gold_box_comes_back_awake():
    level = bundled.level("Out of reach")
    game, again = Game(level), Game(level)
    game.wake()
    game.awake.game.held.set(1)
    game.advance(0.1)
    again.restore(stored(game.bookmark()))
    assert (again.awake.lane, again.awake.game.world.hero) == (game.awake.lane, game.awake.game.world.hero)


@pytest.mark.parametrize("seed", range(4))
def test_a_side_level_comes_back_to_the_very_tick_whichever_anchor_was_pointed_at(seed):
    course = replace(PLAYGROUND, start=(21, 14))
    rng, game, again = random.Random(seed), SideGame(course), SideGame(course)
    for _ in range(40):
        game.held.set(rng.randrange(128))
        game.aim = rng.choice([None, (16, 17), (26, 16)])
        game.advance(0.1)
    again.restore(stored(Bookmark(run=game.run())).run)
    assert (again.world.hero, again.world.time, again.ticks) == (game.world.hero, game.world.time, game.ticks)


def test_the_best_score_is_kept_and_par_is_marked():
    entry = Entry("", puzzle(par=2))
    assert won(entry, 4).completion(entry) is Completion.SOLVED
    assert [won(entry, score).best(entry) for score in (6, 2, 3)] == [4, 2, 2]
    assert Progress(DiskStorage()).completion(entry) is Completion.AT_PAR


def test_a_fingerprint_ignores_texts_and_the_order_of_windows():
    windows = [{"wall": "east", "at": 0, "y": 2}, {"wall": "west", "at": 0, "y": 1}]
    assert fingerprint(puzzle(windows=windows)) == fingerprint(
        puzzle(windows=windows[::-1], title="B", par=9)
    )
    assert fingerprint(puzzle(headroom=2)) != fingerprint(puzzle())


def test_a_file_that_is_changed_shows_as_changed(tmp_path):
    (entry := FileEntry(saved(tmp_path))).refresh()
    progress = won(entry)
    saved(tmp_path, headroom=2)
    entry.refresh()
    assert (progress.completion(entry), progress.best(entry)) == (Completion.CHANGED, None)


def test_a_level_with_no_file_can_be_continued_and_a_test_leaves_no_trace(home):
    won(Entry("", puzzle(), testing=True))
    assert not home.exists()
    (progress := Progress(DiskStorage())).begin(Entry("Endless", puzzle()))
    progress.flush()
    assert Progress(DiskStorage()).data.last.entry().level == puzzle()


def test_only_the_bookmarks_that_were_used_last_are_kept_even_if_they_are_saved_late(monkeypatch):
    progress, disk = Progress(DiskStorage()), Disk(monkeypatch)
    sizes = [(4 + number % 50, 4, 3 + number // 50) for number in range(MOST_BOOKMARKS + 1)]
    again, oldest, *others, newest = (Entry("", room_edits.resized(puzzle(), size)) for size in sizes)
    disk.full = True
    for entry in again, oldest, *others:
        progress.mark(entry, Bookmark(steps="N"))
    for entry in again, newest:
        progress.mark(entry, Bookmark(steps="NE"))
    disk.full = False
    progress.flush()
    kept = Progress(DiskStorage()).data.bookmarks
    assert list(kept) == [entry.fingerprint for entry in (*others, again, newest)]


def test_files_of_format_1_still_open(home):
    home.mkdir()
    for name in "progress.json", "settings.json":
        shutil.copy(DATA / "format-1" / name, home)
    progress, chosen = Progress(DiskStorage()), Settings(DiskStorage())
    room, climb, side = (
        Entry("", ladderbox.load(DATA / "format-1" / f"{name}.json")) for name in ("puzzle", "climb", "side")
    )
    assert (progress.take_news(), progress.best(room), progress.best(side)) == (None, 7, 300)
    assert progress.data.last.entry().level.start == climb.level.start
    assert (progress.begin(climb).steps, progress.begin(side).run.replay) == ("NRW", "right:20 jump:5")
    assert (chosen.data.volume, chosen.data.speed, Bindings(chosen).fill("$undo")) == (3, 1.5, "W")


def test_a_star_from_format_1_stays_through_a_save_and_a_hinted_win(home):
    home.mkdir()
    shutil.copy(DATA / "format-1" / "progress.json", home)
    room = Entry("", replace(ladderbox.load(DATA / "format-1" / "puzzle.json"), par=7))
    (progress := Progress(DiskStorage())).win(room, 7, hinted=True)
    progress.flush()
    assert json.loads((home / "progress.json").read_text())["format"] == 3
    assert Progress(DiskStorage()).completion(room) is Completion.AT_PAR


@pytest.mark.parametrize("volume", [0, 3])
def test_a_player_who_had_the_sound_off_in_format_1_gets_no_music(home, volume):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "volume": volume}))
    assert bool(Settings(DiskStorage()).data.music) == bool(volume)


def test_files_of_format_2_still_open(home):
    home.mkdir()
    for name in "progress.json", "settings.json":
        shutil.copy(DATA / "format-2" / name, home)
    progress, room = (
        Progress(DiskStorage()),
        Entry("", bundled.level("Daylight")),
    )
    side = Entry("", bundled.level("Wide awake"))
    assert (progress.take_news(), Settings(DiskStorage()).data.music) == (None, 2)
    assert (progress.completion(room), progress.best_solution(room)) == (Completion.HINTED_PAR, "EN")
    assert side.level.wins(progress.best_solution(side))
    assert Ghost(progress.ghost(side)).place(60)


def test_a_star_won_with_a_hint_is_hollow_until_it_is_won_without():
    progress, entry, seen = Progress(DiskStorage()), Entry("", puzzle(par=2)), []
    for score, hinted in (2, True), (3, False), (2, False), (2, True):
        progress.win(entry, score, hinted=hinted)
        seen.append(progress.completion(entry))
    assert seen == [Completion.HINTED_PAR] * 2 + [Completion.AT_PAR] * 2


def test_the_best_solution_is_kept_and_a_run_with_no_time_replaces_nothing():
    progress = Progress(DiskStorage())
    progress.win(ONE, None, "clicked")
    assert (progress.solved(ONE), progress.best(ONE), progress.best_solution(ONE)) == (True, None, "")
    for score, solution in (4, "NSEN"), (2, "EN"), (3, "SEN"), (None, "clicked"):
        progress.win(ONE, score, solution)
    assert (progress.best(ONE), progress.best_solution(ONE)) == (2, "EN")


def test_a_win_leaves_nothing_to_continue_and_no_bookmark():
    (progress := Progress(DiskStorage())).begin(ONE)
    progress.mark(ONE, Bookmark(steps="N"))
    progress.win(ONE, 2)
    progress.flush()
    for each in progress, Progress(DiskStorage()):
        assert (each.data.last, each.data.bookmarks) == (None, {})


def test_a_level_edited_since_an_earlier_format_is_still_known_by_its_file(home, tmp_path):
    home.mkdir()
    (entry := FileEntry(saved(tmp_path))).refresh()
    records = {"an older fingerprint": {"best": 3, "names": [str(entry.path)]}}
    (home / "progress.json").write_text(json.dumps({"format": 2, "records": records}))
    (progress := Progress(DiskStorage())).stand_at(entry)
    progress.flush()
    assert progress.completion(entry) is Progress(DiskStorage()).completion(entry) is Completion.CHANGED

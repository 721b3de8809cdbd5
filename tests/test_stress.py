"""Random input and random damage. `--thorough` runs these at full length."""

import json
import os
import random
import shutil
import signal
import time
from contextlib import suppress
from pathlib import Path

import pytest

import ladderbox
from ladderbox import Puzzle, PuzzleError
from ladderbox.api.pack_codes import pack_code
from ladderbox.editing.drafts import read_draft
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.levels.loader import read_code
from ladderbox.levels.packs.entries import OpenPack
from ladderbox.levels.packs.opening import open_code, open_file
from ladderbox.levels.playlist import Entry
from ladderbox.levels.sharing import share_code
from ladderbox.levels.writing import dumps
from ladderbox.platformer.replay import replayed
from ladderbox.play.game import Game
from ladderbox.play.side_game import SideGame
from ladderbox.profile.progress import Progress
from ladderbox.profile.settings import Settings
from ladderbox.search.budget import Budget
from ladderbox.ui.input.bindings import Bindings
from tests.support.cases import thorough
from tests.support.codes import sealed
from tests.support.commands import spawn
from tests.support.courses import course
from tests.support.disk import Disk
from tests.support.monkey import Monkey
from tests.support.rooms import DATA, ROOT

SAMPLES = DATA / "format-1"
LEVELS = [ladderbox.load(SAMPLES / f"{name}.json") for name in ("puzzle", "climb", "side")]
# The last two are only the bases of other screens.
SCREENS = {
    file.stem.title().replace("_", "") for file in (ROOT / "ladderbox" / "ui").glob("*/*_screen.py")
} - {"GalleryScreen", "LevelScreen"}
ODDITIES = [
    *(None, True, 0, -1, 2, 10**30, 1.5, 1e999, "", "\x00", "\ud800", "N" * 99, "goto:1,1", "g", "$undo"),
    *([], {}, [[]], [0, 0, 0], [[1, 1], [1, 1]], ["g"], {"format": 1}),
]


def damaged(rng, data):
    """Its bytes spoiled, or one value in its JSON replaced by another."""
    if rng.random() < 0.4:
        at = rng.randrange(len(data))
        return data[:at] + rng.randbytes(rng.randrange(3)) + data[at + rng.choice([0, 1, 9, 10**6]) :]
    node = whole = json.loads(data)
    while True:
        key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (node[key] and isinstance(node[key], list | dict) and rng.random() < 0.75):
            break
        node = node[key]
    if rng.random() < 0.15:
        del node[key]
    else:
        node[key] = rng.choice(ODDITIES)
    return json.dumps(whole).encode()


def test_a_damaged_level_or_code_gives_a_level_that_works_or_our_own_error(rounds):
    rng, opened = random.Random(1), 0
    for _ in range(count := rounds(500, 50_000)):
        data = damaged(rng, dumps(rng.choice(LEVELS)).encode())
        with suppress(PuzzleError):
            level = read_code(sealed(data)) if rng.random() < 0.3 else ladderbox.loads(data)
            opened += 1
            assert read_code(share_code(level)).start == level.start
            assert ladderbox.loads(dumps(level).encode()) == level
            level.start.after("NESW") if isinstance(level, Puzzle) else replayed(level.start, "right+jump:30")
    assert 0 < opened < count / 2


def test_a_damaged_pack_or_its_code_gives_levels_that_work_or_our_own_error(tmp_path, rounds):
    rng, opened = random.Random(1), 0
    whole = (DATA / "format-2" / "pack.json").read_bytes()
    for _ in range(count := rounds(100, 30_000)):
        (path := tmp_path / "pack.json").write_bytes(data := damaged(rng, whole))
        with suppress(PuzzleError):
            pack = open_code(sealed(data)) if rng.random() < 0.3 else open_file(path)
            opened += 1
            path.write_bytes(pack.dumps().encode())
            assert (
                len(open_file(path).items)
                == len(open_code(pack_code(pack, Budget())).items)
                == len(pack.items)
            )
            assert all(entry.title for entry in OpenPack(pack).entries)
    assert 0 < opened < count


def test_any_replay_notation_plays_or_gives_our_own_error(rounds):
    rng, level, played = random.Random(1), course("..... g.#.w"), 0
    words = [
        "right",
        "JUMP",
        "wait",
        "goto",
        "+",
        ":",
        ":",
        ":5",
        ",",
        " ",
        "-",
        ".",
        "3",
        "9" * 13,
        "\u0663",
        "e9",
        "\x00",
    ]
    for _ in range(rounds(2000, 100_000)):
        with suppress(PuzzleError):
            played += replayed(level, "".join(rng.choices(words, k=rng.randint(1, 5)))).time > 0
    assert played


def test_a_damaged_profile_never_stops_the_game(home, rounds):
    rng = random.Random(1)
    home.mkdir()
    # To begin a level is to make its code, which would replay its solution each time.
    levels = [level.without_spoilers() for level in LEVELS]
    for _ in range(rounds(150, 5000)):
        for file in home.iterdir():
            file.unlink()
        for name in "progress.json", "settings.json", "draft.json":
            (home / name).write_bytes(damaged(rng, (SAMPLES / name).read_bytes()))
        with suppress(PuzzleError):
            read_draft(home / "draft.json")
        progress, bindings = Progress(DiskStorage()), Bindings(Settings(DiskStorage()))
        assert "$" not in bindings.fill("$redo")
        if progress.data.last:
            progress.data.last.entry()
        for level in levels:
            if bookmark := progress.begin(Entry("", level)):
                Game(LEVELS[1]).restore(bookmark)
                bookmark.run and SideGame(LEVELS[2].start).restore(bookmark.run)
        progress.flush()
        assert json.loads((home / "progress.json").read_bytes())["format"] >= 1


def test_a_damaged_list_of_profiles_or_profile_file_opens_or_is_refused(start, home, tmp_path, rounds):
    rng, added = random.Random(1), 0
    for _ in range(count := rounds(12, 1500)):
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir()
        (home / "profiles.json").write_bytes(damaged(rng, (SAMPLES / "profiles.json").read_bytes()))
        (file := tmp_path / "ann").write_bytes(damaged(rng, (SAMPLES / "ann.profile.json").read_bytes()))
        (game := start()).app.dropped([str(file)])
        if not game.screen.dialog.warning:
            game.keys("ENTER", "ENTER")
            game.router.continue_game()
            game.wait()
            added += 1
        game.router.show_profiles()
        game.expect_text("Playing")
    assert 0 < added < count


def test_random_input_on_every_screen_neither_crashes_nor_loses_work(start, monkeypatch, rounds):
    game = start()
    game.host.jobs.seconds = 0.2
    monkey = Monkey(game.app, 1, lambda size: setattr(game.window, "size", size), Disk(monkeypatch))
    list(monkey.run(rounds(1400, 50_000), game.wait))
    assert (SCREENS - monkey.seen.keys(), monkey.unsaved()) == (set(), [])


def test_random_input_in_a_real_window_neither_crashes_nor_leaks(display, rounds):
    outcome = spawn("-m", "tests.support.monkey", 1, count := rounds(60, 20_000), cwd=ROOT, DISPLAY=display)
    assert (outcome.status, outcome.err) == (0, "")
    assert len(outcome.json["seen"]) >= 3
    assert outcome.json["unsaved"] == []
    assert max(outcome.json["children"]) <= 1
    assert max(outcome.json["threads"]) <= 12
    if count > 500:
        # The caches take the first half to fill.
        assert outcome.json["megabytes"][-1] < 1.1 * max(outcome.json["megabytes"][:5])


@pytest.mark.parametrize("ending", ["SIGINT", *thorough("SIGKILL")])
def test_no_process_outlives_the_game(launch, ending):
    game = launch("edit", SAMPLES / "puzzle.json")
    game.expect_text("Solvable")
    tasks = Path(f"/proc/{game.process.pid}/task").glob("*/children")
    (solver,) = (Path("/proc", pid, "stat") for task in tasks for pid in task.read_text().split())
    os.kill(game.process.pid, signal.Signals[ending])
    game.process.wait(10)
    deadline = time.monotonic() + 10
    with suppress(FileNotFoundError, ProcessLookupError):
        while solver.read_text().split()[2] != "Z":
            assert time.monotonic() < deadline
            time.sleep(0.02)

"""Random edits, saves, failures of the disk and quits lose nothing without a word."""

import json
import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import partial

import ladderbox
from ladderbox import PuzzleError
from ladderbox.editing import room_edits, side_edits
from ladderbox.editing.drafts import draft_files, read_draft
from ladderbox.editing.editor import Editor
from ladderbox.editing.findings import solution_warning
from ladderbox.editing.turned_solutions import images_of_solution
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.levels.loader import load_unfinished
from ladderbox.levels.playlist import Entry
from ladderbox.profile.bookmark import Bookmark
from ladderbox.profile.progress import Progress
from ladderbox.profile.saves import RETRY_SECONDS, Saves
from ladderbox.profile.settings import Settings
from tests.support.commands import saved
from tests.support.courses import document
from tests.support.disk import Disk
from tests.support.edits import random_room_edit, random_side_edit
from tests.support.players import PatientWorker
from tests.support.rooms import LEG_UP, puzzle

BEST, LONGER = ladderbox.solve(puzzle()).moves, "SNE"
STARTS = [
    LEG_UP | {"solution": BEST, "par": len(BEST)},
    LEG_UP | {"solution": LONGER},
    document("...... ...... g....w", solution="right:90"),
]
ENTRIES = [Entry("", room_edits.resized(puzzle(), (width, 4, 3))) for width in (4, 5, 6)]


class Visit:
    """One run of the game, from opening a file to quitting, with a check of each thing that is done."""

    def __init__(self, rng, file, disk, seen):
        self.rng, self.file, self.disk, self.seen = rng, file, disk, seen
        self.progress, self.settings, self.worker = (
            Progress(DiskStorage()),
            Settings(DiskStorage()),
            PatientWorker(),
        )
        self.saves, self.editor = (
            Saves(self.progress, self.settings),
            Editor.of_file(file, self.worker, DiskStorage()),
        )
        self.saves.open_editor(self.editor)
        # These are the author's solutions that the file has held, or that were in a level being saved.
        self.authored = [self.editor.level]
        self.on_disk, self.asked_for = file.read_bytes(), None

    def edit(self):
        level = self.editor.level
        side = level.mode == "side"
        edits = [(random_side_edit if side else random_room_edit)(self.rng, level)] * 2
        edits += [side_edits.mirrored] if side else [room_edits.mirrored, room_edits.turned]
        edits += [partial(replace, solution=f"right:{self.rng.randint(80, 99)}")] if side else []
        with suppress(PuzzleError):
            self.editor.edit(self.rng.choice(edits))
        assert (self.editor.level.solution is None) <= (level.solution is None)

    def undo(self):
        self.editor.document.undo()
        self.editor.update()

    def answer(self):
        self.worker.answer()
        self.editor.check_file()

    def save(self):
        self.asked_for = self.editor.level
        try:
            assert self.editor.save()
        except ladderbox.FileError:
            assert self.disk.full
            self.seen["failed saves"] += 1

    def play(self):
        self.progress.win(self.rng.choice(ENTRIES), self.rng.randint(1, 99))
        self.progress.mark(self.rng.choice(ENTRIES), Bookmark(steps="N" * self.rng.randint(1, 9)))
        self.settings.set("volume", self.rng.randint(0, 10))

    def change_disk(self):
        self.settle()
        self.disk.full, self.disk.spare = self.rng.random() < 0.6, self.rng.randint(0, 1)

    def wait(self):
        self.settle()
        self.saves.advance(RETRY_SECONDS)
        self.settle()
        if not self.disk.full:
            self.check_all_is_saved_but(set())

    def settle(self):
        """Wait for the writer thread, so that a seed always gives the same story."""
        for saver in self.progress._writer, self.settings._writer, self.editor.draft.writer:
            saver.wait()

    def check_solutions(self):
        """Once the file has changed, each solution is in it, or in a backup of which the author is told."""
        if (data := self.file.read_bytes()) == self.on_disk:
            return
        self.on_disk, level = data, load_unfinished(self.file)
        kept = {json.loads(file.read_bytes()).get("solution") for file in self.file.parent.glob("*.bak")}
        for authored in filter(None, [*self.authored, self.asked_for]):
            images = images_of_solution(authored)
            if authored.solution is not None and level.solution not in images:
                assert images & kept
                assert solution_warning(self.editor)
                self.seen["backed up"] += 1
        assert level.solution is None or level.wins()
        self.authored = [level] if self.asked_for and level.solution == self.asked_for.solution else []

    def check_all_is_saved_but(self, named):
        for store, name in (self.progress, "progress.json"), (self.settings, "settings.json"):
            again = type(store)(DiskStorage())
            assert again.take_news() is None
            assert again.data == store.data or name in named
        level, drafts = (
            self.editor.level,
            [read_draft(file).level for file in draft_files(DiskStorage().folder)],
        )
        in_file = load_unfinished(self.file)
        if self.asked_for and self.file.name not in named:
            assert (in_file.start, in_file.title) == (self.asked_for.start, self.asked_for.title)
        is_saved = not self.editor.modified and (in_file.start, in_file.title) == (level.start, level.title)
        assert is_saved or level in drafts or "drafts" in named

    def quit(self):
        errors = self.saves.flush()
        assert all("No space left" in str(error) for error in errors)
        assert self.disk.full or not errors
        self.seen["last saves that failed"] += len(errors)
        names = "progress.json", "settings.json", "drafts", self.file.name
        self.check_all_is_saved_but({name for name in names for error in errors if name in error.source})
        self.check_solutions()


def test_nothing_is_lost_without_a_word(tmp_path, monkeypatch, rounds):
    disk, seen = Disk(monkeypatch), Counter()
    for seed in range(rounds(15, 1000)):
        rng, folder = random.Random(seed), tmp_path / str(seed)
        folder.mkdir()
        monkeypatch.setenv("LADDERBOX_HOME", str(folder / "home"))
        file = saved(folder, "level.json", STARTS[seed % len(STARTS)])
        for _ in range(2):
            visit = Visit(rng, file, disk, seen)
            steps = [visit.edit, visit.save] * 2
            steps += [visit.undo, visit.answer, visit.play, visit.change_disk, visit.wait]
            for step in rng.choices(steps, k=15):
                step()
                visit.settle()
                visit.check_solutions()
            visit.quit()
        assert not list(folder.rglob("*.tmp"))
    assert all(seen[kind] for kind in ("failed saves", "backed up", "last saves that failed")), seen

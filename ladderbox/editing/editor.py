"""One level being edited: its document, kept in step with its answers, its draft and its file."""

import hashlib
import os
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ladderbox.core.errors import FileError, LadderboxError, PuzzleError, errors_from
from ladderbox.editing.answers import answers_for
from ladderbox.editing.document import Document, Edit
from ladderbox.editing.drafts import Draft, forget_draft, new_draft_file
from ladderbox.editing.my_levels import free_path, my_levels_folder
from ladderbox.editing.saving import Fault, Save, fault_in_solution, plan_save
from ladderbox.hosts.seams import Jobs, Storage
from ladderbox.levels.files import file_stamp, make_folder
from ladderbox.levels.identity import fingerprint, new_id
from ladderbox.levels.level import Level
from ladderbox.levels.loader import read_file, read_level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.profile.writer import BackgroundWriter
from ladderbox.search.verdict import loses


class Backup(NamedTuple):
    """News for the author: why a save has changed their solution or par, and where the old one is kept."""

    fault: Fault
    files: list[Path]


class Editor:
    """One level being edited, with its solver answers, its draft and its file.

    Call `update` after each change and in each frame, and `check_file` now and then.
    """

    def __init__(self, level: Level, jobs: Jobs, storage: Storage, path: Path | None = None) -> None:
        level = replace(level, id=level.id or new_id())
        self.document, self.path, self._jobs = Document(level), path, jobs
        self.answers = answers_for(level, jobs)
        self.writer, self._home = BackgroundWriter(storage), storage.folder
        # If the file was changed outside the editor, this is the level now in it, or the error in reading it.
        self.outside_change: Level | PuzzleError | None = None
        self._saved: Level | None = level
        self._own_bytes: bytes | None = None  # what the file held when it was last loaded or saved
        self._their_bytes: bytes | None = None
        self._digest: str | None = None
        self._their_digest: str | None = None
        self._stamp: object = "not looked at"
        self._draft_file = new_draft_file(self._home)
        self._drafted: tuple[object, ...] = level, None, False
        self._lacks_solution = False
        self.backup: Backup | None = None
        self._backed_up: set[str] = set()
        # This is the digest of a file whose solution is the solver's, and so needs no backup.
        self._solvers_digest: str | None = None
        # A save that failed is kept, with its error, until it is made or another takes its place.
        self._waiting: Save | None = None
        self.save_failure: FileError | None = None
        self._judged: tuple[object, Fault | None] = None, None

    @classmethod
    def of_file(cls, path: Path, jobs: Jobs, storage: Storage) -> "Editor":
        """Open a level file. Raise PuzzleError if it is unreadable or malformed."""
        with errors_from(str(path)):
            data = read_file(path)
            level = read_level(data)
        editor = cls(replace(level, id=level.id or fingerprint(level)), jobs, storage, path.absolute())
        editor._digest, editor._own_bytes = _digest(data), data
        return editor

    @classmethod
    def of_draft(cls, draft: Draft, jobs: Jobs, storage: Storage) -> "Editor":
        """Resume editing a draft."""
        editor = cls(draft.level, jobs, storage, draft.path)
        editor._saved, editor._digest = None, draft.digest
        # The draft gets a new name, in case another copy of the game is still writing to the old one.
        editor.update()
        editor.writer.wait()
        if not editor.writer.failure:
            forget_draft(draft.file)
        editor.check_file()
        return editor

    @property
    def level(self) -> Level:
        return self.document.level

    @property
    def modified(self) -> bool:
        return self.level is not self._saved and self.level != self._saved

    @property
    def has_file(self) -> bool:
        return self._digest is not None

    @property
    def file_is_gone(self) -> bool:
        return self.path is not None and self._saved is None and self._stamp is None

    @property
    def at_risk(self) -> bool:
        """Whether there are changes that neither the file nor a draft holds. This waits for the writer."""
        self.writer.wait()
        # The last try may have failed, or another copy of the game may have taken the draft.
        if self.modified and (self.writer.failure or not os.path.exists(self._draft_file)):
            self._drafted = ()
            self.update()
            self.writer.wait()
        return self.modified and self.writer.failure is not None

    @property
    def solution_fault(self) -> Fault | None:
        """What the answers show to be wrong with the stored solution, unless a save has said so already."""
        return None if self.level.solution in self._backed_up else self._fault()

    @property
    def intended_loses(self) -> bool:
        """Whether the review has found that the author's own line does not win."""
        review, level = self.answers.review, self.level
        has_line = isinstance(level, Puzzle) and level.intended not in (None, *self._backed_up)
        return bool(has_line and review and review.line_loses)

    def edit(self, edit: Edit, stroke: Hashable = None) -> None:
        self.document.apply(edit, stroke)
        self.update()

    def update(self) -> None:
        """Restart the searches if the level has changed, and write or delete the draft to match."""
        level = self.level
        if not self.answers.are_for(level):
            self.answers.drop()
            self.answers = answers_for(level, self._jobs)
        self._keep_draft()

    def retry(self) -> None:
        """Try again a save of the file that has failed, and a draft that has."""
        if save := self._waiting:
            if save.path == self.path:
                self._compare_with_file(save.path)
            # What has been put there since is not overwritten unasked.
            if self.outside_change if save.path == self.path else os.path.lexists(save.path):
                self._waiting = self.save_failure = None
            else:
                with suppress(FileError):
                    self._carry_out(save)
        self.writer.retry()

    def flush(self) -> list[LadderboxError]:
        """Finish the draft and any save that failed, and return the errors of those that still fail."""
        self._keep_draft()
        self.writer.wait()
        self.retry()
        self.writer.wait()
        return [error for error in (self.save_failure, self.writer.failure) if error]

    def _keep_draft(self) -> None:
        level = self.level
        if (state := (level, self._digest, self.modified)) != self._drafted:
            self._drafted = state
            draft = Draft(self._draft_file, level, self.path, self._digest)
            self.writer.ask(draft.write if self.modified else partial(forget_draft, draft.file))

    def check_file(self) -> bool:
        """Check the file for outside changes. Reload it, and return True, if only the file has changed."""
        if self.path is None:
            return False
        if (stamp := file_stamp(self.path)) != self._stamp:
            self._stamp = stamp
            self._compare_with_file(self.path)
        if self.outside_change and not isinstance(self.outside_change, PuzzleError) and not self.modified:
            self.load_outside_change()
            return True
        if self._lacks_solution and self.answers.result and not (self.modified or self.outside_change):
            # It was saved a moment before the solver answered. If this fails, that save still stands.
            self._lacks_solution = False
            with suppress(LadderboxError):
                self.save()
        return False

    def load_outside_change(self) -> None:
        """Load the version in the file. Ours stays one undo away, and any changes of ours stay as a draft."""
        if self.outside_change and not isinstance(self.outside_change, PuzzleError):
            if self.modified and not self.at_risk:
                self._draft_file = new_draft_file(self._home)
            self.document.take(replace(self.outside_change, id=self.outside_change.id or self.level.id))
            self._own_bytes = self._their_bytes
            self.ignore_outside_change()

    def ignore_outside_change(self) -> None:
        """Allow the next save to overwrite what is now in the file."""
        if self.outside_change:
            self._waiting = self.save_failure = None
            self._saved = None if isinstance(self.outside_change, PuzzleError) else self.outside_change
            self._digest, self.outside_change = self._their_digest, None
            self.update()

    def save(self) -> bool:
        """Save the level, or return False if that would overwrite outside changes (see `outside_change`).

        Raise FileError if the file cannot be written. `retry` then tries the same save again.
        """
        if self.path is None:
            return self.save_copy()
        self._compare_with_file(self.path)
        return not self.outside_change and self._write(self.path)

    def save_copy(self) -> bool:
        """Save the level as a new file in My levels, which is then the one being edited."""
        if self.path:
            self.document.level = replace(self.level, id=new_id())
        return self._write(free_path(my_levels_folder(self._home), self.level.title))

    def proved(self) -> Level:
        """Return the level with the solution and par that are known to be true of it."""
        return self.answers.proved(self.level)

    def _write(self, path: Path) -> bool:
        self.update()
        self.document.end_stroke()
        self._waiting = self.save_failure = None
        level, written, result = self.level, self.proved(), self.answers.result
        fault = self._fault()
        if written.solution is None and self._saved and self._saved.start != level.start:
            # A par or a target that came without a solution was for the level as it was.
            written = written.without_solution()
        if self._keeps_a_losing_solution(written):
            written = written.without_solution()
        if isinstance(written, Puzzle) and written.intended is not None and self._line_is_broken(written):
            written = replace(written, intended=None)
        if level.solution not in (None, written.solution):
            fault = fault or Fault.LOSES
        save = plan_save(path, level, written, fault, self._authors_file(path), self._backed_up)
        save.lacks_answer, save.superseded = result is None, self._own_bytes
        self._carry_out(save)
        return True

    def _fault(self) -> Fault | None:
        level, result = self.level, self.answers.result
        if level.solution is None or result is None:
            return None
        # This is asked in every frame, and may take a replay.
        if self._judged[0] != (key := (self.answers, level.solution)):
            self._judged = key, fault_in_solution(level, result)
        return self._judged[1]

    def _keeps_a_losing_solution(self, level: Level) -> bool:
        """Say whether edits have broken a solution on which the solver has not ruled."""
        result, saved = self.answers.result, self._saved
        if level.solution is None or (result and result.status == "solved"):
            return False
        untouched = saved and (saved.start, saved.solution) == (level.start, level.solution)
        if untouched and level.solution not in self._backed_up:
            return False
        # The rules do not cover an unfinished level, such as a climb with two gold boxes.
        return bool(self.answers.problems) or loses(level, level.solution)

    def _line_is_broken(self, puzzle: Puzzle) -> bool:
        """Say whether a finished room's intended line fails. An unfinished room may yet be mended."""
        return not self.answers.problems and loses(puzzle, puzzle.intended)

    def _authors_file(self, path: Path) -> bytes | None:
        """Return what a file holds, unless there is none or its solution came from the solver."""
        if not os.path.exists(path):
            return None
        with errors_from(str(path)):
            data = read_file(path)
        return None if _digest(data) == self._solvers_digest else data

    def _carry_out(self, save: Save) -> None:
        try:
            if save.path.parent == my_levels_folder(self._home):
                make_folder(save.path.parent)
            backups = save.write()
        except FileError as error:
            self._waiting, self.save_failure = save, error
            raise
        self._waiting = self.save_failure = self.outside_change = None
        self.path, self._saved, self._digest = save.path, save.level, _digest(save.data)
        self._lacks_solution, self._own_bytes = save.lacks_answer, save.data
        own = save.level.solution
        self._solvers_digest = self._digest if own is None or own != save.written.solution else None
        if own is not None:
            self._backed_up = (
                self._backed_up - {own} if own == save.written.solution else self._backed_up | {own}
            )
        if (
            isinstance(save.level, Puzzle)
            and save.level.intended
            and getattr(save.written, "intended", "") is None
        ):
            self._backed_up.add(save.level.intended)
        if backups:
            self.backup = Backup(
                save.fault or (Fault.REPLACED if save.backups else Fault.OVERWRITTEN), backups
            )
        self._keep_draft()

    def _compare_with_file(self, path: Path) -> None:
        """Read the file, and set `outside_change` if it was changed outside the editor."""
        self.outside_change, self._their_digest = None, None
        if not os.path.exists(path):
            # If it was there before, only the editor has the level now.
            self._saved = None if self._digest else self._saved
            self._digest = None
            return
        try:
            with errors_from(path.name):
                data = read_file(path)
                self._their_digest, self._their_bytes = _digest(data), data
                if self._their_digest == self._digest and self._own_bytes is None:
                    self._own_bytes = data
                self.outside_change = None if self._their_digest == self._digest else read_level(data)
        except PuzzleError as error:
            self.outside_change = error


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()

"""One level being edited: its document, kept in step with its answers, its draft and its file."""

import os
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ladderbox.core.errors import FileError, LadderboxError, errors_from
from ladderbox.editing.answers import answers_for
from ladderbox.editing.document import Document, Edit
from ladderbox.editing.drafts import Draft, DraftKeeper, forget_draft
from ladderbox.editing.level_file import LevelFile
from ladderbox.editing.my_levels import free_path, my_levels_folder
from ladderbox.editing.saving import Save, SolutionKeeper
from ladderbox.hosts.seams import Jobs, Storage
from ladderbox.levels.files import make_folder
from ladderbox.levels.identity import fingerprint, new_id
from ladderbox.levels.level import Level
from ladderbox.levels.loader import read_file, read_level


class Editor:
    """One level being edited, with its solver answers, its draft and its file.

    Call `update` after each change and in each frame, and `check_file` now and then.
    """

    def __init__(self, level: Level, jobs: Jobs, storage: Storage, path: Path | None = None) -> None:
        level = replace(level, id=level.id or new_id())
        self.document, self.answers = Document(level), answers_for(level, jobs)
        self.file, self.draft, self.solutions = LevelFile(path, level), DraftKeeper(storage), SolutionKeeper()
        self._jobs, self._my_levels = jobs, my_levels_folder(storage.folder)
        self._saved_before_answer = False
        # A save that failed is kept, with its error, until it is made or another takes its place.
        self.failed_save: tuple[Save, FileError] | None = None

    @classmethod
    def of_file(cls, path: Path, jobs: Jobs, storage: Storage) -> "Editor":
        """Open a level file. Raise PuzzleError if it is unreadable or malformed."""
        with errors_from(str(path)):
            level = read_level(data := read_file(path))
        editor = cls(replace(level, id=level.id or fingerprint(level)), jobs, storage)
        editor.file.holds(path.absolute(), editor.level, data)
        return editor

    @classmethod
    def of_draft(cls, draft: Draft, jobs: Jobs, storage: Storage) -> "Editor":
        """Resume editing a draft."""
        editor = cls(draft.level, jobs, storage)
        editor.file = LevelFile(draft.path, None, draft.digest)
        # The draft gets a new name, in case another copy of the game is still writing to the old one.
        if not editor.at_risk:
            forget_draft(draft.file)
        editor.check_file()
        return editor

    @property
    def level(self) -> Level:
        return self.document.level

    @property
    def modified(self) -> bool:
        return self.level is not self.file.saved and self.level != self.file.saved

    @property
    def at_risk(self) -> bool:
        """Whether there are changes that neither the file nor a draft holds. This waits for the writer."""
        self.update()
        return not self.draft.make_sure()

    def proved(self) -> Level:
        """Return the level with the solution and par that are known to be true of it."""
        return self.answers.proved(self.level)

    def edit(self, edit: Edit, stroke: Hashable = None) -> None:
        self.document.apply(edit, stroke)
        self.update()

    def update(self) -> None:
        """Restart the searches if the level has changed, and write or delete the draft to match."""
        if not self.answers.are_for(self.level):
            self.answers.drop()
            self.answers = answers_for(self.level, self._jobs)
        self._keep_draft()

    def check_file(self) -> bool:
        """Check the file for outside changes. Reload it, and return True, if only the file has changed."""
        self.file.watch()
        if isinstance(self.file.outside_change, Level) and not self.modified:
            self.load_outside_change()
            return True
        if (
            self._saved_before_answer
            and self.answers.result
            and not (self.modified or self.file.outside_change)
        ):
            # The answer is added to the file. If this fails, the earlier save still stands.
            self._saved_before_answer = False
            with suppress(LadderboxError):
                self.save()
        return False

    def load_outside_change(self) -> None:
        """Load the version in the file. Ours stays one undo away, and any changes of ours stay as a draft."""
        if isinstance(theirs := self.file.outside_change, Level):
            if self.modified and not self.at_risk:
                self.draft.set_aside()
            self.document.take(replace(theirs, id=theirs.id or self.level.id))
            self.accept_outside_change(loaded=True)

    def accept_outside_change(self, loaded: bool = False) -> None:
        """Allow the next save to overwrite what is now in the file."""
        if self.file.outside_change:
            self.failed_save = None
            self.file.accept_outside_change(loaded)
            self.update()

    def save(self) -> bool:
        """Save the level, or return False if that would overwrite an outside change.

        Raise FileError if the file cannot be written. `retry` then tries the same save again.
        """
        if self.file.path is None:
            return self.save_copy()
        self.file.read()
        return not self.file.outside_change and self._save_as(self.file.path)

    def save_copy(self) -> bool:
        """Save the level as a new file in My levels, which is then the one being edited."""
        if self.file.path:
            self.document.level = replace(self.level, id=new_id())
        return self._save_as(free_path(self._my_levels, self.level.title))

    def retry(self) -> None:
        """Try again a save of the file that has failed, and a draft that has."""
        if self.failed_save:
            save = self.failed_save[0]
            self.file.read()
            # What has been put there since is not overwritten unasked.
            if self.file.outside_change if save.path == self.file.path else os.path.lexists(save.path):
                self.failed_save = None
            else:
                with suppress(FileError):
                    self._write(save)
        self.draft.writer.retry()

    def flush(self) -> list[LadderboxError]:
        """Finish the draft and any save that failed, and return the errors of those that still fail."""
        self._keep_draft()
        self.draft.writer.wait()
        self.retry()
        self.draft.writer.wait()
        return [
            error for error in (self.failed_save and self.failed_save[1], self.draft.writer.failure) if error
        ]

    def _keep_draft(self) -> None:
        self.draft.keep(self.level if self.modified else None, self.file.path, self.file.digest)

    def _save_as(self, path: Path) -> bool:
        self.update()
        self.document.end_stroke()
        self.failed_save = None
        self._write(self.solutions.plan(path, self.level, self.answers, self.file.saved))
        return True

    def _write(self, save: Save) -> None:
        try:
            if save.path.parent == self._my_levels:
                make_folder(self._my_levels)
            data = self.solutions.write(save, self.file.own_data if save.path == self.file.path else None)
        except FileError as error:
            self.failed_save = save, error
            raise
        self.failed_save, self._saved_before_answer = None, not save.has_answer
        self.file.holds(save.path, save.level, data)
        self._keep_draft()

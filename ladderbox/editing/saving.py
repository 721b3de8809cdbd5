"""What a save must keep: a solution, par or intended line of the author's that it drops goes in a backup."""

import math
from dataclasses import replace
from enum import Enum, auto
from functools import singledispatch
from pathlib import Path
from typing import NamedTuple

from ladderbox.core.errors import errors_from
from ladderbox.core.moves import count_moves
from ladderbox.editing.answers import Answers
from ladderbox.editing.turned_solutions import images_of_solution
from ladderbox.levels.files import back_up, replace_file
from ladderbox.levels.level import Level
from ladderbox.levels.loader import read_level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.levels.writing import dumps
from ladderbox.platformer.replay import Hold, parse_replay
from ladderbox.search.result import Result
from ladderbox.search.verdict import loses

# A solution is replayed between frames only within these: its presses times the boxes, or its ticks.
_QUICK_BOX_PRESSES, _QUICK_TICKS = 500, 3600


class BackupReason(Enum):
    """Why a save makes a backup."""

    LOSES = auto()
    LONGER = auto()
    REPLACED = auto()  # The author has recorded another.
    WRONG_PAR = auto()
    OVERWRITTEN = auto()  # The file had been changed by another program.
    LINE_GONE = auto()  # The intended line no longer wins, or the author has dropped or replaced it.


class Backup(NamedTuple):
    """News for the author: why a save has made backups, and where they are."""

    reason: BackupReason
    files: list[Path]


class Save(NamedTuple):
    """One save, which can be tried again later.

    `level` is as it was in the editor, and `written` is that with the solution and par that go in the file.
    """

    path: Path
    level: Level
    written: Level
    reason: BackupReason  # why the level's solution is not the one written, if it is not
    has_answer: bool


class SolutionKeeper:
    """Decides which solution each of an editor's saves has, and backs up what the author would lose by it."""

    def __init__(self) -> None:
        self.backup: Backup | None = None  # the latest
        self.backed_up: set[str | None] = set()  # the solutions and lines that need no second backup
        self._solvers_file: bytes | None = None  # The solution in this is the solver's, and needs none.
        self._judged: tuple[object, BackupReason | None] = None, None

    def reason_to_drop(self, level: Level, answers: Answers) -> BackupReason | None:
        """Return what the answers show to be wrong with the level's stored solution, if anything."""
        if level.solution is None or answers.result is None:
            return None
        # This is asked in every frame, and may take a replay.
        if self._judged[0] != (key := (answers, level.solution)):
            self._judged = key, _judge(level, answers.result)
        return self._judged[1]

    def plan(self, path: Path, level: Level, answers: Answers, saved: Level | None) -> Save:
        """Work out a save of a level, which was `saved` when it was last loaded or saved."""
        written, result = answers.proved(level), answers.result
        if written.solution is None:
            # A par or a target that came without a solution was for the level as it was.
            stale = bool(saved and saved.start != level.start)
        elif result and result.status == "solved":
            stale = False
        else:
            # The solver has not ruled, and edits may have broken it. No rules cover an unfinished level.
            untouched = saved and (saved.start, saved.solution) == (written.start, written.solution)
            trusted = untouched and written.solution not in self.backed_up
            stale = not trusted and (bool(answers.problems) or loses(written, written.solution))
        written = written.without_solution() if stale else written
        # An unfinished room keeps its line, since it may yet be mended.
        if isinstance(written, Puzzle) and written.intended is not None and not answers.problems:
            written = replace(written, intended=None) if loses(written, written.intended) else written
        reason = self.reason_to_drop(level, answers) or BackupReason.LOSES
        return Save(path, level, written, reason, result is not None)

    def write(self, save: Save, old: bytes | None) -> bytes:
        """Write the backups and then the file, and return what it now holds.

        `old` is what the file holds, if the editor loaded or saved that. Raise FileError, or PuzzleError if
        the file could not be opened again, as with one past the limit of size.
        """
        path, level, written = save.path, save.level, save.written
        with errors_from(str(path)):
            read_level(data := dumps(written).encode())
        pairs = (level.solution, written.solution), (line_of(level), line_of(written))
        dropped: set[str | None] = {own for own, new in pairs if own not in (None, new)}
        reason, files, kept = None, [], self.backed_up
        if old:
            before = read_level(old)
            before = before.without_solution() if old == self._solvers_file else before
            if reason := self._lost_from(before, save):
                files.append(back_up(path, old))
                kept = kept | images_of_solution(before) | {line_of(before)}
        if dropped - kept:
            files.append(back_up(path, dumps(level).encode()))
            reason = BackupReason.REPLACED if reason is BackupReason.REPLACED else save.reason
        if theirs := replace_file(path, data, superseded=old):
            files.append(theirs)
        if line_of(level) in dropped - self.backed_up:
            reason = BackupReason.LINE_GONE
        if files:
            self.backup = Backup(reason or BackupReason.OVERWRITTEN, list(dict.fromkeys(files)))
        self.backed_up = self.backed_up - {level.solution} | dropped
        self._solvers_file = data if level.solution is None or level.solution != written.solution else None
        return data

    def _lost_from(self, before: Level, save: Save) -> BackupReason | None:
        """Return why the level in the file needs a backup, if it does."""
        if before.solution is not None:
            # The editor has that same solution if it has only been turned or mirrored since.
            if save.level.solution not in images_of_solution(before):
                if before.solution != save.written.solution:
                    return BackupReason.REPLACED
            elif save.level.solution != save.written.solution:
                return save.reason
        if before.stored_par not in (None, save.written.stored_par):
            return BackupReason.WRONG_PAR
        if (line := line_of(before)) is None or line in self.backed_up:
            return None
        kept = line_of(save.written) in images_of_solution(replace(before, solution=line))
        return None if kept else BackupReason.LINE_GONE


def line_of(level: Level) -> str | None:
    """Return the intended line that a level states, if its kind can have one."""
    return level.intended if isinstance(level, Puzzle) else None


@singledispatch
def _judge(level: Level, result: Result) -> BackupReason | None:
    """Return what the solver's answer, or a quick replay, shows to be wrong with a stored solution."""
    raise NotImplementedError


@_judge.register
def _judge_presses(puzzle: Puzzle, result: Result) -> BackupReason | None:
    length = count_moves(puzzle.solution)
    if result.status == "unsolvable" or (result.par is not None and result.exact and length < result.par):
        return BackupReason.LOSES
    if length * len(puzzle.start.placed) <= _QUICK_BOX_PRESSES and loses(puzzle, puzzle.solution):
        return BackupReason.LOSES
    return BackupReason.LONGER if result.par is not None and length > result.par else None


@_judge.register
def _judge_replay(level: SideLevel, result: Result) -> BackupReason | None:
    if result.status != "gave_up":
        # The stored solution is the answer whenever it wins.
        return None if result.moves == level.solution else BackupReason.LOSES
    steps = parse_replay(level.solution or "")
    ticks = sum(step.ticks if isinstance(step, Hold) else math.inf for step in steps)
    return BackupReason.LOSES if ticks <= _QUICK_TICKS and not level.wins() else None

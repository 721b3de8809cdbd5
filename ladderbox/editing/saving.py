"""Saving a level so that no solution of its author's is lost: one that must go is kept in a backup."""

import math
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import singledispatch
from pathlib import Path

from ladderbox.core.errors import PuzzleError, errors_from
from ladderbox.core.moves import count_moves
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


class Fault(Enum):
    """Why a stored solution will not be saved as it is."""

    LOSES = auto()
    LONGER = auto()
    REPLACED = auto()  # The author has recorded another.
    WRONG_PAR = auto()
    OVERWRITTEN = auto()  # The file had been changed by another program.
    LINE_GONE = auto()  # The intended line no longer wins, or the author has dropped or replaced it.


@dataclass
class Save:
    """One save, worked out in full so that it can be tried again later.

    `level` is as it was in the editor, and `written` is that with the solution and par that go in the file.
    """

    path: Path
    level: Level
    written: Level
    data: bytes
    backups: list[bytes]
    fault: Fault | None
    lacks_answer: bool = False
    superseded: bytes | None = None  # what the file held when the editor last read or wrote it

    def write(self) -> list[Path]:
        """Write the backups and then the file, and return where the backups are. Raise FileError."""
        kept = [back_up(self.path, data) for data in self.backups]
        other = replace_file(self.path, self.data, self.superseded)
        return kept + [other] if other and other not in kept else kept


def plan_save(
    path: Path, level: Level, written: Level, fault: Fault | None, old: bytes | None, backed_up: set[str]
) -> Save:
    """Work out a save. Raise PuzzleError if it could not be opened again, as with a file past the limit.

    `old` is what it overwrites, if the solution there may be the author's. The solutions in `backed_up` need
    no backup.
    """
    with errors_from(str(path)):
        read_level(data := dumps(written).encode())
        backups, needs_own = [], level.solution not in (None, written.solution, *backed_up)
        if old and (before := _level_in(old)):
            carried = before.solution is None or level.solution in images_of_solution(before)
            kept = level.solution == written.solution if carried else before.solution == written.solution
            if before.solution is not None and not kept:
                backups.append(old)
                fault = fault if carried else Fault.REPLACED
                needs_own &= not carried
            elif before.stored_par not in (None, written.stored_par):
                backups.append(old)
                fault = fault if needs_own else Fault.WRONG_PAR
            if (
                old not in backups
                and _line_of(before) is not None
                and _line_of(written) not in _images_of_line(before)
            ):
                backups.append(old)
                fault = Fault.LINE_GONE
        if _line_of(level) not in (None, _line_of(written), *backed_up):
            # The old file does as a backup if it has that very line.
            needs_own |= not (old in backups and _line_of(_level_in(old or b"")) == _line_of(level))
            fault = Fault.LINE_GONE
        if needs_own:
            backups.append(dumps(level).encode())
    return Save(path, level, written, data, backups, fault)


@singledispatch
def fault_in_solution(level: Level, result: Result) -> Fault | None:
    """Return what the solver's answer, or a quick replay, shows to be wrong with a stored solution."""
    raise NotImplementedError


@fault_in_solution.register
def _fault_in_presses(puzzle: Puzzle, result: Result) -> Fault | None:
    length = count_moves(puzzle.solution)
    if result.status == "unsolvable" or (result.par is not None and result.exact and length < result.par):
        return Fault.LOSES
    if length * len(puzzle.start.placed) <= _QUICK_BOX_PRESSES and loses(puzzle, puzzle.solution):
        return Fault.LOSES
    return Fault.LONGER if result.par is not None and length > result.par else None


@fault_in_solution.register
def _fault_in_replay(level: SideLevel, result: Result) -> Fault | None:
    if result.status != "gave_up":
        # The stored solution is the answer whenever it wins.
        return None if result.moves == level.solution else Fault.LOSES
    steps = parse_replay(level.solution or "")
    ticks = sum(step.ticks if isinstance(step, Hold) else math.inf for step in steps)
    return Fault.LOSES if ticks <= _QUICK_TICKS and not level.wins() else None


def _line_of(level: Level | None) -> str | None:
    return level.intended if isinstance(level, Puzzle) else None


def _images_of_line(level: Level) -> set[str]:
    return images_of_solution(replace(level, solution=_line_of(level)))


def _level_in(data: bytes) -> Level | None:
    try:
        return read_level(data)
    except PuzzleError:
        return None

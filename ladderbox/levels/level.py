"""What every kind of level has. A puzzle and a side level each fill in the rest.

A difference that belongs to a higher layer, such as how a level is solved or drawn, is a
`functools.singledispatch` function in that layer, with a version for each kind.
"""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

from ladderbox.core.board import Board
from ladderbox.core.errors import Problem, PuzzleError, require_type
from ladderbox.levels.limits import FORMAT, ID_PATTERN
from ladderbox.platformer.course import Course
from ladderbox.platformer.side_run import SideRun

TEXT_KEYS = "title", "author", "note", "theme"


def check_texts(holder: Any, *names: str) -> None:
    """Raise unless these attributes of a level or a pack are text, and its id is one that a file can have."""
    for name in *names, "id":
        require_type(name, getattr(holder, name), str, "text")
    if not re.fullmatch(ID_PATTERN, holder.id):
        raise PuzzleError(Problem("id", "expected up to 64 letters, digits, hyphens and underscores"))


@dataclass(frozen=True, repr=False)
class Level(ABC):
    """How a level starts, and what its author says about it. It is immutable and hashable."""

    # The value of "mode" in its file. A puzzle's is the default, and is not written.
    mode: ClassVar[str | None] = None

    start: Board | Course
    title: str = ""
    author: str = ""
    note: str = ""
    theme: str = ""
    solution: str | None = None
    hint: str = field(default="", kw_only=True)
    schema: str = field(default="", kw_only=True)
    # This stays the same when the level is edited. `identity.py` says what stands in for it if it is "".
    id: str = field(default="", kw_only=True, compare=False)

    def __post_init__(self) -> None:
        """Refuse whatever a file would be refused for, so that any level can be written and read back."""
        check_texts(self, *TEXT_KEYS, "hint", "schema")
        require_type("solution", self.solution, str | None, "text or None")

    def wins(self, moves: str | None = None) -> bool:
        """Say whether some moves win: presses for a puzzle, or a replay for a side level.

        With no argument it tries the stored solution, and raises PuzzleError if there is none.
        """
        if moves is None and (moves := self.solution) is None:
            raise PuzzleError(Problem("", "this level has no stored solution", "give wins() some moves"))
        require_type("moves", moves, str, "text")
        return self._wins(moves)

    def play(self) -> SideRun:
        """Start a run of a side level, to be stepped a tick at a time. A puzzle raises TypeError."""
        raise TypeError("play() is for a side level; press a puzzle's boxes with puzzle.start.after(presses)")

    @property
    @abstractmethod
    def sandbox(self) -> bool:
        """Whether it has nothing to win."""

    @property
    def stored_par(self) -> int | None:
        """The par that its file gives, if its kind has one."""
        return None

    @property
    def target(self) -> int | None:
        """The score that earns a star, if its file gives one: par, or a side level's time in ticks."""
        return self.stored_par

    @property
    def shortest_solution(self) -> str:
        """The stored solution if its kind has a par, and otherwise ""."""
        return ""

    def with_shortest_solution(self, moves: str) -> Self:
        """Return the level with these moves as its solution and par, if it has a par and they win."""
        return self

    def without_solution(self) -> Self:
        """Return the level with no stored solution or par."""
        return replace(self, solution=None)

    def without_spoilers(self) -> Self:
        """Return the level with none of the moves that its file gives, as it is shared."""
        return self.without_solution()

    @abstractmethod
    def problems(self) -> list[Problem]:
        """Return what keeps a well-formed level from being played."""

    @abstractmethod
    def remarks(self) -> list[str]:
        """Return what is allowed, but may not be what the author meant."""

    def finished(self) -> Self:
        """Return the level, or raise PuzzleError if it cannot be played."""
        if problems := self.problems():
            raise PuzzleError(*problems)
        return self

    def document(self) -> dict[str, Any]:
        """Return the keys of its file, without those that have their default."""
        keys = {
            "$schema": self.schema or None,
            "format": FORMAT,
            "mode": self.mode,
            "id": self.id or None,
            **{key: getattr(self, key) or None for key in TEXT_KEYS},
            **self._start_keys(),
            "hint": self.hint or None,
            **self._idea_keys(),
            "solution": self.solution,
            **self._score_keys(),
        }
        return {key: value for key, value in keys.items() if value is not None}

    def _idea_keys(self) -> dict[str, Any]:
        """Return the keys of its file that say what it is about, with None for each that it lacks."""
        return {}

    @abstractmethod
    def _score_keys(self) -> dict[str, Any]:
        """Return the keys of its file that say what earns a star, with None for each that it lacks."""

    @abstractmethod
    def _wins(self, moves: str) -> bool:
        """Say whether some moves, in this kind's notation, win from the start."""

    @abstractmethod
    def _start_keys(self) -> dict[str, Any]:
        """Return the keys of its file that give `start`, with None for each that has its default."""

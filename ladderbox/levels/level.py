"""What every kind of level has. A puzzle and a side level each fill in the rest.

A difference that belongs to a higher layer, such as how a level is solved or drawn, is a
`functools.singledispatch` function in that layer, with a version for each kind.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

from ladderbox.core.board import Board
from ladderbox.core.errors import Problem, PuzzleError, require_type
from ladderbox.platformer.course import Course
from ladderbox.platformer.side_run import SideRun

TEXT_KEYS = "title", "author", "note", "theme"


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
    schema: str = field(default="", kw_only=True)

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
    def format(self) -> int:
        """The oldest version of the level format that can hold it."""
        return 1

    @property
    def stored_par(self) -> int | None:
        """The par that its file gives, if its kind has one."""
        return None

    @property
    def target(self) -> int | None:
        """The score that earns a star, if its file gives one: par, or a side level's time in ticks."""
        return self.stored_par

    @property
    def par_in_doubt(self) -> bool:
        """Whether its file gives a par that is not exact."""
        return False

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
            "format": self.format,
            "mode": self.mode,
            **{key: getattr(self, key) or None for key in TEXT_KEYS},
            **self._start_keys(),
            **self._idea_keys(),
            "solution": self.solution,
            "par": self.stored_par,
            "exact": False if self.par_in_doubt else None,
        }
        return {key: value for key, value in keys.items() if value is not None}

    def _idea_keys(self) -> dict[str, Any]:
        """Return the keys of its file that say what it is about, with None for each that it lacks."""
        return {}

    @abstractmethod
    def _wins(self, moves: str) -> bool:
        """Say whether some moves, in this kind's notation, win from the start."""

    @abstractmethod
    def _start_keys(self) -> dict[str, Any]:
        """Return the keys of its file that give `start`, with None for each that has its default."""

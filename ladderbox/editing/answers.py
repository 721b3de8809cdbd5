"""What the solver says of the level being edited. An answer is dropped the moment the level changes."""

from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress
from enum import Enum, auto
from functools import singledispatch
from typing import Any, TypeVar

from ladderbox.core.room import Window
from ladderbox.core.space import Cell
from ladderbox.hosts.seams import Job, Jobs
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.platformer.course import Spot
from ladderbox.platformer.replay import replayed
from ladderbox.search.analysis import review
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.reports import PuzzleReport, SideReport
from ladderbox.search.result import Result, TrialPar, gave_up
from ladderbox.search.routes import reachable_places, route_report
from ladderbox.search.solver import solve_level
from ladderbox.search.verdict import corrected
from ladderbox.search.what_if import pars_by_stone, pars_by_window

_SECONDS, _QUICK_SECONDS = 20, 0.7
Argument = TypeVar("Argument")
Answer = TypeVar("Answer")


class Overlay(Enum):
    """An answer that is drawn over the whole level."""

    WINDOWS = auto()
    STONES = auto()
    REACH = auto()


class Answers:
    """The solver's answers about one level. Each is None until it is known, or if it does not apply."""

    def __init__(self, level: Level, jobs: Jobs) -> None:
        self._jobs = jobs
        self._futures: list[Future[Any]] = []
        self._overlays: dict[tuple[Overlay, float], Future[Any]] = {}
        self.problems = level.problems()

    def are_for(self, level: Level) -> bool:
        """Return whether these answers also hold for `level`, as they do if only its texts differ."""
        raise NotImplementedError

    def proved(self, level: Level) -> Level:
        """Return `level`, which these answers must be for, with the solution and par that are known."""
        result = self.result
        return (
            corrected(level, result)
            if result and result.status == "solved"
            else self._without_wrong_solution(level)
        )

    def drop(self) -> None:
        """Stop the searches that are still running."""
        for future in self._futures:
            future.cancel()

    @property
    def pending(self) -> bool:
        return not all(future.done() for future in self._futures)

    def working_on(self, overlay: Overlay | None) -> bool:
        future = overlay and self._overlays.get((overlay, _SECONDS))
        return bool(future and not future.done())

    @property
    def result(self) -> Result | None:
        """The solver's verdict: solved, unsolvable or given up."""
        raise NotImplementedError

    @property
    def review(self) -> PuzzleReport | None:
        """A puzzle's analysis: its difficulty, and its needless and hidden pieces."""
        return None

    @property
    def route(self) -> SideReport | None:
        """A side level's route to a window."""
        return None

    def pars(self, overlay: Overlay) -> Mapping[Window, TrialPar] | Mapping[Cell, TrialPar] | None:
        """Return a puzzle's par for each place where a window, or a stone, could be put."""
        return None

    def reachable(self) -> list[Spot] | None:
        """Return the places that a side level's hero can reach."""
        return None

    def _without_wrong_solution(self, level: Level) -> Level:
        """Return the level without its stored solution, if that is known to be wrong."""
        raise NotImplementedError

    def _ask(
        self, job: Job[Argument, Answer], argument: Argument, seconds: float = _SECONDS
    ) -> Future[Answer]:
        self._futures.append(future := self._jobs.ask(job, argument, seconds))
        return future

    def _overlay(self, overlay: Overlay, job: Job[Argument, Answer], argument: Argument) -> Answer | None:
        """Return an overlay's answer. Its search starts on demand, after the others, which it would slow.

        In a large level it takes long, so a quick search comes first, and is shown meanwhile.
        """
        for seconds in _QUICK_SECONDS, _SECONDS:
            if (overlay, seconds) not in self._overlays and not self.pending:
                self._overlays[overlay, seconds] = self._ask(job, argument, seconds)
        full, quick = (self._overlays.get((overlay, seconds)) for seconds in (_SECONDS, _QUICK_SECONDS))
        answer: Answer | None = _answer(full) or _answer(quick)
        return answer


class PuzzleAnswers(Answers):
    """A puzzle's par, its review and its overlays."""

    def __init__(self, puzzle: Puzzle, jobs: Jobs) -> None:
        super().__init__(puzzle, jobs)
        self._start, self._line = puzzle.start, puzzle.intended_line
        # These are separate searches, since in a large room the verdict comes long before the review.
        searching = not (self.problems or puzzle.sandbox)
        self._verdict = self._ask(solve_level, puzzle) if searching else None
        self._review = self._ask(review, puzzle) if searching else None

    def are_for(self, level: Level) -> bool:
        same = level.start is self._start or level.start == self._start
        return same and isinstance(level, Puzzle) and level.intended_line == self._line

    @property
    def result(self) -> Result | None:
        return _failure(self._verdict) or _answer(self._verdict)

    @property
    def review(self) -> PuzzleReport | None:
        return _answer(self._review)

    def pars(self, overlay: Overlay) -> Mapping[Window, TrialPar] | Mapping[Cell, TrialPar] | None:
        if overlay is Overlay.WINDOWS:
            return self._overlay(overlay, pars_by_window, self._start)
        return self._overlay(overlay, pars_by_stone, self._start)

    def _without_wrong_solution(self, level: Level) -> Level:
        disproved = self.result and self.result.status == "unsolvable"
        return level.without_solution() if disproved else level


class SideAnswers(Answers):
    """A side level's route, and the places that its hero can reach."""

    def __init__(self, level: SideLevel, jobs: Jobs) -> None:
        super().__init__(level, jobs)
        self._level = level
        self._route = None if self.problems else self._ask(route_report, level)

    def are_for(self, level: Level) -> bool:
        # The stored solution is compared too, since one that wins is used as the route.
        return (level.start, level.solution) == (self._level.start, self._level.solution)

    @property
    def result(self) -> Result | None:
        return route if (route := self.route) else _failure(self._route)

    @property
    def route(self) -> SideReport | None:
        return _answer(self._route)

    def reachable(self) -> list[Spot] | None:
        return self._overlay(Overlay.REACH, reachable_places, self._level.start)

    def _without_wrong_solution(self, level: Level) -> Level:
        loses = bool(self.route and self.route.stored_solution_loses)
        if not self.route:
            # This runs between two frames, so a replay that is slow to judge gets the benefit of the doubt.
            with suppress(GaveUpError):
                loses = not replayed(
                    self._level.start, level.solution or "", Budget(_QUICK_SECONDS).check
                ).won
        return level.without_solution() if loses else level


@singledispatch
def answers_for(level: Level, jobs: Jobs) -> Answers:
    """Start the searches that suit a level's kind."""
    raise NotImplementedError


answers_for.register(Puzzle, PuzzleAnswers)
answers_for.register(SideLevel, SideAnswers)


def _answer(future: Future[Answer] | None) -> Answer | None:
    """Return a future's result, or None unless it has finished successfully."""
    ready = future and future.done() and not future.cancelled() and not future.exception()
    return future.result() if future and ready else None


def _failure(future: Future[Any] | None) -> Result | None:
    """Return a "gave up" result if a future's search gave up, or else None."""
    error = future.exception() if future and future.done() and not future.cancelled() else None
    return gave_up(error.reason) if isinstance(error, GaveUpError) else None

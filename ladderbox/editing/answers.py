"""What the solver says of the level being edited. An answer is dropped the moment the level changes."""

from concurrent.futures import Future
from enum import Enum
from typing import Any

from ladderbox.core.errors import Problem
from ladderbox.core.room import Window
from ladderbox.core.space import Cell
from ladderbox.levels.loader import Level, unfinished
from ladderbox.levels.puzzle import Puzzle
from ladderbox.platformer.course import Spot
from ladderbox.search.result import Analysis, Result, RouteReport
from ladderbox.search.worker import Worker

_SECONDS, _GLANCE_SECONDS = 20, 0.7


class Overlay(Enum):
    """Each is the function that works it out."""

    WINDOWS = "what_if.pars_by_window"
    STONES = "what_if.pars_by_stone"
    REACH = "routes.reachable_places"


class Answers:
    """Every property is None until it is known for this very level."""

    def __init__(self, level: Level, worker: Worker) -> None:
        self._level, self._worker = level, worker
        self._asked: dict[object, Future[Any]] = {}
        self.problems: list[Problem] = unfinished(level)
        if self.problems:
            return
        if not isinstance(level, Puzzle):
            self._ask("route", "routes.route_of", level)
        elif not level.sandbox:
            # Apart, since in a large room the verdict comes long before the rest.
            self._ask("verdict", "solver.solve_level", level)
            self._ask("review", "analysis.review", level)

    def are_for(self, level: Level) -> bool:
        """Texts change no answer. A side level's stored solution is part of the question."""
        same_solution = isinstance(level, Puzzle) or level.solution == self._level.solution
        return level is self._level or (level.start == self._level.start and same_solution)

    def drop(self) -> None:
        for coming in self._asked.values():
            coming.cancel()

    @property
    def pending(self) -> bool:
        return not all(coming.done() for coming in self._asked.values())

    def working_on(self, overlay: Overlay | None) -> bool:
        return overlay in self._asked and not self._asked[overlay].done()

    @property
    def result(self) -> Result | None:
        for coming in self._asked.get("verdict"), self._asked.get("route"):
            if coming and coming.done() and not coming.cancelled() and (error := coming.exception()):
                return Result("gave_up", None, 0, str(error))
        verdict: Result | None = self._answer("verdict")
        return route.result if (route := self.route) else verdict

    @property
    def review(self) -> Analysis | None:
        review: Analysis | None = self._answer("review")
        return review

    @property
    def route(self) -> RouteReport | None:
        route: RouteReport | None = self._answer("route")
        return route

    def pars(self, overlay: Overlay) -> dict[Window | Cell, int | None] | None:
        pars: dict[Window | Cell, int | None] | None = self._overlay(overlay)
        return pars

    def reachable(self) -> list[Spot] | None:
        spots: list[Spot] | None = self._overlay(Overlay.REACH)
        return spots

    def _overlay(self, overlay: Overlay) -> Any:
        """Asked for when it is wanted, and after the other answers, which it would slow.

        A large level's takes long, so what a glance finds is shown meanwhile.
        """
        for name, seconds in ((overlay, "glance"), _GLANCE_SECONDS), (overlay, _SECONDS):
            if name not in self._asked and not self.pending:
                self._ask(name, overlay.value, self._level.start, seconds)
        return self._answer(overlay) or self._answer((overlay, "glance"))

    def _ask(self, name: object, function: str, argument: object, seconds: float = _SECONDS) -> None:
        self._asked[name] = self._worker.ask(function, argument, seconds)

    def _answer(self, name: object) -> Any:
        coming = self._asked.get(name)
        ready = coming and coming.done() and not coming.cancelled() and not coming.exception()
        return coming.result() if coming and ready else None

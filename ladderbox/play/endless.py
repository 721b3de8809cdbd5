"""Endless: fresh puzzles, each made in the background while the one before it is played."""

import random
from concurrent.futures import Future
from dataclasses import replace
from typing import NamedTuple

from ladderbox.levels.puzzle import Puzzle
from ladderbox.play.playlist import Entry
from ladderbox.search.mechanics import Mechanic
from ladderbox.search.order import Order
from ladderbox.search.worker import Worker

_SECONDS = 60
_STACKING = frozenset({Mechanic.HOP_ON_BOX})


class Difficulty(NamedTuple):
    name: str
    theme: str
    order: Order

    @property
    def place(self) -> str:
        return f"Endless  \u00b7  {self.name}"


DIFFICULTIES = (
    Difficulty("Gentle", "garden", Order((5, 4, 5), 1, 4, 7, _STACKING)),
    Difficulty("Tricky", "tide", Order((5, 5, 5), 2, 8, 13, _STACKING)),
    Difficulty("Hard", "ember", Order((6, 5, 6), 3, 14, 22, _STACKING)),
    Difficulty("Fiendish", "midnight", Order((6, 6, 6), 3, 25, 45, _STACKING)),
)


def difficulty_of(entry: Entry) -> Difficulty | None:
    return next((difficulty for difficulty in DIFFICULTIES if difficulty.place == entry.place), None)


class Endless:
    def __init__(self, difficulty: Difficulty, worker: Worker, seed: int | None = None) -> None:
        self.difficulty, self._worker = difficulty, worker
        self._dice = random.Random(seed)
        self._served = 0
        self._coming = self._order_next()

    def take(self) -> Entry | None:
        """The next puzzle, or None while it is being made. Raise GaveUpError if it could not be."""
        if not self._coming.done():
            return None
        made, self._coming = self._coming, self._order_next()
        title = f"{self.difficulty.name} room {self._served + 1}"
        puzzle = replace(made.result(), title=title, theme=self.difficulty.theme)
        self._served += 1
        return Entry(self.difficulty.place, puzzle)

    def stop(self) -> None:
        self._coming.cancel()

    def _order_next(self) -> Future[Puzzle]:
        order = replace(self.difficulty.order, seed=self._dice.randrange(2**32))
        return self._worker.ask("generator.generate", order, _SECONDS)

"""Endless: fresh puzzles, each made in the background while the one before it is played."""

import random
from concurrent.futures import Future
from dataclasses import replace
from typing import NamedTuple

from ladderbox.levels.playlist import Entry
from ladderbox.levels.puzzle import Puzzle
from ladderbox.search.generating.generator import generate
from ladderbox.search.generating.generator_spec import GeneratorSpec
from ladderbox.search.mechanics import Mechanic
from ladderbox.search.worker import Worker

_SECONDS = 60
_STACKING = frozenset({Mechanic.HOP_ON_BOX})


class Difficulty(NamedTuple):
    """One of Endless's difficulties: its name, its theme and what to ask of the generator."""

    name: str
    theme: str
    spec: GeneratorSpec

    @property
    def caption(self) -> str:
        return f"Endless  \u00b7  {self.name}"


DIFFICULTIES = (
    Difficulty("Gentle", "garden", GeneratorSpec((5, 4, 5), 1, 4, 7, _STACKING)),
    Difficulty("Tricky", "tide", GeneratorSpec((5, 5, 5), 2, 8, 13, _STACKING)),
    Difficulty("Hard", "ember", GeneratorSpec((6, 5, 6), 3, 14, 22, _STACKING)),
    Difficulty("Fiendish", "midnight", GeneratorSpec((6, 6, 6), 3, 25, 45, _STACKING)),
)


def difficulty_of(entry: Entry) -> Difficulty | None:
    """Return the difficulty of an Endless room, or None for any other level."""
    return next((difficulty for difficulty in DIFFICULTIES if difficulty.caption == entry.caption), None)


class Endless:
    """A supply of rooms of one difficulty at a time. None is made until a difficulty is chosen."""

    def __init__(self, worker: Worker, seed: int | None = None) -> None:
        self.difficulty, self._worker = DIFFICULTIES[0], worker
        self._rng = random.Random(seed)
        self._rooms_taken = 0
        self._future: Future[Puzzle] | None = None

    def choose(self, difficulty: Difficulty) -> None:
        """Start making rooms of this difficulty, unless they are being made already."""
        if self._future is None or difficulty != self.difficulty:
            if self._future:
                self._future.cancel()
            self.difficulty, self._rooms_taken = difficulty, 0
            self._future = self._request_next()

    def take(self) -> Entry | None:
        """Return the next puzzle, or None while it is being made. Raise GaveUpError if making it failed."""
        if not (self._future and self._future.done()):
            return None
        made, self._future = self._future, self._request_next()
        title = f"{self.difficulty.name} room {self._rooms_taken + 1}"
        puzzle = replace(made.result(), title=title, theme=self.difficulty.theme)
        self._rooms_taken += 1
        return Entry(self.difficulty.caption, puzzle)

    def _request_next(self) -> Future[Puzzle]:
        spec = replace(self.difficulty.spec, seed=self._rng.randrange(2**32))
        return self._worker.ask(generate, spec, _SECONDS)

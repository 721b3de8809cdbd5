"""Endless: fresh puzzles, each made in the background while the one before it is played."""

import random
from collections.abc import Callable, Collection
from concurrent.futures import Future
from dataclasses import replace
from typing import NamedTuple

from ladderbox.core.pieces import BED, CLOUD, CRATE, GATE, GLUE, IRON, Piece
from ladderbox.hosts.seams import Jobs
from ladderbox.levels.playlist import Entry
from ladderbox.levels.puzzle import Puzzle
from ladderbox.search.generating.generator import generate
from ladderbox.search.generating.generator_spec import GeneratorSpec

_SECONDS = 60


class Idea(NamedTuple):
    """What a room is made to force, once the player has met a piece."""

    piece: Piece
    event: str
    hint: str


IDEAS = (
    Idea(CRATE, "gold.hop_on_box", "The gold box has to climb on another box."),
    Idea(CRATE, "gold.ride", "The gold box has to ride on another box."),
    Idea(CRATE, "gold.carry", "The gold box has to carry a crate."),
    Idea(IRON, "iron.step", "The iron box has to be a step."),
    Idea(IRON, "iron.carry", "Something has to ride on the iron box."),
    Idea(CLOUD, "cloud.carry", "Something has to ride on the cloud."),
    Idea(CLOUD, "cloud.step", "The cloud has to be a step."),
    Idea(GLUE, "gold.glued", "The glue has to stop the gold box."),
    Idea(GLUE, "crate.glued", "The glue has to stop a crate."),
    Idea(GATE, "crate.button", "A crate has to press the button."),
    Idea(GATE, "gold.button", "The gold box has to press the button itself."),
    Idea(BED, "walk", "The gold box has to wake, and walk."),
    Idea(BED, "sleep", "The gold box has to sleep in the other bed."),
)
# A walk cuts a long solution short, so such a room takes too long to find.
_HIGHEST_PAR_WITH_BEDS = 13


class Difficulty(NamedTuple):
    """One of Endless's difficulties: its name, its theme and what to ask of the generator."""

    name: str
    theme: str
    spec: GeneratorSpec

    @property
    def caption(self) -> str:
        return f"Endless  \u00b7  {self.name}"

    def spec_for(self, idea: Idea, seed: int) -> GeneratorSpec:
        """Return what to ask for. Iron or a cloud takes the place of a crate, unless there is only one."""
        spec = self.spec
        crates = max(1, spec.crates - (idea.piece in (IRON, CLOUD)))
        size = spec.size[0], spec.size[1] + 2 * (idea.piece is BED), spec.size[2]
        return GeneratorSpec.from_options(
            size=size, crates=crates, min_par=spec.min_par, max_par=spec.max_par, force=idea.event, seed=seed
        )


DIFFICULTIES = (
    Difficulty("Gentle", "garden", GeneratorSpec((5, 4, 5), 1, 4, 7)),
    Difficulty("Tricky", "tide", GeneratorSpec((5, 5, 5), 2, 8, 13)),
    Difficulty("Hard", "ember", GeneratorSpec((6, 5, 6), 3, 14, 22)),
    Difficulty("Fiendish", "midnight", GeneratorSpec((6, 6, 6), 3, 25, 45)),
)


def difficulty_of(entry: Entry) -> Difficulty | None:
    """Return the difficulty of an Endless room, or None for any other level."""
    return next((difficulty for difficulty in DIFFICULTIES if difficulty.caption == entry.caption), None)


def _hint_for(puzzle: Puzzle) -> str:
    return next((idea.hint for idea in IDEAS if idea.event in puzzle.needs), "")


class Endless:
    """A supply of rooms of one difficulty at a time. None is made until a difficulty is chosen."""

    def __init__(
        self, jobs: Jobs, seed: int | None = None, pieces_met: Callable[[], Collection[Piece]] = tuple
    ) -> None:
        self._pieces_met = pieces_met
        self.difficulty, self._jobs = DIFFICULTIES[0], jobs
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
        puzzle = replace(
            made.result(), title=title, theme=self.difficulty.theme, hint=_hint_for(made.result())
        )
        self._rooms_taken += 1
        return Entry(self.difficulty.caption, puzzle)

    def _request_next(self) -> Future[Puzzle]:
        met = {CRATE, *self._pieces_met()}
        if (self.difficulty.spec.max_par or 0) > _HIGHEST_PAR_WITH_BEDS:
            met.discard(BED)
        idea = self._rng.choice([idea for idea in IDEAS if idea.piece in met])
        spec = self.difficulty.spec_for(idea, self._rng.randrange(2**32))
        return self._jobs.ask(generate, spec, _SECONDS)

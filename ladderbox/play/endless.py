"""Endless: fresh puzzles, each made in the background while the one before it is played.

A room with a catch takes far longer to make than a *quick* one, which only forces an idea. So nobody waits
for one: it is served if it is ready, and a quick room is always on order in case it is not. Where even that
is slow, as in a browser, a room from the stock that came with the game fills the gap.
"""

import random
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ladderbox.bundle import ASSETS
from ladderbox.core.events import DELIVER, GATES, IRON_FALL, LEAVE
from ladderbox.core.pieces import BED, CLOUD, CRATE, GATE, GLUE, GOLD, IRON, TARGET, Piece
from ladderbox.hosts.seams import Jobs
from ladderbox.levels.loader import read_level
from ladderbox.levels.playlist import Entry
from ladderbox.levels.puzzle import Puzzle
from ladderbox.profile.progress import Progress
from ladderbox.search.budget import GaveUpError
from ladderbox.search.generating.generator import generate
from ladderbox.search.generating.generator_spec import GeneratorSpec

_SECONDS, _SECONDS_FOR_A_CATCH = 60, 120


class Idea(NamedTuple):
    """What a room is made to force, once the player has met a piece."""

    piece: Piece
    event: str
    hint: str


IDEAS = (
    Idea(CRATE, "gold.hop_on_box", "Stone is not the only thing to climb on."),
    Idea(CRATE, "gold.ride", "The gold box need not get everywhere by itself."),
    Idea(CRATE, "gold.carry", "A crate may need a lift."),
    Idea(IRON, "iron.step", "Think about where the iron box would be of most use."),
    Idea(IRON, "iron.carry", "The iron box has room on top."),
    Idea(CLOUD, "cloud.carry", "The cloud has room on top."),
    Idea(CLOUD, "cloud.step", "Think about where the cloud would be of most use."),
    Idea(GLUE, "gold.glued", "Where would you like the gold box to stop?"),
    Idea(GLUE, "crate.glued", "Where would you like a crate to stop?"),
    Idea(GATE, "crate.button", "Which box can be spared for the button?"),
    Idea(GATE, "gold.button", "Any box is heavy enough for the button."),
    Idea(BED, "walk", "Sliding alone will not do."),
    Idea(BED, "sleep", "There are two beds for a reason."),
)
# A walk cuts a long solution short, so such a room takes too long to find.
_HIGHEST_PAR_WITH_BEDS = 13
# Each of these pieces brings a milestone at which a room can have a catch.
_CATCHES = {GOLD: LEAVE, TARGET: DELIVER, IRON: IRON_FALL, GATE: GATES}


class WithCatch(NamedTuple):
    """What a difficulty asks of a room with a catch. Its blind tries matter more than its length."""

    min_par: int
    min_tries: int


class Difficulty(NamedTuple):
    """One of Endless's difficulties: its name, its theme and what to ask of the generator."""

    name: str
    theme: str
    spec: GeneratorSpec
    with_catch: WithCatch | None = None

    @property
    def caption(self) -> str:
        return f"Endless  \u00b7  {self.name}"

    @property
    def min_par(self) -> int:
        return (self.with_catch or self.spec).min_par

    @property
    def stock_file(self) -> Path:
        """The rooms that come with the game, one on each line. `assets/endless_rooms.py` makes them."""
        return ASSETS / "endless" / f"{self.name.lower()}.jsonl"

    def stock(self, met: Collection[Piece], rng: random.Random) -> Iterator[Puzzle]:
        """Yield those rooms in a random order, but none with a piece that has not been met."""
        lines = self.stock_file.read_bytes().splitlines() if self.with_catch else []
        unmet = {TARGET, *(idea.piece for idea in IDEAS)}.difference(met)
        for line in rng.sample(lines, len(lines)):
            room = read_level(line)
            if isinstance(room, Puzzle) and not any(map(room.start.cells_of, unmet)):
                yield room

    def quick_spec(self, met: Collection[Piece], rng: random.Random) -> GeneratorSpec:
        """Return what to ask for to force an idea. Iron or a cloud replaces a crate, if there are two."""
        spec = self.spec
        beds = (spec.max_par or 0) <= _HIGHEST_PAR_WITH_BEDS
        idea = rng.choice([idea for idea in IDEAS if idea.piece in met and (beds or idea.piece is not BED)])
        return GeneratorSpec.from_options(
            size=(spec.size[0], spec.size[1] + 2 * (idea.piece is BED), spec.size[2]),
            crates=max(1, spec.crates - (idea.piece in (IRON, CLOUD))),
            min_par=spec.min_par,
            max_par=spec.max_par,
            force=idea.event,
            seed=rng.randrange(2**32),
        )

    def catch_spec(self, met: Collection[Piece], rng: random.Random) -> GeneratorSpec:
        """Return what to ask for to get a catch. A cloud or glue has no milestone, so it may come along."""
        piece = rng.choice([piece for piece in _CATCHES if piece in met])
        extra = rng.choice([None, *(each for each in (CLOUD, GLUE) if each in met)])
        return GeneratorSpec.from_options(
            size=self.spec.size,
            crates=self.spec.crates - (piece in (GOLD, IRON)) - (extra is CLOUD),
            clouds=int(extra is CLOUD),
            glue=int(extra is GLUE),
            min_par=self.min_par,
            max_par=self.spec.max_par,
            catch=_CATCHES[piece],
            min_tries=self.with_catch.min_tries if self.with_catch else 0,
            seed=rng.randrange(2**32),
        )


DIFFICULTIES = (
    Difficulty("Gentle", "garden", GeneratorSpec((5, 4, 5), 1, 4, 7)),
    Difficulty("Tricky", "tide", GeneratorSpec((5, 5, 5), 2, 8, 13)),
    Difficulty("Hard", "ember", GeneratorSpec((6, 5, 6), 3, 14, 22), WithCatch(14, 300)),
    Difficulty("Fiendish", "midnight", GeneratorSpec((6, 6, 6), 3, 25, 45), WithCatch(20, 600)),
)


def difficulty_of(entry: Entry) -> Difficulty | None:
    """Return the difficulty of an Endless room, or None for any other level."""
    return next((difficulty for difficulty in DIFFICULTIES if difficulty.caption == entry.caption), None)


def _hint_for(puzzle: Puzzle) -> str:
    return next((idea.hint for idea in IDEAS if idea.event in puzzle.needs), "")


class Endless:
    """A supply of rooms of one difficulty at a time. None is made until a difficulty is chosen."""

    def __init__(
        self,
        jobs: Jobs,
        progress: Progress,
        seed: int | None = None,
        pieces_met: Callable[[], Collection[Piece]] = tuple,
    ) -> None:
        self._jobs, self._progress, self._pieces_met = jobs, progress, pieces_met
        self.difficulty = DIFFICULTIES[0]
        self._rng = random.Random(seed)
        self._rooms_taken = 0
        self._quick: Future[Puzzle] | None = None
        self._with_catch: Future[Puzzle] | None = None
        self._stock: Iterator[Puzzle] = iter(())

    def choose(self, difficulty: Difficulty) -> None:
        """Start making rooms of this difficulty, unless they are being made already."""
        if self._quick is None or difficulty != self.difficulty:
            self.stop()
            self.difficulty, self._rooms_taken = difficulty, 0
            self._quick = self._request_quick()
            if self._jobs.slow:
                self._stock = difficulty.stock(self._met(), self._rng)

    def stop(self) -> None:
        """Make no more rooms until a difficulty is chosen. One with a catch that is ready is saved."""
        self.collect()
        self._stop_catch()
        if self._quick:
            self._quick.cancel()
        self._quick = None

    def take(self) -> Entry | None:
        """Return the next puzzle, or None while it is being made. Raise GaveUpError if making it failed."""
        self.collect()
        difficulty = self.difficulty
        if (puzzle := self._progress.take_ready(difficulty.caption)) is None:
            if (made := self._take_quick() or self._take_from_stock()) is None:
                # The player is waiting, so nothing else may slow their room down.
                self._stop_catch()
                return None
            puzzle = replace(made, hint=_hint_for(made))
        self._rooms_taken += 1
        title = f"{difficulty.name} room {self._rooms_taken}"
        return Entry(difficulty.caption, replace(puzzle, title=title, theme=difficulty.theme))

    def make_ahead(self) -> None:
        """Start on a room with a catch, if the difficulty has them and lacks one. Call it as play begins."""
        self.collect()
        difficulty = self.difficulty
        if difficulty.with_catch and not (
            self._with_catch or difficulty.caption in self._progress.data.ready
        ):
            spec = difficulty.catch_spec(self._met(), self._rng)
            self._with_catch = self._jobs.ask(generate, spec, _SECONDS_FOR_A_CATCH)

    def collect(self) -> None:
        """Save the room with a catch if it has been made, so that even the next sitting can begin with it."""
        if self._with_catch and self._with_catch.done():
            made, self._with_catch = self._with_catch, None
            # If it failed, a quick room takes its place.
            with suppress(GaveUpError):
                self._progress.keep_ready(self.difficulty.caption, made.result())

    def _take_quick(self) -> Puzzle | None:
        if not (self._quick and self._quick.done()):
            return None
        made, self._quick = self._quick, self._request_quick()
        if made.exception() and (room := self._take_from_stock()):
            return room
        return made.result()

    def _take_from_stock(self) -> Puzzle | None:
        return next((room for room in self._stock if not self._progress.solved(Entry("", room))), None)

    def _stop_catch(self) -> None:
        if self._with_catch:
            self._with_catch.cancel()
        self._with_catch = None

    def _met(self) -> set[Piece]:
        return {GOLD, CRATE, *self._pieces_met()}

    def _request_quick(self) -> Future[Puzzle]:
        return self._jobs.ask(generate, self.difficulty.quick_spec(self._met(), self._rng), _SECONDS)

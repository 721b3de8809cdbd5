"""Make Endless's stock of rooms, which takes some minutes: python assets/endless_rooms.py"""

import random
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, islice

from ladderbox.core.pieces import CRATE, GOLD, PIECES
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.writing import compact
from ladderbox.play.endless import DIFFICULTIES, Difficulty
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.generating.generator import generate

ROOMS, SECONDS_FOR_EACH = 40, 30


def rooms_for(difficulty: Difficulty) -> Iterator[Puzzle]:
    """Yield rooms without end. Some have only crates, for a player who has met nothing else."""
    rng = random.Random(difficulty.name)
    crates, everything = {GOLD, CRATE}, set(PIECES)
    quick, catch = difficulty.quick_spec, difficulty.catch_spec
    for spec_for, met in cycle([(quick, crates), (quick, everything), (catch, everything)]):
        with suppress(GaveUpError):
            yield generate(spec_for(met, rng), Budget(SECONDS_FOR_EACH))


if __name__ == "__main__":
    for difficulty in DIFFICULTIES:
        if difficulty.with_catch:
            lines = [compact(room.document()) + "\n" for room in islice(rooms_for(difficulty), ROOMS)]
            difficulty.stock_file.write_text("".join(lines), "utf-8", newline="\n")

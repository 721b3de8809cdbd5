"""The wait for a hint, and for the editor's par, in rooms of 6 x 6 x 6 with four boxes and three beds.

Both go through the solver's process, as in the game, once it has loaded the kernel.
"""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial

from benchmarks.report import Report
from ladderbox.core.pieces import STONE, Fill
from ladderbox.core.space import Direction
from ladderbox.editing import room_edits
from ladderbox.editing.answers import PuzzleAnswers
from ladderbox.hosts.desktop.worker import Worker
from ladderbox.levels.puzzle import Puzzle
from ladderbox.play.game import Game
from ladderbox.play.hinting.hints import Hints
from ladderbox.search.budget import Budget
from ladderbox.search.generating.generator import generate
from ladderbox.search.generating.generator_spec import GeneratorSpec


def milliseconds_until(ready: Callable[[], object]) -> float:
    start = time.perf_counter()
    while not ready():
        time.sleep(0.001)
    return (time.perf_counter() - start) * 1000


def wait_for_par(room: Puzzle, worker: Worker) -> float:
    answers = PuzzleAnswers(room, worker)
    wait = milliseconds_until(lambda: answers.result or answers.problems)
    answers.drop()
    return wait


def wait_for_hint(hints: Hints) -> float:
    def answered() -> bool:
        hints.update()
        return not hints.pending

    hints.ask()
    return milliseconds_until(answered)


def main() -> None:
    report, rng, worker = Report(), random.Random(1), Worker()
    spec = partial(GeneratorSpec, (6, 6, 6), 3, min_par=8, max_par=14, beds=3)
    rooms = [generate(spec(seed=seed), Budget(300), jobs=2) for seed in range(5)]
    wait_for_par(rooms[0], worker)
    pars, hints = [], []
    for room in rooms:
        floor = [
            cell for cell in room.start.grid().find(Fill.AIR) if not (cell[1] or cell in room.start.beds)
        ]
        pars += [
            wait_for_par(room_edits.with_piece(room, STONE, [cell]), worker) for cell in rng.sample(floor, 12)
        ]
        game = Game(room)
        for _ in range(12):
            hints.append(wait_for_hint(Hints(game, worker)))
            game.press(rng.choice(list(Direction)))
    worker.close()
    report.note("A hint, along random play: median", statistics.median(hints), "ms")
    report.at_most("  the slowest", max(hints), "ms", 1000)
    report.at_most("The editor's par after an edit: median", statistics.median(pars), "ms", 250)
    report.note("  the slowest", max(pars), "ms")
    report.finish()


if __name__ == "__main__":
    main()

"""The time from an edit to par, and to all the editor's answers, on screen. Needs a display."""

import random
import statistics
import time
from functools import partial
from typing import NamedTuple

from benchmarks.frames import FRAME, open_bare_window
from benchmarks.report import Report
from ladderbox.core.pieces import STONE, Fill
from ladderbox.editing import room_edits
from ladderbox.editing.editor import Editor
from ladderbox.hosts.desktop.window import GameWindow
from ladderbox.levels.puzzle import Puzzle
from ladderbox.search.budget import Budget
from ladderbox.search.generating.generator import generate
from ladderbox.search.generating.generator_spec import GeneratorSpec
from tests.support import bundled


class Wait(NamedTuple):
    """The milliseconds until par was shown, until every answer was, and of the longest frame."""

    par: float
    everything: float
    frame: float


def until_answered(window: GameWindow, editor: Editor, began: float) -> Wait:
    """Draw frames until the editor has all its answers."""
    par = longest = 0.0
    while True:
        editor.update()
        start, answered = time.perf_counter(), not editor.answers.pending
        has_par = answered or editor.answers.result is not None
        window.app.router.current.on_update(FRAME)
        window.app.router.current.on_draw()
        window.flip()
        window.ctx.finish()
        end = time.perf_counter()
        par, longest = par or has_par * (end - began), max(longest, end - start)
        if answered:
            return Wait(1000 * par, 1000 * (end - began), 1000 * longest)
        time.sleep(max(0, start + FRAME - end))


def waits_in(window: GameWindow, room: Puzzle, edits: int, rng: random.Random) -> list[tuple[Wait, Wait]]:
    """Add a stone to a room and undo that, so many times. Return the wait after each of the two."""
    window.app.router.show_editor(editor := Editor(room, window.host.jobs, window.host.storage))
    until_answered(window, editor, time.perf_counter())
    free, waits = room.start.grid().find(Fill.AIR), []
    for _ in range(edits):
        cell = rng.choice([cell for cell in free if cell[1] == min(y for _, y, _ in free)])
        began = time.perf_counter()
        editor.edit(partial(room_edits.with_piece, piece=STONE, cells=[cell]))
        added = until_answered(window, editor, began)
        began = time.perf_counter()
        editor.document.undo()
        waits.append((added, until_answered(window, editor, began)))
    return waits


def main() -> None:
    report, rng = Report(), random.Random(1)
    generated = [
        generate(GeneratorSpec((6, 6, 6), 3, min_par=15, seed=seed), Budget(), jobs=2) for seed in range(5)
    ]
    rooms = bundled.rooms()
    window = open_bare_window()
    # The undo is timed in these, since a stone at random often spoils a room, and leaves less to answer.
    undone = [waits_in(window, room, 1, rng)[0][1] for room in rooms]
    added = [wait for room in generated for wait, _ in waits_in(window, room, 20, rng)]
    for name, waits in (f"{len(rooms)} bundled rooms", undone), ("Rooms of 6 x 6 x 6 with 4 boxes", added):
        par, everything, frames = zip(*waits, strict=True)
        report.at_most(f"{name}: par, median", statistics.median(par), "ms", 100)
        report.at_most("  par, 95 in 100", statistics.quantiles(par, n=20)[-1], "ms", 100)
        report.at_most("  all the answers, median", statistics.median(everything), "ms", 250)
        report.note("  all the answers, 95 in 100", statistics.quantiles(everything, n=20)[-1], "ms")
        report.note("  the longest frame", max(frames), "ms")
    report.finish()


if __name__ == "__main__":
    main()

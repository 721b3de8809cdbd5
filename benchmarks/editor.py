"""The time from an edit to its answers on screen, in 6 x 6 x 6 rooms with 4 boxes. Needs a display."""

import random
import statistics
import time
from functools import partial

from benchmarks.frames import FRAME, open_bare_window
from benchmarks.report import Report
from ladderbox.core.pieces import STONE, Fill
from ladderbox.editing import room_edits
from ladderbox.editing.editor import Editor
from ladderbox.search.budget import Budget
from ladderbox.search.generating.generator import generate
from ladderbox.search.generating.generator_spec import GeneratorSpec


def main() -> None:
    report, rng = Report(), random.Random(1)
    rooms = [
        generate(GeneratorSpec((6, 6, 6), 3, min_par=15, seed=seed), Budget(), jobs=2) for seed in range(5)
    ]
    window = open_bare_window()
    waits, worst = [], 0.0

    def until_answered(editor: Editor) -> float:
        """Draw frames until the editor has all its answers, and return the longest frame's seconds."""
        longest = 0.0
        while True:
            editor.update()
            start, answered = time.perf_counter(), not editor.answers.pending
            window.app.router.current.on_update(FRAME)
            window.app.router.current.on_draw()
            window.flip()
            window.ctx.finish()
            longest = max(longest, time.perf_counter() - start)
            if answered:
                return longest
            time.sleep(max(0, start + FRAME - time.perf_counter()))

    for room in rooms:
        window.app.router.show_editor(editor := Editor(room, window.host.jobs, window.host.storage))
        until_answered(editor)
        for _ in range(20):
            cell = rng.choice([cell for cell in room.start.grid().find(Fill.AIR) if cell[1] == 0])
            start = time.perf_counter()
            editor.edit(partial(room_edits.with_piece, piece=STONE, cells=[cell]))
            worst = max(worst, until_answered(editor))
            waits.append(time.perf_counter() - start)
            editor.document.undo()
            until_answered(editor)
    report.at_most("An edit to all its answers on screen: median", statistics.median(waits) * 1000, "ms", 100)
    report.at_most("  95 in 100", statistics.quantiles(waits, n=20)[-1] * 1000, "ms", 100)
    report.note("  the longest frame", worst * 1000, "ms")
    report.finish()


if __name__ == "__main__":
    main()

"""The time to the first frame of the largest room, resumed after 200 moves and fresh. Needs a display."""

import os
import random
import statistics
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.report import Report
from benchmarks.rooms import random_room
from benchmarks.startup import GAME, seconds
from ladderbox.core.room import LARGEST_ROOM, MOST_BOXES
from ladderbox.core.space import Direction
from ladderbox.hosts.desktop.storage import DiskStorage
from ladderbox.levels.playlist import Entry
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.writing import dumps
from ladderbox.play.game import Game
from ladderbox.profile.progress import Progress

_MOVES = 200


def main() -> None:
    report, rng = Report(), random.Random(1)
    game = Game(Puzzle(random_room(1, LARGEST_ROOM, MOST_BOXES, 0.3, 2)))
    while game.history.now.count < _MOVES:
        game.press(rng.choice(list(Direction)))
        game.playback.clear()
    with TemporaryDirectory() as folder:
        (file := Path(folder, "largest.json")).write_text(dumps(game.puzzle))

        def opening(home: str) -> float:
            os.environ["LADDERBOX_HOME"] = str(Path(folder, home))
            return seconds(f"import sys; sys.argv[1:] = ['play', {str(file)!r}]; {GAME}")

        os.environ["LADDERBOX_HOME"] = str(Path(folder, "resumed"))
        (progress := Progress(DiskStorage())).mark(Entry("", game.puzzle), game.bookmark())
        progress.flush()
        runs = [(opening("fresh"), opening("resumed")) for _ in range(5)]
    fresh, resumed = map(statistics.median, zip(*runs, strict=True))
    report.note("The largest room, fresh", fresh, "s")
    report.at_most(f"Resumed after {_MOVES} moves", resumed / fresh, "times that", 2.0)
    report.finish()


if __name__ == "__main__":
    main()

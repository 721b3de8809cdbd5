"""The time from pressing H to the first hint, on a new install. It is a part of `waiting.py`.

Each figure comes from a new game process with an empty numba cache. H is pressed before the room's first
frame, and the clock runs until the screen has the hint. With `--all` it takes every bundled room.
"""

import os
import random
import statistics
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import ladderbox
from benchmarks.report import Report
from ladderbox.core.moves import parse_moves, written
from ladderbox.levels.puzzle import Puzzle
from ladderbox.search.budget import Budget
from ladderbox.search.exploration import Exploration
from tests.support import bundled

_LARGEST = 4
# This runs the game's own command, and steps in where the event loop would start.
_GAME = """
import os, sys, time, pyglet
presses = sys.argv.pop()
def run(*_):
    import arcade
    from ladderbox.core.moves import parse_moves
    from ladderbox.interaction.actions import Action
    from ladderbox.interaction.notice import COMPILING
    screen = arcade.get_window().app.router.current
    for move in parse_moves(presses):
        screen.game.history.push(move, screen.game.board.made(move))
    def look(_):
        notice = screen.attempt.hints.notice()
        if notice != COMPILING and not notice.heading.startswith("Thinking"):
            print(time.perf_counter() - pressed, notice.heading, notice.text, flush=True)
            os._exit(0)
    pressed = time.perf_counter()
    # The nudge comes first, and needs no search.
    for press in range(2):
        screen.act(Action.HINT)
    pyglet.clock.schedule_interval(look, 0.005)
    real_run(*_)
real_run, pyglet.app.run = pyglet.app.run, run
from ladderbox.cli import main
main()
"""


def seconds_to_hint(path: Path, presses: str, expected: str) -> float:
    """Return how long the first hint takes after some presses. It must contain the expected words."""
    with TemporaryDirectory() as folder:
        environment = os.environ | {"NUMBA_CACHE_DIR": folder, "LADDERBOX_HOME": folder}
        command = [sys.executable, "-c", _GAME, "play", str(path), presses]
        seconds, hint = subprocess.check_output(command, env=environment, text=True).split(maxsplit=1)
    if expected not in hint:
        raise AssertionError(f"{path.name} after {presses!r}: {hint}")
    return float(seconds)


def positions_in(puzzle: Puzzle) -> int:
    search = Exploration(puzzle.start, Budget())
    search.run()
    return search.count


def situations(puzzle: Puzzle) -> dict[str, tuple[str, str]]:
    """Return the presses that lead to each kind of position, and words that the kernel's hint would have."""
    search = Exploration(puzzle.start, Budget())
    search.run()
    distances, solution = search.moves_to_win(), parse_moves(puzzle.solution or "")
    half = len(solution) // 2
    found = {
        "At the start": ("", f"in {distances[0]} move"),
        "In mid-game": (written(solution[:half]), f"in {len(solution) - half} move"),
    }
    if lost := [position for position, distance in enumerate(distances) if distance < 0]:
        found["When lost, with the rewind"] = (
            written(search.moves_to(random.Random(1).choice(lost))),
            "to rewind",
        )
    return found


def measure(report: Report) -> None:
    levels = {path: ladderbox.load(path) for path in bundled.files()}
    rooms = {path: level for path, level in levels.items() if isinstance(level, Puzzle)}
    by_size = sorted(rooms, key=lambda path: positions_in(rooms[path]))
    largest_of_chapter = {path.parent: path for path in by_size}
    chosen = by_size if "--all" in sys.argv else sorted({*by_size[-_LARGEST:], *largest_of_chapter.values()})
    report.note("The largest bundled room", positions_in(rooms[by_size[-1]]), "positions")

    times: dict[str, list[float]] = {}
    for path in chosen:
        for name, (presses, expected) in situations(rooms[path]).items():
            times.setdefault(name, []).append(seconds_to_hint(path, presses, expected))
    for name, seconds in times.items():
        report.note(f"{name}: median of {len(seconds)} rooms", statistics.median(seconds), "s")
        report.at_most(f"{name}: the slowest", max(seconds), "s", 1)

"""The side view: ticks without a window, clicks, and frames. The frames need a display."""

import json
import random
import statistics
import time
from collections.abc import Iterator

from benchmarks.frames import FRAME, FrameTimer, open_bare_window, open_level
from benchmarks.report import Report, peak_megabytes
from ladderbox.levels.loader import load_level, read_level
from ladderbox.levels.playlist import Entry
from ladderbox.levels.side_level import SideLevel
from ladderbox.platformer.navigation.navigator import NavigatorState
from ladderbox.platformer.replay import Hold, parse_replay
from ladderbox.platformer.tuning import TICKS_PER_SECOND, TILE
from ladderbox.platformer.world import World
from ladderbox.play.side_game import SideGame
from tests.support import bundled

PLAYGROUND = bundled.file("Playground")


def enlarged(level: SideLevel) -> SideLevel:
    """Return a 1024 x 256 level with this one in its corner, and walled copies filling the rest."""
    document = level.document()
    rows = [row + "#" for row in document["rows"]]
    filler = [(row.replace("g", ".").replace("c", ".") * 16)[:1024] for row in [*rows, "#" * len(rows[0])]]
    above = (filler * 16)[len(rows) - 256 :]
    own = [(row + rest)[:1024] for row, rest in zip(rows, filler, strict=False)]
    copies = [
        platform | {"path": [[x + len(rows[0]) * n, y] for x, y in platform["path"]]}
        for platform in document["platforms"]
        for n in range(15)
    ]
    large = read_level(json.dumps(document | {"rows": above + own, "platforms": copies}))
    assert isinstance(large, SideLevel)
    return large


def buttons_of(level: SideLevel) -> list[int]:
    """Return the buttons held in each tick of the level's solution."""
    steps = parse_replay(level.solution or "")
    return [step.buttons for step in steps if isinstance(step, Hold) for _ in range(step.ticks)]


def tick_seconds(level: SideLevel) -> float:
    """Return the mean seconds that a tick of the level's solution takes."""
    world, buttons = World(level.start), buttons_of(level)
    start = time.perf_counter()
    for held in buttons:
        world.tick(held)
    seconds = time.perf_counter() - start
    assert world.won
    return seconds / len(buttons)


def click_waits(level: SideLevel) -> tuple[list[float], float]:
    """Return the seconds from each click to the hero setting off, and the longest planning in one frame.

    The clicks are near the hero, in the level's left half, where nothing moves. The game runs at 60 frames
    a second, and each click starts with no graph kept.
    """
    rng, waits, longest = random.Random(1), list[float](), 0.0
    while len(waits) < 100:
        game = SideGame(level.start)
        game.world.hero.x, game.world.hero.y = rng.randrange(1, 24) * TILE + TILE // 2, 7 * TILE
        for _ in range(15):
            game.advance(0.1)
        if game.world.hero.vy:
            continue  # The hero is on the bouncy block, where it may rightly wait.
        x, y = game.animation.place(1)
        start = time.perf_counter()
        game.go(min(29, x + rng.uniform(-9, 9)), min(9, y + rng.uniform(-3, 4)))
        wait = time.perf_counter() - start
        while game.navigator.state is NavigatorState.PLANNING and wait < 2:
            start = time.perf_counter()
            game.advance(FRAME)
            longest = max(longest, spent := time.perf_counter() - start)
            wait += max(FRAME, spent)
        if game.navigator.busy:
            while game.navigator.busy and not game.world.hero.held:
                game.advance(FRAME)
                wait += FRAME
            waits.append(wait)
    return waits, longest


def main() -> None:
    report, small = Report(), load_level(PLAYGROUND)
    assert isinstance(small, SideLevel)
    large = enlarged(small)
    pairs = [(tick_seconds(small), tick_seconds(large)) for _ in range(30)]
    on_small, on_large = map(min, zip(*pairs, strict=True))
    report.at_least("Ticks of the playground's solution", 1 / on_small / TICKS_PER_SECOND, "x real time", 300)
    report.at_most("  a tick at 1024 x 256", on_large / on_small, "times as long", 1.15)

    for name, level in ("the playground", small), ("1024 x 256", large):
        waits, longest = click_waits(level)
        report.at_most(f"A near click to setting off, {name}: slowest", max(waits) * 1000, "ms", 100)
        report.note("  median", statistics.median(waits) * 1000, "ms")
        report.note("  the most planning in one frame", longest * 1000, "ms")

    window = open_bare_window()
    timer = FrameTimer(window)

    def playing(level: SideLevel) -> Iterator[None]:
        for held in buttons_of(level):
            window.app.router.current.game.held.set(held)  # type: ignore[attr-defined]
            yield

    costs = []
    for name, level in ("the playground", small), ("1024 x 256", large):
        open_level(window, Entry("", level))
        frames = timer.measure(playing(level))
        report.at_most(f"A frame of {name}", frames, "empty frames", 4)
        costs.append(frames)
    report.at_most("  against the playground's", costs[1] / costs[0], "times", 1.15)
    report.at_most("Peak memory", peak_megabytes(), "MB", 300)
    report.finish()


if __name__ == "__main__":
    main()

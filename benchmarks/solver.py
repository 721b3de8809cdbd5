"""The compiled search against a plain one, its memory, and how it scales."""

import time
import tracemalloc

from benchmarks.plain_search import PlainSearch
from benchmarks.report import Report
from benchmarks.rooms import random_room, with_every_piece
from ladderbox.core.space import Size
from ladderbox.levels.board import Board
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.exploration import Exploration, load_kernel


def explored(board: Board, positions: int) -> tuple[int, float]:
    """Return the number of positions, and the seconds of the fastest of five searches, with their set-up."""
    times = []
    for _ in range(5):
        start = time.perf_counter()
        search = Exploration(board, Budget(positions=positions))
        search.run()
        times.append(time.perf_counter() - start)
    return search.count, min(times)


def room_of(
    size: Size, boxes: int, fewest: int, most: int, every_piece: bool = False
) -> tuple[Board, int, float]:
    """Return the first seeded room whose number of positions is in the range, that number, and its time."""
    for seed in range(1000):
        board = random_room(seed, size, boxes, 0.3, 3)
        board = with_every_piece(board, seed) if every_piece else board
        search = Exploration(board, Budget(positions=most))
        try:
            search.run()
        except GaveUpError:
            continue
        if search.count >= fewest:
            return board, *explored(board, most)
    raise LookupError("no such room")


def plain_seconds(board: Board, count: int) -> float:
    start = time.perf_counter()
    assert PlainSearch(board).run() == (None, count)
    return time.perf_counter() - start


def peak_bytes(board: Board) -> int:
    tracemalloc.start()
    Exploration(board, Budget()).run()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    report = Report()
    load_kernel(Budget())
    for size, boxes, fewest in ((8, 8, 8), 6, 5_000), ((8, 8, 8), 6, 15_000), ((10, 8, 10), 8, 50_000):
        board, count, seconds = room_of(size, boxes, fewest, fewest * 2)
        name = f"{'x'.join(map(str, size))}, {boxes} boxes, {count:,} positions"
        report.at_least(name, plain_seconds(board, count) / seconds, "times as fast", 200)

    each = seconds / count
    report.note("  a position takes", each * 1e6, "microseconds")
    board, larger, seconds = room_of((14, 8, 14), 8, count * 10, count * 20)
    report.at_most(f"A position in a room of {larger:,}", seconds / larger / each, "times that", 1.5)
    report.at_most("  peak memory", peak_bytes(board) / larger, "bytes each", 100)

    for size, boxes, fewest in ((8, 8, 8), 6, 15_000), ((10, 8, 10), 8, 50_000):
        board, count, seconds = room_of(size, boxes, fewest, fewest * 2, every_piece=True)
        name = f"Every piece, {'x'.join(map(str, size))}, {boxes} boxes, {count:,} positions"
        report.at_least(name, plain_seconds(board, count) / seconds, "times as fast", 150)
    report.at_most("  peak memory", peak_bytes(board) / count, "bytes each", 100)
    report.finish()


if __name__ == "__main__":
    main()

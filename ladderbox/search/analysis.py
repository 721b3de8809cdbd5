"""The author's report: what a complete search says about a puzzle. docs/solver.md explains each figure."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import singledispatch

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.board import Board
from ladderbox.core.events import in_order
from ladderbox.core.pieces import BOXES, GOLD, PIECES, STONE, Kind, Piece
from ladderbox.core.space import Cell
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle, winning_length
from ladderbox.levels.side_level import SideLevel
from ladderbox.platformer.walking.walks import might_win
from ladderbox.search.budget import Budget, GaveUpError, reason_of
from ladderbox.search.exploration import Exploration, load_kernel
from ladderbox.search.ideas import parting, solve_without
from ladderbox.search.mechanics import events_used, mechanics_used
from ladderbox.search.reasons import Unit, WorkDone
from ladderbox.search.result import Analysis, RouteReport
from ladderbox.search.routes import analyze_course
from ladderbox.search.solver import solve_level
from ladderbox.search.visibility import hidden_things
from ladderbox.search.what_if import solution_at_par, window_pars, without

RANDOM_PRESSES = 100
# The report lists all of these as needless crates.
LIKE_CRATES = tuple(box for box in BOXES if not box.leaves)
_POSITIONS_IN_A_REVIEW = 1_000_000
# The arrays of the statistics take this much for each position.
_STATISTICS_BYTES = 80


def review(puzzle: Puzzle, budget: Budget) -> Analysis:
    """Return the part of the report that the editor shows after each change."""
    return analyze(puzzle, replace(budget, positions=_POSITIONS_IN_A_REVIEW), windows=False)


@singledispatch
def analyze_level(level: Level, budget: Budget) -> Analysis | RouteReport:
    """Return the report that suits a level's kind."""
    raise NotImplementedError


@analyze_level.register
def _analyze_side_level(level: SideLevel, budget: Budget) -> RouteReport:
    return analyze_course(level.start, budget)


@analyze_level.register(Puzzle)
def analyze(puzzle: Puzzle, budget: Budget, windows: bool = True) -> Analysis:
    """Return as much of a puzzle's report as the budget allows. `windows` adds par for each window place."""
    load_kernel(budget)
    board, result = puzzle.start, solve_level(puzzle, budget)
    report = Analysis(result, hidden_things(board))
    try:
        report.mechanics = mechanics_used(board, result.moves or "", budget.check)
        _add_statistics(report, board, budget)
        if (line := puzzle.intended_line) is not None:
            report.line_loses = not might_win(board, line, budget.check)
        if result.moves is not None:
            _add_idea(report, puzzle, budget)
        if result.par is not None:
            _add_needless(report, board, result.par, budget)
        if board.gold and windows:
            report.window_pars = dict(window_pars(board, budget))
    except (GaveUpError, MemoryError) as error:
        report.cut_short = reason_of(error)
    return report


def difficulty(par: int, solutions: int, positions: int, lost_share: float, chance: float) -> float:
    """Return a puzzle's difficulty rating, from 0 to 10."""
    rating = (
        0.9 * math.log2(par)
        - 0.6 * math.log10(max(chance, 1e-6))
        + lost_share
        + 0.3 * (math.log10(positions) - math.log10(solutions))
    )
    return round(min(10, max(0, rating)), 1)


def _add_statistics(report: Analysis, board: Board, budget: Budget) -> None:
    """Search every position, and fill in the figures of the report that depend on all of them."""
    search = Exploration(board, budget, _STATISTICS_BYTES)
    search.run()
    report.positions = search.count
    if board.room.sandbox or report.result.status == "gave_up":
        return
    # Only the generous rule proves a position lost, so they are counted before any walk is ruled out.
    distance = search.moves_to_win()
    report.lost_share = lost = float(np.mean(distance < 0))
    distance = search.confirm_shortest(distance)
    report.shortest_solutions = solutions = _count_shortest(search.after, distance, budget)
    report.random_win_chance = chance = _random_win_chance(search, budget)
    if report.result.par:
        report.difficulty = difficulty(report.result.par, solutions, search.count, lost, chance)


def _add_idea(report: Analysis, puzzle: Puzzle, budget: Budget) -> None:
    """Fill in which events can be avoided, and where the author's line leaves the shortest solutions."""
    board, line = puzzle.start, puzzle.intended_line
    report.events = events_used(board, report.result.moves or "", budget.check)
    without = {}
    for event in in_order([*report.events, *puzzle.needs]):
        without[event] = solve_without(board, event, budget) if event in report.events else report.result
        budget.check()
    report.without = without
    if line is not None and winning_length(board, line, budget.check) is not None:
        report.parting = parting(board, line, report.result, budget)


def _count_shortest(after: NDArray[np.int32], distance: NDArray[np.int32], budget: Budget) -> int:
    if distance[0] < 0:
        return 0
    ways = Counter({0: 1})
    for left in reversed(range(distance[0])):
        ways, earlier = Counter(), ways
        for position, count in earlier.items():
            budget.check()
            for following in after[position].tolist():
                if distance[following] == left:
                    ways[following] += count
    return ways.total()


def _random_win_chance(search: Exploration, budget: Budget) -> float:
    """Return the exact chance of a win within `RANDOM_PRESSES` random moves that each change something."""
    idle = (search.after == np.arange(search.count)[:, None]).sum(axis=1)
    share = 1 / np.maximum(len(search.moves) - idle, 1)
    presses = search.after.T.copy()
    chance = search.won.astype(float)
    for _ in range(RANDOM_PRESSES):
        budget.check()
        chance = np.where(search.won, 1, (sum(chance[press] for press in presses) - idle * chance) * share)
    return min(1, max(0, float(chance[0])))


def _add_needless(report: Analysis, board: Board, par: int, budget: Budget) -> None:
    """Fill in the needless pieces, a group at a time, so that a report which is cut short has some."""
    crates = _needless(board, LIKE_CRATES, par, budget)
    report.needless_crates = sorted(cell for _, cell in crates)
    stones = _needless(board, [STONE], par, budget)
    report.needless_stones = [cell for _, cell in stones]
    others = _needless(board, [piece for piece in PIECES if piece not in (STONE, *LIKE_CRATES)], par, budget)
    report.needless_pieces = [*stones, *crates, *others]


def _needless(board: Board, kinds: Iterable[Piece], par: int, budget: Budget) -> list[tuple[Piece, Cell]]:
    """Return the pieces of these kinds that can be taken out, each on its own, without changing par."""
    pieces = [(piece, cell) for piece in kinds for cell in sorted(board.cells_of(piece))]
    found = []
    for number, (piece, cell) in enumerate(pieces, 1):
        budget.progress(WorkDone(Unit.PIECES, number, len(pieces)))
        budget.check()
        # Beds and climbs call for a gold box, so without it there is no room to solve.
        if piece is GOLD and board.room.has_walks:
            continue
        rest = _taken_out(board, piece, cell)
        if rest.placed and not rest.room.sandbox and solution_at_par(rest, par, budget) is not None:
            found.append((piece, cell))
    return found


def _taken_out(board: Board, piece: Piece, cell: Cell) -> Board:
    match piece.kind:
        case Kind.BLOCK | Kind.BOX:
            return without(board, cell)
        case Kind.MARKER:
            return board.changed(markers=board.room.markers - {(cell, piece)})
        case Kind.WINDOW:
            return board.changed(windows=[each for each in board.windows if each.cell(board.size) != cell])

"""The author's report: what a complete search says about a puzzle. docs/solver.md explains each figure."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import singledispatch
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ladderbox.core.events import MILESTONES, in_order
from ladderbox.core.moves import parse_moves
from ladderbox.core.pieces import BOXES, GOLD, PIECES, STONE, Kind, Piece
from ladderbox.core.room import Window
from ladderbox.core.space import Cell
from ladderbox.levels.board import Board
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle, winning_length
from ladderbox.levels.side_level import SideLevel
from ladderbox.platformer.walking.walks import might_win
from ladderbox.search.budget import Budget, GaveUpError, reason_of
from ladderbox.search.catches import catch_at
from ladderbox.search.exploration import Exploration, load_kernel
from ladderbox.search.graph import Graph
from ladderbox.search.ideas import parting, solve_without
from ladderbox.search.mechanics import events_used, mechanics_used
from ladderbox.search.reasons import Unit, WorkDone
from ladderbox.search.reports import PieceAt, PuzzleReport, SideReport, WindowPar
from ladderbox.search.result import Catch, Result, TrialPar
from ladderbox.search.routes import analyze_course
from ladderbox.search.solver import solve_level
from ladderbox.search.visibility import hidden_things
from ladderbox.search.what_if import solution_at_par, window_pars, without

RANDOM_PRESSES = 100
# The report lists all of these as needless crates.
LIKE_CRATES = tuple(box for box in BOXES if not box.leaves)
OTHERS = tuple(piece for piece in PIECES if piece not in (STONE, *LIKE_CRATES))
_POSITIONS_IN_A_REVIEW = 1_000_000
# A milestone that is never safe can simply be avoided, so it counts for little.
_GAP_IF_NEVER_SAFE = 2
# Fields of a report come one at a time, by name, so that a report which is cut short has the earlier ones.
Figures = Iterator[tuple[str, object]]


def review(puzzle: Puzzle, budget: Budget) -> PuzzleReport:
    """Return the part of the report that the editor shows after each change."""
    return analyze(puzzle, replace(budget, positions=_POSITIONS_IN_A_REVIEW), windows=False)


@singledispatch
def analyze_level(level: Level, budget: Budget) -> PuzzleReport | SideReport:
    """Return the report that suits a level's kind."""
    raise NotImplementedError


@analyze_level.register
def _analyze_side_level(level: SideLevel, budget: Budget) -> SideReport:
    return analyze_course(level.start, budget)


@analyze_level.register(Puzzle)
def analyze(puzzle: Puzzle, budget: Budget, windows: bool = True) -> PuzzleReport:
    """Return as much of a puzzle's report as the budget allows. `windows` adds par for each window place."""
    load_kernel(budget)
    board, result = puzzle.start, solve_level(puzzle, budget)
    found: dict[str, Any] = vars(result) | {"positions": None, "searched": result.positions}
    found["hidden"] = _pieces_at(hidden_things(board))
    try:
        found.update(_figures(puzzle, result, budget, windows))
    except (GaveUpError, MemoryError) as error:
        found["cut_short"] = str(reason_of(error))
    return PuzzleReport(**found)


def _figures(puzzle: Puzzle, result: Result, budget: Budget, windows: bool) -> Figures:
    board = puzzle.start
    yield "mechanics", mechanics_used(board, result.moves or "", budget.check)
    yield from _statistics(board, result, budget)
    if (line := puzzle.intended_line) is not None:
        yield "line_loses", not might_win(board, line, budget.check)
    if result.moves is not None:
        yield from _idea(puzzle, result, budget)
    if result.par is not None:
        crates = _needless(board, LIKE_CRATES, result.par, budget)
        yield "needless_crates", sorted(cell for _, cell in crates)
        stones = _needless(board, [STONE], result.par, budget)
        yield "needless_stones", [cell for _, cell in stones]
        yield "needless_pieces", _pieces_at(stones + crates + _needless(board, OTHERS, result.par, budget))
    if board.gold and windows:
        yield "window_pars", [_window_par(*place) for place in window_pars(board, budget)]


def _pieces_at(pieces: list[tuple[Piece, Cell]]) -> list[PieceAt]:
    return [PieceAt(what=piece.name, cell=cell) for piece, cell in pieces]


def _window_par(window: Window, par: TrialPar) -> WindowPar:
    entry = WindowPar(wall=window.wall.word, at=window.at, y=window.y, par=par.moves if par else None)
    if par and not par.exact:
        entry["exact"] = False
    return entry


def difficulty(par: int, blind_tries: int, catches: Iterable[Catch]) -> float:
    """Return a puzzle's difficulty rating, from 0 to 10."""
    gap = max((catch.gap or _GAP_IF_NEVER_SAFE for catch in catches), default=0)
    rating = math.log2(1 + max(0, blind_tries - par) / 10) + min(gap, 8) / 4 + math.log2(par) / 4
    return round(min(10, rating), 1)


def _statistics(board: Board, result: Result, budget: Budget) -> Figures:
    """Search every position, and yield the figures that depend on all of them."""
    graph = Graph(board, budget)
    yield "positions", (search := graph.search).count
    if board.room.sandbox or result.status == "gave_up":
        return
    yield "lost_share", float(np.mean(graph.lost))
    found = {each: catch_at(graph, each) for each in MILESTONES if result.status == "solved"}
    yield "milestones", found
    if result.moves is not None:
        yield "fatal_moves", graph.fatal_moves(parse_moves(result.moves))
        yield "blind_tries", (tries := search.blind_tries())
        if result.par:
            catches = (each for each in found.values() if isinstance(each, Catch))
            yield "difficulty", difficulty(result.par, tries, catches)
    distance = search.confirm_shortest(graph.to_win)
    yield "shortest_solutions", _count_shortest(search.after, distance, budget)
    yield "random_win_chance", _random_win_chance(search, budget)


def _idea(puzzle: Puzzle, result: Result, budget: Budget) -> Figures:
    """Yield which events can be avoided, and where the author's line leaves the shortest solutions."""
    board, line = puzzle.start, puzzle.intended_line
    yield "events", (events := events_used(board, result.moves or "", budget.check))
    without = {}
    for event in in_order([*events, *puzzle.needs]):
        without[event] = solve_without(board, event, budget) if event in events else result
        budget.check()
    yield "without", without
    yield "par_without", {event: without[event].par for event in events if without[event].status != "gave_up"}
    if line is not None and winning_length(board, line, budget.check) is not None:
        yield "parting", parting(board, line, result, budget)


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

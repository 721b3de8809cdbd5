"""How far a room falls short of a catch and of enough blind tries.

Distances are found backwards from their goals, so one search scores every position as a start. The generator
takes the best, and so tries a thousand rooms for the price of one.
"""

import math
import random

import numpy as np
from numpy.typing import NDArray

from ladderbox.search.catches import catch_at
from ladderbox.search.generating.generator_spec import LEAST_GAP, GeneratorSpec
from ladderbox.search.graph import Graph
from ladderbox.search.result import Catch

CATCH, TRIES = "the catch", "enough blind tries"
# These are for an event that can be avoided, each move that a gap lacks, and each doubling of the tries.
AVOIDABLE_COST, _GAP_COST, _TRIES_COST = 4, 1.5, 4


def worst_shortfall(spec: GeneratorSpec) -> float:
    """Return what a room with no catch, which is won at the first try, falls short by."""
    return _GAP_COST * (LEAST_GAP + 3) * bool(spec.catch) + _TRIES_COST * math.log2(max(1, spec.min_tries))


def best_start(graph: Graph, spec: GeneratorSpec, rng: random.Random) -> tuple[int, float, float] | None:
    """Return the best position to start from, and what it misses its par and its catch by, if any will do."""
    search, board, par = graph.search, graph.board, graph.to_win
    allowed = par > 0
    if spec.start.placed:
        allowed[1:] = False
    else:
        allowed &= (search.gates_open() == 0) & (search.gold_boxes() == len(board.gold))
        for cell, _ in board.room.markers:
            allowed &= ~search.holds(cell)
    if not allowed.any():
        return None
    off_par = np.maximum(np.maximum(spec.min_par - par, par - (spec.max_par or par)), 0)
    off_catch = _off_catch(graph, spec.catch) if spec.catch else np.zeros(len(par))
    misses = np.where(allowed, off_par + off_catch, math.inf)
    best = np.flatnonzero(misses == misses.min())
    # Keeping the present start lets its blind tries, which are not in these scores, improve step by step.
    start = 0 if best[0] == 0 and rng.random() < 0.7 else rng.choice(best.tolist())
    return start, float(off_par[start]), float(off_catch[start])


def off_tries(graph: Graph, spec: GeneratorSpec, start: int = 0) -> float:
    if not spec.min_tries:
        return 0
    return _TRIES_COST * max(0, math.log2(spec.min_tries / max(1, graph.search.blind_tries(start))))


def shortfalls(graph: Graph, spec: GeneratorSpec) -> dict[str, float]:
    """Return what a finished room lacks, and by how much. Its catch must be proved by walks that fly."""
    found = {TRIES: off_tries(graph, spec)}
    if spec.catch:
        safe, catch = graph.way_to(graph.moves_with(spec.catch), ~graph.lost), catch_at(graph, spec.catch)
        gap = len(safe) - catch.soonest if safe and isinstance(catch, Catch) else 0
        found[CATCH] = _GAP_COST * max(0, LEAST_GAP - gap)
    return {name: miss for name, miss in found.items() if miss}


def _off_catch(graph: Graph, milestone: str) -> NDArray[np.float64]:
    """Return, for each position, how far it is from needing a milestone and having a catch there."""
    marked, distances = graph.moves_with(milestone), graph.search.distances
    before = np.where(marked, graph.itself, graph.after)
    soonest = distances(before, np.asarray(marked.any(axis=1)))
    safe = distances(before, np.asarray((marked & ~graph.lost[graph.after]).any(axis=1)))
    # A way round counts for less the longer it is, which leads towards having none.
    way_round = distances(before, graph.search.won)
    avoidable = (way_round >= 0) * (0.5 + 0.5 * graph.to_win / np.maximum(way_round, 1))
    # With no gap yet, a room is nearer to one if much of it is lost, or if the milestone can lose it.
    can_lose = (marked & ~graph.lost[:, None] & graph.lost[graph.after]).any()
    harmless = (safe == soonest) * (0 if can_lose else 3 - 2 * min(1, 2 * graph.lost.mean()))
    lacking = np.clip(LEAST_GAP - (safe - soonest), 0, LEAST_GAP) + harmless
    return np.asarray(AVOIDABLE_COST * avoidable + _GAP_COST * lacking)

"""Catches: milestones that can be reached sooner than is safe. docs/catches.md explains them.

With walks, the true figures lie between those of the generous rule and those of the walks that fly. So a
catch is proved if a line that flies reaches the milestone sooner than the generous rule safely can.
"""

import numpy as np

from ladderbox.core.events import EVENTS
from ladderbox.core.moves import Walk, written
from ladderbox.core.words import counted
from ladderbox.platformer.walking.walks import route_of
from ladderbox.search.graph import Flags, Graph, Steps
from ladderbox.search.reasons import Cause
from ladderbox.search.result import Catch, NoCatch
from ladderbox.search.solver import solve_board


def catch_at(graph: Graph, milestone: str) -> Catch | NoCatch:
    """Return the catch at a milestone, in a room that can be won. Raise GaveUpError."""
    marked = graph.moves_with(milestone)
    if (soonest := graph.way_to(marked)) is None:
        return NoCatch(f"it never happens that {EVENTS[milestone]}")
    least_safe = graph.way_to(marked, ~graph.lost)
    tempting: Steps | None = soonest
    safe = least_safe
    if graph.board.room.has_walks:
        barred = np.zeros_like(marked)
        tempting, safe = _flown(graph, marked, None, barred), _flown(graph, marked, ~graph.lost, barred)
    if tempting and (least_safe is None or len(tempting) < len(least_safe)):
        lost_at = next(number for number, step in enumerate(tempting, 1) if graph.lost[graph.after[step]])
        known_safe = safe or least_safe
        return Catch(len(tempting), len(known_safe) if known_safe else None, _line(graph, tempting), lost_at)
    if safe and len(safe) == len(soonest):
        line = _line(graph, safe)
        return NoCatch(f"{line} gets there soonest, in {counted(len(safe), 'move')}, and is safe", line=line)
    return NoCatch(str(Cause.NO_FLIGHT), proved=False)


def _flown(graph: Graph, marked: Flags, ends: Flags | None, barred: Flags) -> Steps | None:
    """Return `Graph.way_to` by walks that fly, and bar any that does not. From `ends`, a win must fly too."""
    while steps := graph.way_to(marked, ends, barred):
        board = graph.board
        for step in steps:
            move = graph.search.moves[step[1]]
            if isinstance(move, Walk) and not route_of(board, move, graph.budget.check):
                barred[step] = True
                break
            board = board.made(move)
        else:
            if ends is None or solve_board(board, graph.budget).status == "solved":
                return steps
            ends[graph.after[steps[-1]]] = False
    return None


def _line(graph: Graph, steps: Steps) -> str:
    return written(graph.search.moves[move] for _, move in steps)

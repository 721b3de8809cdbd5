"""Making puzzles to order.

Attempts are numbered, each has its own dice, and the lowest-numbered one that succeeds is the answer.
So the number of threads changes how soon a puzzle comes, and never which.
"""

from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace
from itertools import count
from threading import Event

from ladderbox.levels.puzzle import Puzzle, winning_length
from ladderbox.search.annealing import MOST_POSITIONS, Attempt, Draft
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.exploration import prepare
from ladderbox.search.mechanics import mechanics_used
from ladderbox.search.order import Order
from ladderbox.search.sight import hidden_things


def generate(order: Order, budget: Budget, jobs: int = 1) -> Puzzle:
    """Raise PuzzleError for an impossible order, and GaveUpError, with how near it came, when out of time."""
    order.check()
    prepare(budget)
    each = replace(budget, positions=MOST_POSITIONS, progress=lambda _: None, cancelled=Event())
    attempts = (Attempt(order, number, each) for number in count())
    tried: list[Attempt] = []
    # Threads are enough, since the kernel runs without the interpreter's lock.
    with ThreadPoolExecutor(jobs) as pool:
        running: deque[Future[Draft | None]] = deque()
        try:
            while True:
                while len(running) < 2 * jobs:
                    tried.append(next(attempts))
                    running.append(pool.submit(tried[-1].run))
                if not wait([running[0]], timeout=0.1).done:
                    budget.check()
                    budget.progress(_nearest(order, tried))
                elif draft := running.popleft().result():
                    return _verified(draft, order)
        except GaveUpError as limit:
            raise GaveUpError(f"{limit}; {_nearest(order, tried)}") from None
        finally:
            each.cancelled.set()


def _verified(draft: Draft, order: Order) -> Puzzle:
    """The kernel found the solution; the game's own rules must agree."""
    assert winning_length(draft.board, draft.moves) == len(draft.moves)
    return Puzzle(draft.board, title=f"Room {order.seed}", solution=draft.moves, par=len(draft.moves))


def _nearest(order: Order, attempts: list[Attempt]) -> str:
    drafts = [attempt.nearest for attempt in attempts if attempt.nearest]
    if not drafts:
        return "no solvable room was found"
    board, moves, miss = min(drafts, key=lambda draft: draft.miss)
    if not miss:
        return "a room was found, but an earlier attempt, which would come first, had not finished"
    faults = [
        f"lacked {mechanic}" for mechanic in sorted(order.mechanics.difference(mechanics_used(board, moves)))
    ]
    faults += [f"hid a {name}" for name, _ in hidden_things(board)[:1]]
    return " and ".join([f"the nearest room had par {len(moves)}", *faults])

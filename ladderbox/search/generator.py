"""Making puzzles to order.

Attempts are numbered, each has its own rng, and the lowest-numbered one that succeeds is the answer.
So the number of threads changes how soon a puzzle comes, and never which.
"""

from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace
from itertools import count
from threading import Event

from ladderbox.levels.puzzle import Puzzle, winning_length
from ladderbox.search.annealing import MOST_POSITIONS, Attempt, Candidate
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.exploration import prepare
from ladderbox.search.generator_spec import GeneratorSpec
from ladderbox.search.mechanics import mechanics_used
from ladderbox.search.visibility import hidden_things


def generate(spec: GeneratorSpec, budget: Budget, jobs: int = 1) -> Puzzle:
    """Raise PuzzleError for an impossible order, and GaveUpError, with how near it came, when out of time."""
    spec.check()
    prepare(budget)
    each = replace(budget, positions=MOST_POSITIONS, progress=lambda _: None, cancelled=Event())
    attempts = (Attempt(spec, number, each) for number in count())
    tried: list[Attempt] = []
    # Threads are enough, since the kernel runs without the interpreter's lock.
    with ThreadPoolExecutor(jobs) as pool:
        running: deque[Future[Candidate | None]] = deque()
        try:
            while True:
                while len(running) < 2 * jobs:
                    tried.append(next(attempts))
                    running.append(pool.submit(tried[-1].run))
                if not wait([running[0]], timeout=0.1).done:
                    budget.check()
                    budget.progress(_nearest(spec, tried))
                elif candidate := running.popleft().result():
                    return _verified(candidate, spec)
        except GaveUpError as limit:
            raise GaveUpError(f"{limit}; {_nearest(spec, tried)}") from None
        finally:
            each.cancelled.set()


def _verified(candidate: Candidate, spec: GeneratorSpec) -> Puzzle:
    """The kernel found the solution; the game's own rules must agree."""
    assert winning_length(candidate.board, candidate.moves) == len(candidate.moves)
    return Puzzle(
        candidate.board, title=f"Room {spec.seed}", solution=candidate.moves, par=len(candidate.moves)
    )


def _nearest(spec: GeneratorSpec, attempts: list[Attempt]) -> str:
    candidates = [attempt.nearest for attempt in attempts if attempt.nearest]
    if not candidates:
        return "no solvable room was found"
    board, moves, miss = min(candidates, key=lambda candidate: candidate.miss)
    if not miss:
        return "a room was found, but an earlier attempt, which would come first, had not finished"
    faults = [
        f"lacked {mechanic}" for mechanic in sorted(spec.mechanics.difference(mechanics_used(board, moves)))
    ]
    faults += [f"hid a {name}" for name, _ in hidden_things(board)[:1]]
    return " and ".join([f"the nearest room had par {len(moves)}", *faults])

"""Generating a puzzle that meets a spec.

Attempts are numbered, each has its own seed, and the lowest-numbered one that succeeds is the answer.
So the number of threads changes how soon a puzzle comes, and never which.
"""

from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace
from itertools import count
from threading import Event

from ladderbox.core.moves import count_moves
from ladderbox.levels.puzzle import Puzzle
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.explore import prepare
from ladderbox.search.generating.annealing import MOST_POSITIONS, Attempt, Candidate
from ladderbox.search.generating.generator_spec import GeneratorSpec
from ladderbox.search.mechanics import events_used, mechanics_used
from ladderbox.search.reasons import NearestRoom
from ladderbox.search.solver import confirmed
from ladderbox.search.visibility import hidden_things


def generate(spec: GeneratorSpec, budget: Budget, jobs: int = 1) -> Puzzle:
    """Return a puzzle that meets the spec, searching on `jobs` threads.

    Raise PuzzleError for an impossible spec, and GaveUpError, with the nearest room, when out of time.
    """
    spec.check()
    prepare(budget)
    attempt_budget = replace(budget, positions=MOST_POSITIONS, progress=lambda _: None, cancelled=Event())
    attempts = (Attempt(spec, number, attempt_budget) for number in count())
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
                    return _puzzle_of(candidate, spec, budget)
        except GaveUpError as error:
            raise GaveUpError(error.reason, _nearest(spec, tried)) from None
        finally:
            attempt_budget.cancelled.set()


def _puzzle_of(candidate: Candidate, spec: GeneratorSpec, budget: Budget) -> Puzzle:
    board, moves = candidate.board, confirmed(candidate.board, candidate.moves or "", budget)
    puzzle = (
        replace(spec.kept.without_spoilers(), start=board)
        if spec.kept
        else Puzzle(board, f"Room {spec.seed}")
    )
    return replace(puzzle, solution=moves, par=count_moves(moves), needs=spec.forced)


def _nearest(spec: GeneratorSpec, attempts: list[Attempt]) -> NearestRoom:
    candidates = [attempt.nearest for attempt in attempts if attempt.nearest and attempt.nearest.moves]
    if not candidates:
        return NearestRoom()
    board, moves, miss = min(candidates, key=lambda candidate: candidate.miss)
    lacking = tuple(sorted(spec.needed.difference(mechanics_used(board, moves or ""))))
    forced = () if not miss else tuple(set(spec.forced).difference(events_used(board, moves or "")))
    hidden = next((piece for piece, _ in hidden_things(board)), None)
    return NearestRoom(count_moves(moves), (*lacking, *sorted(forced)), hidden, good_enough=not miss)

"""Generating a puzzle that meets a spec.

Attempts are numbered, each has its own seed, and the lowest-numbered one that succeeds is the answer.
So the number of threads changes how soon a puzzle comes, and never which.
"""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace
from itertools import count
from threading import Event

from ladderbox.core.moves import count_moves
from ladderbox.levels.puzzle import Puzzle, winning_length
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.exploration import load_kernel
from ladderbox.search.generating.annealing import Annealing, Candidate
from ladderbox.search.generating.generator_spec import MOST_POSITIONS, GeneratorSpec
from ladderbox.search.mechanics import events_used, mechanics_used
from ladderbox.search.reasons import Cause, NearestRoom
from ladderbox.search.solver import confirmed
from ladderbox.search.visibility import hidden_things


def generate(spec: GeneratorSpec, budget: Budget, jobs: int = 1) -> Puzzle:
    """Return a puzzle that meets the spec, searching on `jobs` threads. One job needs no thread.

    Raise PuzzleError for an impossible spec, and GaveUpError, with the nearest room, when out of time.
    """
    spec.check()
    load_kernel(budget)
    budget.start()
    tried: list[Annealing] = []

    def report() -> None:
        budget.progress(_how_near(spec, next(iter(_nearest_first(tried)), None)))

    def attempts(cancelled: Event) -> Iterator[Annealing]:
        quiet = replace(budget, positions=MOST_POSITIONS, progress=lambda _: None, cancelled=cancelled)
        for number in count():
            tried.append(Annealing(spec, number, quiet))
            yield tried[-1]

    try:
        if jobs == 1:
            found = next(filter(None, (attempt.run(report) for attempt in attempts(budget.cancelled))))
        else:
            found = _on_threads(attempts, jobs, budget, report)
        return _puzzle_of(found, spec, budget)
    except GaveUpError as error:
        raise GaveUpError(error.reason, _offer(spec, tried)) from None


def _on_threads(
    attempts: Callable[[Event], Iterator[Annealing]], jobs: int, budget: Budget, report: Callable[[], None]
) -> Candidate:
    """Return the first attempt's success. Threads will do, as the compiled kernel frees the interpreter."""
    waiting, running = attempts(done := Event()), deque[Future[Candidate | None]]()
    with ThreadPoolExecutor(jobs) as pool:
        try:
            while True:
                while len(running) < 2 * jobs:
                    attempt = next(waiting)
                    try:
                        running.append(pool.submit(attempt.run))
                    except RuntimeError:
                        # The machine has no room for another thread.
                        raise GaveUpError(Cause.OUT_OF_MEMORY) from None
                if not wait([running[0]], timeout=0.1).done:
                    budget.check()
                    report()
                elif candidate := running.popleft().result():
                    return candidate
        finally:
            done.set()


def _puzzle_of(candidate: Candidate, spec: GeneratorSpec, budget: Budget) -> Puzzle:
    moves = confirmed(candidate.board, candidate.moves or "", budget)
    return replace(
        _bare_puzzle(candidate, spec),
        solution=moves,
        par=count_moves(moves),
        needs=spec.forced,
        catch=spec.catch,
    )


def _bare_puzzle(candidate: Candidate, spec: GeneratorSpec) -> Puzzle:
    """Return a candidate with its texts, and with no claim about how it is won."""
    if spec.kept:
        return replace(spec.kept.without_spoilers(), start=candidate.board, par=None, needs=(), catch="")
    return Puzzle(candidate.board, f"Room {spec.seed}")


def _nearest_first(attempts: list[Annealing]) -> list[Candidate]:
    candidates = [attempt.nearest for attempt in attempts if attempt.nearest and attempt.nearest.moves]
    return sorted(candidates, key=lambda candidate: candidate.miss)


def _offer(spec: GeneratorSpec, attempts: list[Annealing]) -> NearestRoom:
    """Return the nearest room that can be won. The search may have promised a walk that does not fly."""
    for candidate in _nearest_first(attempts):
        if winning_length(candidate.board, candidate.moves or "") is not None:
            puzzle = replace(_bare_puzzle(candidate, spec), solution=candidate.moves)
            return _how_near(spec, candidate)._replace(puzzle=puzzle)
    return NearestRoom()


def _how_near(spec: GeneratorSpec, candidate: Candidate | None) -> NearestRoom:
    if candidate is None:
        return NearestRoom()
    board, moves, miss, too_easy = candidate
    # A mechanic and an event may have the same name, as a walk has, so they go in one set.
    lacking = set(spec.needed).difference(mechanics_used(board, moves or ""))
    lacking.update(set(spec.forced).difference(events_used(board, moves or "")) if miss else ())
    lacking.update(too_easy)
    authors = hidden_things(spec.start)
    hidden = next((piece for piece, cell in hidden_things(board) if (piece, cell) not in authors), None)
    return NearestRoom(count_moves(moves), tuple(sorted(lacking)), hidden, good_enough=not miss)

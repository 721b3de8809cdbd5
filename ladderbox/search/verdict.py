"""Checking a level's stored solution and par against a search."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import singledispatch

from ladderbox.core.errors import Problem
from ladderbox.core.moves import Walk, count_moves, parse_moves
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle, winning_length
from ladderbox.levels.side_level import SideLevel
from ladderbox.platformer.replay import replayed
from ladderbox.platformer.walking.walks import might_win, why_no_walk
from ladderbox.search.budget import Budget, GaveUpError, reason_of
from ladderbox.search.catches import catch_at
from ladderbox.search.exploration import Exploration
from ladderbox.search.graph import Graph
from ladderbox.search.ideas import parting, solve_without
from ladderbox.search.result import Catch, NoCatch, Parting, Result, gave_up
from ladderbox.search.solver import solve_level


class FalseClaim(Enum):
    """Something that a file says, and that is proved false."""

    SOLUTION_LOSES = auto()
    WRONG_PAR = auto()
    SOLUTION_BEATS_PAR = auto()
    SANDBOX_HAS_PAR = auto()
    INTENDED_LOSES = auto()


class Remark(Enum):
    """Something that is allowed, but may not be what the author meant."""

    NO_PRESS_NEEDED = auto()
    SOLUTION_IS_LONG = auto()
    INTENDED_IS_LONG = auto()
    SOLUTION_IS_DARING = auto()
    INTENDED_IS_DARING = auto()
    PAR_IS_LOWER = auto()
    PAR_IS_NOT_EXACT = auto()


@dataclass
class Verdict:
    """The outcome of checking a level. `proved` is False if the search gave up before confirming it."""

    result: Result
    false_claims: list[FalseClaim] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    proved: bool = True
    par_in_doubt: bool = False  # only a jump that the navigator could not make would give the stored par
    stored_length: int | None = None  # the length of a puzzle's stored solution, if it wins
    refusal: Problem | None = None  # the walk in it that cannot be made, if that is why it loses
    parting: Parting | None = None  # where the author's line leaves the shortest solutions
    # This has the search without each event that the file needs, unless that proved the need.
    ways_round: dict[str, Result] = field(default_factory=dict)
    catch: Catch | NoCatch | None = None  # what was found at the file's `catch`, unless it is unsolvable


@singledispatch
def judge(level: Level, budget: Budget) -> Verdict:
    """Search a level, and compare its stored solution and par with the result."""
    raise NotImplementedError


@judge.register
def _judge_side_level(level: SideLevel, budget: Budget) -> Verdict:
    try:
        if level.solution is not None and replayed(level.start, level.solution, budget.check).won:
            return Verdict(Result("solved", level.solution, 0))
    except (GaveUpError, MemoryError) as error:
        return Verdict(gave_up(reason_of(error)), proved=False)
    result = solve_level(level, budget)
    faults = [] if level.solution is None else [FalseClaim.SOLUTION_LOSES]
    return Verdict(result, faults, proved=result.status != "gave_up")


@judge.register
def _judge_puzzle(puzzle: Puzzle, budget: Budget) -> Verdict:
    # The replay comes first, since it can settle the matter even if the search then uses up the budget.
    try:
        length = (
            None if puzzle.solution is None else winning_length(puzzle.start, puzzle.solution, budget.check)
        )
        daring = (
            length is None
            and puzzle.solution is not None
            and might_win(puzzle.start, puzzle.solution, budget.check)
        )
        refusal = _refused_walk(puzzle, budget) if length is None else None
        result = solve_level(puzzle, budget)
        daring_par = _might_have_par(puzzle, result, budget)
    except (GaveUpError, MemoryError) as error:
        return Verdict(gave_up(reason_of(error)), proved=False)
    verdict = Verdict(result, stored_length=length, refusal=refusal)
    if result.par == 0:
        verdict.remarks.append(Remark.NO_PRESS_NEEDED)
    if daring:
        verdict.remarks.append(Remark.SOLUTION_IS_DARING)
    elif puzzle.solution is not None and length is None:
        verdict.false_claims.append(FalseClaim.SOLUTION_LOSES)
    if result.par is not None:
        if not result.exact:
            verdict.remarks.append(Remark.PAR_IS_NOT_EXACT)
        if not puzzle.exact and (puzzle.par or 0) > result.par:
            verdict.remarks.append(Remark.PAR_IS_LOWER)
        elif puzzle.par not in (None, result.par, count_moves(puzzle.solution) if daring else None):
            verdict.par_in_doubt = daring_par
            if not daring_par:
                verdict.false_claims.append(FalseClaim.WRONG_PAR)
        if length and length > result.par:
            verdict.remarks.append(Remark.SOLUTION_IS_LONG)
    elif length and puzzle.exact and puzzle.par is not None and length < puzzle.par:
        verdict.false_claims.append(FalseClaim.SOLUTION_BEATS_PAR)
    elif puzzle.sandbox and puzzle.par is not None:
        verdict.false_claims.append(FalseClaim.SANDBOX_HAS_PAR)
    # A stored solution that wins proves that the level is solvable, though not its par.
    verdict.proved = result.status != "gave_up" or (length is not None and puzzle.par is None)
    _judge_idea(puzzle, verdict, budget)
    if puzzle.catch and (result.status != "unsolvable" or puzzle.sandbox):
        verdict.catch = _judge_catch(puzzle, result, length is not None, budget)
    return verdict


def _judge_idea(puzzle: Puzzle, verdict: Verdict, budget: Budget) -> None:
    """Add to a verdict whether the author's line wins, and whether a needed event can be avoided."""
    board, line = puzzle.start, puzzle.intended_line
    try:
        if line is not None and winning_length(board, line, budget.check) is not None:
            verdict.parting = parting(board, line, verdict.result, budget)
            if verdict.parting and puzzle.intended is not None:
                verdict.remarks.append(Remark.INTENDED_IS_LONG)
        elif puzzle.intended is not None and might_win(board, puzzle.intended, budget.check):
            verdict.remarks.append(Remark.INTENDED_IS_DARING)
        elif puzzle.intended is not None:
            verdict.false_claims.append(FalseClaim.INTENDED_LOSES)
    except (GaveUpError, MemoryError) as error:
        if puzzle.intended is not None:
            verdict.result, verdict.proved = gave_up(reason_of(error)), False
    for event in puzzle.needs:
        if (found := solve_without(board, event, budget)).status != "unsolvable":
            verdict.ways_round[event] = found


def _judge_catch(puzzle: Puzzle, result: Result, solution_wins: bool, budget: Budget) -> Catch | NoCatch:
    if puzzle.sandbox:
        return NoCatch(result.reason)
    if result.moves is None and not solution_wins:
        return NoCatch(result.reason, proved=False)
    try:
        return catch_at(Graph(puzzle.start, budget), puzzle.catch)
    except (GaveUpError, MemoryError) as error:
        return NoCatch(str(reason_of(error)), proved=False)


def _refused_walk(puzzle: Puzzle, budget: Budget) -> Problem | None:
    """Return what is wrong with the first walk of the stored solution that the generous rule refuses."""
    board = puzzle.start
    for number, move in enumerate(parse_moves(puzzle.solution or "") if board.beds else (), 1):
        budget.check()
        if isinstance(move, Walk) and (why := why_no_walk(board, move, budget.check)):
            return Problem(f"move {number}", f"the walk {move.name} cannot be made: {why}")
        board = board.made(move)
    return None


def _might_have_par(puzzle: Puzzle, result: Result, budget: Budget) -> bool:
    """Say whether a stored par is below the one that was confirmed, but not below the generous rule's."""
    if result.exact or result.par is None or puzzle.par is None or puzzle.par >= result.par:
        return False
    return Exploration(puzzle.start, budget).shortest(puzzle.par) is not None


def loses(level: Level, moves: str | None) -> bool:
    """Say whether it is proved that some moves do not win. A walk that the navigator cannot make may."""
    if isinstance(level, Puzzle):
        return not might_win(level.start, moves or "")
    return not level.wins(moves)


@singledispatch
def corrected(level: Level, result: Result) -> Level:
    """Return the level with the solution of a search that solved it."""
    return replace(level, solution=result.moves)


@corrected.register
def _corrected_puzzle(puzzle: Puzzle, result: Result) -> Level:
    """Return the puzzle with the result's par and solution.

    The author's solution stays if it is as short. If it is longer, or has a jump that the navigator
    could not make, it becomes their intended line.
    """
    own, intended = puzzle.solution, puzzle.intended
    length = None if own is None else winning_length(puzzle.start, own)
    if own is not None and count_moves(own) == result.par == length:
        return replace(puzzle, par=result.par, exact=result.exact)
    if intended is None and own is not None and length != result.par and might_win(puzzle.start, own):
        intended = own
    return replace(puzzle, solution=result.moves, par=result.par, exact=result.exact, intended=intended)

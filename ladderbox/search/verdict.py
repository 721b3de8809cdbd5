"""Whether a level is what its file says it is."""

from dataclasses import dataclass, field, replace

from ladderbox.levels.puzzle import Puzzle, remarks, winning_length
from ladderbox.scene.themes import THEMES
from ladderbox.search.budget import Budget
from ladderbox.search.solver import Result, solve_puzzle


@dataclass
class Verdict:
    """`proved` is False where the search gave up before it could confirm the level."""

    result: Result
    faults: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    proved: bool = True


def judge(puzzle: Puzzle, budget: Budget) -> Verdict:
    result = solve_puzzle(puzzle, budget)
    verdict = Verdict(result, remarks=remarks(puzzle))
    if puzzle.theme and puzzle.theme.lower() not in THEMES:
        verdict.remarks.append(f"the theme is not one of {', '.join(THEMES)}, so the first is used")

    length = None if puzzle.solution is None else winning_length(puzzle.start, puzzle.solution)
    if puzzle.solution is not None and length is None:
        verdict.faults.append("the stored solution does not win")
    if result.par is not None:
        if puzzle.par not in (None, result.par):
            verdict.faults.append(f"par is given as {puzzle.par}, but it is {result.par}")
        if length and length > result.par:
            verdict.remarks.append(f"the stored solution takes {length} moves, where {result.par} are enough")
    elif length and puzzle.par is not None and length < puzzle.par:
        verdict.faults.append(f"par is given as {puzzle.par}, but the stored solution wins in {length}")
    elif puzzle.start.room.sandbox and puzzle.par is not None:
        verdict.faults.append("a sandbox has no par")
    # A stored solution that wins proves that the level is solvable, though not its par.
    verdict.proved = result.status != "gave_up" or (length is not None and puzzle.par is None)
    return verdict


def corrected(puzzle: Puzzle, result: Result) -> Puzzle:
    """With the solver's par and solution, unless the author's own solution is as short."""
    as_short = (
        puzzle.solution and len(puzzle.solution) == result.par and puzzle.start.after(puzzle.solution).won
    )
    return replace(puzzle, solution=puzzle.solution if as_short else result.moves, par=result.par)

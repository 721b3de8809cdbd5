"""Whether a level is what its file says it is."""

from dataclasses import dataclass, field, replace

from ladderbox.levels.loader import Level, remarks
from ladderbox.levels.puzzle import Puzzle, winning_length
from ladderbox.levels.side_level import SideLevel
from ladderbox.levels.text import LONGEST
from ladderbox.platformer.replaying import replayed
from ladderbox.scene.themes import THEMES
from ladderbox.search.budget import Budget
from ladderbox.search.result import Result
from ladderbox.search.solver import solve_level

_LOSING_SOLUTION = "the stored solution does not win"


@dataclass
class Verdict:
    """`proved` is False where the search gave up before it could confirm the level."""

    result: Result
    faults: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    proved: bool = True


def judge(level: Level, budget: Budget) -> Verdict:
    verdict = _judge_puzzle(level, budget) if isinstance(level, Puzzle) else _judge_side_level(level, budget)
    verdict.remarks += remarks_on(level)
    return verdict


def remarks_on(level: Level) -> list[str]:
    """Those that need no search."""
    found = remarks(level)
    if level.theme and level.theme.lower() not in THEMES:
        found.append(f"the theme is not one of {', '.join(THEMES)}, so the first is used")
    too_long = {key: most for key, most in LONGEST.items() if len(getattr(level, key)) > most}
    return found + [
        f"only the first {most} characters of the {key} are shown" for key, most in too_long.items()
    ]


def _judge_side_level(level: SideLevel, budget: Budget) -> Verdict:
    if level.solution is not None and replayed(level.start, level.solution).won:
        return Verdict(Result("solved", level.solution, 0))
    result = solve_level(level, budget)
    return Verdict(
        result, [_LOSING_SOLUTION] * (level.solution is not None), proved=result.status != "gave_up"
    )


def _judge_puzzle(puzzle: Puzzle, budget: Budget) -> Verdict:
    result = solve_level(puzzle, budget)
    verdict = Verdict(result)
    if result.par == 0:
        verdict.remarks.append("the gold box can climb out without a press")
    length = None if puzzle.solution is None else winning_length(puzzle.start, puzzle.solution)
    if puzzle.solution is not None and length is None:
        verdict.faults.append(_LOSING_SOLUTION)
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


def corrected(level: Level, result: Result) -> Level:
    """With the solver's par and solution, unless the author's own solution is as short."""
    if isinstance(level, SideLevel):
        return replace(level, solution=result.moves)
    own = level.solution
    as_short = own is not None and len(own) == result.par == winning_length(level.start, own)
    return replace(level, solution=own if as_short else result.moves, par=result.par)

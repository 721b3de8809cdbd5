"""What the solver can tell a player about the position that they are in."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ladderbox.core.board import Board
from ladderbox.core.errors import Problem, PuzzleError, require_type
from ladderbox.core.moves import Walk, parse_moves
from ladderbox.levels.level import Level
from ladderbox.platformer.walking.walks import require_walk
from ladderbox.search.budget import Budget, GaveUpError, reason_of
from ladderbox.search.confirming import result_of
from ladderbox.search.result import Advice, LosingMove, Result, gave_up
from ladderbox.search.solver import solve_last, solve_level


def advise(path: Sequence[Board], budget: Budget) -> Advice:
    """Solve the last board of `path`. If it is lost, also find how many moves back it could still be won.

    `path` is every board from the start to the present one.
    """
    result, search = solve_last(path, budget)
    if search is None:
        return Advice(result)
    with suppress(GaveUpError, MemoryError):
        for rewind, board in enumerate(reversed(path)):
            budget.check()
            if search.start_at(board):
                match (earlier := result_of(search, budget.check)).status:
                    case "solved":
                        return Advice(result, rewind, earlier.moves or "")
                    case "gave_up":
                        break
    return Advice(result)


def solve_after(level: Level, text: str, budget: Budget) -> Result:
    """Solve a room from where some moves lead, and if that is lost, say which of them lost it."""
    require_type("after", text, str, 'text, such as "NEES"')
    if not text.strip():
        return solve_level(level, budget)
    if not isinstance(level.start, Board):
        raise PuzzleError(Problem("", "only a room can be solved after some moves, and this is a side level"))
    moves, path = parse_moves(text), [level.start]
    try:
        for number, move in enumerate(moves, 1):
            budget.check()
            if isinstance(move, Walk) and not path[-1].won:
                require_walk(path[-1], move, f"move {number}", budget.check)
            path.append(path[-1].made(move))
    except (GaveUpError, MemoryError) as error:
        return gave_up(reason_of(error))
    advice = advise(path, budget)
    if advice.rewind is None:
        return advice.result
    number = len(path) - advice.rewind
    return replace(advice.result, lost_by=LosingMove(number=number, move=moves[number - 1].name))

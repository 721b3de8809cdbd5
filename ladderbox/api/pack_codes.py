"""A pack's share code. It has no solutions, so it has only those pars that a search has just proved."""

from typing import Any

from ladderbox.core.moves import count_moves
from ladderbox.levels.level import Level
from ladderbox.levels.packs.pack import Pack
from ladderbox.levels.puzzle import Puzzle, winning_length
from ladderbox.levels.sharing import code_of, shared_keys
from ladderbox.search.budget import Budget, GaveUpError
from ladderbox.search.solver import solve_level

SECONDS = 60


def pack_code(pack: Pack, budget: Budget) -> str:
    """Return the code. A room whose file gives a par is searched, so that a friend can win its star."""
    shared = Pack(pack.levels, **pack.keywords() | {"schema": ""})
    return code_of(shared.compact_json(lambda level: shared_keys(level) | _proved_par(level, budget)))


def _proved_par(level: Level, budget: Budget) -> dict[str, Any]:
    """Return the keys of a room's par. If the search gives up, a stored solution that wins is a bound."""
    if not isinstance(level, Puzzle) or level.par is None:
        return {}
    try:
        bound = None if level.solution is None else winning_length(level.start, level.solution, budget.check)
    except GaveUpError:
        return {}
    if (result := solve_level(level, budget)).moves is not None:
        return {"par": count_moves(result.moves)} | ({} if result.exact else {"exact": False})
    return {} if bound is None else {"par": bound, "exact": False}

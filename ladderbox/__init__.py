"""Ladderbox: the rules, the puzzle files and the solver, without graphics.

The names in `__all__` are the public API (docs/commands.md). Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Board", "Puzzle", "PuzzleError", "Result", "SideLevel", "load", "loads", "solve"]

if TYPE_CHECKING:
    from ladderbox.core.board import Board
    from ladderbox.core.errors import PuzzleError
    from ladderbox.levels.loader import load, loads
    from ladderbox.levels.puzzle import Puzzle
    from ladderbox.levels.side_level import SideLevel
    from ladderbox.search.result import Result
    from ladderbox.search.solver import solve
else:
    # Each is imported on first use, so that the rules need only numpy, and not pydantic too.
    _HOMES = {
        "Board": "core.board",
        "PuzzleError": "core.errors",
        "load": "levels.loader",
        "loads": "levels.loader",
        "Puzzle": "levels.puzzle",
        "SideLevel": "levels.side_level",
        "Result": "search.result",
        "solve": "search.solver",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'ladderbox' has no attribute {name!r}")
        return getattr(import_module(f"ladderbox.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

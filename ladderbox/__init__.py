"""Ladderbox: the rules and the puzzle files, without graphics.

The names in `__all__` are the public API (docs/commands.md). Everything else may change.
"""

from ladderbox.core.board import Board
from ladderbox.core.errors import PuzzleError
from ladderbox.levels.loader import load, loads
from ladderbox.levels.puzzle import Puzzle

__all__ = ["Board", "Puzzle", "PuzzleError", "load", "loads"]

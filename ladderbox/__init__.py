"""Ladderbox: the rules, the controller, the projector, level files and the solver, without a window.

    >>> import ladderbox as lb
    >>> print(lb.Board.from_side("g..#", "c...").filmstrip("E"))
    g..#  .g.#  ..g#  ..g#  ...#
    c...  .c..  ..c.  ...c  ..gc

The names in `__all__` are the public API, which docs/api.md describes. Any other module may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ladderbox.api.projector import Projector
from ladderbox.core.controller import Intent, Senses, State, next_state
from ladderbox.core.errors import FileError, PuzzleError
from ladderbox.core.pieces import Fill
from ladderbox.core.press import Step
from ladderbox.core.room import Window
from ladderbox.levels.board import Board
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.platformer.side_run import SideRun
from ladderbox.search.budget import GaveUpError
from ladderbox.search.reports import PuzzleReport, SideReport
from ladderbox.search.result import Result

if TYPE_CHECKING:
    from ladderbox.api.checking import Checked, CheckedPack
    from ladderbox.api.commands import analyze, check, generate, render, solve
    from ladderbox.api.files import dumps, import_map, load, loads, share_code
    from ladderbox.levels.packs.pack import BadLevel, Pack
    from ladderbox.levels.tiled.importing import Imported
else:
    # These need Pillow or pydantic. Each is imported on first use, so that the rules need only numpy.
    _MODULES = dict.fromkeys(["analyze", "check", "generate", "render", "solve"], "ladderbox.api.commands")
    _MODULES |= dict.fromkeys(["dumps", "import_map", "load", "loads", "share_code"], "ladderbox.api.files")
    _MODULES |= dict.fromkeys(["Checked", "CheckedPack"], "ladderbox.api.checking")
    _MODULES |= dict.fromkeys(["BadLevel", "Pack"], "ladderbox.levels.packs.pack")
    _MODULES["Imported"] = "ladderbox.levels.tiled.importing"

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'ladderbox' has no attribute {name!r}")
        return getattr(import_module(_MODULES[name]), name)

    def __dir__() -> list[str]:
        return sorted(__all__)


__all__ = [
    "BadLevel",
    "Board",
    "Checked",
    "CheckedPack",
    "FileError",
    "Fill",
    "GaveUpError",
    "Imported",
    "Intent",
    "Pack",
    "Projector",
    "Puzzle",
    "PuzzleError",
    "PuzzleReport",
    "Result",
    "Senses",
    "SideLevel",
    "SideReport",
    "SideRun",
    "State",
    "Step",
    "Window",
    "analyze",
    "check",
    "dumps",
    "generate",
    "import_map",
    "load",
    "loads",
    "next_state",
    "render",
    "share_code",
    "solve",
]

"""Where the puzzles and the art that ship with the game are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel has these folders inside the package, and a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "puzzles").is_dir() else _PACKAGE.parent

PUZZLES = _ROOT / "puzzles"
PACKS = PUZZLES / "packs"
ASSETS = _ROOT / "assets"

"""The folder for what the player keeps: progress, settings, drafts and levels."""

import os
from pathlib import Path

import platformdirs

from ladderbox.core.errors import Problem, PuzzleError


def home() -> Path:
    chosen = os.environ.get("LADDERBOX_HOME")
    return Path(chosen).expanduser().absolute() if chosen else platformdirs.user_data_path("ladderbox", False)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PuzzleError(Problem("", f"cannot be made: {error.strerror}"), source=str(folder)) from None

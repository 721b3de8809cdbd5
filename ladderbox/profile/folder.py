"""The folder that holds the player's progress, settings, drafts and levels."""

import os
from contextlib import suppress
from pathlib import Path

import platformdirs

from ladderbox.levels.files import sweep


def profile_folder() -> Path:
    """Return LADDERBOX_HOME if it is set, or else the platform's folder for user data."""
    chosen = os.environ.get("LADDERBOX_HOME")
    return Path(chosen).expanduser().absolute() if chosen else platformdirs.user_data_path("ladderbox", False)


def sweep_profile() -> None:
    """Delete the temporary files that a killed game has left in the folder and in those within it."""
    with suppress(OSError):
        for folder in profile_folder(), *profile_folder().iterdir():
            sweep(folder)

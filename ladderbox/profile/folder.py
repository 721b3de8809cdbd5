"""The folder that holds the player's progress, settings, drafts and levels."""

import os
from pathlib import Path

import platformdirs


def profile_folder() -> Path:
    """Return LADDERBOX_HOME if it is set, or else the platform's folder for user data."""
    chosen = os.environ.get("LADDERBOX_HOME")
    return Path(chosen).expanduser().absolute() if chosen else platformdirs.user_data_path("ladderbox", False)

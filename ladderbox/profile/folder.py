"""The folder for what the player keeps: progress, settings, drafts and levels."""

import os
from pathlib import Path

import platformdirs


def profile_folder() -> Path:
    chosen = os.environ.get("LADDERBOX_HOME")
    return Path(chosen).expanduser().absolute() if chosen else platformdirs.user_data_path("ladderbox", False)

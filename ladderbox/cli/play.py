"""Opening the game from the command line."""

import sys
from pathlib import Path

from ladderbox.cli.output import Status, complain


def play(path: Path) -> None:
    from ladderbox.app.launch import NoWindowError, open_window

    try:
        open_window(path).run()
    except NoWindowError as error:
        complain(f"Ladderbox cannot open a window: {error}")
        complain("These commands work without one: check, solve, analyze, replay, render, generate.")
        sys.exit(Status.BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(Status.INTERRUPTED)

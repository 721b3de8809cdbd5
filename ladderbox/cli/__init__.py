"""The `ladderbox` command. Each command imports what it needs when it runs, so that all start quickly."""

import io
import sys

from ladderbox.bundle import PUZZLES
from ladderbox.cli.output import Status, complain
from ladderbox.cli.play import play
from ladderbox.core.errors import PuzzleError


def main() -> None:
    # A title must not crash a console that lacks one of its letters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if sys.argv[1:]:
            from ladderbox.cli.commands import app

            app(prog_name="ladderbox")
        else:
            play(PUZZLES)
    except PuzzleError as error:
        complain(error)
        sys.exit(Status.BAD_INPUT)

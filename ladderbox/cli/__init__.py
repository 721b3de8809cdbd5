"""The `ladderbox` command."""

import io
import sys

from ladderbox.collector import collector_paused

with collector_paused():
    from ladderbox.cli.failures import reporting_failures
    from ladderbox.cli.play import play
    from ladderbox.cli.source import with_codes_joined


def main() -> None:
    """Run the command in sys.argv, or open the game if there is none."""
    # A title must not crash a console that lacks one of its letters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    with reporting_failures():
        if sys.argv[1:]:
            # It is imported here, so that the game alone starts without typer, rich or a web server.
            from ladderbox.cli.commands import app

            # The arguments go through sys.argv, since only then does typer expand wildcards on Windows.
            sys.argv[1:] = with_codes_joined(sys.argv[1:])
            app(prog_name="ladderbox")
        else:
            play()

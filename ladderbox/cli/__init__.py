"""The `ladderbox` command. Each command imports what it needs when it runs, so that all start quickly."""

import io
import sys

import typer

from ladderbox.cli import check, play, render, replay
from ladderbox.cli.output import Status, complain
from ladderbox.core.errors import PuzzleError

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(play.open_game)
for command in play.play, check.check, replay.replay, render.render:
    app.command()(command)


def main() -> None:
    # A title must not crash a console that lacks one of its letters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="ladderbox")
    except PuzzleError as error:
        complain(error)
        sys.exit(Status.BAD_INPUT)

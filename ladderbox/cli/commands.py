"""The list of commands."""

from importlib import metadata
from pathlib import Path
from typing import Annotated

import typer

from ladderbox.cli import analyze, check, generate, render, replay, solve
from ladderbox.cli.output import say
from ladderbox.cli.play import play

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(asked: bool) -> None:
    if asked:
        say(f"Ladderbox {metadata.version('ladderbox')}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print it.")] = False,
) -> None:
    """One press sends every box sliding. With no command, opens the game."""


@app.command("play")
def play_command(
    path: Annotated[Path, typer.Argument(metavar="FILE|DIR", help="A level, or a folder of them.")],
) -> None:
    """Play a level or a folder of levels. A file that changes on disk is reloaded."""
    play(path)


for command in check.check, solve.solve, analyze.analyze, replay.replay, render.render, generate.generate:
    app.command()(command)

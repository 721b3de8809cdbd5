"""`ladderbox` and `ladderbox play`."""

from pathlib import Path
from typing import Annotated

import typer

from ladderbox.bundle import PUZZLES
from ladderbox.cli.output import Status, complain, say


def open_game(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """One press sends every box sliding. With no command, opens the game."""
    if version:
        from importlib import metadata

        say(f"Ladderbox {metadata.version('ladderbox')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        play(PUZZLES)


def play(
    path: Annotated[Path, typer.Argument(metavar="FILE|DIR", help="A level, or a folder of them.")],
) -> None:
    """Play a level or a folder of levels. A file that changes on disk is reloaded."""
    from ladderbox.app.launch import NoWindowError, run
    from ladderbox.play.playlist import Playlist

    try:
        run(Playlist(path))
    except NoWindowError as error:
        complain(f"Ladderbox cannot open a window: {error}")
        complain("These commands work without one: check, replay, render.")
        raise typer.Exit(Status.BAD_INPUT) from None

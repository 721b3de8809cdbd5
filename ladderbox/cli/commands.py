"""The list of commands."""

from importlib import metadata
from typing import Annotated

import typer
from typer.core import TyperGroup

from ladderbox.cli import (
    analyze,
    check,
    generate,
    import_map,
    pack,
    render,
    replay,
    share,
    solve,
    unpack,
    web,
)
from ladderbox.cli.failures import reporting_failures
from ladderbox.cli.output import say
from ladderbox.cli.play import edit, play
from ladderbox.cli.source import Source


class _Commands(TyperGroup):
    """Left to itself, typer would meet some errors by exiting with 1, which here is a proved no."""

    make_context = reporting_failures()(TyperGroup.make_context)
    invoke = reporting_failures()(TyperGroup.invoke)


app = typer.Typer(
    cls=_Commands,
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
    source: Annotated[
        Source,
        typer.Argument(
            parser=Source, metavar="FILE|DIR|CODE", help="A level, a pack, a folder, or a share code."
        ),
    ],
) -> None:
    """Play a level, a pack or a folder of levels. A file that changes on disk is reloaded."""
    play(source)


@app.command("edit")
def edit_command(
    source: Annotated[
        Source | None, typer.Argument(parser=Source, metavar="[FILE|CODE]", help="It need not exist yet.")
    ] = None,
) -> None:
    """Open the editor."""
    edit(source)


for command in (
    check.check,
    solve.solve,
    analyze.analyze,
    replay.replay,
    render.render,
    generate.generate,
    share.share,
    pack.pack,
    unpack.unpack,
    web.web,
):
    app.command()(command)
app.command("import")(import_map.import_map)

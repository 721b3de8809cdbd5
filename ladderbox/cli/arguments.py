"""Arguments that several commands take."""

from typing import Annotated

import typer

from ladderbox.cli.source import Source

LevelArgument = Annotated[
    Source,
    typer.Argument(
        parser=Source, metavar="FILE|CODE", help="A level file, or a share code.", show_default=False
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]

"""Arguments that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

LevelArgument = Annotated[Path, typer.Argument(metavar="FILE", help="A level file.", show_default=False)]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]

"""`ladderbox import`."""

from pathlib import Path
from typing import Annotated

import typer

from ladderbox.cli.arguments import JsonOption
from ladderbox.cli.output import say, say_json, write_output
from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.levels.tiled import importing
from ladderbox.levels.writing import dumps
from ladderbox.platformer.tiles import Tile


def import_map(
    tiled_map: Annotated[
        Path, typer.Argument(metavar="MAP", help="A .tmx, .tmj or .json map.", show_default=False)
    ],
    output: Annotated[Path, typer.Option("--output", "-o", help="The level file to write.")],
    layer: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=TILE",
            help=f"What a layer's tiles are, if they have no class: {', '.join(importing.TILE_NAMES)}.",
        ),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Make a side level from a Tiled map, and list what was left out."""
    found = importing.import_map(tiled_map, dict(map(_layer_and_tile, layer or ())))
    write_output(output, dumps(found.level).encode())
    if as_json:
        say_json({"file": str(output), "size": found.size, "left_out": found.left_out, "lacks": found.lacks})
        return
    say(f"{output}: a side level of {found.size[0]} x {found.size[1]}")
    for line in found.left_out:
        say(f"  left out, in {line}")
    if found.lacks:
        say(f"It has no {' and no '.join(found.lacks)} yet. Finish it with: ladderbox edit {output}")


def _layer_and_tile(argument: str) -> tuple[str, Tile]:
    # A layer's name may have an "=" in it, and the plank's mark is one.
    name, _, word = argument[:-1].rpartition("=")
    word += argument[-1:]
    if not name:
        raise PuzzleError(Problem("--layer", f"found {argument!r}", "write NAME=TILE, as in Platforms=stone"))
    return name, importing.required_tile("--layer", word)

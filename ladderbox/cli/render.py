"""`ladderbox render`."""

import io
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ladderbox.cli.arguments import LevelArgument
from ladderbox.core.errors import Problem, PuzzleError, blaming
from ladderbox.core.space import parse_presses

# Pillow holds every frame of a GIF in memory, at a byte to a pixel.
_MOST_GIF_PIXELS = 1_500_000_000
_FRAMES_PER_PRESS = 25


class View(StrEnum):
    ISO = "iso"
    SIDE = "side"


def render(
    file: LevelArgument,
    output: Annotated[Path, typer.Option("--output", "-o", help="A .png or .gif file to write.")],
    moves: Annotated[
        str | None, typer.Option(help="A PNG shows where they end. A GIF plays them, or the stored solution.")
    ] = None,
    view: Annotated[View, typer.Option(case_sensitive=False, help="From a corner or the side.")] = View.ISO,
    turn: Annotated[int, typer.Option(min=0, max=3, help="Quarter turns of the camera.")] = 0,
    width: Annotated[int, typer.Option(min=16, max=4096, help="In pixels.")] = 800,
    height: Annotated[int, typer.Option(min=16, max=4096, help="In pixels.")] = 600,
) -> None:
    """Draw a level as a picture, or its moves as an animation. Needs no display."""
    from ladderbox.levels.loader import load
    from ladderbox.levels.writing import write_file
    from ladderbox.scene.pictures import Studio, save_gif
    from ladderbox.scene.projector import Viewpoint
    from ladderbox.scene.themes import theme_named

    kind = output.suffix.lower()
    if kind not in (".png", ".gif"):
        raise PuzzleError(Problem("", "the name must end in .png or .gif"), source=str(output))
    puzzle = load(file)
    if kind == ".gif" and moves is None and (moves := puzzle.solution) is None:
        raise PuzzleError(
            Problem("", "there is no stored solution to animate; give --moves"), source=str(file)
        )
    with blaming("--moves"):
        presses = parse_presses(moves or "")
        most = _MOST_GIF_PIXELS // (width * height * _FRAMES_PER_PRESS)
        if kind == ".gif" and len(presses) > most:
            raise PuzzleError(Problem("", f"over the limit of {most} presses for a GIF of this size"))

    board = puzzle.start if kind == ".gif" else puzzle.start.after(moves or "")
    studio = Studio(board, theme_named(puzzle.theme), Viewpoint(turn, view is View.SIDE), (width, height))
    picture = io.BytesIO()
    if kind == ".gif":
        save_gif(studio.film(presses), picture)
    else:
        studio.still().save(picture, "PNG")
    write_file(output, picture.getvalue())

"""`ladderbox render`."""

import io
import math
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ladderbox.api.pack_sheets import SECONDS_FOR_PARS, sheet_of
from ladderbox.cli.arguments import LevelArgument
from ladderbox.cli.output import write_output
from ladderbox.cli.searching import showing_progress
from ladderbox.core.errors import Problem, PuzzleError, errors_from
from ladderbox.levels.files import require_writable
from ladderbox.levels.packs.pack import Pack
from ladderbox.scene.offline.rendering import gif_of, png_of
from ladderbox.scene.projection import Viewpoint
from ladderbox.search.budget import Budget
from ladderbox.search.reasons import Unit, WorkDone


class ViewName(StrEnum):
    """The values of --view."""

    ISO = "iso"
    SIDE = "side"
    TOP = "top"


def render(
    file: LevelArgument,
    output: Annotated[Path, typer.Option("--output", "-o", help="A .png or .gif file to write.")],
    moves: Annotated[
        str | None, typer.Option(help="A PNG shows where they end. A GIF plays them, or the stored solution.")
    ] = None,
    view: Annotated[
        ViewName, typer.Option(case_sensitive=False, help="From a corner, the side or the top.")
    ] = ViewName.ISO,
    turn: Annotated[int, typer.Option(min=0, max=3, help="Quarter turns of the camera.")] = 0,
    width: Annotated[
        int | None, typer.Option(min=16, max=4096, help="In pixels. Default: 800, or what a pack needs.")
    ] = None,
    height: Annotated[
        int | None, typer.Option(min=16, max=4096, help="In pixels. Default: 600, or what a pack needs.")
    ] = None,
) -> None:
    """Draw a level as a picture, its moves as an animation, or a pack as a sheet. Needs no display."""
    kind = output.suffix.lower()
    if kind not in (".png", ".gif"):
        raise PuzzleError(Problem("", "the name must end in .png or .gif"), source=str(output))
    level, viewpoint = file.open(), Viewpoint.named(view, turn)
    require_writable(output)
    if isinstance(level, Pack):
        if kind == ".gif" or moves:
            text = "a pack is drawn as one .png, with no --moves"
            raise PuzzleError(Problem("", text, "to animate one of its levels, unpack it"), source=str(file))
        with showing_progress(output, Budget(SECONDS_FOR_PARS)) as budget, errors_from(str(file)):
            sheet_of(level, viewpoint, width, height, budget).save(png := io.BytesIO(), "PNG")
        write_output(output, png.getvalue())
        return
    # A mistake in the stored solution is the file's, and not the flag's.
    whose_moves = str(file) if moves is None else "--moves"
    if kind == ".gif" and moves is None and (moves := level.solution) is None:
        raise PuzzleError(
            Problem("", "there is no stored solution to animate; give --moves, or run check --write"),
            source=str(file),
        )
    size = width or 800, height or 600
    with errors_from(whose_moves):
        if kind == ".png":
            picture = png_of(level, moves or "", viewpoint, size)
        else:
            with showing_progress(output, Budget(math.inf)) as budget:
                picture = gif_of(
                    level,
                    moves or "",
                    viewpoint,
                    size,
                    lambda n: budget.progress(WorkDone(Unit.FRAMES, n)),
                )
    write_output(output, picture)

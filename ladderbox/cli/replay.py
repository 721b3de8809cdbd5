"""`ladderbox replay`."""

from typing import TYPE_CHECKING, Annotated

import typer

from ladderbox.cli.arguments import JsonOption, LevelArgument
from ladderbox.cli.output import say, say_json
from ladderbox.core.errors import blaming

if TYPE_CHECKING:
    from ladderbox.core.board import Board


def replay(
    file: LevelArgument,
    moves: Annotated[str, typer.Argument(metavar="MOVES", help='Presses, such as "NEES".')],
    as_json: JsonOption = False,
) -> None:
    """Print the board after some moves."""
    from ladderbox.levels.loader import load

    start = load(file).start
    with blaming("MOVES"):
        board = start.after(moves)
    if as_json:
        say_json({"won": board.won, "crates": sorted(board.crates), "gold": sorted(board.gold)})
    else:
        say(_drawn(board))


def _drawn(board: "Board") -> str:
    """The layers side by side, as many to a line as a terminal holds."""
    from ladderbox.levels.puzzle_file import layers_of

    layers = layers_of(board)
    width = max(board.room.size[0], 4) + 3
    lines, count = [], max(1, 80 // width)
    for first in range(0, len(layers), count):
        columns = [[f"y={y}", *layers[y]] for y in range(first, min(first + count, len(layers)))]
        lines += ["".join(text.ljust(width) for text in row).rstrip() for row in zip(*columns, strict=True)]
        lines.append("")
    return "\n".join([*lines, "Won." if board.won else "Not won."])

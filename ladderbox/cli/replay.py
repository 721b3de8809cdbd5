"""`ladderbox replay`."""

from functools import singledispatch
from typing import Annotated

import typer

from ladderbox.cli.arguments import JsonOption, LevelArgument
from ladderbox.cli.output import say, say_json
from ladderbox.core.board import Board
from ladderbox.core.errors import Problem, PuzzleError, errors_from
from ladderbox.core.layers import layers_of
from ladderbox.core.words import counted
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel, rows_of
from ladderbox.platformer.climb import AXES, can_wake, lane_course
from ladderbox.platformer.course import Course
from ladderbox.platformer.replay import parse_replay
from ladderbox.platformer.replaying import play
from ladderbox.platformer.tuning import HEIGHT, TILE
from ladderbox.platformer.world import World

_CANNOT_WAKE = Problem("", "this needs a climb puzzle, with the gold box in it and no crate on top")


def replay(
    file: LevelArgument,
    words: Annotated[
        list[str], typer.Argument(metavar="MOVES", help='Such as "NEES", or "right:30 jump:12".')
    ],
    axis: Annotated[
        str | None, typer.Option(metavar="x|z", help="With --climb: the lane's direction.")
    ] = None,
    climb: Annotated[
        str | None, typer.Option(help="Then wake the gold box, and replay these buttons.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Print the board after some moves."""

    level, moves = file.load(), " ".join(words)
    _replay(level, moves, axis, climb, as_json)


@singledispatch
def _replay(level: Level, moves: str, axis: str | None, climb: str | None, as_json: bool) -> None:
    raise NotImplementedError


@_replay.register
def _replay_puzzle(level: Puzzle, moves: str, axis: str | None, climb: str | None, as_json: bool) -> None:
    with errors_from("MOVES"):
        board = level.start.after(moves)
    if climb is not None:
        with errors_from("--climb"):
            _replay_buttons(_lane(board, axis), climb, as_json)
    elif as_json:
        say_json({"won": board.won, "crates": sorted(board.crates), "gold": sorted(board.gold)})
    else:
        say(_board_text(board))


@_replay.register
def _replay_side_level(
    level: SideLevel, moves: str, axis: str | None, climb: str | None, as_json: bool
) -> None:
    if climb is not None:
        raise PuzzleError(_CANNOT_WAKE, source="--climb")
    with errors_from("MOVES"):
        _replay_buttons(level.start, moves, as_json)


def _lane(board: Board, axis: str | None) -> Course:
    if not can_wake(board):
        raise PuzzleError(_CANNOT_WAKE)
    if axis is None or axis.lower() not in AXES:
        raise PuzzleError(Problem("", "say which way the lane runs, with --axis x or --axis z"))
    return lane_course(board, AXES[axis.lower()])


def _replay_buttons(course: Course, moves: str, as_json: bool) -> None:

    world = World(course)
    hero = world.hero
    ticks = [
        {"x": hero.x / TILE, "y": hero.y / TILE, "state": hero.state, "hurt": hero.hurt > 0}
        for _ in play(world, parse_replay(moves))
    ]
    if as_json:
        say_json({"won": world.won, "ticks": ticks})
        return
    column = hero.x // TILE
    first = max(0, min(column - 50, course.width - 100))
    for row in rows_of(world.terrain.grid, (column, (hero.y + HEIGHT // 2) // TILE)):
        say(row[first : first + 100])
    place = f"x {hero.x / TILE:.2f}, y {hero.y / TILE:.2f}, {hero.state}{', hurt' if hero.hurt > 0 else ''}"
    say(f"\nAfter {counted(len(ticks), 'tick')}: {place}. {'Won.' if world.won else 'Not won.'}")


def _board_text(board: Board) -> str:
    """Return a board as text: its layers side by side, as many to a line as a terminal holds."""

    layers = layers_of(board.grid())
    width = max(board.room.size[0], 4) + 3
    lines, count = [], max(1, 80 // width)
    for first in range(0, len(layers), count):
        columns = [[f"y={y}", *layers[y]] for y in range(first, min(first + count, len(layers)))]
        lines += ["".join(text.ljust(width) for text in row).rstrip() for row in zip(*columns, strict=True)]
        lines.append("")
    return "\n".join([*lines, "Won." if board.won else "Not won."])

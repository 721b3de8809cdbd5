"""`ladderbox replay`."""

from collections.abc import Mapping
from typing import Annotated

import typer

from ladderbox.cli.arguments import JsonOption, LevelArgument
from ladderbox.cli.output import say, say_json
from ladderbox.cli.trace import trace_json, trace_text
from ladderbox.core.board import Board
from ladderbox.core.errors import Problem, PuzzleError, errors_from
from ladderbox.core.words import counted
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel, rows_of
from ladderbox.platformer.course import Course
from ladderbox.platformer.replay import parse_replay, play
from ladderbox.platformer.side_run import SideRun
from ladderbox.platformer.tuning import HEIGHT, TILE
from ladderbox.platformer.walking.lanes import AXES, lane_course, walking_grid
from ladderbox.platformer.walking.walks import NO_FLIGHT, climb_of, walks_of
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
    trace: Annotated[bool, typer.Option("--trace", help="Also print every tick.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Print the board after some moves."""
    level, moves = file.load(), " ".join(words)
    if isinstance(level, SideLevel):
        if climb is not None:
            raise PuzzleError(_CANNOT_WAKE, source="--climb")
        with errors_from("MOVES"):
            _replay_buttons(level.start, moves, trace, as_json, {})
        return
    assert isinstance(level, Puzzle)
    with errors_from("MOVES"):
        board = level.start.after(moves)
    traced = {"trace": list(trace_json(level.start, moves))} if trace and as_json else {}
    if trace and not as_json:
        for text in trace_text(level.start, moves):
            say(*text.split("\n"))
    if climb is not None:
        with errors_from("--climb"):
            _replay_buttons(_lane(board, axis), climb, trace, as_json, traced)
    elif as_json:
        keys = {"won": board.won, "crates": sorted(board.crates), "gold": sorted(board.gold)}
        say_json({**keys, "boxes": [[*cell, mark] for cell, mark in board.boxes.items()], **traced})
    else:
        say(*str(board).split("\n"), "", _outcome(board))


def _outcome(board: Board) -> str:
    if board.won:
        return "Won."
    if climb := climb_of(board):
        along = climb.lane.axis_name
        return f"Not won yet, but the gold box can wake and climb out along {along}: see --axis and --climb."
    if board.room.free_exit and walks_of(board):
        return f"Not won yet. For a climb: {NO_FLIGHT}."
    return "Not won."


def _lane(board: Board, axis: str | None) -> Course:
    if not (board.room.free_exit and board.can_wake):
        raise PuzzleError(_CANNOT_WAKE)
    if axis is None or axis.lower() not in AXES:
        raise PuzzleError(Problem("", "say which way the lane runs, with --axis x or --axis z"))
    return lane_course(walking_grid(board), min(board.gold), AXES[axis.lower()])


def _replay_buttons(
    course: Course, moves: str, trace: bool, as_json: bool, keys: Mapping[str, object]
) -> None:
    world = World(course)
    hero, run = world.hero, SideRun(world)
    ticks = []
    for _ in play(world, parse_replay(moves)):
        if as_json:
            ticks.append({"x": run.x, "y": run.y, "state": run.state, "hurt": run.hurt})
        elif trace:
            say(f"tick {run.ticks}: {_place(run)}")
    if as_json:
        say_json({"won": run.won, "ticks": ticks, **keys})
        return
    column = hero.x // TILE
    first = max(0, min(column - 50, course.width - 100))
    for row in rows_of(world.terrain.grid, (column, (hero.y + HEIGHT // 2) // TILE)):
        say(row[first : first + 100])
    say("", f"After {counted(run.ticks, 'tick')}: {_place(run)}. {'Won.' if run.won else 'Not won.'}")


def _place(run: SideRun) -> str:
    return f"x {run.x:.2f}, y {run.y:.2f}, {run.state}{', hurt' if run.hurt else ''}"

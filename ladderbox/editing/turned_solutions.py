"""A solution as it is once its level has been turned, mirrored or moved."""

from collections.abc import Callable
from functools import singledispatch

from ladderbox.core.moves import Move, Walk, parse_moves, written
from ladderbox.core.space import Cell, Direction, Size, beside, mirrored_cell, turned_cell
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.platformer.buttons import GRAPPLE, LEFT, RIGHT, ROLL, across
from ladderbox.platformer.course import Ability, Course
from ladderbox.platformer.replay import Goto, Hold, parse_replay

# These follow `Board.turned` and `Board.mirrored`.
_TURN, _MIRROR = str.maketrans("NESW", "ESWN"), str.maketrans("NESW", "WSEN")
# This is less than the smallest length in the world, but it decides which tile a click is in.
_HAIR = 0.0001
_GOES_THE_WAY_FACED = {Ability.ROLL: ROLL, Ability.GRAPPLE: GRAPPLE}


def turned_moves(moves: str, size: Size) -> str:
    """Return the moves that do the same once a room of this size has been turned."""
    return _rearranged(moves, _TURN, lambda bed: turned_cell(bed, size))


def mirrored_moves(moves: str) -> str:
    return _rearranged(moves, _MIRROR, mirrored_cell)


def shifted_moves(moves: str, shift: Cell) -> str:
    return _rearranged(moves, {}, lambda bed: beside(bed, shift))


def shifted_replay(replay: str, x: int, y: int) -> str:
    """Return the replay that does the same once everything in its level has been moved."""
    steps = parse_replay(replay)
    if not (x or y) or all(isinstance(step, Hold) for step in steps):
        return replay
    moved = (
        Goto(max(0, step.x + x), max(0, step.y + y)) if isinstance(step, Goto) else step for step in steps
    )
    return " ".join(map(str, moved))


def _rearranged(moves: str, presses: dict[int, int], beds: Callable[[Cell], Cell]) -> str:
    def image(move: Move) -> Move:
        if isinstance(move, Direction):
            return Direction[move.name.translate(presses)]
        # A bed that a resize has cut off has no image, and the walk to it fails either way.
        return Walk(beds(move.bed)) if move.bed and min(beds(move.bed)) >= 0 else move

    return written(map(image, parse_moves(moves)))


def mirrored_replay(replay: str, course: Course) -> str:
    """Return the replay that does the same in the mirror image of a course."""
    steps = [_mirrored_step(step, course.width) for step in parse_replay(replay)]
    return " ".join(map(str, _facing_left(steps, course)))


@singledispatch
def images_of_solution(level: Level) -> set[str]:
    """Return a level's solution, and what any turning and mirroring of the level would make of it."""
    raise NotImplementedError


@images_of_solution.register
def _images_of_presses(puzzle: Puzzle) -> set[str]:
    images, size = [puzzle.solution or ""], puzzle.start.size
    for _ in range(3):
        images.append(turned_moves(images[-1], size))
        size = size[2], size[1], size[0]
    return {*images, *map(mirrored_moves, images)}


@images_of_solution.register
def _images_of_replay(level: SideLevel) -> set[str]:
    once = mirrored_replay(level.solution or "", level.start)
    return {level.solution or "", once, mirrored_replay(once, level.start)}


def _mirrored_step(step: Hold | Goto, width: int) -> Hold | Goto:
    if isinstance(step, Hold):
        return step._replace(buttons=step.buttons ^ (LEFT | RIGHT) if across(step.buttons) else step.buttons)
    # A click on the line between two tiles is in the right one, so its image must be in the left one.
    x = min(max(0, step.x), width - _HAIR)
    nudged = x % 1 == 0 or round(x + _HAIR, 6) % 1 == 0
    return step._replace(x=max(0, width - x - _HAIR * nudged))


def _facing_left(steps: list[Hold | Goto], course: Course) -> list[Hold | Goto]:
    """Add Left to a roll or a throw that comes before any steering, since the hero starts facing right."""
    aimed = sum(button for ability, button in _GOES_THE_WAY_FACED.items() if ability in course.abilities)
    for index, step in enumerate(steps):
        if isinstance(step, Goto) or (step.ticks and across(step.buttons)):
            break
        if step.ticks and step.buttons & aimed:
            rest = [step._replace(ticks=step.ticks - 1)] * (step.ticks > 1)
            return [*steps[:index], Hold(step.buttons & ~RIGHT | LEFT, 1), *rest, *steps[index + 1 :]]
    return steps

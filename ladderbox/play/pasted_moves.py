"""Reading a solution that a player has pasted, and saying why it does not fit if it does not."""

import re
import unicodedata
from functools import singledispatch

from ladderbox.core.checks import Check
from ladderbox.core.errors import Problem, PuzzleError
from ladderbox.core.moves import OUT, Move, Walk, parse_moves, written
from ladderbox.core.words import counted
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.platformer.replay import parse_replay, play, write_replay
from ladderbox.platformer.walking.walks import climb_of, require_walk
from ladderbox.platformer.world import World
from ladderbox.search.budget import Budget, GaveUpError

_LONGEST = 100_000
# The game stands still while the moves are tried. A bundled level's take a small part of this.
_SECONDS = 3
# Chat and mail add quotation marks, marks of emphasis and invisible breaks.
_DECORATION = re.compile(r"""["'`*|>\u00ab\u00bb\u2018-\u201f\u00ad\u200b-\u200f\u2060\ufeff]""")
_LABEL = re.compile(r"\A\s*(solution|moves|replay)\s*:", re.IGNORECASE)
# A comma inside a walk's brackets is a part of the walk.
_WALK_OR_SEPARATOR = re.compile(r"(\([^()]*\))|[,;-]")
_AFTER_A_STEP = re.compile(r"(?<=[0-9])\s*[,;]\s*(?=[a-z])", re.IGNORECASE)
_STEP = re.compile(r"[a-z]\s*:\s*[0-9]", re.IGNORECASE)
_PERHAPS = "The solution may be cut short, or be for another level."


def winning_moves(level: Level, pasted: str) -> str:
    """Return the moves in some pasted text, as far as their win and ready to be watched.

    Raise PuzzleError, with the cause, if they cannot be read or do not win from the level's start.
    """
    if len(pasted) > _LONGEST:
        raise _refusal(f"it is over the limit of {_LONGEST:,} characters for a solution")
    text = _LABEL.sub("", _DECORATION.sub("", unicodedata.normalize("NFKC", pasted))).strip()
    if not (text := text.rstrip(".,;!")):
        raise _refusal("the clipboard has no moves or share code on it")
    try:
        return _tried(level, text, Budget(_SECONDS).check)
    except GaveUpError:
        raise _refusal(f"these moves take more than {_SECONDS} seconds to try") from None


@singledispatch
def _tried(level: Level, text: str, check: Check) -> str:
    raise NotImplementedError


@_tried.register
def _presses_and_walks(level: Puzzle, text: str, check: Check) -> str:
    if _STEP.search(text):
        raise _refusal("this is a side level's replay; a room takes presses, such as NEES")
    # Each separator becomes one space, so that an error still counts the letters rightly.
    moves = parse_moves(_WALK_OR_SEPARATOR.sub(lambda match: match[1] or " ", text))
    board, idle = level.start, ""
    made: list[Move] = []
    for number, move in enumerate(moves, 1):
        check()
        # A climb is not written as a move, but people add it.
        if board.won or (move == OUT and board.room.free_exit):
            break
        if isinstance(move, Walk):
            require_walk(board, move, f"move {number}", check)
        elif not board.can_move(move):
            idle = idle or f"Move {number}, {move.name}, moves nothing. "
            continue
        board = board.made(move)
        made.append(move)
    if board.won or climb_of(board, check):
        return written(made)
    outcome = "no window can be climbed to" if board.room.free_exit else "the room is not won"
    raise _refusal(f"after {counted(len(moves), 'move')} from the start, {outcome}. {idle}{_PERHAPS}")


@_tried.register
def _buttons(level: SideLevel, text: str, check: Check) -> str:
    if re.fullmatch(r"(?:[nesw\s,;-]|\([^()]*\))+", text, re.IGNORECASE):
        raise _refusal("these are a room's moves; a side level takes steps, such as right:30 jump:12")
    world = World(level.start)
    # A click becomes the buttons that it presses, since only those can be played back.
    held = [world.hero.held for _ in play(world, parse_replay(_AFTER_A_STEP.sub(" ", text)), check)]
    if not world.won:
        raise _refusal(f"the replay ends before the gold box reaches a window. {_PERHAPS}")
    return write_replay(held)


def _refusal(text: str) -> PuzzleError:
    return PuzzleError(Problem("", text))

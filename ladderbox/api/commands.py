"""The commands as functions. Their flags are keywords, and they print nothing."""

import math
import os
from collections.abc import Iterable
from dataclasses import replace
from numbers import Real
from pathlib import Path
from typing import Any, overload

from PIL import Image

from ladderbox.api.checking import Checked, CheckedPack, bad_input, outcome
from ladderbox.api.graph_picture import graph_png
from ladderbox.api.pack_sheets import SECONDS_FOR_PARS, sheet_of
from ladderbox.api.projector import checked_view
from ladderbox.core.errors import Problem, PuzzleError, require_type, whole_number
from ladderbox.core.space import Size
from ladderbox.levels.board import Board
from ladderbox.levels.files import replace_file, require_writable
from ladderbox.levels.level import Level
from ladderbox.levels.packs.pack import BadLevel, Pack
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.scene.offline.rendering import picture_of, route_png
from ladderbox.search.advice import solve_after
from ladderbox.search.analysis import analyze_level
from ladderbox.search.budget import (
    DEFAULT_MEGABYTES,
    DEFAULT_POSITIONS,
    DEFAULT_SECONDS,
    Budget,
    GaveUpError,
    reason_of,
)
from ladderbox.search.generating import generator
from ladderbox.search.generating.generator_spec import GeneratorSpec
from ladderbox.search.graph import Graph
from ladderbox.search.reports import PuzzleReport, SideReport
from ladderbox.search.result import Result


def solve(
    puzzle: Level | Board,
    *,
    after: str = "",
    seconds: float = DEFAULT_SECONDS,
    positions: int = DEFAULT_POSITIONS,
    megabytes: float = DEFAULT_MEGABYTES,
) -> Result:
    """Find the shortest solution of a puzzle or a board, first in N, E, S, W order, or a side level's route.

    With `after`, it solves from where those moves lead, and if that is lost, `lost_by` says which lost it.
    The other keywords are its budget. If one runs out, the result's status is "gave_up".
    """
    return solve_after(_as_level(puzzle), after, _budget(seconds, positions, megabytes))


@overload
def analyze(
    level: Puzzle | Board,
    *,
    seconds: float = ...,
    positions: int = ...,
    megabytes: float = ...,
    picture: str | os.PathLike[str] | None = ...,
) -> PuzzleReport: ...
@overload
def analyze(
    level: SideLevel,
    *,
    seconds: float = ...,
    positions: int = ...,
    megabytes: float = ...,
    picture: str | os.PathLike[str] | None = ...,
) -> SideReport: ...
@overload
def analyze(
    level: Pack, *, seconds: float = ..., positions: int = ..., megabytes: float = ...
) -> list[PuzzleReport | SideReport | Checked]: ...
def analyze(
    level: Level | Board | Pack,
    *,
    seconds: float = DEFAULT_SECONDS,
    positions: int = DEFAULT_POSITIONS,
    megabytes: float = DEFAULT_MEGABYTES,
    picture: str | os.PathLike[str] | None = None,
) -> PuzzleReport | SideReport | list[PuzzleReport | SideReport | Checked]:
    """Report on a level: par, catches and needless pieces; or a route and the abilities that it needs.

    The budget is as in `solve`. `picture` names a .png file in which to draw a room's positions, or a route.
    """
    require_type("picture", picture, str | os.PathLike | None, "a path")
    if isinstance(level, Pack):
        return _pack_reports(level, _budget(seconds, positions, megabytes), picture)
    subject, path = _as_level(level), None if picture is None else Path(picture)
    found, png = analyzed(subject, _budget(seconds, positions, megabytes), path)
    if path and png:
        replace_file(path, png)
    return found


def analyzed(
    level: Level, budget: Budget, picture: Path | None, flag: str = "picture"
) -> tuple[PuzzleReport | SideReport, bytes | None]:
    """Analyze a level, and draw its picture if one is asked for. `flag` names that argument in a message."""
    if picture and picture.suffix.lower() != ".png":
        raise PuzzleError(Problem(flag, "give a name that ends in .png"))
    if picture:
        require_writable(picture)
    found = analyze_level(level, budget)
    if picture and isinstance(level, SideLevel) and isinstance(found, SideReport):
        return found, route_png(level, found.reachable or [], found.path)
    if picture and isinstance(level, Puzzle) and isinstance(found, PuzzleReport):
        try:
            return found, graph_png(Graph(level.start, budget), found)
        except (GaveUpError, MemoryError) as error:
            return replace(found, cut_short=str(reason_of(error))), None
    return found, None


def generate(
    *,
    size: Size | str | None = None,
    crates: int | None = None,
    min_par: int | None = None,
    max_par: int | None = None,
    require: Iterable[str] | str = (),
    force: Iterable[str] | str = (),
    catch: str | None = None,
    min_tries: int = 0,
    from_: Puzzle | Board | None = None,
    headroom: int | None = None,
    seed: int | None = None,
    seconds: float = 20,
    jobs: int = 2,
    iron: int = 0,
    clouds: int = 0,
    glue: int = 0,
    gates: int = 0,
    buttons: int = 0,
    beds: int = 0,
    targets: int = 0,
    gold: int = 1,
) -> Puzzle:
    """Make a puzzle, with its solution and par. The same seed gives the same puzzle.

    By default it is 6 x 6 x 6, with 3 crates. `min_par` is 10 unless given, or `max_par` if that is lower.
    `require` names mechanics that the solution must use, such as "ride", and `force` events that no
    solution can avoid, such as "gold.ride". `catch` is a milestone at which it must have a catch, and then
    there are 2 crates by default. `min_tries` is the fewest blind tries.
    `from_` is a room whose pieces stay, to build round.
    Raise PuzzleError if no such room can exist, and GaveUpError if none is found within `seconds`.
    """
    options = {name: value for name, value in locals().items() if name not in ("seconds", "jobs")}
    spec = GeneratorSpec.from_options(**options)
    return generator.generate(spec, _budget(seconds), whole_number("jobs", jobs, 1, 64))


@overload
def check(
    level: Level | Board | BadLevel, *, seconds: float = ..., positions: int = ..., megabytes: float = ...
) -> Checked: ...
@overload
def check(
    level: Pack, *, seconds: float = ..., positions: int = ..., megabytes: float = ...
) -> CheckedPack: ...
def check(
    level: Level | Board | BadLevel | Pack,
    *,
    seconds: float = DEFAULT_SECONDS,
    positions: int = DEFAULT_POSITIONS,
    megabytes: float = DEFAULT_MEGABYTES,
) -> Checked | CheckedPack:
    """Prove that a level can be won, and that what it says of itself is true. For a pack, return a list.

    Either result is true only if all is well, so `assert check(level)` works. Each level has its own budget.
    """
    limits = _budget(seconds, positions, megabytes)
    if isinstance(level, Pack):
        return CheckedPack(
            outcome(level.name_of(index), each, replace(limits)) for index, each in enumerate(level.levels)
        )
    subject = level if isinstance(level, BadLevel) else _as_level(level, unfinished=True)
    return outcome(subject.title, subject, limits)


def render(
    level: Level | Board | Pack,
    *,
    moves: str = "",
    view: str = "iso",
    turn: int = 0,
    width: int | None = None,
    height: int | None = None,
) -> Image.Image:
    """Return a Pillow image of a level or a board after `moves`, or a pack's contact sheet, with no display.

    `view`, `turn`, `width` and `height` are as for `Projector`. A side level is always seen from the side.
    By default a picture is 800 x 600, and a sheet is as large as its levels need, up to 4096 each way.
    """
    require_type("moves", moves, str, "text")
    viewpoint, size = checked_view(
        view, turn, 800 if width is None else width, 600 if height is None else height
    )
    if not isinstance(level, Pack):
        return picture_of(_as_level(level, unfinished=True), moves, viewpoint, size)
    if moves:
        raise PuzzleError(Problem("moves", "they are for one level, and this is a pack"))
    return sheet_of(level, viewpoint, width and size[0], height and size[1], Budget(SECONDS_FOR_PARS))


def _pack_reports(pack: Pack, limits: Budget, picture: object) -> list[PuzzleReport | SideReport | Checked]:
    """Return each level's report, within a budget of its own, or what is wrong with it."""
    if picture is not None:
        raise PuzzleError(Problem("picture", "it draws one level, and this is a pack"))
    return [
        bad_input(pack.name_of(index), level.error.problems)
        if isinstance(level, BadLevel)
        else analyze_level(level, replace(limits))
        for index, level in enumerate(pack.levels)
    ]


def _as_level(level: Any, unfinished: bool = False) -> Level:
    """Return an argument as a level. A side level with no start, as a map may give, must be `unfinished`."""
    if isinstance(level, Pack):
        raise TypeError("the first argument must be one level, not a Pack; take each of pack.levels")
    if isinstance(level, BadLevel):
        raise PuzzleError(*level.error.problems)
    require_type("the first argument", level, Level | Board, "a level or a board, such as load() returns")
    checked: Level = Puzzle(level) if isinstance(level, Board) else level
    return checked.finished() if isinstance(checked, SideLevel) and not unfinished else checked


def _budget(seconds: Any, positions: Any = DEFAULT_POSITIONS, megabytes: Any = DEFAULT_MEGABYTES) -> Budget:
    # This is more than any search can reach, and unlike infinity it can be rounded.
    most = 2**40
    for name, value in ("seconds", seconds), ("positions", positions), ("megabytes", megabytes):
        require_type(name, value, Real, "a number")
        if math.isnan(min(value, most)):
            raise PuzzleError(Problem(name, "found nan; expected a number"))
    return Budget(min(seconds, most), int(max(0, min(positions, most))), max(0, min(megabytes, most)))

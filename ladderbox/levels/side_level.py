"""A side level: a level that starts as a course for the platformer's hero."""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import dropwhile
from typing import Any, ClassVar, Self

from ladderbox.core.errors import Problem, PuzzleError, require_type, whole_number
from ladderbox.core.grid import Grid
from ladderbox.levels.level import Level
from ladderbox.levels.limits import LARGEST_SIDE_LEVEL, MOST_PLATFORMS, MOST_SECONDS
from ladderbox.platformer.course import Ability, Course
from ladderbox.platformer.hero import Hero
from ladderbox.platformer.navigation.settling import start_is_unsafe
from ladderbox.platformer.platforms import PlatformState
from ladderbox.platformer.replay import Hold, parse_replay, replayed
from ladderbox.platformer.side_run import SideRun
from ladderbox.platformer.terrain import overlaps
from ladderbox.platformer.tiles import START, TILES
from ladderbox.platformer.tuning import TICKS_PER_SECOND
from ladderbox.platformer.world import World

# A solution may be a machine's, with no slips in it.
_TARGET_MARGIN = 1.2
NO_START = Problem("rows", "there is no start", "add a g")


@dataclass(frozen=True, repr=False)
class SideLevel(Level):
    """A level to run and jump through. Get one from `load` or `loads`, and step through it with `play`.

    title, author, note, theme: as in its file, or "".
    hint: a sentence that the player can ask for, or "".
    solution: a replay that wins, such as "right:30 right+jump:12", or None.
    """

    mode: ClassVar[str] = "side"

    start: Course
    # This is the target in seconds, for a level that has come without its solution, as in a share code.
    seconds: int | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        super().__post_init__()
        require_type("start", self.start, Course, "a side level's start")
        parse_replay(self.solution or "")
        if self.seconds is not None:
            whole_number("seconds", self.seconds, 1, MOST_SECONDS)

    def play(self) -> SideRun:
        """Start a run, to be stepped a tick at a time."""
        return SideRun(World(self.start))

    def __repr__(self) -> str:
        return f"<SideLevel {self.title!r}, {self.start.width} x {self.start.height}>"

    @property
    def sandbox(self) -> bool:
        return not self.start.windows

    @cached_property
    def target(self) -> int | None:
        """The stored solution's time, with a margin, in whole seconds. One that clicks gives none."""
        if self.solution is None:
            return self.seconds and self.seconds * TICKS_PER_SECOND
        ticks = time_of(self.solution)
        return ticks and math.ceil(ticks * _TARGET_MARGIN / TICKS_PER_SECOND) * TICKS_PER_SECOND

    def without_solution(self) -> Self:
        return replace(self, solution=None, seconds=None)

    def without_spoilers(self) -> Self:
        """Return the level with the target that its solution sets, if that wins, in the solution's place."""
        if self.solution is None:
            return self
        seconds = self.target // TICKS_PER_SECOND if self.target and self.wins() else None
        return replace(self, solution=None, seconds=seconds)

    def with_run(self, replay: str) -> Self:
        """Return the level with a winning run as its solution, unless the stored one wins and is quicker."""
        old, new = time_of(self.solution or ""), time_of(replay)
        better = old is not None and (new is None or old <= new) and self.wins()
        return self if better else replace(self, solution=replay)

    def problems(self) -> list[Problem]:
        if not self.start.has_start:
            return [NO_START]
        hero = Hero.standing_in(self.start.start)
        if any(overlaps(PlatformState(platform, 0), hero.x, hero.y) for platform in self.start.platforms):
            return [Problem("platforms", "a platform starts on top of the hero", "move it, or the g")]
        return []

    def remarks(self) -> list[str]:
        course = self.start
        found = [] if course.windows else ["a sandbox: with no window it plays, and is never won"]
        has_anchors = any(tile.anchor and (course.grid.cells == tile.code).any() for tile in TILES)
        if has_anchors != (Ability.GRAPPLE in course.abilities):
            found.append("the grapple needs both its ability and an anchor (@ or o), and only one is here")
        if start_is_unsafe(course):
            found.append("the start is unsafe: a hero that is left there is soon hurt")
        return found

    def _score_keys(self) -> dict[str, Any]:
        return {"seconds": self.seconds if self.solution is None else None}

    def _wins(self, moves: str) -> bool:
        return replayed(self.start, moves).won

    def _start_keys(self) -> dict[str, Any]:
        course = self.start
        platforms = [
            {"path": each.path, "width": each.width, "speed": each.speed} for each in course.platforms
        ]
        return {
            "rows": rows_of(course.grid, course.start if course.has_start else None),
            "platforms": platforms or None,
            "abilities": [ability for ability in Ability if ability in course.abilities] or None,
        }


def time_of(replay: str) -> int | None:
    """Return a replay's ticks as the game's timer counts them, or None if it is empty or has a click."""
    steps = parse_replay(replay)
    holds = [step for step in steps if isinstance(step, Hold)]
    if not holds or len(holds) < len(steps):
        return None
    # The timer starts at the first button.
    return sum(hold.ticks for hold in dropwhile(lambda hold: not hold.buttons, holds))


def rows_of(grid: Grid, start: tuple[int, int] | None) -> list[str]:
    codes = grid.cells[:, :, 0].copy()
    if start:
        codes[start] = START.code
    return ["".join(TILES[code].mark for code in row) for row in codes.T[::-1].tolist()]


def refuse_too_large(key: str, width: float, height: float) -> None:
    if width > LARGEST_SIDE_LEVEL[0] or height > LARGEST_SIDE_LEVEL[1]:
        limit = " x ".join(map(str, LARGEST_SIDE_LEVEL))
        raise PuzzleError(
            Problem(key, f"the level is {width} x {height}, over the limit of {limit}; shrink it")
        )


def refuse_too_many_platforms(key: str, count: int) -> None:
    if count > MOST_PLATFORMS:
        raise PuzzleError(Problem(key, f"{count} platforms, over the limit of {MOST_PLATFORMS}; remove some"))

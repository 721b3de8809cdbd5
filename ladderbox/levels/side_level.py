"""A side level: a level that starts as a course for the platformer's hero."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import dropwhile
from typing import Any, ClassVar, Self

from ladderbox.core.errors import Problem, items_of, require_type, whole_number
from ladderbox.core.grid import Grid
from ladderbox.levels.level import Level
from ladderbox.levels.limits import MOST_SECONDS, NO_START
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


@dataclass(frozen=True, repr=False)
class SideLevel(Level):
    """A level to run and jump through. Get one from `load`, `loads` or `from_rows`, and `play` it.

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
            vars(self)["seconds"] = whole_number("seconds", self.seconds, 1, MOST_SECONDS)

    @classmethod
    def from_rows(cls, rows: Sequence[str] | str, **keys: Any) -> Self:
        """Return a side level from its rows of marks, the top one first, or from text with one to a line.

        Other keywords are as in a file: `platforms`, `abilities`, `title` and so on. Raise PuzzleError if it
        is malformed or unfinished.

        >>> SideLevel.from_rows(["...w", "g..#"], title="A step").rows
        ['...w', 'g..#']
        """
        # This needs pydantic, which the rules do without.
        from ladderbox.levels.side_file import fields_from_keys

        rows = rows.split() if isinstance(rows, str) else items_of("rows", rows, 'a list, such as ["g..w"]')
        return cls(**fields_from_keys(rows=rows, **keys)).finished()

    @property
    def rows(self) -> list[str]:
        """A new list of its rows of marks, the top one first, as in its file."""
        course = self.start
        return rows_of(course.grid, course.start if course.has_start else None)

    @property
    def platforms(self) -> list[dict[str, Any]]:
        """A new list of its moving platforms, each with a `path`, a `width` and a `speed`, as in its file."""
        return [
            {"path": [list(point) for point in each.path], "width": each.width, "speed": each.speed}
            for each in self.start.platforms
        ]

    @property
    def abilities(self) -> list[str]:
        """A new list of the hero's abilities, such as "double_jump", as in its file."""
        return [ability.value for ability in Ability if ability in self.start.abilities]

    def play(self) -> SideRun:
        """Start a run, to be stepped a tick at a time."""
        return SideRun(World(self.finished().start))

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
        return {"rows": self.rows, "platforms": self.platforms or None, "abilities": self.abilities or None}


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

"""A side level: its course, and what its author says about it."""

from dataclasses import dataclass

from ladderbox.core.errors import Problem
from ladderbox.platformer.course import Ability, Course
from ladderbox.platformer.hero import Hero
from ladderbox.platformer.platforms import Slab
from ladderbox.platformer.terrain import overlaps
from ladderbox.platformer.tiles import TILES


@dataclass(frozen=True)
class SideLevel:
    start: Course
    title: str = ""
    author: str = ""
    note: str = ""
    theme: str = ""
    solution: str | None = None
    schema: str = ""

    @property
    def sandbox(self) -> bool:
        return not self.start.windows


def unfinished(level: SideLevel) -> list[Problem]:
    hero = Hero.standing_in(level.start.start)
    if any(overlaps(Slab(platform, 0), hero.x, hero.y) for platform in level.start.platforms):
        return [Problem("platforms", "a platform starts on top of the hero; move it, or the g")]
    return []


def remarks(level: SideLevel) -> list[str]:
    course = level.start
    found = [] if course.windows else ["a sandbox: with no window it plays, and is never won"]
    has_anchors = any(tile.anchor and (course.grid.cells == tile.code).any() for tile in TILES)
    if has_anchors != (Ability.GRAPPLE in course.abilities):
        found.append("the grapple needs both its ability and an anchor (@ or o), and only one is here")
    return found

"""The campaign's map: a house, with a chapter to a floor. `puzzles/map.toml` says what is on each.

One path winds from the cellar to the roof, along each floor and up a ladder at its end. A level on the path
may have an optional challenge behind it.
"""

import tomllib
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from ladderbox.core.space import Direction

Point = tuple[float, float, float]  # east, up and south, in tiles of the house

WIDTH, STOREY, DEPTH = 22, 5, 4
PATH_Z, _CHALLENGE_Z = 2.8, 0.9
_LADDER_X, _FIRST_X = 0.9, 2.6
# A challenge stands this far east of its level, or the gold box would hide it from there.
_CHALLENGE_ASIDE = 1


@dataclass(eq=False)
class Floor:
    """One chapter. `stops` has the levels on its path, in order, and then its challenges."""

    number: int
    title: str
    idea: str
    theme: str
    stops: list["Stop"] = field(default_factory=list)

    @property
    def path(self) -> list["Stop"]:
        return [stop for stop in self.stops if not stop.behind]

    @property
    def onward(self) -> Direction:
        """The way that the path runs along it."""
        return Direction.W if self.number % 2 else Direction.E

    @property
    def ladder(self) -> Point:
        """The foot of its ladder to the floor above."""
        return WIDTH - _LADDER_X if self.onward is Direction.E else _LADDER_X, self.number * STOREY, PATH_Z


@dataclass(eq=False)
class Stop:
    """A level's place on the map.

    `ways` gives, for each direction out, the points up to and including the next stop's, and that stop.
    """

    file: Path
    floor: Floor = field(repr=False)
    number: int
    place: Point
    lesson: bool = False  # It teaches something, so it cannot be skipped.
    behind: "Stop | None" = field(default=None, repr=False)  # For a challenge, this is its level on the path.
    ways: dict[Direction, tuple[list[Point], "Stop"]] = field(default_factory=dict, repr=False)
    opens: set["Stop"] = field(default_factory=set, repr=False)  # when it is solved


def read_map(folder: Path) -> list[Floor]:
    """Return the floors in a folder's `map.toml`, from the cellar up, with their stops linked."""
    floors: list[Floor] = []
    for table in tomllib.loads((folder / "map.toml").read_text("utf-8"))["floor"]:
        floors.append(floor := Floor(len(floors), table["title"], table["idea"], table["theme"]))
        for index, entry in enumerate(table["path"]):
            along = _FIRST_X + (WIDTH - 2 * _FIRST_X) * index / max(1, len(table["path"]) - 1)
            place: Point = (
                along if floor.onward is Direction.E else WIDTH - along,
                floor.number * STOREY,
                PATH_Z,
            )
            floor.stops.append(
                Stop(folder / f"{entry['level']}.json", floor, index + 1, place, entry.get("lesson", False))
            )
        for stop, entry in zip(floor.path, table["path"], strict=True):
            if "challenge" in entry:
                x, y = stop.place[0] + _CHALLENGE_ASIDE, stop.place[1]
                file, place = folder / f"{entry['challenge']}.json", (x, y, _CHALLENGE_Z)
                floor.stops.append(challenge := Stop(file, floor, len(floor.stops) + 1, place, behind=stop))
                _link(stop, challenge, [(x, y, PATH_Z)], Direction.N, Direction.S)
    _link_the_path([stop for floor in floors for stop in floor.path])
    return floors


def read_first_neighbours(folder: Path) -> dict[str, list[str]]:
    """Return the levels that each level opened on the first release's map, by their titles."""
    return tomllib.loads((folder / "first-release.toml").read_text("utf-8"))


def _link_the_path(path: list[Stop]) -> None:
    for stop, following in pairwise(path):
        onward = stop.floor.onward
        if following.floor is stop.floor:
            _link(stop, following, [], onward, onward.turned(2))
        else:
            x, y, z = stop.floor.ladder
            _link(stop, following, [(x, y, z), (x, y + STOREY, z)], onward, onward)
            stop.ways.setdefault(Direction.N, stop.ways[onward])
            following.ways[Direction.S] = following.ways[onward]
    # So that no hard level blocks the way, any one can be left for later unless it is a lesson.
    for stop, skipped, following in zip(path, path[1:], path[2:], strict=False):
        if not skipped.lesson:
            stop.opens.add(following)


def _link(one: Stop, other: Stop, between: list[Point], out: Direction, back: Direction) -> None:
    one.ways[out], other.ways[back] = ([*between, other.place], other), ([*between[::-1], one.place], one)
    one.opens.add(other)
    other.opens.add(one)

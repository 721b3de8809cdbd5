"""The campaign's map: a house, with a chapter to a floor. `puzzles/map.toml` says what is on each.

One path winds from the cellar to the roof, along each floor and up a ladder at its end. A level on the path
may have an optional challenge behind it. A floor's exams stand between its path and its ladder, and any one
of them opens the way up. The roof's last exam is the finale.
"""

import tomllib
from dataclasses import dataclass, field
from itertools import pairwise, product
from pathlib import Path
from typing import Any

from ladderbox.core.space import Direction

Point = tuple[float, float, float]  # east, up and south, in tiles of the house

WIDTH, STOREY, DEPTH = 22, 6, 4
PATH_Z, _BACK_Z = 2.8, 1.1
_LADDER_X, _FIRST_X = 0.9, 2.6
# A challenge stands this far east of its level, or the gold box would hide it from there.
_CHALLENGE_ASIDE = 0.6
EXAMS_APART, _BEFORE_EXAMS = 1.8, 2.4


@dataclass(eq=False)
class Floor:
    """One chapter: the levels on its path, in order, its exams, and its optional challenges."""

    number: int
    title: str
    idea: str
    theme: str
    path: list["Stop"] = field(default_factory=list)
    exams: list["Stop"] = field(default_factory=list)
    challenges: list["Stop"] = field(default_factory=list)

    @property
    def stops(self) -> list["Stop"]:
        return [*self.path, *self.exams, *self.challenges]

    @property
    def onward(self) -> Direction:
        """The way that the path runs along it."""
        return Direction.W if self.number % 2 else Direction.E

    @property
    def ladder(self) -> Point:
        """The foot of its ladder to the floor above."""
        return self.point(WIDTH - _LADDER_X, PATH_Z)

    def point(self, along: float, z: float) -> Point:
        """Return the point that is so far from the wall at which the path begins."""
        return along if self.onward is Direction.E else WIDTH - along, self.number * STOREY, z


@dataclass(eq=False)
class Stop:
    """A level's place on the map. `number` counts from 1, along its floor's path, exams or challenges.

    `ways` gives, for each direction out, the points up to and including the next stop's, and that stop.
    """

    file: Path
    floor: Floor = field(repr=False)
    number: int
    place: Point
    lesson: bool = False  # It teaches something, so it cannot be skipped.
    exam: bool = False
    finale: bool = False  # It is the roof's last exam.
    behind: "Stop | None" = field(default=None, repr=False)  # For a challenge, this is its level on the path.
    ways: dict[Direction, tuple[list[Point], "Stop"]] = field(default_factory=dict, repr=False)
    opens: set["Stop"] = field(default_factory=set, repr=False)  # when it is solved

    @property
    def letter(self) -> str:
        """What an exam is known by. A number would suggest an order."""
        return chr(ord("A") + self.number - 1)


def read_map(folder: Path) -> list[Floor]:
    """Return the floors in a folder's `map.toml`, from the cellar up, with their stops linked."""
    tables = tomllib.loads((folder / "map.toml").read_text("utf-8"))["floor"]
    floors = [_floor_in(table, number, folder) for number, table in enumerate(tables)]
    if floors[-1].exams:
        floors[-1].exams[-1].finale = True
    _lay_the_ways(floors)
    _say_what_opens(floors)
    return floors


def _floor_in(table: dict[str, Any], number: int, folder: Path) -> Floor:
    floor, exams = Floor(number, table["title"], table["idea"], table["theme"]), table.get("exams", [])
    first_exam = WIDTH - _FIRST_X - EXAMS_APART * (len(exams) - 1)
    for index, name in enumerate(exams):
        place = floor.point(first_exam + EXAMS_APART * index, _BACK_Z)
        floor.exams.append(Stop(folder / f"{name}.json", floor, index + 1, place, exam=True))
    length = (first_exam - _BEFORE_EXAMS if exams else WIDTH - _FIRST_X - _CHALLENGE_ASIDE) - _FIRST_X
    for index, entry in enumerate(table["path"]):
        place = floor.point(_FIRST_X + length * index / max(1, len(table["path"]) - 1), PATH_Z)
        stop = Stop(folder / f"{entry['level']}.json", floor, index + 1, place, entry.get("lesson", False))
        floor.path.append(stop)
        if "challenge" in entry:
            file, place = (
                folder / f"{entry['challenge']}.json",
                (place[0] + _CHALLENGE_ASIDE, place[1], _BACK_Z),
            )
            floor.challenges.append(Stop(file, floor, len(floor.challenges) + 1, place, behind=stop))
    return floor


def _lay_the_ways(floors: list[Floor]) -> None:
    for floor in floors:
        for stop, following in pairwise([*floor.path, *floor.exams]):
            between = [_in_front_of(following)] if following.exam and not stop.exam else []
            _link(stop, following, between, floor.onward, floor.onward.turned(2))
        for challenge in floor.challenges:
            assert challenge.behind
            _link(challenge.behind, challenge, [_in_front_of(challenge)], Direction.N, Direction.S)
        for exam in floor.exams:
            exam.ways[Direction.S] = [_in_front_of(exam), floor.path[-1].place], floor.path[-1]
    for floor, above in pairwise(floors):
        (x, y, z), first = floor.ladder, above.path[0]
        ladder, ends = [(x, y, z), (x, y + STOREY, z)], floor.exams or floor.path[-1:]
        _link(ends[-1], first, [_in_front_of(ends[-1]), *ladder], floor.onward, floor.onward)
        first.ways[Direction.S] = first.ways[floor.onward]
        for end in ends:
            end.ways.setdefault(Direction.N, ([_in_front_of(end), *ladder, first.place], first))


def _in_front_of(stop: Stop) -> Point:
    return stop.place[0], stop.place[1], PATH_Z


def _link(one: Stop, other: Stop, between: list[Point], out: Direction, back: Direction) -> None:
    one.ways[out], other.ways[back] = ([*between, other.place], other), ([*between[::-1], one.place], one)


def _say_what_opens(floors: list[Floor]) -> None:
    # Each step of the way up is one level, or a choice of exams.
    steps: list[list[Stop]] = []
    for floor in floors:
        choice = [exam for exam in floor.exams if not exam.finale]
        steps += filter(None, [*([stop] for stop in floor.path), choice, floor.exams[len(choice) :]])
        for challenge in floor.challenges:
            assert challenge.behind
            challenge.behind.opens.add(challenge)
            challenge.opens.add(challenge.behind)
    for step, following in pairwise(steps):
        for stop, other in product(step, following):
            stop.opens.update([other, *step])
            other.opens.add(stop)
    # So that no hard level blocks the way, any one can be left for later unless it is a lesson or an exam.
    for step, (skipped, *_), following in zip(steps, steps[1:], steps[2:], strict=False):
        if not (skipped.lesson or skipped.exam):
            for stop in step:
                stop.opens.update(following)

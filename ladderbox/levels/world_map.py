"""The campaign's map: islands of levels, joined by paths. `puzzles/map.toml` says how it is drawn."""

import tomllib
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from ladderbox.core.space import Direction
from ladderbox.levels.catalog import level_files

MapSpot = tuple[int, int]  # east, south

BRIDGE, STONE, CRATE = "=", "#", "c"
_PATHS = "-|+" + BRIDGE
_NUMBERS = "123456789ABCDEFGHIJ"


@dataclass(eq=False)
class Island:
    """One chapter on the map: its drawing, and a stop for each of its levels."""

    title: str
    idea: str
    theme: str
    marks: dict[MapSpot, str]
    stops: list["Stop"] = field(default_factory=list)
    # All islands share this set, which has every step of every path on the map.
    steps: set[tuple[MapSpot, MapSpot]] = field(default_factory=set, repr=False)


@dataclass(eq=False)
class Stop:
    """A level's place on the map.

    `ways` gives, for each direction out, the spots up to and including the next stop's, and that stop.
    """

    file: Path
    island: Island = field(repr=False)
    number: int
    spot: MapSpot
    ways: dict[Direction, tuple[list[MapSpot], "Stop"]] = field(default_factory=dict, repr=False)

    @property
    def neighbours(self) -> list["Stop"]:
        return [stop for _, stop in self.ways.values()]


def read_map(folder: Path) -> list[Island]:
    """Return the islands in a folder's `map.toml`, with their stops linked by the paths."""
    islands, steps = [], set[tuple[MapSpot, MapSpot]]()
    for table in tomllib.loads((folder / "map.toml").read_text("utf-8"))["island"]:
        left, top = table["at"]
        rows = enumerate(table["drawing"].splitlines(), top)
        marks = {(x, z): mark for z, row in rows for x, mark in enumerate(row, left) if mark != " "}
        island = Island(table["title"], table["idea"], table["theme"], marks, steps=steps)
        spots = {mark: spot for spot, mark in marks.items()}
        for index, file in enumerate(level_files(folder / table["folder"])):
            # A level that has no place in the drawing is left off.
            if spot := spots.get(_NUMBERS[index : index + 1]):
                island.stops.append(Stop(file, island, index + 1, spot))
        islands.append(island)

    stops = {stop.spot: stop for island in islands for stop in island.stops}
    paths = {spot for island in islands for spot, mark in island.marks.items() if mark in _PATHS}
    for stop in stops.values():
        for direction in Direction:
            way = _follow(stop.spot, direction, paths, set(stops))
            if way and way[-1] in stops:
                stop.ways[direction] = way, stops[way[-1]]
                steps.update(pairwise([stop.spot, *way]))
    return islands


def earlier_fingerprints(folder: Path) -> dict[str, list[str]]:
    """Return, by title, the fingerprints that the map's mended levels had in earlier releases."""
    return dict(tomllib.loads((folder / "map.toml").read_text("utf-8")).get("mended", {}))


def is_path(mark: str) -> bool:
    return mark in _PATHS


def _follow(spot: MapSpot, direction: Direction, paths: set[MapSpot], stops: set[MapSpot]) -> list[MapSpot]:
    """Return the spots along a path. Go straight on where possible, and otherwise turn the corner."""
    way: list[MapSpot] = []
    while not way or (spot in paths and spot not in way[:-1]):
        for turn in (0, 1, -1) if way else (0,):
            dx, _, dz = direction.turned(turn).step
            if (ahead := (spot[0] + dx, spot[1] + dz)) in paths or ahead in stops:
                spot, direction = ahead, direction.turned(turn)
                way.append(spot)
                break
        else:
            break
    return way
